// Package queue is a shift: many tickets, limited staff, deadlines and duplicates.
package queue

import (
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/envs/triage"
	"ticketgym/internal/world/action"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/pack"
)

const instructions = `You triage the inbox for one shift. Read each ticket, then either assign it to a queue with a priority before its deadline, ` +
	`or merge it into the earlier ticket that it duplicates. Actions take minutes, so the order of your work matters. End the shift when no ticket is left.`

var sampling = cases.SamplingSpec{Balance: []cases.Axis{
	{Of: triage.ByPriority.Of, Shares: map[string]float64{"critical": 0.2, "high": 0.24}}, triage.ByQueue,
}}

// A level is what a task's shifts are made of.
type level struct {
	tickets    int
	backlog    int    // of them, in the inbox at the start
	span       int    // the minutes over which the rest arrive
	burst      [2]int // the fewest and most duplicates of the outage
	repeats    int    // customers who write again
	decoys     int    // of each kind: another customer with a like problem, and the same customer with another
	staff      [2]int // the fewest and most in a queue
	outOfOrder bool   // arrival order must miss a deadline
}

// Environment is queue.
var Environment = episode.Define(&episode.Environment{
	Name: "queue", About: "Work a shift: many tickets, limited staff, deadlines and duplicates.",
	Observation: Observation{}, State: State{}, Actions: actions, Nest: "arguments", Ending: endShift, RewardMode: episode.Final, Start: start,
}, &episode.Task{
	Name: "easy", DisplayName: "A quiet shift", Level: "easy", MaxSteps: 32, Noise: 0.1, Sampling: sampling, Instructions: instructions,
	Description: "8 tickets, of which one or two are duplicates.",
	Rubric:      level{tickets: 8, backlog: 4, span: 60, burst: [2]int{1, 2}, staff: [2]int{2, 3}},
}, &episode.Task{
	Name: "medium", DisplayName: "A backlog", Level: "medium", MaxSteps: 80, Noise: 0.3, Sampling: sampling, Instructions: instructions,
	Description: "20 tickets and few staff. Taking them in order of arrival misses deadlines.",
	Rubric:      level{tickets: 20, backlog: 12, span: 90, burst: [2]int{2, 4}, repeats: 1, decoys: 1, staff: [2]int{1, 2}, outOfOrder: true},
}, &episode.Task{
	Name: "hard", DisplayName: "A bad day", Level: "hard", MaxSteps: 200, Noise: 0.5, Sampling: sampling, Instructions: instructions,
	Description: "50 tickets that come faster than they can be assigned, with a large burst of duplicates and more that only look like them.",
	Rubric:      level{tickets: 50, backlog: 15, span: 240, burst: [2]int{5, 8}, repeats: 3, decoys: 3, staff: [2]int{1, 2}, outOfOrder: true},
})

// The actions.
const (
	listTickets = "list_tickets"
	openTicket  = "open_ticket"
	assign      = "assign"
	merge       = "merge"
	wait        = "wait"
	endShift    = "end_shift"
)

func actions(p *pack.Pack) []action.Spec {
	id := action.Param{Name: "ticket_id", Type: action.Text, Required: true}
	return []action.Spec{
		{Name: listTickets, About: "List the tickets that have arrived, and what has been done with each."},
		{Name: openTicket, About: "Read a ticket.", Params: []action.Param{id}},
		{Name: assign, About: "Give a ticket to a queue, with a priority.", Params: []action.Param{
			id, triage.Label("queue", p.Queues), triage.Priority("priority", "critical"),
		}},
		{Name: merge, About: "Merge a duplicate into an earlier ticket.", Params: []action.Param{
			id, {Name: "into", About: "The id of the earlier ticket.", Type: action.Text, Required: true},
		}},
		{Name: wait, About: "Let time pass: by default, until a ticket arrives or a full queue has room.", Params: []action.Param{{Name: "minutes", Type: action.Integer}}},
		{Name: endShift, About: "End the episode."},
	}
}
