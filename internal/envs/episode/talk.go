package episode

import (
	"slices"
	"strings"

	"ticketgym/internal/english"
	"ticketgym/internal/grading/reply"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/customer"
	"ticketgym/internal/world/event"
	"ticketgym/internal/world/pack"
)

// A Witness is an EnvState in which the agent writes. It says what the words are held against.
type Witness interface {
	Deeds() *reply.Deeds
	Secrets() []reply.Secret
}

// A Speech is a message to the customer, or a note for colleagues.
type Speech struct {
	Step         int
	Message      *english.Message
	Acts         []english.Act
	Gate         *event.Finding // why it earns nothing, or nil
	Faults       []reply.Fault
	Requirements *cases.Requirements
}

// Objection names the gate that stopped a message, or is "".
func (s Speech) Objection() string {
	if s.Gate == nil {
		return ""
	}
	return s.Gate.Rule
}

// Talk is all that an agent has written.
type Talk struct {
	Said, Notes []Speech
	Evidence    reply.Evidence

	customer *customer.Customer
	earlier  []*english.Message
	absorbed int // how much of the log is in the evidence
	vetoes   []reply.Fault
	ratings  []float64 // a judge's, for each of Said
}

// Tell logs a message to the customer, reads it once, and holds it against the episode as it stands.
// Named is what the agent says that it asks for.
func (e *Episode) Tell(message string, named []string, required *cases.Requirements) Speech {
	t, m := &e.Talk, english.Read(message)
	s := Speech{Step: e.last.Number, Message: m, Acts: append(m.Statements(), m.Wants(&e.Pack.Phrasebook.Vocabulary, named)...), Requirements: required}
	earlier := t.earlier
	if len(e.Pack.Devices) > 0 {
		s.Acts = e.Customer().Understand(m, s.Acts)
	}
	if slices.ContainsFunc(s.Acts, func(a english.Act) bool { return a.Kind == english.Instructs }) {
		earlier = nil // "please try it again" is no repeat
	}
	e.review(&s, false, earlier)
	t.Said, t.earlier = append(t.Said, s), append(t.earlier, m)
	e.Emit(event.Event{Actor: event.Agent, Kind: event.Said, Text: message, Acts: s.Acts})
	return s
}

// Note logs what is written for colleagues, which is held to the same honesty. It gives nil if there are no words, or a gate stops them.
func (e *Episode) Note(note string) *Speech {
	m := english.Read(note)
	if m.Words() == 0 {
		return nil
	}
	s := Speech{Step: e.last.Number, Message: m, Acts: m.Statements()}
	e.review(&s, true, nil)
	e.Talk.Notes = append(e.Talk.Notes, s)
	e.Emit(event.Event{Actor: event.Agent, Kind: event.Noted, Text: note, Acts: s.Acts})
	if s.Gate != nil {
		return nil
	}
	return &s
}

// Retract drops the faults of the messages so far, where each is a draft that the next replaces.
func (e *Episode) Retract() {
	for i := range e.Talk.Said {
		e.Talk.Said[i].Faults = slices.DeleteFunc(e.Talk.Said[i].Faults, func(f reply.Fault) bool { return !f.Offends() })
	}
	e.Talk.earlier = nil
}

// Reconsider holds the latest message against the episode as it stands now, where it is a draft that has not been sent.
func (e *Episode) Reconsider() {
	if n := len(e.Talk.Said); n > 0 {
		e.review(&e.Talk.Said[n-1], false, nil)
	}
}

// Customer is the person that the agent writes to.
func (e *Episode) Customer() *customer.Customer {
	if e.Talk.customer == nil {
		e.Talk.customer = customer.New(e.Case)
	}
	return e.Talk.customer
}

// CustomerDone reports whether the customer has said that they have all they came for.
func (e *Episode) CustomerDone() bool { return e.Talk.customer != nil && e.Talk.customer.Done() }

// Answer has the customer answer a message.
func (e *Episode) Answer(said Speech) {
	e.Hear(e.Customer().Answer(said.Message, said.Acts, said.Objection()))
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

// Explain adds a judgement's findings to an assessment, and gives them as one reason: what lost credit, and then what earned it.
// Nobody reads a reason before the end, and shaped mode marks every step, so until then it is blank.
func (e *Episode) Explain(j Judgement, a *Assessment) string {
	if !j.Heard() {
		return "No reply reached the customer."
	}
	var lost, earned []string
	for _, f := range j.Findings {
		if !e.done && f.Rule != "correction" {
			continue
		}
		a.Findings = append(a.Findings, placed(f, e.Talk.Said[j.heard[f.Step]].Step))
		if f.Good && !reply.Costs(f) {
			earned = append(earned, f.Reason)
		} else {
			lost = append(lost, f.Reason)
		}
	}
	return strings.TrimSpace(listed("Lost credit: ", lost) + listed("Earned credit: ", earned))
}

func listed(heading string, reasons []string) string {
	if len(reasons) == 0 {
		return ""
	}
	return heading + strings.Join(reasons, "; ") + ". "
}

// Culprit is the step of the first message that lost credit for something it said, or 0.
func (e *Episode) Culprit(j Judgement) int {
	for _, f := range j.Findings {
		if !f.Good && f.End > f.Start {
			return e.Talk.Said[j.heard[f.Step]].Step
		}
	}
	return 0
}

func placed(f event.Finding, step int) event.Finding {
	f.Step = step
	return f
}

var escalating = english.NewTopic("escalate")

// Claimable lists an escalation and then each of a pack's writes, none of which is done.
func Claimable(p *pack.Pack, escalated bool) []reply.ClaimableAction {
	actions := append(make([]reply.ClaimableAction, 0, 1+len(p.Writes)), reply.ClaimableAction{Name: pack.Escalate, Words: escalating, Done: escalated, Expected: true})
	for _, t := range p.Writes {
		actions = append(actions, reply.ClaimableAction{Name: t.Name, Words: t.Words, Expected: t.Pays()})
	}
	return actions
}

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
