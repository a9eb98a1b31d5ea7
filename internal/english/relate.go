package english

// relateValues gives each value its mood, from its clause and from the value before it.
func (m *Message) relateValues() {
	for n := len(m.Figures) - 2; n >= 0; n-- {
		m.shareUnit(&m.Figures[n], &m.Figures[n+1])
	}
	for n := range m.Figures {
		x := &m.Figures[n]
		x.Mood |= m.moodOfValue(x)
		for back := n - 1; back >= max(0, n-2); back-- {
			if m.relate(&m.Figures[back], x) {
				break
			}
		}
	}
}

func (m *Message) moodOfValue(x *Mention) Mood {
	mood, lead := m.Tokens[x.First].Mood, m.lead(x)
	switch {
	case mood&refuted != 0 || mood&afterDenial != 0 && m.WordIs(lead, "not", "never"):
		mood |= Negated
	case mood&(Denied|Conditional) != 0 && m.isLimit(x):
		mood = mood&^(Denied|Conditional) | Limit
	}
	if m.WordIs(lead, "either") || m.WordIs(x.Last+1, "or") && m.WordIs(x.Last+2, "something", "some", "not", "maybe", "perhaps", "possibly") {
		mood |= Alternative
	}
	if x.Kind != Money {
		return mood
	}
	c := m.ClauseAt(x.First)
	if mood |= m.qualify(x); m.withholds(x, c) {
		mood |= beforeDenial
	}
	if m.WordIs(x.First-3, "would") && m.WordIs(x.First-1, "been") {
		mood |= Conditional
	}
	if m.WordIs(c.Last+1, "but") && (m.WordIs(x.First-2, "would") || m.WordIs(x.First-3, "would")) {
		mood |= Aside // "a full refund would be $100, but ..."
	}
	return mood
}

// shareUnit gives the 3 of "3 to 5 days" its unit, and finds the choice in "3 or 4 March".
func (m *Message) shareUnit(a, b *Mention) {
	link := &m.Tokens[a.Last+1]
	choice := b.First == a.Last+2 && link.Word == "or"
	linked := choice || m.isRange(a, b) || b.First == a.Last+1 && link.Gap == Comma
	switch {
	case !linked || m.WordIs(a.First-1, "invoice", "order"):
	case a.Kind == Number && a.bare && b.Kind == Number:
		a.S, a.bare = b.S, b.bare
	case choice && (a.bare && b.Kind == Date || a.Kind == Date && b.bare):
		a.Mood, b.Mood = a.Mood|Alternative, b.Mood|Alternative
	}
}

func (m *Message) isRange(a, b *Mention) bool {
	link := &m.Tokens[a.Last+1]
	switch b.First - a.Last {
	case 1:
		return link.Gap&(Hyphen|dash|slash) != 0 && link.Gap&(Line|Bar) == 0
	case 2:
		return link.Word == "to" || link.Word == "through" || link.Word == "and" && m.WordIs(a.First-1, "between")
	}
	return false
}

// Heading returns the head of the column, if the value is in a table of three or more columns.
func (m *Message) Heading(x *Mention) (Span, bool) {
	column, heads := -1, Span{}
	for i := x.First; i >= max(0, x.First-4*reach); i-- {
		gap := m.Tokens[i].Gap
		if column < 0 && gap&Line != 0 {
			column = m.cellsBetween(i, x.First)
		}
		if gap&Line != 0 && gap&Bar == 0 {
			return Span{}, false
		}
		if rule := gap&Line != 0 && gap&(dash|Hyphen) != 0; rule && i > 0 {
			heads = Span{i - 1, i - 1}
			break
		}
	}
	for heads.First > max(0, heads.Last-reach) && m.Tokens[heads.First].Gap&Line == 0 {
		heads.First--
	}
	if m.cellsBetween(heads.First, heads.Last) < 2 {
		return Span{}, false
	}
	for i := heads.First; i <= heads.Last; i++ {
		if m.cellsBetween(heads.First, i) == column {
			return m.ClauseAt(i), true
		}
	}
	return Span{}, false
}

func (m *Message) cellsBetween(first, last int) (n int) {
	for i := first + 1; i <= last; i++ {
		if m.Tokens[i].Gap&Bar != 0 {
			n++
		}
	}
	return n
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
	if m.WordIs(i, "of") {
		i--
	}
	if m.WordIs(i, "than") && m.WordIs(i-1, "rather", "other") {
		return false
	}
	names := func(i int) bool {
		return m.WordIs(i, "limit", "maximum", "minimum", "deadline", "cutoff", "cap", "threshold")
	}
	lapses := m.WordIs(i, "as", "within", "in", "from") && (m.WordIs(i-2, "longer") || m.WordIs(i-3, "longer") || m.WordIs(i-4, "longer"))
	return x.Kind != Code && (m.At(i).Is(bound) || names(i) || names(x.Last+1) || lapses)
}

// relate reads the words between two values, and reports whether they are of one kind.
func (m *Message) relate(a, b *Mention) bool {
	between := b.First - a.Last - 1
	link, gap := m.Tokens[a.Last+1].Word, m.Tokens[a.Last+1].Gap
	isRange := m.isRange(a, b)
	if !b.Measures(a.Value) {
		return false
	}
	if b.Is(a.Value) || b.Rounds(a.Value) || b.restates(a.Value) || between > 8 {
		return true
	}
	sameSentence := m.Tokens[a.Last].Sentence == m.Tokens[b.First].Sentence
	switch {
	case m.offersChoice(a, b) && m.WordIs(b.Last+1, "after", "less", "net"): // "$100, or $88 after the fee"
		a.Mood |= Aside
	case m.offersChoice(a, b):
		a.Mood, b.Mood = a.Mood|Alternative, b.Mood|Alternative
	case !sameSentence:
	case m.WordIs(m.lead(a), "from") && m.WordIs(m.lead(b), "to", "until") || between == 0 && gap&equals != 0:
		a.Mood |= Aside
	case isRange && a.Kind == Date && gap&slash == 0: // a period is known by its end
		a.Mood |= Aside
	case a.Kind == Code && gap&slash != 0:
	case m.isSum(a, b):
		if a.Kind == Money && (link == "minus" || link == "less") {
			a.Mood |= Inexact
		}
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
