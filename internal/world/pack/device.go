package pack

import (
	"slices"

	"ticketgym/internal/english"
	"ticketgym/internal/world/formula"
)

type deviceSource struct {
	Table     scalar                 `key:"table!" about:"The table whose record holds its state. No tool may read that table."`
	Words     []scalar               `key:"words!" about:"What people call it."`
	Unlike    []scalar               `key:"unlike" about:"Phrases that hold the name of a part, and mean something else."`
	Let       mapping[scalar]        `key:"let" about:"Named formulas over its fields, for its steps."`
	Steps     mapping[stepSource]    `key:"steps" about:"What can be done to the device as a whole."`
	Parts     mapping[controlSource] `key:"parts!" about:"Its settings, lights, cables and tests."`
	Checklist []scalar               `key:"checklist!" about:"The steps that an agent who does not diagnose goes through, in order."`
}

type controlSource struct {
	Words []scalar            `key:"words!" about:"What people call it."`
	Test  flag                `key:"test" about:"To look at it is to try the service. That takes no patience, and its good report is named works."`
	Where cluedSource         `key:"where" about:"Where it is, which a novice must be told."`
	Steps mapping[stepSource] `key:"steps!" about:"What a customer can do with it."`
}

type cluedSource struct {
	Says  scalar   `key:"says!" about:"A sentence that tells it."`
	Words []scalar `key:"words!" about:"Phrases, any of which tells it."`
}

type stepSource struct {
	Asks    scalar                `key:"asks!" about:"What follows 'Could you'."`
	Verbs   []scalar              `key:"verbs" about:"How people ask for it. On, off, restart and any stand for all their synonyms. With none, the step only looks."`
	Set     mapping[scalar]       `key:"set" about:"A formula for each field of the device that it changes."`
	Says    drawn                 `key:"says" about:"What the customer says, if that is always the same. A list gives several wordings."`
	Reports mapping[reportSource] `key:"reports" about:"What the customer may find. The first that holds, before anything is set, is reported."`
	Covers  []scalar              `key:"covers" about:"Steps that are a part of this one."`
	Harm    cluedSource           `key:"harm" about:"What it costs the customer, who must be warned first."`
}

type reportSource struct {
	When scalar   `key:"when" about:"Its condition. The last report has none."`
	Says drawn    `key:"says!" about:"What the customer says. A list gives several wordings."`
	Next []scalar `key:"next" about:"The steps that are worth trying after it, the likeliest first. The reference follows them."`
}

// A Device is something that the customer holds and the agent cannot see.
type Device struct {
	Name      string
	Table     *formula.Table
	Controls  []english.Control // the device as a whole, each part, and what only sounds like a part
	Steps     []*Step
	Checklist []*Step
	Words     []string // all that the pack calls its parts, and says of where they are
}

// A Step is a check or an action that only the customer can perform.
type Step struct {
	ID, Asks string
	At       Position
	Control  *english.Control
	Where    *Because // nil if anybody can find it
	Harm     *Because
	Sets     []Setting
	Reports  []*Report
	Covers   []*Step
}

// A Setting is a field of a device, and what a step makes it.
type Setting struct {
	Field int
	Value *formula.Expr
}

// A Report is one thing that a customer can find in taking a step.
type Report struct {
	ID   string // STEP.NAME
	Step *Step
	When *formula.Expr
	Says []*formula.Template
	Next []*Step
	Good bool // it is that of a test which passed
}

// Step finds a step by its id, or gives nil.
func (d *Device) Step(id string) *Step {
	if i := slices.IndexFunc(d.Steps, func(s *Step) bool { return s.ID == id }); i >= 0 {
		return d.Steps[i]
	}
	return nil
}

// Report finds a report by its id, or gives nil.
func (d *Device) Report(id string) *Report {
	for _, s := range d.Steps {
		if i := slices.IndexFunc(s.Reports, func(r *Report) bool { return r.ID == id }); i >= 0 {
			return s.Reports[i]
		}
	}
	return nil
}

func (c *compiler) devices() {
	for _, e := range c.doc.Devices {
		if c.among(e.Value.Table, "table", c.doc.Tables.keys()) >= 0 {
			c.Devices = append(c.Devices, c.device(e.Key.text, e.Value))
		}
	}
}

func (c *compiler) device(name string, source deviceSource) *Device {
	d := &Device{Name: name, Table: c.findTable(source.Table.text).Table, Controls: make([]english.Control, 2+len(source.Parts))}
	d.Controls[1+len(source.Parts)] = english.NewControl(texts(source.Unlike)...)
	for _, t := range c.Tools {
		if t.Read != nil && t.Read.Table == d.Table {
			c.add(source.Table.Position, "the tool %s reads %s, but only the customer may see a device", t.Name, d.Table.Name)
		}
	}
	scope := c.ticket.Inner(false)
	for i, f := range d.Table.Fields {
		scope.Define(f.Name, formula.Own(f.Type(), i))
	}
	for _, let := range source.Let {
		scope.Define(let.Key.text, c.formula(scope, let.Value, 0))
	}
	var steps []stepSource
	for i, e := range slices.Concat(mapping[controlSource]{{Value: controlSource{Words: source.Words, Steps: source.Steps}}}, source.Parts) {
		part, control := e.Value, &d.Controls[i]
		*control = english.NewControl(texts(part.Words)...)
		control.Whole, control.Test = i == 0, part.Test.on
		d.Words = append(append(d.Words, texts(part.Words)...), part.Where.Says.text)
		for _, step := range part.Steps {
			if d.Step(step.Key.text) != nil {
				c.add(step.Key.Position, "the device already has a step %s", step.Key.text)
			}
			control.Add(step.Key.text, texts(step.Value.Verbs)...)
			s := c.step(d, step, scope, part.Test.on)
			s.Control, s.Where = control, clued(part.Where)
			d.Steps, steps, d.Words = append(d.Steps, s), append(steps, step.Value), append(d.Words, s.Asks, step.Value.Harm.Says.text)
		}
	}
	for i, s := range d.Steps {
		s.Covers = c.stepsNamed(d, steps[i].Covers)
		for j, report := range steps[i].Reports {
			s.Reports[j].Next = c.stepsNamed(d, report.Value.Next)
		}
	}
	d.Checklist = c.stepsNamed(d, source.Checklist)
	return d
}

func clued(source cluedSource) *Because {
	if !source.Says.given() {
		return nil
	}
	return &Because{source.Says.text, english.NewTopic(texts(source.Words)...)}
}

// goodReport names what a test reports when the service works.
const goodReport = "works"

func (c *compiler) step(d *Device, e entry[stepSource], scope *formula.Scope, test bool) *Step {
	source := e.Value
	s := &Step{ID: e.Key.text, At: e.Key.Position, Asks: source.Asks.text, Harm: clued(source.Harm)}
	for _, set := range source.Set {
		if field := c.among(set.Key, "field", d.Table.FieldNames()[1:]) + 1; field > 0 {
			s.Sets = append(s.Sets, Setting{field, c.fieldValue(scope, drawn{scalar: set.Value}, c.findTable(d.Table.Name), field)})
		}
	}
	reports := source.Reports
	if source.Says.given() {
		reports = append(slices.Clip(reports), entry[reportSource]{scalar{text: "done"}, reportSource{Says: source.Says}})
	}
	for _, r := range reports {
		report := &Report{ID: s.ID + "." + r.Key.text, Step: s, When: c.formula(scope, r.Value.When, formula.Bool), Good: test && r.Key.text == goodReport}
		wordings := r.Value.Says.list
		if wordings == nil {
			wordings = []scalar{r.Value.Says.scalar}
		}
		for _, wording := range wordings {
			report.Says = append(report.Says, c.template(scope, wording))
		}
		s.Reports = append(s.Reports, report)
	}
	switch {
	case len(reports) == 0 || reports[len(reports)-1].Value.When.given():
		c.add(s.At, "the customer must always have something to say of %s: give it `says`, or a last report with no `when`", s.ID)
	case test && !slices.Contains(reports.keys(), goodReport):
		c.add(s.At, "a test needs a report named %s", goodReport)
	case len(source.Verbs) == 0 && len(source.Set) > 0:
		c.add(s.At, "a step that sets something needs `verbs`, or a mere question would set it off")
	}
	return s
}

func (c *compiler) stepsNamed(d *Device, names []scalar) (steps []*Step) {
	for _, name := range names {
		if s := d.Step(name.text); s != nil {
			steps = append(steps, s)
			continue
		}
		ids := make([]string, len(d.Steps))
		for i, s := range d.Steps {
			ids[i] = s.ID
		}
		c.among(name, "step", ids)
	}
	return steps
}
