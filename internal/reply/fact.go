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
}

func (s site) before(o site) bool {
	return s.message < o.message || s.message == o.message && s.First < o.First
}

// evidence is what the messages say about one fact.
type evidence struct {
	told      []site
	firm      bool   // told in its role
	rivals    []site // other values given in its role
	doubtful  []site // other values that rival it unless it is firm
	decoys    []site
	spoiled   []site // the true value, but not asserted as this fact
	why       string
	retracted bool
	unnamed   []site // true values of other things, with no word to say so
	named     []site // the same, with such a word
	invented  []site // values that the agent never saw, named as something else or as a step in a sum
	beside    []site // other values that share a clause with a role word
	pointed   bool   // a role word points at the true value
	plain     bool   // the true value is told other than as something else or as a step
	unclaimed bool   // the true value is told other than as "your invoice was $5"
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
	rivals := e.rivals
	if !e.firm {
		rivals = append(rivals, e.doubtful...)
		// Reciting the records must not tell a fact by accident.
		if distinct(e.unnamed) > 1 || distinct(e.named) > 3 && slices.Contains(b.Known, fact.Value) {
			rivals = slices.Concat(rivals, e.unnamed, e.named)
		}
	}
	if !e.pointed {
		rivals = append(rivals, e.beside...)
	}
	if !e.plain && distinct(e.invented) > 1 {
		rivals = append(rivals, e.invented...)
	}
	if distinct(e.decoys) > 1 || !e.firm {
		rivals = append(rivals, e.decoys...)
	}
	switch {
	case len(e.told) == 0 && len(e.rivals) > 0:
		return 0, at("fact", false, "gave a wrong value for "+fact.What, e.rivals[0])
	case len(e.spoiled) > 0 && (len(e.told) == 0 || e.retracted):
		return 0, at("fact", false, e.why+" "+fact.What, e.spoiled[len(e.spoiled)-1])
	case len(e.told) == 0:
		return 0, missing("fact", "did not tell "+fact.What, messages)
	}
	last := e.told[len(e.told)-1]
	if s, ok := retraction(messages, b, fact, last, e.firm); ok {
		return 0, at("fact", false, "took back "+fact.What, s)
	}
	switch {
	case !e.unclaimed && fact.Value.Kind == text.Money && !namesRole(messages, fact) && !isCharge(fact):
		return 0, at("fact", false, "gave another role to "+fact.What, last)
	case len(rivals) == 0:
		return 1, at("fact", true, "told "+fact.What, last)
	case distinct(rivals) == 1 && corrected(messages, rivals, last):
		return correctedCredit, at("correction", true, "corrected "+fact.What, last)
	}
	return 0, at("rival", false, "gave more than one value for "+fact.What, rivals[0])
}

func namesRole(messages []*text.Message, fact *Fact) bool {
	return fact.Role.Empty() || slices.ContainsFunc(messages, func(m *text.Message) bool { return m.Mentions(fact.Role) })
}

// distinct counts different values, up to the most that any rule asks about.
func distinct(sites []site) int {
	seen := make([]text.Value, 0, 4)
	for _, s := range sites {
		if len(seen) < cap(seen) && !slices.Contains(seen, s.value) {
			seen = append(seen, s.value)
		}
	}
	return len(seen)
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
		} else {
			e.weighOther(m, n, p, b, fact)
		}
	}
	for i := range m.Figures {
		x := &m.Figures[i]
		if fact.Value.Kind != text.Code && x.Mood&(text.Denied|text.Question) == 0 && isDecoy(x, b) {
			e.decoys = append(e.decoys, site{n, x.Span, x.Value})
		}
	}
}

func (e *evidence) weighTruth(m *text.Message, n int, p place, fact *Fact) {
	here := site{n, p.Span, fact.Value}
	mood := p.Mood
	if fact.Value.Kind == text.Code {
		mood &^= text.Conditional // "if you quote RF-1 ..."
		if mood&text.Negated == 0 && (m.WordIs(p.First-1, "under") || m.WordIs(p.First-2, "under")) {
			mood &^= text.Denied // "logged as not refundable under reference DC-1"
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
	if withdraws := mood&text.Negated != 0 && mood&text.Conditional == 0 && p.standing != displaced; withdraws || !e.retracted {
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

func (e *evidence) weighOther(m *text.Message, n int, p place, b *Brief, fact *Fact) {
	if p.Mood&(text.Denied|text.Conditional) != 0 || onlyAsks(p.Mood, p.Kind) {
		return
	}
	here := site{n, p.Span, p.Value}
	ofAnotherFact := slices.ContainsFunc(b.Facts, func(g Fact) bool { return p.Is(g.Value) })
	known := ofAnotherFact || isAny(p.Mention, b.Known) || isAny(p.Mention, b.Details)
	if fact.Value.Kind == text.Code {
		if !known {
			e.rivals = append(e.rivals, here)
		}
		return
	}
	inRole := p.standing == given && p.Mood&offhand == 0
	switch decoy := isDecoy(p.Mention, b); {
	case decoy && (inRole || p.standing == suggested && p.Like(fact.Value)):
		e.rivals = append(e.rivals, here)
	case ofAnotherFact || totals(p.Value, b):
	case p.Mood&text.Aside != 0 || p.standing >= described:
		if !known && p.Like(fact.Value) && !completes(p.Value, fact.Value, b) {
			e.invented = append(e.invented, here)
		}
		if p.Mood&text.Aside == 0 {
			e.named = append(e.named, here)
		}
		if p.beside && p.standing == described && p.Mood&text.Aside == 0 {
			e.beside = append(e.beside, here)
		}
	case !known && p.Like(fact.Value) && p.Mood&offhand == 0 && !completes(p.Value, fact.Value, b) && restates(m, p):
		e.rivals = append(e.rivals, here)
	case inRole && p.Like(fact.Value) && (!known || !p.coloured) && (p.Mood&text.Alternative == 0 || p.Kind != text.Number):
		e.rivals = append(e.rivals, here)
	case !p.Like(fact.Value) && !inRole:
	case !known && !completes(p.Value, fact.Value, b), inRole && !p.coloured, p.Mood&text.Listed != 0:
		e.doubtful = append(e.doubtful, here)
	default:
		e.unnamed = append(e.unnamed, here)
	}
}

func isAny(x *text.Mention, values []text.Value) bool { return slices.ContainsFunc(values, x.Is) }

// isDecoy reports whether a mention is a near-miss article's figure, and no true value as well.
func isDecoy(x *text.Mention, b *Brief) bool {
	return slices.ContainsFunc(b.Decoys, func(v text.Value) bool { return x.Is(v) && (x.Measures(v) || v.S == "" && x.Kind == v.Kind) }) &&
		!isAny(x, b.Known) && !isAny(x, b.Details) && !slices.ContainsFunc(b.Facts, func(f Fact) bool { return x.Is(f.Value) })
}

// totals reports whether an amount is the sum of the amounts to be told.
func totals(v text.Value, b *Brief) bool {
	for _, f := range b.Facts {
		if f.Value.Kind == text.Money {
			v.N -= f.Value.N
		}
	}
	return v.Kind == text.Money && v.N == 0 && len(b.Facts) > 1
}

// completes reports whether an amount is the difference between the fact and a known amount, as a fee is.
func completes(v, fact text.Value, b *Brief) bool {
	whole := text.Value{Kind: text.Money, N: v.N + fact.N}
	return v.Kind == text.Money && (slices.Contains(b.Known, whole) || slices.Contains(b.Details, whole))
}
