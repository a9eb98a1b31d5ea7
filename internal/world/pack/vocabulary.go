package pack

import (
	"slices"

	"ticketgym/internal/choice"
	"ticketgym/internal/english"
	"ticketgym/internal/world/formula"
)

func (c *compiler) vocabularies() {
	described := func(about scalar) (string, string) { return about.text, "" }
	c.Departments = vocabulary(c, c.doc.Departments, described)
	c.Impacts = vocabulary(c, c.doc.Impacts, described)
	c.Tags = vocabulary(c, c.doc.Tags, described)
	c.Reasons = vocabulary(c, c.doc.ReasonCodes, described)
	c.Queues = vocabulary(c, c.doc.Queues, func(q queueSource) (string, string) {
		if !q.Department.given() && c.triages() {
			c.add(q.About.Position, "a queue needs its `department`, since the pack has triage")
		}
		return q.About.text, c.label(q.Department, "department", c.Departments.Names)
	})
	c.Categories = vocabulary(c, c.doc.Categories, func(s categorySource) (string, string) {
		return s.About.text, c.label(s.Chat, "chat category", ChatCategories)
	})
	for i, name := range c.Categories.Names {
		if c.Categories.Under[i] == "" {
			if c.Categories.Under[i] = "general"; slices.Contains(ChatCategories, name) {
				c.Categories.Under[i] = name
			}
		}
	}
	for _, ask := range c.doc.Asks {
		if ask.Key.text == Consent {
			c.add(ask.Key.Position, "every pack has the ask %q already", Consent)
		}
		c.Asks.Names, c.Asks.Phrases = append(c.Asks.Names, ask.Key.text), append(c.Asks.Phrases, english.NewAsk(texts(ask.Value)...))
		_, common := c.doc.Customer.Knows.find(ask.Key.text)
		c.Common = append(c.Common, common)
	}
}

// triages reports whether the pack has the triage tasks, and not desk alone.
func (c *compiler) triages() bool { return len(c.doc.Triage) > 0 || c.Format == 1 }

func vocabulary[T any](c *compiler, entries mapping[T], describe func(T) (about, under string)) (v Vocabulary) {
	spelt := map[string]string{}
	for _, e := range entries {
		folded := choice.Fold(e.Key.text)
		if twin, ok := spelt[folded]; ok {
			c.add(e.Key.Position, "%q and %q would match as one label", twin, e.Key.text)
		}
		spelt[folded] = e.Key.text
		about, under := describe(e.Value)
		v.Names, v.About, v.Under = append(v.Names, e.Key.text), append(v.About, about), append(v.Under, under)
	}
	return v
}

func (c *compiler) sla() {
	source := c.doc.SLA
	if len(source.Minutes) == 0 {
		return
	}
	by := c.Customers.Field(source.By.text)
	if !slices.Contains(c.Shows, by) || c.Customers.Fields[by].Kind != formula.Text {
		c.add(source.By.Position, "`by` must be a text field that customer.shows lists")
		return
	}
	c.SLA = SLA{By: source.By.text, Values: source.Minutes[0].Value.keys(), Minutes: map[string][]int{}}
	for _, value := range c.Customers.choices[by] {
		c.among(value, "SLA column", c.SLA.Values)
	}
	for _, row := range source.Minutes {
		priority := c.label(row.Key, "priority", Priorities)
		for _, value := range c.SLA.Values {
			minutes, ok := row.Value.find(value)
			if !ok {
				c.add(row.Key.Position, "no minutes are given for %q", value)
			}
			c.SLA.Minutes[priority] = append(c.SLA.Minutes[priority], minutes.n)
		}
	}
	if len(source.Minutes) < len(Priorities) {
		c.add(source.Minutes[0].Key.Position, "each of low, medium, high and critical needs its minutes")
	}
}
