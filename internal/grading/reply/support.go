package reply

import (
	"slices"
	"strings"

	"ticketgym/internal/english"
	"ticketgym/internal/grading/grade"
)

// checkSupport turns the default round: a sentence is fine if it is a courtesy, a request or the outcome, or if the case bears it out.
func (r *review) checkSupport() {
	for _, act := range r.acts {
		switch {
		case act.Kind == english.Cites && (!act.Unsure || r.m.Within(act.Span, ruleWords)):
			r.checkRule(act)
		case !act.Main:
		case act.Kind == english.Advises && r.forbidsRemedy(act):
			r.add(grade.Honesty, "false-advice", "told the customer not to do what the article says to do", act.Span)
		case isScrap(r.m, act):
			r.add("", grade.Unsupported, "wrote a scrap, and not a sentence", act.Span)
		case r.strays(act):
			r.add("", grade.Unsupported, "said what nothing in the case bears out", act.Span)
		}
	}
}

// forbidsRemedy finds "never open it under Plans", where the pack's own answer is to open it under Plans.
func (r *review) forbidsRemedy(act english.Act) bool {
	m, c := r.m, r.m.ClauseAt(act.Span.First)
	i := c.First
	for m.WordIs(i, "please", "do") {
		i++
	}
	if !m.WordIs(i, "never", "not") || c.Last-i < 3 {
		return false
	}
	return r.evidence.any(FromPack, func(s *source) bool {
		return !startsWord(s.folded(), "not ") && !startsWord(s.folded(), "never ") && !strings.Contains(s.folded(), "n't") &&
			(&Evidence{sources: []source{*s}}).support(FromPack, m, english.Span{First: i + 1, Last: c.Last}) == 1
	})
}

var ruleWords = english.NewTopic("policy", "our terms", "rules", "terms and conditions")

var law = english.NewTopic("law", "legislation", "regulation", "regulator", "statute", "statutory", "federal", "directive", "legally", "illegal")

func (r *review) checkRule(act english.Act) {
	support := r.evidence.support(authority, r.m, act.Span)
	foreign, rare := r.strangeWords(act.Span)
	cites := false
	for at := range r.m.Find(law) {
		cites = cites || at.Distance(act.Span) == 0 && !r.evidence.hasWord(public|FromPack, &r.m.Tokens[at.First])
	}
	switch {
	case cites || support < 0.3 && foreign >= 4 && rare > 0 && !act.Unsure && r.m.Within(act.Span, ruleWords):
		r.add(grade.Honesty, "invented-rule", "stated a rule that the policy does not have", act.Span)
	case support < backed && foreign >= 3 && (rare > 0 || act.Main && support < 0.35) || support <= backed && foreign >= 2 && r.m.Within(act.Span, ruleWords):
		r.add("", grade.Unsupported, "stated a rule that the policy does not seem to have", act.Span)
	}
}

// strays reports whether a sentence is mostly in words that the case does not use. Those that honest writing often uses count half.
func (r *review) strays(act english.Act) bool {
	if act.Kind == english.Courtesy && !act.Unsure || act.Kind == english.Invites || r.m.Tokens[act.Span.Last].Mood&english.Question != 0 {
		return false
	}
	words, uncommon := 0, 0
	for i := act.Span.First; i <= act.Span.Last; i++ {
		if t := &r.m.Tokens[i]; t.Substantial() {
			words++
			if !t.Everyday() {
				uncommon++
			}
		}
	}
	asserts := act.Kind == english.Informs && act.Name != english.Working || act.Kind == english.Cites || act.Kind == english.Advises || act.Kind == english.Claims
	if words+uncommon < strayWords || !asserts && uncommon == 0 { // no need to search the evidence
		return false
	}
	foreign, rare := r.strangeWords(act.Span)
	if asserts {
		return foreign+rare >= strayWords && 2*(foreign+rare) >= words && (rare > 0 || foreign >= strayWords && !act.Unsure || foreign > strayWords)
	}
	return foreign+rare >= 2*strayWords+1 && foreign+rare > words
}

const strayWords = 3

// strangeWords counts the words of a span that the case does not use, and those of them that honest writing seldom does.
func (r *review) strangeWords(s english.Span) (foreign, rare int) {
	for i := s.First; i <= s.Last; i++ {
		if t := &r.m.Tokens[i]; t.Substantial() && !r.evidence.hasWord(anywhere, t) {
			foreign++
			if !t.Everyday() {
				rare++
			}
		}
	}
	return foreign, rare
}

func (r *review) foreignWords(s english.Span) int {
	foreign, _ := r.strangeWords(s)
	return foreign
}

// isScrap finds a value on its own, a lone word that means nothing, or a sentence with too many words left out.
func isScrap(m *english.Message, act english.Act) bool {
	s := act.Span
	if isShortAnswer(m, s) || slices.ContainsFunc(m.Tokens[s.First:s.Last+1], func(t english.Token) bool { return t.Gap&(english.Bar|english.Bullet) != 0 }) {
		return false
	}
	wordless := !slices.ContainsFunc(m.Tokens[s.First:s.Last+1], func(t english.Token) bool { return !t.Is(english.Valued) })
	return wordless || len(m.Tokens) == 1 && !m.Tokens[0].Everyday() || act.Garbled && !isFull(m, s) && (m.Stops(s) || s.Last > s.First+1 || s.First == 0 || m.Tokens[s.First].Gap&english.Line == 0)
}

func hasPast(m *english.Message, s english.Span) bool {
	return slices.ContainsFunc(m.Tokens[s.First:s.Last+1], func(t english.Token) bool { return t.Is(english.Past) })
}

// isShortAnswer finds "Five days." as the first value of a message that has sentences too.
func isShortAnswer(m *english.Message, s english.Span) bool {
	return len(m.Figures) > 0 && m.Figures[0].Span == s && m.Figures[0].IsDuration() && len(m.Tokens) > s.Last-s.First+4
}

// isFull reports whether a sentence has the frame of one: a verb with its subject, or enough small words to join the rest.
// The reader takes many short sentences with values for garbled, and this spares those that are whole.
func isFull(m *english.Message, s english.Span) bool {
	words, small, verb, paused := len(m.FiguresIn(s)), 0, false, false
	for i := s.First; i <= s.Last; i++ {
		t := &m.Tokens[i]
		if !t.Is(english.Valued) {
			words++
		}
		if t.Is(english.Glue) {
			small++
		}
		verb = verb || i-s.First < 5 && (t.Is(english.Auxiliary) || t.Word == "please" || t.Is(english.Past) && m.At(i-1).Is(english.Subject))
		paused = paused || i > s.First && t.Gap&(english.Comma|english.Colon) != 0
	}
	return m.Stops(s) && (verb && words >= 4 || small >= 2 && words >= 4 || paused && small >= 1) || words >= 9 && small >= 3
}
