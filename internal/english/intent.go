package english

import "slices"

// intent returns what a clause does and the token where that starts. A clause that only goes on from the one before,
// whose intent is given, tells.
func (m *Message) intent(c Span, before Intent) (int, Intent) {
	for i := c.First; i <= c.Last; i++ {
		if m.offersMore(i, c) {
			return c.First, chats
		}
	}
	opening := c.First
	for opening < c.Last && m.WordIs(opening, "and", "but", "so", "or", "also", "then", "just", "first", "now", "simply", "next") {
		opening++
	}
	cue := m.cue(c, opening)
	question := m.Tokens[c.Last].Mood&Question != 0
	continues := before != tells && cue < 0 && !m.inverted(opening)
	switch {
	case before != tells && cue < 0 && m.WordIs(c.First, "so", "before", "because") && !m.inverted(opening):
		return c.First, tells
	case before == asking && continues && m.At(opening).Is(Determiner) && !m.WordIs(opening, "that"): // "the number, and the size you'd prefer"
		return c.First, tells
	case before == asking && m.Tokens[c.First].Gap&Bullet != 0 && m.Tokens[c.First].Is(interrogative):
		return c.First, asking
	case (cue >= 0 || question || before == asking) && m.seeksConsent(c, cue, question) || m.awaitsConsent(c, opening):
		return c.First, proposing
	case cue >= 0:
		return cue, asking
	case !question || continues || before != tells && m.Tokens[opening].Is(joiner) && !m.inverted(opening+1) && !m.inverted(opening+2):
		return c.First, tells
	case m.suggests(opening):
		return c.First, chats
	}
	return c.First, asking
}

// offersMore finds the courtesies that look like requests: "anything else?", "let me know if you have questions".
func (m *Message) offersMore(i int, c Span) bool {
	switch m.Tokens[i].Word {
	case "else":
		return m.WordIs(i-1, "anything", "something", "what", "how") && !m.WordIs(i-2, "or")
	case "anything":
		return m.Tokens[i].Mood&Question != 0 && (m.WordIs(i+1, "more", "further", "unclear") || m.WordIs(i+1, "you", "i") && m.firstOf(Span{i, c.Last}, "help", "explain", "over", "clarify", "ask", "else", "tell", "add", "know", "need") >= 0)
	case "set", "good", "sorted":
		return m.Tokens[i].Mood&Question != 0 && m.WordIs(i-1, "all") && i == c.Last && c.Last-c.First < 4 && slices.ContainsFunc(m.Tokens[:i], func(t Token) bool { return t.Word == "reference" || t.Word == "ref" })
	case "everything", "all":
		return m.Tokens[i].Mood&Question != 0 && m.WordIs(i-1, "that", "be") && (i == c.Last || m.WordIs(i+1, "for", "today", "you", "then")) && c.Last-c.First < 8
	case "questions", "question", "concerns", "assistance":
		return m.WordIs(i-1, "any", "other", "further", "more", "additional", "have", "need")
	case "help", "assist":
		return m.WordIs(i-3, "how", "what") && m.WordIs(i-1, "i", "we") || m.WordIs(i-2, "does", "did") && m.WordIs(i-1, "that", "this")
	case "sense":
		return m.WordIs(i-1, "make", "makes")
	case "know":
		// "Let me know." and "let me know if it happens again" leave the next move to the customer.
		if !m.WordIs(i-2, "let") || m.gapAfter(i)&Colon != 0 {
			return false
		}
		ends := m.gapAfter(i)&(Stop|Line|Comma) != 0 || i == c.Last && m.WordIs(i+1, "and")
		return ends || m.WordIs(i+1, "how") && m.WordIs(i+2, "it", "that", "things") ||
			m.WordIs(i+1, "if", "once", "should") && !m.consentFollows(i+1) && !m.WordIs(i+2, "anyone", "anybody") &&
				(!m.WordIs(i+3, "have") || !m.WordIs(i+4, "the", "your"))
	}
	return false
}

// cue returns the token at which a clause begins to ask for something, or -1.
func (m *Message) cue(c Span, opening int) int {
	for i := c.First; i <= c.Last; i++ {
		t := &m.Tokens[i]
		if t.Mood&afterDenial != 0 {
			if t.Word == "without" && m.WordIs(i+1, "the", "your", "a", "an") && m.WordIs(opening, "i", "we") {
				return i // "I can't find it without the number"
			}
			continue
		}
		switch t.Word {
		case "provide", "send", "share", "tell", "give", "confirm", "specify", "verify", "supply", "describe", "state", "reply",
			"respond", "paste", "forward", "clarify", "let", "include", "attach", "indicate", "advise", "say", "explain", "read", "type",
			"enter", "list", "quote", "drop", "pass", "remind", "mention":
			if m.addressed(i, opening) && m.handsOver(i, opening) {
				return i
			}
		case "add":
			if m.WordIs(i-1, "please") && m.WordIs(i+1, "your") && len(m.Figures) == 0 {
				return i
			}
		case "providing", "sending", "sharing", "telling", "giving", "confirming", "letting":
			if m.WordIs(i-1, "mind", "by", "appreciate") && (t.Mood&Question != 0 || !m.WordIs(i-1, "by")) {
				return i
			}
		case "need", "require":
			if m.speakerBefore(i) && (!m.WordIs(i+1, "to") || m.WordIs(i+2, "know", "verify", "confirm", "ask", "have", "get", "see")) {
				return i
			}
		case "ask":
			if m.speakerBefore(i) && m.WordIs(i+1, "for", "you") {
				return i
			}
		case "know", "have":
			helpful := m.WordIs(i-1, "to") && m.WordIs(i-2, "help", "helpful", "useful", "like")
			if helpful || t.Word == "have" && m.WordIs(i-1, "i", "we") && m.WordIs(i-2, "once") && m.WordIs(i+1, "your", "the") {
				return i
			}
		case "needed", "required":
			if m.WordIs(i-1, "is", "are") && m.WordIs(c.First, "your", "the") && m.Tokens[c.First].Mood == 0 {
				return c.First
			}
		}
	}
	if m.WordIs(c.Last+1, "please") && m.gapAfter(c.Last+1)&(Stop|Line) != 0 && c.Last-c.First < 6 || c.Last > c.First && c.Last-c.First < 6 && m.WordIs(c.Last, "please") {
		return c.First // "Your PIN, please."
	}
	return -1
}

// addressed reports whether the verb at i is something that the customer is told to do.
func (m *Message) addressed(i, opening int) bool {
	if i == opening {
		// In "I'll check and confirm the date" the subject carries over.
		return !m.WordIs(i-1, "and", "or", "then") || !m.speaksOfSelf(i-1)
	}
	j := i - 1
	if m.WordIs(j, "also", "just", "quickly", "first", "briefly", "possibly") {
		j--
	}
	switch m.At(j).Word {
	case "please", "kindly", "pls", "plz":
		return true
	case "you":
		return m.At(j-1).Is(Modal) || m.WordIs(j-1, "if", "once", "that", "as")
	case "could", "can", "would", "must":
		return m.WordIs(j-1, "you") && (m.WordIs(j-2, "if") || m.WordIs(j, "must"))
	case "to":
		return m.WordIs(j-1, "you", "able") && !m.WordIs(j-3, "i", "we") || m.WordIs(j-1, "need", "you") && (m.WordIs(j-2, "you", "need") || m.WordIs(j-3, "you"))
	}
	return false
}

// speaksOfSelf reports whether the last subject before token i, in its sentence, is the writer.
func (m *Message) speaksOfSelf(i int) bool {
	for j := i - 1; j >= max(0, i-reach) && m.Tokens[j].Sentence == m.Tokens[i].Sentence; j-- {
		switch m.Tokens[j].Word {
		case "please":
			return false
		case "i", "we", "will", "me":
			return !m.WordIs(j, "me") || m.WordIs(j-1, "let") && !m.WordIs(j+1, "know")
		}
	}
	return false
}

// handsOver tells "give me the code" from "give it a day", and "let me know" from "let me check".
func (m *Message) handsOver(i, opening int) bool {
	toUs := m.WordIs(i+1, "me", "us")
	switch m.Tokens[i].Word {
	case "let":
		return toUs && m.WordIs(i+2, "know", "have")
	case "give":
		return toUs && (m.WordIs(i+3, "yes") || m.WordIs(i+4, "yes")) || toUs && !m.WordIs(i+2, "a") && !m.WordIs(i+3, "moment", "minute", "second") && !m.At(i+2).Is(Valued) || m.WordIs(i+1, "your", "the")
	case "enter", "quote", "drop", "pass", "mention", "list":
		c := m.ClauseAt(i)
		elsewhere := slices.ContainsFunc(m.Tokens[i:c.Last+1], func(t Token) bool { return t.Is(Preposition) && t.Word != "below" })
		return toUs && !m.WordIs(i+2, "a") || m.WordIs(i, "enter") && i != opening && !elsewhere || m.Tokens[i].Mood&Question != 0
	case "tell", "read", "remind":
		return toUs || m.WordIs(i+1, "out", "back")
	case "reply", "respond", "say", "type":
		return m.WordIs(i+1, "with", "yes", "confirm") || m.WordIs(i, "type") && m.firstOf(m.ClauseAt(i), "me", "here", "below") >= 0 || m.WordIs(i+2, "with", "word") || m.WordIs(i+4, "with")
	case "state", "forward", "include", "share":
		return i != opening || m.At(i+1).Is(Glue)
	}
	return m.gapAfter(i)&Colon == 0 || i != opening || m.gapAfter(i)&Line != 0
}

// speakerBefore reports whether "I" or "we" is the subject of the verb at i.
func (m *Message) speakerBefore(i int) bool {
	for j := i - 1; j >= max(0, i-5); j-- {
		if m.WordIs(j, "i", "we") {
			return !m.WordIs(j-1, "if", "everything", "should") && (!m.WordIs(j-1, "all", "what", "information", "details") || m.WordIs(i+1, "is", "from", "now"))
		}
		if !m.Tokens[j].Is(Auxiliary) && !m.WordIs(j, "just", "also", "still", "first", "only", "going", "to", "now", "need") {
			return false
		}
	}
	return i == 0
}

// consentFollows reports whether the words from i are "if you'd like ...", "that this is OK" or the like.
func (m *Message) consentFollows(i int) bool {
	for j := i; j < min(i+8, len(m.Tokens)) && m.Tokens[j].Sentence == m.Tokens[i].Sentence; j++ {
		if m.echoesWish(j) {
			return true
		}
		if m.Tokens[j].Is(interrogative) && !m.WordIs(j, "how") {
			return false
		}
		if m.agrees(j) {
			return !m.WordIs(j+1, "anything", "any", "more", "further", "help")
		}
	}
	return false
}

// echoesWish finds "is that what you want".
func (m *Message) echoesWish(i int) bool {
	return m.WordIs(i, "what") && m.WordIs(i-1, "that", "this", "is") && m.WordIs(i-2, "is", "that", "this") && m.firstOf(Span{i, i + 3}, "want", "like", "after", "mind") >= 0
}

// agrees finds the words in which a customer would agree to something.
func (m *Message) agrees(i int) bool {
	switch m.Tokens[i].Word {
	case "proceed", "agree", "accept", "consent", "approve", "authorise", "authorize", "acceptable", "yes", "permission", "approval", "agreeable",
		"authorisation", "authorization", "nod", "blessing":
		return true
	case "ok", "okay", "alright":
		return !m.WordIs(i-1, "everyone", "everybody", "everything") && (!m.WordIs(i-1, "you") || m.WordIs(i+1, "with", "to", "for", "if") || m.At(i+1).Is(Gerund))
	case "confirm":
		return m.WordIs(i-1, "you") && m.WordIs(i-2, "do")
	case "light":
		return m.WordIs(i-1, "green")
	case "ahead":
		return m.WordIs(i-1, "go")
	case "like", "want", "wish", "prefer", "happy", "ready", "sure", "comfortable", "willing", "prepared":
		return m.WordIs(i-1, "you") || m.WordIs(i-2, "you") || m.WordIs(i-3, "you") || m.WordIs(i+1, "me") || m.WordIs(i+1, "for") && m.WordIs(i+2, "me", "us")
	case "work", "works", "suit", "suits":
		return m.WordIs(i+1, "you") || m.WordIs(i+2, "you") || m.WordIs(i-2, "would", "does")
	case "good", "fine", "right":
		return m.WordIs(i-1, "is") && m.WordIs(i-2, "that", "this") && !m.WordIs(i, "right") ||
			m.WordIs(i-1, "sound", "sounds", "all") && !m.WordIs(i-2, "everyone", "everybody") || m.WordIs(i+1, "with", "by")
	}
	return false
}

// seeksConsent reports whether a request or a question is for a go-ahead.
func (m *Message) seeksConsent(c Span, cue int, question bool) bool {
	if cue >= 0 {
		next := cue + 1
		if m.WordIs(cue, "let") {
			next += 2
		}
		for m.WordIs(next, "me", "us", "with", "your", "the", "a", "explicit", "final", "quick", "simple", "back") && next < cue+6 {
			next++
		}
		bare := m.WordIs(cue, "confirm") && (cue == c.Last && m.gapAfter(cue)&Colon == 0 && !m.At(cue+1).Is(interrogative) || m.WordIs(cue+1, "by", "to", "this") && cue+2 >= c.Last)
		if m.WordIs(cue, "confirm") && m.WordIs(next, "this", "these", "above") && !m.At(next+1).Is(Glue) {
			next++
		}
		act := m.WordIs(cue, "confirm") && m.WordIs(next, "cancellation", "refund", "change", "changes", "upgrade", "downgrade", "deletion",
			"exchange", "return", "removal", "transfer", "action", "request", "acceptance") && (next == c.Last || m.At(next+1).Is(Glue))
		return bare || act || m.WordIs(next, "yes", "go", "consent", "approval", "permission", "confirm", "ok", "word", "agreement") ||
			m.WordIs(next, "confirmation") && !m.WordIs(next+1, "number", "code", "email", "of") ||
			m.WordIs(next, "if", "that", "whether", "you", "to", "how", "i", "this") && m.consentFollows(next)
	}
	for i := c.First; i <= c.Last && question && !m.WordIs(c.First+1, "there"); i++ {
		t := &m.Tokens[i]
		if m.echoesWish(i) {
			return true
		}
		if t.Is(interrogative) && (t.Word != "how" || !m.WordIs(i+1, "about", "would", "does", "is")) {
			return false
		}
		offer := t.Is(Modal) && m.WordIs(i+1, "i", "we") && !m.WordIs(i+2, "have", "get", "ask", "take", "know", "see", "request", "grab", "please", "trouble", "confirm", "check", "verify", "just", "also")
		if offer || t.Word == "how" && m.WordIs(i+1, "about") && m.WordIs(i+2, "i", "we") || t.Word == "shall" && m.WordIs(i+1, "i") || m.agrees(i) && !m.WordIs(i-1, "to") || m.agrees(i) && i == c.Last {
			return true
		}
	}
	return false
}

// awaitsConsent finds a go-ahead that is asked for without a question: "If you agree, I'll cancel it."
func (m *Message) awaitsConsent(c Span, opening int) bool {
	if m.WordIs(opening, "if", "once") {
		return m.consentFollows(opening) && m.speakerActs(c) || m.WordIs(opening+1, "you") && m.WordIs(c.Last, "confirm")
	}
	return m.WordIs(opening, "with", "awaiting", "pending") && m.WordIs(opening+1, "your") &&
		m.WordIs(opening+2, "permission", "consent", "approval", "go", "confirmation", "ok")
}

// speakerActs reports whether the writer offers to do something in the sentence of a clause.
func (m *Message) speakerActs(c Span) bool {
	for i := max(0, c.First-reach); i < min(len(m.Tokens), c.Last+reach); i++ {
		if m.Tokens[i].Sentence == m.Tokens[c.First].Sentence && (m.WordIs(i, "i", "we") && m.At(i+1).Is(Modal) || m.WordIs(i, "know", "confirm", "reply", "say")) {
			return true
		}
	}
	return false
}

// suggests reports whether a question only proposes something to try: "could you try again?"
func (m *Message) suggests(i int) bool {
	if !m.At(i).Is(Modal) || !m.WordIs(i+1, "you") {
		return false
	}
	if m.WordIs(i+2, "please") {
		i++
	}
	return m.WordIs(i+2, "try", "restart", "clear", "refresh", "wait", "hold", "bear", "retry", "reload", "reinstall")
}
