package report

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"ticketgym/internal/runs/store"
)

func TestComparePairsByCase(t *testing.T) {
	a := stored(t, store.Run{}, made("ops/route", 0, 0, "x", 1), made("ops/route", 1, 0, "y", 0), made("ops/route", 2, 0, "z", 1),
		made("ops/route", 3, 0, "z", 1), made("ops/route", 4, 0, "z", 1))
	b := stored(t, store.Run{}, made("ops/route", 0, 0, "x", 1), made("ops/route", 0, 1, "x", 0), made("ops/route", 1, 0, "y", 1),
		made("ops/route", 2, 0, "z", 1), unscored(made("ops/route", 3, 0, "z", 0)), made("ops/route", 9, 0, "z", 0))
	c := must(Compare(a, b))
	if got := fmt.Sprintf("%d %.3f %.3f %.3f", c.Pairs, c.Score.A, c.Score.B, c.Score.Difference); got != "3 0.667 0.833 0.167" {
		t.Errorf("pairs, A, B and difference are %s", got)
	}
	if len(c.Flips) != 2 || c.Flips[0].Seed != 0 || !c.Flips[0].Worse || c.Flips[1].Worse {
		t.Fatalf("flips: %+v", c.Flips)
	}
	if was, now := c.Flips[0].Episodes(); must(a.Episode(was)).Status != store.Passed || must(b.Episode(now)).Status != store.Failed {
		t.Error("the flip's episodes do not show it")
	}
}

func TestADropOnShiftsAloneIsSeen(t *testing.T) {
	run := func(score float64) *store.Reader {
		var episodes []store.Episode
		for seed := range 30 {
			episodes = append(episodes, made("queue/easy", seed, 0, "shift", score), made("ops/route", seed, 0, fmt.Sprint(seed%10), 1))
		}
		return stored(t, store.Run{}, episodes...)
	}
	if change := must(Compare(run(0.9), run(0.5))).Score; change.CI[1] >= 0 {
		t.Errorf("got %+v", change)
	}
}

func TestUnlikeRunsAreRefused(t *testing.T) {
	one := made("ops/route", 0, 0, "x", 1)
	base := stored(t, store.Run{}, one)
	for cause, other := range map[string]*store.Reader{
		"grader_version":    stored(t, store.Run{Settings: store.Settings{GraderVersion: 2}}, one),
		"packs":             stored(t, store.Run{Settings: store.Settings{Packs: []store.Pack{{Name: "saas", Hash: "changed"}}}}, one),
		"salt":              stored(t, store.Run{Settings: store.Settings{Salt: "f00d"}}, one),
		"judge_model":       stored(t, store.Run{Settings: store.Settings{JudgeModel: "judge"}}, one),
		"no case in common": stored(t, store.Run{}, made("ops/route", 1, 0, "x", 1)),
	} {
		if _, err := Compare(base, other); !errors.Is(err, ErrNotComparable) || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v", cause, err)
		}
	}
	if _, err := Compare(base, stored(t, store.Run{Settings: store.Settings{Agent: store.AgentModel, Model: "other"}}, one)); err != nil {
		t.Errorf("another agent: %v", err)
	}
}

func TestGate(t *testing.T) {
	baseline := scored(t, 40, always(0.8))
	for name, c := range map[string]struct {
		gate  Gate
		cases int
		score func(int) float64
		want  GateStatus
	}{
		"no change":            {Gate{MaxDrop: new(0.0)}, 40, always(0.8), GatePassed},
		"a gain":               {Gate{MaxDrop: new(0.0)}, 40, always(1), GatePassed},
		"a clear drop":         {Gate{MaxDrop: new(0.05)}, 40, always(0.7), GateFailed},
		"a drop on the limit":  {Gate{MaxDrop: new(0.1)}, 40, always(0.7), GatePassed},
		"a drop within noise":  {Gate{MaxDrop: new(0.0)}, 40, func(i int) float64 { return 0.58 + 0.4*float64(i%2) }, GatePassed},
		"below the floor":      {Gate{MinScore: new(0.81)}, 40, always(0.8), GateFailed},
		"on the floor":         {Gate{MinScore: new(0.8)}, 40, always(0.8), GatePassed},
		"a shorter run":        {Gate{MaxDrop: new(0.0)}, 12, always(0.8), GatePassed},
		"too short a run":      {Gate{MaxDrop: new(0.0)}, 9, always(0.8), TooFewPairs},
		"half lost to outages": {Gate{MaxDrop: new(0.0)}, 40, func(i int) float64 { return float64(i%2*2 - 1) }, TooFewPairs},
		"all lost, no limit":   {Gate{}, 40, always(-1), TooFewPairs},
	} {
		c.gate.MinPairs, c.gate.MinCoverage = 10, 0.9
		if got := c.gate.Judge(must(Compare(baseline, scored(t, c.cases, c.score)))); got.Status != c.want {
			t.Errorf("%s: %s; want %s", name, got, c.want)
		}
	}
}

// alarms is how often --max-drop 0 fails a noisy agent whose chance of passing is lower by drop.
func alarms(scenarios, cases int, drop float64) float64 {
	const simulations = 2000
	r, failed := rand.New(rand.NewPCG(3, 3)), 0
	for range simulations {
		chances := make([]float64, scenarios)
		for i := range chances {
			chances[i] = 0.2 + 0.8*r.Float64()
		}
		var pairs pairTally
		for n := range cases {
			scenario := r.IntN(scenarios)
			play := func(drop float64) Outcome {
				if r.Float64() < chances[scenario]-drop {
					return Outcome{Trials: 1, Passes: 1, Score: 1}
				}
				return Outcome{Trials: 1, Score: 0.6 * r.Float64()}
			}
			pairs.add(&store.Row{Scenario: string(rune('A' + scenario)), Case: strconv.Itoa(n)}, play(0), play(drop))
		}
		whole := Side{Episodes: cases, Paired: cases, shared: cases}
		if (Gate{MaxDrop: new(0.0)}).Judge(&Comparison{A: whole, B: whole, Paired: pairedOf("", &pairs)}).Status == GateFailed {
			failed++
		}
	}
	return float64(failed) / simulations
}

func TestGateRarelyFailsAnEqualAgentAndCatchesAWorseOne(t *testing.T) {
	for _, design := range [][2]int{{8, 20}, {20, 50}, {50, 150}, {50, 750}} {
		equal, worse := alarms(design[0], design[1], 0), alarms(design[0], design[1], 0.1)
		t.Logf("%d scenarios, %d cases: %.1f%% false alarms; %.0f%% of 10-point drops caught", design[0], design[1], 100*equal, 100*worse)
		if equal > 0.05 || design[1] == 750 && worse < 0.9 {
			t.Errorf("%v: false alarms %.3f, caught %.3f", design, equal, worse)
		}
	}
}
