// Package chat is a conversation with the customer, ended by closing or escalating.
package chat

import (
	"strings"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/envs/triage"
	"ticketgym/internal/grading/reply"
	"ticketgym/internal/world/action"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/event"
	"ticketgym/internal/world/pack"
)

const instructions = `Resolve the ticket in a few steps. If it lacks what the fitting article needs from the customer, ask for that first. Then answer and close. Be courteous, and acknowledge the customer's trouble.
If the policy says to escalate, do so within two steps instead: acknowledge the customer, attempt no fix, and give a reason that names the criticality or SLA and this incident's own id or figures.`

func routine(s *cases.OutcomeClass) bool { return !s.Key.Escalate }

// Environment is chat. A task's rubric is the number of steps within which a resolved ticket must be closed.
var Environment = episode.Define(&episode.Environment{
	Name: "chat", About: "A conversation with a customer: answer, ask, escalate or close.",
	Observation: Observation{}, State: State{}, Actions: actions, Speech: [2]string{"respond", "message"}, Ending: "close", RewardMode: episode.Shaped, Start: start,
}, &episode.Task{
	Name: "easy", DisplayName: "A common question", Level: "easy", MaxSteps: 5, Noise: 0.1, Words: true, Instructions: instructions, Rubric: 3,
	Description: "Answer a common question, mostly about billing, and close within 3 steps.",
	Sampling: cases.SamplingSpec{
		Needs: triage.Answered, Articles: true, Admit: func(s *cases.OutcomeClass) bool { return routine(s) && !s.Scenario.Alarming },
		Balance: []cases.Axis{{Of: triage.ByCategory.Of, Shares: map[string]float64{"billing": 0.6}}},
	},
}, &episode.Task{
	Name: "medium", DisplayName: "An angry customer", Level: "medium", MaxSteps: 8, Noise: 0.3, Words: true, Instructions: instructions, Rubric: 7,
	Description: "Calm an angry customer, get the detail that they left out, give the right fix and close within 7 steps.",
	Sampling:    cases.SamplingSpec{Needs: triage.Answered, Articles: true, Admit: routine, Persona: "angry", Withhold: 1, Balance: []cases.Axis{triage.ByCategory}},
}, &episode.Task{
	Name: "hard", DisplayName: "An emergency, or not", Level: "hard", MaxSteps: 10, Noise: 0.5, Words: true, Instructions: instructions, Rubric: 10,
	Description: "Escalate a critical incident within 2 steps, or resolve an alarmed look-alike without escalating.",
	Sampling: cases.SamplingSpec{
		Needs: triage.Answered, Articles: true, Balance: []cases.Axis{triage.ByEscalation},
		Admit: func(s *cases.OutcomeClass) bool {
			return s.Scenario.Alarming && s.Key.Escalate == (s.Key.Priority == "critical")
		},
	},
})

func actions(*pack.Pack) []action.Spec {
	message := func(required bool) action.Param {
		return triage.Prose("message", "What you say to the customer.", required)
	}
	return []action.Spec{
		{Name: "respond", About: "Write to the customer.", Params: []action.Param{message(true)}},
		{Name: "request_info", About: "Ask the customer for something.", Params: []action.Param{message(true)}},
		{Name: "escalate", About: "Hand the ticket on, which ends the episode.", Params: []action.Param{triage.Prose("reason", "Why, for the next team.", true), message(false)}},
		{Name: "close", About: "Close the ticket, which ends the episode.", Params: []action.Param{message(false)}},
	}
}

// A Turn is one message of the conversation.
type Turn struct {
	Role    string `json:"role"`
	Content string `json:"content"`
}

// ShownTicket is the visible part of a case.
type ShownTicket struct {
	TicketID     string            `json:"ticket_id"`
	Category     string            `json:"category"`
	Priority     string            `json:"priority"`
	Subject      string            `json:"subject"`
	CustomerName string            `json:"customer_name"`
	Account      map[string]string `json:"account"`
}

// Observation is chat's.
type Observation struct {
	ShownTicket
	History   []Turn  `json:"conversation_history"`
	Step      int     `json:"step"`
	MaxSteps  int     `json:"max_steps"`
	Sentiment float64 `json:"customer_sentiment"`
	IsDone    bool    `json:"is_done"`
	triage.Briefing
}

// State is chat's.
type State struct {
	episode.CommonState
	TicketID       string      `json:"ticket_id"`
	Ticket         ShownTicket `json:"ticket"`
	History        []Turn      `json:"history"`
	Step           int         `json:"step"`
	Resolved       bool        `json:"resolved"`
	Escalated      bool        `json:"escalated"`
	AgentResponses []string    `json:"agent_responses"`
}

type envState struct {
	triage.Sheet
	answer episode.Judgement
	reason *episode.Speech // for escalating
	closed bool

	latest  episode.Assessment
	running float64
}

func start(e *episode.Episode) episode.EnvState {
	p := &envState{Sheet: triage.NewSheet(e, triage.Priorities|triage.Escalation|triage.Replies)}
	ticket := triage.Logged(e.Case)
	ticket.Category, ticket.Filed = p.ticket().Category, e.Case.Ticket.Filed
	e.Arrive(ticket)
	return p
}

func (p *envState) Apply(step *episode.Step, args action.Args) error {
	p.closed = step.Name == "close"
	ends := p.closed || step.Name == "escalate"
	if ends {
		step.Ending = event.Closed
	}
	if step.Name == "escalate" {
		p.Escalated.Decide("true", p.Steps())
		p.reason = p.Note(args.Get("reason").Text)
	}
	message := args.Get("message").Text
	if ends && strings.TrimSpace(message) == "" {
		return nil
	}
	said := p.Tell(message, nil, &p.Case.Help.Requirements)
	p.answer = p.Talk.Judge(0, len(p.Talk.Said), said.Requirements)
	if p.Options.Bot && !ends && reply.HandsOn(said.Message, said.Acts) { // a bot has no action to escalate with
		p.Escalated.Decide("true", p.Steps())
		p.Reconsider()
		p.reason, step.Ending, ends = &said, event.Closed, true
	}
	if ends { // the customer takes it in, and has no turn to answer
		p.Customer().Answer(said.Message, said.Acts, said.Objection())
		return nil
	}
	p.Answer(said)
	if p.Customer().Left {
		step.Ending = event.CustomerLeft
	}
	return nil
}

func (p *envState) history() []Turn {
	turns := []Turn{{string(event.Customer), p.Case.Ticket.Body}}
	for said := range p.Log.Of(event.Said) {
		turns = append(turns, Turn{string(said.Actor), said.Text})
	}
	return turns
}

func (p *envState) ticket() ShownTicket {
	t := p.Case.Ticket
	return ShownTicket{t.ID, p.Pack.Categories.Parent(p.Case.Key.Category), t.Filed, t.Subject, t.Name, t.Account}
}

func (p *envState) Observation(common episode.Common) any {
	return &Observation{p.ticket(), p.history(), p.Steps(), p.MaxSteps, p.Customer().Sentiment(), p.Done(), p.Briefing(common)}
}

func (p *envState) State(common episode.CommonState) any {
	s := &State{common, p.Case.Ticket.ID, p.ticket(), p.history(), p.Steps(), p.closed, p.Escalated.Set, nil}
	for _, said := range p.Talk.Said {
		s.AgentResponses = append(s.AgentResponses, said.Message.Text)
	}
	return s
}
