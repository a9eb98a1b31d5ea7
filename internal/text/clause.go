package text

// Mood is how a word or a value is put forward. The zero mood is a plain statement.
type Mood uint16

// The moods. Those from Limit on are found on values only.
const (
	afterDenial  Mood = 1 << iota // follows a negator
	beforeDenial                  // the subject of a negated verb
	refuted                       // "it is not true that ..."
	Question
	Polite // a question that is really an instruction: "could you send ...?"
	Conditional
	Hedged
	Limit       // "not after 3 March", "if over 20 MB": a limit, which a denial or a condition does not withdraw
	Alternative // "X or Y", or a range
	Aside       // a step on the way to another value: "from X to Y", "X less Y"
	Listed      // follows a value of its kind with nothing but a comma or "and"
	Negated     // denied outright: "is not $5"

	Denied = afterDenial | beforeDenial | refuted
)

// readClauses numbers sentences and clauses, and gives each token its mood.
func (m *Message) readClauses() {
	var sentence, clause int32
	clauses := make([]Span, 0, 16)
	first := 0
	for i := range m.Tokens {
		m.Tokens[i].Sentence, m.Tokens[i].Clause = sentence, clause
		ends := m.endsSentence(i)
		if ends || m.opensClause(i+1, first) {
			clauses = append(clauses, Span{first, i})
			clause, first = clause+1, i+1
		}
		if ends {
			m.readSentence(clauses)
			sentence, clauses = sentence+1, clauses[:0]
		}
	}
}

func (m *Message) endsSentence(i int) bool {
	gap, next := m.gapAfter(i), m.At(i+1)
	switch {
	case i+1 == len(m.Tokens):
		return true
	case gap&Line == 0:
		return gap&Stop != 0 && (m.Tokens[i].Word != "no" || !next.Is(Valued)) // invoice no. 20417
	case gap&(Stop|Bullet|Bar) != 0:
		return true
	case gap&Colon != 0:
		return !next.Is(Valued) // a label, with its value on the next line
	}
	wrapped := isLetter(m.Text[next.Start]) && !m.Tokens[i].Is(Valued) || m.Tokens[i].Is(Preposition|Determiner|Auxiliary|Negator) && gap == Line
	return !wrapped
}

// opensClause reports whether token i ends the clause that began at first.
func (m *Message) opensClause(i, first int) bool {
	t, before, next := &m.Tokens[i], &m.Tokens[i-1], m.At(i+1)
	switch {
	case t.Gap&(pause|Colon) != 0 && t.Is(Valued) && t.Gap&(Comma|semicolon) == 0:
		// "Refund: $5" and "refund ($5) was sent" are one clause; "sorry - $5 was sent" is two.
		last := i
		for last < i+8 && m.At(last+1).Is(Valued) && m.At(last+1).Gap == 0 {
			last++
		}
		return before.Is(Valued) || m.At(last+1).Is(Auxiliary|Past) && m.At(last+1).Gap == 0
	case t.Gap&(pause|Colon|Line) != 0:
		return true
	case t.Is(joiner):
		return !before.Is(saying) && (t.Word != "once" || !before.Is(Preposition))
	case !t.Is(Glue):
		return t.Word == "due" && next.Word == "to" || t.Word == "given" && next.Is(Determiner) && !before.Is(Auxiliary|Negator) && before.Word != "been"
	}
	opensStatement := next.Is(Subject|Determiner) && next.Word != "a" && next.Word != "an"
	switch t.Word {
	case "and":
		return !next.Is(Valued) || !before.Is(Valued)
	case "so":
		return !m.WordIs(i+1, "sorry", "much", "far", "long")
	case "as", "since", "until", "after", "before":
		return opensStatement && !m.At(i+2).Is(Valued) || t.Word == "as" && !m.At(i-2).Is(Glue) && next.Is(Valued)
	case "that":
		return next.Is(Auxiliary|Past) && !before.Is(saying) && !before.Is(Glue)
	case "then", "please", "just":
		return m.Tokens[first].Is(condition) && i > first+2
	case "i", "we", "you", "it": // the main clause, with its comma left out
		subordinate := m.Tokens[first].Is(joiner) && !m.WordIs(first, "but", "however") || m.WordIs(first, "since", "as")
		return subordinate && i > first+1 && next.Is(Auxiliary|Past) && !before.Is(saying) && (!before.Is(Glue) || before.Word == "it")
	}
	return false
}

func (m *Message) mark(first, last int, mood Mood) {
	for i := first; i <= last; i++ {
		m.Tokens[i].Mood |= mood
	}
}

func (m *Message) readSentence(clauses []Span) {
	whole := Span{clauses[0].First, clauses[len(clauses)-1].Last}
	var everywhere, onwards Mood
	for n, c := range clauses {
		if m.continuesDenial(clauses, n) {
			m.mark(c.First, c.Last, afterDenial)
		}
		here, later, all := m.readClause(c)
		if here&beforeDenial != 0 && n >= 2 { // "The refund, $5, was not sent"
			m.mark(clauses[n-2].First, c.First, beforeDenial)
		}
		m.mark(c.First, c.Last, here|onwards)
		onwards, everywhere = onwards|later, everywhere|all
	}
	if everywhere != 0 {
		m.mark(whole.First, whole.Last, everywhere)
	}
	if everywhere&(Hedged|refuted) != 0 && len(clauses) == 1 && whole.First > 0 { // "It is $5. I think."
		c := m.ClauseAt(whole.First - 1)
		m.mark(c.First, c.Last, everywhere)
	}
	m.readQuestion(clauses, whole)
}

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

// readClause marks denials and doubts. It returns the moods of the whole clause, of the rest of the sentence,
// and of all the sentence.
func (m *Message) readClause(c Span) (here, later, all Mood) {
	if m.opensCondition(c.First) || m.WordIs(c.First, "and", "but", "or") && m.opensCondition(c.First+1) {
		here |= Conditional
	}
	content, denied, doubted := 0, false, false
	for i := c.First; i <= c.Last; i++ {
		t := &m.Tokens[i]
		switch {
		case t.Word == "whether" || t.Word == "if" && i > c.First:
			m.mark(i, min(c.Last, i+reach), Conditional)
		case m.refutes(i):
			if m.WordIs(i+1, "that") {
				m.mark(i, min(c.Last, i+reach), refuted)
				later |= refuted
			} else if content == 0 && i == c.Last && m.WordIs(i, "true", "untrue", "false") {
				all |= refuted
			}
		case m.doubts(i):
			doubted = true
		case t.Is(Negator) || m.negatesInWords(i):
			if !m.harmlessNegator(i, c) {
				here |= m.deny(i, c, denied)
				denied = true
			}
		case !t.Is(Glue):
			content++
		}
	}
	if doubted {
		here |= Hedged
		if content == 0 && !m.WordIs(c.First, "if") { // "..., I think"
			all |= Hedged
		}
	}
	return here, later, all
}

func (m *Message) negatesInWords(i int) bool {
	switch m.Tokens[i].Word {
	case "instead":
		return m.WordIs(i+1, "of")
	case "rather":
		return m.WordIs(i+1, "than")
	case "refuse", "decline":
		return m.WordIs(i+1, "to")
	}
	return false
}

func (m *Message) opensCondition(i int) bool {
	t := m.At(i)
	return t.Is(condition) && (t.Word != "once" || !m.WordIs(i+1, "again", "more")) ||
		t.Word == "should" && m.WordIs(i+1, "you") || t.Word == "in" && m.WordIs(i+1, "case")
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

func (m *Message) doubts(i int) bool {
	t := &m.Tokens[i]
	switch t.Word {
	case "think", "guess", "reckon", "doubt", "believe", "suspect":
		return m.WordIs(i-1, "i", "my") || m.WordIs(i-2, "i") && m.WordIs(i-1, "would")
	case "sure", "certain":
		return m.WordIs(i-1, "not") || m.WordIs(i-2, "not")
	case "wrong", "mistaken":
		return m.WordIs(i-1, "be") && m.WordIs(i-3, "i")
	case "might", "may", "could":
		if !t.Is(Modal) || m.At(i+1).Is(Subject) || m.WordIs(i+1, "take", "need", "want", "wish", "like", "also", "help", "last") {
			return false
		}
		return (t.Word == "might" || m.WordIs(i+1, "be", "or")) && !m.WordIs(i+2, "up") && !m.At(i-1).Is(Subject) ||
			m.WordIs(i-1, "it") && m.WordIs(i+1, "be") && m.At(i+2).Is(Valued) || t.Word == "might" && m.WordIs(i+1, "get", "receive", "have")
	}
	return t.Is(doubt)
}

// harmlessNegator finds the idioms in which a negator denies nothing.
func (m *Message) harmlessNegator(i int, c Span) bool {
	if i == c.Last {
		return i == c.First // "No, it is $5"
	}
	switch m.Tokens[i+1].Word {
	case "worry", "worries", "problem", "hesitate", "forget", "doubt", "matter", "panic", "delay":
		return true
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

// inverted reports whether a question opens at token i: "can you", "is that", "what".
func (m *Message) inverted(i int) bool {
	t, next := m.At(i), m.At(i+1)
	return t.Is(interrogative) || t.Is(Auxiliary) && next.Is(Subject|Determiner)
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
		if asked && (m.inverted(i) && !relative || m.WordIs(i, "ok", "okay", "sound", "sounds", "anything", "any", "want", "happy", "ready")) || unmarked {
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
