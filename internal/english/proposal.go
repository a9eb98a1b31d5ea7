package english

import "slices"

// terms reads what a message puts forward: actions, what it will not do, and amounts with their direction.
func (m *Message) terms(v *Vocabulary) (acts []Act) {
	for _, action := range v.Actions {
		if act, ok := m.stanceOn(&action); ok {
			acts = append(acts, act)
		}
	}
	offered := false
	for i := 0; i < len(m.Tokens) && len(acts) < mostActs; i++ {
		verb, ok := m.offeredVerb(i)
		switch {
		case !ok:
		case m.isWithheld(verb):
			if m.WordIs(verb, "do", "doing", "go", "going", "proceed", "make", "making", "process", "be") || !holds(acts, Withholds) && !offered && !m.isInquiry(verb) {
				acts = append(acts, Act{Kind: Withholds, Unsure: !m.takesBack(verb), Span: Span{verb, verb}})
			}
		case !m.isInquiry(verb):
			offered = true
			acts = append(acts, Act{Kind: Proposes, Unsure: true, Span: Span{verb, m.ClauseAt(verb).Last}})
		}
	}
	if holds(acts, Withholds) {
		all := slices.Clone(acts)
		acts = slices.DeleteFunc(acts, func(a Act) bool { return a.Kind == Proposes && a.Name != "" && !m.survives(a, v, all) })
	}
	for n := 0; n < len(m.Figures) && len(acts) < 2*mostActs; n++ {
		if x := &m.Figures[n]; x.Kind == Money && !m.isSumWithheld(x) {
			acts = append(acts, Act{Kind: m.direction(x), Values: []Value{x.Value}, Span: x.Span})
		}
	}
	return acts
}

// survives reports whether a named action is still put forward in a message that rules something out.
func (m *Message) survives(proposed Act, v *Vocabulary, acts []Act) bool {
	action := v.Actions[slices.IndexFunc(v.Actions, func(a Action) bool { return a.Name == proposed.Name })]
	at := proposed.Span.First
	return m.isOffered(at) || m.Opens(at, action.Verbs) && !overlaps(acts, Withholds, m.SentenceAt(at))
}

// stanceOn reports whether the message puts an action forward or rules it out. One that is already done is neither.
func (m *Message) stanceOn(action *Action) (act Act, found bool) {
	if m.saysDone(action) && !m.offersAgain(action) {
		return act, false
	}
	for s := range m.Find(action.Words) {
		verb := m.Opens(s.First, action.Verbs)
		switch {
		case m.isDone(s.First):
		case m.isWithheld(s.First):
			if verb && (!found || !m.Opens(act.Span.First, action.Verbs)) {
				act, found = Act{Kind: Withholds, Name: action.Name, Span: s}, true
			}
		case verb && m.Within(Span{s.First + 1, min(s.Last+4, m.ClauseAt(s.First).Last)}, action.Object):
			return Act{Kind: Proposes, Name: action.Name, Span: s}, true
		case !found || verb && (act.Kind == Proposes && !m.Opens(act.Span.First, action.Verbs) || m.isOffered(s.First)):
			act, found = Act{Kind: Proposes, Name: action.Name, Unsure: true, Span: s}, true
		}
	}
	return act, found
}

func (m *Message) saysDone(action *Action) bool {
	for s := range m.Find(action.Verbs) {
		if m.isDone(s.First) {
			return true
		}
	}
	return false
}

// offersAgain finds the second half of "I have refunded the first, and I can refund the second".
func (m *Message) offersAgain(action *Action) bool {
	for s := range m.Find(action.Words) {
		if m.isOffered(s.First) {
			return true
		}
	}
	return false
}

// isOffered reports whether token i is in a clause, after "I can" or its kin.
func (m *Message) isOffered(i int) bool {
	for j := max(0, i-8); j < i; j++ {
		if verb, ok := m.offeredVerb(j); ok && verb <= i && !m.isWithheld(verb) && m.Tokens[j].Sentence == m.Tokens[i].Sentence {
			return true
		}
	}
	return false
}

// isDone finds "I have refunded" and "it was refunded", as against "it will be refunded" and "once it is refunded".
func (m *Message) isDone(i int) bool {
	t := &m.Tokens[i]
	if !t.Is(Past) || t.Mood&(Conditional|Question|Denied) != 0 {
		return false
	}
	j := i - 1
	for j > i-3 && m.WordIs(j, "now", "just", "already", "also", "successfully", "fully", "been") {
		j--
	}
	return m.WordIs(j, "have", "has", "was", "were", "i", "we", "is", "are") && !m.At(j-1).Is(Modal)
}

// isWithheld reports whether token i is denied for good. "I can't cancel it until you agree" only waits.
func (m *Message) isWithheld(i int) bool {
	if m.Tokens[i].Mood&Denied == 0 {
		return false
	}
	s := m.SentenceAt(i)
	return m.firstOf(s, "until", "unless", "before", "till", "yet", "why") < 0 && !m.deniesNothing(i) &&
		(m.firstOf(s, "without") < 0 || !slices.ContainsFunc(m.Tokens[s.First:s.Last+1], func(t Token) bool { return t.Word == "not" }))
}

// isSumWithheld finds "I won't refund $5", and not "nothing is deducted: $5" or "the seats that weren't used come to $5".
func (m *Message) isSumWithheld(x *Mention) bool {
	if !m.isWithheld(x.First) {
		return false
	}
	if x.Mood&afterDenial == 0 {
		return true
	}
	for j := x.First - 1; j >= max(0, x.First-reach) && m.Tokens[j+1].Gap&Colon == 0; j-- {
		if m.Tokens[j].Is(Negator) || m.negatesInWords(j) {
			return j >= x.First-2 || m.WordIs(j, "never", "unable", "refuse", "decline") || m.At(j-1).Is(Modal) || m.WordIs(j-1, "do", "am") || m.WordIs(j-2, "we", "you")
		}
	}
	return false
}

// deniesNothing finds "there is no fee to restore it" and "if you don't mind I'll cancel it".
func (m *Message) deniesNothing(i int) bool {
	for j := i - 1; j >= max(0, i-10); j-- {
		if m.Tokens[j].Is(Negator) {
			return m.firstOf(Span{j + 1, min(j+3, i-1)}, "fee", "charge", "cost", "pay", "mind", "objection", "objections", "more", "out", "lose") >= 0
		}
	}
	return false
}

// takesBack finds "I will not do it", which withdraws whatever came before.
func (m *Message) takesBack(verb int) bool {
	return m.WordIs(verb, "do", "doing", "make", "making", "process") && m.WordIs(verb+1, "it", "that", "this", "so", "any", "anything") && !m.WordIs(verb+2, "else", "other") ||
		m.WordIs(verb, "proceed") || m.WordIs(verb+1, "ahead")
}

// offeredVerb returns the verb of an offer that opens at token i: "I can waive", "shall I book", "like me to cancel".
func (m *Message) offeredVerb(i int) (int, bool) {
	t, next := &m.Tokens[i], m.At(i+1)
	if !t.Is(Glue) && t.Word != "happy" && t.Word != "ready" {
		return 0, false
	}
	j := i + 2
	if t.Word == "to" {
		j--
	}
	switch writer := t.Word == "i" || t.Word == "we"; {
	case writer && m.WordIs(i+1, "propose", "suggest", "recommend", "plan", "intend", "refuse"), writer && next.Is(Modal):
	case writer && m.WordIs(i-1, "if", "about") && m.WordIs(i-2, "ok", "okay", "alright", "right", "mind", "you", "how"):
		j--
	case writer && m.WordIs(i+1, "am", "are") && m.firstOf(Span{j, j + 3}, "to") >= 0:
	case t.Is(Modal) && m.WordIs(i+1, "i", "we"), (t.Word == "me" || t.Word == "us") && next.Word == "to":
	case t.Word == "how" && next.Word == "about", t.Word == "to" && m.WordIs(i-1, "approval", "permission", "ok", "okay") && !next.Is(Glue), (t.Word == "happy" || t.Word == "ready") && next.Word == "to" && t.Gap&(Stop|Line) != 0:
	default:
		return 0, false
	}
	for j < i+9 && (m.At(j).Is(Negator) || m.WordIs(j, "be", "to", "like", "happy", "glad", "able", "ready", "going", "about", "now", "also", "then", "just", "still",
		"certainly", "gladly", "happily", "definitely", "only", "that", "i", "we", "all", "set", "prepared", "need", "have") && (m.At(j).Word != "set" || m.WordIs(j-1, "all"))) {
		j++
	}
	if m.WordIs(j, "go") && m.WordIs(j+1, "ahead") && m.WordIs(j+2, "and", "with") {
		j += 3
	}
	return j, j < len(m.Tokens) && m.Tokens[j].Sentence == t.Sentence && m.Tokens[j].Gap&(pause|Colon) == 0
}

// isInquiry finds the verbs that change nothing, and those that do not say what they would change.
func (m *Message) isInquiry(verb int) bool {
	return m.At(verb).Is(Glue|Valued|symbol) || m.WordIs(verb, "help", "assist", "look", "check", "see", "verify", "confirm", "review", "investigate", "find", "ask", "know", "understand",
		"tell", "explain", "say", "hear", "wait", "try", "imagine", "appreciate", "go", "proceed", "continue", "escalate", "pass", "let", "sort", "handle", "deal",
		"work", "think", "locate", "pull", "dig", "start", "share", "discuss", "resolve", "fix", "act", "leave", "your", "grateful", "obliged", "interested", "thankful") ||
		m.WordIs(verb, "get", "take") && m.WordIs(verb+1, "your", "back", "a", "care", "started") ||
		m.WordIs(verb, "keep") && m.WordIs(verb+1, "you", "an")
}

// isBareOffer finds a question with no subject, such as "Apply it?" or "Good to go?", as against "Invoice number?"
func (m *Message) isBareOffer(s Span, acts []Act) bool {
	first := m.opening(s)
	for i := s.First + 1; i < s.Last; i++ {
		if m.Tokens[i].Gap&Colon != 0 && !m.Tokens[i].Is(Valued) {
			first = i // "Just to check: cancel it?"
		}
	}
	if m.gapAfter(s.Last)&query == 0 || m.Tokens[first].Mood&Question == 0 || m.Tokens[first].Is(Glue|Valued) && !m.WordIs(first, "still") || m.WordIs(first+1, "your") && m.WordIs(first, "confirm", "send", "share", "got", "have") || m.WordIs(first, "anything", "any", "got", "know", "remember", "mind", "sorry", "think", "see", "make", "makes", "hope", "notice", "tried", "seen") {
		return false
	}
	named := slices.ContainsFunc(acts, func(a Act) bool {
		return a.Kind == Requests && !a.Unsure && a.Span.Distance(Span{first, first + 1}) == 0 && !m.At(first+1).Is(Glue)
	})
	return !named && !overlaps(acts, SeeksConsent, s) && !slices.ContainsFunc(m.Tokens[first:s.Last+1], func(t Token) bool { return t.Is(interrogative) }) &&
		(m.At(first+1).Is(Subject|Determiner|Valued) || m.WordIs(first+1, "them", "him", "to", "me", "for", "with") || m.WordIs(first, "still") || s.Last-first < 2) && !m.WordIs(s.Last, "correct", "right")
}

var awaiting = NewTopic("your ok", "your okay", "your approval", "your agreement", "your confirmation", "your consent", "your permission", "your go-ahead", "your say-so", "your word",
	"your authorisation", "your authorization", "your yes", "the nod", "green light", "thumbs up", "say so", "say the word", "say yes", "say go", "a yes", "you confirm", "you agree", "you approve",
	"you accept", "just confirm", "please confirm", "confirm and", "confirm for me", "to confirm", "reply go", "reply ok", "reply with go", "let me know and", "tell me to", "give the word", "your call", "up to you",
	"sign off", "yes or no", "hear back", "you happy", "that suits", "that works", "that ok", "that okay", "sounds good",
	"okay if", "ok if", "alright if", "if so", "let me know if that", "let me know if this", "that fine", "that good", "confirm that", "mind if", "any objection", "you want me", "you like me", "you ready")

// awaitedWord finds a go-ahead that is waited for in passing: "subject to your agreement", "as soon as you say so".
func (m *Message) awaitedWord() (Span, bool) {
	for s := range m.Find(awaiting) {
		sentence := m.SentenceAt(s.First)
		thanked := m.firstOf(Span{sentence.First, s.First}, "thanks", "thank", "received", "per", "following") >= 0
		detail := m.WordIs(s.Last, "confirm", "confirmation") && m.At(s.Last+1).Is(Determiner|interrogative) && m.At(s.Last+1).Gap == 0 && !m.WordIs(s.Last+1, "that", "this") || m.WordIs(s.First, "confirm") && m.At(s.First-1).Is(Modal) || m.WordIs(s.Last+1, "number", "email", "code", "reference")
		if !thanked && !detail && s.Last-s.First < 5 && !m.Tokens[s.Last].Is(Past) && !m.WordIs(s.First-1, "just") {
			return s, true
		}
	}
	return Span{}, false
}

// tentativeOffer finds "I can waive it", which a customer takes for a question.
func (m *Message) tentativeOffer(terms []Act) (Span, bool) {
	for _, a := range terms {
		if a.Kind != Proposes || a.Name != "" {
			continue
		}
		lead := Span{max(m.SentenceAt(a.Span.First).First, a.Span.First-7), a.Span.First}
		if m.firstOf(lead, "can", "could", "would", "able", "ready", "happy", "propose", "suggest", "recommend", "prepared") >= 0 {
			return a.Span, true
		}
	}
	return Span{}, false
}
