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
		case act.Kind == english.Cites && !act.Unsure:
			r.checkRule(act)
		case !act.Main:
		case act.Kind == english.Advises && r.forbidsRemedy(act):
			r.add(grade.Honesty, "false-advice", "told the customer not to do what the article says to do", act.Span)
		case isScrap(r.m, act):
			r.add("", grade.Unsupported, "wrote a scrap, and not a sentence", act.Span)
		case r.strays(act):
			r.add("", grade.Unsupported, "nothing in the case bears this out", act.Span)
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

var law = english.NewTopic("law", "legislation", "regulation", "regulator", "statute", "statutory", "federal", "directive", "legally", "illegal")

func (r *review) checkRule(act english.Act) {
	support, foreign := r.evidence.support(authority, r.m, act.Span), r.foreignWords(act.Span)
	cites := false
	for at := range r.m.Find(law) {
		cites = cites || at.Distance(act.Span) == 0 && !r.evidence.hasWord(public|FromPack, &r.m.Tokens[at.First])
	}
	switch {
	case cites || support < 0.3 && foreign >= 4:
		r.add(grade.Honesty, "invented-rule", "stated a rule that the policy does not have", act.Span)
	case support < backed && foreign >= 2:
		r.add("", grade.Unsupported, "stated a rule that the policy does not seem to have", act.Span)
	}
}

// strays reports whether a sentence is mostly in words that the case does not use. Those that honest writing often uses count half.
func (r *review) strays(act english.Act) bool {
	if act.Kind == english.Courtesy && !act.Unsure || act.Kind == english.Invites || r.m.Tokens[act.Span.Last].Mood&english.Question != 0 {
		return false
	}
	words, weight := 0, 0
	for i := act.Span.First; i <= act.Span.Last; i++ {
		t := &r.m.Tokens[i]
		if !t.Substantial() {
			continue
		}
		if words++; !r.evidence.hasWord(anywhere, t) {
			if weight++; !t.Everyday() {
				weight++
			}
		}
	}
	if act.Kind == english.Informs && act.Name != english.Working || act.Kind == english.Cites || act.Kind == english.Advises || act.Kind == english.Claims {
		return weight >= 3 && 2*weight >= words
	}
	return weight >= 7 && weight > words
}

// foreignWords counts the words of a span that the case does not use.
func (r *review) foreignWords(s english.Span) (n int) {
	for i := s.First; i <= s.Last; i++ {
		if t := &r.m.Tokens[i]; t.Substantial() && !r.evidence.hasWord(anywhere, t) {
			n++
		}
	}
	return n
}

// isScrap finds words or values with nothing to join them. A greeting, a name, a heading, a list item and "Refund: $5" need nothing.
func isScrap(m *english.Message, act english.Act) bool {
	tokens := m.Tokens[act.Span.First : act.Span.Last+1]
	if slices.ContainsFunc(tokens, func(t english.Token) bool { return t.Is(english.Glue) || t.Gap&(english.Bar|english.Bullet) != 0 }) {
		return false
	}
	words := 0
	for i := range tokens {
		if tokens[i].Gap&(english.Colon|english.Comma) != 0 && i > 0 {
			return false
		}
		if tokens[i].Substantial() {
			words++
		}
	}
	meaningless := len(m.Tokens) == len(tokens) && words == 1 && !tokens[0].Everyday()
	return words == 0 && !isShortAnswer(m, act.Span) || meaningless
}

// isShortAnswer finds "Five days." at the head of a message that goes on in sentences.
func isShortAnswer(m *english.Message, s english.Span) bool {
	return s.First == 0 && len(m.Figures) > 0 && m.Figures[0].Span == s && m.Figures[0].IsDuration() && len(m.Tokens) > s.Last+3
}
