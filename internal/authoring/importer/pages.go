package importer

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"maps"
	"slices"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"

	"ticketgym/internal/choice"
	"ticketgym/internal/wire"
)

// A page is one answer of a helpdesk's API: lists of tickets, and what is said around them.
type page struct {
	lists    []located
	envelope map[string]jsontext.Value // nil for a bare list
}

// A located value has its offset in the file.
type located struct {
	at   int
	json jsontext.Value
}

// ticketLists are what APIs call their list of tickets.
var ticketLists = []string{"tickets", "issues", "results", "conversations"}

// pagesIn gives nil unless the file is one JSON document, or several pages one after another.
func pagesIn(data []byte) (pages []page, err error) {
	decoder := jsontext.NewDecoder(bytes.NewBuffer(data), lenient...)
	for {
		value, failure := decoder.ReadValue()
		if errors.Is(failure, io.EOF) {
			return pages, nil
		}
		if failure != nil {
			return nil, nil //nolint:nilerr // it may be JSON Lines with a broken line
		}
		end := int(decoder.InputOffset())
		whole := located{end - len(value), data[end-len(value) : end]}
		alone := pages == nil && len(bytes.TrimSpace(data[end:])) == 0
		p := page{lists: []located{whole}}
		if whole.json.Kind() == '{' {
			if p, err = unwrap(whole, alone); err != nil {
				return nil, err
			}
		}
		if p.lists == nil || p.lists[0].json.Kind() != '[' {
			return nil, nil
		}
		if p.envelope == nil && !alone && firstItem(whole.json).Kind() == '"' {
			return nil, errUnnamed
		}
		pages = append(pages, p)
	}
}

// unwrap finds the tickets in an object such as {"tickets": [...]}. There are no lists if it is a ticket itself.
func unwrap(object located, alone bool) (page, error) {
	p, name := page{envelope: map[string]jsontext.Value{}}, ""
	var longest located
	var unnamed string
	for at, member := range items(object.json) {
		if name == "" {
			name = cmp.Or(cellOf(member, 0), " ")
			continue
		}
		list, first := located{object.at + at, member}, firstItem(member)
		switch {
		case member.Kind() == '[' && slices.Contains(ticketLists, name), alone && isTicket(first):
			p.lists = append(p.lists, list)
		case alone && first.Kind() == '{' && len(member) > len(longest.json):
			longest = list
		case alone && first.Kind() == '[':
			unnamed = cmp.Or(unnamed, name)
		}
		p.envelope[name], name = member, ""
	}
	if text := textOf(p.envelope); text != nil {
		if alone && (text.Kind() == '[' || bytes.HasPrefix(bytes.TrimSpace(text[1:]), []byte(`"0"`))) {
			return page{}, errors.New(`the JSON has a list for each column, not an object for each ticket; from pandas, write it with orient="records"`)
		}
		return page{}, nil
	}
	switch {
	case p.lists != nil:
	case unnamed != "" && len(longest.json) < len(p.envelope[unnamed]):
		return page{}, fmt.Errorf("in %s, %w", choice.Quote(unnamed), errUnnamed)
	case longest.json != nil:
		p.lists = []located{longest}
	}
	return p, nil
}

var errUnnamed = errors.New(`each record is a list of values with no field names; write each as an object, such as {"text": "...", "category": "..."}, or as a row of a CSV with a header`)

// textOf gives the text of an object that has the fields of a ticket, or nil.
func textOf(members map[string]jsontext.Value) jsontext.Value {
	names := slices.Sorted(maps.Keys(members))
	found := chosen(nil).match(names)
	if !found.usable() {
		return nil
	}
	return members[names[slices.Concat(found[fieldText], found[fieldSubject])[0]]]
}

func isTicket(value jsontext.Value) bool {
	members, _ := flatten(value) // what is not an object has none
	return textOf(members) != nil
}

func firstItem(value jsontext.Value) jsontext.Value {
	if value.Kind() == '[' {
		for _, item := range items(value) {
			return item
		}
	}
	return nil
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

// says gives a member of the envelope, or a member of that.
func (p page) says(name string, inner ...string) string {
	value := p.envelope[name]
	for _, name := range inner {
		var members map[string]jsontext.Value
		_ = wire.Unmarshal(value, &members) // what is not an object has no members
		value = members[name]
	}
	if value.Kind() == '{' {
		return string(value)
	}
	return cellOf(value, 0)
}

// continues reports whether the envelope promises a further page. A flag outranks a link, which some APIs give even on the last.
func (p page) continues() bool {
	if last := cmp.Or(p.says("end_of_stream"), p.says("isLast"), p.says("isLastPage")); last != "" {
		return last == "false"
	}
	if more := cmp.Or(p.says("meta", "has_more"), p.says("has_more"), p.says("hasMore")); more != "" {
		return more == "true"
	}
	return cmp.Or(p.says("next_page"), p.says("nextPageToken"), p.says("next"), p.says("links", "next"), p.says("paging", "next"), p.says("pages", "next")) != ""
}

// warnOfMissingPages needs the records of all the pages.
func (im *Import) warnOfMissingPages(pages []page, records []record) {
	const advice = "Fetch every page, and put them one after another in one file, as `cat page*.json` does."
	first, last := pages[0], pages[len(pages)-1]
	total, _ := strconv.Atoi(cmp.Or(first.says("total"), first.says("total_count"), first.says("count")))
	fields, _ := flatten(records[0].json)
	// Freshdesk links to the next page in a header, which a saved file lacks.
	fullFreshdeskPage := len(pages) == 1 && fields["fr_due_by"] != nil && (len(records) == 30 || len(records) == 100)
	switch {
	case total > len(records):
		im.warn("This is only part of a paged export: it has %d of %d tickets. %s", len(records), total, advice)
	case last.continues():
		im.warn("This is only part of a paged export: it has %d tickets, and says that another page follows. %s", len(records), advice)
	case first.says("previous_page") != "":
		im.warn("This is only part of a paged export: it has %d tickets, and says that another page came before. %s", len(records), advice)
	case fullFreshdeskPage:
		im.warn("This may be only one page of a paged export: it has %d tickets, which is a full page of Freshdesk's. %s", len(records), advice)
	}
}

// groupNames gives the names of the groups that Zendesk sends beside its tickets, by id.
func groupNames(pages []page) map[string]string {
	names := map[string]string{}
	for _, p := range pages {
		for _, group := range items(p.envelope["groups"]) {
			members, _ := flatten(group)
			names[cellOf(members["id"], 0)] = oneLine(cellOf(members["name"], 0))
		}
	}
	return names
}
