package importer

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"slices"
	"unicode/utf8"

	"ticketgym/internal/choice"
	"ticketgym/internal/world/pack"
)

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
		case twin != nil && foldLabel(d.Department) != foldLabel(twin.Department):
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
	cut, bare := 0, 0
	for i, d := range drafts {
		switch { // the first and the last see to it that a handful of tickets has both train and test
		case i == 0 || i < len(drafts)-1 && d.hash[0] < trainBelow:
			d.Split = pack.Train
		case i < len(drafts)-1 && d.hash[0] < validationBelow:
			d.Split = pack.Validation
		default:
			d.Split = pack.Test
		}
		im.Splits[d.Split]++
		im.tickets = append(im.tickets, &d.ImportedTicket)
		for kind, n := range d.masked {
			im.Masked[maskNames[kind]] += n
		}
		if d.cut {
			cut++
		}
		if d.Text == d.Subject {
			bare++
		}
	}
	if bare > 0 {
		im.note("Tickets with only a subject: %d. If a column holds more, name it with --map text=COLUMN.", bare)
	}
	if cut > 0 {
		im.note("Tickets cut to %d characters: %d.", maxText, cut)
	}
}
