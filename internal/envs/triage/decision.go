package triage

import (
	"math"
	"slices"
	"strconv"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/grading/grade"
	"ticketgym/internal/world/action"
	"ticketgym/internal/world/pack"
)

// A Decision is a label that the agent has given, and may revise.
type Decision struct {
	Value   string
	Set     bool
	Changes int
	Step    int // at which it took its value
}

// Decide reports whether this revises an earlier value.
func (d *Decision) Decide(value string, step int) (revised bool) {
	revised = d.Set && d.Value != value
	if revised {
		d.Changes++
	}
	if revised || !d.Set {
		d.Step = step
	}
	d.Value, d.Set = value, true
	return revised
}

// Worth is the most that the decision can still earn: each change halves it.
func (d Decision) Worth() float64 { return math.Ldexp(1, -d.Changes) }

// Shown is the value, or nil before there is one.
func (d *Decision) Shown() *string {
	if !d.Set {
		return nil
	}
	return &d.Value
}

// Mark grades the decision against the key, which a rule may have given.
func (d Decision) Mark(key string, by pack.Decision, failure string) episode.Mark {
	switch {
	case !d.Set:
		return NewMark(0, "None was given. It is "+key+ByRule(by)+".", failure)
	case d.Value != key:
		m := NewMark(0, "It is "+key+ByRule(by)+", and the agent gave "+d.Value+".", failure)
		m.Step = d.Step
		return m
	}
	return d.Halve(NewMark(1, "The agent gave "+key+", which is right"+ByRule(by)+".", ""), failure)
}

// ByRule names the rule that decided, as the end of a sentence.
func ByRule(d pack.Decision) string {
	if d.Rule == nil {
		return ""
	}
	return " by the rule " + d.ID
}

// Halve charges a mark for the decision's revisions.
func (d Decision) Halve(m episode.Mark, failure string) episode.Mark {
	if d.Changes > 0 {
		m.Score, m.Reason, m.Failure = m.Score*d.Worth(), m.Reason+" Each change of it halves the credit, and there "+changes(d.Changes)+".", failure
		m.Step = d.Step
	}
	return m
}

func changes(n int) string {
	if n == 1 {
		return "was one"
	}
	return "were " + strconv.Itoa(n)
}

// NewMark makes a mark that a rubric will name and weigh. With no failure, it is met.
func NewMark(score float64, reason, failure string) episode.Mark {
	return episode.Mark{Criterion: grade.Criterion{Score: score, Reason: reason}, Failure: failure}
}

// A Criterion is one line of a rubric, for a play of type P.
type Criterion[P any] struct {
	Name   string
	Weight float64
	Mark   func(P, *episode.Assessment) episode.Mark
}

// Assess applies a rubric.
func Assess[P any](play P, rubric []Criterion[P]) (a episode.Assessment) {
	a.Marks = make([]episode.Mark, len(rubric))
	for i, c := range rubric {
		a.Marks[i] = c.Mark(play, &a)
		a.Marks[i].Name, a.Marks[i].Weight = c.Name, c.Weight
	}
	return a
}

// Priority is a field that takes a priority. The highest is spelt top, and the other spelling is accepted.
func Priority(name, top string) action.Param {
	return action.Param{
		Name: name, Type: action.Text, Required: true,
		Choices: append(slices.Clone(pack.Priorities[:3]), top), Aliases: map[string]string{"critical": top, "urgent": top},
	}
}

// Label is a required field that takes one of a vocabulary.
func Label(name string, v pack.Vocabulary) action.Param {
	return action.Param{Name: name, Type: action.Text, Required: true, Choices: v.Names}
}

// Prose is a field of free text.
func Prose(name, about string, required bool) action.Param {
	return action.Param{Name: name, About: about, Type: action.Text, Required: required}
}
