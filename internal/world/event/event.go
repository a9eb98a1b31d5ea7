// Package event is the log of an episode: who did what, at which step.
//
// A log is plain data. Whatever shows an episode reads its log, and needs neither the pack nor the engine.
package event

import (
	"iter"

	"github.com/go-json-experiment/json/jsontext"

	"ticketgym/internal/english"
)

// An Actor is who an event comes from.
type Actor string

// The actors.
const (
	Agent       Actor = "agent"
	Customer    Actor = "customer"
	BackOffice  Actor = "back_office"
	Environment Actor = "environment"
	Grader      Actor = "grader"
	Device      Actor = "device"
)

// A Kind says which fields of an Event are set.
type Kind string

// The kinds. Step 0 has the first two, and the grader's come after the last step.
const (
	Briefed   Kind = "briefed"   // Text is the instructions; Documents are the policy, then any articles
	Arrived   Kind = "arrived"   // Tickets
	Acted     Kind = "acted"     // Action as it was sent, its Name if that is known, and the step's Reward
	Said      Kind = "said"      // Text and Acts, from the agent or the customer
	Noted     Kind = "noted"     // Text and Acts, from the agent to colleagues
	Failed    Kind = "failed"    // Text is what was wrong with the action
	Returned  Kind = "returned"  // one of Records, Documents, Tickets, Verified, Reference and Text
	Changed   Kind = "changed"   // Changes
	Announced Kind = "announced" // Text is an update to the policy, or Minute is the clock of a shift
	Inspected Kind = "inspected" // a device as it truly is, which no agent is shown: its Name, Text on what is still wrong, and its settings as Changes
	Ended     Kind = "ended"     // Name is one of the endings
	Found     Kind = "found"     // Finding
	Revealed  Kind = "revealed"  // Key
)

// The endings.
const (
	Closed       = "closed"
	CustomerLeft = "customer_left"
	OutOfSteps   = "out_of_steps"
	Unfinished   = "unfinished" // it was graded before it ended
)

// An Event is one entry of a log.
type Event struct {
	Step  int    `json:"step"`
	Actor Actor  `json:"actor"`
	Kind  Kind   `json:"kind"`
	Name  string `json:"name,omitzero"`
	Text  string `json:"text,omitzero"`
	// Scripted is the built-in wording of a customer's line, where a model reworded it. Grading reads this one.
	Scripted  string         `json:"scripted,omitzero"`
	Acts      []english.Act  `json:"acts,omitzero"`
	Action    map[string]any `json:"action,omitzero"`
	Reward    float64        `json:"reward,omitzero"`
	Tickets   []Ticket       `json:"tickets,omitzero"`
	Documents []Document     `json:"documents,omitzero"`
	Records   jsontext.Value `json:"records,omitzero"`
	Verified  *bool          `json:"verified,omitzero"`
	Reference string         `json:"reference,omitzero"`
	Changes   []Change       `json:"changes,omitzero"`
	Minute    *int           `json:"minute,omitzero"`
	Finding   *Finding       `json:"finding,omitzero"`
	Key       jsontext.Value `json:"key,omitzero"`
}

// A Ticket is as much of one as the agent was shown.
type Ticket struct {
	ID       string            `json:"id,omitzero"`
	Subject  string            `json:"subject,omitzero"`
	Body     string            `json:"body,omitzero"`
	Name     string            `json:"name,omitzero"`
	Email    string            `json:"email,omitzero"`
	Account  map[string]string `json:"account,omitzero"`
	Date     string            `json:"date,omitzero"` // today, to the policy
	Category string            `json:"category,omitzero"`
	Filed    string            `json:"filed,omitzero"` // the priority that the customer chose

	// In a shift.
	Arrived    *int   `json:"arrived,omitzero"`
	Status     string `json:"status,omitzero"`
	Queue      string `json:"queue,omitzero"`
	Priority   string `json:"priority,omitzero"`
	MergedInto string `json:"merged_into,omitzero"`
}

// PolicyTitle is the title of the policy among a briefing's documents.
const PolicyTitle = "Policy"

// A Document is the policy, a help article or a page of the handbook.
type Document struct {
	ID     string `json:"id,omitzero"`
	Title  string `json:"title"`
	Text   string `json:"text"`
	AskFor string `json:"ask_for,omitzero"` // what the customer must give before it can be acted on
}

// A Change is one field of a record, before and after a write.
type Change struct {
	Table string `json:"table"`
	ID    string `json:"id"`
	Field string `json:"field"`
	From  string `json:"from"`
	To    string `json:"to"`
}

// A Finding is a reason why a message earned or lost credit. Start and End are the bytes of its clause,
// and are equal if something is missing.
type Finding struct {
	Step   int    `json:"step"`
	Rule   string `json:"rule"`
	Good   bool   `json:"good,omitzero"`
	Reason string `json:"reason"`
	Start  int    `json:"start,omitzero"`
	End    int    `json:"end,omitzero"`
}

// A Log is an episode's events, in order.
type Log []Event

// Of yields the events of one kind.
func (l Log) Of(kind Kind) iter.Seq[*Event] {
	return func(yield func(*Event) bool) {
		for i := range l {
			if l[i].Kind == kind && !yield(&l[i]) {
				return
			}
		}
	}
}

// Has reports whether there is an event of the kind.
func (l Log) Has(kind Kind) bool {
	for range l.Of(kind) {
		return true
	}
	return false
}
