package importer

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"ticketgym/internal/choice"
	"ticketgym/internal/pack"
)

var (
	errTooLong = fmt.Errorf("an export may have at most %d rows; export a shorter period", maxRows)
	errTooWide = fmt.Errorf("an export may have at most %d columns", maxColumns)
)

// A draft is a ticket whose labels are still as its row spelt them.
type draft struct {
	pack.ImportedTicket
	line   int
	hash   [sha256.Size]byte // of its words, whatever their case and spacing
	masked masked
	cut    bool
}

func (im *Import) collect(t table, chosen chosen) (drafts []*draft, err error) {
	if len(t.header) > maxColumns {
		return nil, errTooWide
	}
	found, err := chosen.columnsOf(t)
	if err != nil {
		return nil, err
	}
	im.Mapping = map[string]string{}
	for field, places := range found {
		var names []string
		for _, i := range places {
			names = append(names, strings.TrimSpace(t.header[i]))
		}
		im.Mapping[field] = strings.Join(slices.Compact(names), ", ")
	}
	size := 0 // a workbook can use one long text in many cells
	for r, err := range t.rows {
		for _, cell := range r.cells {
			size += len(cell) + 1
		}
		switch {
		case err != nil:
			return nil, err
		case size > 2*maxBytes:
			return nil, errTooLarge
		case r.fault == "" && r.filled() == 0:
			im.BlankRows++
			continue
		case im.Rows == maxRows:
			return nil, errTooLong
		}
		im.Rows++
		if fault := faultIn(r, t.header); fault != "" {
			im.skip(r.line, "%s", fault)
		} else if d := found.draft(r); d.Text == "" {
			im.skip(r.line, "it has no text")
		} else {
			drafts = append(drafts, d)
		}
	}
	if im.Rows == 0 {
		return nil, fmt.Errorf("there is no row below the header. Columns found: %s", quoteAll(t.header))
	}
	return drafts, nil
}

func faultIn(r row, header []string) string {
	switch {
	case r.fault != "":
		return r.fault
	case len(r.cells) > len(header) && (row{cells: r.cells[len(header):]}).filled() > 0:
		return fmt.Sprintf("it has %d cells, but the header has %d; is a delimiter in a cell with no quotes?", len(r.cells), len(header))
	case slices.EqualFunc(r.cells, header, func(cell, name string) bool { return strings.TrimPrefix(cell, "\ufeff") == name }):
		return "it repeats the header"
	}
	return ""
}

func (found columns) draft(r row) *draft {
	cells := func(field string) (filled []string) {
		for _, i := range found[field] {
			if i < len(r.cells) && !blank(r.cells[i]) {
				filled = append(filled, r.cells[i])
			}
		}
		return filled
	}
	first := func(field string) string { return cmp.Or(cells(field)...) }
	label := func(field string) string {
		name, _, _ := strings.Cut(strings.TrimSpace(first(field)), "\n") // the first of a list
		return oneLine(name)
	}
	d := &draft{line: r.line}
	d.ID, d.Category, d.Department, d.Priority = clip(label(fieldID), maxLabel), label(fieldCategory), label(fieldQueue), label(fieldPriority)
	for _, cell := range cells(fieldTags) {
		if len(found[fieldTags]) > 1 {
			cell += "\n" // a cell of its own, whose spaces part nothing
		}
		d.Tags = append(d.Tags, strings.Clone(cell))
	}
	subject := d.masked.mask(oneLine(stripHTML(first(fieldSubject))))
	text := cmp.Or(d.masked.mask(tidy(stripHTML(first(fieldText)))), subject)
	d.Subject, d.Text = clip(subject, maxText), clip(text, maxText)
	d.cut, d.hash = len(d.Text) < len(text), sha256.Sum256([]byte(choice.Fold(d.Subject)+"\n"+choice.Fold(d.Text)))
	return d
}

// blank is true of the ways in which exports write an empty cell.
func blank(cell string) bool {
	cell = strings.TrimSpace(cell)
	return slices.ContainsFunc([]string{"", "-", "null", "NaN", "N/A", "#N/A"}, func(empty string) bool { return strings.EqualFold(cell, empty) })
}

func clip(s string, characters int) string {
	if len(s) <= characters {
		return s
	}
	return fmt.Sprintf("%.*s", characters, s)
}

// sift keeps the drafts that some task can grade, and the first of each text.
func (im *Import) sift(drafts []*draft) ([]*draft, error) {
	lacks := im.share(drafts)
	first := make(map[[sha256.Size]byte]*draft, len(drafts))
	drafts = slices.DeleteFunc(drafts, func(d *draft) bool {
		switch twin := first[d.hash]; {
		case d.Department == "" && (d.Category == "" || d.Priority == ""):
			im.skip(d.line, "it has no label in %s", choice.Quote(lacks))
		case utf8.RuneCountInString(d.Department) > maxLabel || utf8.RuneCountInString(d.Category) > maxLabel:
			im.skip(d.line, "its label is longer than %d characters", maxLabel)
		case twin != nil && choice.Fold(d.Department) != choice.Fold(twin.Department):
			im.skip(d.line, "it is a duplicate of line %d, with another label", twin.line)
		case twin != nil:
			im.skip(d.line, "it is a duplicate of line %d", twin.line)
		default:
			first[d.hash] = d
		}
		return first[d.hash] != d
	})
	slices.SortStableFunc(im.SkippedRows, func(a, b Skip) int { return a.Line - b.Line })
	if im.Imported, im.Skipped = len(drafts), len(im.SkippedRows); im.Imported == 0 {
		s := im.SkippedRows[0]
		return nil, fmt.Errorf("none of the %d rows gives a ticket; line %d, the first: %s. If that is the wrong column, name another with --map", im.Rows, s.Line, s.Cause)
	}
	return drafts, nil
}

// share lets the category stand in for a queue that no ticket has, and the reverse. It gives the column that tickets are routed by.
func (im *Import) share(drafts []*draft) (column string) {
	queues, categories := false, false
	for _, d := range drafts {
		for _, label := range []*string{&d.Department, &d.Category} {
			if choice.Fold(*label) == "" { // no agent could name it
				*label = ""
			}
		}
		queues, categories = queues || d.Department != "", categories || d.Category != ""
	}
	for _, d := range drafts {
		if !queues {
			d.Department = d.Category
		} else if !categories {
			d.Category = d.Department
		}
	}
	if queues || im.Mapping[fieldCategory] == "" {
		return im.Mapping[fieldQueue]
	}
	if empty := im.Mapping[fieldQueue]; empty != "" {
		im.note("The column %s is empty, so tickets are routed by %s.", choice.Quote(empty), choice.Quote(im.Mapping[fieldCategory]))
	}
	return im.Mapping[fieldCategory]
}

// split goes by the hash of the text, so that a ticket keeps its split in a later and larger export.
func (im *Import) split(drafts []*draft) {
	const trainBelow, validationBelow = 256 * 70 / 100, 256 * 80 / 100
	slices.SortFunc(drafts, func(a, b *draft) int { return bytes.Compare(a.hash[:], b.hash[:]) })
	im.Splits = map[string]int{}
	cut := 0
	for i, d := range drafts {
		switch { // the first and the last see to it that a handful of tickets has both train and test
		case i == 0 || i < len(drafts)-1 && d.hash[0] < trainBelow:
			d.Split = pack.Splits[0]
		case i < len(drafts)-1 && d.hash[0] < validationBelow:
			d.Split = pack.Splits[1]
		default:
			d.Split = pack.Splits[2]
		}
		im.Splits[d.Split]++
		im.tickets = append(im.tickets, &d.ImportedTicket)
		for kind, n := range d.masked {
			im.Masked[maskNames[kind]] += n
		}
		if d.cut {
			cut++
		}
	}
	if cut > 0 {
		im.note("Tickets cut to %d characters: %d.", maxText, cut)
	}
}
