package pack

import (
	"slices"
	"strings"

	"ticketgym/internal/english"
	"ticketgym/internal/world/formula"
)

type repairSource struct {
	Device   scalar          `key:"device!" about:"The drawn record that holds the device's state."`
	Test     scalar          `key:"test!" about:"The step that shows whether the customer's problem is gone."`
	Patience whole           `key:"patience!" about:"How many steps the customer takes in the hardest cases, tests aside."`
	Novice   scalar          `key:"novice" about:"Whether the customer must be told where things are, and does one thing at a time."`
	Tried    mapping[scalar] `key:"tried" about:"For a step, whether the customer says that they have tried it, though they have not."`
}

type faultSource struct {
	Cause   scalar     `key:"cause!" about:"What is wrong, as it follows 'The cause is that'."`
	Words   [][]scalar `key:"words!" about:"Lists of synonyms. A sentence tells the cause if it has a word from each."`
	Steps   []scalar   `key:"steps" about:"What the customer does to mend it, after any writes."`
	Lasts   flag       `key:"lasts" about:"Its writes do not mend it during the conversation, as with an engineer's visit."`
	Hides   flag       `key:"hides" about:"Nothing can be tested while it lasts, so no other fault has to be found."`
	KnownBy []scalar   `key:"known_by" about:"The reports, each as STEP.NAME, that together show it. A step alone stands for any of its reports."`
	KnownIf scalar     `key:"known_if" about:"What the records must show too. By default the rule's condition, if that does not read the device."`
}

// A Repair is a request to make a device work. The rules of its section are faults, and every one that stands must be dealt with.
type Repair struct {
	Device   *Device
	Slot     int // of the device's record
	Test     *Step
	Patience int
	Novice   *formula.Expr // nil if the customer never is one
	Tried    []Boast
	Faults   []*Fault
}

// A Boast is a step that the customer claims to have taken.
type Boast struct {
	Step *Step
	When *formula.Expr
}

// A Fault is a rule that names something wrong, and how it is found and mended.
type Fault struct {
	*Rule
	Cause   string
	Words   []english.Topic
	Steps   []*Step
	Lasts   bool // the device still does not work when the agent has done all it can
	Hides   bool // every other fault
	KnownBy []Clue
	KnownIf *formula.Expr
}

// A Clue is a step that the customer has taken, and what they found.
type Clue struct {
	Step   *Step
	Report *Report // nil if any will do
}

// Is reports whether a report is the clue.
func (c Clue) Is(r *Report) bool { return r.Step == c.Step && (c.Report == nil || c.Report == r) }

// repair compiles a request's device and faults, once its section's rules are compiled. It gives nil for any other request.
func (c *compiler) repair(s *Scenario, d *Desk, source repairSource, rules mapping[policySource], scope *formula.Scope) *Repair {
	if !source.Device.given() {
		if i := slices.IndexFunc(rules, func(e entry[policySource]) bool { return e.Value.Fault.Cause.given() }); i >= 0 {
			c.add(rules[i].Key.Position, "this rule is a fault, so the scenario %s needs `repair` to use its section", s.ID)
		}
		return nil
	}
	variable := slices.IndexFunc(s.Draws, func(w Draw) bool { return w.Name == source.Device.text && w.Record != nil && w.Rows == nil })
	device := slices.IndexFunc(c.Devices, func(o *Device) bool { return variable >= 0 && o.Table == s.Draws[variable].Record.Table })
	switch {
	case device < 0:
		c.add(source.Device.Position, "`device` must be a record that the scenario draws from the table of one of `devices`")
		return nil
	case s.Desk != nil || d.Audit != nil || d.Limit != nil:
		c.add(source.Device.Position, "a repair is a scenario's first request, and has no audit or limit; put those in further requests")
	}
	r := &Repair{Device: c.Devices[device], Slot: s.Draws[variable].Slot, Patience: source.Patience.n, Novice: c.formula(scope, source.Novice, formula.Bool)}
	for _, r.Test = range c.stepsNamed(r.Device, []scalar{source.Test}) {
		if !r.Test.Control.Test {
			c.add(source.Test.Position, "%s is not the step of a part with `test: true`", r.Test.ID)
		}
	}
	for _, e := range source.Tried {
		for _, step := range c.stepsNamed(r.Device, []scalar{e.Key}) {
			r.Tried = append(r.Tried, Boast{step, c.formula(scope, e.Value, formula.Bool)})
		}
	}
	for i, rule := range d.Rules {
		if !rules[i].Value.Fault.Cause.given() {
			c.add(rule.At, "the section decides a repair, so each of its rules needs `fault`")
			continue
		}
		r.Faults = append(r.Faults, c.fault(r.Device, source.Device.text, rule, rules[i].Value.Fault, scope))
	}
	d.mayNeed(SkillDiagnose, true)
	return r
}

func (c *compiler) fault(d *Device, variable string, rule *Rule, source faultSource, scope *formula.Scope) *Fault {
	f := &Fault{
		Rule: rule, Cause: source.Cause.text, Words: topics(source.Words), Steps: c.stepsNamed(d, source.Steps),
		Hides: source.Hides.on, Lasts: source.Lasts.on || source.Hides.on || rule.Kind() != Grant, KnownIf: c.formula(scope, source.KnownIf, formula.Bool),
	}
	for _, id := range source.KnownBy {
		if report := d.Report(id.text); report != nil {
			f.KnownBy = append(f.KnownBy, Clue{report.Step, report})
		} else if step := d.Step(id.text); step != nil {
			f.KnownBy = append(f.KnownBy, Clue{Step: step})
		} else {
			c.add(id.Position, "the device has no report %s; write the step, a dot and the report's name", id.text)
		}
	}
	hidden := func(uses formula.Uses) bool {
		return uses.Has(formula.OfVariable, variable) || uses.Has(formula.OfTable, d.Table.Name)
	}
	switch {
	case len(f.Words) == 0:
		c.add(source.Cause.Position, "`words` may not be empty")
	case hidden(usesOf(f.KnownIf)) || hidden((&Rule{Outcome: rule.Outcome}).Uses()):
		c.add(rule.At, "only the `when` of %s may read the device, which the agent cannot see", rule.ID)
	case !hidden(usesOf(rule.When)) && f.KnownIf == nil:
		f.KnownIf = rule.When
	case f.KnownBy == nil && f.KnownIf == nil:
		c.add(rule.At, "%s lies on the device, so it needs `known_by`: the reports that show it", rule.ID)
	}
	rule.Terms = strings.Replace(rule.Terms, " Do: .", "", 1) // the customer does it all
	return f
}

// Standing lists the faults that a decision found, and that no other overrides.
func (r *Repair) Standing(d Decision) (faults []*Fault) {
	applied := d.Applied()
	for _, f := range r.Faults {
		if slices.Contains(applied, f.Rule) && !slices.ContainsFunc(applied, func(o *Rule) bool { return slices.Contains(o.Overrides, f.Rule) }) {
			faults = append(faults, f)
		}
	}
	return faults
}

// Due lists the standing faults that an agent must deal with.
func (r *Repair) Due(d Decision) []*Fault {
	faults := r.Standing(d)
	if i := slices.IndexFunc(faults, func(f *Fault) bool { return f.Hides }); i >= 0 {
		return faults[i : i+1]
	}
	return faults
}

// holds reports whether a draw is the device of a repair, which may be nil.
func (r *Repair) holds(d Draw) bool { return r != nil && r.Slot == d.Slot }
