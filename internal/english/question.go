package english

// inverted reports whether a question opens at token i: "can you", "is that", "what".
func (m *Message) inverted(i int) bool {
	t, next := m.At(i), m.At(i+1)
	return t.Is(interrogative) || t.Is(Auxiliary) && (next.Is(Subject|Determiner) ||
		m.WordIs(i+1, "everything", "anything", "something", "everyone", "anyone", "someone", "everybody", "anybody", "somebody"))
}

// readQuestion marks a question from the clause where it opens, so "It is $5, shall I go on?" still states the amount.
func (m *Message) readQuestion(clauses []Span, whole Span) {
	asked := m.gapAfter(whole.Last)&query != 0
	from := -1
	for _, c := range clauses {
		i := c.First
		if m.WordIs(i, "and", "but", "so", "or") {
			i++
		}
		t := m.At(i)
		relative := t.Is(interrogative) && t.Is(joiner) && c.First > whole.First && !m.inverted(i+1) && !m.inverted(i+2)
		unmarked := t.Is(Modal) && t.Word != "should" && m.WordIs(i+1, "you", "i") ||
			i == whole.First && t.Is(interrogative) && m.gapAfter(whole.Last)&(Stop|Colon) == 0 && (m.inverted(i+1) || m.inverted(i+2))
		if asked && (m.inverted(i) && !relative ||
			m.WordIs(i, "ok", "okay", "sound", "sounds", "anything", "any", "want", "happy", "ready", "alright", "deal", "agreed") || m.WordIs(i, "all") && m.WordIs(i+1, "right", "good")) || unmarked {
			from = i
			break
		}
	}
	switch {
	case from >= 0 && m.At(from).Is(Modal) && m.WordIs(from+1, "you") && !m.WordIs(from+2, "like", "prefer", "want"):
		m.mark(from, whole.Last, Question|Polite)
	case from >= 0:
		m.mark(from, whole.Last, Question)
	case asked:
		m.mark(whole.First, whole.Last, Question)
	}
}
