package importer

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"ticketgym/internal/wire"
)

// A record is the JSON of one ticket, with the line that it starts on.
type record struct {
	line int
	json jsontext.Value
}

var lenient = []jsontext.Options{jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true)}

// jsonTable takes a list of objects, an object that holds such a list, or an object on each line. Their keys are the columns.
func (im *Import) jsonTable(data []byte) (table, error) {
	records, err := im.recordsIn(data)
	if err != nil {
		return table{}, err
	}
	var header []string
	index, rich := map[string]int{}, false
	for _, r := range records {
		cells, _ := flatten(r.json) // reported as its row is read
		rich = rich || cells["description"].Kind() == '{'
		for _, key := range slices.Sorted(maps.Keys(cells)) {
			if _, known := index[key]; !known {
				index[key], header = len(header), append(header, key)
			}
		}
		if len(header) > maxColumns {
			return table{}, errTooWide
		}
	}
	if header == nil && records[0].json.Kind() == '[' {
		return table{}, errUnnamed
	}
	if header == nil {
		_, err := flatten(records[0].json)
		return table{}, fmt.Errorf("no record has a field; line %d: %w", records[0].line, cmp.Or(err, errors.New("it is empty")))
	}
	return table{header: header, richText: rich, rows: func(yield func(row, error) bool) {
		cells := make([]string, len(header))
		for _, record := range records {
			clear(cells)
			r := row{line: record.line, cells: cells}
			values, err := flatten(record.json)
			if err != nil {
				r.fault = err.Error()
			}
			for key, value := range values {
				cells[index[key]] = cellOf(value, 0)
			}
			if !yield(r, nil) {
				return
			}
		}
	}}, nil
}

func (im *Import) recordsIn(data []byte) (records []record, err error) {
	pages, err := pagesIn(data)
	if err != nil {
		return nil, err
	}
	if pages != nil {
		if records, err = listed(data, pages); err == nil {
			im.warnOfMissingPages(pages, records)
			im.groups = groupNames(pages)
		}
		return records, err
	}
	whole := jsontext.Value(bytes.TrimSpace(data))
	if whole.IsValid(lenient...) {
		return []record{{1, whole}}, nil
	}
	line, objects := 0, 0
	for text := range bytes.Lines(data) {
		line++
		if value := jsontext.Value(bytes.TrimSpace(text)); len(value) > 0 {
			records = append(records, record{line, value})
			if len(records) > maxRows {
				return nil, errTooLong
			}
			if value.Kind() == '{' && value.IsValid(lenient...) {
				objects++
			}
		}
	}
	if whole.Kind() != '[' && 2*objects >= len(records) {
		return records, nil
	}
	syntax, _ := errors.AsType[*jsontext.SyntacticError](wire.Unmarshal(data, new(jsontext.Value)))
	if syntax == nil {
		return nil, errors.New("this is not JSON")
	}
	return nil, fmt.Errorf("line %d is not valid JSON: %w", 1+bytes.Count(data[:min(len(data), int(syntax.ByteOffset))], []byte("\n")), syntax.Err)
}

// listed gives the records of the pages.
func listed(data []byte, pages []page) (records []record, err error) {
	line, counted := 1, 0
	for _, p := range pages {
		for _, list := range p.lists {
			for at, item := range items(list.json) {
				line += bytes.Count(data[counted:list.at+at], []byte("\n"))
				counted = list.at + at
				records = append(records, record{line, item})
				if len(records) > maxRows {
					return nil, errTooLong
				}
			}
		}
	}
	if records == nil {
		return nil, errors.New("the JSON holds no list of tickets")
	}
	return records, nil
}

// flatten gives an object's members, and those of each object in it as OUTER.INNER. Jira keeps a ticket's own under "fields".
func flatten(object jsontext.Value) (members map[string]jsontext.Value, err error) {
	if len(object) > maxRecord {
		return nil, fmt.Errorf("it is over %d MiB", maxRecord>>20)
	}
	if wire.Unmarshal(object, &members) != nil || members == nil {
		return nil, errors.New("it is not a JSON object")
	}
	flat := maps.Clone(members)
	for _, name := range slices.Sorted(maps.Keys(members)) {
		var inner map[string]jsontext.Value
		if members[name].Kind() != '{' || wire.Unmarshal(members[name], &inner) != nil {
			continue
		}
		prefix := name + "."
		if name == "fields" || name == "ticket" {
			prefix = ""
			delete(flat, name)
		}
		for key, value := range inner {
			flat[prefix+key] = value
		}
	}
	return flat, nil
}

// cellOf writes a value as text: a list with an item on each line, and an object by its name or its text.
func cellOf(value jsontext.Value, depth int) string {
	const deepest = 24
	switch kind := value.Kind(); {
	case kind == 'n' || len(value) == 0 || depth > deepest:
		return ""
	case kind == '"':
		text, _ := jsontext.AppendUnquote(nil, value) // it replaces what is not UTF-8
		return string(text)
	case kind == '[':
		var lines strings.Builder
		for _, item := range items(value) {
			lines.WriteString(cellOf(item, depth+1) + "\n")
		}
		return lines.String()
	case kind == '{':
		return objectCell(value, depth)
	}
	return string(value)
}

// objectCell reads {"name": ...}, and the rich text of Jira's API.
func objectCell(object jsontext.Value, depth int) string {
	if text, ok := richText(object); ok {
		return text
	}
	var o map[string]jsontext.Value
	_ = wire.Unmarshal(object, &o) // it is valid
	for _, key := range []string{"name", "value", "text", "content"} {
		if o[key] != nil {
			return cellOf(o[key], depth+1)
		}
	}
	return ""
}
