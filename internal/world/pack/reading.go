package pack

import (
	"slices"

	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/handbook"
)

// A Reading is something that an agent must learn from the handbook, with the documents that give it.
type Reading struct {
	What    string
	Sources []*handbook.Document
}

func (p *Pack) need(what string) Reading { return Reading{what, p.Handbook.Book().Sources(what)} }

// ReadingFor is the name of a tool that is not listed.
func (p *Pack) ReadingFor(t *Tool) Reading { return p.need(givenTool(t)) }

// Readings lists what it takes to decide a request to which some rules applied, and for which the named values of terms were read.
// It takes a limit to see that a case is within it, so figures count whether or not their rule applied. What the brief shows is left out.
func (p *Pack) Readings(d *Desk, applied Rules, read []string) (needs []Reading) {
	if d.Audit != nil { // it takes the first of these to see that no row is wrong
		applied = append(slices.Clip(applied), d.Audit.Rules[:min(1, len(d.Audit.Rules))]...)
	}
	used := d.Uses()
	for _, r := range applied {
		needs = append(needs, p.need(givenRule(r)))
	}
	for _, note := range d.Section.Stated() {
		figures := note.Says.Uses.Names(formula.OfFigure)
		if note.Note && (figures == nil || slices.ContainsFunc(figures, func(name string) bool { return used.Has(formula.OfFigure, name) })) {
			needs = append(needs, p.need(givenRule(note)))
		}
	}
	for _, value := range read {
		needs = append(needs, p.need(value))
	}
	for _, t := range p.Tools {
		if t.Unlisted && needsTool(applied, used, t) {
			needs = append(needs, p.ReadingFor(t))
		}
	}
	return slices.DeleteFunc(needs, func(r Reading) bool {
		return slices.ContainsFunc(r.Sources, func(d *handbook.Document) bool { return slices.Contains(p.Handbook.Brief, d) })
	})
}
