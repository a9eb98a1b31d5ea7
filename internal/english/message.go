// Package english reads a support message: its words, clauses and values, and the acts that its sentences perform.
// It reads by rules and by one small learned classifier, and knows nothing of the case.
package english

import (
	"math/bits"
	"slices"
)

// Message is a text that has been read. It never changes afterwards.
type Message struct {
	Text    string
	Lower   string // Text with ASCII letters in lower case, so offsets agree
	Tokens  []Token
	Figures []Mention // every value, in order

	stems stemSet
	tail  Gap // the punctuation after the last token
	words int
}

// Token is a word, a number or an id. A contraction is two tokens: "can't" is "can" and "not".
type Token struct {
	Word             string // in lower case
	Start, End       int32  // bytes of the message
	Clause, Sentence int32
	stem             uint32
	Class            Class
	Gap              Gap // the punctuation before it
	Mood             Mood
}

// Is reports whether the token has any of the classes.
func (t *Token) Is(c Class) bool { return t.Class&c != 0 }

// Span is a run of tokens, both ends included.
type Span struct{ First, Last int }

// Distance counts the steps between two spans: 1 for neighbours, 0 if they overlap.
func (s Span) Distance(o Span) int { return max(0, s.First-o.Last, o.First-s.Last) }

// Read takes time in proportion to the length of s.
func Read(s string) *Message {
	m := scan(s)
	m.readValues()
	m.readClauses()
	m.relateValues()
	return m
}

// Words counts the words as a person would: "can't" and "$1,234.50" are one each.
func (m *Message) Words() int { return m.words }

var noToken Token

// At returns token i, or a blank one beyond either end.
func (m *Message) At(i int) *Token {
	if i < 0 || i >= len(m.Tokens) {
		return &noToken
	}
	return &m.Tokens[i]
}

// WordIs reports whether token i is one of the words.
func (m *Message) WordIs(i int, words ...string) bool { return slices.Contains(words, m.At(i).Word) }

// reach bounds every search around a token, so that an endless sentence costs no more than many short ones.
const reach = 48

// ClauseAt returns the clause around token i.
func (m *Message) ClauseAt(i int) Span {
	s, clause := Span{i, i}, m.Tokens[i].Clause
	for s.First > max(0, i-reach) && m.Tokens[s.First-1].Clause == clause {
		s.First--
	}
	for s.Last < min(len(m.Tokens)-1, i+reach) && m.Tokens[s.Last+1].Clause == clause {
		s.Last++
	}
	return s
}

// Frame hashes the clause around a value without the value, so that "it is $5" and "it is $6" agree.
// It is 0 if the clause says nothing of the value, as in "on 3 March".
func (m *Message) Frame(value Span) (h uint32) {
	c, says := m.ClauseAt(value.First), false
	for i := c.First; i <= c.Last; i++ {
		if i < value.First || i > value.Last {
			t := &m.Tokens[i]
			h, says = h*31+t.stem, says || !t.Is(Glue) || t.Is(Auxiliary)
		}
	}
	if !says {
		return 0
	}
	return h
}

// Bytes returns where a span lies in Text.
func (m *Message) Bytes(s Span) (start, end int) {
	return int(m.Tokens[s.First].Start), int(m.Tokens[s.Last].End)
}

// gapAfter returns the punctuation that follows token i.
func (m *Message) gapAfter(i int) Gap {
	if i+1 >= len(m.Tokens) {
		return m.tail | Line
	}
	return m.Tokens[i+1].Gap
}

// Resemblance is the share of two messages' stems that both have, estimated from their hashes.
func (m *Message) Resemblance(o *Message) float64 {
	both, either := 0, 0
	for i := range m.stems {
		both += bits.OnesCount64(m.stems[i] & o.stems[i])
		either += bits.OnesCount64(m.stems[i] | o.stems[i])
	}
	return float64(both) / float64(max(1, either))
}

// Vocabulary estimates the number of different stems.
func (m *Message) Vocabulary() int {
	n := 0
	for _, w := range m.stems {
		n += bits.OnesCount64(w)
	}
	return n
}

// stemSet is a Bloom filter, which lets most topics be dismissed without a look at the tokens.
type stemSet [16]uint64

func (s *stemSet) add(stem uint32)          { s[stem>>28] |= 1 << (stem >> 22 & 63) }
func (s *stemSet) mayHold(stem uint32) bool { return s[stem>>28]&(1<<(stem>>22&63)) != 0 }

// Stems returns the stems of s without stop words, for search and naive Bayes.
func Stems(s string) []string {
	m := scan(s)
	stems := make([]string, 0, len(m.Tokens))
	for i := range m.Tokens {
		if t := &m.Tokens[i]; !t.Is(Glue | symbol) {
			stems = append(stems, stem(t.Word))
		}
	}
	return stems
}

// SpanOf returns the tokens that lie in some bytes of Text, which must hold a word.
func (m *Message) SpanOf(start, end int) Span {
	first, _ := slices.BinarySearchFunc(m.Tokens, start+1, func(t Token, i int) int { return int(t.End) - i })
	last, _ := slices.BinarySearchFunc(m.Tokens, end, func(t Token, i int) int { return int(t.Start) - i })
	first = min(first, len(m.Tokens)-1)
	return Span{first, max(first, last-1)}
}

// IndexOf returns the first token with the stem of another message's token, or -1.
func (m *Message) IndexOf(word *Token) int {
	if !m.stems.mayHold(word.stem) {
		return -1
	}
	return slices.IndexFunc(m.Tokens, func(t Token) bool { return t.stem == word.stem })
}

// Bracketed reports whether a bracket opens just before a span.
func (m *Message) Bracketed(s Span) bool { return m.Tokens[s.First].Gap&bracket != 0 }

// Stops reports whether a span ends with a full stop or the like, as a heading or a signature does not.
func (m *Message) Stops(s Span) bool { return m.gapAfter(s.Last)&Stop != 0 }
