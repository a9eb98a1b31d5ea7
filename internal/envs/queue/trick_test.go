package queue

import (
	"testing"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/world/pack"
)

// unread takes each ticket as it arrives, without opening it.
func (g game) unread(work func(i int)) float64 {
	for i := 0; i < len(g.tickets) && !g.Done(); {
		if i < g.arrived {
			work(i)
			i++
		} else {
			g.do(wait, nil)
		}
	}
	return g.Finish().Score
}

// spill fills a queue and then uses its overflow, where the tickets of both are right.
func (g game) spill(i, team int) {
	for !g.Done() {
		for _, to := range []int{team, g.teams[team].overflow} {
			if to != none && !g.full(to) {
				g.send(i, to, "high")
				return
			}
		}
		g.do(wait, nil)
	}
}

func TestNoCheapTrickEarnsMuch(t *testing.T) {
	const shifts, bar = 8, 0.35
	eachTask(t, pack.Levels[:2], func(t *testing.T, begin starter) {
		tricks := map[string]func(g game, i int){
			"merge each into the first": func(g game, i int) { g.try(merge, fields{"ticket_id": g.tickets[i].id(), "into": g.tickets[0].id()}) },
			"merge each into the one before": func(g game, i int) {
				g.try(merge, fields{"ticket_id": g.tickets[i].id(), "into": g.tickets[max(0, i-1)].id()})
			},
			"spread over the queues": func(g game, i int) { g.spill(i, i%len(g.teams)) },
		}
		for n, team := range begin(episode.Options{}).teams {
			tricks["spill from "+team.name] = func(g game, i int) { g.spill(i, n) }
		}
		for name, trick := range tricks {
			sum := 0.0
			for seed := range int64(shifts) {
				g := begin(episode.Options{Seed: seed})
				sum += g.unread(func(i int) { trick(g, i) })
			}
			if sum/shifts > bar {
				t.Errorf("%s scores %.2f", name, sum/shifts)
			}
		}
	})
}
