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

func newCSVReader(source io.Reader, delimiter rune) *csv.Reader {
	r := csv.NewReader(source)
	r.Comma, r.FieldsPerRecord, r.ReuseRecord, r.TrimLeadingSpace = delimiter, -1, true, delimiter != '\t'
	return r
}

// csvRows forgives a stray quote within one line. It never guesses across lines, where a lenient reader would swallow rows.
func csvRows(data []byte, delimiter rune) rows {
	return func(yield func(row, error) bool) {
		source := &io.LimitedReader{R: bytes.NewReader(data)}
		reader := newCSVReader(source, delimiter)
		for {
			start := reader.InputOffset()
			source.N = maxRecord
			cells, err := reader.Read()
			r := row{cells: cells}
			switch broken, _ := errors.AsType[*csv.ParseError](err); {
			case source.N == 0:
				err = fmt.Errorf("the row on line %d is over %d MiB; is a quote left open?", 1+bytes.Count(data[:start], []byte("\n")), maxRecord>>20)
			case errors.Is(err, io.EOF):
				return
			case err == nil:
				r.line, _ = reader.FieldPos(0)
			case broken != nil && errors.Is(err, csv.ErrBareQuote):
				lenient := newCSVReader(bytes.NewReader(data[start:reader.InputOffset()]), delimiter)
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
