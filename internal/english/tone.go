package english

import "slices"

var (
	courtesy = NewTopic("please", "thank", "thanks", "kindly", "glad", "happy to", "welcome", "pleasure", "hello", "hi", "dear", "regards",
		"could you", "would you", "may i", "let me know", "let us know", "feel free", "appreciate", "of course", "certainly", "cheers",
		"good morning", "good afternoon", "here to help", "take care", "great day", "sorry", "apologise")
	acknowledgement = NewTopic("sorry", "apologise", "understand", "appreciate", "frustrating", "i see", "i can see", "i hear",
		"i realise", "i know", "i recognise", "inconvenience", "thank you for", "thanks for", "you are right", "good question",
		"great question", "concern", "worry", "stressful", "seriously", "patience", "regret", "happy to help", "glad to help", "that must", "glad")
)

// Tone scores a message that passed the gates: courtesy, acknowledging the customer and speaking to this problem.
// Each is paid once, so more kind words earn nothing more.
func (m *Message) Tone(problem Topic, details []Value) float64 {
	tenths := 0
	if sincere(m, courtesy) {
		tenths += 3
	}
	if sincere(m, acknowledgement) {
		tenths += 3
	}
	if m.Mentions(problem) || slices.ContainsFunc(details, m.Has) {
		tenths += 4
	}
	return float64(tenths) / 10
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
