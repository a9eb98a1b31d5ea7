package importer

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"iter"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"ticketgym/internal/choice"
)

// A row is one record of an export.
type row struct {
	line  int
	cells []string
	fault string // why it cannot be read
}

func (r row) filled() (n int) {
	for _, cell := range r.cells {
		if strings.TrimSpace(cell) != "" {
			n++
		}
	}
	return n
}

// rows starts over each time that it is ranged over. An error is its last item.
type rows = iter.Seq2[row, error]

// A table is a header and the rows below it.
type table struct {
	header   []string
	rows     rows
	richText bool // its descriptions were trees of nodes, and so hold no markup
}

// read gives a draft for each row that has text.
func (im *Import) read(name string, data []byte, o Options, chosen chosen) ([]*draft, error) {
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		return im.readWorkbook(data, o.Sheet, chosen)
	}
	if bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")) {
		return nil, errors.New("this is an old .xls workbook, or one with a password; save it as .xlsx with no password, or as CSV")
	}
	data, err := decode(data, o.Encoding)
	if err != nil {
		return nil, err
	}
	var t table
	switch start, ext := bytes.TrimSpace(data), strings.ToLower(filepath.Ext(name)); {
	case len(start) == 0:
		err = errors.New("the file is empty")
	case strings.Contains(ext, "json") || (start[0] == '[' || start[0] == '{') && ext != ".csv" && ext != ".tsv":
		t, err = im.jsonTable(data)
	case start[0] == '<' && ext != ".csv" && ext != ".tsv":
		err = errors.New("this is XML or HTML; export as CSV, TSV, JSON, JSON Lines or xlsx")
	default:
		t, _, err = im.findTable(delimited(data), chosen)
	}
	if err != nil {
		return nil, err
	}
	return im.collect(t, chosen)
}

// decode gives UTF-8 whose lines end in \n.
func decode(data []byte, name string) ([]byte, error) {
	var decoder transform.Transformer = transform.Nop
	if name != "" {
		encoding, err := htmlindex.Get(name)
		if err != nil {
			return nil, fmt.Errorf("--encoding: %s is unknown; try windows-1252, macintosh, utf-16le or shift_jis", choice.Quote(name))
		}
		decoder = encoding.NewDecoder()
	}
	data, _, err := transform.Append(unicode.BOMOverride(decoder), make([]byte, 0, len(data)), data)
	if err != nil {
		return nil, err
	}
	if bytes.IndexByte(data[:min(len(data), 16)], 0) >= 0 {
		return nil, errors.New("it starts with NUL bytes, so it is not text; unpack it if it is compressed, or give --encoding utf-16le if it is UTF-16")
	}
	kept, line := data[:0], 1
	for i := 0; i < len(data); {
		r, size := utf8.DecodeRune(data[i:])
		switch {
		case r == utf8.RuneError && size == 1:
			return nil, fmt.Errorf("line %d is not UTF-8; name its encoding, such as --encoding windows-1252", line)
		case r == '\r' && i+1 < len(data) && data[i+1] == '\n':
		case r == '\r' || r == '\n':
			kept, line = append(kept, '\n'), line+1
		default:
			kept = append(kept, data[i:i+size]...)
		}
		i += size
	}
	return kept, nil
}

// headerReach is how many rows that are not blank may stand above the header.
const headerReach = 50

// findTable looks for the header in each way of reading the export, and says which way had it.
// Where no row names both a text and a label, it takes the likeliest, whose columns the refusal will list.
func (im *Import) findTable(readings []rows, chosen chosen) (t table, reading int, err error) {
	var header row
	var best []int
	titles := 0
	for i, rows := range readings {
		above := 0
		for r, failure := range rows {
			if err = cmp.Or(err, failure); failure != nil || above > headerReach {
				break
			}
			if r.filled() == 0 {
				continue
			}
			if rank := chosen.rank(r); best == nil || slices.Compare(rank, best) > 0 {
				best, header, reading, titles = rank, r, i, above
				header.cells = slices.Clone(r.cells)
			}
			above++
		}
	}
	if best == nil {
		return t, 0, cmp.Or(err, errors.New("the file has no rows"))
	}
	if titles > 0 {
		im.note("The header is on line %d; what is above it was not read.", header.line)
	}
	return table{header: header.cells, rows: func(yield func(row, error) bool) {
		for r, err := range readings[reading] {
			if (err != nil || r.line > header.line) && !yield(r, err) {
				return
			}
		}
	}}, reading, nil
}

// rank orders rows by how much they look like the header. One known name is no evidence, since "question" is a label too.
func (c chosen) rank(r row) []int {
	found := c.match(r.cells)
	if found.usable() {
		return []int{1, len(found)}
	}
	return []int{0, max(1, len(found)), min(2, r.filled()), -r.line, r.filled()}
}
