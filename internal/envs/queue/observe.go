package queue

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/envs/triage"
	"ticketgym/internal/world/event"
)

// The statuses of a ticket.
const (
	Unread   = "unread"
	Read     = "read"
	Assigned = "assigned"
	Merged   = "merged"
)

// A Row is a ticket as the inbox lists it. It has no deadline, which would give the priority away.
type Row struct {
	ID       string            `json:"ticket_id"`
	Arrived  int               `json:"arrived"`
	Name     string            `json:"customer_name"`
	Account  map[string]string `json:"account"`
	Subject  string            `json:"subject"`
	Status   string            `json:"status"`
	Queue    string            `json:"queue,omitzero"`
	Priority string            `json:"priority,omitzero"`
	Into     string            `json:"merged_into,omitzero"`
}

// Opened is a ticket in full.
type Opened struct {
	Row
	Email string `json:"customer_email"`
	Body  string `json:"body"`

	text string
}

// A Result is what an action brought. It has one of its fields.
type Result struct {
	Tickets []Row   `json:"tickets,omitzero"`
	Ticket  *Opened `json:"ticket,omitzero"`
	Updated *Row    `json:"updated,omitzero"`
	Waited  int     `json:"waited,omitzero"`
	Ended   bool    `json:"ended,omitzero"`
}

// A FullQueue refuses tickets until a minute.
type FullQueue struct {
	Queue string `json:"queue"`
	Until int    `json:"until"`
}

// Status is where the shift stands.
type Status struct {
	Minute  int         `json:"minute"`
	Waiting int         `json:"waiting"` // neither assigned nor merged
	ToCome  int         `json:"to_come"`
	Full    []FullQueue `json:"full_queues"`
}

// Observation is queue's. Only the first has the instructions and the policy.
type Observation struct {
	Instructions string  `json:"instructions,omitzero"`
	Policy       string  `json:"policy,omitzero"`
	Result       *Result `json:"result"`
	Arrivals     []Row   `json:"arrivals"` // since the observation before
	Status
	Step     int    `json:"step"`
	MaxSteps int    `json:"max_steps"`
	Text     string `json:"text"`
	episode.Common
}

// State is queue's.
type State struct {
	episode.CommonState
	Status
	Tickets  []Row `json:"tickets"`
	MaxSteps int   `json:"max_steps"`
	Done     bool  `json:"done"`
}

func (p *envState) row(i int) Row {
	t, s := &p.tickets[i], &p.slots[i]
	r := Row{ID: t.id(), Arrived: t.arrived, Name: t.Ticket.Name, Account: t.Ticket.Account, Subject: t.Ticket.Subject, Status: Unread}
	switch {
	case s.team != none:
		r.Status, r.Queue, r.Priority = Assigned, p.teams[s.team].name, p.given[i].priority.Value
	case s.into != none:
		r.Status, r.Into = Merged, p.tickets[s.into].id()
	case s.opened:
		r.Status = Read
	}
	return r
}

// rows lists the tickets that have arrived, from an index on.
func (p *envState) rows(from int) (rows []Row) {
	for i := from; i < p.arrived; i++ {
		rows = append(rows, p.row(i))
	}
	return rows
}

func (p *envState) opened(i int) *Opened {
	t := &p.tickets[i]
	heading, rest, _ := strings.Cut(triage.Render(t.Case), "\n")
	return &Opened{p.row(i), t.Ticket.Email, t.Ticket.Body, fmt.Sprintf("%s\nArrived: minute %d\n%s", heading, t.arrived, rest)}
}

func (p *envState) status() Status {
	s := Status{Minute: p.now, ToCome: len(p.tickets) - p.arrived}
	for i := range p.arrived {
		if p.slots[i].waiting() {
			s.Waiting++
		}
	}
	for i, t := range p.teams {
		if p.full(i) {
			s.Full = append(s.Full, FullQueue{t.name, p.room(i)})
		}
	}
	return s
}

func (r *Row) standing() string {
	switch r.Status {
	case Assigned:
		return "assigned to " + r.Queue + " as " + r.Priority
	case Merged:
		return "merged into " + r.Into
	}
	return r.Status
}

// list gives a line for each row. A subject is quoted, so that it cannot pass for one.
func list(heading string, rows []Row) string {
	lines := []string{heading}
	for _, r := range rows {
		from := []string{r.Name}
		for _, field := range slices.Sorted(maps.Keys(r.Account)) {
			from = append(from, r.Account[field])
		}
		line := fmt.Sprintf("- %s, minute %d, from %s: %q", r.ID, r.Arrived, strings.Join(from, ", "), r.Subject)
		if r.Status != Unread {
			line += " (" + r.standing() + ")"
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

func (r *Result) news() string {
	switch {
	case r.Tickets != nil:
		return list("Tickets:", r.Tickets)
	case r.Ticket != nil:
		return r.Ticket.text + "\n# End of ticket"
	case r.Updated != nil:
		return r.Updated.ID + " is " + r.Updated.standing() + "."
	case r.Ended:
		return "You ended the shift."
	}
	return fmt.Sprintf("You waited %d min.", r.Waited)
}

func (s Status) String() string {
	line := fmt.Appendf(nil, "Minute %d. Waiting: %d. Still to come: %d.", s.Minute, s.Waiting, s.ToCome)
	for _, f := range s.Full {
		line = fmt.Appendf(line, " %s is full until %d.", f.Queue, f.Until)
	}
	return string(line)
}

// Announce adds the arrivals and the clock to every step, even a mistake.
func (p *envState) Announce(step *episode.Step) {
	p.arrivals, p.told = p.rows(p.told), p.arrived
	if p.arrivals != nil {
		step.News += "\n" + list("New:", p.arrivals)
		p.Arrive(logged(p.arrivals)...)
	}
	p.Emit(event.Event{Actor: event.Environment, Kind: event.Announced, Minute: new(p.now)})
	step.News = strings.TrimPrefix(step.News+"\n"+p.status().String(), "\n")
}

func (p *envState) Opening() string {
	return "# Policy\n" + p.policy + "\n\n" + list("# Inbox", p.arrivals) + "\n" + p.status().String()
}

func (p *envState) Observation(common episode.Common) any {
	o := &Observation{Arrivals: p.arrivals, Status: p.status(), Step: p.Steps(), MaxSteps: p.MaxSteps, Text: p.Text(), Common: common}
	if o.Result, _ = p.Last().Result.(*Result); o.Step == 0 {
		o.Instructions, o.Policy = p.Instructions(), p.policy
	}
	return o
}

func (p *envState) State(common episode.CommonState) any {
	return &State{common, p.status(), p.rows(0), p.MaxSteps, p.Done()}
}
