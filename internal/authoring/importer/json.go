package importer

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"iter"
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
func jsonTable(data []byte) (table, error) {
	records, err := recordsIn(data)
	if err != nil {
		return table{}, err
	}
	var header []string
	index := map[string]int{}
	for _, r := range records {
		cells, _ := flatten(r.json) // reported as its row is read
		for _, key := range slices.Sorted(maps.Keys(cells)) {
			if _, known := index[key]; !known {
				index[key], header = len(header), append(header, key)
			}
		}
		if len(header) > maxColumns {
			return table{}, errTooWide
		}
	}
	if header == nil {
		_, err := flatten(records[0].json)
		return table{}, fmt.Errorf("no record has a field; line %d: %w", records[0].line, cmp.Or(err, errors.New("it is empty")))
	}
	return table{header, func(yield func(row, error) bool) {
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

func recordsIn(data []byte) (records []record, err error) {
	whole := jsontext.Value(bytes.TrimSpace(data))
	if whole.IsValid(lenient...) {
		return listed(data)
	}
	line, objects := 0, 0
	for text := range bytes.Lines(data) {
		line++
		if value := jsontext.Value(bytes.TrimSpace(text)); len(value) > 0 {
			if records = append(records, record{line, value}); len(records) > maxRows {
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

// listed gives the records of one valid document.
func listed(data []byte) (records []record, err error) {
	start, list := 0, jsontext.Value(data)
	if list.Kind() == '{' {
		if start, list = wrapped(data); list == nil {
			return []record{{1, data}}, nil
		}
	}
	line, counted := 1, 0
	for at, item := range items(list) {
		line, counted = line+bytes.Count(data[counted:start+at], []byte("\n")), start+at
		if records = append(records, record{line, item}); len(records) > maxRows {
			return nil, errTooLong
		}
	}
	if records == nil {
		return nil, errors.New("the JSON holds no list of tickets")
	}
	return records, nil
}

// wrapped finds the list in an object such as {"tickets": [...]}: the longest that holds objects.
func wrapped(object jsontext.Value) (start int, list jsontext.Value) {
	for at, member := range items(object) {
		if member.Kind() == '[' && len(member) > len(list) && member[1:].Kind() == '{' {
			start, list = at, member
		}
	}
	if cells, _ := flatten(object); chosen(nil).match(slices.Collect(maps.Keys(cells))).usable() { // it is a ticket itself
		return 0, nil
	}
	return start, list
}

// items gives the values in a valid list, or the names and values in a valid object, each with its offset.
func items(compound jsontext.Value) iter.Seq2[int, jsontext.Value] {
	return func(yield func(int, jsontext.Value) bool) {
		decoder := jsontext.NewDecoder(bytes.NewBuffer(compound), lenient...)
		if _, err := decoder.ReadToken(); err != nil {
			return
		}
		for {
			value, err := decoder.ReadValue()
			end := int(decoder.InputOffset())
			if err != nil || !yield(end-len(value), compound[end-len(value):end]) {
				return
			}
		}
	}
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

// objectCell reads {"name": ...}, and the rich text of Jira's API, in which a paragraph is a list of runs.
func objectCell(object jsontext.Value, depth int) string {
	var o map[string]jsontext.Value
	_ = wire.Unmarshal(object, &o) // it is valid
	if string(o["type"]) == `"paragraph"` {
		var runs strings.Builder
		for _, run := range items(o["content"]) {
			runs.WriteString(cellOf(run, depth+1))
		}
		return runs.String()
	}
	if string(o["type"]) == `"hardBreak"` {
		return "\n"
	}
	for _, key := range []string{"name", "value", "text", "content"} {
		if o[key] != nil {
			return cellOf(o[key], depth+1)
		}
	}
	return ""
}
