package transcript

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"ticketgym/internal/world/event"
)

// A Ticket is what a customer sent.
type Ticket struct {
	event.Ticket
	Facts Value  // the date, the labels that it came with, and the account
	Place string // where it was sent, in a shift
}

// A Paper is something that the agent is given to read.
type Paper struct {
	Name  string
	Lines []Line
}

// A Line is a heading, a sentence, a table, or an item that may have a rule's id or a label before it.
type Line struct {
	Heading, Item   bool
	ID, Label, Text string
	Table           [][]string
}

// Tickets readies the rows of an inbox.
func Tickets(logged []event.Ticket) (tickets []Ticket) {
	for _, t := range logged {
		tickets = append(tickets, ticketOf(t))
	}
	return tickets
}

func ticketOf(logged event.Ticket) Ticket {
	t := Ticket{Ticket: logged}
	fact := func(name, text string) {
		if text != "" {
			t.Facts.Fields = append(t.Facts.Fields, Field{name, Value{Text: text}})
		}
	}
	fact("today", t.Date)
	fact("category", t.Category)
	fact("filed as", t.Filed)
	for _, name := range slices.Sorted(maps.Keys(t.Account)) {
		fact(name, t.Account[name])
	}
	if t.MergedInto != "" {
		t.Place = "into " + t.MergedInto
	} else if t.Queue != "" {
		t.Place = t.Queue + ", " + t.Priority
	}
	return t
}

func papersOf(documents []event.Document) (papers []Paper) {
	if len(documents) > 0 {
		papers = append(papers, Paper{documents[0].Title, Lines(documents[0].Text)})
	}
	if len(documents) > 1 {
		papers = append(papers, Paper{"Help articles", documentLines(documents[1:])})
	}
	return papers
}

func documentLines(documents []event.Document) (lines []Line) {
	for _, d := range documents {
		body := Lines(d.Text)
		if len(body) > 0 && body[0].Heading && body[0].Text == d.Title {
			body = body[1:]
		}
		lines = append(append(lines, Line{Heading: true, ID: d.ID, Text: d.Title}), body...)
		if d.AskFor != "" {
			lines = append(lines, Line{Label: "Needs from the customer", Text: d.AskFor})
		}
	}
	return lines
}

var (
	item    = regexp.MustCompile(`^[-*] (?:\[([^\]]+)\] |([\w-]+): )?(.*)`)
	link    = regexp.MustCompile(`\[([^\]]+)\]\(([^)\s]+)\)`) // to a document, by its id
	heading = regexp.MustCompile(`^(?:#+ (.*?):?|(.{1,60}):)$`)
)

// Lines finds the structure of a policy or a document, which is plain text or simple Markdown.
func Lines(text string) (lines []Line) {
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(link.ReplaceAllString(strings.ReplaceAll(line, "**", ""), "$1 (document $2)"))
		asItem, asHeading := item.FindStringSubmatch(line), heading.FindStringSubmatch(line)
		switch {
		case strings.Trim(line, "|-: ") == "": // blank, or the rule under a table's head
		case strings.HasPrefix(line, "|"):
			if len(lines) == 0 || lines[len(lines)-1].Table == nil {
				lines = append(lines, Line{})
			}
			table := &lines[len(lines)-1].Table
			*table = append(*table, strings.Split(strings.Trim(line, "|"), "|"))
		case asItem != nil:
			lines = append(lines, Line{Item: true, ID: asItem[1], Label: asItem[2], Text: asItem[3]})
		case asHeading != nil:
			lines = append(lines, Line{Heading: true, Text: asHeading[1] + asHeading[2]})
		default:
			lines = append(lines, Line{Text: line})
		}
	}
	return lines
}
