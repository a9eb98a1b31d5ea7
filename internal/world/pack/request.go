package pack

import (
	"slices"

	"ticketgym/internal/world/formula"
)

// A Desk is the back-office work of one request.
type Desk struct {
	Section *Section
	Rules   Rules  // those of the section that decide the request, over this scenario's draws
	Record  int    // the slot of the record that the request is about
	Linked  []bool // for each slot, whether it is tied to that record
	Topic   *formula.Template
	Clue    *formula.Template // nil if there is none
	Alone   bool
	Group   string

	Audit    *Audit
	Repair   *Repair
	Choice   *Choice
	Limit    *Limit
	Claims   []Claim
	Fallback *Scenario
	Reads    formula.Uses // all that its ruling depends on
	Terms    bool         // its rules look values up in the handbook
	Slips    []string     // the skills without which it might be settled differently

	// For one of a scenario's Parts.
	Part, IsFallback bool
	When, First      *formula.Expr // First is nil if it never has to go first
}

// An Audit decides every row of a list.
type Audit struct {
	Each
	Rules         Rules
	Running       []formula.Running
	Mended, Total int // the slots of the rows that need a write, and of what those writes give
}

// A Choice is the option with the least of something, among those that meet the customer's needs.
type Choice struct {
	Each
	Lowest *formula.Expr
	Needs  []Need
}

// A Need is a condition on an option.
type Need struct {
	Holds *formula.Expr
	Says  *formula.Template
	Ask   int // that brings it out, or -1 if the ticket states it
}

// A Limit bounds a figure of a grant. Beyond it, the customer drops the request.
type Limit struct {
	Fact
	Bound   *formula.Expr
	AtLeast bool
	Says    *formula.Template
	Rule    *Rule // stands for it in a grade
}

// A Claim is something that the customer says, and the records do not bear out.
type Claim struct {
	When *formula.Expr
	Says *formula.Template
}

// Uses lists what settling the request reads.
func (d *Desk) Uses() (uses formula.Uses) {
	rules := d.Rules
	if d.Audit != nil {
		rules, uses = slices.Concat(rules, d.Audit.Rules), usesOf(d.Audit.List)
		for _, running := range d.Audit.Running {
			uses = uses.With(usesOf(running.Start, running.Next)...)
		}
	}
	if d.Choice != nil {
		uses = uses.With(usesOf(d.Choice.List, d.Choice.Lowest)...)
		for _, need := range d.Choice.Needs {
			uses = uses.With(usesOf(need.Holds)...)
		}
	}
	for _, r := range rules {
		uses = uses.With(r.Uses()...)
	}
	return uses
}

// MayNeed reports whether a case of the scenario can call for a skill.
func (s *Scenario) MayNeed(skill string) bool {
	return s.Desk != nil && slices.Contains(s.Desk.Slips, skill) || slices.ContainsFunc(s.Parts, func(part *Scenario) bool { return part.MayNeed(skill) })
}

func (c *compiler) desk(s *Scenario, source deskSource, scope *formula.Scope) {
	s.Desk = c.request(s, source.Request, scope)
	s.Desk.Alone, s.Desk.Group = source.Alone.on || len(source.Requests) > 0, source.Group.text
	if source.Clue.given() {
		s.Desk.Clue = c.template(scope, source.Clue)
	}
	requests, sources := []*Scenario{s}, []requestSource{source.Request}
	for _, e := range source.Requests {
		requests, sources = append(requests, c.part(s, e.Value, scope)), append(sources, e.Value.Request)
	}
	s.Parts = append(s.Parts, requests[1:]...)
	for i, r := range requests {
		r.Slots = s.Slots
		r.Desk.Linked = c.linked(s, r.Desk.Record)
		name := sources[i].Fallback
		if j := c.among(name, "request", source.Requests.keys()); j >= i && !s.Parts[j].Desk.IsFallback {
			r.Desk.Fallback, s.Parts[j].Desk.IsFallback = s.Parts[j], true
		} else if j >= 0 {
			c.add(name.Position, "a fallback is a later request, to which no other falls back")
		}
	}
}

func (c *compiler) part(s *Scenario, source partSource, scope *formula.Scope) *Scenario {
	part := *s
	part.Desk = c.request(s, source.Request, scope)
	d := part.Desk
	d.Part, d.When, d.First = true, c.formula(scope, source.When, formula.Bool), c.formula(scope, source.First, formula.Bool)
	if d.First != nil {
		d.Slips = append(d.Slips, SkillOrder)
	}
	wordings := func(sources []scalar) (all []Wording) {
		for _, text := range sources {
			all = append(all, Wording{Subject: &formula.Template{}, Text: c.template(scope, text)})
		}
		return all
	}
	if part.Wordings, part.TestWordings = wordings(source.Says), wordings(source.TestSays); part.TestWordings == nil {
		part.TestWordings = part.Wordings
	}
	if len(part.Wordings) == 0 {
		c.add(source.Request.Topic.Position, "`says` may not be empty")
	}
	return &part
}

func (c *compiler) request(s *Scenario, source requestSource, outer *formula.Scope) *Desk {
	d, scope := &Desk{Topic: c.template(outer, source.Topic)}, outer.Inner(false)
	names := c.naming(d, source)
	names.let(scope, source.With, formula.PerRequest)
	if source.Choose.Each.given() {
		d.Choice, d.Slips = c.choice(source, scope), append(d.Slips, SkillChoose)
	}
	if i := c.among(source.Policy, "policy section", c.doc.Policy.keys()); i >= 0 {
		d.Section = c.Sections[i]
		c.decide(d, c.doc.Policy[i].Value, scope, names)
		d.Repair = c.repair(s, d, source.Repair, c.doc.Policy[i].Value.Rules, scope)
		names.checkUsed()
		if len(d.Rules) == 0 {
			c.add(source.Policy.Position, "the section %s has no `rules`", d.Section.ID)
		}
	}
	if source.Limit.Says.given() {
		d.Limit = c.limit(source, scope)
	}
	for _, claim := range source.Claims {
		d.Claims = append(d.Claims, Claim{c.formula(outer, claim.When, formula.Bool), c.template(outer, claim.Says)})
	}
	d.mayNeed(SkillAudit, d.Audit != nil)
	d.mayNeed(SkillConditional, d.Limit != nil || source.Fallback.given())
	d.Reads = d.Uses()
	if d.Limit != nil {
		d.Reads = d.Reads.With(usesOf(d.Limit.Value, d.Limit.If)...)
	}
	d.Terms = len(d.Reads.Names(formula.OfTerm)) > 0
	d.mayNeed(SkillVersion, d.Terms)
	d.mayNeed(SkillSearch, d.Terms || c.Format > 1 && d.Section != nil && slices.ContainsFunc(d.Section.Rules, func(r *Rule) bool { return r.Article != "" }))

	named := outer.Lookup(source.Record.text)
	drawn := func(w Draw) bool {
		return w.Name == source.Record.text && named.Kind == formula.Row && (w.Record != nil || c.Format > 1)
	}
	if i := slices.IndexFunc(s.Draws, func(w Draw) bool { return named != nil && drawn(w) }); i >= 0 {
		d.Record = s.Draws[i].Slot
	} else if source.Record.text != "customer" && (named == nil || named.Kind != 0) {
		c.add(source.Record.Position, "`record` must be customer, or a record that the scenario draws")
	}
	return d
}

func (d *Desk) mayNeed(skill string, when bool) {
	if when && !slices.Contains(d.Slips, skill) {
		d.Slips = append(d.Slips, skill)
	}
}

func (c *compiler) choice(request requestSource, scope *formula.Scope) *Choice {
	const maxNeeds = 16
	source := request.Choose
	choice := &Choice{Each: c.each(scope, source.Each)}
	choice.Lowest = c.formula(scope, source.Lowest, 0)
	if x := choice.Lowest; x != nil && (x.Kind == formula.Text || x.Kind == formula.Bool || x.Kind == formula.Row || x.Kind == formula.List) {
		c.add(source.Lowest.Position, "%s has no order", x.Type)
	}
	if choice.List != nil && choice.List.Table == nil || len(source.Needs) > maxNeeds {
		c.add(source.Each.Position, "a choice is among records, with at most %d needs", maxNeeds)
	}
	for _, e := range source.Needs {
		need := e.Value
		choice.Needs = append(choice.Needs, Need{c.formula(scope, need.Holds, formula.Bool), c.template(scope, need.Says), c.among(need.Ask, "ask", c.Asks.Names)})
	}
	return choice
}

func (c *compiler) limit(request requestSource, scope *formula.Scope) *Limit {
	source := request.Limit
	l := &Limit{Fact: c.facts([]factSource{source.Fact}, scope)[0], AtLeast: source.AtLeast.given(), Says: c.template(scope, source.Says)}
	bound := source.AtMost
	if l.AtLeast {
		bound = source.AtLeast
	}
	if l.Value != nil {
		l.Bound = c.formula(scope, bound, l.Value.Kind)
	}
	if l.AtLeast == source.AtMost.given() {
		c.add(source.Says.Position, "a limit has one of at_most and at_least")
	} else if l.Bound != nil && l.Says.Source != "" && !shows(l.Says, formula.Given, func(x *formula.Expr) bool { return x.Source == l.Bound.Source }) {
		c.add(source.Says.Position, "the customer must state the limit, as {%s}", l.Bound.Source)
	}
	l.Rule = &Rule{ID: "customer-limit", At: source.Says.Position, Says: &formula.Template{}, Outcome: Outcome{Answers: true, Tell: []Fact{l.Fact}}}
	return l
}

// linked finds the records that are tied to the one in a slot. In format 1 ids tie them, in either direction,
// and in format 2 all that a scenario draws belong together.
func (c *compiler) linked(s *Scenario, slot int) []bool {
	tied := make([]bool, s.Slots)
	tied[slot] = true
	if c.Format > 1 {
		for _, d := range s.Draws {
			tied[d.Slot] = tied[d.Slot] || d.Slot != SlotCustomer
		}
		return tied
	}
	for range s.Draws {
		for _, from := range s.Draws {
			for _, to := range s.Draws {
				if from.Record != nil && to.Record != nil && tied[from.Slot] != tied[to.Slot] && from.holdsID(to.Name) {
					tied[from.Slot], tied[to.Slot] = true, true
				}
			}
		}
	}
	return tied
}

func (d Draw) holdsID(of string) bool {
	return slices.ContainsFunc(d.Record.Draws, func(x *formula.Expr) bool { return x != nil && x.Uses.Has(formula.OfID, of) })
}
