package importer

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"ticketgym/internal/world/pack"
)

func TestEachShapeOfExport(t *testing.T) {
	for name, want := range map[string]struct {
		tickets []string // id | text | category | department | priority | tags
		skipped []Skip
	}{
		"zendesk.csv": {[]string{
			"101|Charged twice for March|Problem|Billing|high|double_charge,refund",
			"102|Cannot sign in since the update|Incident|Support|critical|login",
			"103|Where do I download an invoice?|Question|Billing|medium|",
			"104|Dark mode, please||Product||feature_request",
		}, []Skip{{6, `it has no label in "Group"`}}},
		"zendesk.jsonl": {[]string{
			"102|The sign-in page loops.|incident|Support|medium|",
			"104|Any plans for it?||Product||idea",
			"9007199254740993|March was taken twice.\nCall me on [phone].|problem|Billing|high|double charge,refund",
		}, []Skip{{4, "it is not a JSON object"}}},
		"freshdesk.csv": {tickets: []string{
			"1|It was due on 2026-03-03 & has not come.\n\nWrite to [email]|Problem|Delivery|high|late,tracking",
			"2|The café jacket is too small; can I swap it?|Question|Returns|low|wrong size",
			"3|My card [card] fails.\n\nIt worked on Monday.|Incident|Payments|critical|",
			"4|It came in a crushed box.|Problem|Returns|medium|damage,photos",
			"5|Only one of two boxes came.|Problem|Delivery|medium|late",
			"6|I see two charges of $120.50.|Problem|Payments|high|refund",
		}},
		"freshdesk.json": {tickets: []string{
			"1|It has not come.|Problem|Problem|high|late", "2|Can I swap it?|Question|Question|low|", "3|Nobody can pay.|Incident|Incident|critical|",
		}},
		"jira.csv": {tickets: []string{
			"HELP-1|It stops after 30s.|Bug|Reports|critical|export,timeout",
			"HELP-2|We hired someone.|Service Request|Accounts|low|seats",
			"HELP-3|Typo on the login page|Bug||medium|",
		}},
		"jira.json": {tickets: []string{
			"HELP-1|It stops every time.\nPlease help.|Bug|Reports|high|export", "HELP-2|We hired someone.|Task|Accounts|low|",
		}},
		"intents.csv": {[]string{
			"|Has the card been posted yet|Card Arrival|Card Arrival||",
			"|I paid, and then it paid again|charged_twice|charged_twice||",
			"|Where is my new card?|Card Arrival|Card Arrival||",
		}, []Skip{{4, "it is a duplicate of line 2"}, {6, "it has no text"}}},
		"queues.csv": {tickets: []string{
			"|Dear team,\n\nNothing loads.|Incident|Technical Support|high|IT,Service Outage",
			"|Please send a copy of our invoice.|Request|Billing and Payments|low|Billing",
		}},
		"tickets.tsv": {tickets: []string{
			"1|My {product_purchased} will not start.|Technical issue|Technical issue|critical|",
			`2|"Like new" it was not, and the 5" dial is loose.|Refund request|Refund request|low|`,
		}},
	} {
		t.Run(name, func(t *testing.T) {
			im := read(t, name, fixture(name), Options{})
			if got := lines(written(t, im).Imported); !slices.Equal(got, want.tickets) {
				t.Errorf("got %q\nwant %q", got, want.tickets)
			}
			if !slices.Equal(im.SkippedRows, want.skipped) {
				t.Errorf("skipped %v, want %v", im.SkippedRows, want.skipped)
			}
			if im.Splits["train"] == 0 || im.Splits["test"] == 0 {
				t.Errorf("splits are %v", im.Splits)
			}
		})
	}
}

func lines(tickets []*pack.ImportedTicket) (all []string) {
	for _, t := range tickets {
		all = append(all, strings.Join([]string{t.ID, t.Text, t.Category, t.Department, t.Priority, strings.Join(t.Tags, ",")}, "|"))
	}
	slices.Sort(all)
	return all
}

func TestTheSameExportSavedAnotherWayGivesTheSamePack(t *testing.T) {
	plain := fixture("freshdesk.csv")
	all := records(plain)
	reversed := slices.Clone(all)
	slices.Reverse(reversed[1:])
	want := written(t, read(t, "export.csv", plain, Options{})).Hash
	for name, content := range map[string]string{
		"semicolons":         delimit(all, ';'),
		"tabs":               delimit(all, '\t'),
		"bars":               delimit(all, '|'),
		"a sep line":         "sep=;\n" + delimit(all, ';'),
		"a byte-order mark":  "\ufeff" + plain,
		"UTF-16":             must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(delimit(all, '\t'))),
		"big-endian UTF-16":  must(unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(plain)),
		"Windows line ends":  strings.ReplaceAll(plain, "\n", "\r\n"),
		"old Mac line ends":  strings.ReplaceAll(plain, "\n", "\r"),
		"blank rows":         "\n,,,\n" + strings.Replace(plain, "\n5,", "\n\n , ,,\n5,", 1) + strings.Repeat(",,,,,,,\n", 3000),
		"a title":            "Tickets, March 2026\nGroup,All\n\n" + plain,
		"headers in capital": strings.ToUpper(strings.Join(all[0], " , ")) + "\n" + delimit(all[1:], ','),
		"a label's case":     strings.Replace(strings.Replace(plain, "Problem", "PROBLEM", 1), "High", "hIGH", 1),
		"a label's spelling": strings.Replace(strings.Replace(plain, ",Problem,", ",Problem.,", 1), ",Problem,", ",Ｐｒｏｂｌｅｍ,", 1),
		"the rows reversed":  delimit(reversed, ','),
		"two exports in one": plain + plain,
		"colours and a NUL":  strings.Replace(plain, "crushed box", "\x1b[31mcrushed\x1b[0m box\x00", 1),
		"xlsx":               workbook(all),
		"a second sheet":     workbook([][]string{{"Read me"}}, slices.Concat([][]string{{"Tickets"}, {}}, all)),
		"JSON":               `{"count": 6, "tickets": [` + strings.ReplaceAll(strings.TrimSpace(jsonLines(all)), "\n", ",\n") + "]}",
		"JSON Lines":         jsonLines(all),
	} {
		t.Run(name, func(t *testing.T) {
			if im := read(t, "export", content, Options{}); written(t, im).Hash != want {
				t.Errorf("another pack: %q", lines(im.tickets))
			}
		})
	}
	legacy := must(charmap.Windows1252.NewEncoder().String(plain))
	if written(t, read(t, "export.csv", legacy, Options{Encoding: "windows-1252"})).Hash != want {
		t.Error("--encoding gives another pack")
	}
}

// rezip edits the first sheet of a workbook.
func rezip(book string, edit func(w io.Writer, sheet string)) string {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, part := range must(zip.NewReader(strings.NewReader(book), int64(len(book)))).File {
		if strings.HasSuffix(part.Name, "sheet1.xml") {
			edit(must(w.Create(part.Name)), string(must(io.ReadAll(must(part.Open())))))
		} else {
			must(0, w.Copy(part))
		}
	}
	must(0, w.Close())
	return out.String()
}

// declaring is a workbook with a part that claims a size.
func declaring(name string, size uint64) string {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	must(w.Create("xl/workbook.xml"))
	must(w.CreateRaw(&zip.FileHeader{Name: name, Method: zip.Deflate, UncompressedSize64: size}))
	must(0, w.Close())
	return out.String()
}

func TestRefusalsNameTheCause(t *testing.T) {
	const good = "text,category\nhello,a\n"
	var manyLabels strings.Builder
	for i := range maxLabels + 1 {
		fmt.Fprintf(&manyLabels, "ticket %d,label %d\n", i, i)
	}
	cutShort := rezip(workbook(records(fixture("freshdesk.csv"))), func(w io.Writer, sheet string) {
		must(io.WriteString(w, strings.Replace(sheet, `<row r="4"`, `<row r="4"<`, 1)))
	})
	for _, c := range []struct {
		content string
		Options
		want string
	}{
		{"Nr;Was der Kunde schrieb;Group\n1;Mein Paket fehlt;a\n2;Es kam zu spät;b\n", Options{}, `text. Columns found: "Nr", "Was der Kunde schrieb", "Group". Try --map 'text=Was der Kunde schrieb'`},
		{"id,text,desk\n1,one,a\n2,two,b\n3,three,a\n", Options{}, `Columns found: "id", "text", "desk". Try --map category=desk`},
		{"said,kind\nit is broken,Question\nit is late,Problem\n", Options{}, `Columns found: "said", "kind". Try --map text=said --map category=kind`},
		{good, Options{Columns: map[string]string{"text": "txt"}}, `there is no column "txt" (did you mean "text"?)`},
		{good, Options{Columns: map[string]string{"body": "text"}}, `unknown field "body"`},
		{good, Options{Priorities: map[string]string{"1": "worst"}}, `unknown priority "worst"`},
		{good, Options{Encoding: "klingon"}, `"klingon" is unknown`},
		{good + "caf\xe9,b\n", Options{}, "line 3 is not UTF-8; name its encoding"},
		{"t\x00e\x00x\x00t\x00", Options{}, "--encoding utf-16le"},
		{good + "\"never closed,b\nnext,a\nand \"this\",b\n", Options{}, "line 3 opens a quoted cell"},
		{" \n", Options{}, "the file is empty"},
		{"text,category\n", Options{}, "no row below the header"},
		{"text,category\nhello,\n", Options{}, `line 2, the first: it has no label in "category"`},
		{"text,category\n" + manyLabels.String(), Options{}, "1001 different values"},
		{"text,category" + strings.Repeat(",x", maxColumns) + "\na,b\n", Options{}, "at most 5000 columns"},
		{"[\n{\"text\": \"a\", \"category\": \"b\"},\n]", Options{}, "is not valid JSON"},
		{strings.Repeat("[", 100_000), Options{}, "line 1 is not valid JSON"},
		{good + strings.Repeat("x", maxRecord+1<<13) + ",b\n", Options{}, "the row on line 3 is over 4 MiB"},
		{good + strings.Repeat(",", maxColumns), Options{}, "line 3: an export may have at most 5000 columns"},
		{"[1, 2]", Options{}, "line 1: it is not a JSON object"},
		{declaring("xl/styles.xml", maxPart+1), Options{}, `"xl/styles.xml" is over 8 MiB`},
		{"[]", Options{}, "no list of tickets"},
		{"<?xml version=\"1.0\"?><tickets/>", Options{}, "this is XML or HTML"},
		{"\xd0\xcf\x11\xe0", Options{}, "old .xls"},
		{"PK\x03\x04 and no more", Options{}, "damaged"},
		{cutShort, Options{}, "damaged"},
		{declaring("xl/worksheets/sheet1.xml", 1<<40), Options{}, "too large once unpacked"},
		{workbook(records(good)), Options{Sheet: "Tickets"}, `unknown sheet "Tickets"`},
	} {
		if _, err := Read("export", []byte(c.content), c.Options); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.40q: got %v, want %s", c.content, err, c.want)
		}
	}
}

func TestAFilePastTheLimitIsRefusedUnread(t *testing.T) {
	path := filepath.Join(t.TempDir(), "huge.csv")
	must(0, errors.Join(os.WriteFile(path, nil, 0o600), os.Truncate(path, maxBytes+1)))
	if _, err := ReadFile(path, Options{}); !errors.Is(err, errTooLarge) {
		t.Error(err)
	}
}

func TestEveryRowIsAccountedFor(t *testing.T) {
	im := read(t, "export.csv", "text,category\n\"two\nlines\",a\none, too many,b\nTWO LINES,b\n,\ntext,category\nfine,"+strings.Repeat("x", 101)+"\nTotal: 5\n", Options{})
	want := []Skip{
		{4, "it has 3 cells, but the header has 2; is a delimiter in a cell with no quotes?"}, {5, "it is a duplicate of line 2, with another label"},
		{7, "it repeats the header"}, {8, "its label is longer than 100 characters"}, {9, `it has no label in "category"`},
	}
	if !slices.Equal(im.SkippedRows, want) || im.Imported != 1 || im.BlankRows != 1 {
		t.Errorf("imported %d, blank %d, skipped %v", im.Imported, im.BlankRows, im.SkippedRows)
	}
}

func TestMapAndPriorityOverride(t *testing.T) {
	const export = "Description,Note,Group,Type,Priority\nwrong,right,Support,Refund,1\nwrong too,right too,Support,Login,Whenever\n"
	im := read(t, "export.csv", export, Options{Columns: map[string]string{"text": "NOTE", "queue": ""}, Priorities: map[string]string{"1": "urgent"}})
	if got, want := lines(im.tickets), []string{"|right too|Login|Login||", "|right|Refund|Refund|critical|"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if !warns(im, `not known, so their tickets have none: "Whenever"`) {
		t.Errorf("warnings are %q", im.Warnings)
	}
}

func warns(im *Import, words string) bool {
	return slices.ContainsFunc(im.Warnings, func(w string) bool { return strings.Contains(w, words) })
}

func TestItWarnsOnlyOfLabelsThatCannotBePredicted(t *testing.T) {
	if im := read(t, "export.csv", delimit(synthetic(600, false), ','), Options{}); im.Warnings != nil {
		t.Errorf("warnings are %q", im.Warnings)
	}
	if im := read(t, "export.csv", delimit(synthetic(600, true), ','), Options{}); !warns(im, "department cannot be predicted") || warns(im, "priority") {
		t.Errorf("warnings are %q", im.Warnings)
	}
}

func TestATicketKeepsItsSplitInALargerExport(t *testing.T) {
	all, splits := synthetic(400, false), map[string]string{}
	for _, ticket := range read(t, "export.csv", delimit(all, ','), Options{}).tickets {
		splits[ticket.ID] = ticket.Split
	}
	for _, ticket := range read(t, "export.csv", delimit(all[:100], ','), Options{}).tickets {
		if splits[ticket.ID] != ticket.Split {
			t.Errorf("ticket %s moved from %s to %s", ticket.ID, ticket.Split, splits[ticket.ID])
		}
	}
}

func TestWriteReplacesNothing(t *testing.T) {
	dir := t.TempDir()
	own := filepath.Join(dir, "pack.yaml")
	must(0, os.WriteFile(own, []byte("mine"), 0o600))
	err := read(t, "intents.csv", fixture("intents.csv"), Options{}).Write(dir, "imported", "the company")
	if !errors.Is(err, os.ErrExist) || string(must(os.ReadFile(own))) != "mine" || len(must(os.ReadDir(dir))) != 1 {
		t.Errorf("got %v, and the folder has %v", err, must(os.ReadDir(dir)))
	}
}
