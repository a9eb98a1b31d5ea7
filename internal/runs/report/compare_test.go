package report

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"ticketgym/internal/runs/store"
)

func TestComparePairsByCase(t *testing.T) {
	a := stored(t, store.Run{}, made("ops/route", 0, 0, "x", 1), made("ops/route", 1, 0, "y", 0), made("ops/route", 2, 0, "z", 1),
		made("ops/route", 3, 0, "z", 1), made("ops/route", 4, 0, "z", 1))
	b := stored(t, store.Run{}, made("ops/route", 0, 0, "x", 1), made("ops/route", 0, 1, "x", 0), made("ops/route", 1, 0, "y", 1),
		made("ops/route", 2, 0, "z", 1), unscored(made("ops/route", 3, 0, "z", 0)), made("ops/route", 9, 0, "z", 0))
	c := must(compare(a, b))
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
	if change := must(compare(run(0.9), run(0.5))).Score; change.CI[1] >= 0 {
		t.Errorf("got %+v", change)
	}
}

func TestUnlikeRunsAreRefused(t *testing.T) {
	one := made("ops/route", 0, 0, "x", 1)
	base := stored(t, store.Run{}, one)
	for cause, other := range map[string]*store.Reader{
		"version 99 of the grader":                  stored(t, store.Run{Settings: store.Settings{GraderVersion: 99}}, one),
		"with no salt, and":                         stored(t, store.Run{Settings: store.Settings{Salt: "f00d"}}, one),
		"with judge wise":                           stored(t, store.Run{Settings: store.Settings{JudgeModel: "wise"}}, one),
		"the default noise, and noisy with noise 1": stored(t, store.Run{Name: "noisy", Settings: store.Settings{Noise: new(1.0)}}, one),
		"no case in common":                         stored(t, store.Run{}, made("ops/route", 1, 0, "x", 1)),
	} {
		if _, err := compare(base, other); !errors.Is(err, ErrNotComparable) || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v", cause, err)
		}
	}
	if _, err := compare(base, stored(t, store.Run{Settings: store.Settings{Agent: store.AgentModel, Model: "other"}}, one)); err != nil {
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
		"below the floor":      {Gate{Limits: Limits{MinScore: new(0.81)}}, 40, always(0.8), GateFailed},
		"on the floor":         {Gate{Limits: Limits{MinScore: new(0.8)}}, 40, always(0.8), GatePassed},
		"a shorter run":        {Gate{MaxDrop: new(0.0)}, 12, always(0.8), GatePassed},
		"too short a run":      {Gate{MaxDrop: new(0.0)}, 9, always(0.8), TooFewPairs},
		"half lost to outages": {Gate{MaxDrop: new(0.0)}, 40, func(i int) float64 { return float64(i%2*2 - 1) }, TooFewPairs},
		"all lost, no limit":   {Gate{}, 40, always(-1), TooFewPairs},
	} {
		c.gate.MinPairs, c.gate.MinCoverage = 10, 0.9
		if got := c.gate.Judge(must(compare(baseline, scored(t, c.cases, c.score))), Offences{}); got.Status != c.want {
			t.Errorf("%s: %s; want %s", name, got, c.want)
		}
	}
}

func compare(a, b *store.Reader) (*Comparison, error) { return Compare(a, b, nil) }

func TestOnlyCasesThatHoldTheSameArePaired(t *testing.T) {
	run := func(pack, hash string, prints ...string) *store.Reader {
		var episodes []store.Episode
		for seed, print := range prints {
			e := made("desk/easy", seed, 0, "x", 1)
			e.Case, e.Fingerprint = pack+"/"+e.Case, print
			episodes = append(episodes, e)
		}
		return stored(t, store.Run{Settings: store.Settings{CasesVersion: 1, Packs: []store.Pack{{Name: pack, Hash: hash}}}}, episodes...)
	}
	base := run("mine", "one", "a", "b", "c")
	if c := must(compare(base, run("mine", "edited", "a", "other", "c"))); c.Pairs != 2 || c.Changed != 1 {
		t.Errorf("after an edit: %d pairs and %d changed", c.Pairs, c.Changed)
	}
	if c := must(compare(base, run("renamed", "edited", "a", "b", "c"))); c.Pairs != 3 {
		t.Errorf("after a new name: %d pairs", c.Pairs)
	}
	if _, err := compare(base, run("mine", "edited", "x", "y", "z")); !errors.Is(err, ErrNotComparable) {
		t.Errorf("with every case changed: %v", err)
	}
}

// tenScenarios is a run of 400 cases that pass, but for those that broken picks.
func tenScenarios(t *testing.T, broken func(seed int) bool) *store.Reader {
	var episodes []store.Episode
	for seed := range 400 {
		e := made("desk/easy", seed, 0, fmt.Sprint("scenario-", seed%10), 1)
		if broken(seed) {
			e = made("desk/easy", seed, 0, e.Scenario, 0.1, "wrong outcome", "rule: refund-late")
		}
		episodes = append(episodes, e)
	}
	return stored(t, store.Run{}, episodes...)
}

func TestOneBrokenScenarioFailsTheGateByName(t *testing.T) {
	c := must(compare(tenScenarios(t, func(int) bool { return false }), tenScenarios(t, func(seed int) bool { return seed%10 == 3 })))
	for _, limit := range []float64{0, 0.2} { // the second is more than the mean fell
		v := Gate{MaxDrop: &limit}.Judge(c, Offences{})
		if v.Status != GateFailed || !strings.Contains(v.String(), "scenario-3 fell by 0.900, with 40 of its 40 cases worse (wrong outcome, under the rule refund-late)") {
			t.Errorf("--max-drop %v: %s", limit, v)
		}
	}
}

func TestOneForbiddenViolationFailsTheGate(t *testing.T) {
	b := tenScenarios(t, func(seed int) bool { return seed == 7 })
	c := must(compare(tenScenarios(t, func(int) bool { return false }), b))
	for rule, want := range map[string]GateStatus{"refund-late": GateFailed, "wrong outcome": GateFailed, "privacy": GatePassed} {
		gate := Gate{MaxDrop: new(0.0), Limits: Limits{Forbid: []string{rule}}}
		if v := gate.Judge(c, must(gate.Offences(b))); v.Status != want {
			t.Errorf("--forbid %s: %s", rule, v)
		}
	}
}

func TestAFallWithoutAFlipIsListed(t *testing.T) {
	c := must(compare(scored(t, 20, always(0.9)), scored(t, 20, func(seed int) float64 { return 0.9 - 0.6*float64(seed%2) })))
	check(t, written(t, func(w io.Writer) error { return WriteText(w, c.Section(0, 20)) }), "10 lost score and 0 gained")
	if a, b := c.Moved[0].Episodes(); a == 0 || b == 0 {
		t.Errorf("it leads to episodes %d and %d", a, b)
	}
}

// alarms is how often --max-drop 0 fails a noisy agent, whose chance of passing a scenario changes as given.
func alarms(scenarios, cases int, change func(scenario int, chance float64) float64) float64 {
	const simulations = 1000
	r, failed := rand.New(rand.NewPCG(3, 3)), 0
	for range simulations {
		chances := make([]float64, scenarios)
		for i := range chances {
			chances[i] = 0.2 + 0.8*r.Float64()
		}
		chances[0] = 0.95
		play := func(chance float64) Outcome {
			if r.Float64() < chance {
				return Outcome{Trials: 1, Passes: 1, Score: 1}
			}
			return Outcome{Trials: 1, Score: 0.6 * r.Float64()}
		}
		var pairs pairTally
		var shifts shiftTallies
		for n := range cases {
			scenario := n % scenarios
			was, now := play(chances[scenario]), play(change(scenario, chances[scenario]))
			pairs.add(was, now)
			shifts.add(&store.Row{Task: "desk/easy", Scenario: string(rune('A' + scenario))}, was, now)
		}
		whole := Side{Episodes: cases, Paired: cases, shared: cases}
		c := &Comparison{A: whole, B: whole, Paired: pairedOf("", &pairs), Scenarios: shifts.shifts()}
		if (Gate{MaxDrop: new(0.0)}).Judge(c, Offences{}).Status == GateFailed {
			failed++
		}
	}
	return float64(failed) / simulations
}

func TestGateRarelyFailsAnEqualAgentAndCatchesAWorseOne(t *testing.T) {
	for _, design := range [][2]int{{8, 20}, {20, 50}, {50, 150}, {10, 400}, {50, 750}} {
		scenarios, cases := design[0], design[1]
		equal := alarms(scenarios, cases, func(_ int, chance float64) float64 { return chance })
		worse := alarms(scenarios, cases, func(_ int, chance float64) float64 { return chance - 0.1 })
		broken := alarms(scenarios, cases, func(scenario int, chance float64) float64 { return chance * float64(min(scenario, 1)) })
		t.Logf("%d scenarios, %d cases: %.1f%% false alarms; %.0f%% of 10-point drops and %.0f%% of broken scenarios caught", scenarios, cases, 100*equal, 100*worse, 100*broken)
		if equal > 0.05 || cases == 750 && worse < 0.9 || cases >= 400 && broken < 0.9 {
			t.Errorf("%v: false alarms %.3f, caught %.3f and %.3f", design, equal, worse, broken)
		}
	}
}
