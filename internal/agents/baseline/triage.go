package baseline

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"ticketgym/internal/wire"
	"ticketgym/internal/world/action"
)

type fields = map[string]any

// observation has the fields that it reads, from chat, b2b and ops.
type observation struct {
	ObservedTicket
	Articles []article `json:"articles"`
	History  []struct {
		Role    string `json:"role"`
		Sender  string `json:"sender"`
		Content string `json:"content"`
	} `json:"conversation_history"`

	Level   string          `json:"task_id"`
	Visible *ObservedTicket `json:"visible_ticket"`
	Decided fields          `json:"applied_decisions"`

	Task       string   `json:"task_name"`
	Available  []string `json:"available_actions"`
	Department string   `json:"current_department"`
	Urgency    string   `json:"current_urgency"`
	Tags       []string `json:"tags"`
	Escalated  bool     `json:"is_escalated"`
}

// Act gives the action for an observation of chat, b2b or ops, each of which shows all that has happened.
func (m *Model) Act(encoded []byte) (action.Action, error) {
	var o observation
	if err := wire.Unmarshal(encoded, &o); err != nil {
		return nil, fmt.Errorf("not an observation: %w", err)
	}
	switch {
	case o.Visible != nil:
		return m.b2b(&o), nil
	case o.Task != "":
		return m.ops(&o), nil
	case len(o.History) > 0:
		return m.chat(&o), nil
	}
	return nil, errors.New("not an observation of chat, b2b or ops: it has no conversation_history, visible_ticket or task_name")
}

// conversation gives what each side has written.
func (o *observation) conversation() (customer, agent []string) {
	for _, turn := range o.History {
		if turn.Role == "agent" || turn.Sender == "agent" {
			agent = append(agent, turn.Content)
		} else {
			customer = append(customer, turn.Content)
		}
	}
	return customer, agent
}

func (m *Model) chat(o *observation) action.Action {
	heard, said := o.conversation()
	t := o.ObservedTicket
	for _, message := range heard {
		t.Body += message + "\n"
	}
	a := fitting(t, o.Articles)
	request := opening("") + " So that I can help with your ticket, could you please send me the " + a.AskFor + "?"
	switch l := m.Label(t); {
	case len(said) == 0 && l.Escalate && l.Priority == "critical":
		return fields{
			"action_type": "escalate", "reason": "The customer reports a critical incident involving " + concern(t.Body) + ".",
			"message": opening(t.Body) + " I am passing it to a specialist now.",
		}
	case len(said) == 0 && a.AskFor != "" && detail(t.Body) == "":
		return fields{"action_type": "request_info", "message": request}
	case len(said) == 0 || len(said) == 1 && asksOnly(said[0]):
		return fields{"action_type": "respond", "message": replyTo(t, a)}
	}
	return fields{"action_type": "close"}
}

func asksOnly(message string) bool { return strings.HasSuffix(message, "?") }

func (m *Model) b2b(o *observation) action.Action {
	t, l := *o.Visible, m.Label(*o.Visible)
	act := func(name string, payload fields) action.Action {
		return fields{"action_type": name, "ticket_id": t.ID, "payload": payload}
	}
	switch {
	case o.Decided["category"] == nil:
		return act("classify", fields{"category": l.Category})
	case o.Decided["priority"] == nil:
		return act("set_priority", fields{"priority": l.Priority})
	case o.Decided["route_queue"] == nil && o.Level != "easy":
		return act("route", fields{"route_queue": l.Queue, "sla_minutes": float64(l.SLA)})
	case o.Decided["reply_text"] == nil && o.Level == "hard":
		return act("draft_reply", fields{"reply_text": replyTo(t, fitting(t, o.Articles)), "escalate": l.Escalate})
	}
	return act("submit", fields{})
}

func (m *Model) ops(o *observation) action.Action {
	l, a := m.Label(o.ObservedTicket), fitting(o.ObservedTicket, o.Articles)
	heard, said := o.conversation()
	offers := func(name string) bool { return slices.Contains(o.Available, name) }
	switch {
	case o.Department == "":
		return fields{"action_type": "route", "department": l.Department}
	case o.Urgency == "" && offers("set_urgency"):
		return fields{"action_type": "set_urgency", "urgency": l.Priority}
	case len(o.Tags) == 0 && len(l.Tags) > 0 && offers("tag"):
		return fields{"action_type": "tag", "tags": action.ListOf(l.Tags)}
	case !o.Escalated && l.Escalate && offers("escalate"):
		return fields{"action_type": "escalate", "escalation_reason": "Tickets of " + l.Priority + " priority from such an account are escalated."}
	case len(said) == 0:
		return fields{"action_type": "respond", "response_text": replyTo(o.ObservedTicket, a)}
	case len(said) == 1 && len(heard) > 0 && o.Task == "resolve":
		return fields{"action_type": "respond", "response_text": a.answer(heard[len(heard)-1])}
	}
	return fields{"action_type": "close", "resolution_note": "Routed the ticket to " + o.Department + " and answered the customer about " + concern(o.Body) + "."}
}
