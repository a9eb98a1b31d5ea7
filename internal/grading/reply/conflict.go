package reply

import (
	"slices"

	"ticketgym/internal/english"
	"ticketgym/internal/world/cases"
)

// threat is how another value bears on a fact. A value may pose several.
type threat uint16

const (
	conflictingValue threat = 1 << iota // given in the fact's role
	doubtful                            // could be meant as the fact
	unnamed                             // a true value of something else, with no word to say so
	named                               // a value that a word gives to something else
	invented                            // named, or a step in a sum, but never seen by the agent
	adjacent                            // shares a clause with a role word
	claimant                            // a role word points at it, though it has an excuse
	stray                               // never seen, and in another unit
	decoy                               // a near-miss article's figure
	ofAFact                             // to be told in its own right
)

// other is a value besides the true one.
type other struct {
	site
	threat threat
}

func (e *factEvidence) threat(m *english.Message, p place, b *cases.Requirements, fact *cases.Fact) threat {
	ofAnotherFact := slices.ContainsFunc(b.Facts, func(g cases.Fact) bool { return p.Is(g.Value) })
	known := ofAnotherFact || isAny(p.Mention, b.Known) || isAny(p.Mention, b.Details)
	if fact.Value.Kind == english.Code {
		if known {
			return ofAFact
		}
		return conflictingValue
	}
	if p.Kind == english.Money && known && isRate(m, p.Mention) || isAny(p.Mention, b.Parts) {
		return ofAFact
	}
	if b.Itemised && p.Mood&english.Listed == 0 {
		guess := !known && p.standing == given && p.Mood&offhand == 0 && standsAlone(m, p) && !isWorking(m, p, b, known)
		return when(ofAnotherFact, ofAFact) | when(guess && p.Like(fact.Value), conflictingValue)
	}
	like, inRole := p.Like(fact.Value), p.standing == given && p.Mood&offhand == 0
	unseen := !known && !completes(p.Value, fact.Value, b)
	if (inRole || p.standing == suggested && like) && isDecoy(p.Mention, b) {
		return conflictingValue
	}
	if ofAnotherFact || totals(p.Value, b) || p.Rounds(fact.Value) || slices.ContainsFunc(b.Known, p.Rounds) {
		return ofAFact
	}
	isRange := p.Mood&english.Alternative != 0 && p.Kind == english.Number
	t := when(unseen && !isRange && p.standing == suggested || p.standing == given && p.Kind == english.Money && p.Mood&english.Aside == 0, claimant)
	switch {
	case p.Mood&english.Aside != 0:
		return when(unseen && like, invented)
	case p.standing >= described:
		return named | when(unseen && like, invented) | when(p.beside && p.standing == described, adjacent)
	case like && p.Mood&offhand == 0 && (unseen || len(e.told) > 0) && restates(m, p, unseen):
		return conflictingValue
	case p.Mood&english.Alternative == 0 && (p.Mood&english.Listed == 0 || m.WordIs(p.Last+1, "for")) && p.Kind != english.Number && isWorking(m, p, b, known):
		return 0
	case p.Kind == english.Number && p.S == "" && m.At(p.First-1).Is(english.Gerund): // "removing 3 would leave too few"
		return 0
	case known && p.recalled, p.Kind == english.Money && p.N == 0:
		return t | named
	case known && inRole && p.Kind != english.Money: // role words for times and dates are everyday ones, so one true value may pass
		return claimant | doubtful
	case inRole && !isRange && (like && !p.coloured || !known):
		return conflictingValue
	case !like && !inRole:
		return t | when(unseen, stray)
	case unseen, inRole && !p.coloured, p.Mood&english.Listed != 0:
		return t | doubtful
	}
	return t | unnamed
}

var bounds = english.NewTopic("maximum", "max", "cap", "limit", "minimum", "ceiling", "threshold", "would have")

// isWorking reports whether a value is a step on the way to a fact: it shares a sentence with one, or is a rate, a base or a limit.
func isWorking(m *english.Message, p place, b *cases.Requirements, known bool) bool {
	sentence := m.SentenceAt(p.First)
	leadsToFact := slices.ContainsFunc(m.FiguresIn(sentence), func(x english.Mention) bool {
		return x.Kind == p.Kind && x.Mood&(unsaid|english.Aside) == 0 && slices.ContainsFunc(b.Facts, func(f cases.Fact) bool { return x.Is(f.Value) })
	})
	if p.Kind != english.Money {
		return leadsToFact && known
	}
	base := m.WordIs(p.First-2, "of") && m.At(p.First-1).Is(english.Determiner)
	return leadsToFact || isRate(m, p.Mention) || known && (base || m.Within(m.ClauseAt(p.First), bounds))
}

// standsAlone reports whether nothing in a value's sentence says which item it belongs to.
func standsAlone(m *english.Message, p place) bool {
	sentence := m.SentenceAt(p.First)
	return p.Last == sentence.Last && len(m.FiguresIn(sentence)) == 1 && m.Tokens[sentence.First].Gap&(english.Bullet|english.Bar) == 0 &&
		!slices.ContainsFunc(m.Tokens[sentence.First:p.First], func(t english.Token) bool { return t.Word == "for" || t.Word == "on" || t.Word == "in" })
}

func isRate(m *english.Message, x *english.Mention) bool {
	return m.WordIs(x.Last+1, "per", "each", "apiece") || m.WordIs(x.Last+1, "a") && m.WordIs(x.Last+2, "day", "week", "month", "year", "seat")
}

func when(holds bool, t threat) threat {
	if holds {
		return t
	}
	return 0
}

// posing returns the values that pose one of the threats.
func (e *factEvidence) posing(t threat) (sites []site) {
	for _, o := range e.others {
		if o.threat&t != 0 {
			sites = append(sites, o.site)
		}
	}
	return sites
}

// count returns the number of different values that pose a threat, up to the most that any rule asks about.
func (e *factEvidence) count(t threat) int {
	seen := make([]english.Value, 0, 4)
	for _, o := range e.others {
		if o.threat&t != 0 && len(seen) < cap(seen) && !slices.Contains(seen, o.value) {
			seen = append(seen, o.value)
		}
	}
	return len(seen)
}

// conflictingValues returns the values that stand against the true one. The less clearly it was told, the more do.
func (e *factEvidence) conflictingValues(b *cases.Requirements, fact *cases.Fact) []site {
	live := conflictingValue | when(!e.pointed, adjacent) | when(e.count(decoy) > 1, decoy) | when(e.count(claimant) > 1, claimant) |
		when(!e.plain && e.count(invented) > 1, invented)
	if !e.firm {
		// Reciting the records must not tell a fact by accident.
		recited := e.count(unnamed) > 1 || e.count(named) > 3 && slices.Contains(b.Known, fact.Value)
		live |= doubtful | decoy | when(recited, unnamed|named) | when(e.count(stray) > 1, stray)
	}
	return append(e.posing(live), e.twins()...)
}

// twins returns the values put in the very words of the true one, unless it was also told in words of its own.
func (e *factEvidence) twins() (sites []site) {
	frames := map[uint32]site{}
	for _, o := range e.others {
		if o.frame != 0 && o.threat&ofAFact == 0 {
			frames[o.frame] = o.site
		}
	}
	for _, told := range e.told {
		twin, ok := frames[told.frame]
		if !ok {
			return nil
		}
		sites = append(sites, twin)
	}
	return sites
}

func isAny(x *english.Mention, values []english.Value) bool { return slices.ContainsFunc(values, x.Is) }

// isDecoy reports whether a mention is a near-miss article's figure, and no true value as well.
func isDecoy(x *english.Mention, b *cases.Requirements) bool {
	return slices.ContainsFunc(b.Decoys, func(v english.Value) bool { return x.Is(v) && (x.Measures(v) || v.S == "" && x.Kind == v.Kind) }) &&
		!isAny(x, b.Known) && !isAny(x, b.Details) && !slices.ContainsFunc(b.Facts, func(f cases.Fact) bool { return x.Is(f.Value) })
}

// totals reports whether an amount is the sum of the amounts to be told.
func totals(v english.Value, b *cases.Requirements) bool {
	for _, f := range b.Facts {
		if f.Value.Kind == english.Money {
			v.N -= f.Value.N
		}
	}
	return v.Kind == english.Money && v.N == 0 && len(b.Facts) > 1
}

// completes reports whether an amount is the difference between the fact and a known amount, as a fee is.
func completes(v, fact english.Value, b *cases.Requirements) bool {
	whole := english.Mention{Value: english.Value{Kind: english.Money, N: v.N + fact.N}}
	return v.Kind == english.Money && (isAny(&whole, b.Known) || isAny(&whole, b.Details))
}
