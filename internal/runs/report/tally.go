package report

import (
	"slices"

	"gonum.org/v1/gonum/stat"

	"ticketgym/internal/envs/queue"
	"ticketgym/internal/runs/stats"
	"ticketgym/internal/runs/store"
)

// A mean has two intervals. By case, whose trials must be adjacent, it says how the mean might move with other
// cases of these scenarios. By scenario, it says how it might move on other scenarios.
type mean struct{ byScenario, byCase stats.Sample }

func (m *mean) add(scenario, key string, value float64) {
	if scenario == key {
		m.byScenario.AddAdjacent(key, value)
	} else {
		m.byScenario.Add(scenario, value)
	}
	m.byCase.AddAdjacent(key, value)
}

// sample is clustered by scenario, unless there is only one.
func (m *mean) sample() *stats.Sample {
	if m.byScenario.Clusters() == 1 {
		return &m.byCase
	}
	return &m.byScenario
}

// cluster names the episodes that are not independent of this one. A real ticket
// has no scenario, and a shift draws many, so each of those stands alone.
func cluster(row *store.Row) string {
	if row.Scenario == "" || environmentOf(row.Task) == queue.Environment.Name {
		return row.Case
	}
	return row.Scenario
}

type resultTally struct {
	Result
	score, pass mean
}

func (t *resultTally) add(row *store.Row) {
	t.Episodes++
	if row.Status == store.Unscored {
		t.Unscored++
		return
	}
	t.Scored++
	pass := 0.0
	if row.Status == store.Passed {
		t.Passed++
		pass = 1
	}
	t.score.add(cluster(row), row.Case, row.Score)
	t.pass.add(cluster(row), row.Case, pass)
}

func (t *resultTally) result() Result {
	r := t.Result
	r.Score, r.ScoreCI = split(t.score.sample().Proportion())
	r.PassRate, r.PassCI = split(t.pass.sample().Proportion())
	_, r.ScoreByCase = split(t.score.byCase.Proportion())
	_, r.PassByCase = split(t.pass.byCase.Proportion())
	return r
}

type usageTally struct {
	Usage
	in, out          int
	cost             float64
	noTokens, noCost bool
	seconds          []float64
}

func (t *usageTally) add(row *store.Row) {
	t.in += row.TokensIn
	t.out += row.TokensOut
	t.noTokens = t.noTokens || row.NoUsage
	if row.Cost != nil {
		t.cost += *row.Cost
	} else if row.Status != store.Unscored || row.NoUsage || row.TokensIn > 0 {
		t.noCost = true // an episode that got no answer at all cost nothing
	}
	t.Steps += row.Steps
	t.Seconds += row.Seconds
	t.Retries += row.Retries
	t.Repairs += row.Repairs
	t.Truncations += row.Truncations
	if row.Seconds > 0 {
		t.seconds = append(t.seconds, row.Seconds)
	}
}

func (t *usageTally) usage() Usage {
	u := t.Usage
	if !t.noTokens && t.in+t.out > 0 {
		u.TokensIn, u.TokensOut = new(t.in), new(t.out)
		if !t.noCost {
			u.Cost = new(t.cost)
		}
	}
	if len(t.seconds) > 0 {
		slices.Sort(t.seconds)
		u.Median = stat.Quantile(0.5, stat.Empirical, t.seconds, nil)
		u.Slow = stat.Quantile(0.95, stat.Empirical, t.seconds, nil)
	}
	return u
}

// maxK bounds pass^k: a recording can hold thousands of trials of one case.
const maxK = 64

// A passKTally relies on a case's trials being adjacent.
type passKTally struct {
	key            string
	trials, passes int
	sums           [maxK]float64
	cases          [maxK]int
}

func (t *passKTally) add(row *store.Row) {
	if row.Case != t.key {
		t.endCase()
		t.key = row.Case
	}
	if row.Status != store.Unscored {
		t.trials++
	}
	if row.Status == store.Passed {
		t.passes++
	}
}

func (t *passKTally) endCase() {
	for i := range min(t.trials, maxK) {
		t.sums[i] += stats.PassK(t.trials, t.passes, i+1)
		t.cases[i]++
	}
	t.trials, t.passes = 0, 0
}

func (t *passKTally) passK() (means map[int]float64, cases map[int]int) {
	t.endCase()
	means, cases = map[int]float64{}, map[int]int{}
	for i, n := range t.cases {
		if n > 0 {
			means[i+1], cases[i+1] = t.sums[i]/float64(n), n
		}
	}
	return means, cases
}

const examplesPerMode = 3

func (m *Mode) add(row *store.Row) {
	m.Episodes++
	if len(m.Examples) < examplesPerMode && !slices.ContainsFunc(m.Examples, func(e Example) bool { return e.Scenario == row.Scenario }) {
		m.Examples = append(m.Examples, Example{ID: row.ID, Task: row.Task, Seed: row.Seed, Trial: row.Trial, Scenario: row.Scenario})
	}
}

// keyed holds one tally a key, and keeps the keys in order of arrival.
type keyed[K comparable, V any] struct {
	keys []K
	of   map[K]*V
}

func (k *keyed[K, V]) at(key K) *V {
	v := k.of[key]
	if v == nil {
		if k.of == nil {
			k.of = map[K]*V{}
		}
		v = new(V)
		k.keys, k.of[key] = append(k.keys, key), v
	}
	return v
}

// collect turns each tally into its result.
func collect[K comparable, V, R any](k keyed[K, V], result func(K, *V) R) []R {
	results := make([]R, len(k.keys))
	for i, key := range k.keys {
		results[i] = result(key, k.of[key])
	}
	return results
}
