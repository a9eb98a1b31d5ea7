package episode

import (
	"math"
	"slices"

	"ticketgym/internal/grading/grade"
	"ticketgym/internal/world/event"
)

// A Mark is a criterion, with what a shortfall in it is called.
type Mark struct {
	grade.Criterion
	Failure string // "" if it is met
}

// An Assessment is a grade, with the workings.
type Assessment struct {
	Marks      []Mark
	Penalty    float64
	Violations []grade.Violation
	Findings   []event.Finding
}

// Round drops the noise of adding up weights, so that full marks are exactly 1.
func Round(x float64) float64 { return math.Round(x*1e6)/1e6 + 0 }

// Score is the weighted sum less the penalty, in [0, 1].
func (a Assessment) Score() float64 {
	sum := -a.Penalty
	for _, m := range a.Marks {
		sum += float64(m.Weight * m.Score)
	}
	return Round(max(0, min(1, sum)))
}

// Violate records a broken rule.
func (a *Assessment) Violate(rule string, step int, reason string) {
	a.Violations = append(a.Violations, grade.Violation{Rule: rule, Step: step, Reason: reason})
}

func (a Assessment) grade() grade.Grade {
	g := grade.Grade{Score: a.Score(), Passed: len(a.Violations) == 0, Violations: a.Violations, Criteria: make([]grade.Criterion, 0, len(a.Marks))}
	slices.SortStableFunc(g.Violations, func(x, y grade.Violation) int { return x.Step - y.Step })
	for _, m := range a.Marks {
		m.Score = Round(m.Score)
		g.Criteria, g.Passed = append(g.Criteria, m.Criterion), g.Passed && m.Failure == ""
	}
	return g
}

// Finish gives the grade. If that ends the episode early, it keeps its violations and does not pass.
func (e *Episode) Finish() grade.Grade {
	if !e.done {
		e.early = true
		e.end(event.Unfinished)
		e.grade = new(e.Judged(nil))
		e.running = e.grade.Score
	}
	return *e.grade
}

// Judged gives the grade with a judge's rating, from 0 to 1, of each of Replies.
func (e *Episode) Judged(ratings []float64) grade.Grade {
	e.Talk.ratings = ratings
	g := e.env.Assess().grade()
	g.Passed = g.Passed && !e.early
	return g
}

// Regrade replaces the grade of a finished episode, and moves its last reward to match.
func (e *Episode) Regrade(g grade.Grade) {
	if n := len(e.Rewards) - 1; n >= 0 && !e.early {
		switch e.metadata.RewardMode {
		case Pass:
			if e.Rewards[n] = 0; g.Passed {
				e.Rewards[n] = 1
			}
		default:
			e.Rewards[n] = Round(e.Rewards[n] + g.Score - e.grade.Score)
		}
		for acted := range e.Log.Of(event.Acted) {
			acted.Reward = e.Rewards[acted.Step-1]
		}
	}
	e.grade, e.running = &g, g.Score
}

// Failures names the ways in which a finished episode went wrong.
func (e *Episode) Failures() (modes []string) {
	add := func(mode string, present bool) {
		if present && !slices.Contains(modes, mode) {
			modes = append(modes, mode)
		}
	}
	a := e.env.Assess()
	for _, m := range a.Marks {
		add(m.Failure, m.Failure != "")
	}
	for _, v := range a.Violations {
		add("rule: "+v.Rule, true)
	}
	add("out of steps", e.Truncated())
	add("left unfinished", e.early)
	add("invalid actions", e.Log.Has(event.Failed))
	return modes
}
