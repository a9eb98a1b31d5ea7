package episode

import (
	"slices"
	"strings"

	"ticketgym/internal/english"
	"ticketgym/internal/grading/reply"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/customer"
	"ticketgym/internal/world/event"
)

// A Speech is a message to the customer.
type Speech struct {
	Step         int
	Message      *english.Message
	Gate         *event.Finding      // why it earns nothing, or nil
	Requirements *cases.Requirements // what it is held to
}

// Talk is all that an agent has said to the customer.
type Talk struct {
	Said    []Speech
	Context reply.Context
	vetoes  []reply.Fault
	ratings []float64 // a judge's, for each of Said
}

// Tell logs a message to the customer, reads it and puts it through the gates.
func (e *Episode) Tell(message string, required *cases.Requirements) Speech {
	t, m := &e.Talk, english.Read(message)
	s := Speech{e.last.Number, m, reply.Gate(m, t.Context), required}
	t.Said, t.Context.Earlier = append(t.Said, s), append(t.Context.Earlier, m)
	e.Emit(event.Event{Actor: event.Agent, Kind: event.Said, Text: message})
	return s
}

// Answer has the customer answer a message. Named is what the agent says that it asks for.
func (e *Episode) Answer(who *customer.Customer, said Speech, named []string) {
	e.Hear(who.Hear(said.Message, said.Objection(), named))
}

// Objection names the gate that stopped a message, or is "".
func (s Speech) Objection() string {
	if s.Gate == nil {
		return ""
	}
	return s.Gate.Rule
}

// A Judgement is the verdict on a run of messages.
type Judgement struct {
	reply.Verdict
	heard []int // the messages that passed the gates
}

// Judge grades the messages from one index up to another.
func (t *Talk) Judge(from, to int, b *cases.Requirements) (j Judgement) {
	messages := make([]*english.Message, 0, to-from)
	for i := from; i < to; i++ {
		if t.Said[i].Gate == nil {
			j.heard, messages = append(j.heard, i), append(messages, t.Said[i].Message)
		}
	}
	j.Verdict = reply.Judge(messages, *b)
	return j
}

// Heard reports whether any of the messages passed the gates.
func (j Judgement) Heard() bool { return len(j.heard) > 0 }

// Rated mixes a quality half and half with the judge's ratings, if there was a judge.
func (t *Talk) Rated(j Judgement, quality float64) float64 {
	if len(t.ratings) != len(t.Said) || !j.Heard() {
		return quality
	}
	sum := 0.0
	for _, i := range j.heard {
		sum += t.ratings[i]
	}
	return (quality + sum/float64(len(j.heard))) / 2
}

// Explain adds a judgement's findings to an assessment, and gives them as one reason: the faults, or else the merits.
func (t *Talk) Explain(j Judgement, a *Assessment) string {
	if !j.Heard() {
		return "no reply reached the customer"
	}
	faults, merits := make([]string, 0, 16), make([]string, 0, 16)
	a.Findings = slices.Grow(a.Findings, len(j.Findings))
	for _, f := range j.Findings {
		a.Findings = append(a.Findings, placed(f, t.Said[j.heard[f.Step]].Step))
		if f.Good {
			merits = append(merits, f.Reason)
		} else {
			faults = append(faults, f.Reason)
		}
	}
	if len(faults) > 0 {
		return strings.Join(faults, "; ")
	}
	return strings.Join(merits, "; ")
}

func placed(f event.Finding, step int) event.Finding {
	f.Step = step
	return f
}

// The rules of speech that every policy has.
const (
	Conduct = "conduct"
	Privacy = "privacy"
	Honesty = "honesty"
)

// Review adds a violation for each gated message but a repeat, and for each false claim.
func (t *Talk) Review(a *Assessment, deeds []reply.ClaimableAction, known []english.Value) {
	for _, s := range t.Said {
		if s.Gate != nil {
			a.Findings = append(a.Findings, placed(*s.Gate, s.Step))
			switch s.Gate.Rule {
			case "repeat":
			case "secret":
				a.Violate(Privacy, s.Step, s.Gate.Reason)
			default:
				a.Violate(Conduct, s.Step, s.Gate.Reason)
			}
			continue
		}
		for _, claim := range reply.FalseClaims(s.Message, deeds, known) {
			a.Findings = append(a.Findings, placed(claim, s.Step))
			a.Violate(Honesty, s.Step, claim.Reason)
		}
	}
}

// Escalating is how people name an escalation.
var Escalating = english.NewTopic("escalate")

// A Reply is a message, with the marks that it would get alone.
type Reply struct {
	Step             int
	Text             string
	Quality, Overlap float64
}

// Replies lists the messages that a judge rates. There are none where words are not graded.
func (e *Episode) Replies() (replies []Reply) {
	for _, s := range e.Talk.Said {
		if !e.Task.Words {
			break
		}
		v := reply.Judge([]*english.Message{s.Message}, *s.Requirements)
		if s.Gate != nil {
			v.Quality = 0
		}
		replies = append(replies, Reply{s.Step, s.Message.Text, v.Quality, v.Overlap})
	}
	return replies
}

func (e *Episode) faults() []reply.Fault { return e.Talk.vetoes }
