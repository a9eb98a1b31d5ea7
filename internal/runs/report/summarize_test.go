package report

import (
	"bytes"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"testing"

	"ticketgym/internal/runs/replay"
	"ticketgym/internal/runs/store"
	"ticketgym/internal/wire"
)

func TestSummaryFigures(t *testing.T) {
	s := must(Summarize(stored(t, store.Run{Planned: 9},
		made("desk/hard", 0, 0, "refund", 0.25, "misrouted", "rule: consent"),
		made("desk/easy", 0, 0, "refund", 1), made("desk/easy", 0, 1, "refund", 1), made("desk/easy", 0, 2, "refund", 0.5, "misrouted"),
		made("desk/easy", 1, 0, "login", 1), made("desk/easy", 1, 1, "login", 1), unscored(made("desk/easy", 1, 2, "login", 0)),
	)))
	easy := s.Tasks[0]
	for name, pair := range map[string][2]any{
		"first task": {easy.Task, "desk/easy"},
		"counts":     {[]int{easy.Episodes, easy.Scored, easy.Unscored, easy.Passed}, []int{6, 5, 1, 4}},
		"score":      {*easy.Score, 0.9},
		"pass rate":  {*easy.PassRate, 0.8},
		"pass^k":     {fmt.Sprintf("%.4f %.4f %.4f", easy.PassK[1], easy.PassK[2], easy.PassK[3]), "0.8333 0.6667 0.0000"},
		"its cases":  {easy.PassKCases, map[int]int{1: 2, 2: 2, 3: 1}},
		"criterion":  {easy.Criteria[0].Score, 0.9},
		"drop":       {s.Drops, []Drop{{"desk", 0.9, 0.25, 0.65}}},
		"modes":      {fmt.Sprint(s.Failures[0].Name, s.Failures[0].Episodes, s.Failures[1].Name), "misrouted2rule: consent"},
		"cause":      {s.Causes[0].Examples[0].Reason, "status 503"},
		"worst":      {s.Scenarios[0].Name, "refund"},
		"complete":   {s.Complete, false},
	} {
		if !reflect.DeepEqual(pair[0], pair[1]) {
			t.Errorf("%s = %v, want %v", name, pair[0], pair[1])
		}
	}
}

func TestUnscoredIsNotZero(t *testing.T) {
	var out bytes.Buffer
	if err := WriteJSON(&out, must(Summarize(scored(t, 3, always(-1))))); err != nil {
		t.Fatal(err)
	}
	var got struct {
		Tasks []map[string]any `json:"tasks"`
	}
	if err := wire.Unmarshal(out.Bytes(), &got); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"score", "score_ci", "pass_rate", "pass_ci"} {
		if value, ok := got.Tasks[0][name]; !ok || value != nil {
			t.Errorf("%s = %v (present: %t), want null", name, value, ok)
		}
	}
}

func TestRepeatingAScenarioDoesNotNarrowTheInterval(t *testing.T) {
	width := func(each int) float64 {
		var episodes []store.Episode
		for seed := range 10 * each {
			episodes = append(episodes, made("desk/easy", seed, 0, fmt.Sprint(seed%10), float64(seed%2)))
		}
		ci := must(Summarize(stored(t, store.Run{}, episodes...))).Overall.PassCI
		return ci[1] - ci[0]
	}
	if once, often := width(1), width(40); math.Abs(once-often) > 0.01 || once < 0.5 {
		t.Errorf("width %.3f with one case a scenario, %.3f with forty", once, often)
	}
}

func TestUnanimousRunsHaveAnInterval(t *testing.T) {
	passes, fails := must(Summarize(scored(t, 20, always(1)))).Overall, must(Summarize(scored(t, 20, always(0)))).Overall
	if passes.PassCI[0] > 0.85 || passes.ScoreCI[0] > 0.85 || fails.PassCI[1] < 0.15 || fails.ScoreCI[1] < 0.15 {
		t.Errorf("all pass: %v; all fail: %v", passes.PassCI, fails.PassCI)
	}
}

func TestCostIsUnknownWithoutUsage(t *testing.T) {
	priced, silent := made("desk/easy", 0, 0, "a", 1), made("desk/easy", 1, 0, "b", 1)
	priced.TokensIn, priced.TokensOut, priced.Cost, silent.NoUsage = 100, 10, new(0.25), true
	run := store.Run{Settings: store.Settings{Agent: store.AgentModel}}
	for want, episodes := range map[string][]store.Episode{"$0.2500": {priced}, "unknown": {priced, silent}} {
		row := usageTable([]*Summary{must(Summarize(stored(t, run, episodes...)))}).Rows[0]
		if row[3].Text != want {
			t.Errorf("cost is %s, want %s", row[3].Text, want)
		}
	}
}

func TestLeaderboardRanksOnlyLikeRunsTogether(t *testing.T) {
	low, high := must(Summarize(scored(t, 4, always(0.2)))), must(Summarize(scored(t, 4, always(0.7))))
	other := must(Summarize(stored(t, store.Run{}, made("ops/route", 0, 0, "a", 1))))
	var got []string
	for _, table := range Leaderboard([]*Summary{other, low, high}).Tables {
		for _, row := range table.Rows {
			got = append(got, table.Title+" "+row[0].Text)
		}
	}
	if want := []string{"desk/easy " + high.Name, "desk/easy " + low.Name, "ops/route " + other.Name}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// BenchmarkReport sums up and renders a stored run. Ten times the episodes should take ten times as long.
func BenchmarkReport(b *testing.B) {
	for _, n := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			r, episodes := rand.New(rand.NewPCG(1, 1)), make([]store.Episode, n)
			for i := range episodes {
				e := made("desk/"+[]string{"easy", "medium", "hard"}[i%3], i/3, 0, fmt.Sprint("scenario-", r.IntN(50)), r.Float64(), "poor reply")
				e.Complexity = r.Float64()
				e.Criteria = append(e.Criteria, store.Criterion{Name: "reply", Score: r.Float64()}, store.Criterion{Name: "process", Score: r.Float64()})
				episodes[i] = e
			}
			run := stored(b, store.Run{}, episodes...)
			runtime.GC()
			b.ReportAllocs()
			for b.Loop() {
				if err := WriteText(io.Discard, must(must(New([]*store.Reader{run}, Limits{})).Sections(replay.Replayer{}))...); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
