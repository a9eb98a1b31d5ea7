package importer

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"ticketgym/internal/wire"
	"ticketgym/internal/world/dice"
	"ticketgym/internal/world/pack"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func fixture(name string) string { return string(must(os.ReadFile(filepath.Join("testdata", name)))) }

func read(t testing.TB, name, content string, o Options) *Import {
	t.Helper()
	im, err := Read(name, []byte(content), o)
	if err != nil {
		t.Fatal(err)
	}
	if im.Rows != im.Imported+im.Skipped || im.Imported != len(im.tickets) || im.Skipped != len(im.SkippedRows) {
		t.Fatalf("%d rows, but %d imported and %d skipped", im.Rows, im.Imported, im.Skipped)
	}
	return im
}

// written writes the pack, and loads it as a user's would be.
func written(t testing.TB, im *Import) *pack.Pack {
	t.Helper()
	dir := t.TempDir()
	if err := im.Write(dir, "imported", "the company"); err != nil {
		t.Fatal(err)
	}
	p, err := pack.Load(os.DirFS(dir), dir)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func records(content string) [][]string {
	return must(csv.NewReader(strings.NewReader(content)).ReadAll())
}

func delimit(all [][]string, delimiter rune) string {
	var b strings.Builder
	w := csv.NewWriter(&b)
	w.Comma = delimiter
	if err := w.WriteAll(all); err != nil {
		panic(err)
	}
	return b.String()
}

func jsonLines(all [][]string) string {
	var b strings.Builder
	for _, cells := range all[1:] {
		object := map[string]string{}
		for i, name := range all[0] {
			object[name] = cells[i]
		}
		b.Write(append(must(wire.Marshal(object)), '\n'))
	}
	return b.String()
}

// workbook has a sheet for each table, named Sheet1 and so on.
func workbook(sheets ...[][]string) string {
	book := excelize.NewFile()
	defer book.Close()
	for i, all := range sheets {
		name := fmt.Sprint("Sheet", i+1)
		must(book.NewSheet(name))
		for line, cells := range all {
			must(0, book.SetSheetRow(name, fmt.Sprint("A", line+1), &cells))
		}
	}
	return must(book.WriteToBuffer()).String()
}

// synthetic is an export of tickets of about 600 bytes, whose words give away their group unless the labels are random.
func synthetic(n int, random bool) [][]string {
	groups, priorities := []string{"Billing", "Delivery", "Returns", "Access"}, []string{"Low", "Normal", "High", "Urgent"}
	telling := [][]string{{"invoice", "charge"}, {"courier", "parcel"}, {"swap", "size"}, {"password", "locked"}}
	filler := strings.Fields("yesterday again still really account order page team week because nothing happened tried looked colleague morning")
	all, d := [][]string{{"Ticket Id", "Subject", "Description", "Group", "Priority", "Tags"}}, dice.New("synthetic")
	for i := range n {
		group, priority := d.Below(len(groups)), d.Below(len(priorities))
		words := []string{dice.Pick(&d, telling[group]), []string{"whenever", "soon", "today", "immediately"}[priority]}
		for range 64 {
			words = append(words, dice.Pick(&d, filler))
		}
		if random {
			group = d.Below(len(groups))
		}
		body := fmt.Sprintf("<p>%s, on order ORD-%d.</p><p>Write to u%d@example.com or call +1 202 555 0142.</p>", strings.Join(words, " "), i, i)
		all = append(all, []string{fmt.Sprint(i), strings.Join(words[2:6], " "), body, groups[group], priorities[priority], "web,new"})
	}
	return all
}
