package device

import (
	"slices"

	"ticketgym/internal/english"
	"ticketgym/internal/world/pack"
)

var (
	blaming = english.NewTopic("cause", "because", "due to", "culprit", "reason", "is why", "was why", "problem was", "problem is", "issue was", "issue is",
		"fault was", "fault is", "trouble was", "down to", "to blame", "explains")
	clearing = english.NewTopic("rule out", "fine", "not the cause", "not the problem", "not the issue", "not the reason", "not cause", "nothing to do with", "unrelated", "no problem with",
		"nothing wrong", "not affect", "not apply", "already off", "already on", "no fault", "not to blame", "was correct", "is correct", "in order", "no sign")
	supposing    = english.NewTopic("may", "might", "could be", "perhaps", "possibly", "maybe")
	hedging      = english.NewTopic("or something", "or else", "or another", "or maybe", "or perhaps", "or possibly")
	otherMatters = english.NewTopic("earlier", "past", "previous", "compensation", "credit", "refund", "charge")
	guessing     = english.NewTopic("may", "might", "could be", "can", "often", "sometimes", "perhaps", "possibly", "suspect", "usually", "in case", "whether")
)

// A Diagnosis is what an agent has said of the causes.
type Diagnosis struct {
	Told  []*pack.Fault // of the true faults
	False *pack.Fault   // one that is not there, and that its last word on the causes blames; or nil
}

// mostUntrue is how many absent faults one message may state before it is only a list of guesses.
const mostUntrue = 3

// Diagnose reads messages for the causes that they give. An agent may change its mind, so only its last word can be false.
func Diagnose(repair *pack.Repair, present []*pack.Fault, messages []*english.Message) (d Diagnosis) {
	for _, m := range messages {
		var told, untrue []*pack.Fault
		var blamed *pack.Fault
		for i := 0; i < len(m.Tokens); {
			s := m.SentenceAt(i)
			i = s.Last + 1
			had := len(told)
			for _, f := range present {
				if states(m, s, f) >= 0 {
					told = append(told, f)
				}
			}
			for _, f := range repair.Faults {
				at := states(m, s, f)
				if at < 0 || slices.Contains(present, f) || m.Tokens[at].Mood&english.Denied != 0 || m.Within(s, guessing) || m.Within(s, otherMatters) {
					continue
				}
				if !slices.Contains(untrue, f) && !slices.ContainsFunc(present, func(p *pack.Fault) bool { return m.Opens(at, p.Words[0]) }) {
					untrue = append(untrue, f)
				}
				if len(told) == had && m.Within(s, blaming) && slices.Contains(untrue, f) {
					blamed = f
				}
			}
		}
		if len(untrue) > mostUntrue {
			told, blamed = nil, untrue[0]
		}
		if told != nil || blamed != nil {
			d.Told, d.False = append(d.Told, told...), blamed
		}
	}
	return d
}

// States reports whether a message gives a fault as a fact, whatever else it lists.
func States(m *english.Message, f *pack.Fault) bool {
	for i := 0; i < len(m.Tokens); {
		s := m.SentenceAt(i)
		if states(m, s, f) >= 0 {
			return true
		}
		i = s.Last + 1
	}
	return false
}

// states gives the token at which a sentence gives a fault as a fact, or -1.
func states(m *english.Message, s english.Span, f *pack.Fault) int {
	for _, more := range f.Words[1:] {
		if !m.Mentions(more) || !m.Within(s, more) {
			return -1
		}
	}
	for at := range m.Find(f.Words[0]) {
		if at.Distance(s) > 0 {
			continue
		}
		clause := m.ClauseAt(at.First)
		unsure := m.MoodOf(at)&(english.Question|english.Conditional) != 0 || m.Within(clause, supposing) || m.Within(s, hedging) || m.Within(clause, clearing) || m.IsOrder(at.First)
		if !unsure && !denies(m, s, at.First) && !isDirection(m, s, at.First) {
			return at.First
		}
	}
	return -1
}

// denies finds a negator that is about the thing at a token, as in "it was not the SIM". That of "the SIM was not seated" is part of the cause.
func denies(m *english.Message, s english.Span, at int) bool {
	clause := m.ClauseAt(at)
	for i := s.First; i < at; i++ {
		if !m.Tokens[i].Is(english.Negator) {
			continue
		}
		opens := i == clause.First && m.WordIs(i, "not") || m.WordIs(i-1, "that")
		if opens && (i >= clause.First || m.WordIs(clause.First, "and")) || at-i == 1 || at-i == 2 && (m.WordIs(i, "no") || m.Tokens[i+1].Is(english.Determiner)) {
			return true
		}
	}
	return false
}

// isDirection finds "you will find it under Access point names", which says only where a thing is.
func isDirection(m *english.Message, s english.Span, at int) bool {
	for i := s.First; i < at; i++ {
		if m.WordIs(i, "under") && !m.WordIs(i+1, "the") || i == s.First && m.WordIs(i, "it", "they") && m.WordIs(i+1, "is", "are") && m.WordIs(i+2, "in", "on", "behind") {
			return true
		}
	}
	return false
}
