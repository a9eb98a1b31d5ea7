package english

// qualify finds the words that make an amount stand for another, or only bound it.
func (m *Message) qualify(x *Mention) Mood {
	before, after := x.First-1, x.Last+1
	if !m.joined(after) {
		after = len(m.Tokens)
	}
	part := m.WordIs(before, "of") && m.WordIs(before-1, "half", "third", "quarter", "%", "percent")
	scaled := m.WordIs(before, "half", "twice", "double", "triple") && m.joined(x.First) ||
		m.WordIs(after, "million", "billion", "thousand", "short") && !m.WordIs(after+1, "of") || m.WordIs(after, "times", "x") && m.At(after+1).Is(Valued)
	if part || scaled {
		return Inexact
	}
	switch {
	case m.WordIs(before, "than") && m.WordIs(before-1, "less", "more", "greater", "lower", "higher") && m.Tokens[x.First].Mood&afterDenial == 0,
		m.WordIs(before, "least", "most") && m.WordIs(before-1, "at"),
		m.WordIs(before, "to") && m.WordIs(before-1, "up") && m.WordIs(before-2, "is", "be", "of"),
		m.WordIs(before, "over", "under", "above", "below") && m.WordIs(before-1, "is", "be"),
		m.WordIs(after, "or") && m.WordIs(after+1, "less", "more"):
		return Bounded
	}
	return 0
}

// withholds reports whether a clause says that its amount is refused: "we declined the $5 refund", "$5: denied".
func (m *Message) withholds(x *Mention, c Span) bool {
	for i := c.First; i <= c.Last+1; i++ {
		refused := m.WordIs(i, "denied", "rejected", "declined", "refused")
		switch {
		case i < x.First:
			if refused && x.First-i < 6 && m.WordIs(i-1, "i", "we", "have") {
				return true
			}
		case refused || m.WordIs(i, "unavailable", "void"):
			if m.At(i).Gap&Colon != 0 || i <= c.Last && m.WordIs(i-1, "was", "is", "been") {
				return true
			}
		case m.WordIs(i, "failed", "cancelled", "canceled"): // as often said of the order whose price comes back
			if i <= c.Last && m.WordIs(i-1, "was", "is", "been", "has") && m.WordIs(x.First-2, "refund", "credit") {
				return true
			}
		}
	}
	return false
}
