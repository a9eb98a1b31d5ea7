package importer

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"
)

// delimited gives one reading for each delimiter.
func delimited(data []byte) (readings []rows) {
	for _, delimiter := range ",;\t|" {
		readings = append(readings, csvRows(data, delimiter))
	}
	return readings
}

func newCSVReader(data []byte, delimiter rune) *csv.Reader {
	r := csv.NewReader(bytes.NewReader(data))
	r.Comma, r.FieldsPerRecord, r.ReuseRecord, r.TrimLeadingSpace = delimiter, -1, true, delimiter != '\t'
	return r
}

// csvRows forgives a stray quote within one line. It never guesses across lines, where a lenient reader would swallow rows.
func csvRows(data []byte, delimiter rune) rows {
	return func(yield func(row, error) bool) {
		reader := newCSVReader(data, delimiter)
		for {
			start := reader.InputOffset()
			cells, err := reader.Read()
			r := row{cells: cells}
			switch broken, _ := errors.AsType[*csv.ParseError](err); {
			case errors.Is(err, io.EOF):
				return
			case err == nil:
				r.line, _ = reader.FieldPos(0)
			case broken != nil && errors.Is(err, csv.ErrBareQuote):
				lenient := newCSVReader(data[start:reader.InputOffset()], delimiter)
				lenient.LazyQuotes, r.line = true, broken.StartLine
				r.cells, err = lenient.Read()
			case broken != nil && broken.StartLine == broken.Line:
				r.line, r.cells, err = broken.Line, strings.Split(strings.Trim(string(data[start:reader.InputOffset()]), "\n"), string(delimiter)), nil
			case broken != nil:
				err = fmt.Errorf(`line %d opens a quoted cell that is not properly closed; a quote inside such a cell is written twice ("")`, broken.StartLine)
			}
			if !yield(r, err) || err != nil {
				return
			}
		}
	}
}
