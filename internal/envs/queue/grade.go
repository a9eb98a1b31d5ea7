package queue

import (
	"cmp"
	"fmt"
	"slices"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/envs/triage"
	"ticketgym/internal/world/action"
	"ticketgym/internal/world/pack"
)

var rubric = []triage.Criterion[*envState]{
	{Name: "routing", Weight: 0.30, Mark: (*envState).routing},
	{Name: "priority", Weight: 0.20, Mark: (*envState).priority},
	{Name: "duplicates", Weight: 0.15, Mark: (*envState).duplicates},
	{Name: "deadlines", Weight: 0.35, Mark: (*envState).deadlines},
}

func (p *envState) Assess() episode.Assessment { return triage.Assess(p, rubric) }

// A tally adds up one criterion, ticket by ticket.
type tally struct {
	earned, possible float64
	right, tickets   int
	faults           []fault
}

type fault struct {
	id       string
	cost     float64
	describe func() string
}

// add counts a ticket. Its fault is worded only when a reason is wanted, since shaped mode marks every step.
func (t *tally) add(id string, weight, credit float64, describe func() string) {
	t.earned, t.possible, t.tickets = t.earned+float64(weight*credit), t.possible+weight, t.tickets+1
	if credit == 1 {
		t.right++
	} else {
		t.faults = append(t.faults, fault{id, weight * (1 - credit), describe})
	}
}

// explains is false where every step is marked, until the last.
func (p *envState) explains() bool { return p.Done() || p.Metadata().RewardMode != episode.Shaped }

// mark lists every fault, the costliest first.
func (t *tally) mark(explain bool, what, failure string) episode.Mark {
	reason := fmt.Sprintf("%d of %d %s.", t.right, t.tickets, what)
	if t.right == t.tickets {
		return triage.NewMark(1, reason, "")
	}
	if explain {
		slices.SortStableFunc(t.faults, func(a, b fault) int { return cmp.Compare(b.cost, a.cost) })
		for _, f := range t.faults {
			reason += " " + f.id + " " + f.describe() + "."
		}
	}
	return triage.NewMark(t.earned/t.possible, reason, failure)
}

func worth(d triage.Decision, right bool) float64 {
	if !right {
		return 0
	}
	return d.Worth()
}

// originals yields the tickets that need assigning. A duplicate counts only under duplicates.
func (p *envState) originals(yield func(int, *ticket) bool) {
	for i := range p.tickets {
		if !p.tickets[i].duplicate && !yield(i, &p.tickets[i]) {
			return
		}
	}
}

const revised = "was right only after a revision"

func (p *envState) routing(*episode.Assessment) episode.Mark {
	var sum tally
	for i, t := range p.originals {
		sum.add(t.id(), 1, worth(p.given[i].place, p.slots[i].routed), func() string {
			if p.slots[i].routed {
				return revised
			}
			return fmt.Sprintf("%s, and belongs in %s%s", p.fate(i), t.Key.Queue, triage.ByRule(t.Key.ByQueue))
		})
	}
	return sum.mark(p.explains(), "in the right queue", "misrouted")
}

func (p *envState) fate(i int) string {
	switch s := &p.slots[i]; {
	case s.team != none:
		return "went to " + p.teams[s.team].name
	case s.into != none:
		return "was merged into " + p.tickets[s.into].id()
	}
	return "was not assigned"
}

func (p *envState) priority(*episode.Assessment) episode.Mark {
	var sum tally
	for i, t := range p.originals {
		given, assigned := p.given[i].priority, p.slots[i].team != none
		sum.add(t.id(), 1, worth(given, assigned && given.Value == t.Key.Priority), func() string {
			what := "was given " + given.Value
			if !assigned {
				what = p.fate(i)
			} else if given.Value == t.Key.Priority {
				return revised
			}
			return fmt.Sprintf("%s, and is %s%s", what, t.Key.Priority, triage.ByRule(t.Key.ByPriority))
		})
	}
	return sum.mark(p.explains(), "with the right priority", "urgency misjudged")
}

// duplicates is F1: a right merge weighs two, and a wrong merge and a missed duplicate one each.
func (p *envState) duplicates(*episode.Assessment) episode.Mark {
	var sum tally
	for i := range p.tickets {
		t, into, weight := &p.tickets[i], p.slots[i].into, 1.0
		if into == none && !t.duplicate {
			continue
		}
		if into != none && t.duplicate {
			weight = 2
		}
		right := into != none && p.tickets[into].matter == t.matter
		sum.add(t.id(), weight, worth(p.given[i].place, right), func() string {
			switch {
			case right:
				return revised
			case t.duplicate:
				return "duplicates " + p.tickets[p.original(i)].id()
			}
			return p.fate(i) + ", and is no duplicate"
		})
	}
	return sum.mark(p.explains(), "merges right", "duplicates mishandled")
}

func (p *envState) deadlines(*episode.Assessment) episode.Mark {
	var sum tally
	for i, t := range p.originals {
		s, weight := &p.slots[i], 1<<slices.Index(pack.Priorities, t.Key.Priority)
		sum.add(t.id(), float64(weight), worth(p.given[i].place, s.routed && s.assigned <= t.due()), func() string {
			switch {
			case !s.routed:
				return "is not in the right queue"
			case s.assigned <= t.due():
				return revised
			}
			return fmt.Sprintf("(%s) was due at minute %d, and assigned at %d", t.Key.Priority, t.due(), s.assigned)
		})
	}
	return sum.mark(p.explains(), "deadlines met", "deadline missed")
}

// Key is the ground truth of a shift.
type Key struct {
	Tickets    []TicketKey     `json:"tickets"`
	Solution   []action.Action `json:"solution"` // one way to full marks
	Complexity float64         `json:"complexity"`
}

// TicketKey is that of one ticket.
type TicketKey struct {
	ID          string `json:"ticket_id"`
	Scenario    string `json:"scenario"`
	Queue       string `json:"queue"`
	Priority    string `json:"priority"`
	Arrived     int    `json:"arrived"`
	Due         int    `json:"due"`
	DuplicateOf string `json:"duplicate_of,omitzero"`
}

func (p *envState) Key() any {
	key := &Key{Solution: p.solution(), Complexity: p.Case.Complexity}
	for i, t := range p.tickets {
		k := TicketKey{t.id(), t.Scenario.ID, t.Key.Queue, t.Key.Priority, t.arrived, t.due(), ""}
		if t.duplicate {
			k.DuplicateOf = p.tickets[p.original(i)].id()
		}
		key.Tickets = append(key.Tickets, k)
	}
	return key
}

// KeyOf gives the key of an episode of queue.
func KeyOf(e *episode.Episode) *Key { return e.State(true).(*State).GroundTruth.(*Key) }
