package web

import (
	"fmt"
	"strconv"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/runs/report"
)

// A status is where an episode stands, as its latest observation says.
type status struct {
	Sentiment *report.Cell // nil where the observation has none
	Standing  report.Value
	Inbox     []report.Ticket
}

// standing names the fields of an observation that say what has been settled, and what the page calls them.
var standing = [][2]string{
	{"current_department", "department"}, {"current_urgency", "urgency"}, {"tags", "tags"}, {"is_escalated", "escalated"},
	{"minute", "minute"}, {"waiting", "waiting"}, {"to_come", "still to come"}, {"full_queues", "full queues"},
}

func statusOf(e *episode.Episode) (s status) {
	seen := report.ValueOf(e.Observation())
	if x, err := strconv.ParseFloat(seen.Get("customer_sentiment").Text, 64); err == nil {
		s.Sentiment = &report.Cell{Text: fmt.Sprintf("%+.2f", x), Bar: &report.Bar{From: 0.5, To: (x + 1) / 2, Signed: true}}
	}
	for _, f := range seen.Get("applied_decisions").Fields {
		if f.Name != "reply_text" { // the thread shows it
			s.Standing.Fields = append(s.Standing.Fields, f)
		}
	}
	for _, name := range standing {
		if v := seen.Get(name[0]); !v.Empty() && v.Text != "none" && v.Text != "false" {
			s.Standing.Fields = append(s.Standing.Fields, report.Field{Name: name[1], Value: v})
		}
	}
	s.Inbox = report.Inbox(report.ValueOf(e.State(false)).Get("tickets"))
	return s
}
