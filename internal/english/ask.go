package english

import (
	"slices"
	"strings"
)

// Ask is something that a customer can be asked for, known by its phrases.
type Ask struct {
	name     string
	patterns []pattern
}

// A pattern is a phrase, with the stems that may stand for each of its words.
type pattern struct {
	words      [][]uint32
	identifies bool // "invoice number"
	past       bool // "opened" is not the "open" of "open the app"
	bare       bool // the "invoice" of "which invoice", which names the ask only as the object of a request
}

var (
	identifiers = stemsOf("number|id|identifier|reference|ref|code|no|num")
	choosers    = stemsOf("which|what")
)

func stemsOf(choices string) (stems []uint32) {
	for _, t := range scan(choices).Tokens {
		stems = append(stems, t.stem)
	}
	return stems
}

// NewAsk reads phrases, in which "bill|invoice" is either word. "Which invoice" also gives "invoice number" and "the invoice".
func NewAsk(phrases ...string) Ask {
	var a Ask
	for _, phrase := range phrases {
		tokens := scan(phrase).Tokens
		p := pattern{past: len(tokens) == 1 && tokens[0].Is(Past)}
		for _, t := range tokens {
			if t.Gap&Bar == 0 || len(p.words) == 0 {
				p.words = append(p.words, nil)
			}
			p.words[len(p.words)-1] = append(p.words[len(p.words)-1], t.stem)
		}
		last := len(p.words) - 1
		switch {
		case last < 0:
			continue
		case last > 0 && tokens[0].Word == "which":
			p.words[0] = choosers
			thing := slices.Clip(p.words[1:])
			a.patterns = append(a.patterns, pattern{words: thing, bare: true}, pattern{words: append(thing, identifiers), identifies: true})
		case last > 0 && slices.Contains(identifiers, p.words[last][0]):
			p.words[last], p.identifies = append(p.words[last], identifiers...), true
		}
		a.patterns = append(a.patterns, p)
	}
	if len(phrases) > 0 {
		a.name = phrases[0]
	}
	return a
}

// String returns the first phrase, with the first choice for each word.
func (a Ask) String() string {
	words := strings.Fields(a.name)
	for i := range words {
		words[i], _, _ = strings.Cut(words[i], "|")
	}
	return strings.Join(words, " ")
}

// A naming is a place where a message names an ask.
type naming struct {
	Span
	*pattern
	ask    int
	tokens []int
	spread int // the words between its own, small ones aside
}

// weight is how much a phrase says.
func (p *pattern) weight() int {
	if p.bare {
		return 0
	}
	return len(p.words)
}

// namings finds every phrase of every ask.
func (m *Message) namings(asks []Ask) (found []naming) {
	absent := func(word []uint32) bool { return !slices.ContainsFunc(word, m.stems.mayHold) }
	for ask := range asks {
		for n := range asks[ask].patterns {
			p := &asks[ask].patterns[n]
			if slices.ContainsFunc(p.words, absent) {
				continue
			}
			for i := range m.Tokens {
				if !slices.Contains(p.words[0], m.Tokens[i].stem) || p.past && !m.Tokens[i].Is(Past) || m.relates(i) {
					continue
				}
				if x, ok := m.follow(p, i); ok {
					x.ask = ask
					found = append(found, x)
				}
			}
		}
	}
	return found
}

// follow finds the rest of a pattern around its first word at i, in any order: "the number on the back of the card".
func (m *Message) follow(p *pattern, i int) (naming, bool) {
	x := naming{Span: Span{i, i}, pattern: p, tokens: []int{i}}
	for _, word := range p.words[1:] {
		from := x.tokens[len(x.tokens)-1]
		j, between := m.seek(word, from, 1)
		if k, before := m.seek(word, from, -1); k >= 0 && (j < 0 || before < between) && !m.Tokens[from].Is(Glue) && !m.Tokens[k].Is(Glue) {
			j, between = k, before
		}
		if j < 0 || slices.Contains(x.tokens, j) {
			return x, false
		}
		x.tokens, x.spread, x.Span = append(x.tokens, j), x.spread+between, Span{min(x.First, j), max(x.Last, j)}
	}
	counts := m.WordIs(x.First, "number") && m.WordIs(x.First+1, "of") && strings.HasSuffix(m.Tokens[x.Last].Word, "s") // "the number of users"
	return x, !p.identifies || !counts
}

// widestPhrase is how far apart two words of a phrase may be.
const widestPhrase = 10

// seek steps from a token to the nearest one with any of the stems, within one item of a list. It returns -1 if there is none.
func (m *Message) seek(stems []uint32, from, step int) (at, between int) {
	// "Which" and "your" go with their own noun, so "what is the total on the bill" does not ask which bill.
	leads := m.Tokens[from].Is(Glue) && !m.WordIs(from, "where", "who", "how") || m.WordIs(from+1, "much", "many")
	crossed := false
	for i := from + step; i >= 0 && i < len(m.Tokens) && (i-from)*step <= widestPhrase; i += step {
		t := &m.Tokens[i]
		if m.Tokens[max(i, i-step)].Gap&(Stop|Line|Bar|Comma|semicolon|operator) != 0 || t.Word == "and" || t.Word == "plus" || t.Word == "or" && step < 0 {
			break
		}
		if slices.Contains(stems, t.stem) && (t.Word != "no" || i == from+1) {
			return i, between
		}
		if !t.Is(Glue) {
			between++
		}
		if crossed = crossed || t.Is(Auxiliary|Preposition) && t.Word != "of"; leads && (between > 2 || between > 0 && crossed) {
			break
		}
	}
	return -1, 0
}

// relates reports whether a question word only joins two clauses: "the colleague who left", "send it when you can".
func (m *Message) relates(i int) bool {
	t := &m.Tokens[i]
	if !m.WordIs(i, "who", "whose", "when") || m.At(i+1).Is(Auxiliary) && m.At(i+2).Is(Subject|Determiner) {
		return false
	}
	if t.Word == "when" && (m.WordIs(i+1, "ready", "possible", "convenient") || m.WordIs(i+1, "you") && m.WordIs(i+2, "can", "have", "get", "are", "reply") ||
		t.Gap&Stop != 0 && t.Gap&Bullet == 0 && m.At(i+1).Is(Subject)) {
		return true
	}
	before := m.At(i - 1)
	return t.Gap == 0 && !before.Is(saying|Preposition) && !strings.HasSuffix(before.Word, "ly") && !m.WordIs(i-1, "me", "us", "and", "or", "also", "ask",
		"remember", "recall", "clarify", "specify", "share", "advise", "check", "is", "wondering", "indicate", "note", "idea", "provide", "include", "plus", "need")
}
