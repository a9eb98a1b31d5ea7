package importer

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"ticketgym/internal/choice"
	"ticketgym/internal/world/pack"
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
	fromJira := slices.ContainsFunc(t.header, func(name string) bool { return slices.Contains(jiraHeaders, foldHeader(name)) })
	size := 0 // a workbook can use one long text in many cells
	for r, err := range t.rows {
		for _, cell := range r.cells {
			size += len(cell) + 1
		}
		switch {
		case err != nil:
			return nil, err
		case len(r.cells) > maxColumns:
			return nil, fmt.Errorf("line %d: %w", r.line, errTooWide)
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
		} else if d := found.draft(r, fromJira && !t.richText); d.Text == "" {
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

func (found columns) draft(r row, wiki bool) *draft {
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
	text := cmp.Or(d.masked.mask(tidy(stripHTML(stripWiki(first(fieldText), wiki)))), subject)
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
