package pack

import (
	"path"
	"slices"
	"strings"

	"ticketgym/internal/choice"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/handbook"
)

// These checks hold that a handbook says all that the rules do.

func (c *compiler) checkHandbook(members []member) {
	book, first := c.Handbook.Book(), map[string]Position{}
	for _, m := range members {
		if at, taken := first[handbook.Key(m.ID)]; taken {
			c.add(m.draft.ID.Position, "the id %s is already used at %s; the id of a family needs a field of its entry, and its edition", choice.Quote(m.ID), at)
		}
		first[handbook.Key(m.ID)] = m.draft.ID.Position
		c.checkLinks(m, book)
		if m.draft.family.dates != nil && !m.shows("period") && !m.shows("effective") {
			c.add(m.draft.Editions.Position, "the document comes in editions, but never says when it is in force; write {period} or {effective}")
		}
		for i, r := range m.draft.states {
			c.checkStatement(m, r, m.draft.States[i].Position)
		}
		if m.Exception && slices.ContainsFunc(m.stated(), func(r *Rule) bool { return r.Article == "" }) {
			c.add(m.draft.start, "a rule with `article` holds only in some cases, so it cannot share a document with one that always holds")
		}
	}
	for _, section := range c.Sections {
		for _, r := range section.Rules {
			if book.Sources(givenRule(r)) == nil {
				c.add(r.At, "the rule %s is stated nowhere in the handbook; add the line `@rule %[1]s` to a document, or list it under `states` in one that words it", r.ID)
			}
		}
	}
	for i, t := range c.Tools {
		if t.Unlisted && book.Sources(givenTool(t)) == nil {
			c.add(c.doc.Tools[i].Key.Position, "the tool %s is unlisted, and no document names it; add the line `@tool %[1]s` to one", t.Name)
		}
	}
	for i, t := range c.Handbook.terms {
		for _, cell := range slices.Concat(t.cells...) {
			if book.Sources(cell.name) == nil {
				c.add(c.doc.Terms.Terms[i].Key.Position, "no document shows %s", cell.name)
				break
			}
		}
	}
}

// shows reports whether the title or the text has {name}.
func (m member) shows(name string) bool {
	return strings.Contains(m.draft.title.Source, "{"+name+"}") ||
		slices.ContainsFunc(m.parts, func(p part) bool { return p.text != nil && strings.Contains(p.text.Source, "{"+name+"}") })
}

func (c *compiler) checkLinks(m member, book *handbook.Book) {
	for _, id := range m.Links {
		at := m.draft.start
		if i := slices.IndexFunc(m.parts, func(p part) bool { return p.text != nil && strings.Contains(p.text.Source, "("+id+")") }); i >= 0 {
			at = m.parts[i].at
		}
		isPicture := slices.Contains([]string{".png", ".jpg", ".jpeg", ".gif", ".svg", ".pdf"}, strings.ToLower(path.Ext(id)))
		switch target := book.Find(id); {
		case target == nil && !isPicture:
			c.add(at, "the link to %s leads to no document", choice.Quote(id))
		case target != nil && target.Exception && !m.Exception:
			c.add(at, "the link to %s would lead nowhere in cases without exceptions, since it states a rule with `article`", choice.Quote(id))
		}
	}
}

// checkStatement holds that a document which words a rule in its own way has what an agent needs to follow it.
func (c *compiler) checkStatement(m member, r *Rule, at Position) {
	var shown formula.Uses
	var text strings.Builder
	for _, p := range m.parts {
		if p.text != nil {
			shown = shown.With(p.text.Uses...)
			text.WriteString(p.text.Prose())
		}
	}
	for _, figure := range r.Says.Uses.Names(formula.OfFigure) {
		if !shown.Has(formula.OfFigure, figure) {
			c.add(at, "the document states the rule %s, but misses its figure; write {%s} where the value belongs", r.ID, figure)
		}
	}
	words := spoken(strings.ToLower(strings.Join(strings.Fields(text.String()), " ")))
	for _, name := range []string{r.Reason, r.Queue} {
		if !strings.Contains(words, spoken(strings.ToLower(name))) {
			c.add(at, "the document states the rule %s, but never mentions %s, which its outcome needs", r.ID, choice.Quote(name))
		}
	}
}
