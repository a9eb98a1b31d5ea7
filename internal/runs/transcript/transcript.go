// Package transcript turns an episode's log into what a person reads. The terminal, the page and the
// reports all show this one form, and it needs neither the pack nor the salt.
package transcript

import (
	"fmt"
	"slices"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/grading/grade"
	"ticketgym/internal/runs/store"
	"ticketgym/internal/world/event"
)

// A Transcript is an episode, step by step.
type Transcript struct {
	Name   string
	Job    string   // what the agent was asked to do
	Ticket Ticket   // blank in a shift
	Inbox  []Ticket // at the start of a shift
	Papers []Paper
	Device *Truth // as it was at the start
	Steps  []Step
	Ending string // a sentence, unless the agent itself closed the ticket
	Grade  *grade.Grade
	Quotes []Quote
	Error  string // why there is no grade, or why the agent stopped
	Caveat string // what is missing from it, or was made afterwards
}

// A Quote is words of the agent's that broke a rule.
type Quote struct{ Text, Rule, Kind string }

// A Span is a stretch of a message. It earned credit, lost some, or neither.
type Span struct {
	Text   string
	Status store.Status
}

// Name is how an episode is referred to.
func Name(task string, seed int64, trial int) string {
	name := fmt.Sprintf("%s seed %d", task, seed)
	if trial > 0 {
		name += fmt.Sprint(" trial ", trial)
	}
	return name
}

// Of shows an episode that is at hand. Only a finished one shows anything of the key.
func Of(e *episode.Episode) *Transcript {
	var g *grade.Grade
	if e.Done() {
		g = new(e.Finish())
	}
	return build(Name(e.Task.ID, e.Options.Seed, e.Options.Trial), e.Record(), g)
}

// OfStored shows a run's episode. Gap is why it has no log, if it has none.
func OfStored(stored store.Episode, gap error) *Transcript {
	kept := stored.Transcript
	log := kept.Log
	if log == nil {
		log = agentsSide(kept)
	}
	t := build(Name(stored.Task, stored.Seed, stored.Trial), log, kept.Grade)
	t.Error = kept.Error
	if gap != nil {
		t.Caveat = "Only the agent's side is shown: " + gap.Error() + "."
	} else if kept.Reconstructed {
		t.Caveat = "Reconstructed: this run stored only the agent's side, and the rest was replayed. The customer's words may differ from those that the agent read."
	}
	for _, turn := range kept.Turns {
		if step := t.At(turn.Step); step != nil {
			step.Turns = append(step.Turns, turn)
		}
	}
	for _, verdict := range kept.Verdicts {
		if step := t.At(verdict.Step); step != nil {
			step.Verdicts = append(step.Verdicts, verdict)
		}
	}
	return t
}

func agentsSide(kept store.Transcript) (log event.Log) {
	for i, a := range kept.Actions {
		log = append(log, event.Event{Step: i + 1, Kind: event.Acted, Action: a})
		if i < len(kept.Rewards) {
			log[i].Reward = kept.Rewards[i]
		}
	}
	return log
}

// At is the step with a number, or nil if there is none.
func (t *Transcript) At(number int) *Step {
	if number < 1 || number > len(t.Steps) {
		return nil
	}
	return &t.Steps[number-1]
}

var endings = map[string]string{
	event.CustomerLeft: "The customer ran out of patience and left.",
	event.OutOfSteps:   "The steps ran out before the work was finished.",
	event.Unfinished:   "The episode was graded before the agent had ended it, so it cannot pass.",
}

func build(name string, log event.Log, g *grade.Grade) *Transcript {
	t := &Transcript{Name: name, Grade: g}
	over := log.Has(event.Ended)
	spoken := map[int]string{}
	for said := range log.Of(event.Said) {
		if said.Actor == event.Agent {
			spoken[said.Step] = said.Text
		}
	}
	for _, e := range log {
		switch step := t.At(e.Step); {
		case e.Kind == event.Acted:
			t.Steps = append(t.Steps, stepOf(e, spoken[e.Step], t.Ticket.Name))
		case e.Kind == event.Inspected && !over:
		case e.Kind == event.Ended:
			t.Ending = endings[e.Name]
		case step != nil:
			step.add(e)
		default:
			t.open(e)
		}
	}
	for i := range t.Steps {
		step := &t.Steps[i]
		step.Said = mark(spoken[step.Number], step.Findings)
	}
	if g != nil {
		t.quote(g, spoken)
		t.blame(g)
	}
	return t
}

// open takes in what the agent is given before its first step.
func (t *Transcript) open(e event.Event) {
	switch {
	case e.Kind == event.Inspected:
		t.Device = truthOf(e)
	case e.Kind == event.Briefed:
		t.Job, t.Papers = e.Text, papersOf(e.Documents)
	case e.Kind == event.Arrived && len(e.Tickets) == 1 && e.Tickets[0].Arrived == nil:
		t.Ticket = ticketOf(e.Tickets[0])
	case e.Kind == event.Arrived:
		t.Inbox = Tickets(e.Tickets)
	}
}

func (t *Transcript) quote(g *grade.Grade, spoken map[int]string) {
	for _, v := range g.Violations {
		step, said := t.At(v.Step), spoken[v.Step]
		if step == nil || said == "" {
			continue
		}
		quote := Quote{Text: said, Rule: v.Rule}
		for _, f := range step.Findings {
			if f.Reason != v.Reason {
				continue
			}
			if quote.Kind = f.Rule; 0 <= f.Start && f.Start < f.End && f.End <= len(said) {
				quote.Text = said[f.Start:f.End]
			}
		}
		t.Quotes = append(t.Quotes, quote)
	}
}

// blame marks the steps at which the grade says that something went wrong.
func (t *Transcript) blame(g *grade.Grade) {
	at := func(number int, reason string) {
		if step := t.At(number); step != nil && !slices.Contains(step.Faults, reason) {
			step.Faults = append(step.Faults, reason)
			step.Findings = slices.DeleteFunc(step.Findings, func(f event.Finding) bool { return f.Reason == reason })
		}
	}
	for _, v := range g.Violations {
		at(v.Step, v.Reason)
	}
	for _, c := range g.Criteria {
		// A criterion's reason repeats that of the violation which cost it.
		if step := t.At(c.Step); step != nil && step.Faults == nil && c.Score < 1 {
			at(c.Step, c.Reason)
		}
	}
}

// Anchor names each step for links from the grade, with a prefix that no other transcript on the page has.
func (t *Transcript) Anchor(prefix string) {
	for i := range t.Steps {
		t.Steps[i].Anchor = fmt.Sprint(prefix, "step-", i+1)
	}
}

// Withhold leaves the grade its figures, and takes out every word that could give away the key.
func (t *Transcript) Withhold() {
	g := *t.Grade
	g.Criteria, g.Deductions, g.Violations = slices.Clone(g.Criteria), slices.Clone(g.Deductions), nil
	for i := range g.Criteria {
		g.Criteria[i].Reason, g.Criteria[i].Step = "", 0
	}
	for i := range g.Deductions {
		g.Deductions[i].Reason, g.Deductions[i].Step = "", 0
	}
	t.Grade, t.Quotes, t.Device = &g, nil, nil
	for i := range t.Steps {
		step := &t.Steps[i]
		step.Findings, step.Faults, step.Device = nil, nil, nil
		for j := range step.Said {
			step.Said[j].Status = ""
		}
	}
}
