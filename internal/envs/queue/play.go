package queue

import (
	"errors"
	"fmt"
	"slices"

	"ticketgym/internal/choice"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/envs/triage"
	"ticketgym/internal/world/action"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/event"
	"ticketgym/internal/world/pack"
)

type envState struct {
	*episode.Episode
	*board
	policy string
	given  []labels

	arrivals []Row // in the latest step
	told     int   // how many tickets have been announced
}

// labels are what the agent has decided about a ticket. Its place is a queue, or being merged.
type labels struct{ place, priority triage.Decision }

func start(e *episode.Episode) episode.EnvState {
	s := draw(e)
	p := &envState{Episode: e, board: newBoard(s), policy: policy(e.Case, s.teams), given: make([]labels, len(s.tickets))}
	p.arrivals, p.told = p.rows(0), p.arrived
	e.Case = p.asCase()
	e.Brief(p.policy, nil)
	e.Arrive(logged(p.arrivals)...)
	return p
}

// asCase stands for the whole shift wherever an episode's one case is shown or counted, in place of a ticket that may not have arrived.
func (p *envState) asCase() *cases.Case {
	return &cases.Case{
		Pack: p.Pack, Request: &cases.Request{Scenario: &pack.Scenario{ID: "shift"}, Env: p.Case.Env}, Complexity: p.complexity(),
		Ticket: cases.Ticket{Subject: fmt.Sprintf("A shift of %d tickets", len(p.tickets)), Body: list("Inbox:", p.arrivals)},
	}
}

func (p *envState) Apply(step *episode.Step, args action.Args) error {
	result, err := p.carryOut(step, args)
	if err == nil {
		step.Result, step.News = result, result.news()
		p.Emit(result.event())
	}
	return err
}

func (p *envState) carryOut(step *episode.Step, args action.Args) (*Result, error) {
	switch step.Name {
	case listTickets:
		p.pass(listMinutes)
		return &Result{Tickets: p.rows(0)}, nil
	case wait:
		return p.wait(args[0])
	case endShift:
		step.Ending = event.Closed
		return &Result{Ended: true}, nil
	}
	i, err := p.find(args[0])
	switch {
	case err != nil:
		return nil, err
	case step.Name == assign:
		return p.assignTo(i, slices.Index(p.Pack.Queues.Names, args[1].Text), args[2].Text)
	case step.Name == merge:
		return p.mergeInto(i, args[1])
	}
	p.open(i)
	return &Result{Ticket: p.opened(i)}, nil
}

// find knows only the tickets that have arrived.
func (p *envState) find(id action.Arg) (int, error) {
	wanted := choice.Fold(id.Text)
	if i := slices.IndexFunc(p.tickets[:p.arrived], func(t ticket) bool { return choice.Fold(t.id()) == wanted }); i >= 0 {
		return i, nil
	}
	return none, fmt.Errorf("%s: no ticket %s has arrived; %s gives the ids, such as %s", id.Name, choice.Quote(id.Text), listTickets, p.tickets[0].id())
}

func (p *envState) assignTo(i, team int, priority string) (*Result, error) {
	switch {
	case team == p.slots[i].team: // it keeps its place, and the minute at which it got there
		p.pass(assignMinutes)
	case p.full(team):
		return nil, p.refusal(team)
	default:
		p.assign(i, team)
	}
	p.given[i].place.Decide(p.teams[team].name, p.Steps())
	p.given[i].priority.Decide(priority, p.Steps())
	return &Result{Updated: new(p.row(i))}, nil
}

func (p *envState) refusal(team int) error {
	t, advice := p.teams[team], "it has no overflow queue"
	if t.overflow != none {
		advice = "its overflow queue is " + p.teams[t.overflow].name
	}
	return fmt.Errorf("%s is full until minute %d; %s", t.name, p.room(team), advice)
}

func (p *envState) mergeInto(i int, id action.Arg) (*Result, error) {
	into, err := p.find(id)
	switch {
	case err != nil:
		return nil, err
	case into == i:
		return nil, errors.New("a ticket cannot be merged into itself")
	case into > i:
		return nil, fmt.Errorf("%s came before %s; merge the later ticket into the earlier", p.tickets[i].id(), p.tickets[into].id())
	}
	p.merge(i, into)
	p.given[i].place.Decide("merged into "+p.tickets[into].id(), p.Steps())
	return &Result{Updated: new(p.row(i))}, nil
}

func (p *envState) wait(given action.Arg) (*Result, error) {
	minutes := p.lull()
	switch {
	case given.Given && (given.N < 1 || given.N > longestWait):
		return nil, fmt.Errorf("minutes must be from 1 to %d", longestWait)
	case given.Given:
		minutes = int(given.N)
	case minutes == 0:
		return nil, errors.New("there is nothing to wait for: every ticket has arrived, and no queue is full")
	}
	p.pass(minutes)
	return &Result{Waited: minutes}, nil
}
