package cases_test

import (
	"slices"
	"testing"

	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
	"ticketgym/packs"
)

func deskSampler(t testing.TB, name string) (*cases.Sampler, *pack.Pack) {
	p, err := pack.Load(packs.Files(name), name)
	if err != nil {
		t.Fatal(err)
	}
	return cases.NewOutcomeIndex(p).Sampler(&cases.SamplingSpec{Desk: true, Needs: func(s *pack.Scenario) bool { return s.Desk != nil }}), p
}

func drawn(t *testing.T, d *cases.Sampler, o cases.CaseID, n int64) (all []*cases.Case) {
	for o.Seed = range n {
		c := d.Draw(o)
		if c.Desk.Err != nil {
			t.Fatal(c.Desk.Err)
		}
		all = append(all, c)
	}
	return all
}

func TestExpertCasesGrowCommonerFromHardToExpert(t *testing.T) {
	d, _ := deskSampler(t, packs.Starter)
	for difficulty, want := range map[float64][2]int{0.9: {0, 0}, 0.925: {10, 30}, 0.95: {30, 50}, 0.975: {50, 70}, 1: {80, 80}} {
		experts := 0
		for _, c := range drawn(t, d, cases.CaseID{Difficulty: difficulty}, 80) {
			if c.Desk.Expert {
				experts++
			}
			if difficulty == 1 && len(c.Skills) < cases.ExpertSkills {
				t.Errorf("a case has only %v", c.Skills)
			}
		}
		if experts < want[0] || experts > want[1] {
			t.Errorf("at %g, %d of 80 are expert", difficulty, experts)
		}
	}
}

func TestASkillCanBeAskedFor(t *testing.T) {
	d, _ := deskSampler(t, packs.Starter)
	for _, c := range drawn(t, d, cases.CaseID{Difficulty: 1, Skill: pack.SkillConditional}, 10) {
		if !c.OverLimit || len(c.Effects) != 0 || c.Facts[0].Value.N <= c.Limit.Bound.N {
			t.Errorf("the limit %v does not stop the request: %v", c.Limit.Bound, c.Facts)
		}
	}
}

func TestTheChoiceIsTheCheapestThatFitsAndEachNeedHasANearMiss(t *testing.T) {
	d, _ := deskSampler(t, packs.Starter)
	for _, c := range drawn(t, d, cases.CaseID{Difficulty: 1}, 20) {
		onlyBreaks := map[int]bool{}
		for _, id := range c.Options {
			var broken []int
			for n, need := range c.Needs {
				if slices.Contains(need.BrokenBy, id) {
					broken = append(broken, n)
				}
			}
			cheaper := c.Env.Find(id).Get("price").N < c.Chosen.Get("price").N
			if cheaper && broken == nil || id == c.Chosen.ID() && broken != nil {
				t.Errorf("%s breaks %v, and %s was chosen", id, broken, c.Chosen.ID())
			}
			if cheaper && len(broken) == 1 {
				onlyBreaks[broken[0]] = true
			}
		}
		if len(onlyBreaks) != len(c.Needs) {
			t.Errorf("of %d needs, only %v have a near miss", len(c.Needs), onlyBreaks)
		}
	}
}

func TestAnAuditMendsTheWrongRowsFirstAndLeavesTheLookAlikes(t *testing.T) {
	d, _ := deskSampler(t, packs.Starter)
	left := 0
	for _, c := range drawn(t, d, cases.CaseID{Difficulty: 1}, 20) {
		audit, total := c.Requests[1], int64(0)
		for _, w := range audit.Writes {
			total += w.Arguments[2].N
			if ride := w.Arguments[0].Row; ride.Get("dock_was_full").True() || ride.Get("refunded").N != 0 {
				t.Errorf("%s is a look-alike, or the key's write on it was not undone", ride.ID())
			}
		}
		left += len(audit.Rows) - len(audit.Writes)
		if onCard := c.Chosen.Get("price").N - total; audit.Facts[0].Value.N != total || onCard > 0 && c.Facts[0].Value.N != onCard {
			t.Errorf("the audit gives %d, and the facts are %v and %v", total, audit.Facts, c.Facts)
		}
	}
	if left == 0 {
		t.Error("no case had a look-alike")
	}
}

func TestFixedFiguresAreTheStatedOnesInEveryCase(t *testing.T) {
	d, _ := deskSampler(t, packs.Starter)
	for _, c := range drawn(t, d, cases.CaseID{Difficulty: 0.9, FixedFigures: true}, 20) {
		says := c.Scenario.Desk.Rules[0].Says.Render(c.Before())
		if says != "A booking is refunded, less a fee of $13.47." || formula.Date.Show(formula.Value{N: c.Env.Today}) != "12 October 2026" {
			t.Errorf("on day %d the policy says: %s", c.Env.Today, says)
		}
	}
}

func TestANamedTicketIsSearchedForOnce(t *testing.T) {
	d, p := deskSampler(t, "saas")
	never, _ := formula.NewScope().Compile("false")
	ticket := &pack.NamedTicket{ID: "TKT-X", Scenario: p.Scenarios[slices.IndexFunc(p.Scenarios, d.Grades)], When: never}
	if d.Deals(ticket) {
		t.Fatal("no draw can meet the condition")
	}
	if allocations := testing.AllocsPerRun(1, func() { d.Draw(cases.CaseID{Ticket: ticket}) }); allocations > 2000 {
		t.Errorf("a draw made %g allocations, so it searched again", allocations)
	}
}

func BenchmarkExpertDraw(b *testing.B) {
	for _, name := range packs.Names {
		if d, _ := deskSampler(b, name); d.HasExperts() {
			b.Run(name, func(b *testing.B) {
				b.ReportAllocs()
				for seed := int64(0); b.Loop(); seed++ {
					d.Draw(cases.CaseID{Difficulty: 1, Seed: seed})
				}
			})
		}
	}
}
