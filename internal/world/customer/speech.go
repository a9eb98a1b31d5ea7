package customer

import (
	"slices"
	"strings"

	"ticketgym/internal/english"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/dice"
	"ticketgym/internal/world/pack"
)

// What the customer does.
const (
	Gives        english.ActKind = "gives"        // the detail in Name
	Lacks        english.ActKind = "lacks"        // the detail in Name
	Confirms     english.ActKind = "confirms"     // that the Values are right
	Corrects     english.ActKind = "corrects"     // says that they are not
	Chooses      english.ActKind = "chooses"      // the option in Name
	Replies      english.ActKind = "replies"      // to a question of the kind in Name
	Agrees       english.ActKind = "agrees"       // to a proposal, with its amounts in Values
	Objects      english.ActKind = "objects"      // to a proposal
	Stipulates   english.ActKind = "stipulates"   // a need or a limit
	Insists      english.ActKind = "insists"      // on a belief
	Acknowledges english.ActKind = "acknowledges" // an outcome, or anything else
	AsksBack     english.ActKind = "asks_back"    // and waits for the answer
	Presses      english.ActKind = "presses"      // against a refusal
	Withdraws    english.ActKind = "withdraws"    // a request
	Raises       english.ActKind = "raises"       // a new request
	Protests     english.ActKind = "protests"     // at the message itself
	Finishes     english.ActKind = "finishes"     // has all that it came for
	Leaves       english.ActKind = "leaves"       // out of patience
)

// A move is an act with what is needed to word it: a line of the phrasebook, or a sentence of the pack's own.
type move struct {
	english.Act
	line     string
	blanks   []string
	sentence string
}

// say adds a move that a line words. The line also names the act, unless the caller has a better name.
func (t *turn) say(kind english.ActKind, line string, blanks ...string) *move {
	t.moves = append(t.moves, move{Act: english.Act{Kind: kind, Name: line}, line: line, blanks: blanks})
	return &t.moves[len(t.moves)-1]
}

func (t *turn) quote(kind english.ActKind, name, sentence string) {
	t.moves = append(t.moves, move{Act: english.Act{Kind: kind, Name: name}, sentence: sentence})
}

// colour adds words that are no act, such as the "Of course" before an answer.
func (t *turn) colour(line string) { t.say("", line) }

// A speaker words moves in one voice.
type speaker struct {
	book  *pack.Phrasebook
	voice *pack.Voice
	split string
	words dice.Dice
	used  []string
}

func newSpeaker(c *cases.Case, persona string) speaker {
	book := c.Pack.Phrasebook
	s := speaker{book: book, voice: &book.Voices[0], split: c.Split, words: c.Words.Fork("customer")}
	fitting := 0
	for i := range book.Voices {
		if !slices.Contains(book.Voices[i].Personas, persona) {
			continue
		}
		fitting++
		if s.words.Below(fitting) == 0 {
			s.voice = &book.Voices[i]
		}
	}
	return s
}

// Voice names the way that the customer speaks.
func (s *speaker) Voice() string { return s.voice.Name }

func (s *speaker) word(moves []move) (string, []english.Act) {
	var text strings.Builder
	acts := make([]english.Act, 0, len(moves))
	for _, m := range moves {
		sentence := m.sentence
		if m.line != "" {
			sentence = pack.Fill(s.pick(m), m.blanks...)
		}
		if text.Len() > 0 && sentence != "" {
			text.WriteByte(' ')
		}
		text.WriteString(sentence)
		if m.Kind != "" {
			acts = append(acts, m.Act)
		}
	}
	return text.String(), acts
}

// pick prefers the voice's own lines, and among them one that it has not used.
func (s *speaker) pick(m move) string {
	own, plain := s.voice.For(m.line, s.split), s.book.Voices[0].For(m.line, s.split)
	if m.Kind == Replies {
		own, plain = nil, s.book.Answers.For(m.line, s.split)
	}
	for _, lines := range [][]string{own, plain} {
		start := s.words.Below(max(1, len(lines)))
		for i := range lines {
			if line := lines[(start+i)%len(lines)]; line == "" || !slices.Contains(s.used, line) {
				s.used = append(s.used, line)
				return line
			}
		}
	}
	return dice.Pick(&s.words, plain)
}
