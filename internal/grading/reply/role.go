package reply

import (
	"slices"

	"ticketgym/internal/english"
	"ticketgym/internal/world/cases"
)

// standing is how a mention stands to one fact's role.
type standing uint8

const (
	loose     standing = iota // no word says what it is
	given                     // a role word points at it
	suggested                 // only a word as general as "within" points at it
	described                 // a nearer word says where it comes from: "your $90 invoice"
	displaced                 // a nearer word gives it another role: "a $90 fee"
)

// Words that name a role in any pack. They count only where they are not the fact's own.
var (
	otherRoles = [english.Kinds]english.Topic{
		english.Money: english.NewTopic("fee", "tax", "vat", "penalty", "owe", "limit", "deduct", "deduction", "shipping", "postage", "surcharge",
			"pay us", "send us", "refund us", "will charge", "withhold", "withheld", "we keep"),
		english.Date:   english.NewTopic("today is", "born"),
		english.Number: english.NewTopic("ago"),
	}
	origins = [english.Kinds]english.Topic{
		english.Money: english.NewTopic("invoice", "charge", "paid", "price", "cost", "order", "purchase", "bill", "subtotal", "original",
			"already", "earlier", "previous", "prior", "request", "ask", "balance", "remaining", "rest", "each", "per", "out of"),
		english.Date: english.NewTopic("dated", "issued", "placed", "bought", "purchase", "ordered", "delivered", "paid", "charged", "made",
			"original", "previous", "old", "was due", "today", "request", "started", "opened", "invoice", "order", "payment",
			"billed", "currently", "current", "sent", "began", "shipped"),
		english.Number: english.NewTopic("old", "so far", "already", "past", "previous", "currently", "you have been"),
	}
	debts      = english.NewTopic("debt", "overdue", "to pay")
	lightWords = english.NewTopic("take", "back", "each", "most", "done", "get", "new", "keep", "last", "know", "tell")
)

// A step across a clause boundary counts as this many words.
const clauseStep = 4

// place is a mention with its standing to the fact in hand.
type place struct {
	*english.Mention
	standing   standing
	label      int  // the distance to the word behind described or displaced
	beside     bool // a role word is in its clause, and points at no other value
	coloured   bool // a word of origin or of another role is somewhere in its clause
	recalled   bool // its role word is also a word of origin, in the past: "the mower cost $590"
	predicated bool // such a word comes just before it
}

// distance is how far a word is from a mention, or -1 in another sentence. A word before the value is a little nearer.
func distance(m *english.Message, word, value english.Span) int {
	a, b := &m.Tokens[word.First], &m.Tokens[value.First]
	if a.Sentence != b.Sentence {
		return -1
	}
	d := 2 * (word.Distance(value) + clauseStep*int(max(a.Clause-b.Clause, b.Clause-a.Clause)))
	if word.First > value.Last && (d > 2 || b.Gap&english.Colon != 0) {
		d++
	}
	return d
}

// nearest returns the place that a word points at, among those that pass the test, or nil.
func nearest(m *english.Message, places []place, word english.Span, eligible func(p *place, d int) bool) (best *place, least int) {
	n, _ := slices.BinarySearchFunc(places, word.First, func(p place, i int) int { return p.First - i })
	for i := max(0, n-3); i < min(len(places), n+3); i++ {
		p := &places[i]
		if d := distance(m, word, p.Span); d >= 0 && (best == nil || d < least) && eligible(p, d) {
			best, least = p, d
		}
	}
	return best, least
}

func anyPlace(*place, int) bool { return true }

// tie finds the mentions that could be taken for fact f, and ties each to the nearest word that names a role.
// It does not look at which value is the true one, so a list of guesses gains nothing.
func tie(places []place, m *english.Message, b *cases.Requirements, f int) []place {
	fact := &b.Facts[f]
	for i := range m.Figures {
		if x := &m.Figures[i]; x.Measures(fact.Value) || x.Is(fact.Value) {
			places = append(places, place{Mention: x})
		}
	}
	if len(places) == 0 || fact.Value.Kind == english.Code {
		return places
	}
	roles := make([]english.Span, 0, 8)
	for s := range m.Find(fact.Role) {
		roles = append(roles, s)
	}
	slices.SortFunc(roles, func(a, b english.Span) int { return a.First - b.First })
	label := func(topic english.Topic, as standing) {
		for s := range m.Find(topic) {
			n, _ := slices.BinarySearchFunc(roles, s.Last+1, func(r english.Span, i int) int { return r.First - i })
			if n > 0 && roles[n-1].Last >= s.Last && roles[n-1].First <= max(s.First, s.Last-1) {
				continue // the fact's own words, or "your card" within "your gift card"
			}
			p, d := nearest(m, places, s, anyPlace)
			if p == nil || !oneStatement(m, s.First, p.First) || misleads(m, s, p) || m.MoodOf(s)&english.Denied != p.Mood&english.Denied && p.Mood&english.Limit == 0 {
				continue
			}
			if m.WordIs(s.Last+1, "too", "included") || m.WordIs(s.Last+2, "back") {
				continue // "shipping too: $121", "the fee comes back: $104"
			}
			if as == displaced && isSubjectOfRole(m, p, roles) {
				continue // "a fee of $50 was waived"
			}
			if governed(m, s) && p.First > s.Last && !m.WordIs(s.Last+1, "of") && m.Tokens[p.First].Gap&^english.Colon == 0 {
				continue // "the amount after fees is $88"
			}
			if p.coloured = true; p.standing == loose || d < p.label {
				p.standing, p.label, p.predicated = as, d, s.Last < p.First && p.First-s.Last <= 2
			}
		}
	}
	if fact.Value.Kind == english.Money && m.Mentions(otherRoles[english.Money]) && isCharge(fact) {
		label(otherRoles[english.Money], described)
	} else {
		label(otherRoles[fact.Value.Kind], displaced)
	}
	for g, other := range b.Facts {
		if g != f && other.Request == fact.Request && other.Value != fact.Value && other.Value.Kind == fact.Value.Kind {
			label(other.Role, displaced)
		}
	}
	label(origins[fact.Value.Kind], described)
	for i := range places {
		if p := &places[i]; p.standing == loose && m.Tokens[p.First].Gap&english.Bar != 0 {
			p.standing = column(m, p, fact)
		} else if p.standing == loose && followsID(m, p) {
			p.standing, p.label, p.coloured = described, 2, true
		}
	}
	for _, s := range roles {
		point(m, places, s)
	}
	for i := 1; i < len(places); i++ {
		if p := &places[i]; p.Mood&english.Listed != 0 && p.standing == loose {
			p.standing = places[i-1].standing
		}
	}
	return places
}

// isSubjectOfRole reports whether a role word in the passive follows a value in its clause.
func isSubjectOfRole(m *english.Message, p *place, roles []english.Span) bool {
	return slices.ContainsFunc(roles, func(r english.Span) bool {
		return r.First > p.Last && r.First-p.Last <= 6 && m.Tokens[r.First].Is(english.Past) && m.Tokens[r.First].Clause == m.Tokens[p.First].Clause &&
			m.WordIs(skipAdverbs(m, r.First-1), "was", "been", "is")
	})
}

// isCharge reports whether the fact is itself a fee or a debt, so that those words give it no other role.
// It is true of "the collection fee", and false of "the refund after the fee".
func isCharge(fact *cases.Fact) bool {
	what := english.Read(fact.What)
	if what.Mentions(debts) {
		return true
	}
	for i := 0; i < len(what.Tokens) && !what.Tokens[i].Is(english.Preposition) && !what.WordIs(i, "less", "minus"); i++ {
		if what.Opens(i, otherRoles[english.Money]) || what.WordIs(i, "price", "cost", "charge", "minimum") {
			return true
		}
	}
	return false
}

// oneStatement reports whether two tokens share a clause, or only an aside parts them: "the fee, as you know, is $5".
func oneStatement(m *english.Message, word, value int) bool {
	apart := m.Tokens[value].Clause - m.Tokens[word].Clause
	return apart == 0 || apart == 2 && m.Tokens[m.ClauseAt(value).First].Is(english.Auxiliary) && m.ClauseAt(word).Last == word
}

// misleads finds the uses of a labelling word that label nothing.
func misleads(m *english.Message, word english.Span, p *place) bool {
	switch i := word.First; m.Tokens[i].Word {
	case "owe", "owed", "pay", "paid": // to the customer
		return m.WordIs(i+1, "you") || m.WordIs(i-2, "you") && m.WordIs(i-1, "are")
	case "date": // shares its stem with "dated"
		return true
	case "ago": // "more than 30 days ago" gives the limit
		return m.WordIs(p.First-1, "than", "over")
	}
	return false
}

// governed reports whether a word stands in a phrase such as "after the fee".
func governed(m *english.Message, word english.Span) bool {
	for i := word.First - 1; i >= max(0, word.First-6) && m.Tokens[i].Clause == m.Tokens[word.First].Clause; i-- {
		if m.WordIs(i, "after", "less", "minus", "net", "including", "excluding", "deducting") {
			return true
		}
	}
	return false
}

// followsID finds the amount of "INV-20417 ($100)" and the date of "INV-20417 of 3 March".
func followsID(m *english.Message, p *place) bool {
	n, _ := slices.BinarySearchFunc(m.Figures, p.First, func(x english.Mention, i int) int { return x.First - i })
	if n == 0 || m.Figures[n-1].Kind != english.Code || m.Tokens[p.First].Gap&(english.Colon|english.Stop|english.Line) != 0 {
		return false
	}
	id := m.Figures[n-1].Last
	return id == p.First-1 || id == p.First-2 && m.WordIs(id+1, "of", "for", "from")
}

// column returns the standing that a table's heading gives to a cell.
func column(m *english.Message, p *place, fact *cases.Fact) standing {
	head, ok := m.Heading(p.Mention)
	if !ok {
		return loose
	}
	for i := head.First; i <= head.Last; i++ {
		switch {
		case m.Opens(i, fact.Role):
			return given
		case m.Opens(i, otherRoles[fact.Value.Kind]):
			return displaced
		}
	}
	return described
}

// point lets one role word claim the nearest value that no other word has a better claim to.
func point(m *english.Message, places []place, word english.Span) {
	clause := m.Tokens[word.First].Clause
	denied := m.MoodOf(word)&english.Denied != 0
	p, _ := nearest(m, places, word, func(p *place, d int) bool {
		elsewhere := m.Tokens[p.First].Clause != clause
		return p.Mood&english.Aside == 0 && (p.standing < described || d <= p.label) && (!elsewhere || !denied)
	})
	if p == nil || m.Tokens[p.First].Clause != clause {
		if q, _ := nearest(m, places, word, anyPlace); q != nil && m.Tokens[q.First].Clause == clause {
			q.beside = true // "the $90 charge has been refunded"
			return
		}
	}
	switch {
	case p == nil:
	case p.standing == given:
		p.recalled = false
	case m.Tokens[p.First].Clause != clause || isLight(m, word):
		p.standing = suggested
	default:
		p.standing, p.recalled = given, recalls(m, word, p)
	}
}

// recalls finds "the mower cost $590", where the verb is past because it lacks an "s".
func recalls(m *english.Message, word english.Span, p *place) bool {
	return m.WordIs(word.Last, "cost") && word.Last == p.First-1 && m.Tokens[p.First].Gap == 0 && !m.At(word.First-1).Is(english.Glue) && m.At(word.First-2).Is(english.Determiner)
}

func isLight(m *english.Message, word english.Span) bool {
	return word.First == word.Last && (m.Tokens[word.First].Is(english.Glue) || m.Opens(word.First, lightWords))
}
