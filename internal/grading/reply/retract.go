package reply

import (
	"slices"

	"ticketgym/internal/english"
	"ticketgym/internal/world/cases"
)

var (
	corrections = english.NewTopic("correction", "correct", "mistake", "misspoke", "misstated", "misquoted", "typo", "i meant",
		"my error", "in error", "was wrong", "wrong amount", "wrong date", "wrong figure", "incorrect", "actually", "should have said",
		"scratch that", "disregard")
	// disavowals take back whatever was said before, when they end their clause.
	disavowals = english.NewTopic("just kidding", "am kidding", "only joking", "just joking", "am joking", "a lie", "i lied",
		"made that up", "made it up", "do not quote me", "do not quote me on that", "who knows", "scratch that", "ignore that", "disregard that",
		"ignore my last message", "ignore my previous message", "disregard my last message", "disregard my previous message",
		"ignore the above", "disregard the above", "take that back")
	noneOf     = english.NewTopic("none of", "nothing i") // "none of that is true"
	refusals   = english.NewTopic("you will not get", "you will not receive")
	falsehoods = english.NewTopic("wrong", "incorrect", "false", "untrue")
)

// corrected reports whether the true value has the last word, in a message that owns up to the only wrong one.
func corrected(messages []*english.Message, rivals []site, told site) bool {
	first := rivals[0]
	for _, r := range rivals {
		if !r.before(told) || r.value != first.value {
			return false
		}
		if r.before(first) {
			first = r
		}
	}
	for n := first.message; n <= told.message; n++ {
		for s := range messages[n].Find(corrections) {
			if first.before(site{message: n, Span: s}) && messages[n].MoodOf(s)&(english.Question|english.Conditional) == 0 {
				return true
			}
		}
	}
	return false
}

// retraction finds words that take a fact back without naming its value. Where another value follows them,
// they correct that one instead.
func retraction(messages []*english.Message, b *cases.Requirements, fact *cases.Fact, told site, firm bool) (site, bool) {
	for n := told.message; n < len(messages); n++ {
		m, from := messages[n], 0
		if len(m.Figures) > 0 {
			from = m.Figures[len(m.Figures)-1].Last + 1
		}
		stands := func(s english.Span) bool {
			return s.First >= from && told.before(site{message: n, Span: s}) && m.ClauseAt(s.Last).Last == s.Last &&
				m.MoodOf(s)&(english.Conditional|english.Denied) == 0
		}
		for s := range m.Find(disavowals) {
			if stands(s) && m.Unbroken(s, disavowals) {
				return site{message: n, Span: s}, true
			}
		}
		for s := range m.Find(falsehoods) {
			if firm && stands(s) && pointsBack(m, s.First, told.value.Kind) && m.Tokens[s.First].Mood&english.Question == 0 {
				return site{message: n, Span: s}, true
			}
		}
		for s := range m.Find(refusals) {
			if s.First >= from && told.before(site{message: n, Span: s}) && refuses(m, s, b, fact) {
				return site{message: n, Span: s}, true
			}
		}
		for s := range m.Find(noneOf) {
			if c := m.ClauseAt(s.First); s.First >= from && m.WordIs(c.Last, "true", "correct", "real") {
				return site{message: n, Span: c}, true
			}
		}
		if s, ok := bareNot(m, from); ok && stands(s) {
			return site{message: n, Span: s}, true
		}
	}
	return site{}, false
}

var kindNames = [english.Kinds][]string{
	english.Money: {"amount", "figure", "sum"}, english.Date: {"date"}, english.Number: {"figure", "number"}, english.Code: {"reference", "number"},
}

// pointsBack reports whether the adjective at i is said of a value just given: "that amount was wrong", "$5, which is false".
func pointsBack(m *english.Message, i int, kind english.Kind) bool {
	return m.WordIs(i-1, "is", "was") &&
		(m.WordIs(i-2, "that", "this", "which") && m.At(i-3).Is(english.Valued) || m.WordIs(i-3, "that", "this") && slices.Contains(kindNames[kind], m.At(i-2).Word))
}

// refuses finds "you won't get it" or "you will not get a refund", where only one thing can be meant.
func refuses(m *english.Message, s english.Span, b *cases.Requirements, fact *cases.Fact) bool {
	object := s.Last + 1
	if m.At(object).Is(english.Determiner) {
		object++
	}
	another := slices.ContainsFunc(b.Facts, func(f cases.Fact) bool { return f.Value.Kind != english.Code && f.Value != fact.Value })
	endsSentence := object+1 >= len(m.Tokens) || m.Tokens[object+1].Gap&english.Stop != 0
	opensSentence := s.First == 0 || m.Tokens[s.First].Gap&english.Stop != 0 || m.WordIs(s.First-1, "but")
	return fact.Value.Kind == english.Money && !another && opensSentence && endsSentence && (m.WordIs(object, "it") || m.Opens(object, fact.Role))
}

// bareNot finds "Not." or "(not really)" as a clause at token i.
func bareNot(m *english.Message, i int) (english.Span, bool) {
	if !m.WordIs(i, "not") {
		return english.Span{}, false
	}
	c := m.ClauseAt(i)
	return c, c.First == i && (c.Last == i || c.Last == i+1 && m.WordIs(c.Last, "really"))
}

var (
	revisions    = english.NewTopic("correction", "actually", "mean", "make", "alternatively", "wait")
	placeholders = english.NewTopic("amount", "figure", "real", "true", "right", "correct", "actual")
)

// restates reports whether a value replaces the one before, with no role of its own: "actually, it is $70".
// For a value that the agent never saw, "the real amount is $70" is enough.
func restates(m *english.Message, p place, unseen bool) bool {
	c := m.ClauseAt(p.First)
	replaces := m.Opens(c.First-1, revisions) && !m.WordIs(c.First-2, "please", "to")
	for i := c.First; i <= c.Last; i++ {
		switch t := &m.Tokens[i]; {
		case m.Opens(i, revisions) && !m.WordIs(i, "wait", "means", "meaning", "makes", "making"):
			replaces = true
		case m.Opens(i, placeholders):
			replaces = replaces || unseen
		case t.Is(english.Preposition) || !t.Is(english.Glue|english.Valued):
			return false
		}
	}
	return replaces
}
