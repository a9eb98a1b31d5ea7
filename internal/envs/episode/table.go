package episode

import (
	"bytes"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// tabulate rewrites the JSON list of records with which a text starts as a table, which names each field once.
// Any other text is returned as it is.
func tabulate(text string) string {
	if rest, empty := strings.CutPrefix(text, "[]"); empty {
		return "No records." + rest
	}
	if !strings.HasPrefix(text, "[{") {
		return text
	}
	d := jsontext.NewDecoder(bytes.NewBufferString(text), jsontext.AllowDuplicateNames(true))
	table := make([]byte, 0, len(text))
	header, row, above := make([]byte, 0, 256), make([]byte, 0, 256), ""
	_, err := d.ReadToken()
	for err == nil && d.PeekKind() == '{' {
		header, row, err = appendRecord(header[:0], row[:0], d)
		if string(header) != above {
			table, above = append(table, header...), string(header)
		}
		table = append(table, row...)
	}
	if end, endErr := d.ReadToken(); err != nil || endErr != nil || end.Kind() != ']' {
		return text
	}
	return string(table[:len(table)-1]) + text[d.InputOffset():]
}

// appendRecord reads one object, and writes a line of its names and a line of its values.
func appendRecord(names, values []byte, d *jsontext.Decoder) (_, _ []byte, err error) {
	_, err = d.ReadToken()
	for separator := ""; err == nil && d.PeekKind() != '}'; separator = "|" {
		names, err = appendCell(append(names, separator...), d)
		if err == nil {
			values, err = appendCell(append(values, separator...), d)
		}
	}
	if err == nil {
		_, err = d.ReadToken()
	}
	return append(names, '\n'), append(values, '\n'), err
}

// appendCell drops a string's quotes, unless without them it could pass for more than one cell or line.
func appendCell(b []byte, d *jsontext.Decoder) ([]byte, error) {
	value, err := d.ReadValue()
	if value.Kind() == '"' && bytes.IndexByte(value, '|') < 0 && bytes.IndexByte(value, '\\') < 0 {
		value = value[1 : len(value)-1]
	}
	return append(b, value...), err
}
