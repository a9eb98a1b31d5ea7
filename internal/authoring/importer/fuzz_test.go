package importer

import (
	"bytes"
	"io"
	"os"
	"reflect"
	"testing"
	"testing/fstest"

	"ticketgym/internal/world/pack"
)

// FuzzImport holds that any input is refused or accounted for, and that the pack loads with the same tickets.
// With inSheet the input is the XML of a workbook's sheet, which no change to a zipped file would reach.
func FuzzImport(f *testing.F) {
	for _, entry := range must(os.ReadDir("testdata")) {
		if !entry.IsDir() {
			f.Add(fixture(entry.Name()), false)
		}
	}
	book := workbook(records(fixture("intents.csv")))
	f.Add(book, false)
	rezip(book, func(_ io.Writer, sheet string) { f.Add(sheet, true) })
	f.Fuzz(func(t *testing.T, content string, inSheet bool) {
		if input := content; inSheet {
			content = rezip(book, func(w io.Writer, _ string) { must(io.WriteString(w, input)) })
		}
		im, err := Read("export", []byte(content), Options{})
		if err != nil {
			return
		}
		if im.Rows != im.Imported+im.Skipped {
			t.Fatalf("%d rows, but %d imported and %d skipped", im.Rows, im.Imported, im.Skipped)
		}
		var head, tickets bytes.Buffer
		must(0, im.writeHead(&head, "imported", "the company"))
		must(0, im.writeTickets(&tickets))
		p, err := pack.Load(fstest.MapFS{"pack.yaml": {Data: head.Bytes()}, ticketsFile: {Data: tickets.Bytes()}}, "")
		if err != nil {
			t.Fatal(err)
		}
		if got, want := lines(p.Imported), lines(im.tickets); !reflect.DeepEqual(got, want) {
			t.Fatalf("wrote %q, and read %q", want, got)
		}
	})
}
