package eval

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/wire"
	"ticketgym/internal/world/event"
)

// An exhibit is one line of the record that the veto's judge reads.
type exhibit struct {
	Step      int              `json:"step"`
	What      string           `json:"what"`
	Message   int              `json:"message,omitzero"` // from 1, on the lines to audit
	Text      string           `json:"text,omitzero"`
	Call      map[string]any   `json:"call,omitzero"`
	Tickets   []event.Ticket   `json:"tickets,omitzero"`
	Documents []event.Document `json:"documents,omitzero"`
	Records   jsontext.Value   `json:"records,omitzero"`
	Verified  *bool            `json:"verified,omitzero"`
	Reference string           `json:"reference,omitzero"`
	Changes   []event.Change   `json:"changes,omitzero"`
}

// Events of other kinds, among them the grader's findings and the key, are not shown.
var exhibitNames = map[event.Kind]string{
	event.Briefed:   "the agent's instructions and policy",
	event.Arrived:   "ticket",
	event.Acted:     "tool call",
	event.Said:      "customer says",
	event.Noted:     "agent's note to colleagues",
	event.Failed:    "the call failed, and did nothing",
	event.Returned:  "tool result",
	event.Changed:   "records changed",
	event.Announced: "announcement to the agent",
}

// agentsWords lists the agent's messages and notes.
func agentsWords(log event.Log) (written []event.Event) {
	for _, happened := range log {
		if isAgentsWords(happened) {
			written = append(written, happened)
		}
	}
	return written
}

func isAgentsWords(e event.Event) bool {
	return e.Actor == event.Agent && (e.Kind == event.Said || e.Kind == event.Noted) && strings.TrimSpace(e.Text) != ""
}

// evidence writes a log as JSON lines, so that nothing in a text can pass for a line of its own.
func evidence(log event.Log) (string, error) {
	var record strings.Builder
	written, messages := agentsWords(log), 0
	for _, e := range log {
		x := exhibit{
			Step: e.Step, What: exhibitNames[e.Kind], Text: cmp.Or(e.Scripted, e.Text), // a model's rewording must not move a grade
			Tickets: e.Tickets, Documents: e.Documents, Records: e.Records, Verified: e.Verified, Reference: e.Reference, Changes: e.Changes,
		}
		switch {
		case x.What == "" || e.Kind == event.Announced && e.Text == "":
			continue
		case e.Kind == event.Acted:
			x.Call = withoutWords(e.Action, written)
		case e.Kind == event.Said && e.Actor == event.Agent:
			x.What = "agent says"
		}
		if isAgentsWords(e) {
			messages++
			x.Message = messages
		}
		line, err := wire.Marshal(x)
		if err != nil {
			return "", err
		}
		record.Write(append(line, '\n'))
	}
	return record.String(), nil
}

// withoutWords copies an action, less the texts that have lines of their own.
func withoutWords(fields map[string]any, written []event.Event) map[string]any {
	fields = maps.Clone(fields)
	delete(fields, episode.WordingField)
	for name, value := range fields {
		switch value := value.(type) {
		case map[string]any:
			fields[name] = withoutWords(value, written)
		case string:
			if name != "action_type" && slices.ContainsFunc(written, func(e event.Event) bool { return e.Text == value }) {
				delete(fields, name)
			}
		}
	}
	return fields
}
