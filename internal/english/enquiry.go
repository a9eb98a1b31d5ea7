package english

import "slices"

// readQuestions adds what one sentence asks, beyond the details and the go-ahead that acts already holds.
func (m *Message) readQuestions(v *Vocabulary, s Span, appeals []Appeal, acts []Act) []Act {
	question, asked := m.questionIn(s)
	n, _ := slices.BinarySearchFunc(appeals, s.First, func(a Appeal, i int) int { return a.Last - i })
	requested := n < len(appeals) && appeals[n].First <= s.Last
	if !asked && !requested || len(acts) >= mostActs {
		return acts
	}
	if !asked {
		question = Span{appeals[n].First, s.Last}
	}
	consent := overlaps(acts, SeeksConsent, s)
	options := m.options(question, s)
	if check, ok := m.check(question, s); ok && options == nil && (!consent || m.WordIs(s.Last, "right", "correct")) {
		acts = slices.DeleteFunc(acts, func(a Act) bool { return a.Kind == Requests && m.describesChecked(a, check) })
		return append(acts, check)
	}
	for _, option := range options {
		start, end := m.Bytes(option)
		acts = append(acts, Act{Kind: GivesChoice, Name: m.Text[start:end], Span: option})
	}
	for _, q := range m.subquestions(question) {
		if overlaps(acts, SeeksConsent, q) || consent && !m.At(m.opening(q)).Is(interrogative) {
			continue
		}
		kind := m.questionKind(v, q, asked)
		// Beside a request, its kind says how to answer if the customer does not know the detail.
		detailed := slices.ContainsFunc(acts, func(a Act) bool {
			return a.Kind == Requests && (a.Span.Distance(q) == 0 && (!a.Unsure || kind != YesOrNo) || kind == Errand || m.isVague(q) && kind != Open)
		})
		switch {
		case kind == moreHelp:
			acts = append(acts, Act{Kind: OffersMore, Span: q})
		case detailed && (kind == Errand || kind == Open), kind == Errand && m.isInstruction(q):
		default:
			acts = append(acts, Act{Kind: Enquires, Name: kind, Unsure: detailed, Span: q})
		}
	}
	return acts
}

// subquestions cuts "What's your PIN, and which lamp is it?" in two.
func (m *Message) subquestions(q Span) (parts []Span) {
	first := q.First
	for i := q.First + 2; i < q.Last && len(parts) < mostOptions; i++ {
		next := m.opening(Span{i, q.Last})
		for m.WordIs(next, "tell", "let", "me", "us", "know") {
			next++
		}
		if (m.Tokens[i].Word == "and" || m.Tokens[i].Gap&Comma != 0 && m.Tokens[i].Word != "or") && m.inverted(next) && i > first+1 {
			parts, first = append(parts, Span{first, i - 1}), i
		}
	}
	return append(parts, Span{first, q.Last})
}

// questionIn returns the part of a sentence that is a question.
func (m *Message) questionIn(s Span) (Span, bool) {
	for i := s.First; i <= s.Last; i++ {
		if m.Tokens[i].Mood&Question != 0 {
			return Span{i, s.Last}, true
		}
	}
	return s, false
}

// isVague reports whether a question leans on the sentence before it: "Do you have it handy?"
func (m *Message) isVague(q Span) bool {
	return q.Last-q.First < 9 && m.firstOf(q, "it", "that", "one", "them", "those", "yours") >= 0
}

// isInstruction tells "attach the log to your report", which is for later, from "send me the log".
func (m *Message) isInstruction(q Span) bool {
	return m.Tokens[q.Last].Mood&Question == 0 && (len(m.Figures) > 0 || m.firstOf(q, "me", "us", "need", "here") < 0 && m.Words() > 25)
}

const moreHelp = "more"

func (m *Message) questionKind(v *Vocabulary, q Span, asked bool) string {
	for i := q.First; i <= q.Last && asked; i++ {
		if m.WordIs(i, "else", "questions", "question", "concerns", "assistance", "anything", "everything", "all", "set", "good", "sorted") && m.offersMore(i, q) || m.WordIs(i, "help") && m.WordIs(i-3, "how") {
			return moreHelp
		}
	}
	for _, kind := range v.Questions {
		if m.Within(q, kind.Cues) {
			return kind.Name
		}
	}
	opening := m.opening(q)
	switch {
	case m.firstOf(q, "whether") >= 0, m.WordIs(opening+2, "if") || m.WordIs(opening+3, "if") || m.WordIs(opening+4, "if"):
		return YesOrNo
	case slices.ContainsFunc(m.Tokens[q.First:min(q.Last, opening+5)+1], func(t Token) bool { return t.Is(interrogative) }):
		return Open
	case !asked || m.Tokens[q.Last].Mood&Polite != 0 || m.At(opening).Is(Modal) && m.WordIs(opening+1, "i"):
		return Errand
	case m.At(opening).Is(Auxiliary) || m.WordIs(opening, "any"):
		return YesOrNo
	}
	return Open
}

// opening skips the small words that lead into a question.
func (m *Message) opening(q Span) int {
	i := q.First
	for i < q.Last && m.WordIs(i, "and", "but", "so", "or", "also", "then", "just", "first", "now", "please") {
		i++
	}
	return i
}

// check reads "Did you mean INV-1?", and "It is INV-1. Is that right?"
func (m *Message) check(q, s Span) (Act, bool) {
	opening := m.opening(q)
	confirm := m.firstOf(q, "confirm", "check", "verify")
	if m.At(confirm-1).Is(Modal) && !m.WordIs(confirm-2, "you") {
		confirm = -1 // "so I can confirm it is you"
	}
	tagged := m.Tokens[s.Last].Mood&Question != 0 && m.WordIs(s.Last, "right", "correct", "correctly", "accurate") && !m.WordIs(s.Last-1, "all", "sound", "put") ||
		m.WordIs(opening, "is", "was") && m.WordIs(opening+1, "that", "this") && m.firstOf(q, "one", "right", "correct", "mean", "meant") >= 0
	embedded := confirm >= 0 && (m.WordIs(confirm+1, "that", "it", "this", "you", "whether", "if") || m.firstOf(Span{confirm, q.Last}, "is", "was") >= 0) &&
		!slices.ContainsFunc(m.Tokens[confirm:q.Last+1], func(t Token) bool { return t.Is(interrogative) })
	guess := m.firstOf(q, "mean", "meant", "referring") >= 0 && m.At(opening).Is(Auxiliary|Subject) && m.Tokens[q.Last].Mood&(Question|Polite) == Question
	direct := m.WordIs(opening, "is", "was", "are", "were") && m.WordIs(opening+1, "it", "this", "that", "we", "the", "your", "they", "these") ||
		m.At(opening).Is(Auxiliary) && (m.At(opening+1).Is(code) || m.WordIs(opening+1, "it", "that") && m.WordIs(opening+2, "be")) || m.At(opening).Is(code)
	if !tagged && !embedded && !guess && !direct {
		return Act{}, false
	}
	act := Act{Kind: Checks, Span: q}
	if tagged || embedded && m.WordIs(q.Last, "one") {
		act.Span = s
		if len(m.FiguresIn(s)) == 0 && s.First > 0 && s.Last-s.First < 10 {
			act.Span.First = m.SentenceAt(s.First - 1).First
		}
	}
	for _, x := range m.FiguresIn(act.Span) {
		if m.states(&x) && x.Mood&Denied == 0 || x.Kind == Number && (x.S != "" || x.N > 99) && !m.WordIs(x.Last+1, "digit", "digits") {
			act.Values = append(act.Values, x.Value)
		}
	}
	// "Is the key KEY-1 still in use?" asks about the key, and not which one it is.
	if direct && !tagged && !guess && m.firstOf(q, "still", "already", "working") >= 0 {
		return Act{}, false
	}
	return act, len(act.Values) > 0 || tagged || guess
}

// describesChecked reports whether a detail is named only to say what a checked value is.
func (m *Message) describesChecked(request, check Act) bool {
	if request.Span.Distance(check.Span) > 0 {
		return request.Unsure && !m.isTheirs(request.Span.First)
	}
	clause := m.ClauseAt(request.Span.First)
	return request.Unsure || len(m.FiguresIn(clause)) > 0 || m.firstOf(clause, "right", "correct", "mean", "meant", "one") >= 0
}

var choosing = NewTopic("prefer", "rather", "which would", "which one would", "which do you want", "which option", "works best", "work best", "works better",
	"suits you best", "suits you better", "choose", "go with", "go for")

// options reads the alternatives of "A, or B?", or those that come before "Which would you prefer?"
func (m *Message) options(q, s Span) []Span {
	if q.First > s.First && (m.WordIs(q.First, "or") || m.WordIs(q.First-1, "or")) {
		q = s // "Book it, or would you rather wait?"
	}
	opening := m.opening(q)
	polite := m.Tokens[q.Last].Mood&(Question|Polite) != Question
	if polite && !m.Within(q, choosing) && m.firstOf(q, "whether") < 0 {
		return nil
	}
	if m.firstOf(Span{opening + 1, q.Last}, "or") >= 0 && m.firstOf(q, "any", "anyone", "anybody", "ever") < 0 {
		return m.split(q)
	}
	if !m.Within(q, choosing) {
		return nil
	}
	var listed []Span
	for i := 0; i < len(m.Tokens) && len(listed) < mostOptions; i++ {
		if m.Tokens[i].Gap&Bullet != 0 || m.WordIs(i, "option") && m.Tokens[i].Gap&Line != 0 {
			listed = append(listed, m.SentenceAt(i))
		}
	}
	if len(listed) > 1 {
		return listed
	}
	if q.First == 0 {
		return nil
	}
	before := m.SentenceAt(q.First - 1)
	before.Last = q.First - 1
	if m.WordIs(before.First, "or", "alternatively", "otherwise") && before.First > 0 {
		return []Span{m.SentenceAt(before.First - 1), before}
	}
	return m.split(before)
}

const mostOptions = 6

// split cuts a span at each "or", and leaves out the words that lead into each part.
func (m *Message) split(s Span) (options []Span) {
	first := s.First
	for i := s.First + 1; i <= s.Last+1 && len(options) < mostOptions; i++ {
		t := m.At(i)
		another := t.Word == "and" && t.Gap&Comma != 0 && m.inverted(i+1) // a second question
		item := t.Gap&Comma != 0 && !t.Is(Glue) && m.firstOf(Span{i, min(i+3, s.Last)}, "or") >= 0
		if i <= s.Last && t.Word != "or" && !item && (!another || len(options) == 0) {
			if len(options) == 0 && (another || t.Gap&(Colon|dash) != 0 && !t.Is(Valued)) {
				first = i
			}
			continue
		}
		for first < i-1 && (m.Tokens[first].Is(Auxiliary|Subject|interrogative) ||
			m.WordIs(first, "or", "and", "so", "like", "prefer", "rather", "want", "me", "us", "to", "either", "let", "know", "whether", "if", "this", "that", "please", "do")) {
			first++
		}
		if first < i {
			options = append(options, Span{first, i - 1})
		}
		if another {
			break
		}
		first = i
	}
	if len(options) < 2 {
		return nil
	}
	return options
}

var (
	matching = NewTopic("match", "work", "go through", "verify", "find", "locate", "recognise", "accept", "pass", "right", "correct", "valid", "come through", "check out", "see")
	mistaken = NewTopic("incorrect", "wrong", "invalid", "mismatch", "failed", "typo", "rejected", "mistyped")
	again    = NewTopic("again", "once more", "one more time", "double check", "recheck", "re-check", "resend", "re-send", "re-enter", "retype", "re-type", "repeat",
		"another try", "another go", "another look", "reconfirm", "re-confirm")
)

// doubt finds a request for a detail that has been given once already.
func (m *Message) doubt(acts []Act) (Span, bool) {
	for _, a := range acts {
		if a.Kind != Requests && a.Kind != Enquires {
			continue
		}
		s := m.SentenceAt(a.Span.First)
		if m.Within(s, again) {
			return s, true
		}
		for i := max(0, s.First-reach/2); i <= s.Last; i++ {
			if m.Opens(i, mistaken) && (m.At(i-1).Is(Auxiliary) || m.WordIs(i-1, "a", "check", "verification")) || m.Tokens[i].Mood&afterDenial != 0 && m.Opens(i, matching) {
				return s, true
			}
		}
	}
	return Span{}, false
}
