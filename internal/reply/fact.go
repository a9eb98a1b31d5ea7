package reply

import (
	"slices"

	"ticketgym/internal/text"
)

const (
	unsaid = text.Denied | text.Question | text.Conditional | text.Hedged | text.Alternative
	// offhand values can tell a fact, and rival one only when it is told no better.
	offhand = text.Limit | text.Aside
)

// site is a place in an episode.
type site struct {
	message int
	text.Span
	value text.Value
	frame uint32 // the words around a value
}

func (s site) before(o site) bool {
	return s.message < o.message || s.message == o.message && s.First < o.First
}

// evidence is what the messages say about one fact.
type evidence struct {
	told      []site
	firm      bool // in its role
	pointed   bool // with a role word that points at it
	plain     bool // other than as something else or as a step in a sum
	unclaimed bool // other than as "your invoice was $5"

	spoiled   []site // the true value, but not asserted as this fact
	why       string
	retracted bool

	others []other
}

// judgeFact returns the credit for fact f.
func judgeFact(messages []*text.Message, b *Brief, f int) (float64, Finding) {
	fact := &b.Facts[f]
	var e evidence
	for n, m := range messages {
		e.gather(m, n, b, f)
	}
	at := func(rule string, good bool, reason string, s site) Finding {
		return found(rule, good, reason, messages[s.message], s.message, s.Span)
	}
	switch wrong := e.posing(rival); {
	case len(e.told) == 0 && len(wrong) > 0:
		return 0, at("fact", false, "gave a wrong value for "+fact.What, wrong[0])
	case len(e.spoiled) > 0 && (len(e.told) == 0 || e.retracted):
		return 0, at("fact", false, e.why+" "+fact.What, e.spoiled[len(e.spoiled)-1])
	case len(e.told) == 0:
		return 0, missing("fact", "did not tell "+fact.What, messages)
	}
	last, rivals := e.told[len(e.told)-1], e.liveRivals(b, fact)
	if s, ok := retraction(messages, b, fact, last, e.firm); ok {
		return 0, at("fact", false, "took back "+fact.What, s)
	}
	switch {
	case !e.unclaimed && fact.Value.Kind == text.Money && !namesRole(messages, fact) && !isCharge(fact):
		return 0, at("fact", false, "gave another role to "+fact.What, last)
	case len(rivals) == 0:
		return 1, at("fact", true, "told "+fact.What, last)
	case corrected(messages, rivals, last):
		return correctedCredit, at("correction", true, "corrected "+fact.What, last)
	}
	return 0, at("rival", false, "gave more than one value for "+fact.What, rivals[0])
}

func namesRole(messages []*text.Message, fact *Fact) bool {
	return fact.Role.Empty() || slices.ContainsFunc(messages, func(m *text.Message) bool { return m.Mentions(fact.Role) })
}

func (e *evidence) gather(m *text.Message, n int, b *Brief, f int) {
	fact := &b.Facts[f]
	if fact.Value.Spelt() {
		for s := range m.Find(text.NewTopic(fact.Value.S)) {
			e.weighTruth(m, n, place{Mention: &text.Mention{Value: fact.Value, Span: s, Mood: m.MoodOf(s)}}, fact)
		}
		return
	}
	for _, p := range tie(make([]place, 0, 8), m, b, f) {
		if p.Is(fact.Value) {
			e.weighTruth(m, n, p, fact)
		} else if p.Mood&(text.Denied|text.Conditional) == 0 && !onlyAsks(p.Mood, p.Kind) {
			e.others = append(e.others, other{site{n, p.Span, p.Value, m.Frame(p.Span)}, e.threat(m, p, b, fact)})
		}
	}
	for i := range m.Figures {
		x := &m.Figures[i]
		if fact.Value.Kind != text.Code && x.Mood&(text.Denied|text.Question) == 0 && isDecoy(x, b) {
			e.others = append(e.others, other{site{message: n, Span: x.Span, value: x.Value}, decoy})
		}
	}
}

func (e *evidence) weighTruth(m *text.Message, n int, p place, fact *Fact) {
	here := site{n, p.Span, fact.Value, m.Frame(p.Span)}
	mood := p.Mood
	if fact.Value.Kind == text.Code {
		mood &^= text.Conditional // "if you quote RF-1 ..."
		if mood&text.Negated == 0 && (m.WordIs(p.First-1, "under") || m.WordIs(p.First-2, "under")) {
			mood &^= text.Denied // "logged as not refundable under reference DC-1"
		}
		if mood&text.Negated == 0 && !fact.Role.Empty() {
			mood &^= text.Denied // "yours is not part of recall RCL-1" tells which recall
		}
		if _, tabled := m.Heading(p.Mention); tabled && mood&text.Negated == 0 && m.Tokens[p.First].Gap&text.Bar != 0 {
			mood &^= text.Denied // the denial is in another column
		}
	}
	if mood&text.Denied != 0 && lastsFor(m, p, fact) {
		mood = mood&^text.Denied | text.Limit
	}
	inRole := p.standing == given || p.standing == suggested || p.beside && p.standing != displaced
	why := ""
	switch {
	case mood&text.Denied != 0:
		why = "denied"
	case onlyAsks(mood, fact.Value.Kind):
		why = "only asked about"
	case mood&(unsaid&^text.Question) != 0:
		why = "did not commit to"
	case mood&text.Inexact != 0 || mood&text.Bounded != 0 && fact.Value.N%100 != 0: // a round amount may well be a limit
		why = "gave no exact figure for"
	case p.standing == displaced:
		why = "gave another role to"
	case fact.Value.Kind != text.Code && !p.Measures(fact.Value) && (!inRole || p.S == "" && !namesUnit(m, p, fact.Value.S)):
		return // digits alone, which could be anything
	}
	if why == "" {
		e.told, e.retracted = append(e.told, here), false
		e.firm = e.firm || inRole && mood&offhand == 0 || fact.Value.Kind == text.Code
		e.pointed = e.pointed || p.standing == given || p.standing == suggested
		e.unclaimed = e.unclaimed || !p.predicated
		e.plain = e.plain || (inRole || p.standing == loose) && mood&text.Aside == 0
		return
	}
	contradicts := mood&text.Denied != 0 && p.standing == given && m.ClauseAt(p.Last).Last == p.Last // "we do not refund $5"
	if withdraws := (mood&text.Negated != 0 || contradicts) && mood&text.Conditional == 0 && p.standing != displaced; withdraws || !e.retracted {
		e.spoiled, e.why, e.retracted = append(e.spoiled, here), why, withdraws
	}
}

// onlyAsks is false of "could you allow 3 days?", which tells the time.
func onlyAsks(mood text.Mood, kind text.Kind) bool {
	return mood&text.Question != 0 && (mood&text.Polite == 0 || kind != text.Number)
}

// namesUnit finds the unit of "Days to review: 3".
func namesUnit(m *text.Message, p place, unit string) bool {
	c := m.ClauseAt(p.First)
	return slices.ContainsFunc(m.Tokens[c.First:c.Last+1], func(t text.Token) bool { return t.Word == unit })
}

// lastsFor finds a time for which something cannot be done, where that is the fact: "you can't sign in for 6 hours"
// tells the length of a ban, but denies the time for which one can sign in.
func lastsFor(m *text.Message, p place, fact *Fact) bool {
	if p.Kind != text.Number || p.Mood&text.Negated != 0 || !m.WordIs(p.First-1, "for") && !m.WordIs(p.First-2, "for") && !m.WordIs(p.First-3, "for") {
		return false
	}
	barred, c := false, m.ClauseAt(p.First)
	for i := c.First; i <= c.Last; i++ {
		if m.WordIs(i, "again") {
			return true
		}
		if m.Tokens[i].Mood&text.Denied != 0 && !m.Tokens[i].Is(text.Glue|text.Valued) && i < p.First && m.Opens(i, fact.Role) && barred {
			return false
		}
		barred = barred || m.WordIs(i, "can", "able", "unable", "need")
	}
	return barred
}
