package handbook

import (
	"slices"
	"strings"

	"ticketgym/internal/english"
)

// A Move is a search for a query, or else the reading of a document.
type Move struct {
	Query string
	Read  *Document
}

// A Trail finds a way to documents from what a reader has seen. That there is one is the proof that a case is answerable.
type Trail struct {
	book    *Book
	admit   func(*Document) bool
	seen    map[string]bool    // stems
	offered map[*Document]bool // by a search or a link
	read    map[*Document]bool
}

// Trail starts with nothing seen.
func (b *Book) Trail(admit func(*Document) bool) *Trail {
	return &Trail{b, admit, map[string]bool{}, map[*Document]bool{}, map[*Document]bool{}}
}

// See notes the words and the links of a text that the reader has been shown.
func (t *Trail) See(text string) {
	for _, stem := range english.Stems(Unlinked(text)) {
		t.seen[stem] = true
	}
	for _, id := range LinksIn(text) {
		t.offered[t.book.Find(id)] = true
	}
}

// Reach gives the moves that read one document of each set, and the sets that cannot be reached.
// A search uses the request's words, or those words of a title that have been seen.
func (t *Trail) Reach(needs [][]*Document, request string) (moves []Move, missing [][]*Document) {
	missing = slices.Clone(needs)
	ways := []func(*Document) []Move{
		t.follow,
		func(d *Document) []Move { return t.search(d, request) },
		func(d *Document) []Move { return t.detour(d, request) },
	}
	// A dearer way is tried only when the cheaper ones reach nothing, and each document that is read may open a cheaper one.
	for way := 0; way < len(ways); {
		missing = slices.DeleteFunc(missing, func(set []*Document) bool {
			return slices.ContainsFunc(set, func(d *Document) bool { return t.read[d] })
		})
		var found []Move
		for _, d := range slices.Concat(missing...) {
			if found == nil && t.admit(d) {
				found = ways[way](d)
			}
		}
		way++
		if found != nil {
			way = 0
		}
		for _, m := range found {
			t.make(m)
		}
		moves = append(moves, found...)
	}
	return moves, missing
}

func (t *Trail) make(m Move) {
	if m.Read == nil {
		for _, hit := range t.book.Search(m.Query, t.admit) {
			t.offered[hit.Document] = true
		}
		return
	}
	t.read[m.Read] = true
	t.See(m.Read.Title.Words)
	for _, p := range m.Read.Passages {
		t.See(p.Words)
	}
}

func (t *Trail) follow(d *Document) []Move {
	if t.offered[d] {
		return []Move{{Read: d}}
	}
	return nil
}

func (t *Trail) search(d *Document, request string) []Move {
	known := slices.DeleteFunc(strings.Fields(d.Title.Words), func(word string) bool {
		stems := english.Stems(word)
		return len(stems) == 0 || slices.ContainsFunc(stems, func(stem string) bool { return !t.seen[stem] })
	})
	title := strings.NewReplacer(":", "", ",", "", "(", "", ")", "").Replace(strings.Join(known, " "))
	for _, query := range []string{title, request} {
		if slices.ContainsFunc(t.book.Search(query, t.admit), func(h Hit) bool { return h.Document == d }) {
			return []Move{{Query: query}, {Read: d}}
		}
	}
	return nil
}

// detour reads a document that is not needed, for its link to one that is.
func (t *Trail) detour(d *Document, request string) []Move {
	for _, via := range t.book.Documents {
		if t.read[via] || !t.admit(via) || !slices.ContainsFunc(via.Links, func(id string) bool { return t.book.Find(id) == d }) {
			continue
		}
		if moves := t.follow(via); moves != nil {
			return moves
		}
		if moves := t.search(via, request); moves != nil {
			return moves
		}
	}
	return nil
}
