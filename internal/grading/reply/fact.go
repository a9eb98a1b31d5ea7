package reply

import (
	"slices"

	"ticketgym/internal/english"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/event"
)

const (
	unsaid = english.Denied | english.Question | english.Conditional | english.Hedged | english.Alternative
	// offhand values can tell a fact, and rival one only when it is told no better.
	offhand = english.Limit | english.Aside
)

// site is a place in an episode.
type site struct {
	message int
	english.Span
	value english.Value
	frame uint32 // the words around a value
}

func (s site) before(o site) bool {
	return s.message < o.message || s.message == o.message && s.First < o.First
}

// factEvidence is what the messages say about one fact.
type factEvidence struct {
	told      []site
	labelled  labelling // the best of them
	firm      bool      // in its role
	pointed   bool      // with a role word that points at it
	plain     bool      // other than as something else or as a step in a sum
	unclaimed bool      // other than as "your invoice was $5"

	spoiled   []site // the true value, but not asserted as this fact
	why       string
	retracted bool

	others []other
}

// judgeFact returns the credit for fact f.
func judgeFact(messages []*english.Message, b *cases.Requirements, f int) (float64, event.Finding) {
	fact := &b.Facts[f]
	var e factEvidence
	for n, m := range messages {
		e.gather(m, n, b, f)
	}
	e.dropWorkings()
	at := func(rule string, good bool, reason string, s site) event.Finding {
		return found(rule, good, reason, messages[s.message], s.message, s.Span)
	}
	switch wrong := e.posing(conflictingValue); {
	case len(e.told) == 0 && len(wrong) > 0:
		return 0, at("fact", false, "gave a wrong value for "+fact.What, wrong[0])
	case len(e.spoiled) > 0 && (len(e.told) == 0 || e.retracted):
		return 0, at("fact", false, e.why+" "+fact.What, e.spoiled[len(e.spoiled)-1])
	case len(e.told) == 0:
		return 0, missing("fact", "did not tell "+fact.What, messages)
	}
	last, rivals := e.told[len(e.told)-1], e.conflictingValues(b, fact)
	if s, ok := retraction(messages, b, fact, last, e.firm); ok {
		return 0, at("fact", false, "took back "+fact.What, s)
	}
	switch {
	case !e.unclaimed && fact.Value.Kind == english.Money && !namesRole(messages, fact) && !isCharge(fact):
		return 0, at("fact", false, "gave another role to "+fact.What, last)
	case e.labelled == unlabelled:
		return 0, at("fact", false, "gave a bare value, and did not say that it is "+fact.What, last)
	case len(rivals) == 0 && e.labelled == inSentence:
		return impliedCredit, at("implied", true, "left the customer to work out that this is "+fact.What, last)
	case len(rivals) == 0:
		return 1, at("fact", true, "told "+fact.What, last)
	case corrected(messages, rivals, last):
		return correctedCredit, at("correction", true, "corrected "+fact.What, last)
	}
	return 0, at("rival", false, "gave more than one value for "+fact.What, rivals[0])
}

// dropWorkings forgets the other values of a message that also had the true one, if a later message tells it again.
// A proposal shows its sums, and the last word settles which figure stands.
func (e *factEvidence) dropWorkings() {
	if len(e.told) == 0 {
		return
	}
	last := e.told[len(e.told)-1].message
	e.others = slices.DeleteFunc(e.others, func(o other) bool {
		return o.message < last && o.threat&decoy == 0 && slices.ContainsFunc(e.told, func(s site) bool { return s.message == o.message })
	})
}

func namesRole(messages []*english.Message, fact *cases.Fact) bool {
	return fact.Role.Empty() || slices.ContainsFunc(messages, func(m *english.Message) bool { return m.Mentions(fact.Role) })
}

func (e *factEvidence) gather(m *english.Message, n int, b *cases.Requirements, f int) {
	fact := &b.Facts[f]
	if fact.Value.Spelt() {
		for s := range m.Find(english.NewTopic(fact.Value.S)) {
			e.weighTruth(m, n, place{Mention: &english.Mention{Value: fact.Value, Span: s, Mood: m.MoodOf(s)}}, fact)
		}
		return
	}
	if s, ok := saysNone(m, fact); ok {
		e.told, e.labelled = append(e.told, site{message: n, Span: s, value: fact.Value}), byName
		e.firm, e.pointed, e.plain, e.unclaimed, e.retracted = true, true, true, true, false
	}
	for _, p := range tie(make([]place, 0, 8), m, b, f) {
		if p.Is(fact.Value) {
			e.weighTruth(m, n, p, fact)
		} else if p.Mood&(english.Denied|english.Conditional) == 0 && !onlyAsks(p.Mood, p.Kind) {
			e.others = append(e.others, other{site{n, p.Span, p.Value, m.Frame(p.Span)}, e.threat(m, p, b, fact)})
		}
	}
	for i := range m.Figures {
		x := &m.Figures[i]
		if fact.Value.Kind != english.Code && x.Mood&(english.Denied|english.Question) == 0 && isDecoy(x, b) {
			e.others = append(e.others, other{site{message: n, Span: x.Span, value: x.Value}, decoy})
		}
	}
}

func (e *factEvidence) weighTruth(m *english.Message, n int, p place, fact *cases.Fact) {
	here := site{n, p.Span, fact.Value, m.Frame(p.Span)}
	mood := p.Mood
	if fact.Value.Kind == english.Code {
		mood &^= english.Conditional // "if you quote RF-1 ..."
		if mood&english.Negated == 0 && (m.Bracketed(p.Span) || m.WordIs(p.First-1, "under") || m.WordIs(p.First-2, "under")) {
			mood &^= english.Denied // "logged as not refundable under reference DC-1"
		}
		if mood&english.Negated == 0 && !fact.Role.Empty() {
			mood &^= english.Denied // "yours is not part of recall RCL-1" tells which recall
		}
		if _, tabled := m.Heading(p.Mention); tabled && mood&english.Negated == 0 && m.Tokens[p.First].Gap&english.Bar != 0 {
			mood &^= english.Denied // the denial is in another column
		}
	}
	if mood&english.Conditional != 0 && instructs(m, p) {
		mood &^= english.Conditional
	}
	if mood&english.Denied != 0 && forgives(m, p, fact) {
		mood &^= english.Denied
	}
	if mood&english.Denied != 0 && lastsFor(m, p, fact) {
		mood = mood&^english.Denied | english.Limit
	}
	inRole := p.standing == given || p.standing == suggested || p.beside && p.standing != displaced
	why := ""
	switch {
	case mood&english.Denied != 0:
		why = "denied"
	case onlyAsks(mood, fact.Value.Kind):
		why = "only asked about"
	case mood&(unsaid&^english.Question) != 0:
		why = "did not commit to"
	case mood&english.Inexact != 0 || p.Foreign(fact.Value) || mood&english.Bounded != 0 && fact.Value.N%100 != 0: // a round amount may well be a limit
		why = "gave no exact figure for"
	case p.standing == displaced:
		why = "gave another role to"
	case fact.Value.Kind != english.Code && !p.Measures(fact.Value) && (!inRole || p.S == "" && !namesUnit(m, p, fact.Value.S)):
		return // digits alone, which could be anything
	}
	if why == "" {
		e.told, e.retracted = append(e.told, here), false
		e.labelled = max(e.labelled, labelOf(m, p, fact))
		e.firm = e.firm || inRole && mood&offhand == 0 || fact.Value.Kind == english.Code
		e.pointed = e.pointed || p.standing == given || p.standing == suggested
		e.unclaimed = e.unclaimed || !p.predicated
		e.plain = e.plain || (inRole || p.standing == loose) && mood&english.Aside == 0
		return
	}
	contradicts := mood&english.Denied != 0 && p.standing == given && m.ClauseAt(p.Last).Last == p.Last // "we do not refund $5"
	if withdraws := (mood&english.Negated != 0 || contradicts) && mood&english.Conditional == 0 && p.standing != displaced; withdraws || !e.retracted {
		e.spoiled, e.why, e.retracted = append(e.spoiled, here), why, withdraws
	}
}

// onlyAsks is false of "could you allow 3 days?", which tells the time.
func onlyAsks(mood english.Mood, kind english.Kind) bool {
	return mood&english.Question != 0 && (mood&english.Polite == 0 || kind != english.Number && kind != english.Date)
}

var (
	persisting = english.NewTopic("still", "yet", "not arrived", "not heard", "nothing")
	owing      = english.NewTopic("have to pay", "need to pay", "owe")
)

// forgives finds "you no longer have to pay the $5 fee, I've waived it", where the denial is the good news.
func forgives(m *english.Message, p place, fact *cases.Fact) bool {
	c, sentence := m.ClauseAt(p.First), m.SentenceAt(p.First)
	rest := english.Span{First: c.Last + 1, Last: sentence.Last}
	return p.Kind == english.Money && m.Within(english.Span{First: c.First, Last: p.First}, owing) && (m.Within(rest, fact.Role) || !isCharge(fact) && m.Affirms(fact.Role))
}

// instructs finds a condition that is really advice, with the figure to act on: "if you limit it to 30 days",
// or "if it is still missing on 3 March". "If you get $5" only supposes.
func instructs(m *english.Message, p place) bool {
	c := m.ClauseAt(p.First)
	switch p.Kind {
	case english.Date:
		return m.WordIs(p.First-1, "on", "by", "after", "from") && m.Within(c, persisting)
	case english.Number:
		return m.WordIs(c.First+1, "you") && m.At(c.First+2).Substantial() && p.First > c.First+3
	}
	return false
}

// namesUnit finds the unit of "Days to review: 3".
func namesUnit(m *english.Message, p place, unit string) bool {
	s := m.SentenceAt(p.First)
	return slices.ContainsFunc(m.Tokens[s.First:s.Last+1], func(t english.Token) bool { return t.Word == unit })
}

// lastsFor finds a time for which something cannot be done, where that is the fact: "you can't sign in for 6 hours"
// tells the length of a ban, but denies the time for which one can sign in.
func lastsFor(m *english.Message, p place, fact *cases.Fact) bool {
	if p.Kind != english.Number || p.Mood&english.Negated != 0 || !m.WordIs(p.First-1, "for") && !m.WordIs(p.First-2, "for") && !m.WordIs(p.First-3, "for") {
		return false
	}
	barred, c := false, m.ClauseAt(p.First)
	for i := c.First; i <= c.Last; i++ {
		if m.WordIs(i, "again") {
			return true
		}
		if m.Tokens[i].Mood&english.Denied != 0 && !m.Tokens[i].Is(english.Glue|english.Valued) && i < p.First && m.Opens(i, fact.Role) && barred {
			return false
		}
		barred = barred || m.WordIs(i, "can", "able", "unable", "need")
	}
	return barred
}
