package english

import (
	"slices"
)

// Unbroken reports whether the words at s are one of the topic's synonyms with nothing put into it.
func (m *Message) Unbroken(s Span, t Topic) bool {
	return slices.ContainsFunc(t.phrases, func(p phrase) bool {
		return slices.EqualFunc(p.stems, m.Tokens[s.First:s.Last+1], func(stem uint32, t Token) bool { return stem == t.stem })
	})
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
