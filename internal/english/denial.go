package english

import "slices"

// continuesDenial finds the later items of "I can't promise a refund, a credit, or compensation".
func (m *Message) continuesDenial(clauses []Span, n int) bool {
	c := clauses[n]
	if n == 0 || m.Tokens[c.First-1].Mood&afterDenial == 0 || m.At(c.First+1).Is(Subject) {
		return false
	}
	for _, later := range clauses[n:min(n+4, len(clauses))] {
		if m.WordIs(later.First, "or", "nor") {
			return true
		}
		if later.Last-later.First > 3 || m.Tokens[later.First].Is(Subject|joiner) {
			break
		}
	}
	return false
}

// resumesDenial finds the end of "it is not, in fact, $5".
func (m *Message) resumesDenial(clauses []Span, n int) bool {
	if n < 2 {
		return false
	}
	c, aside, broken := clauses[n], clauses[n-1], &m.Tokens[clauses[n-2].Last]
	if aside.Last-aside.First > 3 || m.Tokens[c.First].Gap&Comma == 0 || m.Tokens[aside.First].Is(joiner) || m.WordIs(aside.First, "so") {
		return false
	}
	if broken.Is(Negator) {
		return clauses[n-2].First < clauses[n-2].Last
	}
	return broken.Mood&afterDenial != 0 && m.Tokens[aside.First].Is(Preposition) && m.Tokens[c.First].Is(Determiner) &&
		!slices.ContainsFunc(m.Tokens[c.First:c.Last+1], func(t Token) bool { return t.Is(Auxiliary | Past) })
}

func (m *Message) negatesInWords(i int) bool {
	switch m.Tokens[i].Word {
	case "instead":
		return m.WordIs(i+1, "of")
	case "rather", "other":
		return m.WordIs(i+1, "than")
	case "refuse", "refused", "decline", "declined", "failed":
		return m.WordIs(i+1, "to")
	case "far":
		return m.WordIs(i+1, "from")
	case "but", "except":
		return m.WordIs(i-1, "anything") && m.WordIs(i-2, "is", "was", "be")
	case "wrong", "false":
		return m.WordIs(i+1, "to") && m.At(i+2).Is(saying)
	}
	return false
}

// refutes finds the last word of "it is not true" and its kin.
func (m *Message) refutes(i int) bool {
	switch m.Tokens[i].Word {
	case "true", "correct":
		return m.WordIs(i-1, "not")
	case "case":
		return m.WordIs(i-2, "not") && m.WordIs(i-1, "the")
	case "false", "untrue", "incorrect":
		return m.At(i - 1).Is(Auxiliary)
	case "deny":
		return !m.At(i - 1).Is(Negator)
	}
	return false
}

// harmlessNegator finds the idioms in which a negator denies nothing.
func (m *Message) harmlessNegator(i int, c Span) bool {
	if i == c.Last {
		return i == c.First // "No, it is $5"
	}
	switch m.Tokens[i+1].Word {
	case "worry", "worries", "problem", "hesitate", "forget", "doubt", "matter", "panic", "delay", "lose":
		return true
	case "show", "appear", "arrive", "post", "clear":
		next := i + 2
		if m.WordIs(next, "up") {
			next++
		}
		// "The $5 won't show until Monday" only delays it.
		return m.WordIs(next, "until", "immediately", "instantly", "straight", "right") && !m.At(next+1).Is(Valued) ||
			m.WordIs(next, "for") && m.WordIs(next+1, "a", "several")
	case "only", "just":
		return m.Tokens[i].Word == "not"
	case "later", "more", "longer", "less", "fewer", "larger", "bigger", "earlier", "sooner":
		return m.WordIs(i+2, "than")
	}
	return m.Tokens[i].Word == "no" && m.Tokens[i+1].Is(Valued) && m.WordIs(i-1, "invoice", "order", "reference", "ref", "case", "ticket")
}

// deny marks what the negator at i covers. It returns beforeDenial if the verb's subject lies in an earlier clause.
func (m *Message) deny(i int, c Span, again bool) Mood {
	last, before := min(c.Last, i+reach), m.At(i-1)
	if i > c.First && before.Is(Preposition) && !m.WordIs(i, "not") || m.WordIs(i, "without") {
		for last = i; last < c.Last && last < i+3 && (last == i || !m.Tokens[last+1].Is(Preposition|Auxiliary|Subject)); {
			last++ // "at no cost" covers its noun alone
		}
	}
	if n := slices.IndexFunc(m.Tokens[i:last+1], func(t Token) bool { return t.Word == "except" }); n > 0 {
		last = i + n
	}
	if end, ok := m.endOfRelative(i, last); ok {
		m.mark(i+1, end, afterDenial)
		return 0
	}
	m.mark(i+1, last, afterDenial)
	verb := i - 1
	if m.WordIs(verb, "still", "also", "therefore", "unfortunately", "definitely", "certainly", "simply") {
		verb--
	}
	switch {
	case again || verb < c.First || !m.Tokens[verb].Is(Auxiliary):
	case verb == c.First && !m.WordIs(verb, "do"):
		return beforeDenial
	case m.WordIs(i, "no") && !m.WordIs(i+1, "longer") || m.At(verb-1).Is(Subject):
	default:
		m.mark(max(c.First, i-reach), verb, beforeDenial)
	}
	return 0
}

// endOfRelative keeps the negator at i from the main verb of "a parcel that nobody takes in is held for 5 days".
func (m *Message) endOfRelative(i, last int) (int, bool) {
	that := i - 1
	for that > i-3 && m.At(that).Is(Auxiliary|Subject) {
		that--
	}
	if !m.WordIs(that, "that", "who") || that < 1 || m.Tokens[that-1].Is(Glue|saying|Past) || !m.At(that-2).Is(Determiner) && that > 1 {
		return 0, false
	}
	for j := i + 2; j <= last; j++ {
		if m.Tokens[j].Is(Auxiliary) || m.WordIs(j, "takes", "stays", "costs", "expires", "lasts") {
			return j - 1, true
		}
	}
	return 0, false
}
