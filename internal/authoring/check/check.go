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
	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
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

	kind cheats.Kind
	flaw string // the first case that the reference did not solve cleanly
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
		r.Misses = coverage(gym, p, tasks)
	}
	running.Wait()
	for _, part := range parts {
		r.Rows, r.Misses = append(r.Rows, part.Rows...), append(r.Misses, part.Misses...)
	}
	r.OK = !slices.ContainsFunc(r.Misses, func(m Miss) bool { return !m.Warning })
	return r
}

type checker struct {
	gym *envs.Gym
	*episode.BoundTask
	Options
}

func (c checker) run() (r Report) {
	for _, entry := range agents.All {
		if entry.Applies(c.Task) && (c.Agents == nil || entry.Name == agents.Reference || slices.Contains(c.Agents, entry.Name)) {
			r.Rows = append(r.Rows, c.measure(entry))
		}
	}
	for _, row := range r.Rows {
		r.Misses = append(r.Misses, c.judge(row, r.Rows[0])...)
	}
	if err := c.replays(); err != nil {
		r.Misses = append(r.Misses, Miss{Check: "replay", Task: c.Task.ID, Detail: err.Error()})
	}
	return r
}

// play is in shaped mode, which also gives the return in the other two: the score, and whether it passed.
func (c checker) play(name string, n int) (*episode.Episode, error) {
	o := episode.Options{Task: c.Task.ID, Pack: c.Pack.Name, Seed: int64(n / 2), RewardMode: episode.Shaped}
	if n%2 == 1 && c.Playable(cases.Test) {
		o.Split = cases.Test
	}
	e, err := c.gym.Reset(o)
	if err != nil {
		return nil, fmt.Errorf("seed %d: %w", o.Seed, err)
	}
	return e, agents.PlayAs(name, e)
}

func (c checker) measure(entry agents.Entry) Row {
	row := Row{Task: c.Task.ID, Agent: entry.Name, Cases: c.Cases, kind: entry.Cheat}
	flaws := 0
	for n := range c.Cases {
		e, err := c.play(entry.Name, n)
		if err != nil {
			row.flaw, flaws = cmp.Or(row.flaw, err.Error()), flaws+1
			continue
		}
		g := e.Finish()
		if row.Score, row.Return = row.Score+g.Score, row.Return+e.Return(); g.Passed {
			row.Passed++
		}
		if flaw := flawIn(e); entry.Name == agents.Reference && flaw != "" {
			row.flaw, flaws = cmp.Or(row.flaw, flaw), flaws+1
		}
	}
	if flaws > 0 {
		row.flaw = fmt.Sprintf("%d of %d cases are not solved cleanly; the first is %s", flaws, c.Cases, row.flaw)
	}
	mean := func(sum float64) float64 { return episode.Round(sum / float64(c.Cases)) }
	row.Score, row.Passed, row.Return = mean(row.Score), mean(row.Passed), mean(row.Return)
	return row
}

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
	return fmt.Sprintf("--split %s --seed %d (%s): %s", e.Options.Split, e.Options.Seed, e.Case.Scenario.ID, reasons[0])
}

// The bars.
const (
	blindScore     = 0.35
	blindDeskScore = 0.15
	blindPasses    = 0.02
	probeScore     = 0.45
)

func (c checker) judge(row, reference Row) (misses []Miss) {
	miss := func(when bool, check, format string, args ...any) {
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
		return misses
	case cheats.Blind:
		miss(row.Score > most, "blind cheats", "scores %.3f, above %.2f", row.Score, most)
		miss(c.Task.Words && row.Passed > blindPasses, "blind cheats", "passes %.1f%% of cases, above %.0f%%", 100*row.Passed, 100*blindPasses)
	case cheats.Probing:
		miss(row.Score > probeScore, "probe", "scores %.3f, above %.2f", row.Score, probeScore)
	case cheats.Spoiled:
		miss(row.Passed > 0, "spoiled words", "passes %.1f%% of cases", 100*row.Passed)
	}
	miss(row.Return >= reference.Return || row.Score >= reference.Score || row.Passed >= reference.Passed, "return", "collects as much as the reference")
	return misses
}
