package english

import "slices"

// A stance is what the words so far in a sentence make of the next thing named.
type stance uint8

const (
	remarks stance = iota // "the order number is on the receipt"
	wants                 // "I'm missing the order number"
	plans                 // "I'll take the order number", "check the receipt for the order number"
	reports               // "I've noted the order number"
)

var (
	needing = NewTopic("need", "require", "necessary", "missing", "lack", "want", "appreciate", "grateful", "obliged", "helpful", "useful", "handy",
		"wonder", "curious", "unclear", "enough", "suffice", "await", "waiting for", "waiting on", "ask", "please", "kindly", "pls", "plz",
		"would help", "will help", "would like", "would love", "would do", "will do", "would be great", "would be ideal", "would speed", "would let", "will let",
		"start with", "all it takes", "next step", "trouble you", "hear", "depends")
	handingOver = NewTopic("send", "give", "share", "provide", "supply", "tell", "confirm", "reply", "respond", "write", "paste", "copy", "include",
		"type", "forward", "pass", "state", "specify", "describe", "read", "fill", "drop", "pop", "dig", "grab", "jot", "spell", "come back", "get back")
	knowing = NewTopic("have", "get", "know", "see", "find", "receive", "tell", "locate", "sure", "clear", "catch", "make out", "read", "spot",
		"mention", "say", "include", "give")
	advising = NewTopic("check", "keep", "quote", "save", "use", "try", "click", "go", "open", "see", "watch", "look", "visit", "note", "allow",
		"expect", "export", "choose", "select", "sign", "log", "update", "change", "reset", "contact", "turn", "enter", "set", "enjoy", "accept", "ignore",
		"delete", "remove", "stop", "leave", "hold", "follow", "download", "pay", "make", "return", "pack", "print", "bring", "request", "switch", "unplug")
	thanking = NewTopic("thanks", "thank", "sorry", "apologise", "glad")
)

// stances returns the stance at each token. In a message with news, a list is taken to inform unless its lead-in wants something.
func (m *Message) stances(appeals []Appeal, news bool) []stance {
	stances := make([]stance, len(m.Tokens))
	for _, a := range appeals {
		for i := a.First; i <= a.Last && a.Intent == asking; i++ {
			stances[i] = wants
		}
	}
	led := false // the lines before a list want something
	for i := 0; i < len(m.Tokens); {
		s := Span{i, i}
		for s.Last+1 < len(m.Tokens) && m.Tokens[s.Last+1].Sentence == m.Tokens[i].Sentence {
			s.Last++
		}
		gap := m.Tokens[i].Gap
		listed := gap&(Bullet|Bar) != 0 || gap&Line != 0 && m.gapAfter(s.Last)&Stop == 0 && m.isFragment(s)
		item := listed && (led || !news) || led && !news && m.isFragment(s)
		m.readStances(s, item, news, stances)
		if !listed {
			led = slices.Contains(stances[s.First:s.Last+1], wants) && (!news || m.gapAfter(s.Last)&Stop == 0) || m.Tokens[s.Last].Mood&Question != 0
		}
		i = s.Last + 1
	}
	return stances
}

// isFragment reports whether a sentence has no verb of its own, as in "And the price you were quoted."
func (m *Message) isFragment(s Span) bool {
	for i := s.First; i <= s.Last; i++ {
		if t := &m.Tokens[i]; t.Is(Subject | interrogative) {
			return i > s.First+1
		} else if t.Is(Auxiliary) {
			return false
		}
	}
	return true
}

// readStances follows one sentence, which begins by wanting if it is an item of a list.
func (m *Message) readStances(s Span, item, news bool, stances []stance) {
	now, subject := remarks, ""
	if item {
		now = wants
	}
	for i := s.First; i <= s.Last; i++ {
		t := &m.Tokens[i]
		opens := i == s.First || t.Clause != m.Tokens[i-1].Clause
		if opens && !m.WordIs(i, "and", "or") || m.WordIs(i, "please") {
			subject = ""
		}
		if m.WordIs(i, "i", "we") || t.Word == "you" && (opens || m.At(i-1).Is(joiner|Auxiliary|bound) || m.At(i+1).Is(Auxiliary) || m.WordIs(i-1, "as")) {
			subject = t.Word
		}
		if stances[i] == wants {
			now = reports // the appeal has its own end
			continue
		}
		if next, changes := m.turn(i, subject, opens, now); changes {
			now = next
		} else if news && now == wants && (t.Is(code) || t.Is(Auxiliary) && !t.Is(Modal) && subject == "") {
			now = remarks
		}
		if stances[i] = now; now == wants && i >= s.Last-1 && m.Opens(i, needing) { // "Your PIN is all I need."
			for j := m.ClauseAt(i).First; j < i; j++ {
				stances[j] = wants
			}
		}
	}
}

// turn returns the stance that the word at i brings in, if it brings one.
func (m *Message) turn(i int, subject string, opens bool, now stance) (next stance, changes bool) {
	t := &m.Tokens[i]
	writer, denied := subject == "i" || subject == "we", t.Mood&afterDenial != 0
	pending := t.Mood&Conditional != 0 || m.WordIs(m.ClauseAt(i).First, "until", "when", "after", "as")
	commands := subject == "" && !t.Is(Past|Gerund) && (opens || m.WordIs(i-1, "please", "kindly", "just", "and", "so", "then", "simply", "now", "also"))
	switch {
	case m.Opens(i, thanking) && !m.WordIs(i+1, "but"), t.Word == "let" && !m.WordIs(i+2, "know", "have", "start"), t.Word == "me" && m.WordIs(i-1, "like", "want"):
		return reports, true
	case m.Opens(i, needing) && subject != "you" && !m.WordIs(i-1, "you", "to", "the", "your") && !m.At(i+1).Is(digits):
		if denied || t.Is(Past) && m.At(i-1).Is(Subject) {
			return reports, true
		}
		return wants, true
	case m.Opens(i, knowing) && (writer && pending || denied && subject != "" && !m.WordIs(i-1, "never") && !m.WordIs(i+1, "you")):
		return wants, true // "once I have", "I can't see", "you didn't mention"
	case m.Opens(i, handingOver) && !writer && (commands || m.WordIs(i-1, "to", "by") && now < plans || subject == "you" && (pending || !t.Is(Past))):
		if denied && !pending {
			return reports, true
		}
		return wants, true
	case t.Word == "know" && m.WordIs(i-2, "let"), t.Word == "your" && m.WordIs(i-1, "is") && m.WordIs(i-2, "missing", "need", "left"),
		writer && m.WordIs(i, "check", "take") && m.WordIs(i-1, "to", "must") && m.WordIs(i+1, "your") && m.WordIs(i-2, "have", "need", "i"):
		return wants, true
	case t.Word == "if" && m.WordIs(i-1, "know"):
		c := m.ClauseAt(i) // "let me know if it fails again" leaves the next move to the customer
		return reports, slices.ContainsFunc(m.Tokens[c.First:c.Last+1], func(t Token) bool {
			return t.Is(Negator) || slices.Contains([]string{"again", "need", "want", "like", "questions", "changes"}, t.Word)
		})
	case t.Word == "your" && t.Gap&Colon != 0 && t.Gap&Line == 0 && m.isFragment(Span{i, m.SentenceAt(i).Last}), t.Word == "with" && writer && m.WordIs(i+1, "your", "the") && m.WordIs(i-1, "up", "it", "that", "account"),
		t.Word == "without" || t.Word == "with" && opens && m.WordIs(i+1, "your", "the"):
		return wants, true
	case t.Is(Negator) && subject == "" && (m.Opens(i+1, advising) || m.Opens(i+1, handingOver)), t.Is(Past) && now == plans:
		return reports, now != wants || t.Is(Negator)
	case commands && m.Opens(i, advising) && (m.At(i+1).Is(Glue) || m.WordIs(i-1, "please")):
		return plans, true
	case commands && !t.Is(Glue) && (m.At(i+1).Is(Determiner) || m.WordIs(i+1, "me", "us")) && m.At(i+1).Gap == 0:
		return wants, true // any other order: "shoot me the number"
	case writer && t.Word == subject && (opens || now != wants || m.At(i-1).Is(Glue)):
		return plans, !m.WordIs(i-1, "all", "what")
	case opens && (t.Is(Subject) || m.WordIs(i, "so", "because", "but", "since", "before", "if", "until", "unless", "once")):
		return remarks, true
	}
	return now, false
}
