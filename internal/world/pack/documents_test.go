package pack_test

import (
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"ticketgym/internal/world/dice"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

// library loads the small pack in testdata, with some text replaced in one file. A file that it lacks is added.
func library(t *testing.T, file, old, replacement string) (*pack.Pack, error) {
	t.Helper()
	files := fstest.MapFS{file: {Data: []byte(replacement)}}
	for _, name := range []string{"pack.yaml", "handbook/fines.md", "handbook/terms.md", "handbook/memo.md"} {
		content, err := os.ReadFile("testdata/library/" + name)
		if err != nil || name == file && !strings.Contains(string(content), old) {
			t.Fatalf("%s lacks %q: %v", name, old, err)
		}
		if name == file {
			content = []byte(strings.ReplaceAll(string(content), old, replacement))
		}
		files[name] = &fstest.MapFile{Data: content}
	}
	return pack.Load(files, "")
}

func TestAFamilyGivesADocumentForEachEntryAndEdition(t *testing.T) {
	p, err := library(t, "handbook/Opening hours.md", "", "\ufeff# When we open\r\n\r\nAt nine.\r\n")
	if err != nil {
		t.Fatal(err)
	}
	book, w := p.Handbook.Book(), &formula.World{Today: 20_500, Figures: dice.New("case")}
	got := map[string]string{}
	for _, d := range book.Documents {
		got[d.ID] = d.Heading(w) + ": " + d.Render(w)
	}
	if ids, want := slices.Sorted(maps.Keys(got)), strings.Fields("Opening-hours fines memo terms-a-1 terms-a-2 terms-p-1 terms-p-2"); !slices.Equal(ids, want) {
		t.Errorf("the documents are %q", ids)
	}
	for id, want := range map[string]string{
		"Opening-hours": "When we open: At nine.",
		"terms-a-1":     "Adult terms, edition 1: In force from 12 January 2025 to 26 January 2026 inclusive.\n\nThe fee is $11.00.",
		"terms-p-2":     "Adult Plus terms, edition 2: In force from 27 January 2026 until further notice.\n\nThe fee is $22.00.\n\nIt replaces [edition 1](terms-p-1).",
		"memo": "Memo: old fines: 1.2 An old fine goes to the manager. This is an exception to the rule in [Refunding a fine](fines), and applies only where that would. " +
			"Hand the request to manager, with the reason “needs approval”.",
	} {
		if got[id] != want {
			t.Errorf("%s reads %q", id, got[id])
		}
	}
	if sources := book.Sources("fee for Adult Plus in edition 2"); len(sources) != 1 || sources[0].ID != "terms-p-2" || !book.Find("memo").Exception {
		t.Errorf("the value's sources are %v", sources)
	}
}

func TestAHandbookIsHeldToTheRules(t *testing.T) {
	const fines, terms = "handbook/fines.md", "handbook/terms.md"
	for _, c := range [][4]string{
		{fines, "@rule fine-refund\n", "", "the rule fine-refund is stated nowhere"},
		{fines, "{refund_days} days", "30 days", "handbook/fines.md:2:10: the document states the rule fine-late, but misses its figure; write {refund_days}"},
		{fines, "too late", "no good", `never mentions "too_late"`},
		{fines, "@rule fine-refund", "@rule fine-refnud", `handbook/fines.md:6:1: unknown rule "fine-refnud" (did you mean "fine-refund"?)`},
		{fines, "{refund_days}", "{refund_dais}", `handbook/fines.md:8:1: unknown name "refund_dais"`},
		{fines, "@tool refund_fine", "", "refund_fine is unlisted, and no document names it"},
		{fines, "@tool", "See [this](gone.md).\n\n@tool", `the link to "gone.md" leads to no document`},
		{fines, "@tool", "See [this](memo).\n\n@tool", "would lead nowhere in cases without exceptions"},
		{fines, "@tool", "@rule fine-old\n@tool", "cannot share a document"},
		{fines, "states:", "state:", `unknown key "state"`},
		{terms, "{fee(name, effective)}", "{fee(name, today)}", "no document shows fee for Adult in edition 1"},
		{terms, "In force {period}.", "In force.", "never says when it is in force"},
		{terms, "-{code}-{edition}\"", "-{edition}\"", "is already used at"},
		{terms, "@end", "", "an @if has no @end"},
		{terms, "@if edition > 1", "@if refund_days > 1", "every case has the same documents"},
		{"pack.yaml", "[today - 400, today - 20]", "[today - 20, today - 400]", "after the one before it"},
		{"pack.yaml", "code: p, tier: 2", "code: p", "it needs tier as a number"},
		{"pack.yaml", "like: Adult,", "like: Child,", `unknown entry "Child"`},
		{"handbook/latin.md", "", "caf\xe9", "save the file as UTF-8"},
		{"handbook/huge.md", "", strings.Repeat("word ", 30_000), "at most 128 KiB"},
	} {
		if _, err := library(t, c[0], c[1], c[2]); err == nil || !strings.Contains(err.Error(), c[3]) {
			t.Errorf("%.40q for %q: got %v, want %s", c[2], c[1], err, c[3])
		}
	}
}
