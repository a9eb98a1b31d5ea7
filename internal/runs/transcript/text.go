package transcript

import (
	"cmp"
	"fmt"
	"strings"

	"ticketgym/internal/envs"
)

// Text is the transcript for a terminal or a plain file. It leaves control characters for its caller to deal with.
func (t *Transcript) Text() string {
	var p page
	p.line(t.Caveat)
	p.line(t.Job)
	for _, paper := range t.Papers {
		p.line("\n# " + paper.Name)
		p.lines("", paper.Lines)
	}
	return p.String() + t.Conversation() + "\n" + t.Verdict()
}

// Conversation is the ticket and the steps.
func (t *Transcript) Conversation() string {
	var p page
	if t.Ticket.Body != "" {
		p.line("\n# Ticket " + t.Ticket.ID)
		p.ticket("", t.Ticket)
		p.truth("", t.Device)
	}
	if t.Inbox != nil {
		p.line("\n# The inbox at the start")
		p.listing("", t.Inbox)
	}
	for _, step := range t.Steps {
		p.step(step)
	}
	return p.String()
}

// Verdict is how the episode ended, and its grade.
func (t *Transcript) Verdict() string {
	var p page
	p.line(t.Ending)
	if t.Grade == nil {
		return p.String() + "Unscored. " + t.Error
	}
	p.line(t.Error)
	return p.String() + envs.Explain(*t.Grade)
}

type page struct{ strings.Builder }

func (p *page) line(text string) {
	if text != "" {
		p.WriteString(text + "\n")
	}
}

// labelled writes nothing for an empty text.
func (p *page) labelled(indent, label, text string) {
	if text != "" {
		p.line(indent + label + strings.ReplaceAll(text, "\n", "\n"+indent))
	}
}

func (p *page) step(s Step) {
	const indent = "    "
	head := fmt.Sprintf("\n%2d. %s %s", s.Number, s.Name, Value{Fields: s.Arguments}.flat())
	head = strings.TrimRight(head, " ")
	if s.Reward != 0 {
		head += fmt.Sprintf(" (reward %g)", s.Reward)
	}
	p.line(head)
	for _, note := range s.Notes {
		p.labelled(indent, note.Name+": ", note.flat())
	}
	said := ""
	for _, span := range s.Said {
		said += span.Text
	}
	p.labelled(indent, "Agent: ", said)
	p.labelled(indent, "Error: ", s.Error)
	if s.Result.Items == nil {
		p.labelled(indent, "", s.Result.flat())
	}
	for _, record := range s.Result.Items {
		p.labelled(indent, "- ", record.flat())
	}
	p.labelled(indent, "", s.Extent)
	p.lines(indent, s.Articles)
	if s.Opened != nil {
		p.ticket(indent, *s.Opened)
	}
	p.listing(indent, s.Listed)
	for _, c := range s.Changes {
		p.labelled(indent, "Changed: ", fmt.Sprintf("%s %s, %s: %s -> %s", c.Table, c.ID, c.Field, cmp.Or(c.From, "empty"), cmp.Or(c.To, "empty")))
	}
	for _, f := range s.Findings {
		p.labelled(indent, map[bool]string{true: "[earned] ", false: "[lost] "}[f.Good], f.Reason)
	}
	for _, fault := range s.Faults {
		p.labelled(indent, "[went wrong here] ", fault)
	}
	p.labelled(indent, "Customer: ", s.Heard)
	p.truth(indent, s.Device)
	p.listing(indent+"New: ", s.Arrivals)
	p.lines(indent, s.Update)
}

func (p *page) ticket(indent string, t Ticket) {
	p.labelled(indent, "From: ", strings.TrimSpace(t.Name+" "+t.Email))
	p.labelled(indent, "", t.Facts.flat())
	p.labelled(indent, "Subject: ", t.Subject)
	p.labelled(indent, "", t.Body)
}

func (p *page) truth(indent string, device *Truth) {
	if device == nil {
		return
	}
	p.labelled(indent, "[the "+device.Name+", in truth] ", device.State)
	for _, c := range device.Settings {
		if c.From != "" {
			p.labelled(indent, "  ", fmt.Sprintf("%s: %s -> %s", c.Field, c.From, c.To))
		}
	}
}

func (p *page) listing(indent string, tickets []Ticket) {
	for _, t := range tickets {
		p.line(strings.TrimRight(fmt.Sprintf("%s%s %s (%s) %s", indent, t.ID, t.Subject, t.Name, t.Place), " "))
	}
}

func (p *page) lines(indent string, lines []Line) {
	for _, l := range lines {
		start := ""
		switch {
		case l.Heading:
			start = "## "
		case l.Item:
			start = "- "
		}
		if l.ID != "" {
			start += "[" + l.ID + "] "
		}
		if l.Label != "" {
			start += l.Label + ": "
		}
		p.labelled(indent, start, l.Text)
		for _, row := range l.Table {
			p.line(indent + "|" + strings.Join(row, "|") + "|")
		}
	}
}

// flat puts a value on one line.
func (v Value) flat() string {
	var parts []string
	for _, f := range v.Fields {
		if f.Text != "" {
			parts = append(parts, f.Name+": "+f.Text)
		} else if !f.Empty() {
			parts = append(parts, f.Name+": ("+f.flat()+")")
		}
	}
	for _, item := range v.Items {
		parts = append(parts, item.flat())
	}
	if v.Items != nil {
		return strings.Join(parts, "; ")
	}
	return v.Text + strings.Join(parts, ", ")
}
