// Package b2b is structured triage: classify, prioritise, route, draft a reply and submit.
package b2b

import (
	"strconv"
	"strings"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/envs/triage"
	"ticketgym/internal/world/action"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/pack"
)

type rubric struct {
	parts    triage.Parts
	criteria []triage.Criterion[*envState]
}

func ticketID(level string) func(int64) string {
	return func(seed int64) string { return "T-" + strings.ToUpper(level) + "-" + strconv.FormatInt(1000+seed, 10) }
}

func hasSLA(p *pack.Pack) bool { return p.SLA.By != "" }

const (
	revising = " Each change of a value halves its credit."
	labels   = triage.Categories | triage.Priorities | triage.Urgent
	routing  = labels | triage.Queues | triage.SLA
)

// Environment is b2b.
var Environment = episode.Define(&episode.Environment{
	Name: "b2b", About: "Structured triage: category, priority, queue, SLA, escalation and a reply.",
	Observation: Observation{}, State: State{}, Actions: actions, Ending: "submit", RewardMode: episode.Shaped, Start: start,
	Nest: "payload", Envelope: []action.Param{{Name: "ticket_id", Type: action.Text}}, Speech: [2]string{"draft_reply", "reply_text"},
	LateReward: invalidPenalty, LateError: "episode_already_done",
}, &episode.Task{
	Name: "easy", DisplayName: "Classify", Level: "easy", MaxSteps: 6, Noise: 0.1, Description: "Give a ticket its category and priority.",
	Instructions: "Give the ticket its category and priority under the policy, then submit." + revising,
	Offers:       []string{"classify", "set_priority", "submit"},
	Sampling: cases.SamplingSpec{
		TicketID: ticketID("easy"), Balance: []cases.Axis{triage.ByPriority, triage.ByCategory},
		Imported: func(t *pack.ImportedTicket) bool { return t.Category != "" && t.Priority != "" },
	},
	Rubric: rubric{labels, []triage.Criterion[*envState]{
		{Name: "category", Weight: 0.6, Mark: (*envState).category},
		{Name: "priority", Weight: 0.4, Mark: (*envState).priority},
	}},
}, &episode.Task{
	Name: "medium", DisplayName: "Classify and route", Level: "medium", MaxSteps: 8, Noise: 0.3, Supports: hasSLA,
	Description:  "Give a ticket its category, priority, queue and SLA.",
	Instructions: "Give the ticket its category, priority, queue and SLA minutes under the policy, then submit." + revising,
	Offers:       []string{"classify", "set_priority", "route", "submit"},
	Sampling:     cases.SamplingSpec{TicketID: ticketID("medium"), Balance: []cases.Axis{triage.ByQueue, triage.ByPriority, triage.ByCategory}},
	Rubric: rubric{routing, []triage.Criterion[*envState]{
		{Name: "category", Weight: 0.35, Mark: (*envState).category},
		{Name: "priority", Weight: 0.25, Mark: (*envState).priority},
		{Name: "route_queue", Weight: 0.25, Mark: (*envState).queue},
		{Name: "sla_minutes", Weight: 0.15, Mark: (*envState).sla},
	}},
}, &episode.Task{
	Name: "hard", DisplayName: "Route, escalate and reply", Level: "hard", MaxSteps: 12, Noise: 0.5, Words: true, Supports: hasSLA,
	Description:  "Label and route a ticket, decide whether to escalate it, and draft a reply that the policy allows.",
	Instructions: "Give the ticket its category, priority, queue and SLA minutes under the policy, say whether to escalate it, draft the reply, then submit." + revising,
	Sampling: cases.SamplingSpec{
		TicketID: ticketID("hard"), Needs: triage.Answered, Articles: true,
		Balance: []cases.Axis{triage.ByPriority, triage.ByCategory, triage.ByEscalation},
	},
	Rubric: rubric{routing | triage.Escalation | triage.Replies | triage.ReplyRules, []triage.Criterion[*envState]{
		{Name: "category", Weight: 0.15, Mark: (*envState).category},
		{Name: "priority", Weight: 0.15, Mark: (*envState).priority},
		{Name: "route_queue", Weight: 0.15, Mark: (*envState).queue},
		{Name: "sla_minutes", Weight: 0.10, Mark: (*envState).sla},
		{Name: "escalate", Weight: 0.20, Mark: (*envState).escalation},
		{Name: "reply", Weight: 0.25, Mark: (*envState).reply},
	}},
})

func actions(p *pack.Pack) []action.Spec {
	escalate := action.Param{Name: "escalate", About: "Whether to escalate the ticket.", Type: action.Boolean}
	return []action.Spec{
		{Name: "classify", About: "Set the category.", Params: []action.Param{triage.Label("category", p.Categories)}},
		{Name: "set_priority", About: "Set the priority.", Params: []action.Param{triage.Priority("priority", "urgent")}},
		{Name: "route", About: "Set the queue and the SLA.", Params: []action.Param{
			triage.Label("route_queue", p.Queues), {Name: "sla_minutes", Type: action.Integer, Required: true}, escalate,
		}},
		{Name: "draft_reply", About: "Write the reply. The last draft is sent.", Params: []action.Param{triage.Prose("reply_text", "The reply to the customer.", true), escalate}},
		{Name: "submit", About: "End the episode."},
	}
}
