package pack

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/handbook"
)

// A Handbook is a pack's policy as documents. Nothing is built until it is asked for.
type Handbook struct {
	// Book is the pack's own documents. If none of them states a rule, documents made from the rules are added.
	Book func() *handbook.Book
	// Brief is shown at the start of every case.
	Brief []*handbook.Document
	// Prose is the whole policy, to be read from top to bottom.
	Prose func() []*handbook.Document

	// HasExceptions reports whether any rule has an `article`.
	HasExceptions bool

	terms []*term
}

// Several introduces the rules for several requests on one ticket.
const Several = `When a request's own section grants it, and another was settled before it, the first of these that applies and is not overridden has the last word. ` +
	`A grant's payout is the sum of its tools' amount arguments. Earlier requests count as they were finally settled. What is taken off comes from the largest amount.`

const severalInProse = "When a request is granted and another was settled before it, these paragraphs have the last word. A grant's payout is the money that it gives the customer. " +
	"Earlier requests count as they were finally settled. What is taken off comes from the largest amount.\n\n"

// The names under which a document gives a rule and a tool. A term's values have names of their own.
func givenRule(r *Rule) string { return "the rule " + r.ID }
func givenTool(t *Tool) string { return "the tool " + t.Name }

func (c *compiler) assemble(written []*handbook.Document, statesRules bool) {
	p := c.Pack
	p.Handbook.HasExceptions = slices.ContainsFunc(p.Pages, func(page Page) bool { return page.Rule != nil })
	p.Handbook.Prose = sync.OnceValue(func() []*handbook.Document { return p.policyDocuments(false) })
	if statesRules {
		book := handbook.New(written)
		p.Handbook.Book = func() *handbook.Book { return book }
		return
	}
	p.Handbook.Brief = append(p.Handbook.Brief, &handbook.Document{Passages: []handbook.Passage{
		handbook.Text("The [contents](" + contentsID + ") list the handbook's sections."),
	}})
	p.Handbook.Book = sync.OnceValue(func() *handbook.Book {
		policy := p.policyDocuments(true)
		return handbook.New(slices.Concat(written, policy, p.helpDocuments(), []*handbook.Document{contents(policy)}))
	})
}

// policyDocuments makes a document of each section, each exception and each term.
func (p *Pack) policyDocuments(linked bool) (documents []*handbook.Document) {
	w := p.writer(func(*Rule) bool { return true })
	for _, section := range p.Sections {
		main := &handbook.Document{ID: section.ID, Title: handbook.Text(section.Title), HeldOut: p.heldOut(section)}
		if section == p.Together {
			main.Passages = []handbook.Passage{handbook.Text(severalInProse)}
		}
		own, held := []*handbook.Document{main}, map[*handbook.Document]Rules{}
		for _, r := range section.Rules {
			home := main
			if r.Article != "" {
				home = &handbook.Document{ID: "memo-" + r.ID, Title: handbook.Text(r.Article), Exception: true, HeldOut: main.HeldOut}
				home.Passages = []handbook.Passage{handbook.Text("An exception to the section “" + section.Title + "”.\n\n")}
				own = append(own, home)
			}
			if linked {
				w.homes[r] = home
			}
			held[home] = append(held[home], r)
			home.Gives = append(home.Gives, givenRule(r))
		}
		for _, d := range own {
			d.Passages = append(d.Passages, w.paragraphs(section, held[d], d)...)
		}
		if linked {
			p.addReferences(main, section)
		}
		documents = append(documents, own...)
	}
	return append(documents, p.TermTables(func(string) bool { return true })...)
}

// addReferences ends a section's document with the tools, sections and terms that it relies on.
func (p *Pack) addReferences(d *handbook.Document, section *Section) {
	uses := section.Rules.Uses()
	for _, t := range p.Tools {
		if t.Unlisted && needsTool(section.Rules, uses, t) {
			d.Passages, d.Gives = append(d.Passages, procedure(t)), append(d.Gives, givenTool(t))
		}
	}
	var links []string
	link := func(title, id string) {
		links, d.Links = append(links, "["+title+"]("+id+")"), append(d.Links, id)
	}
	for _, other := range section.See {
		link(other.Title, other.ID)
	}
	for _, t := range p.Handbook.terms {
		if uses.Has(formula.OfTerm, t.name) {
			link(t.about, t.documentID())
		}
	}
	if links != nil {
		d.Passages = append(d.Passages, handbook.Text("See also "+series(links, "and")+".\n"))
	}
}

// Uses lists what any of the rules reads.
func (rs Rules) Uses() (all formula.Uses) {
	for _, r := range rs {
		all = all.With(r.Uses()...)
	}
	return all
}

func needsTool(rules Rules, uses formula.Uses, t *Tool) bool {
	return rules.Grant(t) || t.Read != nil && t.Read.Table != nil && uses.Has(formula.OfTable, t.Read.Table.Name)
}

func (t *term) documentID() string { return "terms-" + strings.ReplaceAll(t.name, "_", "-") }

// TermTables makes a document of each wanted term, with a row for each entry and a column for each edition.
func (p *Pack) TermTables(wanted func(name string) bool) (documents []*handbook.Document) {
	for _, t := range p.Handbook.terms {
		if !wanted(t.name) {
			continue
		}
		d := &handbook.Document{ID: t.documentID(), Title: handbook.Text(t.about), Passages: []handbook.Passage{{Append: t.appendHeader}}}
		for i, entry := range t.entries {
			for _, c := range t.cells[i] {
				d.Gives = append(d.Gives, c.name)
			}
			d.Passages = append(d.Passages, handbook.Passage{Words: "| " + entry.name, Append: func(b []byte, e *formula.Env) []byte {
				b = append(append(b, "| "...), entry.name...)
				for _, c := range t.cells[i] {
					b = t.value.Kind.Append(append(b, " | "...), t.read(e, c))
				}
				return append(b, " |\n"...)
			}})
		}
		documents = append(documents, d)
	}
	return documents
}

func (t *term) appendHeader(b []byte, e *formula.Env) []byte {
	b = append(b, "| "...)
	for _, date := range t.dates {
		b = formula.Date.Append(append(b, " | In force from "...), date.Eval(e))
	}
	if t.dates == nil {
		b = append(b, " | Value"...)
	}
	return append(b, " |\n|---|"+strings.Repeat("---|", t.editions())+"\n"...)
}

func (p *Pack) helpDocuments() (documents []*handbook.Document) {
	for _, page := range p.Pages {
		if page.Rule == nil {
			documents = append(documents, &handbook.Document{
				ID: "help-" + strconv.Itoa(len(documents)+1), Title: handbook.Text("Help centre: " + page.Title), HeldOut: page.HeldOut,
				Passages: []handbook.Passage{passage(page.Text, nil)},
			})
		}
	}
	return documents
}

const contentsID = "contents"

// contents lists the sections that every case has. Exceptions are left to a search, as they are in the other forms.
func contents(policy []*handbook.Document) *handbook.Document {
	d := &handbook.Document{ID: contentsID, Title: handbook.Text("Contents")}
	for _, section := range policy {
		if !section.Exception && !section.HeldOut {
			d.Passages, d.Links = append(d.Passages, handbook.Text("- ["+section.Title.Words+"]("+section.ID+")\n")), append(d.Links, section.ID)
		}
	}
	return d
}
