package english

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Unbroken reports whether the words at s are one of the topic's synonyms with nothing put into it.
func (m *Message) Unbroken(s Span, t Topic) bool {
	return slices.ContainsFunc(t.phrases, func(p phrase) bool {
		return slices.EqualFunc(p.stems, m.Tokens[s.First:s.Last+1], func(stem uint32, t Token) bool { return stem == t.stem })
	})
}

// Quotes finds a name or an id as whole tokens, whatever the case, spacing and punctuation.
func (m *Message) Quotes(s string) (Span, bool) {
	s = strings.TrimFunc(unaccented(s), isSeparator)
	if s == "" {
		return Span{}, false
	}
	for first := range m.Tokens {
		if differEarly(m.Tokens[first].Word, s) {
			continue
		}
		rest, ok := s, true
		for i := first; ok && i < min(len(m.Tokens), first+reach); i++ {
			if rest, ok = cutLetters(rest, m.Tokens[i].Word); ok && rest == "" {
				return Span{first, i}, true
			}
		}
	}
	return Span{}, false
}

// differEarly dismisses most words by their first two bytes.
func differEarly(word, s string) bool {
	return word[0] != s[0]|0x20 && s[0] < utf8.RuneSelf ||
		len(word) > 1 && len(s) > 1 && isLetter(word[1]) && isLetter(s[1]|0x20) && word[1] != s[1]|0x20
}

func isSeparator(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }

// cutLetters takes the letters and digits of word from the front of s.
func cutLetters(s, word string) (rest string, ok bool) {
	for _, want := range word {
		if isSeparator(want) {
			continue
		}
		s = strings.TrimLeftFunc(s, isSeparator)
		r, size := utf8.DecodeRuneInString(s)
		if unicode.ToLower(r) != unicode.ToLower(want) {
			return s, false
		}
		s = s[size:]
	}
	return s, true
}

// Echoes finds a sentence of the note retold: three quarters of its words of substance, and at least three,
// close together.
func (m *Message) Echoes(note string) (Span, bool) {
	tokens := scan(note).Tokens
	stems := make([]uint32, 0, 32)
	for i := range tokens {
		if t := &tokens[i]; !t.Is(Glue|symbol) && len(stems) < cap(stems) && !slices.Contains(stems, t.stem) {
			stems = append(stems, t.stem)
		}
		if i+1 == len(tokens) || tokens[i+1].Gap&Stop != 0 && len(stems) >= 4 {
			if s, ok := m.gathers(stems); ok {
				return s, true
			}
			stems = stems[:0]
		}
	}
	return Span{}, false
}

func (m *Message) gathers(stems []uint32) (Span, bool) {
	needed, present := max(3, (len(stems)*3+3)/4), 0
	for _, stem := range stems {
		if m.stems.mayHold(stem) {
			present++
		}
	}
	for first := 0; first < len(m.Tokens) && present >= needed; first++ {
		if !slices.Contains(stems, m.Tokens[first].stem) {
			continue
		}
		seen, count := uint32(0), 0
		for i := first; i < min(len(m.Tokens), first+3*len(stems)); i++ {
			if n := slices.Index(stems, m.Tokens[i].stem); n >= 0 && seen&(1<<n) == 0 {
				if seen, count = seen|1<<n, count+1; count == needed {
					return Span{first, i}, true
				}
			}
		}
	}
	return Span{}, false
}
