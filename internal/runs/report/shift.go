package report

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"ticketgym/internal/runs/stats"
	"ticketgym/internal/runs/store"
)

// A Shift is how the cases of one scenario changed between two runs.
type Shift struct {
	Scenario string `json:"scenario"`
	// Environment is set if the scenario is played in several, and it is this one that fell.
	Environment string  `json:"environment,omitempty"`
	Pairs       int     `json:"pairs"`
	Worse       int     `json:"worse"`
	Better      int     `json:"better"`
	Difference  float64 `json:"difference"`
	// Clear is set if chance does not explain its fall, given how many scenarios were looked at.
	Clear bool `json:"clear_fall"`
	// Of the cases that got worse: the rule that most of them turn on, and the commonest new failure.
	Rule    string `json:"rule,omitempty"`
	Failure string `json:"failure,omitempty"`
}

func (s Shift) name() string {
	if s.Environment == "" {
		return s.Scenario
	}
	return s.Scenario + " in " + s.Environment
}

func (s Shift) why() string {
	why := cmp.Or(s.Failure, "lower marks")
	if s.Rule != "" {
		why += ", under the rule " + s.Rule
	}
	return why
}

const wrongOutcome = "wrong outcome"

type shiftTally struct {
	Shift
	differences             []float64
	broken, rules, failures map[string]int
}

// shiftTallies has each scenario over all environments, and in each: a fall in one is diluted by the noise of the others.
type shiftTallies struct {
	keyed[[2]string, shiftTally]
}

func (t *shiftTallies) add(row *store.Row, was, now Outcome) {
	if cluster(row) == row.Scenario { // real tickets and shifts have no one scenario
		t.at([2]string{row.Scenario}).add(row, was, now)
		t.at([2]string{row.Scenario, environmentOf(row.Task)}).add(row, was, now)
	}
}

func (t *shiftTally) add(row *store.Row, was, now Outcome) {
	difference := tidy(now.Score - was.Score)
	t.Pairs++
	if difference == 0 {
		return
	}
	t.Difference += difference
	t.differences = append(t.differences, difference)
	if difference > 0 {
		t.Better++
		return
	}
	if t.Worse == 0 {
		t.broken, t.rules, t.failures = map[string]int{}, map[string]int{}, map[string]int{}
	}
	t.Worse++
	if len(row.Rules) == 1 { // with several requests, the failure may be another's
		t.rules[row.Rules[0]]++
	}
	for _, mode := range now.failures {
		switch rule, isRule := strings.CutPrefix(mode, store.RulePrefix); {
		case slices.Contains(was.failures, mode):
		case isRule:
			t.broken[rule]++
		default:
			t.failures[mode]++
		}
	}
}

// commonest takes the last in the alphabet of equals.
func commonest(counts map[string]int) (name string) {
	for _, key := range slices.Sorted(maps.Keys(counts)) {
		if counts[key] >= counts[name] {
			name = key
		}
	}
	return name
}

func (t *shiftTallies) shifts() (shifts []Shift) {
	var tested [][2]string
	var groups [][]float64
	for _, key := range t.keys {
		tally, whole := t.of[key], t.of[[2]string{key[0]}]
		if tally.differences != nil && (tally == whole || tally.Pairs < whole.Pairs) {
			tested, groups = append(tested, key), append(groups, tally.differences)
		}
	}
	for i, fell := range stats.Falls(groups, falseAlarms) {
		tally := t.of[tested[i]]
		tally.Scenario, tally.Environment, tally.Clear = tested[i][0], tested[i][1], fell
		tally.Difference = tidy(tally.Difference / float64(tally.Pairs))
		tally.Rule, tally.Failure = cmp.Or(commonest(tally.broken), commonest(tally.rules)), commonest(tally.failures)
		if 2*tally.failures[wrongOutcome] > tally.Worse { // a poor reply follows from it
			tally.Failure = wrongOutcome
		}
	}
	for _, key := range tested {
		// Where the whole scenario fell in just one environment, that one's fall is the true size of it.
		tally, whole := t.of[key], t.of[[2]string{key[0]}]
		alone := tally != whole && tally.Clear && (!whole.Clear || tally.Worse == whole.Worse)
		if alone {
			shifts = slices.DeleteFunc(shifts, func(s Shift) bool { return s == whole.Shift })
		}
		if tally == whole || alone {
			shifts = append(shifts, tally.Shift)
		}
	}
	slices.SortStableFunc(shifts, func(a, b Shift) int { return cmp.Compare(a.Difference, b.Difference) })
	return shifts
}
