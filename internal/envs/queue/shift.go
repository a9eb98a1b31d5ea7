package queue

import (
	"slices"
	"strconv"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/dice"
	"ticketgym/internal/world/pack"
)

// Times, in minutes.
const (
	startsAt     = 10 // the backlog arrives before it
	burstMinutes = 20
	leastSLA     = 30 // a pack's shorter ones are raised to it, or no shift could meet them
	quickestTeam = 20
	slowestTeam  = 50
)

// defaultSLA stands in where a pack has no table.
var defaultSLA = map[string]int{"critical": 60, "high": 120, "medium": 480, "low": 1440}

// A shift is all that is drawn for an episode. Playing never changes it.
type shift struct {
	tickets []ticket // in order of arrival
	teams   []team   // one for each of the pack's queues
}

type ticket struct {
	*cases.Case
	arrived, sla int
	home         int  // the team that the rules give it to
	burst        bool // it reports the outage
	matter       int  // the same for a ticket and its duplicates
	duplicate    bool // an earlier ticket has its matter
}

func (t *ticket) id() string { return t.Ticket.ID }
func (t *ticket) due() int   { return t.arrived + t.sla }

type team struct {
	name           string
	staff, minutes int
	overflow       int // another team, or none
}

const none = -1

// draw deals tickets, and then arrivals and staff, until a rehearsal earns full marks and arrival order does not.
// Arrivals and staff are drawn without sight of the key, which only decides whether a draw is kept.
func draw(e *episode.Episode) *shift {
	const crowds, timetables = 16, 24
	l := e.Task.Rubric.(level)
	var fallback *shift
	var tickets []ticket
	for n := range crowds {
		seed := e.Case.Dice.Fork("shift").At(n)
		tickets = l.deal(e.Sampler.ShiftCases(e.Case, e.CaseID, seed.Fork("crowd")), seed.Fork("mix"))
		for i := range timetables {
			rolls := seed.At(i)
			s := newShift(l.timetable(tickets, &rolls), l.rota(e.Pack, &rolls))
			switch {
			case !s.solvable(e.MaxSteps):
			case !l.outOfOrder || s.punishesArrivalOrder():
				return s.named(e)
			case fallback == nil:
				fallback = s
			}
		}
	}
	if fallback == nil { // tickets that come one at a time can always be met
		for i := range tickets {
			tickets[i].arrived = startsAt + i*(slowestTeam+leastSLA)
		}
		fallback = newShift(tickets, l.rota(e.Pack, new(e.Case.Dice.Fork("rota"))))
	}
	return fallback.named(e)
}

func (l level) deal(crowd *cases.ShiftCases, d dice.Dice) []ticket {
	burst, repeats := int(d.Between(int64(l.burst[0]), int64(l.burst[1]))), l.repeats
	if outage := crowd.Outage(); outage == nil {
		burst, repeats = 0, repeats+burst
	} else {
		for range burst {
			crowd.Witness(outage)
		}
		burst++
	}
	for len(crowd.Cases) < l.tickets-repeats-2*l.decoys {
		crowd.Deal()
	}
	dealt := slices.Concat(crowd.Cases[:1], crowd.Cases[1+burst:])
	for range repeats {
		crowd.Again(dice.Pick(&d, dealt))
	}
	for range l.decoys {
		crowd.Alike(dice.Pick(&d, crowd.Cases))
		crowd.Unrelated(dice.Pick(&d, dealt))
	}
	tickets := make([]ticket, len(crowd.Cases))
	for i, c := range crowd.Cases {
		tickets[i] = ticket{
			Case: c, sla: sla(c), home: slices.Index(c.Pack.Queues.Names, c.Key.Queue),
			burst: i >= 1 && i <= burst, matter: slices.IndexFunc(crowd.Cases, c.Duplicates),
		}
	}
	return tickets
}

func sla(c *cases.Case) int {
	if c.Pack.SLA.By == "" {
		return defaultSLA[c.Key.Priority]
	}
	return max(leastSLA, c.Key.SLA)
}

func (l level) timetable(dealt []ticket, d *dice.Dice) []ticket {
	tickets, backlog, outage := slices.Clone(dealt), l.backlog, startsAt+1+d.Below(l.span-burstMinutes)
	dice.Shuffle(d, tickets)
	for i := range tickets {
		switch t := &tickets[i]; {
		case t.burst:
			t.arrived = outage + d.Below(burstMinutes)
		case backlog > 0:
			t.arrived, backlog = d.Below(startsAt+1), backlog-1
		default:
			t.arrived = startsAt + 1 + d.Below(l.span)
		}
	}
	slices.SortStableFunc(tickets, func(a, b ticket) int { return a.arrived - b.arrived })
	return tickets
}

// rota pairs the queues of each department, in the pack's order, to take each other's overflow. An odd last one uses the one before it.
func (l level) rota(p *pack.Pack, d *dice.Dice) []team {
	teams, departments := make([]team, len(p.Queues.Names)), map[string][]int{}
	for i, name := range p.Queues.Names {
		teams[i] = team{name, int(d.Between(int64(l.staff[0]), int64(l.staff[1]))), 5 * int(d.Between(quickestTeam/5, slowestTeam/5)), none}
		before := departments[p.Queues.Under[i]]
		if n := len(before); n > 0 {
			if teams[i].overflow = before[n-1]; n%2 == 1 {
				teams[before[n-1]].overflow = i
			}
		}
		departments[p.Queues.Under[i]] = append(before, i)
	}
	return teams
}

func newShift(tickets []ticket, teams []team) *shift {
	seen := make([]bool, len(tickets))
	for i := range tickets {
		tickets[i].duplicate, seen[tickets[i].matter] = seen[tickets[i].matter], true
	}
	return &shift{tickets: tickets, teams: teams}
}

// original is the earliest ticket with the same matter.
func (s *shift) original(i int) int {
	return slices.IndexFunc(s.tickets, func(t ticket) bool { return t.matter == s.tickets[i].matter })
}

// named numbers the tickets in order of arrival, so that an id says nothing else. A named ticket keeps its own.
func (s *shift) named(e *episode.Episode) *shift {
	first := 1000 + new(e.Case.Dice.Fork("ids")).Below(8000)
	for i, t := range s.tickets {
		if t.Case != e.Case || e.CaseID.Ticket == nil {
			t.Ticket.ID = "TKT-" + strconv.Itoa(first+i)
		}
	}
	return s
}

// complexity is half the tickets' own, and half the shift's size. The weights are a judgement, not a measurement.
func (s *shift) complexity() float64 {
	const largest = 50
	sum := 0.0
	for _, t := range s.tickets {
		sum += t.Complexity
	}
	n := float64(len(s.tickets))
	return episode.Round((sum/n + n/largest) / 2)
}
