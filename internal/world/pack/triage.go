package pack

import (
	"slices"
	"strconv"

	"ticketgym/internal/english"
	"ticketgym/internal/world/formula"
)

// Triage holds the rules for each label, in the order they are decided.
type Triage struct{ Priority, Queue, Escalate Rules }

// All lists the rules.
func (t Triage) All() Rules { return slices.Concat(t.Priority, t.Queue, t.Escalate) }

// A ReplyRule says what a reply must cover and must not promise.
type ReplyRule struct {
	*Rule
	Cover, Never []english.Topic
	Example      string
}

// labels is the scope of triage rules: what a ticket shows, and the labels up to a slot.
func (c *compiler) labels(outer *formula.Scope, last int) *formula.Scope {
	scope := outer.Inner(false)
	for i, name := range []string{"category", "impact", "priority", "queue"}[:last-SlotCategory+1] {
		scope.Define(name, formula.Variable(name, formula.Type{Kind: formula.Text}, SlotCategory+i))
	}
	return scope
}

func (c *compiler) triage(start Position) {
	shown := *c.Customers.Table
	shown.Fields = slices.Clone(shown.Fields)
	for i := range shown.Fields {
		shown.Fields[i].Secret = !slices.Contains(c.Shows, i)
	}
	visible := c.figures.Inner(false)
	visible.Define("customer", formula.Variable("customer", formula.Type{Kind: formula.Row, Table: &shown}, SlotCustomer))
	for i, e := range c.doc.Traits {
		trait := Draw{Name: e.Key.text, Slot: firstTrait + i, Value: c.drawn(c.figures.Inner(false), e.Value, 0, nil)}
		c.Traits = append(c.Traits, trait)
		trait.define(visible)
		trait.define(c.ticket)
	}

	groups := [...]*Rules{&c.Triage.Priority, &c.Triage.Queue, &c.Triage.Escalate}
	var sources [len(groups)][]entry[ruleSource]
	for _, e := range c.doc.Triage {
		group, label := c.triageLabel(e)
		r := c.rule(e.Key, e.Value.Rule, c.labels(visible, SlotImpact+group))
		r.Label = label
		*groups[group], sources[group] = append(*groups[group], r), append(sources[group], entry[ruleSource]{e.Key, e.Value.Rule})
	}
	for i, name := range []string{"priority", "queue", "escalate"} {
		if c.link(*groups[i], sources[i], nil); len(*groups[i]) == 0 && c.triages() {
			c.add(start, "`triage` needs a rule with `then: {%s: ...}`", name)
		}
	}
	for _, e := range c.doc.ReplyRules {
		r := c.rule(e.Key, ruleSource{Says: e.Value.Says, When: e.Value.When}, c.labels(visible, SlotQueue))
		c.checkFigures(r, Rules{r}, e.Value.Says.Position)
		c.ReplyRules = append(c.ReplyRules, &ReplyRule{r, topics(e.Value.Cover), topics(e.Value.Never), e.Value.Example.text})
	}
}

// triageLabel gives the index of the label that a rule decides, and its value.
func (c *compiler) triageLabel(e entry[triageSource]) (int, string) {
	switch then := e.Value.Then; {
	case then.Priority.given() && !then.Queue.given() && !then.Escalate.given():
		return 0, c.label(then.Priority, "priority", Priorities)
	case then.Queue.given() && !then.Priority.given() && !then.Escalate.given():
		return 1, c.label(then.Queue, "queue", c.Queues.Names)
	case !then.Escalate.given() || then.Priority.given() || then.Queue.given():
		c.add(e.Key.Position, "a triage rule decides exactly one of priority, queue and escalate")
	}
	return 2, strconv.FormatBool(e.Value.Then.Escalate.on)
}
