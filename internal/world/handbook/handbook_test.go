package handbook

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"ticketgym/internal/world/dice"
	"ticketgym/internal/world/formula"
)

func document(id, title string, passages ...string) *Document {
	d := &Document{ID: id, Title: Text(title)}
	for _, p := range passages {
		d.Passages, d.Links = append(d.Passages, Text(p+"\n\n")), append(d.Links, LinksIn(p)...)
	}
	return d
}

func all(*Document) bool { return true }

func ids(hits []Hit) (found []string) {
	for _, h := range hits {
		found = append(found, h.ID)
	}
	return found
}

var shop = New([]*Document{
	document("returns", "Returning an order", "An order may be returned for a refund.", "Shipping is kept. See [the table](Prices.md#top)."),
	document("refunds", "Refunds", "A refund reaches the card in a week."),
	document("prices", "Schedule B", "| Standard | 4 |", "See [the notes](notes) and [our site](https://example.com)."),
	document("notes", "Appendix", "Islands cost more."),
	document("memo", "Memo: order delays", "An order that is late "+strings.Repeat("by a very long way ", 30)),
	document("lost", "Zugzwang", "Nothing leads here."),
})

func TestASearchPrefersTitlesAndRareWords(t *testing.T) {
	for query, want := range map[string][]string{
		"refunded":       {"refunds", "returns"},
		"order SHIPPING": {"returns", "memo"},
		"order, islands": {"notes", "returns", "memo"},
		"lost":           {"lost"}, // by its id
		"the of a":       nil,
		"":               nil,
	} {
		if got := ids(shop.Search(query, all)); !slices.Equal(got, want) {
			t.Errorf("%q finds %q, want %q", query, got, want)
		}
	}
	if got := ids(shop.Search("refund", func(d *Document) bool { return d.ID != "refunds" })); !slices.Equal(got, []string{"returns"}) {
		t.Errorf("a document that is not admitted is found: %q", got)
	}
}

func TestEqualsKeepTheBooksOrder(t *testing.T) {
	var documents []*Document
	for i := range 2 * Results {
		documents = append(documents, document(fmt.Sprint(i), "Fees", "The same."))
	}
	if got := strings.Join(ids(New(documents).Search("fee", all)), ""); got != "01234567" {
		t.Errorf("the order is %s", got)
	}
}

func TestASnippetIsThePassageThatFitsTheQuery(t *testing.T) {
	w := &formula.World{}
	if got := shop.Search("order shipping", all)[0].Snippet(w); got != "Shipping is kept. See the table." {
		t.Errorf("got %q", got)
	}
	if got := shop.Search("delays", all)[0].Snippet(w); !strings.HasSuffix(got, " …") || len(got) > snippetBytes+len(" …") {
		t.Errorf("a long passage gives %q", got)
	}
}

func TestATrailUsesOnlyWhatHasBeenSeen(t *testing.T) {
	trail := shop.Trail(all)
	trail.See("I would like to return my order.")
	moves, missing := trail.Reach([][]*Document{{shop.Find("notes")}, {shop.Find("lost")}, {shop.Find("lost"), shop.Find("returns")}}, "")
	var got []string
	for _, m := range moves {
		if m.Read != nil {
			m.Query = "read " + m.Read.ID
		}
		got = append(got, m.Query)
	}
	if want := []string{"Returning order", "read returns", "read prices", "read notes"}; !slices.Equal(got, want) {
		t.Errorf("the moves are %q, want %q", got, want)
	}
	if len(missing) != 1 || missing[0][0].ID != "lost" {
		t.Errorf("%d sets are missing", len(missing))
	}
}

// synthetic has documents of 400 words, of which a few are common and most are rare.
func synthetic(n int) []*Document {
	d := dice.New("synthetic")
	word := func() string {
		rank := d.Below(1 + d.Below(1+d.Below(5000)))
		return "w" + string([]byte{'a' + byte(rank%26), 'a' + byte(rank/26%26), 'a' + byte(rank/676)}) + "x "
	}
	words := func(count int) (s string) {
		for range count {
			s += word()
		}
		return s
	}
	documents := make([]*Document, n)
	for i := range documents {
		documents[i] = document(fmt.Sprint(i), words(5))
		for range 10 {
			documents[i].Passages = append(documents[i].Passages, Text(words(40)))
		}
	}
	return documents
}

func BenchmarkGrowth(b *testing.B) {
	for _, n := range []int{250, 2500} {
		documents := synthetic(n)
		b.Run(fmt.Sprint("index/", n), func(b *testing.B) {
			for b.Loop() {
				newIndex(documents)
			}
		})
		book := New(documents)
		book.index()
		b.Run(fmt.Sprint("search/", n), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				book.Search(documents[i%250].Title.Words, all)
			}
		})
	}
}
