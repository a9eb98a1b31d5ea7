package queue

import (
	"slices"

	"ticketgym/internal/world/action"
)

// A move is a step of a rehearsal. Its target is a team, or the ticket merged into.
type move struct {
	action         string
	ticket, target int
}

// rehearse works the whole shift with perfect labels. It gives the moves, and the least by which a deadline was met.
func (s *shift) rehearse(choose func(*board) move) (moves []move, margin int) {
	b, margin := newBoard(s), leastSLA
	for left := len(s.tickets); left > 0; {
		m := choose(b)
		switch moves = append(moves, m); m.action {
		case openTicket:
			b.open(m.ticket)
		case assign:
			b.assign(m.ticket, m.target)
			left, margin = left-1, min(margin, s.tickets[m.ticket].due()-b.now)
		case merge:
			b.merge(m.ticket, m.target)
			left--
		default:
			b.pass(b.lull())
		}
	}
	return moves, margin
}

// settle is the move that deals with a ticket, which is a wait if none can now.
func (b *board) settle(i int) move {
	switch {
	case !b.slots[i].waiting():
	case b.tickets[i].duplicate:
		return move{merge, i, b.original(i)}
	case b.rightTeam(i) != none:
		return move{assign, i, b.rightTeam(i)}
	}
	return move{action: wait}
}

// byDeadline reads what is new, assigns whatever is due first, and merges when there is nothing to assign.
// It uses nothing of a ticket that it has not opened, so an agent could do the same.
func byDeadline(b *board) move {
	const pressing = 20 // minutes: a deadline this near comes before more reading
	best := move{action: wait}
	for i := range b.arrived {
		if !b.slots[i].opened { // nor is any later one
			if best.action == assign && b.tickets[best.ticket].due() <= b.now+pressing {
				break
			}
			return move{action: openTicket, ticket: i}
		}
		m := b.settle(i)
		if best.action == wait || m.action == assign && (best.action == merge || b.tickets[i].due() < b.tickets[best.ticket].due()) {
			best = m
		}
	}
	return best
}

// byArrival reads and settles each ticket in turn.
func byArrival(b *board) move {
	i := slices.IndexFunc(b.slots[:b.arrived], func(s slot) bool { return s.waiting() })
	switch {
	case i < 0:
		return move{action: wait}
	case !b.slots[i].opened:
		return move{action: openTicket, ticket: i}
	}
	return b.settle(i)
}

// byArrivalInHaste spends no time on reading, and passes over a ticket whose queues are full.
func byArrivalInHaste(b *board) move {
	for i := range b.arrived {
		if m := b.settle(i); m.action != wait {
			return m
		}
	}
	return move{action: wait}
}

// solvable leaves minutes and steps to spare, so that full marks do not need one exact sequence.
func (s *shift) solvable(maxSteps int) bool {
	const spareMinutes, spareSteps = 5, 4
	moves, margin := s.rehearse(byDeadline)
	return margin >= spareMinutes && len(moves)+spareSteps < maxSteps
}

// punishesArrivalOrder tries both ways, since haste can fill a queue that patience would have found free.
func (s *shift) punishesArrivalOrder() bool {
	misses := func(choose func(*board) move) bool {
		_, margin := s.rehearse(choose)
		return margin < 0
	}
	return misses(byArrivalInHaste) && misses(byArrival)
}

// solution is the actions of a rehearsal that earns full marks.
func (s *shift) solution() (actions []action.Action) {
	moves, _ := s.rehearse(byDeadline)
	for _, m := range append(moves, move{action: endShift}) {
		t, arguments := &s.tickets[m.ticket], map[string]any{}
		switch m.action {
		case openTicket:
			arguments["ticket_id"] = t.id()
		case assign:
			arguments = map[string]any{"ticket_id": t.id(), "queue": s.teams[m.target].name, "priority": t.Key.Priority}
		case merge:
			arguments = map[string]any{"ticket_id": t.id(), "into": s.tickets[m.target].id()}
		}
		actions = append(actions, action.Action{"action_type": m.action, "arguments": arguments})
	}
	return actions
}
