package english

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
	Inexact     // an amount that stands for another: "half of $5", "$5 less the $1 fee", "€5"
	Bounded     // "at least $5"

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
	case gap == Stop && m.Tokens[i].Word == "not" && m.At(i-1).Is(Auxiliary) && next.Is(Valued): // "it is not... $5"
		return false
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
		return t.Gap != Line || !before.Is(Negator)
	case t.Is(joiner):
		return !before.Is(saying) && !m.negatesInWords(i) && (t.Word != "once" || !before.Is(Preposition) && !m.countsOnce(i))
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
		return subordinate && i > first+1 && (next.Is(Auxiliary|Past) || m.WordIs(i+1, "takes", "stays", "lasts", "arrives") || t.Word == "we" && !before.Is(Glue) && next.Substantial()) && !before.Is(saying) && (!before.Is(Glue) || before.Word == "it")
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
		if m.continuesDenial(clauses, n) || m.resumesDenial(clauses, n) {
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
			m.mark(i, m.endOfCondition(i, c), Conditional)
		case t.Word == "you" && i == c.First && m.WordIs(i+1, "say", "claim", "think", "believe"):
			here |= Conditional // the customer's word, not the writer's
		case m.refutes(i):
			if m.WordIs(i+1, "that") {
				m.mark(i, min(c.Last, i+reach), refuted)
				later |= refuted
			} else if content == 0 && i == c.Last && m.WordIs(i, "true", "untrue", "false") {
				all |= refuted
			}
		case m.doubts(i):
			// In "$5 will probably arrive today" and "we'll say in 2 days if it might work", only what follows is in doubt.
			if t.Mood&Conditional != 0 || m.WordIs(i-1, "will", "should") {
				m.mark(i, min(c.Last, i+reach), Hedged)
			} else {
				doubted = true
			}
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

// endOfCondition leaves the time out of "we'll tell you whether it is genuine within 2 hours".
func (m *Message) endOfCondition(i int, c Span) int {
	last := min(c.Last, i+reach)
	if m.At(i-1).Is(saying) || m.WordIs(i-1, "you", "decide", "check") {
		for j := i + 2; j < last; j++ {
			if m.WordIs(j, "within", "in", "by") && m.Tokens[j+1].Is(Valued) {
				return j - 1
			}
		}
	}
	return last
}

func (m *Message) opensCondition(i int) bool {
	t := m.At(i)
	return t.Is(condition) && (t.Word != "once" || !m.countsOnce(i)) ||
		t.Word == "should" && m.WordIs(i+1, "you") || t.Word == "in" && m.WordIs(i+1, "case")
}

// countsOnce tells "once every 24 hours" from "once it is approved".
func (m *Message) countsOnce(i int) bool {
	return m.WordIs(i+1, "again", "already", "before", "more", "every", "per", "in", "within") || m.WordIs(i+1, "a", "each") && units[m.At(i+2).Word].measure != none
}

func (m *Message) doubts(i int) bool {
	t := &m.Tokens[i]
	switch t.Word {
	case "think", "guess", "reckon", "doubt", "believe", "suspect", "assume":
		return m.WordIs(i-1, "i", "my") || m.WordIs(i-2, "i") && m.WordIs(i-1, "would")
	case "likely", "hopefully", "apparently", "potentially":
		return m.At(i+1).Is(Valued) || m.WordIs(i+1, "be") && m.At(i+2).Is(Valued)
	case "say":
		return m.WordIs(i-1, "let") || m.WordIs(i-1, "us") && m.WordIs(i-2, "let")
	case "imagine", "pretend":
		return m.At(i+1).Is(Determiner) && m.At(i-1).Clause != t.Clause || i == 0
	case "sure", "certain":
		return m.WordIs(i-1, "not") || m.WordIs(i-2, "not")
	case "wrong", "mistaken":
		return m.WordIs(i-1, "be") && m.WordIs(i-3, "i")
	case "might", "may", "could":
		if !t.Is(Modal) || m.At(i+1).Is(Subject) || t.Word == "could" && m.WordIs(i+1, "be") && m.At(i+2).Is(Past) || m.WordIs(i+1, "take", "need", "want", "wish", "like", "also", "help", "last") {
			return false
		}
		return (t.Word == "might" || m.WordIs(i+1, "be", "or", "well")) && !m.WordIs(i+2, "up") && !m.At(i-1).Is(Subject) ||
			m.WordIs(i-1, "it") && m.WordIs(i+1, "be") && m.At(i+2).Is(Valued) || t.Word == "might" && m.WordIs(i+1, "get", "receive", "have")
	}
	return t.Is(doubt)
}
