package transcript

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/runs/store"
	"ticketgym/internal/world/event"
)

// A Step is one action and what came of it.
type Step struct {
	Number           int
	Name, Error      string
	Arguments, Notes []Field // short, and long
	Result           Value
	Extent           string // of a long result: how many records, and which page
	Said             []Span
	Customer, Heard  string
	Device           *Truth // after what the customer did
	Update           []Line // to the policy
	Articles         []Line // that a search found, or that were read
	Changes          []event.Change
	Minute           *int // in a shift, as are the next three
	Opened           *Ticket
	Listed, Arrivals []Ticket
	Reward           float64
	Findings         []event.Finding
	Faults           []string // what the grade holds against this step
	Turns            []store.Turn
	Verdicts         []store.Verdict
	Anchor           string
	Fork             string // the address that continues from here, if there is one
}

// A Truth is the real state of the customer's device, which only a finished transcript shows.
type Truth struct {
	Name, State string
	Settings    []event.Change
}

func truthOf(e event.Event) *Truth { return &Truth{e.Name, e.Text, e.Changes} }

func stepOf(acted event.Event, said, customer string) Step {
	sent := ValueOf(acted.Action)
	step := Step{Number: acted.Step, Name: cmp.Or(acted.Name, sent.Get("action_type").Text, "no action"), Reward: acted.Reward, Customer: customer}
	step.addArguments(sent, said)
	return step
}

func (s *Step) add(e event.Event) {
	switch e.Kind {
	case event.Said:
		if e.Actor == event.Customer {
			s.Heard = e.Text
		}
	case event.Inspected:
		s.Device = truthOf(e)
	case event.Failed:
		s.Error = e.Text
	case event.Returned:
		s.addResult(e)
	case event.Changed:
		s.Changes = append(s.Changes, e.Changes...)
	case event.Arrived:
		s.Arrivals = append(s.Arrivals, Tickets(e.Tickets)...)
	case event.Announced:
		s.Update, s.Minute = append(s.Update, Lines(e.Text)...), cmp.Or(e.Minute, s.Minute)
	case event.Found:
		if e.Finding != nil {
			s.Findings = append(s.Findings, *e.Finding)
		}
	}
}

func (s *Step) addResult(e event.Event) {
	switch {
	case e.Records != nil:
		s.Result = ValueOf(e.Records)
		if s.Extent = e.Text; len(s.Result.Items) >= manyRecords {
			s.Extent = strings.TrimSpace(fmt.Sprint(len(s.Result.Items), " records. ", e.Text))
		}
		if e.Reference != "" {
			s.Result = Value{Fields: []Field{{"reference", Value{Text: e.Reference}}, {"records", s.Result}}}
		}
	case len(e.Documents) > 0:
		s.Articles = documentLines(e.Documents)
	case len(e.Tickets) == 1 && e.Tickets[0].Body != "":
		s.Opened = new(ticketOf(e.Tickets[0]))
	case len(e.Tickets) > 0:
		s.Listed = Tickets(e.Tickets)
	case e.Documents != nil || e.Tickets != nil:
		s.Result.Text = "Nothing was found."
	case e.Verified != nil:
		s.Result.Fields = []Field{{"verified", ValueOf(*e.Verified)}}
	case e.Reference != "":
		s.Result.Fields = []Field{{"reference", Value{Text: e.Reference}}}
	default:
		s.Result.Text = e.Text
	}
}

// addArguments flattens an action of any shape, and leaves out what is shown elsewhere.
func (s *Step) addArguments(action Value, said string) {
	const longest = 60
	for _, f := range action.Fields {
		switch line := f.line(); {
		case f.Name == "action_type" || f.Name == episode.WordingField || f.Empty() || (said != "" && f.Text == said):
		case (f.Name == "arguments" || f.Name == "payload") && f.Fields != nil:
			s.addArguments(f.Value, said)
		case line != "" && len(line) <= longest:
			s.Arguments = append(s.Arguments, Field{f.Name, Value{Text: line}})
		default:
			s.Notes = append(s.Notes, f)
		}
	}
}

// mark cuts a message at its findings' clauses. Where they overlap, a loss shows.
func mark(message string, findings []event.Finding) (spans []Span) {
	status := make([]store.Status, len(message))
	for _, f := range findings {
		for i := max(f.Start, 0); i < min(f.End, len(message)); i++ {
			if !f.Good {
				status[i] = store.Failed
			} else if status[i] == "" {
				status[i] = store.Passed
			}
		}
	}
	start := 0
	for end := 1; end <= len(message); end++ {
		if end == len(message) || (status[end] != status[start] && utf8.RuneStart(message[end])) {
			spans, start = append(spans, Span{message[start:end], status[start]}), end
		}
	}
	return spans
}
