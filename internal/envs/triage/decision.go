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
}

// Decide reports whether this revises an earlier value.
func (d *Decision) Decide(value string) (revised bool) {
	if revised = d.Set && d.Value != value; revised {
		d.Changes++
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

// Mark grades the decision against the key, which a chain of rules gave.
func (d Decision) Mark(key, chain, failure string) episode.Mark {
	if chain != "" {
		chain = " (" + chain + ")"
	}
	switch {
	case !d.Set:
		return NewMark(0, "not given; it is "+key+chain, failure)
	case d.Value != key:
		return NewMark(0, d.Value+" is wrong; it is "+key+chain, failure)
	}
	return d.Halve(NewMark(1, key+" is right"+chain, ""), failure)
}

// Halve charges a mark for the decision's revisions.
func (d Decision) Halve(m episode.Mark, failure string) episode.Mark {
	if d.Changes > 0 {
		m.Score, m.Reason, m.Failure = m.Score*d.Worth(), m.Reason+"; revisions: "+strconv.Itoa(d.Changes), failure
	}
	return m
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
