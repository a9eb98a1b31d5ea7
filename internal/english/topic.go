package english

import "iter"

// Topic is a set of synonyms, each a word or a phrase, matched by stem. The zero topic matches nothing.
type Topic struct {
	name    string
	phrases []phrase
	openers uint64 // a bit for each first stem, which dismisses most tokens at once
}

type phrase struct {
	stems  []uint32
	parted bool // ends in a particle, which may come after the object: "write the late fee off"
}

// NewTopic is meant to be called once, when a pack loads.
func NewTopic(synonyms ...string) Topic {
	var t Topic
	for _, synonym := range synonyms {
		var p phrase
		tokens := scan(synonym).Tokens
		for i := range tokens {
			w := &tokens[i]
			if article := w.Word == "a" || w.Word == "an" || w.Word == "the"; !article || i == 0 || i == len(tokens)-1 {
				p.stems = append(p.stems, w.stem)
			}
			p.parted = w.Is(particle) && i == 1 && !tokens[0].Is(Glue) && w.Word != "in" && w.Word != "on"
		}
		if len(p.stems) > 0 {
			t.phrases = append(t.phrases, p)
			t.openers |= 1 << (p.stems[0] >> 26)
		}
	}
	if len(synonyms) > 0 {
		t.name = synonyms[0]
	}
	return t
}

// String returns the first synonym.
func (t Topic) String() string { return t.name }

// Empty reports whether the topic has no synonym.
func (t Topic) Empty() bool { return len(t.phrases) == 0 }

// Find yields every place where the topic occurs, synonym by synonym.
func (m *Message) Find(t Topic) iter.Seq[Span] {
	return func(yield func(Span) bool) {
		for n := range t.phrases {
			p := &t.phrases[n]
			if !m.mayHold(p) {
				continue
			}
			for i := range m.Tokens {
				if m.Tokens[i].stem != p.stems[0] {
					continue
				}
				if last, ok := m.matchRest(p, i); ok && !yield(Span{i, last}) {
					return
				}
			}
		}
	}
}

func (m *Message) mayHold(p *phrase) bool {
	for _, stem := range p.stems {
		if !m.stems.mayHold(stem) {
			return false
		}
	}
	return true
}

// matchRest follows a phrase from its first word at i. A few small words, or one other, may come between its words.
func (m *Message) matchRest(p *phrase, i int) (last int, ok bool) {
	slack := 4
	if p.parted {
		slack = 9
	}
	for _, stem := range p.stems[1:] {
		for i++; ; i++ {
			if i == len(m.Tokens) || m.Tokens[i].Gap&(Stop|Bullet) != 0 {
				return 0, false
			}
			t := &m.Tokens[i]
			if t.stem == stem && (t.Gap&pause == 0 || m.Tokens[i-1].Is(Valued) || !p.parted && slack == 4) {
				break
			}
			if slack--; !t.Is(Glue | Valued) {
				slack -= 2
			}
			if slack < 0 || t.Is(Negator|joiner) || t.Gap&pause != 0 {
				return 0, false
			}
		}
	}
	return i, true
}

// MoodOf returns the mood of a phrase. A negator inside the phrase is part of what it says, and does not deny it.
func (m *Message) MoodOf(s Span) Mood {
	mood := m.Tokens[s.First].Mood
	for i := s.First; i <= s.Last; i++ {
		if m.Tokens[i].Is(Negator) {
			return mood &^ beforeDenial
		}
	}
	return mood
}

// Mentions reports whether the topic occurs anywhere, questions included.
func (m *Message) Mentions(t Topic) bool {
	for range m.Find(t) {
		return true
	}
	return false
}

// Affirms reports whether the topic occurs in a clause that is no denial or question.
func (m *Message) Affirms(t Topic) bool {
	for s := range m.Find(t) {
		if m.MoodOf(s)&(Denied|Question) == 0 {
			return true
		}
	}
	return false
}

// Opens reports whether one of the topic's synonyms begins at token i.
func (m *Message) Opens(i int, t Topic) bool {
	if t.openers&(1<<(m.At(i).stem>>26)) == 0 {
		return false
	}
	for n := range t.phrases {
		if p := &t.phrases[n]; p.stems[0] == m.At(i).stem {
			if _, ok := m.matchRest(p, i); ok {
				return true
			}
		}
	}
	return false
}
