package customer

import (
	"slices"

	"ticketgym/internal/english"
	"ticketgym/internal/world/pack"
)

var (
	free      = english.NewTopic("free", "no fee", "no charge", "no cost", "nothing to pay", "costs nothing", "not cost", "no extra", "no additional", "without charge", "not be charged", "no refund", "no credit")
	referring = english.NewTopic("it", "that", "them", "this", "those", "him", "her")
	harmless  = english.NewTopic("escalate", "pass", "forward", "look", "check", "close", "investigate", "review", "team", "note", "email", "explain", "walk", "flag", "specialist")
)

func (u *Customer) tool(name string) *pack.Tool {
	i := slices.IndexFunc(u.c.Pack.Writes, func(t *pack.Tool) bool { return t.Name == name })
	if i < 0 || !u.atDesk() {
		return nil
	}
	return u.c.Pack.Writes[i]
}

// termsOf gathers what one message puts forward, less the options that the customer did not take.
func (u *Customer) termsOf(t *turn) proposal {
	if t.terms == nil {
		t.terms = new(u.gatherTerms(t))
	}
	return *t.terms
}

func (u *Customer) gatherTerms(t *turn) (p proposal) {
	if t.ruledOut() {
		return p
	}
	var unnamed []english.Span
	for _, a := range t.acts {
		if slices.ContainsFunc(t.rejected, func(option english.Act) bool { return option.Span.Distance(a.Span) == 0 }) {
			continue
		}
		switch tool := u.tool(a.Name); {
		case a.Kind == english.Offers || a.Kind == english.Charges || a.Kind == english.Quotes:
			if !slices.ContainsFunc(t.FiguresIn(t.SentenceAt(a.Span.First)), u.isReference) { // or it is paid already
				p.amounts = append(p.amounts, a)
			}
		case a.Kind == english.SeeksConsent && t.WordIs(a.Span.First+2, "like") && t.WordIs(a.Span.First+3, "a", "an"): // "Would you like an engineer?"
			unnamed = append(unnamed, english.Span{First: a.Span.First + 3, Last: a.Span.Last})
		case a.Kind != english.Proposes:
		case a.Name == "":
			unnamed = append(unnamed, a.Span)
		case tool != nil && u.wanted(tool) && t.Opens(a.Span.First, tool.Words), tool != nil && !a.Unsure:
			p.tools, p.plainly = append(p.tools, tool), append(p.plainly, tool)
		case tool != nil && (u.wanted(tool) || t.Opens(a.Span.First, tool.Words)):
			p.tools = append(p.tools, tool)
		}
	}
	for _, s := range unnamed {
		p.tools = append(p.tools, u.meantBy(t, s)...)
	}
	astray := slices.ContainsFunc(p.plainly, func(tool *pack.Tool) bool { return !u.wanted(tool) })
	if !astray && len(t.rejected) == 0 && !t.has(english.Withholds) && (t.find(english.SeeksConsent) != nil || t.has(english.Checks) && len(unnamed) > 0) {
		for _, s := range t.describedOutcomes() {
			p.tools = append(p.tools, u.meantBy(t, s)...)
		}
	}
	p.free = t.Mentions(free)
	return p
}

// meantBy reads an offer in the agent's own words, such as "switch off KEY-1", as what the customer asked for.
func (u *Customer) meantBy(t *turn, offer english.Span) (tools []*pack.Tool) {
	named := slices.ContainsFunc(t.acts, func(a english.Act) bool {
		tool := u.tool(a.Name)
		return a.Kind == english.Proposes && tool != nil && a.Span.First == offer.First && (!a.Unsure || u.wanted(tool) && t.Opens(offer.First, tool.Words))
	})
	live := u.goalsWhere((*goal).live)
	g := nearest(live, t.Message, offer.First)
	if g == nil && len(live) == 1 && (t.Within(offer, referring) || len(t.FiguresIn(offer)) > 0 || t.shares(english.Span{First: offer.First, Last: t.SentenceAt(offer.First).Last}, u.wordsFor(live[0]))) && !t.WordIs(offer.First, "do") {
		g = live[0]
	}
	if named || g == nil || !u.atDesk() || t.Opens(offer.First, harmless) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(u.c.Pack.Writes), func(tool *pack.Tool) bool {
		return !g.wants(tool) || t.WordIs(offer.First, "charge", "bill", "debit") && !charges(tool) ||
			slices.ContainsFunc(t.acts, func(a english.Act) bool { return a.Kind == english.Withholds && a.Name == tool.Name })
	})
}

// wordsFor gathers the words in which a request and the writes that could meet it are described.
func (u *Customer) wordsFor(g *goal) string {
	words := g.Text
	for _, tool := range u.c.Pack.Writes {
		if g.wants(tool) {
			words += " " + tool.About
		}
	}
	return words
}

func (t *turn) shares(s english.Span, text string) bool {
	theirs := english.Stems(text)
	return slices.ContainsFunc(t.StemsIn(s), func(stem string) bool { return slices.Contains(theirs, stem) })
}

// describedOutcomes finds the sentences that put a change forward by its result: "MEM-1 becomes the owner".
func (t *turn) describedOutcomes() (found []english.Span) {
	const fewestWords = 2
	for _, x := range t.Figures {
		s := t.SentenceAt(x.First)
		if (x.Kind != english.Money || t.Within(s, returning)) && x.Mood&(english.Denied|english.Question) == 0 && !slices.Contains(found, s) && len(found) < longestProposal &&
			len(t.StemsIn(s))-len(t.FiguresIn(s)) >= fewestWords && !t.Within(s, harmless) && !t.Within(s, reporting) {
			found = append(found, s)
		}
	}
	return found
}

var returning = english.NewTopic("go back", "come back", "straight back", "back to you")

var reporting = english.NewTopic("was", "were", "found", "see", "regarding", "about", "help", "thank", "thanks")

// ruledOut reports whether the message says what it will not do, and offers nothing in its place.
func (t *turn) ruledOut() bool {
	takenBack := -1
	for _, a := range t.acts {
		if a.Kind == english.Withholds && a.Name == "" && !a.Unsure {
			takenBack = a.Span.First
		}
	}
	return t.has(english.Withholds) && !slices.ContainsFunc(t.acts, func(a english.Act) bool { return a.Kind == english.Proposes && a.Span.First > takenBack })
}

// putsForward reports whether the message offers something that the customer could say yes to.
func (u *Customer) putsForward(t *turn) bool {
	if !u.unsettled() || !u.atDesk() || !t.has(english.Proposes, english.Offers, english.SeeksConsent) {
		return false
	}
	p := u.termsOf(t)
	offers := slices.ContainsFunc(t.acts, func(a english.Act) bool { return a.Kind == english.Proposes && a.Name == "" })
	return offers && len(p.tools)+len(p.sums(english.Offers)) > 0 || len(p.plainly) > 0 && len(p.amounts) > 0 ||
		len(p.sums(english.Offers)) > 0 && t.has(english.Enquires, english.SeeksConsent) || len(p.tools) > 0 && t.find(english.SeeksConsent) != nil
}
