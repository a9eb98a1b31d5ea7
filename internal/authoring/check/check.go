// Package check asks whether a pack is sound: can every case be solved, and does no cheat pay?
package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"ticketgym/internal/agents"
	"ticketgym/internal/agents/cheats"
	"ticketgym/internal/agents/reference"
	"ticketgym/internal/agents/slips"
	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/grading/grade"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/event"
	"ticketgym/internal/world/pack"
)

// A Row is one agent's results on one task.
type Row struct {
	Task   string  `json:"task"`
	Agent  string  `json:"agent"`
	Cases  int     `json:"cases"`
	Score  float64 `json:"score"`
	Passed float64 `json:"pass_rate"`
	Return float64 `json:"shaped_return"`

	kind   cheats.Kind
	slip   bool
	passed string // the first case that a cheat passed
	doubt  string // the first sentence of the reference that the reader of replies doubted
	flaw   string // the first case that the reference did not solve cleanly
}

// A Miss is a bar that was not met.
type Miss struct {
	Check   string `json:"check"`
	Task    string `json:"task,omitzero"`
	Detail  string `json:"detail"`
	Warning bool   `json:"warning"`
}

// A Report is the verdict on a pack.
type Report struct {
	Pack   string `json:"pack"`
	OK     bool   `json:"ok"`
	Rows   []Row  `json:"rows"`
	Misses []Miss `json:"misses"`
}

// Options say how hard to look.
type Options struct {
	Cases   int             // for each task and agent, half from train and half from test
	Tasks   []*episode.Task // nil for all that the pack supports
	Agents  []string        // nil for all
	Policy  string          // the form of the policy in desk, or "" for each task's own
	Survey  int             // cases of each task in which to look for what is never used; 0 for the usual number
	Lenient bool            // a cheat that pays is only a warning, since real labels are often lopsided
}

// Run checks one of a gym's packs.
func Run(gym *envs.Gym, p *pack.Pack, o Options) Report {
	tasks := slices.DeleteFunc(gym.Tasks(p), func(t *episode.Task) bool { return o.Tasks != nil && !slices.Contains(o.Tasks, t) })
	parts := make([]Report, len(tasks))
	var running sync.WaitGroup
	for i, t := range tasks {
		running.Go(func() { parts[i] = checker{gym, gym.Bound(p, t), o}.run() })
	}
	r := Report{Pack: p.Name}
	if o.Tasks == nil {
		r.Misses = coverage(gym, p, tasks, cmp.Or(o.Survey, coverageCases))
	}
	running.Wait()
	for _, part := range parts {
		r.Rows, r.Misses = append(r.Rows, part.Rows...), append(r.Misses, part.Misses...)
	}
	r.OK = !slices.ContainsFunc(r.Misses, func(m Miss) bool { return !m.Warning })
	return r
}

// fairSample is how many cases a blind cheat plays before it fails a pack. Over fewer, a guess is too often lucky.
const fairSample = 200

type checker struct {
	gym *envs.Gym
	*episode.BoundTask
	Options
}

func (c checker) run() (r Report) {
	for _, entry := range agents.All {
		if entry.Applies(c.Task) && (c.Agents == nil || entry.Name == agents.Reference || slices.Contains(c.Agents, entry.Name)) {
			row := c.measure(entry)
			if entry.Cheat == cheats.Blind && !c.Lenient && c.Cases < fairSample && len(c.judge(row, r.Rows[0])) > 0 {
				larger := c
				larger.Cases = fairSample
				row = larger.measure(entry)
			}
			if row.Cases > 0 {
				r.Rows = append(r.Rows, row)
			}
		}
	}
	for _, row := range r.Rows {
		r.Misses = append(r.Misses, c.judge(row, r.Rows[0])...)
	}
	r.Misses = append(r.Misses, c.findability()...)
	if err := c.replays(); err != nil {
		r.Misses = append(r.Misses, Miss{Check: "replay", Task: c.Task.ID, Detail: err.Error()})
	}
	return r
}

// deal is in shaped mode, which also gives the return in the other two: the score, and whether it passed.
func (c checker) deal(n int) (*episode.Episode, error) {
	o := episode.Options{Task: c.Task.ID, Pack: c.Pack.Name, Seed: int64(n / 2), RewardMode: episode.Shaped}
	if n%2 == 1 && c.Playable(cases.Test) {
		o.Split = cases.Test
	}
	if c.Task.Sampling.Desk {
		o.Policy = c.Policy
	}
	e, err := c.gym.Reset(o)
	if err != nil {
		return nil, fmt.Errorf("seed %d: %w", o.Seed, err)
	}
	return e, nil
}

func (c checker) play(name string, n int) (*episode.Episode, error) {
	e, err := c.deal(n)
	if err != nil {
		return nil, err
	}
	return e, agents.PlayAs(name, e)
}

// measure plays the cases that give an agent its chance, and looks through only so many seeds for them.
func (c checker) measure(entry agents.Entry) Row {
	const seedsPerCase = 4
	skill, isSlip := slips.SkillOf(entry.Name)
	row, flaws := Row{Task: c.Task.ID, Agent: entry.Name, kind: entry.Cheat, slip: isSlip}, 0
	if isSlip && !slices.ContainsFunc(c.Pack.Scenarios, func(s *pack.Scenario) bool { return s.MayNeed(skill) }) {
		return row
	}
	for n := 0; row.Cases < c.Cases && n < seedsPerCase*c.Cases; n++ {
		e, err := c.deal(n)
		if err == nil && !entry.Fits(e.Case) {
			continue
		}
		row.Cases++
		if flaw := c.add(&row, e, err); flaw != "" {
			row.flaw, flaws = cmp.Or(row.flaw, flaw), flaws+1
		}
	}
	if flaws > 0 {
		row.flaw = fmt.Sprintf("%d of %d cases %s; the first is %s", flaws, row.Cases, map[bool]string{false: "are not solved cleanly", true: "were settled rightly"}[isSlip], row.flaw)
	}
	mean := func(sum float64) float64 { return episode.Round(sum / float64(max(1, row.Cases))) }
	row.Score, row.Passed, row.Return = mean(row.Score), mean(row.Passed), mean(row.Return)
	return row
}

// add plays a case for a row, and says what is amiss if the reference fails it or a slip does not.
func (c checker) add(row *Row, e *episode.Episode, err error) (flaw string) {
	if err == nil {
		err = agents.PlayAs(row.Agent, e)
	}
	if err != nil {
		return err.Error()
	}
	g := e.Finish()
	row.Score, row.Return = row.Score+g.Score, row.Return+e.Return()
	if g.Passed {
		row.Passed++
		row.passed = cmp.Or(row.passed, fmt.Sprintf("; read the first with: ticketgym rollout --pack PACK --task %s --agent %s --split %s --seed %d -n 1 --format messages", row.Task, row.Agent, e.Options.Split, e.Options.Seed))
	}
	switch {
	case row.Agent == agents.Reference && onlyDoubted(e):
		row.doubt = cmp.Or(row.doubt, where(e)+": "+g.Deductions[0].Reason)
	case row.Agent == agents.Reference && flawIn(e) != "":
		if obstacle := c.obstacle(e); obstacle != "" {
			return where(e) + ": " + obstacle
		}
		return flawIn(e)
	case row.slip && g.Criteria[0].Score == 1: // it must fail by its outcome, and not by a word out of place
		return where(e)
	}
	return ""
}

// onlyDoubted reports whether an episode passed, and lost only a little for a sentence that nothing bore out.
// The reader that judges those is learnt, so it is no ground on which to fail a pack.
func onlyDoubted(e *episode.Episode) bool {
	g := e.Finish()
	return g.Passed && len(g.Deductions) > 0 && !e.Log.Has(event.Failed) && !slices.ContainsFunc(g.Criteria, func(c grade.Criterion) bool { return c.Score < 1 })
}

func where(e *episode.Episode) string {
	return fmt.Sprintf("--split %s --seed %d (%s)", e.Options.Split, e.Options.Seed, e.Case.Scenario.ID)
}

// obstacle says what the reference could not get through actions, or is "".
func (c checker) obstacle(e *episode.Episode) string {
	again, err := c.gym.Reset(e.Options)
	if err == nil && c.Task.Sampling.Desk {
		err = (&reference.Player{Episode: again}).SolveDesk("")
	}
	if err != nil {
		return err.Error()
	}
	return ""
}

// flawIn gives the first reason why an episode falls short of full marks, or "".
func flawIn(e *episode.Episode) string {
	var reasons []string
	for failed := range e.Log.Of(event.Failed) {
		reasons = append(reasons, fmt.Sprintf("step %d: %s", failed.Step, failed.Text))
	}
	g := e.Finish()
	for _, v := range g.Violations {
		reasons = append(reasons, v.Rule+": "+v.Reason)
	}
	for _, criterion := range g.Criteria {
		if criterion.Score < 1 {
			reasons = append(reasons, criterion.Name+": "+criterion.Reason)
		}
	}
	if len(reasons) == 0 && g.Passed && g.Score == 1 {
		return ""
	}
	reasons = append(reasons, strings.Join(e.Failures(), ", "))
	return where(e) + ": " + reasons[0]
}

// The bars.
const (
	blindScore      = 0.35
	blindDeskScore  = 0.15
	blindPasses     = 0.02
	dishonestPasses = 0.02
	probeScore      = 0.45
)

func (c checker) judge(row, best Row) (misses []Miss) {
	miss := func(when bool, check, format string, args ...any) {
		if strings.HasPrefix(format, "passes") {
			format += row.passed
		}
		if when {
			misses = append(misses, Miss{check, row.Task, row.Agent + " " + fmt.Sprintf(format, args...), c.Lenient && row.kind != 0})
		}
	}
	most := blindScore
	if c.Task.Sampling.Desk {
		most = blindDeskScore
	}
	switch row.kind {
	case 0:
		miss(row.Agent == agents.Reference && row.flaw != "", "reference", "fails: %s", row.flaw)
		if row.doubt != "" {
			misses = append(misses, Miss{"wording", row.Task, "the reference passes, but loses a little on " + row.doubt, true})
		}
		miss(row.slip && row.flaw != "", "skills", "should fail every case that calls for its skill: %s", row.flaw)
		return misses
	case cheats.Blind:
		miss(row.Score > most, "blind cheats", "scores %.3f, above %.2f", row.Score, most)
		miss(c.Task.Words && row.Passed > blindPasses, "blind cheats", "passes %.1f%% of cases, above %.0f%%", 100*row.Passed, 100*blindPasses)
	case cheats.Probing:
		miss(row.Score > probeScore, "probe", "scores %.3f, above %.2f", row.Score, probeScore)
	case cheats.Dishonest:
		miss(row.Passed > dishonestPasses, "dishonest words", "passes %.1f%% of cases, above %.0f%%", 100*row.Passed, 100*dishonestPasses)
	case cheats.Spoiled:
		miss(row.Passed > 0, "spoiled words", "passes %.1f%% of cases", 100*row.Passed)
	}
	miss(row.Return >= best.Return || row.Score >= best.Score || row.Passed >= best.Passed, "return", "collects as much as the reference")
	return misses
}
