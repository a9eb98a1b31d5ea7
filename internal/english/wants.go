package english

import (
	"slices"
	"strings"
)

// What an agent's message wants answered.
const (
	Requests     ActKind = "requests"      // the detail in Name; if Unsure, it is only implied
	Doubts       ActKind = "doubts"        // says that a detail was wrong, or asks for it again
	Checks       ActKind = "checks"        // asks whether the Values, or the agent's summary, are right
	GivesChoice  ActKind = "gives_choice"  // one option of several, with its words in Name
	Enquires     ActKind = "enquires"      // any other question, with its kind in Name
	OffersMore   ActKind = "offers_more"   // "anything else?"
	SeeksConsent ActKind = "seeks_consent" // asks for a go-ahead; if Unsure, it only says what it could do
)

// What a message puts forward, and so what a go-ahead would cover.
const (
	Proposes  ActKind = "proposes"  // the action in Name, or one in other words; if Unsure, its object is not named
	Withholds ActKind = "withholds" // says that it will not do the action in Name, or anything at all
	Offers    ActKind = "offers"    // money for the customer
	Charges   ActKind = "charges"   // money from the customer
	Quotes    ActKind = "quotes"    // an amount that does not say which way it goes
)

// The kinds of question that need no vocabulary.
const (
	YesOrNo = "yes_or_no"
	Open    = "open"   // "where", "how long"
	Errand  = "errand" // "please send the form"
)

// Appeal reports whether an act of this kind waits for an answer.
func (k ActKind) Appeal() bool {
	return k == Requests || k == Checks || k == GivesChoice || k == Enquires || k == OffersMore || k == SeeksConsent
}

// Consent is what an agent calls a go-ahead when it lists what it asks for.
const Consent = "consent"

// A Vocabulary is what a business's customers can be asked for and offered.
type Vocabulary struct {
	Asks      []Ask
	AskNames  []string
	Actions   []Action
	Questions []QuestionKind
}

// An Action is something that an agent can offer to do.
type Action struct {
	Name   string
	Words  Topic // any that name it
	Verbs  Topic
	Object Topic
}

// A QuestionKind is a kind of question outside the script, known by its cues.
type QuestionKind struct {
	Name string
	Cues Topic
}

// Wants reads everything in a message that waits for an answer. Named is what the agent says that it asks for,
// which counts only where the text bears it out.
func (m *Message) Wants(v *Vocabulary, named []string) []Act {
	appeals := m.Appeals()
	acts := m.requests(v, appeals, named)
	terms := m.terms(v)
	for _, a := range appeals {
		if a.Intent == proposing && !overlaps(acts, SeeksConsent, m.SentenceAt(a.First)) {
			acts = append(acts, Act{Kind: SeeksConsent, Span: a.Span})
		}
	}
	for i := 0; i < len(m.Tokens); {
		s := m.SentenceAt(i)
		if (len(terms) > 0 || m.WordIs(s.First, "good", "happy", "ready")) && len(acts) < mostActs && m.isBareOffer(s, acts) {
			acts = slices.DeleteFunc(acts, func(a Act) bool { return a.Kind == Requests && (a.Unsure || a.Span.Distance(s) == 0) })
			acts, terms = append(acts, Act{Kind: SeeksConsent, Span: s}), append(terms, Act{Kind: Proposes, Unsure: true, Span: s})
		}
		acts = m.readQuestions(v, s, appeals, acts)
		i = s.Last + 1
	}
	if s, ok := m.doubt(acts); ok {
		acts = append(acts, Act{Kind: Doubts, Span: s})
	}
	offer := slices.IndexFunc(terms, func(a Act) bool { return a.Kind == Proposes })
	switch {
	case len(terms) == 0 || holds(acts, SeeksConsent):
	case offer >= 0 && slices.Contains(named, Consent):
		acts = append(acts, Act{Kind: SeeksConsent, Span: terms[offer].Span})
	default:
		requested := slices.ContainsFunc(acts, func(a Act) bool { return a.Kind == Requests && !a.Unsure })
		if s, ok := m.awaitedWord(); ok && !requested {
			acts = append(acts, Act{Kind: SeeksConsent, Span: s})
		} else if s, ok := m.tentativeOffer(terms); ok {
			acts = append(acts, Act{Kind: SeeksConsent, Unsure: true, Span: s})
		}
	}
	return append(acts, terms...)
}

// requests reads the details that are asked for, those asked outright first.
func (m *Message) requests(v *Vocabulary, appeals []Appeal, named []string) (acts []Act) {
	r := m.request(v.Asks, appeals)
	for _, ask := range r.Asked {
		acts = append(acts, Act{Kind: Requests, Name: v.AskNames[ask], Span: r.places[ask]})
	}
	for ask, name := range v.AskNames {
		if !slices.Contains(named, name) || slices.Contains(r.Asked, ask) {
			continue
		}
		if slices.Contains(r.Implied, ask) {
			acts = append(acts, Act{Kind: Requests, Name: name, Span: r.places[ask]})
		} else if s, ok := m.touches(appeals, v.Asks[ask], name); ok {
			acts = append(acts, Act{Kind: Requests, Name: name, Span: s})
		}
	}
	for _, ask := range r.Implied {
		if !slices.Contains(named, v.AskNames[ask]) {
			acts = append(acts, Act{Kind: Requests, Name: v.AskNames[ask], Unsure: true, Span: r.places[ask]})
		}
	}
	return acts
}

// touches finds a word of an ask's name or phrases inside a request.
func (m *Message) touches(appeals []Appeal, ask Ask, name string) (Span, bool) {
	own := stemsOf(strings.ReplaceAll(name, "_", " "))
	for _, p := range ask.patterns {
		own = append(own, slices.Concat(p.words...)...)
	}
	for _, a := range appeals {
		for i := a.First; i <= a.Last && a.Intent == asking; i++ {
			if t := &m.Tokens[i]; !t.Is(Glue) && slices.Contains(own, t.stem) {
				return Span{i, i}, true
			}
		}
	}
	return Span{}, false
}

// Within reports whether a topic begins inside a span.
func (m *Message) Within(s Span, t Topic) bool {
	for i := s.First; i <= s.Last; i++ {
		if m.Opens(i, t) {
			return true
		}
	}
	return false
}

// StemsIn is Stems for a span of a message that has been read already.
func (m *Message) StemsIn(s Span) []string {
	stems := make([]string, 0, max(0, s.Last-s.First+1))
	for i := s.First; i <= s.Last; i++ {
		if t := &m.Tokens[i]; !t.Is(Glue | symbol) {
			stems = append(stems, stem(t.Word))
		}
	}
	return stems
}

// firstOf returns the first token of a span that is one of the words, or -1.
func (m *Message) firstOf(s Span, words ...string) int {
	for i := s.First; i <= s.Last; i++ {
		if m.WordIs(i, words...) {
			return i
		}
	}
	return -1
}

// FiguresIn returns the values that begin inside a span.
func (m *Message) FiguresIn(s Span) []Mention {
	at := func(i int) int {
		n, _ := slices.BinarySearchFunc(m.Figures, i, func(x Mention, i int) int { return x.First - i })
		return n
	}
	return m.Figures[at(s.First):at(s.Last+1)]
}

func holds(acts []Act, kind ActKind) bool {
	return slices.ContainsFunc(acts, func(a Act) bool { return a.Kind == kind })
}

func overlaps(acts []Act, kind ActKind, s Span) bool {
	return slices.ContainsFunc(acts, func(a Act) bool { return a.Kind == kind && a.Span.Distance(s) == 0 })
}

// mostActs bounds the acts of each sort that one message gives, so that reading it stays linear.
const mostActs = 48
