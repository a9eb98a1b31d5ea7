package report

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"

	"ticketgym/internal/runs/replay"
	"ticketgym/internal/runs/stats"
	"ticketgym/internal/runs/store"
)

// ErrNotComparable is wrapped by the error for two runs that measure different things.
var ErrNotComparable = errors.New("the runs are not comparable")

// A Comparison is run B against run A, on the cases that both scored.
type Comparison struct {
	A Side `json:"a"`
	B Side `json:"b"`
	Paired
	Tasks []Paired `json:"tasks"`
	Flips []Flip   `json:"flipped"`
	// Moved are the cases whose score changed although they pass as often as they did.
	Moved []Flip `json:"moved"`
	// Scenarios are those in which some case changed, the largest fall first.
	Scenarios []Shift `json:"scenarios"`
	// Changed counts the cases that are left out because they no longer hold the same in both runs.
	Changed int      `json:"changed_cases"`
	Gate    *Verdict `json:"gate,omitempty"`

	customers [2]int // the version of each run's
}

// A Side is one run of a comparison.
type Side struct {
	Name  string `json:"run"`
	ID    string `json:"run_id"`
	Agent string `json:"agent"`
	// Episodes is how many the run planned or holds, and Paired how many of them are scored and in a pair.
	Episodes int `json:"episodes"`
	Paired   int `json:"paired_episodes"`
	// RescoredFrom is the version of the grader that scored the run, if it was scored again to be compared.
	RescoredFrom int `json:"rescored_from_grader,omitzero"`
	shared       int // episodes, scored or not, of the cases that both runs hold
}

// Paired sums up pairs. A pair is one case, with its trials averaged in each run.
type Paired struct {
	Task  string  `json:"task,omitempty"`
	Pairs int     `json:"pairs"`
	Score *Change `json:"score"`
	Pass  *Change `json:"pass_rate"`
}

// A Change is a mean in each run, and B's less A's.
type Change struct {
	A          float64  `json:"a"`
	B          float64  `json:"b"`
	Difference float64  `json:"difference"`
	CI         Interval `json:"difference_ci"`

	differences []float64 // those of the cases that changed
}

// A Flip is a case that one run did better on than the other.
type Flip struct {
	Case     string  `json:"case"`
	Task     string  `json:"task"`
	Seed     int64   `json:"seed"`
	Scenario string  `json:"scenario"`
	Worse    bool    `json:"worse"`
	A        Outcome `json:"a"`
	B        Outcome `json:"b"`
}

// An Outcome is how one run did on one case.
type Outcome struct {
	Trials int     `json:"trials"`
	Passes int     `json:"passes"`
	Score  float64 `json:"score"`
	// passed and failed are the ids of one such episode each.
	passed, failed int64
	episodes       int // unscored ones too
	fingerprint    string
	changed        bool     // since it was played, so it could not be scored again
	failures       []string // of the failed episode
}

func (o Outcome) passRate() float64 { return float64(o.Passes) / float64(o.Trials) }

// Episodes are the ids, in A and in B, of two episodes that show the change.
func (f Flip) Episodes() (a, b int64) {
	if f.Worse {
		return cmp.Or(f.A.passed, f.A.failed), cmp.Or(f.B.failed, f.B.passed)
	}
	return cmp.Or(f.A.failed, f.A.passed), cmp.Or(f.B.passed, f.B.failed)
}

// A Regrader gives a stored episode's row as today's engine would. It is needed only for runs of another grader,
// and for those of format 1 whose pack has been edited.
type Regrader func(*store.Reader, store.Row) (store.Row, error)

// smallestMove is the least change in a score that is listed.
const smallestMove = 0.01

// Compare pairs the cases that hold the same in both runs.
func Compare(a, b *store.Reader, regrade Regrader) (*Comparison, error) {
	if found := obstacles(a.Run, b.Run); found != nil {
		return nil, fmt.Errorf("%w: %s", ErrNotComparable, strings.Join(found, "; "))
	}
	c := &Comparison{A: sideOf(a.Run), B: sideOf(b.Run), customers: [2]int{max(a.Run.Settings.CustomerVersion, 1), max(b.Run.Settings.CustomerVersion, 1)}}
	rowsA, rowsB := c.A.rows(a, b.Run, regrade), c.B.rows(b, a.Run, regrade)
	key := pairingKey(a.Run, b.Run)
	before := map[string]Outcome{}
	if err := eachCase(rowsA, func(row *store.Row, o Outcome) { before[key(row)] = o }); err != nil {
		return nil, err
	}
	var overall pairTally
	var tasks keyed[string, pairTally]
	var scenarios shiftTallies
	err := eachCase(rowsB, func(row *store.Row, now Outcome) {
		was, ok := before[key(row)]
		if !ok {
			return
		}
		c.A.shared += was.episodes
		c.B.shared += now.episodes
		if was.changed || now.changed || was.fingerprint != now.fingerprint && was.fingerprint != "" && now.fingerprint != "" {
			c.Changed++
			return
		}
		if was.Trials == 0 || now.Trials == 0 {
			return
		}
		c.A.Paired += was.Trials
		c.B.Paired += now.Trials
		overall.add(was, now)
		tasks.at(row.Task).add(was, now)
		scenarios.add(row, was, now)
		if was.passRate() != now.passRate() {
			c.Flips = append(c.Flips, Flip{row.Case, row.Task, row.Seed, row.Scenario, now.passRate() < was.passRate(), was, now})
		} else if math.Abs(now.Score-was.Score) >= smallestMove {
			c.Moved = append(c.Moved, Flip{row.Case, row.Task, row.Seed, row.Scenario, now.Score < was.Score, was, now})
		}
	})
	switch {
	case err != nil:
		return nil, err
	case c.A.shared == 0 && played(a.Run) && played(b.Run):
		return nil, fmt.Errorf("%w: they have no case in common; give both the same packs, tasks and seeds", ErrNotComparable)
	case c.Changed > 0 && overall.pairs == 0:
		return nil, fmt.Errorf("%w: every case that they share has changed, since their packs differ (%s, and %s)",
			ErrNotComparable, packNames(a.Run.Settings.Packs), packNames(b.Run.Settings.Packs))
	}
	c.Paired, c.Tasks, c.Scenarios = pairedOf("", &overall), collect(tasks, pairedOf), scenarios.shifts()
	slices.SortFunc(c.Tasks, func(x, y Paired) int { return taskOrder(x.Task, y.Task) })
	slices.SortStableFunc(c.Flips, func(x, y Flip) int {
		return cmp.Or(cmp.Compare(x.B.passRate()-x.A.passRate(), y.B.passRate()-y.A.passRate()), largestFallFirst(x, y))
	})
	slices.SortStableFunc(c.Moved, largestFallFirst)
	return c, nil
}

func largestFallFirst(x, y Flip) int { return cmp.Compare(x.B.Score-x.A.Score, y.B.Score-y.A.Score) }

// played reports whether a run has got through all its cases, scored or not.
func played(run store.Run) bool { return run.Tally.Episodes >= max(run.Planned, 1) }

func sideOf(run store.Run) Side {
	return Side{Name: run.Name, ID: run.ID, Agent: Label(run), Episodes: max(run.Planned, run.Tally.Episodes)}
}

// eachCase visits every case with its last row and the outcome of its scored trials.
func eachCase(rows iter.Seq2[store.Row, error], visit func(*store.Row, Outcome)) error {
	var last store.Row
	var o Outcome
	flush := func() {
		if last.Case != "" {
			o.Score /= float64(max(o.Trials, 1))
			visit(&last, o)
		}
		o = Outcome{}
	}
	for row, err := range rows {
		if err != nil {
			return err
		}
		if row.Case != last.Case {
			flush()
		}
		last = row
		o.episodes++
		o.fingerprint, o.changed = cmp.Or(row.Fingerprint, o.fingerprint), o.changed || row.Cause == replay.ErrChanged.Error()
		switch row.Status {
		case store.Unscored:
			continue
		case store.Passed:
			o.Passes, o.passed = o.Passes+1, row.ID
		case store.Failed:
			o.failed, o.failures = row.ID, row.Failures
		}
		o.Trials++
		o.Score += row.Score
	}
	flush()
	return nil
}

type pairTally struct {
	pairs       int
	score, pass changeTally
}

// A changeTally takes each case as one draw, since a team's scenarios are its whole list and not a sample.
type changeTally struct {
	a, b        float64
	sample      stats.Sample
	differences []float64
}

func (t *pairTally) add(a, b Outcome) {
	t.pairs++
	t.score.add(a.Score, b.Score)
	t.pass.add(a.passRate(), b.passRate())
}

func (t *changeTally) add(a, b float64) {
	t.a += a
	t.b += b
	t.sample.AddAlone(b - a)
	if difference := tidy(b - a); difference != 0 {
		t.differences = append(t.differences, difference)
	}
}

func pairedOf(task string, t *pairTally) Paired {
	return Paired{task, t.pairs, t.score.change(), t.pass.change()}
}

func (t *changeTally) change() *Change {
	e := t.sample.Difference()
	if e.N == 0 {
		return nil
	}
	return &Change{tidy(t.a / float64(e.N)), tidy(t.b / float64(e.N)), tidy(e.Mean), Interval{e.Low, e.High}, t.differences}
}

// falseAlarms is the chance that one check fails an equal agent. A gate makes two: overall, and by scenario.
const falseAlarms = 0.025

// fell reports whether the fall is more than chance would explain.
func (c *Change) fell() bool { return c.CI[1] < 0 && stats.ChanceOfFall(c.differences) <= falseAlarms }

func (c *Change) rose() bool {
	mirrored := make([]float64, len(c.differences))
	for i, d := range c.differences {
		mirrored[i] = -d
	}
	return c.CI[0] > 0 && stats.ChanceOfFall(mirrored) <= falseAlarms
}

// tidy drops floating-point noise, so that a mean exactly on a limit does not fall below it.
func tidy(x float64) float64 { return float64(int64(math.Round(x*1e9))) / 1e9 }
