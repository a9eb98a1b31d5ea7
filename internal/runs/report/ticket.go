package report

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"ticketgym/internal/world/cases"
)

// A Ticket is what a customer sent.
type Ticket struct {
	ID, Subject, Body      string
	Name, Email            string
	Facts                  Value
	Arrived, Status, Place string // in a shift
}

// A Paper is something that the agent is given to read.
type Paper struct {
	Name  string
	Lines []Line
}

// A Line is a heading, a sentence, or an item that may have a rule's id or a label before it.
type Line struct {
	Heading, Item   bool
	ID, Label, Text string
}

// ticketOf takes a case's ticket and the first observation of it.
func ticketOf(drawn cases.Ticket, seen Value) Ticket {
	t := Ticket{ID: drawn.ID, Subject: drawn.Subject, Body: drawn.Body, Name: drawn.Name, Email: drawn.Email}
	fact := func(name string, v Value) {
		if !v.Empty() {
			t.Facts.Fields = append(t.Facts.Fields, Field{name, v})
		}
	}
	fact("today", seen.Get("ticket").Get("date"))
	fact("category", seen.Get("category"))
	fact("filed as", seen.Get("priority"))
	for _, name := range slices.Sorted(maps.Keys(drawn.Account)) {
		fact(name, Value{Text: drawn.Account[name]})
	}
	return t
}

func papersOf(seen Value) []Paper {
	papers := []Paper{{"Policy", linesOf(seen.Get("policy").Text)}}
	if articles := articleLines(seen.Get("articles")); articles != nil {
		papers = append(papers, Paper{"Help articles", articles})
	}
	return papers
}

func articleLines(articles Value) (lines []Line) {
	for _, a := range articles.Items {
		lines = append(lines, Line{Heading: true, Text: a.Get("title").Text}, Line{Text: a.Get("text").Text})
		if needs := a.Get("ask_for").Text; needs != "" {
			lines = append(lines, Line{Label: "Needs from the customer", Text: needs})
		}
	}
	return lines
}

var item = regexp.MustCompile(`^- (?:\[([^\]]+)\] |([\w-]+): )?(.*)`)

// linesOf finds the structure of a policy, which is plain text.
func linesOf(policy string) (lines []Line) {
	for line := range strings.Lines(policy) {
		line = strings.TrimSpace(line)
		if m := item.FindStringSubmatch(line); m != nil {
			lines = append(lines, Line{Item: true, ID: m[1], Label: m[2], Text: m[3]})
		} else if line != "" {
			bare := strings.TrimSuffix(strings.TrimPrefix(line, "## "), ":")
			lines = append(lines, Line{Heading: bare != line, Text: bare})
		}
	}
	return lines
}
