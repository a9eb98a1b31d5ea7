package queue

import (
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/wire"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/dice"
	"ticketgym/internal/world/event"
	"ticketgym/internal/world/pack"
	"ticketgym/packs"
)

const seeds = 20

func (g game) mustSolve() {
	g.t.Helper()
	if got := g.take(g.solution()); got.Score != 1 || !got.Passed || g.Truncated() {
		g.t.Fatalf("seed %d: the solution gets %+v", g.Options.Seed, got)
	}
}

func TestEveryShiftCanEarnFullMarks(t *testing.T) {
	sizes := map[string]int{"easy": 8, "medium": 20, "hard": 50}
	eachTask(t, pack.Levels, func(t *testing.T, begin starter) {
		for seed := range int64(seeds) {
			g := begin(episode.Options{Seed: seed})
			if want := sizes[g.Task.Level]; len(g.tickets) != want || g.MaxSteps != 4*want {
				t.Fatalf("seed %d has %d tickets and %d steps", seed, len(g.tickets), g.MaxSteps)
			}
			if !slices.ContainsFunc(g.tickets, func(t ticket) bool { return t.duplicate }) {
				t.Fatalf("seed %d has no duplicate", seed)
			}
			g.mustSolve()
			for i, acted := range g.Log {
				id := fmt.Sprint(acted.Action["arguments"])
				if (acted.Name == assign || acted.Name == merge) && !slices.ContainsFunc(g.Log[:i], func(o event.Event) bool {
					return o.Kind == event.Returned && len(o.Tickets) == 1 && o.Tickets[0].Body != "" && strings.Contains(id, "ticket_id:"+o.Tickets[0].ID)
				}) {
					t.Fatalf("seed %d: step %d settles a ticket that was never opened", seed, acted.Step)
				}
			}
		}
	})
}

// inArrivalOrder reads each ticket in turn, and gives it perfect labels as soon as a right queue has room.
func (g game) inArrivalOrder() {
	for i, t := range g.tickets {
		if g.arrived <= i {
			g.do(wait, fields{"minutes": float64(t.arrived - g.now)})
		}
		if g.do(openTicket, fields{"ticket_id": t.id()}); t.duplicate {
			g.fold(i, g.original(i))
			continue
		}
		for g.rightTeam(i) == none {
			g.do(wait, nil)
		}
		g.send(i, g.rightTeam(i), t.Key.Priority)
	}
}

func TestArrivalOrderWithPerfectLabelsMissesDeadlines(t *testing.T) {
	eachTask(t, pack.Levels[1:], func(t *testing.T, begin starter) {
		for seed := range int64(seeds) {
			g := begin(episode.Options{Seed: seed})
			g.inArrivalOrder()
			for name, m := range g.marks() {
				if (m.Score < 1) != (name == "deadlines") {
					t.Errorf("seed %d: %s is %g: %s", seed, name, m.Score, m.Reason)
				}
			}
		}
	})
}

func TestOnePolicyDecidesEveryTicket(t *testing.T) {
	eachTask(t, pack.Levels[2:], func(t *testing.T, begin starter) {
		g := begin(episode.Options{})
		for _, tk := range g.tickets {
			if policy(tk.Case, g.teams) != g.policy || tk.Env.Today != g.Case.Env.Today {
				t.Fatalf("%s was drawn on another day, or under other figures", tk.id())
			}
		}
	})
}

func TestDuplicatesCanBeToldFromTheirTickets(t *testing.T) {
	eachTask(t, pack.Levels[2:], func(t *testing.T, begin starter) {
		var otherSenders, sameSenderDecoys int
		for seed := range int64(seeds) {
			g := begin(episode.Options{Seed: seed})
			for i, tk := range g.tickets {
				first := g.tickets[g.original(i)]
				if quoted := tk.Scenario.Detail.Kind.Show(tk.Scenario.Detail.Eval(tk.Env)); !strings.Contains(first.Ticket.Body, quoted) || !strings.Contains(tk.Ticket.Body, quoted) {
					t.Fatalf("seed %d: %s and %s do not both quote %s", seed, tk.id(), first.id(), quoted)
				}
				if tk.Ticket.Email != first.Ticket.Email {
					if otherSenders++; !slices.Contains(tk.Scenario.Tags, "outage") {
						t.Fatalf("seed %d: %s has another sender than %s, and is no outage", seed, tk.id(), first.id())
					}
				}
				if slices.ContainsFunc(g.tickets[:i], func(o ticket) bool { return o.Ticket.Email == tk.Ticket.Email && o.matter != tk.matter }) {
					sameSenderDecoys++
				}
			}
		}
		if outages := strings.Contains(t.Name(), "saas"); (otherSenders >= 5*seeds) != outages || sameSenderDecoys < 3*seeds {
			t.Errorf("%d duplicates from other senders, and %d decoys from the same one", otherSenders, sameSenderDecoys)
		}
	})
}

func TestHeldOutScenariosStayInTest(t *testing.T) {
	eachTask(t, pack.Levels[2:], func(t *testing.T, begin starter) {
		for _, split := range cases.Splits {
			heldOut := false
			for seed := range int64(5) {
				heldOut = heldOut || slices.ContainsFunc(begin(episode.Options{Seed: seed, Split: split}).tickets, func(t ticket) bool { return t.Scenario.HeldOut })
			}
			if heldOut != (split == cases.Test) {
				t.Errorf("%s has held-out scenarios: %v", split, heldOut)
			}
		}
	})
}

func encoded(t *testing.T, v any) string {
	b, err := wire.Marshal(v)
	if err != nil {
		t.Fatal(err)
	}
	return string(b)
}

func TestATrialChangesOnlyTheWords(t *testing.T) {
	eachTask(t, pack.Levels[1:2], func(t *testing.T, begin starter) {
		for seed := range int64(5) {
			a, b := begin(episode.Options{Seed: seed}), begin(episode.Options{Seed: seed, Trial: 1})
			if encoded(t, a.Key()) != encoded(t, b.Key()) || a.policy != b.policy || a.Opening() == b.Opening() {
				t.Errorf("seed %d: the key or the policy differs, or the inbox does not", seed)
			}
		}
	})
}

func TestANamedTicketIsInItsShift(t *testing.T) {
	g := newStarter(t, builtIn(t, "saas"), "medium")(episode.Options{TicketID: "TKT-021"})
	if !slices.ContainsFunc(g.tickets, func(t ticket) bool { return t.id() == "TKT-021" && t.Scenario.ID == "outage" }) {
		t.Error("it is missing")
	}
	g.mustSolve()
}

// anyAction draws one, which is often a mistake.
func (g game) anyAction(d *dice.Dice) (string, fields) {
	id := func() string { return g.tickets[d.Below(min(len(g.tickets), g.arrived+1))].id() }
	return dice.Pick(d, []string{assign, assign, assign, merge, openTicket, wait, listTickets, "noop"}), fields{
		"ticket_id": id(), "into": id(), "queue": dice.Pick(d, g.Pack.Queues.Names), "priority": dice.Pick(d, pack.Priorities),
		"minutes": dice.Pick(d, []any{nil, nil, 0.0, 7.0, 1e9}),
	}
}

func TestObservationsDoNotDependOnTheKey(t *testing.T) {
	eachTask(t, pack.Levels[1:2], func(t *testing.T, begin starter) {
		for seed := range int64(5) {
			o, d := episode.Options{Seed: seed, RewardMode: episode.Shaped}, dice.New(t.Name()).At(int(seed))
			g, scrambled := begin(o), begin(o)
			for i := range scrambled.tickets {
				tk := &scrambled.tickets[i]
				tk.home, tk.sla, tk.matter, tk.duplicate = d.Below(len(g.teams)), d.Below(500), d.Below(3), d.Chance(0.5)
				tk.Key = cases.Key{Priority: dice.Pick(&d, pack.Priorities), Queue: g.teams[tk.home].name}
			}
			for !g.Done() {
				if seen := encoded(t, []any{g.Episode.Observation(), g.Episode.State(false)}); seen != encoded(t, []any{scrambled.Episode.Observation(), scrambled.Episode.State(false)}) {
					t.Fatalf("seed %d: another key changes %s", seed, seen)
				}
				tool, arguments := g.anyAction(&d)
				g.try(tool, arguments)
				scrambled.try(tool, arguments)
			}
			if g.Finish().Score == scrambled.Finish().Score {
				t.Errorf("seed %d: the other key gives the same score, so it was not in use", seed)
			}
		}
	})
}

func TestAnyPlayKeepsToTheRules(t *testing.T) {
	eachTask(t, pack.Levels, func(t *testing.T, begin starter) {
		for seed := range int64(5) {
			g, d := begin(episode.Options{Seed: seed, RewardMode: episode.Shaped}), dice.New(t.Name()).At(int(seed))
			for !g.Done() {
				before := g.now
				if mistake := g.try(g.anyAction(&d)); (mistake != "") != (g.now == before) {
					t.Fatalf("seed %d: %v took %d minutes, with the error %q", seed, g.Last().Action, g.now-before, mistake)
				}
				for i, team := range g.teams {
					if g.busy[i] > team.staff {
						t.Fatalf("seed %d: %s has %d tickets in hand for %d staff", seed, team.name, g.busy[i], team.staff)
					}
				}
			}
			if score := g.Finish().Score; score < 0 || score >= 1 || g.Return() != score {
				t.Errorf("seed %d: score %g, return %g", seed, score, g.Return())
			}
		}
	})
}

// starterWith is the starter pack, with a part of its pack.yaml replaced.
func starterWith(t *testing.T, part, replacement string) *pack.Pack {
	files, folder := fstest.MapFS{}, packs.Files(packs.Starter)
	err := fs.WalkDir(folder, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(folder, path)
		files[path] = &fstest.MapFile{Data: data}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	source, pattern := files["pack.yaml"], regexp.MustCompile(part)
	if !pattern.Match(source.Data) {
		t.Fatalf("the starter pack has no %s", part)
	}
	source.Data = pattern.ReplaceAll(source.Data, []byte(replacement))
	p, err := pack.Load(files, packs.Starter)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestAwkwardPacksStillGiveFairShifts(t *testing.T) {
	const slaRow = `(critical|high|medium|low): \{member: .*`
	for name, c := range map[string]struct{ part, replacement, says string }{
		"no SLA table":          {`(?m)^sla:\n(  .*\n)+`, "", "SLA minutes, by priority: low 1440, medium 480, high 120, critical 60."},
		"impossible SLAs":       {slaRow, "$1: {member: 1, guest: 1}", "an SLA of under 30 minutes counts as 30"},
		"SLAs that never press": {slaRow, "$1: {member: 90000, guest: 90000}", "critical: guest 90000|critical: member 90000"},
		"one queue in use":      {`queue: mechanics\}`, "queue: payments}", "Repairs go to"},
	} {
		for _, level := range pack.Levels {
			t.Run(name+"/"+level, func(t *testing.T) {
				g := newStarter(t, starterWith(t, c.part, c.replacement), level)(episode.Options{})
				if !regexp.MustCompile(c.says).MatchString(g.policy) {
					t.Errorf("the policy does not say %q:\n%s", c.says, g.policy)
				}
				g.mustSolve()
			})
		}
	}
}

func BenchmarkReset(b *testing.B) {
	for _, level := range pack.Levels {
		begin := newStarter(b, builtIn(b, "saas"), level)
		begin(episode.Options{Split: cases.Test})
		b.Run(level, func(b *testing.B) {
			for seed := int64(0); b.Loop(); seed++ {
				begin(episode.Options{Seed: seed, Split: cases.Test})
			}
		})
	}
}
