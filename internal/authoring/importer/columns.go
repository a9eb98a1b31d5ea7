package importer

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"ticketgym/internal/choice"
)

// The fields of a ticket that a column can give.
const (
	fieldText     = "text"
	fieldSubject  = "subject"
	fieldCategory = "category"
	fieldQueue    = "queue"
	fieldPriority = "priority"
	fieldTags     = "tags"
	fieldID       = "id"
)

// Fields lists them.
var Fields = []string{fieldText, fieldSubject, fieldCategory, fieldQueue, fieldPriority, fieldTags, fieldID}

// headers are the names that each field goes by, folded, the likeliest first.
var headers = map[string][]string{
	fieldText:     {"descriptiontext", "description", "ticketdescription", "body", "text", "ticketbody", "tickettext", "message", "content", "details", "utterance", "instruction", "query", "question"},
	fieldSubject:  {"subject", "ticketsubject", "summary", "title", "shortdescription"},
	fieldCategory: {"category", "ticketcategory", "tickettype", "issuetype", "worktype", "type", "labeltext", "intent", "label", "topic"},
	fieldQueue:    {"queue", "department", "group", "groupname", "assignmentgroup", "team", "components", "component", "groupid"},
	fieldPriority: {"priority", "ticketpriority", "urgency", "severity"},
	fieldTags:     {"tags", "tag", "labels"},
	fieldID:       {"ticketid", "issuekey", "key", "ticketnumber", "id"},
}

var numberedTag = regexp.MustCompile(`^tag\d+$`)

// foldHeader keeps letters and digits alone, so "Component/s" is "components".
func foldHeader(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// chosen is the columns that --map names, by field.
type chosen map[string]string

func parseMap(given map[string]string) (chosen, error) {
	c := chosen{}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		field, ok := choice.Match(name, Fields)
		if !ok {
			return nil, errors.New("--map: " + choice.Unknown("field", name, Fields))
		}
		c[field] = strings.TrimSpace(given[name])
	}
	return c, nil
}

// columns gives the places of each field in a row. A header that repeats, as Jira's do, has several.
type columns map[string][]int

func (found columns) usable() bool {
	return (found[fieldText] != nil || found[fieldSubject] != nil) && (found[fieldCategory] != nil || found[fieldQueue] != nil)
}

func (c chosen) match(header []string) columns {
	header = header[:min(len(header), maxColumns)]
	found, folded, taken := columns{}, make([]string, len(header)), map[int]bool{}
	for i, name := range header {
		folded[i] = foldHeader(name)
	}
	take := func(field string, fits func(i int) bool) {
		for i := range header {
			if fits(i) {
				found[field], taken[i] = append(found[field], i), true
			}
		}
	}
	for field, name := range c {
		take(field, func(i int) bool { return name != "" && strings.TrimSpace(header[i]) == name })
		if found[field] == nil {
			wanted := foldHeader(name)
			take(field, func(i int) bool { return wanted != "" && folded[i] == wanted })
		}
	}
	for _, field := range Fields {
		if _, given := c[field]; given {
			continue
		}
		for _, name := range headers[field] {
			if found[field] == nil {
				take(field, func(i int) bool {
					return !taken[i] && (folded[i] == name || name == "tag" && numberedTag.MatchString(folded[i]))
				})
			}
		}
	}
	return found
}

// columnsOf refuses a table that lacks what a ticket needs.
func (c chosen) columnsOf(t table) (columns, error) {
	found := c.match(t.header)
	for _, field := range Fields {
		if name := c[field]; name != "" && found[field] == nil {
			return nil, fmt.Errorf("--map %s: there is no column %s%s. Columns found: %s", field, choice.Quote(name), choice.Hint(name, t.header), quoteAll(t.header))
		}
	}
	if !found.usable() {
		return nil, lacking(t, found)
	}
	return found, nil
}
