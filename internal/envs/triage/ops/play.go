package ops

import (
	"slices"
	"strings"
	"time"

	"ticketgym/internal/english"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/envs/triage"
	"ticketgym/internal/world/action"
	"ticketgym/internal/world/customer"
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
	customer *customer.Customer
	history  []Message
	given    struct{ department, urgency, tags triage.Decision }
	tags     []string
	first    episode.Judgement // in triage, every reply
	later    episode.Judgement
	note     *english.Message
	closed   bool
	schedule
}

func start(e *episode.Episode) episode.EnvState {
	p := &envState{rubric: e.Task.Rubric.(rubric), customer: customer.New(e.Case)}
	p.Sheet = triage.NewSheet(e, p.parts)
	p.post(e.Case.Ticket.Name, e.Case.Ticket.Body)
	return p
}

func (p *envState) post(sender, content string) {
	clock := p.Case.Dice.Fork("clock")
	minutes := 8*60 + clock.Below(8*60) + 5*len(p.Log) + 2*len(p.history)
	p.history = append(p.history, Message{sender, content, formula.Day(p.Case.Env.Today).Add(time.Duration(minutes) * time.Minute).Format(time.RFC3339)})
}

func (p *envState) Apply(event *episode.Event, args action.Args) error {
	switch event.Name {
	case "route":
		p.given.department.Decide(args[0].Text)
		event.Ends = p.Task.Name == "route"
	case "set_urgency":
		p.given.urgency.Decide(args[0].Text)
	case "tag":
		p.tags = args[0].List
		p.given.tags.Decide(strings.Join(slices.Sorted(slices.Values(p.tags)), ", "))
	case "respond":
		p.respond(event, args[0].Text)
	case "escalate":
		p.Escalated.Decide("true")
	case "close":
		p.note, p.closed, event.Ends = p.Note(args[0].Text), true, true
	}
	return nil
}

func (p *envState) respond(event *episode.Event, message string) {
	help, n := &p.Case.Help, len(p.Talk.Said)+1
	resolving := p.Task.Name == "resolve"
	var said episode.Speech
	if resolving && n > 1 {
		said = p.Talk.Say(event, message, &help.FollowUp)
		p.later = p.Talk.Judge(1, n, said.Requirements)
	} else {
		said = p.Talk.Say(event, message, &help.Requirements)
		p.first = p.Talk.Judge(0, n, said.Requirements)
	}
	if event.Heard = help.Question; !resolving || n > 1 {
		event.Heard = p.customer.Hear(said.Message, said.Gate, nil)
	}
	p.post("agent", message)
	p.post(p.Case.Ticket.Name, event.Heard)
}

func (p *envState) Observation(common episode.Common) any {
	t := p.Case.Ticket
	return &Observation{
		TicketID: t.ID, Subject: t.Subject, Body: t.Body, SenderEmail: t.Email, SenderName: t.Name, Account: t.Account, History: p.history,
		Department: p.given.department.Shown(), Urgency: p.given.urgency.Shown(), Tags: p.tags, IsEscalated: p.Escalated.Set, IsClosed: p.closed,
		Step: len(p.Log), MaxSteps: p.MaxSteps, TaskName: p.Task.Name, Description: p.Task.Description, Available: p.Task.Offers,
		Briefing: p.Briefing(common),
	}
}

func (p *envState) State(common episode.CommonState) any {
	return &State{common, p.Episode.Observation().(*Observation), p.Task.Name, len(p.Log), p.Return(), p.Done()}
}
