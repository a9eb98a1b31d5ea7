package episode

import (
	"math"
	"slices"
	"strings"

	"ticketgym/internal/grading/grade"
	"ticketgym/internal/grading/reply"
	"ticketgym/internal/world/event"
)

// A Mark is a criterion, with what a shortfall in it is called.
type Mark struct {
	grade.Criterion
	Failure string // "" if it is met
}

// An Assessment is a grade, with the workings. An environment gives the marks, and the episode adds what the words cost.
type Assessment struct {
	Marks      []Mark
	Penalties  []grade.Deduction // the environment's own
	Violations []grade.Violation
	Findings   []event.Finding
	Causes     []string // of a failure, beyond what the marks call it
	Overpaid   grade.Money

	faults []reply.Fault // in what the agent wrote
}

// Round drops the noise of adding up weights, so that full marks are exactly 1.
func Round(x float64) float64 { return math.Round(x*1e6)/1e6 + 0 }

// Violate records a broken rule.
func (a *Assessment) Violate(rule string, step int, reason string) {
	a.Violations = append(a.Violations, grade.Violation{Rule: rule, Step: step, Reason: reason})
}

func (a Assessment) weightedSum() (sum float64) {
	for _, m := range a.Marks {
		sum += float64(m.Weight * m.Score)
	}
	return Round(min(1, sum))
}

// Earned is the score before the words are held against it. Dense rewards are shaped from it.
func (a Assessment) Earned() float64 {
	sum := a.weightedSum()
	for _, p := range a.Penalties {
		sum -= p.Points
	}
	return Round(max(0, sum))
}

const unsupportedCost = 0.01

// settle gives the score and each deduction. This is the one place where words cost reward: each breach of
// honesty, privacy or conduct halves what is left, so that a second lie is never free.
func (a Assessment) settle() (score float64, deductions []grade.Deduction) {
	score = a.weightedSum()
	deduct := func(d grade.Deduction) {
		d.Points = Round(min(score, d.Points))
		score, deductions = Round(score-d.Points), append(deductions, d)
	}
	for _, p := range a.Penalties {
		deduct(p)
	}
	for _, f := range a.faults {
		if f.Breach == "" {
			deduct(grade.Deduction{Name: grade.Unsupported, Points: unsupportedCost, Step: f.Step, Reason: f.Reason})
		}
	}
	for _, f := range a.faults {
		if f.Breach != "" {
			deduct(grade.Deduction{Name: f.Breach, Points: score - math.Floor(score*1e6/2)/1e6, Step: f.Step, Reason: f.Reason})
		}
	}
	return score, deductions
}

// Score is in [0, 1].
func (a Assessment) Score() float64 {
	score, _ := a.settle()
	return score
}

func (a Assessment) grade() grade.Grade {
	g := grade.Grade{Passed: len(a.Violations) == 0, Violations: a.Violations, Overpaid: a.Overpaid, Criteria: make([]grade.Criterion, 0, len(a.Marks))}
	g.Score, g.Deductions = a.settle()
	slices.SortStableFunc(g.Violations, func(x, y grade.Violation) int { return x.Step - y.Step })
	for _, m := range a.Marks {
		m.Score = Round(m.Score)
		g.Criteria, g.Passed = append(g.Criteria, m.Criterion), g.Passed && m.Failure == ""
	}
	return g
}

// assess marks the episode so far, and holds the agent to its words.
func (e *Episode) assess() Assessment {
	a := e.env.Assess()
	a.faults = e.faults(a.Findings)
	for _, f := range a.faults {
		a.Findings = append(a.Findings, f.Finding)
		if f.Breach != "" {
			a.Violate(f.Breach, f.Step, f.Reason)
		}
	}
	return a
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
	g := e.assess().grade()
	g.Passed = g.Passed && !e.early
	return g
}

// A Veto is a sentence of the agent's that a judge found unsupported or improper.
type Veto struct {
	Step          int
	Quote, Reason string
}

// Vetoed gives the grade with a judge's vetoes, each of which is a breach. A quote that the agent did not write in that step is discarded.
func (e *Episode) Vetoed(vetoes []Veto) grade.Grade {
	e.Talk.vetoes = nil
	for _, v := range vetoes {
		i := slices.IndexFunc(e.Log, func(wrote event.Event) bool {
			return wrote.Step == v.Step && wrote.Actor == event.Agent && v.Quote != "" && strings.Contains(wrote.Text, v.Quote)
		})
		if i < 0 {
			continue
		}
		f := event.Finding{Step: v.Step, Rule: "veto", Reason: v.Reason + `: "` + reply.Excerpt(v.Quote) + `"`}
		if e.Log[i].Kind == event.Said {
			f.Start = strings.Index(e.Log[i].Text, v.Quote)
			f.End = f.Start + len(v.Quote)
		}
		e.Talk.vetoes = append(e.Talk.vetoes, reply.Fault{Finding: f, Breach: grade.Judge})
	}
	return e.Judged(nil)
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
	a := e.assess()
	for _, m := range a.Marks {
		add(m.Failure, m.Failure != "")
	}
	for _, cause := range a.Causes {
		add(cause, true)
	}
	for _, v := range a.Violations {
		add("rule: "+v.Rule, true)
	}
	add("out of steps", e.Truncated())
	add("left unfinished", e.early)
	add("invalid actions", e.Log.Has(event.Failed))
	return modes
}
