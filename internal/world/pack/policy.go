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
}

// A Fact is something that the customer must be told.
type Fact struct {
	What, Unit string
	Value      *formula.Expr
	Role       english.Topic
}

// section compiles a section for one scenario, whose draws its rules read.
func (c *compiler) section(source sectionSource, outer *formula.Scope) Rules {
	scope := outer.Inner(false)
	for _, let := range source.Let {
		scope.Define(let.Key.text, c.formula(scope, let.Value, 0))
	}
	rules, sources := make(Rules, len(source.Rules)), make([]entry[ruleSource], len(source.Rules))
	for i, e := range source.Rules {
		rules[i], sources[i] = c.rule(e.Key, e.Value.Rule, scope), entry[ruleSource]{e.Key, e.Value.Rule}
		rules[i].Article, rules[i].Outcome = e.Value.Article.text, c.outcome(e, scope)
		rules[i].Terms = rules[i].terms()
	}
	c.link(rules, sources)
	return rules
}

func (c *compiler) outcome(e entry[policySource], scope *formula.Scope) Outcome {
	then := e.Value.Then
	o := Outcome{Tell: c.facts(then.Tell, scope)}
	switch grant, decline, escalate := len(then.Grant) > 0, then.Decline.given(), then.Escalate.Queue.given(); {
	case grant && !decline && !escalate:
		for _, call := range slices.Concat(then.Grant...) {
			if i := c.among(call.Key, "tool", c.doc.Tools.keys()); i >= 0 {
				o.Grant = append(o.Grant, c.call(c.Tools[i], call, scope))
			}
		}
	case decline && !grant && !escalate:
		o.Reason = c.label(then.Decline, "reason code", c.Reasons.Names)
	case escalate && !grant && !decline:
		o.Queue, o.Reason = c.escalation(then.Escalate)
	default:
		c.add(e.Key.Position, "a rule's `then` has exactly one of grant, decline and escalate")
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
	call, names := Call{t, make([]*formula.Expr, len(t.Arguments))}, make([]string, len(t.Arguments))
	for i, a := range t.Arguments {
		names[i] = a.Name
		switch value, ok := source.Value.find(a.Name); {
		case a.Note:
		case !ok:
			c.add(source.Key.Position, "%s needs the argument %s", t.Name, a.Name)
		case slices.Contains(a.Choices, value.text):
			call.Arguments[i] = formula.Constant(formula.Text, formula.Value{S: value.text})
		default:
			if call.Arguments[i] = c.formula(scope, value, 0); call.Arguments[i] != nil && a.Kind != 0 && call.Arguments[i].Type != a.Type {
				c.add(value.Position, "want %s, but this is %s", a.Type, call.Arguments[i].Type)
			}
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
		if x != nil && (x.Kind == formula.List || x.Kind == formula.Bool) {
			c.add(s.Value.Position, "a customer cannot be told %s", x.Type)
		}
		facts[i] = Fact{What: s.What.text, Unit: s.Unit.text, Value: x, Role: english.NewTopic(texts(s.Role)...)}
	}
	return facts
}

func (o *Outcome) terms() string {
	var steps, facts []string
	switch o.Kind() {
	case Decline:
		steps = []string{"decline, " + o.Reason}
	case Escalate:
		steps = []string{"escalate to " + o.Queue + ", " + o.Reason}
	}
	for _, call := range o.Grant {
		steps = append(steps, call.Tool.Name)
	}
	terms := " Do: " + strings.Join(steps, " and ") + "."
	for _, f := range o.Tell {
		facts = append(facts, f.What)
	}
	if len(facts) > 0 {
		terms += " Tell: " + strings.Join(facts, "; ") + "."
	}
	return terms
}

// Grant reports whether any of the rules calls for a tool.
func (rs Rules) Grant(t *Tool) bool {
	for _, r := range rs {
		for _, call := range r.Grant {
			if call.Tool == t {
				return true
			}
		}
	}
	return false
}
