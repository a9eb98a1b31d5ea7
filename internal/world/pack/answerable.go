package pack

import (
	"slices"

	"ticketgym/internal/world/formula"
)

// These checks hold that an agent can learn everything that it is graded on.

func shows(t *formula.Template, form formula.Form, wanted func(*formula.Expr) bool) bool {
	return slices.ContainsFunc(t.Formulas(form), wanted)
}

func reads(variable string) func(*formula.Expr) bool {
	return func(x *formula.Expr) bool { return x.Uses.Has(formula.OfVariable, variable) }
}

func (c *compiler) checkWording(s *Scenario, t *formula.Template, at Position) {
	if t.Source == "" || s.Detail == nil {
		return
	}
	detail := func(x *formula.Expr) bool { return x.Source == s.Detail.Source }
	if !s.NoDetail && (!shows(t, formula.Given, detail) || shows(t, formula.Withheld, detail)) {
		c.add(at, "a wording shows the detail once, as in [[{%s}|what is said without it]]", s.Detail.Source)
	}
	for _, d := range s.Draws {
		if trait := d.Slot >= firstTrait && d.Slot < firstTrait+len(c.Traits); trait && !shows(t, formula.Withheld, reads(d.Name)) {
			c.add(at, "the scenario draws the trait %s, so every wording must show it", d.Name)
		}
	}
	for _, field := range t.Uses.Names(formula.OfSecret) {
		c.add(at, "a ticket may not show the secret field %s", field)
	}
}

func (c *compiler) checkArticle(s *Scenario, fact Fact, at Position) {
	if s.Article.Title == "" {
		c.add(at, "an answer needs the scenario's `article`")
	}
	if fact.Value == nil || s.Article.Text.Source == "" {
		return
	}
	for _, figure := range fact.Value.Uses.Names(formula.OfFigure) {
		if !s.Article.Text.Uses.Has(formula.OfFigure, figure) {
			c.add(at, "the article does not show the figure %s", figure)
		}
	}
}

func (c *compiler) checkScenario(s *Scenario, id scalar, source scenarioSource) {
	if len(s.Wordings) == 0 && !s.HeldOut {
		c.add(id.Position, "a scenario needs `wordings`, unless it is held_out")
	}
	if len(s.TestWordings) == 0 || s.FollowUp != nil && len(s.FollowUp.Questions) == 0 {
		c.add(id.Position, "`test_wordings`, and a follow-up's `wordings`, may not be empty")
	}
	if s.Detail != nil && (s.Detail.Kind == formula.List || s.Detail.Kind == formula.Bool) {
		c.add(source.Detail.Value.Position, "a customer cannot give %s", s.Detail.Type)
	}
	if s.DetailAsk >= 0 && s.Knows[s.DetailAsk] == nil {
		c.add(source.Detail.Ask.Position, "`knows` must have a sentence for %s", source.Detail.Ask.text)
	}
	if s.Desk == nil {
		return
	}
	c.checkRequest(s, s, source.Desk.Request.Policy.Position)
	for i, part := range s.Parts {
		c.checkRequest(s, part, source.Desk.Requests[i].Value.Request.Policy.Position)
	}
}

func (c *compiler) checkRequest(s, part *Scenario, at Position) {
	uses := part.Desk.Uses()
	for _, d := range s.Draws {
		read := uses.Has(formula.OfVariable, d.Name)
		shown := func(t *Tool) bool { return t.Read != nil && t.Read.Table == d.Record.Table }
		if (read || d.Slot == part.Desk.Record) && d.Record != nil && !part.Desk.Repair.holds(d) && !slices.ContainsFunc(c.Tools, shown) && !c.readIsBroken() {
			c.add(at, "agents need the record %s, but no read tool returns %s", d.Name, d.Record.Name)
		}
		if read && d.Value != nil && d.Value.Table == nil && !s.InEveryWording(d.Name) && !part.Volunteers(d.Name) && s.AskFor(d.Name) < 0 {
			c.add(at, "its rules read %s, which neither every wording nor `knows` shows", d.Name)
		}
	}
}

// Volunteers reports whether the request's own words, or one of its needs, show a variable.
func (s *Scenario) Volunteers(variable string) bool {
	return s.InEveryWording(variable) || s.Desk.Choice != nil && slices.ContainsFunc(s.Desk.Choice.Needs, func(n Need) bool {
		return shows(n.Says, formula.Given, reads(variable))
	})
}

// InEveryWording reports whether a ticket always shows a variable.
func (s *Scenario) InEveryWording(variable string) bool {
	return !slices.ContainsFunc(slices.Concat(s.Wordings, s.TestWordings), func(w Wording) bool {
		return w.Text.Source != "" && !shows(w.Text, formula.Withheld, reads(variable))
	})
}

// AskFor gives the ask whose answer shows a variable, or -1.
func (s *Scenario) AskFor(variable string) int {
	return slices.IndexFunc(s.Knows, func(t *formula.Template) bool { return t != nil && shows(t, formula.Given, reads(variable)) })
}

// readIsBroken reports whether a read tool has a mistake, and so may be the one that seems to be missing.
func (c *compiler) readIsBroken() bool {
	return slices.ContainsFunc(c.Tools, func(t *Tool) bool { return t.Read == nil && t.Verify == nil && !t.Writes() })
}
