package b2b

import (
	"fmt"
	"slices"
	"strconv"

	"ticketgym/internal/choice"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/envs/triage"
	"ticketgym/internal/world/action"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/event"
	"ticketgym/internal/world/pack"
)

// ShownTicket is the visible part of a case.
type ShownTicket struct {
	TicketID      string            `json:"ticket_id"`
	Subject       string            `json:"subject"`
	Body          string            `json:"body"`
	CustomerName  string            `json:"customer_name"`
	CustomerEmail string            `json:"customer_email"`
	Account       map[string]string `json:"account"`
}

// Decisions is what the agent has set.
type Decisions struct {
	Category *string `json:"category,omitzero"`
	Priority *string `json:"priority,omitzero"`
	Queue    *string `json:"route_queue,omitzero"`
	SLA      *int64  `json:"sla_minutes,omitzero"`
	Escalate *bool   `json:"escalate,omitzero"`
	Reply    *string `json:"reply_text,omitzero"`
}

// Observation is b2b's.
type Observation struct {
	TaskID    string      `json:"task_id"`
	StepIndex int         `json:"step_index"`
	MaxSteps  int         `json:"max_steps"`
	Ticket    ShownTicket `json:"visible_ticket"`
	Plan      []string    `json:"current_plan"`
	Decisions Decisions   `json:"applied_decisions"`
	Progress  float64     `json:"progress_score"`
	Breakdown Breakdown   `json:"reward_breakdown"`
	triage.Briefing
}

// State is b2b's.
type State struct {
	episode.CommonState
	TaskID    string          `json:"task_id"`
	Seed      int64           `json:"seed"`
	MaxSteps  int             `json:"max_steps"`
	Return    float64         `json:"cumulative_reward"`
	Decisions Decisions       `json:"applied_decisions"`
	History   []action.Action `json:"action_history"`
	Flags     map[string]bool `json:"completion_flags"`
}

type envState struct {
	triage.Sheet
	rubric
	given        struct{ category, priority, queue, sla, reply triage.Decision }
	shown        Decisions
	requirements cases.Requirements
	draft        episode.Judgement
	schedule
}

func start(e *episode.Episode) episode.EnvState {
	p := &envState{rubric: e.Task.Rubric.(rubric), requirements: e.Case.Help.Requirements}
	p.Sheet = triage.NewSheet(e, p.parts)
	e.Arrive(triage.Logged(e.Case))
	for _, r := range ReplyRules(e) {
		p.requirements.Topics, p.requirements.Never = slices.Concat(p.requirements.Topics, r.Cover), append(p.requirements.Never, r.Never...)
	}
	return p
}

// ReplyRules lists those that apply to an episode.
func ReplyRules(e *episode.Episode) (rules []*pack.ReplyRule) {
	for _, r := range e.Pack.ReplyRules {
		if e.Task.Words && r.When.Holds(e.Case.Env) {
			rules = append(rules, r)
		}
	}
	return rules
}

func (p *envState) Apply(step *episode.Step, args action.Args) error {
	if err := p.checkTicket(step); err != nil {
		return err
	}
	before := p.given
	decide := func(d *triage.Decision, value string) *string {
		p.repeated = d.Decide(value, p.Steps()) || p.repeated
		return &d.Value
	}
	switch step.Name {
	case "classify":
		p.shown.Category = decide(&p.given.category, args[0].Text)
	case "set_priority":
		p.shown.Priority = decide(&p.given.priority, args[0].Text)
	case "route":
		p.shown.Queue, p.shown.SLA = decide(&p.given.queue, args[0].Text), &args[1].N
		decide(&p.given.sla, strconv.FormatInt(args[1].N, 10))
	case "draft_reply":
		p.shown.Reply = decide(&p.given.reply, args[0].Text)
	case "submit":
		step.Ending = event.Closed
		return nil
	}
	escalated := p.Escalated
	if escalate := args.Get("escalate"); escalate.Given {
		p.shown.Escalate = new(escalate.N == 1)
		decide(&p.Escalated, strconv.FormatBool(escalate.N == 1))
	}
	p.Routed = p.given.queue.Set
	switch step.Name {
	case "draft_reply":
		p.Retract()
		p.Tell(args[0].Text, nil, &p.requirements)
		p.draft = p.Talk.Judge(len(p.Talk.Said)-1, len(p.Talk.Said), &p.requirements)
	case "route": // the draft is sent at the end, so it is true or false by what is decided until then
		p.Reconsider()
	}
	p.repeated = p.repeated || p.given == before && p.Escalated == escalated
	return nil
}

func (p *envState) checkTicket(step *episode.Step) error {
	id, ticket := step.Action["ticket_id"], p.Case.Ticket.ID
	if id == nil && step.Name == "submit" {
		return nil
	}
	if id == nil {
		return fmt.Errorf("%s needs ticket_id, which is %s", step.Name, ticket)
	}
	if given, _ := id.(string); choice.Fold(given) != choice.Fold(ticket) {
		return fmt.Errorf("wrong ticket_id %s; this ticket is %s", choice.Quote(given), ticket)
	}
	return nil
}

type todo struct {
	flag, hint string
	done       bool
	part       triage.Parts
}

func (p *envState) todos() []todo {
	return slices.DeleteFunc([]todo{
		{"classified", "classify: choose the category of the main problem.", p.given.category.Set, triage.Categories},
		{"prioritized", "set_priority: the impact sets it, and the policy's exceptions can raise it.", p.given.priority.Set, triage.Priorities},
		{"routed", "route: the queue follows from the queue rules, and sla_minutes from the SLA table.", p.given.queue.Set, triage.Queues},
		{"escalation_decided", "escalate: set it on route or draft_reply, as the escalation rules say.", p.Escalated.Set, triage.Escalation},
		{"reply_drafted", "draft_reply: give the fitting article's remedy and figure, and keep to the reply rules.", p.given.reply.Set, triage.Replies},
		{"submitted", "submit: end the episode.", p.Last().Ending == event.Closed, triage.Categories},
	}, func(t todo) bool { return p.parts&t.part == 0 })
}

func (p *envState) Observation(common episode.Common) any {
	t := p.Case.Ticket
	o := &Observation{
		TaskID: p.Task.Name, StepIndex: p.Steps(), MaxSteps: p.MaxSteps, Ticket: ShownTicket{t.ID, t.Subject, t.Body, t.Name, t.Email, t.Account},
		Decisions: p.shown, Progress: p.Progress(), Breakdown: p.shownBreakdown(), Briefing: p.Briefing(common),
	}
	for _, t := range p.todos() {
		if !t.done && !p.Done() {
			o.Plan = append(o.Plan, t.hint)
		}
	}
	return o
}

func (p *envState) State(common episode.CommonState) any {
	s := &State{common, p.Task.Name, p.Options.Seed, p.MaxSteps, p.Return(), p.shown, p.Actions, map[string]bool{}}
	for _, t := range p.todos() {
		s.Flags[t.flag] = t.done
	}
	return s
}
