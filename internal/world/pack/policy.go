package pack

import (
	"slices"
	"strings"

	"ticketgym/internal/english"
	"ticketgym/internal/world/formula"
)

// A Section is the rules that decide one kind of request, as agents read them.
type Section struct {
	ID, Title string
	Rules     Rules      // its notes, the rules for each row of an audit, and those that decide the request
	See       []*Section // whose notes its rules rely on
}

// A Call is a write, with a formula for each argument but a note.
type Call struct {
	Tool      *Tool
	Arguments []*formula.Expr
	For       Each // it is made for each item, if this has a list
	If        *formula.Expr
}

// A Fact is something that the customer must be told.
type Fact struct {
	What, Unit string
	Value, If  *formula.Expr
	Role       english.Topic
}

// sections compiles what does not depend on a scenario: the titles and the notes.
func (c *compiler) sections() {
	for _, e := range c.doc.Policy {
		section := &Section{ID: e.Key.text, Title: e.Value.Title.text}
		for _, note := range e.Value.Notes {
			section.Rules = append(section.Rules, &Rule{ID: note.Key.text, At: note.Key.Position, Says: c.template(c.figures, note.Value), Note: true})
		}
		c.Sections = append(c.Sections, section)
	}
	for i, e := range c.doc.Policy {
		for _, name := range e.Value.See {
			if j := c.among(name, "policy section", c.doc.Policy.keys()); j >= 0 {
				c.Sections[i].See = append(c.Sections[i].See, c.Sections[j])
			}
		}
	}
}

// Notes lists the section's sentences that decide nothing.
func (s *Section) Notes() Rules {
	return slices.DeleteFunc(slices.Clone(s.Rules), func(r *Rule) bool { return !r.Note })
}

// Stated lists the section's sentences, and the notes that it relies on.
func (s *Section) Stated() Rules {
	stated := s.Rules
	for _, other := range s.See {
		stated = slices.Concat(stated, other.Notes())
	}
	return stated
}

// decide compiles a section for one request, whose draws its rules read.
func (c *compiler) decide(d *Desk, source sectionSource, scope *formula.Scope, names *naming) {
	if source.Tally.Each.given() {
		c.tally(source.Tally, scope, names)
	}
	names.let(scope, source.Let, formula.PerRequest)
	var rows Rules
	if audit := source.Audit; audit.Rows.Each.given() {
		row := scope.Inner(false)
		d.Audit = &Audit{}
		d.Audit.Each, d.Audit.Running = c.walk(audit.Rows, row, names)
		rows = c.rules(audit.Rules, row, nil)
		d.Audit.Rules, d.Audit.Mended = rows, c.variable(scope, "mended", typeOf(d.Audit.List))
		d.Audit.Total = c.variable(scope, "mended_total", formula.Type{Kind: totalKind(rows)})
	}
	d.Rules = c.rules(source.Rules, scope, rows)
	d.Section.Rules = slices.Concat(d.Section.Notes(), rows, d.Rules)
	stated := d.Section.Stated()
	c.link(rows, links(source.Audit.Rules), stated)
	c.link(d.Rules, links(source.Rules), stated)
	for _, r := range rows {
		r.Audit = true
		if r.Kind() != Grant || r.Either != nil || len(r.Tell) > 0 {
			c.add(r.At, "a rule of an audit has only grant or leave; the section's own rules decline, escalate and tell")
		}
	}
	for _, r := range d.Rules {
		if r.Leaves {
			c.add(r.At, "only a rule of an audit can leave; to do nothing but tell, write `answer: true`")
		}
	}
}

func links(sources mapping[policySource]) []entry[ruleSource] {
	all := make([]entry[ruleSource], len(sources))
	for i, e := range sources {
		all[i] = entry[ruleSource]{e.Key, e.Value.Rule}
	}
	return all
}

func (c *compiler) rules(sources mapping[policySource], scope *formula.Scope, audit Rules) Rules {
	rules := make(Rules, len(sources))
	for i, e := range sources {
		r := c.rule(e.Key, e.Value.Rule, scope)
		r.Article, r.Outcome = e.Value.Article.text, c.outcome(e, scope, audit)
		r.Terms = r.terms()
		rules[i] = r
	}
	return rules
}

func (c *compiler) outcome(e entry[policySource], scope *formula.Scope, audit Rules) Outcome {
	then := e.Value.Then
	o := c.grant(then.Does, scope)
	o.Answers, o.Leaves = then.Answer.on, then.Leave.on
	if then.Because.Says.given() {
		o.reasonPhrases = texts(then.Because.Words)
		o.Because = &Because{then.Because.Says.text, english.NewTopic(o.reasonPhrases...)}
		if !english.Read(o.Because.Says).Mentions(o.Because.Words) {
			c.add(then.Because.Says.Position, "`says` must use one of its own `words`, or it would not count as giving the reason; add a phrase from it to `words`")
		}
	}
	given := []bool{len(then.Does.Grant) > 0 || then.Mend.on || len(e.Value.Fault.Steps) > 0, then.Decline.given(), then.Escalate.Queue.given(), then.Either != nil, o.Answers, o.Leaves}
	switch {
	case len(slices.DeleteFunc(given, func(on bool) bool { return !on })) != 1:
		c.add(e.Key.Position, "a rule's `then` has exactly one of grant, decline and escalate, or in format 2 of either, answer, mend and leave")
	case then.Decline.given():
		o.Reason = c.label(then.Decline, "reason code", c.Reasons.Names)
	case then.Escalate.Queue.given():
		o.Queue, o.Reason = c.escalation(then.Escalate)
	case o.Answers && len(o.Tell) == 0:
		c.add(e.Key.Position, "a rule that answers needs something to `tell`")
	case then.Mend.on:
		if o.Mends = audit; audit == nil {
			c.add(then.Mend.Position, "`mend` belongs to the rules of a section that has an `audit`")
		}
	case then.Either != nil:
		for _, source := range then.Either {
			way := c.grant(source, scope)
			way.Tell = slices.Concat(o.Tell, way.Tell)
			o.Either = append(o.Either, way)
		}
		o.Grant, o.Tell = o.Either[0].Grant, o.Either[0].Tell
	}
	return o
}

func (c *compiler) grant(source grantSource, scope *formula.Scope) Outcome {
	o := Outcome{Tell: c.facts(source.Tell, scope)}
	for _, call := range slices.Concat(source.Grant...) {
		if i := c.among(call.Key, "tool", c.doc.Tools.keys()); i >= 0 {
			o.Grant = append(o.Grant, c.call(c.Tools[i], call, scope.Inner(false)))
		}
	}
	return o
}

func (c *compiler) escalation(source escalationSource) (queue, reason string) {
	return c.label(source.Queue, "queue", c.Queues.Names), c.label(source.ReasonCode, "reason code", c.Reasons.Names)
}

func (c *compiler) call(t *Tool, source entry[mapping[scalar]], scope *formula.Scope) Call {
	if !t.Writes() {
		c.add(source.Key.Position, "%s is not a write", t.Name)
	}
	call, names := Call{Tool: t, Arguments: make([]*formula.Expr, len(t.Arguments))}, make([]string, len(t.Arguments))
	if c.Format > 1 {
		if each, ok := source.Value.find("for"); ok {
			call.For = c.each(scope, each)
		}
		condition, _ := source.Value.find("if")
		call.If, names = c.formula(scope, condition, formula.Bool), append(names, "for", "if")
	}
	for i, a := range t.Arguments {
		names[i] = a.Name
		switch value, ok := source.Value.find(a.Name); {
		case a.Note, a.Optional && !ok:
		case !ok:
			c.add(source.Key.Position, "%s needs the argument %s", t.Name, a.Name)
		case slices.Contains(a.Choices, value.text):
			call.Arguments[i] = formula.Constant(formula.Text, formula.Value{S: value.text})
		default:
			call.Arguments[i] = c.ofType(c.formula(scope, value, 0), value.Position, a.Type)
		}
	}
	for _, given := range source.Value {
		c.among(given.Key, "argument", names)
	}
	return call
}

func (c *compiler) facts(sources []factSource, scope *formula.Scope) []Fact {
	facts := make([]Fact, len(sources))
	for i, s := range sources {
		x := c.formula(scope, s.Value, 0)
		if x != nil && (x.Kind == formula.List || x.Kind == formula.Bool || x.Kind == formula.Moment) {
			c.add(s.Value.Position, "a customer cannot be told %s; tell one plain value at a time, such as a count, a date or a time", x.Type)
		}
		facts[i] = Fact{What: s.What.text, Unit: s.Unit.text, Value: x, If: c.formula(scope, s.If, formula.Bool), Role: english.NewTopic(texts(s.Role)...)}
	}
	return facts
}

func (o *Outcome) terms() string {
	if o.Either != nil {
		ways := make([]string, len(o.Either))
		for i, way := range o.Either {
			way.Because = o.Because
			ways[i] = way.terms()
		}
		return strings.Join(ways, " Or instead:")
	}
	var steps, facts []string
	switch {
	case o.Answers || o.Leaves:
		steps = []string{"nothing"}
	case o.Mends != nil:
		steps = []string{"what each row calls for"}
	case o.Kind() == Decline:
		steps = []string{"decline, " + o.Reason}
	case o.Kind() == Escalate:
		steps = []string{"escalate to " + o.Queue + ", " + o.Reason}
	}
	for _, call := range o.Grant {
		steps = append(steps, call.Tool.Name)
	}
	terms := " Do: " + strings.Join(steps, " and ") + "."
	for _, f := range o.Tell {
		if facts = append(facts, f.What); f.If != nil {
			facts[len(facts)-1] += ", if any"
		}
	}
	if o.Because != nil {
		facts = append(facts, "that "+o.Because.Says)
	}
	if len(facts) > 0 {
		terms += " Tell: " + strings.Join(facts, "; ") + "."
	}
	return terms
}

// Grant reports whether any of the rules calls for a tool.
func (rs Rules) Grant(t *Tool) bool {
	for _, r := range rs {
		for _, way := range r.Ways() {
			if way.Mends.Grant(t) || slices.ContainsFunc(way.Grant, func(call Call) bool { return call.Tool == t }) {
				return true
			}
		}
	}
	return false
}
