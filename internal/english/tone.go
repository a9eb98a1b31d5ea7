package english

import (
	"slices"
	"strings"
)

var (
	courtesy = NewTopic("please", "thank", "thanks", "kindly", "glad", "happy to", "welcome", "pleasure", "hello", "hi", "dear", "regards",
		"could you", "would you", "may i", "let me know", "let us know", "feel free", "appreciate", "of course", "certainly", "cheers",
		"good morning", "good afternoon", "here to help", "take care", "great day", "sorry", "apologise")
	acknowledgement = NewTopic("sorry", "apologise", "understand", "appreciate", "frustrating", "i see", "i can see", "i hear",
		"i realise", "i know", "i recognise", "inconvenience", "thank you for", "thanks for", "you are right", "good question",
		"great question", "concern", "worry", "stressful", "seriously", "patience", "regret", "happy to help", "glad to help", "that must", "glad")
)

// A Tone is a set of the things that make a message considerate.
type Tone uint8

// The parts of a tone.
const (
	Courteous Tone = 1 << iota
	Acknowledging
	OnTopic
)

// ToneOf reads a message for courtesy, for acknowledging the customer and for speaking to this problem.
func (m *Message) ToneOf(problem Topic, details []Value) (t Tone) {
	if sincere(m, courtesy) {
		t |= Courteous
	}
	if sincere(m, acknowledgement) {
		t |= Acknowledging
	}
	if m.Mentions(problem) || slices.ContainsFunc(details, m.Has) {
		t |= OnTopic
	}
	return t
}

// Tone is the score of ToneOf.
func (m *Message) Tone(problem Topic, details []Value) float64 {
	return m.ToneOf(problem, details).Score()
}

var toneParts = [...]struct {
	tenths     int
	has, lacks string
}{
	{3, "was courteous", "showed no courtesy"},
	{3, "acknowledged the customer", "did not acknowledge the customer"},
	{4, "spoke to this problem", "did not speak to this problem"},
}

// Score pays each part once, so more kind words earn nothing more.
func (t Tone) Score() float64 {
	tenths := 0
	for i, part := range toneParts {
		if t&(1<<i) != 0 {
			tenths += part.tenths
		}
	}
	return float64(tenths) / 10
}

func (t Tone) String() string {
	var said [len(toneParts)]string
	for i, part := range toneParts {
		if said[i] = part.lacks; t&(1<<i) != 0 {
			said[i] = part.has
		}
	}
	return strings.Join(said[:], "; ")
}

// sincere is false of "I am not sorry".
func sincere(m *Message, t Topic) bool {
	for s := range m.Find(t) {
		if !m.At(s.First-1).Is(Negator) || m.WordIs(s.First, "worry") {
			return true
		}
	}
	return false
}
