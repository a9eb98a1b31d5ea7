package english

import "slices"

// Intent is what a stretch of a message does.
type Intent uint8

// The intents.
const (
	tells     Intent = iota
	asking           // for information
	proposing        // and waits for a yes
	chats            // a courtesy or a suggestion, which needs no answer
)

// Appeal is a stretch of a message that wants an answer.
type Appeal struct {
	Span
	Intent Intent
}

// AsksFor reports whether the words at s name something that one of the appeals asks for.
func (m *Message) AsksFor(appeals []Appeal, s Span) bool {
	n, _ := slices.BinarySearchFunc(appeals, s.Last, func(a Appeal, i int) int { return a.Last - i })
	if n == len(appeals) || appeals[n].Intent != asking || s.Last < appeals[n].First {
		return false
	}
	if m.MoodOf(s)&afterDenial != 0 && !m.Tokens[s.First].Is(interrogative) && !m.WordIs(appeals[n].First, "without") {
		return false
	}
	return !m.isPlace(s, appeals[n].First)
}

// isPlace reports whether a word only says where or how: "the code from your email", "reply by email".
// The preposition must not stand before token from.
func (m *Message) isPlace(s Span, from int) bool {
	i := s.First - 1
	for i > s.First-4 && m.At(i).Is(Determiner) {
		i--
	}
	return s.First == s.Last && i >= from && !m.Tokens[s.First].Is(interrogative) &&
		(m.WordIs(i, "in", "from", "by", "via", "on", "about", "regarding") || m.WordIs(i, "to") && i < s.First-1)
}

// Appeals returns the stretches that ask for information or for a go-ahead, in order.
func (m *Message) Appeals() []Appeal {
	var appeals []Appeal
	current, listing, explaining, start := tells, false, false, 0
	for i := 0; i < len(m.Tokens); {
		c, t := Span{i, i}, &m.Tokens[i]
		for c.Last+1 < len(m.Tokens) && m.Tokens[c.Last+1].Clause == t.Clause {
			c.Last++
		}
		i = c.Last + 1
		if c.First == 0 || m.Tokens[c.First-1].Sentence != t.Sentence {
			opensList := t.Gap&Line != 0 && (t.Gap&Colon != 0 || t.Gap&Bullet != 0 && m.announcesList(c.First-1))
			bare := m.WordIs(c.First, "your", "first", "second", "third", "also", "and") && m.verbless(c.First)
			listing = (opensList || bare) && current == asking || listing && t.Gap&Bullet != 0
			if current, explaining, start = tells, false, c.First; listing && !m.givesValue(c) {
				current = asking
			}
		}
		from, intent := m.intent(c, current)
		if intent != tells {
			current, explaining = intent, false
		} else if explaining = m.explains(c) || explaining && t.Gap&Comma == 0; explaining {
			continue
		}
		if intent == asking && m.WordIs(from+1, "it", "them", "those") && (len(appeals) == 0 || appeals[len(appeals)-1].Last < start) {
			from = start // "find the number and send it to me"
		}
		if current == asking || current == proposing {
			if purpose := m.purpose(Span{from, c.Last}); purpose > from {
				c.Last = purpose - 1
			}
			appeals = append(appeals, Appeal{Span{from, c.Last}, current})
		}
	}
	return appeals
}

// verbless reports whether the sentence from token i is a short fragment, such as "Second, your PIN."
func (m *Message) verbless(i int) bool {
	for j := i; j < i+10; j++ {
		if j == len(m.Tokens) || m.Tokens[j].Sentence != m.Tokens[i].Sentence {
			return true
		}
		if m.Tokens[j].Is(Auxiliary | Valued) {
			return false
		}
	}
	return false
}

func (m *Message) announcesList(i int) bool {
	return m.WordIs(i, "following", "details", "information", "things", "these", "below")
}

// givesValue tells the item "Amount: $5", which informs, from the item "Amount", which asks.
func (m *Message) givesValue(c Span) bool {
	for i := c.First; i <= c.Last; i++ {
		if m.Tokens[i].Is(Valued) && m.Tokens[i].Gap&Colon != 0 {
			return true
		}
	}
	return false
}

// explains reports whether a clause within a request gives its reason, and so asks for nothing.
func (m *Message) explains(c Span) bool {
	i := c.First
	if m.WordIs(i, "and", "then", "which") {
		i++
	}
	return m.WordIs(c.First, "so", "because", "since", "before", "once", "while", "but") ||
		m.At(i).Is(Subject) && m.At(i+1).Is(Auxiliary) || m.WordIs(i, "i", "we")
}

// purpose returns where "to look up the amount" begins in a request, or 0.
func (m *Message) purpose(s Span) int {
	for i := s.First + 3; i < s.Last; i++ {
		if m.WordIs(i, "to") && m.WordIs(i+1, "look", "locate", "find", "check", "process", "help", "pull", "refund", "issue") &&
			!m.WordIs(i-1, "able", "need", "you", "like") {
			return i
		}
	}
	return 0
}
