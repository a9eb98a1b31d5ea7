package ops

import (
	"slices"
	"strings"
	"time"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/envs/triage"
	"ticketgym/internal/world/action"
	"ticketgym/internal/world/event"
	"ticketgym/internal/world/formula"
)

// A Message is one of the conversation. Its time is simulated.
type Message struct {
	Sender    string `json:"sender"`
	Content   string `json:"content"`
	Timestamp string `json:"timestamp"`
}

// Observation is ops's.
type Observation struct {
	TicketID    string            `json:"ticket_id"`
	Subject     string            `json:"subject"`
	Body        string            `json:"body"`
	SenderEmail string            `json:"sender_email"`
	SenderName  string            `json:"sender_name"`
	Account     map[string]string `json:"account"`
	History     []Message         `json:"conversation_history"`
	Department  *string           `json:"current_department"`
	Urgency     *string           `json:"current_urgency"`
	Tags        []string          `json:"tags"`
	IsEscalated bool              `json:"is_escalated"`
	IsClosed    bool              `json:"is_closed"`
	Step        int               `json:"step_number"`
	MaxSteps    int               `json:"max_steps"`
	TaskName    string            `json:"task_name"`
	Description string            `json:"task_description"`
	Available   []string          `json:"available_actions"`
	triage.Briefing
}

// State is ops's.
type State struct {
	episode.CommonState
	Observation *Observation `json:"observation"`
	TaskName    string       `json:"task_name"`
	Step        int          `json:"step_number"`
	Return      float64      `json:"cumulative_reward"`
	Done        bool         `json:"done"`
}

type envState struct {
	triage.Sheet
	rubric
	given  struct{ department, urgency, tags triage.Decision }
	tags   []string
	first  episode.Judgement // in triage, every reply
	later  episode.Judgement
	note   *episode.Speech
	closed bool
	schedule
}

func start(e *episode.Episode) episode.EnvState {
	p := &envState{rubric: e.Task.Rubric.(rubric)}
	p.Sheet = triage.NewSheet(e, p.parts)
	e.Arrive(triage.Logged(e.Case))
	return p
}

// history gives the conversation, on a simulated clock.
func (p *envState) history() (messages []Message) {
	t := p.Case.Ticket
	opened := formula.Day(p.Case.Env.Today).Add(time.Duration(8*60+new(p.Case.Dice.Fork("clock")).Below(8*60)) * time.Minute)
	post := func(step int, sender, content string) {
		at := opened.Add(time.Duration(5*step+2*len(messages)) * time.Minute)
		messages = append(messages, Message{sender, content, at.Format(time.RFC3339)})
	}
	post(0, t.Name, t.Body)
	for said := range p.Log.Of(event.Said) {
		if said.Actor == event.Customer {
			post(said.Step, t.Name, said.Text)
		} else {
			post(said.Step, "agent", said.Text)
		}
	}
	return messages
}

func (p *envState) Apply(step *episode.Step, args action.Args) error {
	switch step.Name {
	case "route":
		p.given.department.Decide(args[0].Text, p.Steps())
		p.Routed = true
		if p.Task.Name == "route" {
			step.Ending = event.Closed
		}
	case "set_urgency":
		p.given.urgency.Decide(args[0].Text, p.Steps())
	case "tag":
		p.tags = args[0].List
		p.given.tags.Decide(strings.Join(slices.Sorted(slices.Values(p.tags)), ", "), p.Steps())
	case "respond":
		p.respond(args[0].Text)
	case "escalate":
		p.Escalated.Decide("true", p.Steps())
		p.Note(args[0].Text)
	case "close":
		p.note, p.closed, step.Ending = p.Note(args[0].Text), true, event.Closed
	}
	return nil
}

func (p *envState) respond(message string) {
	help, n := &p.Case.Help, len(p.Talk.Said)+1
	resolving := p.Task.Name == "resolve"
	var said episode.Speech
	if resolving && n > 1 {
		said = p.Tell(message, nil, &help.FollowUp)
		p.later = p.Talk.Judge(1, n, said.Requirements)
	} else {
		said = p.Tell(message, nil, &help.Requirements)
		p.first = p.Talk.Judge(0, n, said.Requirements)
	}
	if resolving && n == 1 {
		p.Hear(help.Question, nil)
	} else {
		p.Answer(said)
	}
}

func (p *envState) Observation(common episode.Common) any {
	t := p.Case.Ticket
	return &Observation{
		TicketID: t.ID, Subject: t.Subject, Body: t.Body, SenderEmail: t.Email, SenderName: t.Name, Account: t.Account, History: p.history(),
		Department: p.given.department.Shown(), Urgency: p.given.urgency.Shown(), Tags: p.tags, IsEscalated: p.Escalated.Set, IsClosed: p.closed,
		Step: p.Steps(), MaxSteps: p.MaxSteps, TaskName: p.Task.Name, Description: p.Task.Description, Available: p.Task.Offers,
		Briefing: p.Briefing(common),
	}
}

func (p *envState) State(common episode.CommonState) any {
	return &State{common, p.Episode.Observation().(*Observation), p.Task.Name, p.Steps(), p.Return(), p.Done()}
}
