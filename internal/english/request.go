package english

import (
	"cmp"
	"slices"
)

// Request is what a message wants from the customer. Asks are given by their indexes.
type Request struct {
	Asked   []int // outright, in the order they come
	Implied []int // perhaps wanted too, the likeliest first
	Confirm bool  // it asks for a go-ahead
	Unclear bool  // it asks for something, and nothing in it was understood

	places []Span // where each ask is named
}

// Request reads which of the asks the message makes. A needless answer costs less than a missed request, so an ask
// that is named, has no value and is no part of a report is implied.
func (m *Message) Request(asks []Ask) Request { return m.request(asks, m.Appeals()) }

func (m *Message) request(asks []Ask, appeals []Appeal) Request {
	var r Request
	namings := m.distinct(m.namings(asks))
	if len(namings) > 0 {
		r.places = make([]Span, len(asks))
	}
	news := slices.ContainsFunc(m.Figures, func(x Mention) bool { return m.states(&x) })
	stances := m.stances(appeals, news)
	var wanted, incidental, remarked, mentioned []int
	answered := map[int32]bool{} // the clauses that have named what they want
	for n, x := range namings {
		clause, stance := m.Tokens[x.First].Clause, stances[x.First]
		outright := m.AsksFor(appeals, x.Span)
		modifies := n+1 < len(namings) && namings[n+1].First == x.Last+1 && m.Tokens[x.Last+1].Gap == 0 && !m.Tokens[x.Last+1].Is(Glue)
		if !slices.Contains(r.Asked, x.ask) {
			r.places[x.ask] = x.Span
		}
		switch {
		case m.WordIs(x.Last+1, "range", "format", "field", "picker", "filter", "setting", "settings") && m.Tokens[x.Last+1].Gap == 0:
		case x.bare && (modifies || !m.isObject(x.Span)) || m.isPlace(x.Span, 0):
			mentioned = append(mentioned, x.ask)
		case outright && !answered[clause] && !modifies:
			r.Asked, answered[clause] = append(r.Asked, x.ask), true
		case outright && !m.isValued(x.Span) && m.addsOn(x.First):
			r.Asked = append(r.Asked, x.ask)
		case outright:
			incidental = append(incidental, x.ask)
		case m.isValued(x.Span):
		case news && !x.identifies && !m.isTheirs(x.First):
			mentioned = append(mentioned, x.ask)
		case stance == wants && !answered[clause] && !modifies && (!x.bare || !news):
			wanted, answered[clause] = append(wanted, x.ask), true
		case stance == wants && !x.bare:
			incidental = append(incidental, x.ask)
		case !news && x.identifies && stance != reports:
			incidental = append(incidental, x.ask)
		case !news && !x.bare && (stance == remarks || stance == plans && len(incidental) > 0) &&
			(len(r.Asked) == 0 || m.Tokens[x.First].Mood&Question != 0 || m.WordIs(x.First, "your") || m.WordIs(x.First-1, "your")):
			remarked = append(remarked, x.ask)
		default:
			mentioned = append(mentioned, x.ask)
		}
	}
	for _, a := range appeals {
		r.Confirm = r.Confirm || a.Intent == proposing
		r.Unclear = r.Unclear || a.Intent == asking
	}
	// Beside news, "attach the message" is something to do, and no question to answer.
	errand := len(m.Figures) > 1 && news && !slices.ContainsFunc(m.Tokens, func(t Token) bool { return t.Mood&Question != 0 })
	r.Implied = slices.Concat(wanted, incidental, remarked)
	if len(r.Asked)+len(wanted) == 0 && r.Unclear && !r.Confirm && !errand || (r.Unclear || !news) && m.pointsBack(stances, answered) {
		r.Implied = append(r.Implied, mentioned...)
	}
	r.Asked = without(r.Asked, nil)
	r.Implied = without(r.Implied, r.Asked)
	r.Unclear = r.Unclear && len(r.Asked)+len(r.Implied) == 0 && !r.Confirm && !errand
	return r
}

// without returns each of the asks once, unless it is taken.
func without(asks, taken []int) (rest []int) {
	for _, ask := range asks {
		if !slices.Contains(rest, ask) && !slices.Contains(taken, ask) {
			rest = append(rest, ask)
		}
	}
	return rest
}

// distinct gives each word to the closest and longest phrase, so the "address" of "email address" is no second ask.
// It returns the namings that are left, in order.
func (m *Message) distinct(namings []naming) []naming {
	slices.SortStableFunc(namings, func(a, b naming) int {
		return cmp.Or(a.spread-b.spread, b.weight()-a.weight(), (a.Last-a.First)-(b.Last-b.First))
	})
	taken := make([]bool, len(m.Tokens))
	namings = slices.DeleteFunc(namings, func(x naming) bool {
		fresh := false
		for _, i := range x.tokens {
			fresh, taken[i] = fresh || !taken[i], true
		}
		return !fresh
	})
	slices.SortStableFunc(namings, func(a, b naming) int { return a.First - b.First })
	return namings
}

// isObject tells "send me the invoice" from "the total on the invoice" and "before we refund the invoice".
func (m *Message) isObject(s Span) bool {
	i := s.First - 1
	for i > s.First-3 && m.At(i).Is(Determiner) {
		i--
	}
	return m.At(i+1).Gap&(Line|Comma|Colon) != 0 || m.At(i+1).Gap&Stop != 0 && m.gapAfter(s.Last)&Comma != 0 || m.WordIs(i, "me", "us", "and", "with", "need", "have", "name", "identify") || m.Opens(i, handingOver)
}

// isTheirs finds "your PIN" and "the new address", as against "that date" and "any seats".
func (m *Message) isTheirs(i int) bool {
	return m.WordIs(i, "your") || m.WordIs(i-1, "your", "the") || m.WordIs(i-2, "your") || m.Tokens[i].Is(interrogative) || m.Tokens[i].Gap&Bullet != 0
}

// addsOn reports whether the noun phrase around token i is a further item: "your PIN along with the order number".
func (m *Message) addsOn(i int) bool {
	for j := i; j > i-4; j-- {
		if m.At(j).Gap&slash != 0 || m.WordIs(j-1, "or", "plus") || m.WordIs(j-2, "along", "together", "well") {
			return true
		}
	}
	return false
}

// isValued reports whether the clause of a naming gives an id, an amount or a date after it: "your invoice number is INV-1".
func (m *Message) isValued(s Span) bool {
	n, _ := slices.BinarySearchFunc(m.Figures, s.First, func(x Mention, i int) int { return x.First - i })
	if n == len(m.Figures) {
		return false
	}
	x := &m.Figures[n]
	return x.First-s.Last <= 4 && m.Tokens[x.First].Sentence == m.Tokens[s.Last].Sentence && m.states(x)
}

// states reports whether a figure is news, and neither a count nor an example.
func (m *Message) states(x *Mention) bool {
	return x.Kind != Number && !m.WordIs(x.First-1, "like", "e.g", "example", "as", "format", "with")
}

// pointsBack reports whether a request names its object only by a pronoun: "I can't read the code. Please type it out."
func (m *Message) pointsBack(stances []stance, answered map[int32]bool) bool {
	for i := range m.Tokens {
		if stances[i] == wants && (m.WordIs(i, "one", "ones") && m.WordIs(i-1, "which", "the", "right", "correct") ||
			m.WordIs(i, "it", "that", "them", "those", "these", "both") && m.Opens(i-1, handingOver) && !answered[m.Tokens[i].Clause]) {
			return true
		}
	}
	return false
}
