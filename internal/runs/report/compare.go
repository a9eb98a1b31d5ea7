package report

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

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
	Gate  *Verdict `json:"gate,omitempty"`
}

// A Side is one run of a comparison.
type Side struct {
	Name  string `json:"run"`
	ID    string `json:"run_id"`
	Agent string `json:"agent"`
	// Episodes is how many the run planned or holds, and Paired how many of them are scored and in a pair.
	Episodes int `json:"episodes"`
	Paired   int `json:"paired_episodes"`
	shared   int // episodes, scored or not, of the cases that both runs hold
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
}

// A Flip is a case that passes more often in one run than in the other.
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
}

func (o Outcome) passRate() float64 { return float64(o.Passes) / float64(o.Trials) }

// Episodes are the ids, in A and in B, of two episodes that show the flip.
func (f Flip) Episodes() (a, b int64) {
	if f.Worse {
		return f.A.passed, f.B.failed
	}
	return f.A.failed, f.B.passed
}

// Compare pairs two runs by case.
func Compare(a, b *store.Reader) (*Comparison, error) {
	if found := obstacles(a.Run, b.Run); found != nil {
		return nil, fmt.Errorf("%w: %q differs from %q in its %s", ErrNotComparable, b.Run.Name, a.Run.Name, strings.Join(found, ", "))
	}
	before := map[string]Outcome{}
	if err := eachCase(a, func(row *store.Row, o Outcome) { before[row.Case] = o }); err != nil {
		return nil, err
	}
	c := &Comparison{A: sideOf(a.Run), B: sideOf(b.Run)}
	var overall pairTally
	var tasks keyed[string, pairTally]
	err := eachCase(b, func(row *store.Row, now Outcome) {
		was, ok := before[row.Case]
		if !ok {
			return
		}
		c.A.shared += was.episodes
		c.B.shared += now.episodes
		if was.Trials == 0 || now.Trials == 0 {
			return
		}
		c.A.Paired += was.Trials
		c.B.Paired += now.Trials
		overall.add(row, was, now)
		tasks.at(row.Task).add(row, was, now)
		if was.passRate() != now.passRate() {
			c.Flips = append(c.Flips, Flip{row.Case, row.Task, row.Seed, row.Scenario, now.passRate() < was.passRate(), was, now})
		}
	})
	if err != nil {
		return nil, err
	}
	if c.A.shared == 0 && played(a.Run) && played(b.Run) {
		return nil, fmt.Errorf("%w: they have no case in common; give both the same tasks and seeds", ErrNotComparable)
	}
	c.Paired, c.Tasks = pairedOf("", &overall), collect(tasks, pairedOf)
	slices.SortFunc(c.Tasks, func(x, y Paired) int { return taskOrder(x.Task, y.Task) })
	slices.SortStableFunc(c.Flips, func(x, y Flip) int {
		return cmp.Or(cmp.Compare(x.B.passRate()-x.A.passRate(), y.B.passRate()-y.A.passRate()), cmp.Compare(x.B.Score-x.A.Score, y.B.Score-y.A.Score))
	})
	return c, nil
}

// played reports whether a run has got through all its cases, scored or not.
func played(run store.Run) bool { return run.Tally.Episodes >= max(run.Planned, 1) }

func sideOf(run store.Run) Side {
	return Side{Name: run.Name, ID: run.ID, Agent: Label(run), Episodes: max(run.Planned, run.Tally.Episodes)}
}

// obstacles names the settings, other than the agent's, in which b differs from a.
func obstacles(a, b store.Run) (found []string) {
	recorded := a.Settings.Agent == store.AgentRecorded || b.Settings.Agent == store.AgentRecorded
	measure := func(s, other store.Settings) store.Settings {
		m := store.Settings{GraderVersion: s.GraderVersion, JudgeModel: s.JudgeModel, Salt: s.Salt, Packs: s.Packs}
		if recorded {
			// Its clients chose their own packs and options, and only like cases pair up.
			m.Packs = slices.DeleteFunc(slices.Clone(s.Packs), func(p store.Pack) bool {
				return !slices.ContainsFunc(other.Packs, func(q store.Pack) bool { return p.Name == q.Name })
			})
		} else {
			m.Split, m.TicketID, m.Difficulty, m.Noise = s.Split, s.TicketID, s.Difficulty, s.Noise
		}
		return m
	}
	was, now := measure(a.Settings, b.Settings), measure(b.Settings, a.Settings)
	if !slices.Equal(was.Packs, now.Packs) {
		found = []string{fmt.Sprintf("packs (%s, not %s)", packNames(now.Packs), packNames(was.Packs))}
	}
	now.Packs = was.Packs
	return append(found, now.Differences(was)...)
}

func packNames(packs []store.Pack) string {
	var names []string
	for _, p := range packs {
		names = append(names, fmt.Sprintf("%s v%d with hash %.8s", p.Name, p.Version, p.Hash))
	}
	return strings.Join(names, " and ")
}

// eachCase visits every case with its last row and the outcome of its scored trials.
func eachCase(r *store.Reader, visit func(*store.Row, Outcome)) error {
	var last store.Row
	var o Outcome
	flush := func() {
		if last.Case != "" {
			o.Score /= float64(max(o.Trials, 1))
			visit(&last, o)
		}
		o = Outcome{}
	}
	for row, err := range r.Rows(store.Filter{}) {
		if err != nil {
			return err
		}
		if row.Case != last.Case {
			flush()
		}
		last = row
		o.episodes++
		switch row.Status {
		case store.Unscored:
			continue
		case store.Passed:
			o.Passes, o.passed = o.Passes+1, row.ID
		case store.Failed:
			o.failed = row.ID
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

type changeTally struct {
	a, b       float64
	difference mean
}

func (t *pairTally) add(row *store.Row, a, b Outcome) {
	t.pairs++
	t.score.add(row, a.Score, b.Score)
	t.pass.add(row, a.passRate(), b.passRate())
}

func (t *changeTally) add(row *store.Row, a, b float64) {
	t.a += a
	t.b += b
	t.difference.add(cluster(row), row.Case, b-a)
}

func pairedOf(task string, t *pairTally) Paired {
	return Paired{task, t.pairs, t.score.change(), t.pass.change()}
}

func (t *changeTally) change() *Change {
	e := t.difference.sample().Difference()
	if e.N == 0 {
		return nil
	}
	return &Change{tidy(t.a / float64(e.N)), tidy(t.b / float64(e.N)), tidy(e.Mean), Interval{e.Low, e.High}}
}

// tidy drops floating-point noise, so that a mean exactly on a limit does not fall below it.
func tidy(x float64) float64 { return float64(int64(math.Round(x*1e9))) / 1e9 }
