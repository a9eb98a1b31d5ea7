package web

import (
	"fmt"

	"ticketgym/internal/envs/desk"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/envs/queue"
	"ticketgym/internal/envs/triage/b2b"
	"ticketgym/internal/envs/triage/chat"
	"ticketgym/internal/envs/triage/ops"
	"ticketgym/internal/runs/report"
	"ticketgym/internal/runs/transcript"
	"ticketgym/internal/world/event"
)

// A status is where an episode that is being played stands.
type status struct {
	Sentiment *report.Cell // nil where there is no conversation
	Standing  transcript.Value
	Inbox     []transcript.Ticket
}

func statusOf(e *episode.Episode) (s status) {
	switch seen := e.Observation().(type) {
	case *desk.Observation:
		s.Sentiment = sentiment(seen.Sentiment)
	case *chat.Observation:
		s.Sentiment = sentiment(seen.Sentiment)
	case *b2b.Observation:
		decisions := seen.Decisions
		decisions.Reply = nil // the thread shows it
		s.Standing = transcript.ValueOf(decisions)
	case *ops.Observation:
		s.Standing = transcript.ValueOf(struct {
			Department *string  `json:"department"`
			Urgency    *string  `json:"urgency"`
			Tags       []string `json:"tags,omitempty"`
			Escalated  bool     `json:"escalated,omitzero"`
		}{seen.Department, seen.Urgency, seen.Tags, seen.IsEscalated})
	}
	if shift, ok := e.State(false).(*queue.State); ok {
		s.Standing = transcript.ValueOf(shift.Status)
		var rows []event.Ticket
		for _, r := range shift.Tickets {
			rows = append(rows, event.Ticket{
				ID: r.ID, Subject: r.Subject, Name: r.Name, Account: r.Account,
				Arrived: &r.Arrived, Status: r.Status, Queue: r.Queue, Priority: r.Priority, MergedInto: r.Into,
			})
		}
		s.Inbox = transcript.Tickets(rows)
	}
	return s
}

func sentiment(x float64) *report.Cell {
	return &report.Cell{Text: fmt.Sprintf("%+.2f", x), Bar: &report.Bar{From: 0.5, To: (x + 1) / 2, Signed: true}}
}
