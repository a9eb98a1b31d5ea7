package episode

import (
	"slices"

	"ticketgym/internal/english"
	"ticketgym/internal/wire"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/event"
)

// Emit adds an event to the log, at the current step.
func (e *Episode) Emit(happened event.Event) {
	happened.Step = e.last.Number
	e.Log = append(e.Log, happened)
}

// Brief logs what the agent is given to read at the start.
func (e *Episode) Brief(policy string, articles []cases.Article) {
	documents := append([]event.Document{{Title: event.PolicyTitle, Text: policy}}, Documents(articles)...)
	e.Emit(event.Event{Actor: event.Environment, Kind: event.Briefed, Text: e.Job(), Documents: documents})
}

// Documents gives help articles as the log holds them.
func Documents(articles []cases.Article) []event.Document {
	documents := make([]event.Document, len(articles))
	for i, a := range articles {
		documents[i] = event.Document{Title: a.Title, Text: a.Text, AskFor: a.AskFor}
	}
	return documents
}

// Arrive logs tickets as they come in.
func (e *Episode) Arrive(tickets ...event.Ticket) {
	e.Emit(event.Event{Actor: event.Customer, Kind: event.Arrived, Tickets: tickets})
}

// Hear logs the customer's answer in this step.
func (e *Episode) Hear(text string, acts []english.Act) {
	e.last.Heard = text
	e.Emit(event.Event{Actor: event.Customer, Kind: event.Said, Text: text, Acts: acts})
}

// WordingField is the member of an action that holds a rewording of the customer's answer to it.
// It is in the action so that options and actions still replay an episode, with no model.
const WordingField = "customer_wording"

// Reword replaces the words of the customer's answer in the latest step. Its acts stay as they are, and so does the grade.
func (e *Episode) Reword(text string) {
	for i := len(e.Log) - 1; i >= 0 && e.Log[i].Step == e.last.Number && text != ""; i-- {
		if said := &e.Log[i]; said.Kind == event.Said && said.Actor == event.Customer && said.Scripted == "" {
			said.Scripted, said.Text, e.last.Heard = said.Text, text, text
			e.last.Action[WordingField] = text
		}
	}
}

// Record is the whole log. Once the episode is over, that includes the grader's findings and the key.
func (e *Episode) Record() event.Log {
	if !e.done {
		return slices.DeleteFunc(slices.Clone(e.Log), func(happened event.Event) bool { return happened.Kind == event.Inspected })
	}
	findings := e.assess().Findings
	log := append(make(event.Log, 0, len(e.Log)+len(findings)+1), e.Log...)
	for i := range findings {
		log = append(log, event.Event{Step: findings[i].Step, Actor: event.Grader, Kind: event.Found, Finding: &findings[i]})
	}
	key, _ := wire.Marshal(e.env.Key()) // plain data, which always encodes
	return append(log, event.Event{Step: e.Steps(), Actor: event.Grader, Kind: event.Revealed, Key: key})
}
