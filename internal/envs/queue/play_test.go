package queue

import (
	"math"
	"slices"
	"strings"
	"testing"

	"ticketgym/internal/envs/episode"
)

// The teams of a staged shift. The first two take each other's overflow.
const (
	billing = iota
	specialists
	tech
)

// staged is a shift small enough to mark by hand:
//
//	ticket  arrives  due   priority  queue
//	0       0        1000  low       billing
//	1       0        30    critical  billing
//	2       0        1000  medium    tech
//	3       5              duplicates 2
//	4       100            duplicates 2
func staged(t *testing.T) game {
	g := newStarter(t, builtIn(t, "saas"), "easy")(episode.Options{})
	tickets := g.tickets[:5]
	for i, want := range []struct {
		arrived, sla, home, matter int
		priority                   string
	}{{0, 1000, billing, 0, "low"}, {0, 30, billing, 1, "critical"}, {0, 1000, tech, 2, "medium"}, {5, 30, tech, 2, "critical"}, {100, 30, tech, 2, "high"}} {
		tickets[i] = ticket{Case: tickets[i].Case, arrived: want.arrived, sla: want.sla, home: want.home, matter: want.matter}
		tickets[i].Key.Priority, tickets[i].Ticket.ID = want.priority, "TKT-"+string(rune('0'+i))
	}
	g.board = newBoard(newShift(tickets, []team{{"billing-l1", 1, 40, specialists}, {"billing-l2", 1, 20, billing}, {"tech-l1", 1, 20, none}}))
	g.told = g.arrived
	return g
}

func (g game) want(criterion string, score float64, reason string) {
	g.t.Helper()
	if m := g.marks()[criterion]; math.Abs(m.Score-score) > 1e-9 || !strings.Contains(m.Reason, reason) || (m.Failure == "") != (score == 1) {
		g.t.Errorf("%s: got %+v, want %g and %q", criterion, m, score, reason)
	}
}

func TestAPerfectShift(t *testing.T) {
	g := staged(t)
	g.send(1, billing, "urgent")
	g.send(0, specialists, "low")
	g.send(2, tech, "medium")
	g.fold(3, 2)
	g.do(wait, fields{"minutes": 64.0})
	if news := g.Text(); !strings.Contains(news, "New:\n- TKT-4, minute 100") || !strings.Contains(news, "Minute 100. Waiting: 1. Still to come: 0.\n") {
		t.Errorf("after the wait: %s", news)
	}
	g.fold(4, 3) // any earlier ticket of the same problem will do
	if reward := g.Step(g.Call(endShift, nil)); reward != 1 || !g.Finish().Passed {
		t.Errorf("reward %g, grade %+v", reward, g.Finish())
	}
}

func TestEndingAtOnceEarnsNothing(t *testing.T) {
	g := staged(t)
	g.do(endShift, nil)
	if got := g.Finish(); got.Score != 0 || got.Passed {
		t.Errorf("got %+v", got)
	}
}

func TestOverflowIsRightOnlyWhileTheOwnQueueIsFull(t *testing.T) {
	g := staged(t)
	g.send(1, specialists, "critical")
	g.want("routing", 0, "TKT-1 went to billing-l2")
	g.want("deadlines", 0, "TKT-1 is not in the right queue")
	g.send(0, billing, "low") // filling it afterwards is too late
	g.want("routing", 1.0/3, "1 of 3")

	g = staged(t)
	g.send(0, billing, "low")
	g.send(1, specialists, "critical")
	g.want("routing", 2.0/3, "TKT-2 was not assigned")

	g = staged(t)
	g.send(0, billing, "low")
	g.send(1, tech, "critical")
	g.want("routing", 1.0/3, "TKT-1 went to tech-l1")
}

func TestAFullQueueRefusesUntilItHasRoom(t *testing.T) {
	g := staged(t)
	g.send(0, billing, "low")
	second := fields{"ticket_id": "TKT-1", "queue": "billing-l1", "priority": "critical"}
	if got, want := g.try(assign, second), "billing-l1 is full until minute 58; its overflow queue is billing-l2"; got != want || g.now != 18 {
		t.Errorf("at minute %d: %q", g.now, got)
	}
	if g.do(wait, nil); g.now != 58 {
		t.Errorf("waited until %d", g.now)
	}
	g.do(assign, second)
	g.want("routing", 2.0/3, "")
	g.want("deadlines", 1.0/11, "TKT-1 (critical) was due at minute 30, and assigned at 66")
}

func TestADeadlineIncludesItsLastMinuteAndIgnoresTheGivenPriority(t *testing.T) {
	for minutes, score := range map[float64]float64{12: 8.0 / 11, 13: 0} {
		g := staged(t)
		g.do(wait, fields{"minutes": minutes})
		g.send(1, billing, "low")
		g.want("deadlines", score, "")
		g.want("priority", 0, "TKT-1 was given low, and is critical")
	}
}

func TestMergesAreScoredByF1(t *testing.T) {
	g := staged(t)
	g.send(3, tech, "critical") // an assigned duplicate earns nothing anywhere
	if score := g.Assess().Score(); score != 0 {
		t.Errorf("score %g", score)
	}

	g = staged(t)
	g.fold(3, 2)
	g.want("duplicates", 2.0/3, "TKT-4 duplicates TKT-2")
	g.fold(1, 0)
	g.want("duplicates", 2.0/4, "TKT-1 was merged into TKT-0, and is no duplicate")
	g.want("routing", 0, "TKT-1 was merged into TKT-0")
	g.do(wait, nil)
	g.fold(4, 0) // both a wrong merge and a missed duplicate
	g.want("duplicates", 2.0/5, "")
}

func TestEachRevisionHalvesItsOwnCredit(t *testing.T) {
	g := staged(t)
	g.send(1, billing, "high")
	g.send(1, billing, "critical") // its queue is full of itself
	g.send(1, billing, "critical") // this ends after the deadline, and changes nothing
	g.want("priority", 0.5/3, "TKT-1 was right only after a revision")
	g.want("routing", 1.0/3, "")
	g.want("deadlines", 8.0/11, "")

	g = staged(t)
	g.send(1, tech, "critical")
	g.send(1, billing, "critical")
	g.want("routing", 0.5/3, "")
	g.want("deadlines", 4.0/11, "")
	g.want("priority", 1.0/3, "")
	if g.full(tech) {
		t.Error("the queue that it left is still full")
	}
}

func TestAMergeAndAnAssignUndoEachOther(t *testing.T) {
	g := staged(t)
	g.send(3, tech, "critical")
	g.fold(3, 2)
	g.want("duplicates", 1.0/3, "TKT-3 was right only after a revision")
	g.fold(2, 0)
	g.send(2, tech, "medium") // the merge of 3 made room
	g.want("duplicates", 1.0/3, "")
	g.want("routing", 0.5/3, "")
	g.fold(2, 0)
	g.want("priority", 0, "TKT-2 was merged into TKT-0")
}

func TestMistakesNameTheirCause(t *testing.T) {
	g := staged(t)
	for _, c := range []struct {
		tool      string
		arguments fields
		want      string
	}{
		{openTicket, fields{"ticket_id": "TKT-4"}, `no ticket "TKT-4" has arrived`},
		{openTicket, nil, "open_ticket needs ticket_id"},
		{merge, fields{"ticket_id": "TKT-3", "into": "nothing"}, `into: no ticket "nothing"`},
		{merge, fields{"ticket_id": "TKT-3", "into": "tkt 3"}, "into itself"},
		{merge, fields{"ticket_id": "TKT-2", "into": "TKT-3"}, "merge the later ticket into the earlier"},
		{assign, fields{"ticket_id": "TKT-0", "queue": "billing", "priority": "low"}, "choose from: billing-l1"},
		{wait, fields{"minutes": 0.0}, "from 1 to 480"},
		{wait, fields{"minutes": 481.0}, "from 1 to 480"},
	} {
		if got := g.try(c.tool, c.arguments); !strings.Contains(got, c.want) || g.now != startsAt {
			t.Errorf("%s %v: %q at minute %d", c.tool, c.arguments, got, g.now)
		}
	}
	if g.do(wait, nil); !strings.Contains(g.try(wait, nil), "nothing to wait for") {
		t.Error("it waits for nothing")
	}
}

func TestTheListShowsWhatWasDone(t *testing.T) {
	g := staged(t)
	g.do(openTicket, fields{"ticket_id": "TKT-0"})
	g.send(2, tech, "low")
	g.fold(3, 2)
	g.do(listTickets, nil)
	var got []string
	for _, row := range g.Last().Result.(*Result).Tickets {
		got = append(got, row.standing())
	}
	if want := []string{"read", "unread", "assigned to tech-l1 as low", "merged into TKT-2"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestQueuesPairUpWithinADepartment(t *testing.T) {
	g := newStarter(t, builtIn(t, "saas"), "easy")(episode.Options{})
	for i, team := range g.teams {
		under := g.Pack.Queues.Under
		alone := slices.Index(under, under[i]) == i && !slices.Contains(under[i+1:], under[i])
		if alone != (team.overflow == none) || !alone && (under[team.overflow] != under[i] || g.teams[team.overflow].overflow != i) {
			t.Errorf("%s overflows to %d", team.name, team.overflow)
		}
	}
}
