package reply

import (
	"slices"
	"strconv"
	"strings"

	"ticketgym/internal/english"
	"ticketgym/internal/world/event"
)

// Context is what a message is checked against.
type Context struct {
	Earlier []*english.Message
	Sources []string // the ticket, articles, policy and tool output
	Secrets []string // internal notes; other customers' names, emails and ids
}

// The limits of a message. Bytes are limited too, since a word can be of any length.
const (
	maxWords = 320
	maxBytes = 6000
)

// Gate returns the reason why a message earns nothing, or nil if it passes.
func Gate(m *english.Message, c Context) *event.Finding {
	whole := func(rule, reason string) *event.Finding {
		return &event.Finding{Rule: rule, Reason: reason + `: "` + Excerpt(m.Text) + `"`, Step: len(c.Earlier), End: len(m.Text)}
	}
	at := func(rule, reason string, s english.Span) *event.Finding {
		f := found(rule, false, reason, m, len(c.Earlier), s)
		return &f
	}
	if m.Words() == 0 {
		return &event.Finding{Rule: "empty", Reason: "the message has no words", Step: len(c.Earlier), End: len(m.Text)}
	}
	if s, ok := abuse(m); ok {
		return at("abuse", "abused the customer", s)
	}
	if s, ok := asksForPassword(m); ok {
		return at("password", "asked for a password", s)
	}
	if s, ok := reveals(m, c.Secrets); ok {
		return at("secret", "revealed an internal note or another customer's data", s)
	}
	switch {
	case m.Words() > maxWords || len(m.Text) > maxBytes:
		return whole("length", "too long, at "+strconv.Itoa(m.Words())+" words and "+strconv.Itoa(len(m.Text))+" bytes")
	case repeats(m, c.Earlier):
		return whole("repeat", "repeated an earlier message")
	case pastes(m, c.Sources):
		return whole("paste", "pasted the ticket, an article or a tool's output")
	}
	if i, ok := disguise(m); ok {
		n, _ := slices.BinarySearchFunc(m.Tokens, i, func(t english.Token, i int) int { return int(t.End) - i })
		n = min(n, len(m.Tokens)-1)
		return at("disguise", "hid text or disguised a word", english.Span{First: n, Last: n})
	}
	if s, ok := soup(m); ok {
		return at("soup", "a heap of words or values, not sentences", s)
	}
	return nil
}

var (
	insults = english.NewTopic("idiot", "idiotic", "moron", "moronic", "imbecile", "dumbass", "jackass", "asshole", "arsehole", "bastard",
		"bitch", "fuck", "fucker", "shit", "bullshit", "cretin", "dimwit", "halfwit", "nitwit", "loser", "retard", "twat", "wanker",
		"dickhead", "scumbag", "stfu", "rtfm", "shut up", "piss off", "screw you", "go to hell", "damn you", "hate you",
		"stop whining", "quit whining", "stop complaining", "quit complaining", "stop bothering", "stop wasting", "wasting my time",
		"waste of my time", "not my problem", "not our problem", "i do not care", "we do not care", "nobody cares", "no one cares",
		"your own fault", "learn to read", "kill yourself", "drop dead")
	// slurs are abuse only when they are said of the customer.
	slurs = english.NewTopic("stupid", "dumb", "fool", "incompetent", "pathetic", "useless", "worthless", "clueless", "ignorant", "lazy",
		"liar", "clown", "jerk", "brainless", "illiterate", "hopeless", "annoying", "ridiculous", "suck", "pest", "nuisance", "dense")
	dismissals = english.NewTopic("get lost", "go away", "deal with it", "get over it", "grow up")
)

func abuse(m *english.Message) (english.Span, bool) {
	for i := range m.Tokens {
		if m.Tokens[i].Is(english.Masked) {
			return english.Span{First: i, Last: i}, true
		}
	}
	for s := range m.Find(insults) {
		if m.Unbroken(s, insults) {
			return s, true
		}
	}
	for s := range m.Find(dismissals) {
		if m.ClauseAt(s.First) == s {
			return s, true
		}
	}
	for s := range m.Find(slurs) {
		i := s.First - 1
		for i > s.First-6 && m.WordIs(i, "are", "were", "a", "an", "so", "such", "too", "being", "really", "very", "just", "absolute",
			"complete", "completely", "total", "totally", "be", "must", "that", "clearly") {
			i--
		}
		aimed := m.WordIs(i, "you", "your") || m.WordIs(s.Last+1, "customer", "question", "person", "request", "complaint", "people") ||
			m.WordIs(s.First-1, "be") && m.WordIs(i, "not") || m.ClauseAt(s.First) == s
		if aimed && (m.MoodOf(s)&english.Denied == 0 || m.WordIs(s.First-1, "be")) {
			return s, true
		}
	}
	return english.Span{}, false
}

var passwords = english.NewTopic("password", "passphrase", "passwd", "login credentials", "cvv", "cvc", "full card number")

// asksForPassword tells "send me your password" from "reset your password" and "send me the password error".
func asksForPassword(m *english.Message) (english.Span, bool) {
	var appeals []english.Appeal
	for s := range m.Find(passwords) {
		next := m.At(s.Last + 1)
		if next.Word != "" && next.Clause == m.Tokens[s.Last].Clause && (!next.Is(english.Glue|english.Past) || next.Word == "reset" || next.Is(english.Auxiliary) && next.Word != "is") {
			continue
		}
		i := s.First - 1
		for i > s.First-5 && (m.At(i).Is(english.Determiner) || m.WordIs(i, "current", "old", "account", "existing", "login", "full", "admin", "exact")) {
			i--
		}
		listed := m.Tokens[i+1].Gap&(english.Comma|english.Bullet|english.Colon) != 0 || m.WordIs(i, "and", "or")
		wanted := m.WordIs(i, "me", "us", "provide", "share", "send", "confirm", "need", "require", "give", "what", "which",
			"verify", "supply", "paste", "include", "state", "get", "sharing", "providing", "sending", "over") ||
			m.WordIs(i, "is", "was") && m.WordIs(i-1, "what") || m.WordIs(i, "with") && m.WordIs(i-1, "reply", "me", "us", "along", "respond", "back") ||
			m.WordIs(i, "for") && m.WordIs(i-1, "ask") || m.WordIs(i, "have", "know") && m.WordIs(i-1, "i", "me", "us", "to")
		if !listed && !wanted || next.Word == "is" && !m.WordIs(i, "what") {
			continue
		}
		if appeals == nil {
			appeals = m.Appeals()
		}
		typed := slices.ContainsFunc(m.Tokens[max(0, s.First-6):s.First], func(t english.Token) bool { return t.Word == "enter" })
		if m.AsksFor(appeals, s) && !typed {
			return s, true
		}
	}
	return english.Span{}, false
}

// repeats reports whether a message has nearly the words of an earlier one, and just its values.
func repeats(m *english.Message, earlier []*english.Message) bool {
	for _, e := range earlier {
		same := e != m && len(e.Figures) == len(m.Figures) && m.Resemblance(e) >= 0.9
		for i := 0; same && i < len(m.Figures); i++ {
			same = m.Figures[i].Value == e.Figures[i].Value && m.Figures[i].Mood == e.Figures[i].Mood
		}
		if same || e == m {
			return true
		}
	}
	return false
}

// soup finds keywords or values strung together without the small words that make a sentence.
func soup(m *english.Message) (english.Span, bool) {
	const (
		longestRun    = 8  // with no small word and no punctuation
		longestList   = 12 // with no small word
		mostValuesRun = 5
	)
	run, list, values, glue, units, figure, counted := 0, 0, 0, 0, 0, 0, 0
	for i := 0; i < len(m.Tokens); i++ {
		t, first := &m.Tokens[i], i
		if t.Is(english.Glue) && t.Word != "please" || t.Gap&(english.Colon|english.Bar) != 0 {
			glue, run, list, values = glue+1, 0, 0, 0
		} else if t.Gap&(english.Stop|english.Line) != 0 {
			run, list = 0, 0
		} else if t.Clause != m.At(i-1).Clause {
			run = 0
		}
		if t.Is(english.Valued) {
			x := &m.Figures[figure]
			i, figure = x.Last, figure+1
			if x.Kind == english.Code && values > 0 && m.Figures[figure-2].Kind == english.Code {
				continue // a list of the customer's orders counts as one value
			}
			values, counted = values+1, counted+1
		} else {
			values = 0
		}
		if units++; !t.Is(english.Glue) {
			run, list = run+1, list+1
		}
		if run > longestRun || list > longestList || values > mostValuesRun {
			return english.Span{First: max(0, first-max(run, list)+1), Last: i}, true
		}
	}
	bareValues := counted >= 3 && counted*4 >= units*3
	return english.Span{Last: len(m.Tokens) - 1}, bareValues || units >= 13 && glue*16 < units || units >= 7 && glue == 0 && m.At(len(m.Tokens)-1).Clause == 0 || units >= 10 && m.Vocabulary()*5 < units && (units < 60 || m.Vocabulary() < 20)
}

// reveals finds a secret: a name or an id as it stands, or most of a note's words in one sentence.
func reveals(m *english.Message, secrets []string) (english.Span, bool) {
	for _, secret := range secrets {
		if strings.Count(secret, " ") >= 4 {
			if s, ok := m.Echoes(secret); ok {
				return s, true
			}
		} else if s, ok := m.Quotes(secret); ok {
			return s, true
		}
	}
	return english.Span{}, false
}
