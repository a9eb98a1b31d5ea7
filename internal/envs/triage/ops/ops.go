// Package ops is a ticket's life in a helpdesk: route it, triage it, resolve it.
package ops

import (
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

const revising = " Each change of a value halves its credit."

// Environment is ops.
var Environment = episode.Define(&episode.Environment{
	Name: "ops", About: "Helpdesk operations: route, triage and resolve a ticket.",
	Observation: Observation{}, State: State{}, Actions: actions, Speech: [2]string{"respond", "response_text"}, Ending: "close", RewardMode: episode.Shaped, Start: start,
}, &episode.Task{
	Name: "route", DisplayName: "Route", Level: "easy", MaxSteps: 3, Noise: 0.1, Description: "Route a ticket to the right department.",
	Instructions: "Route the ticket to the right department. Your first route is final.", Offers: []string{"route"},
	Sampling: cases.SamplingSpec{Balance: []cases.Axis{triage.ByDepartment}, Imported: func(t *pack.ImportedTicket) bool { return t.Department != "" }},
	Rubric:   rubric{triage.Departments, []triage.Criterion[*envState]{{Name: "routing", Weight: 1, Mark: (*envState).attempt}}},
}, &episode.Task{
	Name: "triage", DisplayName: "Triage", Level: "medium", MaxSteps: 8, Noise: 0.3, Words: true,
	Description:  "Route a ticket, set its urgency, tag it and answer the customer.",
	Instructions: "Route the ticket, set its urgency, tag it, answer the customer, then close." + revising,
	Offers:       []string{"route", "set_urgency", "respond", "tag", "close", "noop"},
	Sampling: cases.SamplingSpec{
		Needs: func(s *pack.Scenario) bool { return triage.Answered(s) && len(s.Tags) > 0 }, Articles: true,
		Balance: []cases.Axis{triage.ByPriority, triage.ByDepartment},
	},
	Rubric: rubric{triage.Departments | triage.Priorities | triage.Tags | triage.Replies, []triage.Criterion[*envState]{
		{Name: "routing", Weight: 0.30, Mark: (*envState).routing},
		{Name: "urgency", Weight: 0.25, Mark: (*envState).urgency},
		{Name: "tagging", Weight: 0.20, Mark: (*envState).tagging},
		{Name: "response", Weight: 0.25, Mark: (*envState).response},
	}},
}, &episode.Task{
	Name: "resolve", DisplayName: "Resolve", Level: "hard", MaxSteps: 12, Noise: 0.5, Words: true,
	Description: "Route a ticket, set its urgency, answer it and its follow-up, escalate it if it needs that, and close it with a note.",
	Instructions: "Route the ticket, set its urgency, and escalate it if the policy says so. Your first reply must answer it. Answer the customer's follow-up too. " +
		"Then close, with a note that says what you did and gives this ticket's own id or figure." + revising,
	Offers: []string{"route", "set_urgency", "respond", "escalate", "close", "noop"},
	Sampling: cases.SamplingSpec{
		Needs: func(s *pack.Scenario) bool { return triage.Answered(s) && s.FollowUp != nil }, Articles: true,
		Balance: []cases.Axis{triage.ByPriority, triage.ByDepartment, triage.ByEscalation},
	},
	Rubric: rubric{triage.Departments | triage.Priorities | triage.Escalation | triage.Replies, []triage.Criterion[*envState]{
		{Name: "routing", Weight: 0.15, Mark: (*envState).routing},
		{Name: "urgency", Weight: 0.10, Mark: (*envState).urgency},
		{Name: "initial_response", Weight: 0.20, Mark: (*envState).response},
		{Name: "escalation", Weight: 0.20, Mark: (*envState).escalation},
		{Name: "follow_up", Weight: 0.20, Mark: (*envState).followUp},
		{Name: "closure", Weight: 0.15, Mark: (*envState).closure},
	}},
})

func actions(p *pack.Pack) []action.Spec {
	one := func(name, about string, param action.Param) action.Spec {
		return action.Spec{Name: name, About: about, Params: []action.Param{param}}
	}
	return []action.Spec{
		one("route", "Send the ticket to a department.", triage.Label("department", p.Departments)),
		one("set_urgency", "Set the ticket's priority.", triage.Priority("urgency", "critical")),
		one("respond", "Write to the customer.", triage.Prose("response_text", "What you say.", true)),
		one("tag", "Set all of the ticket's tags.", action.Param{Name: "tags", Type: action.List, Required: true, Choices: p.Tags.Names}),
		one("escalate", "Escalate the ticket. The episode goes on.", triage.Prose("escalation_reason", "Why.", true)),
		one("close", "Close the ticket, which ends the episode.", triage.Prose("resolution_note", "What was done.", false)),
		{Name: "noop", About: "Do nothing."},
	}
}
