package text

// relateValues gives each value its mood, from its clause and from the value before it.
func (m *Message) relateValues() {
	for n := range m.Figures {
		x := &m.Figures[n]
		x.Mood |= m.Tokens[x.First].Mood
		if x.Mood&(afterDenial|Conditional) != 0 && x.Mood&refuted == 0 && m.isLimit(x) {
			x.Mood = x.Mood&^(Denied|Conditional) | Limit
		}
		if x.Mood&refuted != 0 || x.Mood&afterDenial != 0 && m.WordIs(m.lead(x), "not", "never") {
			x.Mood |= Negated
		}
		for back := n - 1; back >= max(0, n-2); back-- {
			if m.relate(&m.Figures[back], x) {
				break
			}
		}
	}
}

// lead returns the token that introduces a value, passing over small words.
func (m *Message) lead(x *Mention) int {
	i := x.First - 1
	for i > x.First-4 && m.WordIs(i, "the", "a", "an", "our", "your", "be", "on", "about", "first") {
		i--
	}
	return i
}

func (m *Message) isLimit(x *Mention) bool {
	i := m.lead(x)
	return x.Kind != Code && (m.At(i).Is(bound) || m.WordIs(i, "of") && m.WordIs(i-1, "limit", "maximum", "minimum", "deadline", "outside"))
}

// relate reads the words between two values, and reports whether they are of one kind.
func (m *Message) relate(a, b *Mention) bool {
	between := b.First - a.Last - 1
	link, gap := m.Tokens[a.Last+1].Word, m.Tokens[a.Last+1].Gap
	isRange := between == 0 && gap&(hyphen|dash|slash) != 0 && gap&(Line|Bar) == 0 ||
		between == 1 && (link == "to" || link == "through" || link == "and" && m.WordIs(a.First-1, "between"))
	if a.Kind == Number && a.bare && between <= 1 && (isRange || link == "or" || gap == Comma) && !m.WordIs(a.First-1, "invoice", "order") {
		if b.Kind == Number { // the 3 of "3 to 5 days"
			a.S, a.bare = b.S, b.bare
		} else if b.Kind == Date && a.N <= 31 && gap != Comma {
			b.Mood |= Alternative
		}
	}
	if !b.Measures(a.Value) {
		return false
	}
	if b.Is(a.Value) || between > 8 {
		return true
	}
	sameSentence := m.Tokens[a.Last].Sentence == m.Tokens[b.First].Sentence
	switch {
	case m.offersChoice(a, b):
		a.Mood, b.Mood = a.Mood|Alternative, b.Mood|Alternative
	case !sameSentence:
	case m.WordIs(m.lead(a), "from") && m.WordIs(m.lead(b), "to", "until") || between == 0 && gap&equals != 0:
		a.Mood |= Aside
	case m.isSum(a, b):
		a.Mood, b.Mood = a.Mood|Aside, b.Mood|Aside
	case isRange:
		a.Mood, b.Mood = a.Mood|Alternative, b.Mood|Alternative
	case between == 0 && gap&(bracket|Bar) == 0 || between == 1 && link == "and" && !m.At(b.Last+1).Is(Auxiliary|Preposition):
		b.Mood |= Listed
	}
	return true
}

// offersChoice reports whether "or" stands between two values, with no new statement after it.
func (m *Message) offersChoice(a, b *Mention) bool {
	for i := b.First - 1; i > a.Last && i >= b.First-5; i-- {
		if m.WordIs(i, "or") {
			sameSentence := m.Tokens[i].Sentence == m.Tokens[a.Last].Sentence || m.Tokens[i].Gap&Stop != 0
			return sameSentence && i-a.Last <= 3 && !m.WordIs(i+1, "less", "fewer", "more", "so", "sooner", "earlier", "later", "smaller", "under")
		}
	}
	return false
}

// isSum reports whether two amounts are terms of a sum: "$100 less a $12 fee".
func (m *Message) isSum(a, b *Mention) bool {
	for i := a.Last + 1; i <= b.First; i++ {
		if m.Tokens[i].Gap&operator != 0 || m.WordIs(i, "minus", "less", "plus") && !m.WordIs(i+1, "than") {
			// In "$88, less the fee of $12" or "$88 (that is $100 less ...)" the first amount may be the result.
			return m.Tokens[a.Last].Clause == m.Tokens[max(a.Last, i-1)].Clause
		}
	}
	return a.Kind == Money && b.First == a.Last+1 && m.Tokens[b.First].Gap == dash
}
