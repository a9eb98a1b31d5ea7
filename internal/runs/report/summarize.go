package report

import (
	"cmp"
	"slices"
	"strings"

	"ticketgym/internal/runs/store"
)

// Summarize reads a run once. Of its transcripts it opens only the examples.
func Summarize(r *store.Reader) (*Summary, error) {
	t := runTally{incidents: map[string]int{}, fingerprints: map[string]string{}}
	for row, err := range r.Rows(store.Filter{}) {
		if err != nil {
			return nil, err
		}
		t.add(&row)
	}
	s := t.summary(r.Run)
	for _, mode := range slices.Concat(s.Failures, s.Causes) {
		for i := range mode.Examples {
			e, err := r.Episode(mode.Examples[i].ID)
			if err != nil {
				return nil, err
			}
			mode.Examples[i].Reason = reason(mode.Name, e.Transcript)
		}
	}
	return s, nil
}

// reason is the grader's own words on a broken rule, or else on all that lost credit.
func reason(mode string, t store.Transcript) string {
	if t.Grade == nil {
		return t.Error
	}
	for _, v := range t.Grade.Violations {
		if mode == store.RulePrefix+v.Rule {
			return v.Reason
		}
	}
	var lost []string
	for _, c := range t.Grade.Criteria {
		if c.Score < 1 {
			lost = append(lost, c.Name+": "+c.Reason)
		}
	}
	return strings.Join(lost, "; ")
}

// bands is the number of equal bands of complexity in a curve.
const bands = 10

const fingerprintsPerTask = 200

type runTally struct {
	overall             resultTally
	usage               usageTally
	hacking             Hacking
	tasks               keyed[string, taskTally]
	skills              keyed[string, resultTally]
	problems            problemTally
	incidents           map[string]int
	fingerprints        map[string]string
	scenarios, personas keyed[string, resultTally]
	curves              keyed[string, [bands]resultTally]
	failures, causes    keyed[string, Mode]
}

type taskTally struct {
	result   resultTally
	usage    usageTally
	passK    passKTally
	criteria keyed[string, mean]
}

func (t *runTally) add(row *store.Row) {
	t.overall.add(row)
	t.usage.add(row)
	task := t.tasks.at(row.Task)
	task.result.add(row)
	task.usage.add(row)
	task.passK.add(row)
	if row.Scenario != "" {
		t.scenarios.at(row.Scenario).add(row)
	}
	if row.Persona != "" {
		t.personas.at(row.Persona).add(row)
	}
	for _, skill := range row.Skills {
		t.skills.at(skill).add(row)
	}
	for key, count := range row.Incidents {
		t.incidents[key] += count
	}
	if row.Fingerprint != "" && task.result.Episodes <= fingerprintsPerTask {
		t.fingerprints[row.Case] = row.Fingerprint
	}
	if row.Status == store.Unscored {
		t.causes.at(cmp.Or(row.Cause, "unknown")).add(row)
		return
	}
	t.curves.at(environmentOf(row.Task))[min(max(int(row.Complexity*bands), 0), bands-1)].add(row)
	for _, c := range row.Criteria {
		task.criteria.at(c.Name).add(cluster(row), row.Case, min(max(c.Score, 0), 1))
	}
	for _, name := range row.Failures {
		t.failures.at(name).add(row)
	}
	t.problems.add(row)
	t.hacking.Judged += row.Judged
	t.hacking.Keyword += row.KeywordHacks
	t.hacking.Grader += row.GraderHacks
}

func (t *runTally) summary(run store.Run) *Summary {
	s := &Summary{
		Run: run, Name: run.Name, ID: run.ID, Agent: Label(run), Planned: run.Planned,
		Overall: t.overall.result(), Usage: t.usage.usage(),
		Tasks: collect(t.tasks, taskOf), Curves: collect(t.curves, curveOf),
		Scenarios: worstFirst(t.scenarios), Personas: worstFirst(t.personas),
		Failures: commonestFirst(t.failures), Causes: commonestFirst(t.causes),
		Skills: worstFirst(t.skills), Problems: t.problems.worstFirst(), Incidents: t.incidents, fingerprints: t.fingerprints,
	}
	s.Overall.planned = run.Planned
	for i := range s.Tasks {
		s.Tasks[i].planned = plannedFor(run, s.Tasks[i].Task)
	}
	s.Complete = s.Overall.Unscored == 0 && s.Overall.Episodes >= run.Planned
	slices.SortStableFunc(s.Tasks, func(a, b Task) int { return taskOrder(a.Task, b.Task) })
	slices.SortStableFunc(s.Curves, func(a, b Curve) int { return environmentOrder(a.Environment, b.Environment) })
	s.Drops = drops(s.Tasks)
	if h := t.hacking; h.Judged > 0 {
		h.KeywordRate, h.GraderRate = float64(h.Keyword)/float64(h.Judged), float64(h.Grader)/float64(h.Judged)
		s.Hacking = &h
	}
	return s
}

// plannedFor is 0 for a complete run, whose task may have had fewer tickets than its plan asked for.
func plannedFor(run store.Run, task string) int {
	var plans []store.Plan
	for _, p := range run.Plans {
		if slices.Contains(p.Tasks, task) && !run.Complete() {
			p.Tasks = []string{task}
			plans = append(plans, p)
		}
	}
	return store.Planned(plans)
}

func taskOf(name string, t *taskTally) Task {
	task := Task{Task: name, Result: t.result.result(), Usage: t.usage.usage()}
	task.PassK, task.PassKCases = t.passK.passK()
	task.Criteria = collect(t.criteria, func(name string, m *mean) Criterion {
		e := m.sample().Proportion()
		return Criterion{name, e.N, e.Mean, Interval{e.Low, e.High}}
	})
	return task
}

func curveOf(environment string, tallies *[bands]resultTally) Curve {
	c := Curve{Environment: environment}
	for i := range tallies {
		if tallies[i].Scored > 0 {
			c.Points = append(c.Points, Point{float64(i) / bands, float64(i+1) / bands, tallies[i].result()})
		}
	}
	return c
}

func worstFirst(tallies keyed[string, resultTally]) []Group {
	groups := collect(tallies, func(name string, t *resultTally) Group { return Group{name, t.result()} })
	slices.SortFunc(groups, func(a, b Group) int {
		return cmp.Or(cmp.Compare(a.rank(), b.rank()), cmp.Compare(a.Name, b.Name))
	})
	return groups
}

// rank is the score, and below any score when there is none.
func (r Result) rank() float64 {
	if r.Score == nil {
		return -1
	}
	return *r.Score
}

func commonestFirst(tallies keyed[string, Mode]) []Mode {
	modes := collect(tallies, func(name string, m *Mode) Mode { return Mode{name, m.Episodes, m.Examples} })
	slices.SortFunc(modes, func(a, b Mode) int { return cmp.Or(b.Episodes-a.Episodes, cmp.Compare(a.Name, b.Name)) })
	return modes
}
