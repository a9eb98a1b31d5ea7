// Package handbook holds a company's policy as documents, and finds them by search and by link.
//
// A book never changes, so every case shares it. A case's own figures are filled in when a document is read.
package handbook

import (
	"path"
	"strings"
	"sync"

	"ticketgym/internal/world/formula"
)

// A Passage is a paragraph, a heading, a list item or a row of a table, with the line ends that follow it.
type Passage struct {
	Words  string // what is the same in every case
	Append func([]byte, *formula.Env) []byte
}

// Text makes a passage that has no figures.
func Text(s string) Passage {
	return Passage{s, func(b []byte, _ *formula.Env) []byte { return append(b, s...) }}
}

// A Document is one page of the handbook.
type Document struct {
	ID       string
	Title    Passage
	Passages []Passage
	Vars     []formula.Value // which member of its family it is
	Links    []string        // ids
	// Gives names the rules, tools and values of terms that a reader learns from it.
	Gives []string

	Exception bool // it is there only in cases that have exceptions
	HeldOut   bool // only in the test split
}

func (d *Document) env(w *formula.World) *formula.Env { return &formula.Env{World: w, Vars: d.Vars} }

// Heading is the title with a case's figures.
func (d *Document) Heading(w *formula.World) string { return string(d.Title.Append(nil, d.env(w))) }

// Render is the text with a case's figures, as Markdown.
func (d *Document) Render(w *formula.World) string {
	b, e := make([]byte, 0, 4096), d.env(w)
	for _, p := range d.Passages {
		b = p.Append(b, e)
	}
	return strings.TrimSpace(string(b))
}

// A Book is a set of documents. It is safe for concurrent use.
type Book struct {
	Documents []*Document

	byID    map[string]*Document
	sources map[string][]*Document
	index   func() *index
}

// New costs little until the first search.
func New(documents []*Document) *Book {
	b := &Book{Documents: documents, byID: map[string]*Document{}, sources: map[string][]*Document{}}
	for _, d := range documents {
		b.byID[Key(d.ID)] = d
		for _, name := range d.Gives {
			b.sources[name] = append(b.sources[name], d)
		}
	}
	b.index = sync.OnceValue(func() *index { return newIndex(documents) })
	return b
}

// Key is the same for an id in any letter case, and for a link to the file of that name.
func Key(id string) string {
	id, _, _ = strings.Cut(strings.ToLower(strings.TrimSpace(id)), "#")
	return strings.TrimSuffix(path.Base(id), ".md")
}

// Find gives the document with an id, or nil.
func (b *Book) Find(id string) *Document { return b.byID[Key(id)] }

// Sources lists the documents that give something. Any one of them will do.
func (b *Book) Sources(name string) []*Document { return b.sources[name] }
