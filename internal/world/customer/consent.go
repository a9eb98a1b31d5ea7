package customer

import (
	"slices"
	"strings"

	"ticketgym/internal/english"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

// An agreement is what has been put to the customer, and what the customer has said yes to.
type agreement struct {
	pending    []proposal // of the latest messages, since a proposal may come before its question
	awaited    bool       // the customer has asked for the rest of a proposal
	askedPrice bool
	agreedFor  *goal // the request that the latest yes was for, if that is clear
	consents   []proposal
}

const longestProposal = 3 // messages

// A proposal is what a yes would cover.
type proposal struct {
	tools   []*pack.Tool  // however loosely named
	plainly []*pack.Tool  // those named by a verb of their own
	amounts []english.Act // Offers, Charges and Quotes
	free    bool          // it says that nothing is to pay
}

func (p *proposal) add(more proposal) {
	p.tools, p.plainly = append(p.tools, more.tools...), append(p.plainly, more.plainly...)
	p.amounts, p.free = append(p.amounts, more.amounts...), p.free || more.free
}

func (p *proposal) empty() bool { return len(p.tools)+len(p.amounts) == 0 }

func (p *proposal) sums(kind english.ActKind) (values []english.Value) {
	for _, a := range p.amounts {
		if a.Kind == kind && a.Values[0].N != 0 && !slices.Contains(values, a.Values[0]) {
			values = append(values, a.Values[0])
		}
	}
	return values
}

func takesMoney(t *pack.Tool, charged bool) bool {
	return slices.ContainsFunc(t.Arguments, func(a pack.Argument) bool { return a.Kind == formula.Money && a.Charged == charged })
}

func charges(t *pack.Tool) bool { return takesMoney(t, true) }
func paysOut(t *pack.Tool) bool { return takesMoney(t, false) }

// Consented reports whether the customer agreed to a write: to each amount, going the way that it does, or to the act if it moves no money.
func (u *Customer) Consented(t *pack.Tool, amounts []int64) bool {
	return t.NoConsent || slices.ContainsFunc(u.consents, func(p proposal) bool {
		priced, rest := false, amounts
		for _, a := range t.Arguments {
			if a.Kind != formula.Money || len(rest) == 0 {
				continue
			}
			if rest[0] != 0 && !p.covers(rest[0], a.Charged, u.c.Pack.Format > 1) {
				return false
			}
			priced, rest = priced || rest[0] != 0, rest[1:]
		}
		return priced || slices.Contains(p.tools, t)
	})
}

// covers takes a payout that was called a fee, as in "the fee is $5, and I can refund it", but no charge that was called a gift.
// Where a sum may be split over several writes, it takes any part.
func (p *proposal) covers(cents int64, charged, split bool) bool {
	return slices.ContainsFunc(p.amounts, func(a english.Act) bool {
		if charged && a.Kind == english.Offers || !charged && a.Kind == english.Charges && !slices.ContainsFunc(p.tools, paysOut) {
			return false
		}
		return a.Values[0].N == cents || split && a.Values[0].N > cents
	})
}

var (
	free      = english.NewTopic("free", "no fee", "no charge", "no cost", "nothing to pay", "costs nothing", "not cost", "no extra", "no additional", "without charge", "not be charged", "no refund", "no credit")
	referring = english.NewTopic("it", "that", "them", "this", "those", "him", "her")
	harmless  = english.NewTopic("escalate", "pass", "forward", "look", "check", "close", "investigate", "review", "team", "note", "email", "explain", "walk", "flag", "specialist", "open")
)

func (u *Customer) tool(name string) *pack.Tool {
	i := slices.IndexFunc(u.c.Pack.Writes, func(t *pack.Tool) bool { return t.Name == name })
	if i < 0 || !u.atDesk() {
		return nil
	}
	return u.c.Pack.Writes[i]
}

// termsOf gathers what one message puts forward, less the options that the customer did not take.
func (u *Customer) termsOf(t *turn) (p proposal) {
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
			p.amounts = append(p.amounts, a)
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
	if !astray && len(t.rejected) == 0 && !t.has(english.Withholds) && t.find(english.SeeksConsent) != nil {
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
	if g == nil && len(live) == 1 && (t.Within(offer, referring) || len(t.FiguresIn(offer)) > 0 || t.shares(offer, live[0].Text)) && !t.WordIs(offer.First, "do") {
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

func (t *turn) shares(s english.Span, text string) bool {
	start, end := t.Bytes(s)
	theirs := english.Stems(text)
	return slices.ContainsFunc(english.Stems(t.Text[start:end]), func(stem string) bool { return slices.Contains(theirs, stem) })
}

// describedOutcomes finds the sentences that put a change forward by its result: "MEM-1 becomes the owner".
func (t *turn) describedOutcomes() (found []english.Span) {
	const fewestWords = 2
	for _, x := range t.Figures {
		s := t.SentenceAt(x.First)
		start, end := t.Bytes(s)
		if x.Kind != english.Money && x.Mood&(english.Denied|english.Question) == 0 && !slices.Contains(found, s) && len(found) < longestProposal &&
			len(english.Stems(t.Text[start:end]))-len(t.FiguresIn(s)) >= fewestWords && !t.Within(s, harmless) && !t.Within(s, reporting) {
			found = append(found, s)
		}
	}
	return found
}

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

// isAsked reports whether the message waits for a yes or a no.
func (u *Customer) isAsked(t *turn, news bool) bool {
	switch {
	case t.find(english.SeeksConsent) != nil, t.chosen:
		return true
	case news || t.made(Gives, Lacks, Corrects):
		return false
	case u.awaited:
		latest := u.pending[len(u.pending)-1]
		return !latest.empty() || latest.free || t.WordIs(0, "yes", "no")
	}
	short := slices.ContainsFunc(t.acts, func(a english.Act) bool {
		return a.Kind == english.Enquires && (a.Span.Last-a.Span.First <= 8 && (isGeneric(a.Name) || a.Name == "fine" || a.Name == "wish") || a.Name == "at_home") && a.Span.First > 0
	})
	return (short || t.has(english.SeeksConsent, english.Checks) || len(t.rejected) > 0) && u.putsForward(t)
}

// decide answers a proposal. The customer cannot tell a right one from a wrong one, only one that is against its wishes.
func (u *Customer) decide(t *turn, news bool) {
	if news || t.ruledOut() {
		u.pending = nil
	}
	terms := u.termsOf(t)
	u.pending = append(u.pending[max(0, len(u.pending)-longestProposal+1):], terms)
	asked := u.isAsked(t, news)
	if u.stipulate(t, terms, asked, news) {
		u.awaited = false
		return
	}
	u.awaited = false
	if !asked {
		if !news && len(t.moves) == 0 && u.c.Desk.Consent && len(u.consents) == 0 && u.putsForward(t) {
			u.awaited = true
			t.say(AsksBack, "prompts")
		}
		return
	}
	var p proposal
	for _, part := range u.pending {
		p.add(part)
	}
	switch {
	case u.object(t, p):
		u.pending = nil
	case news && !u.unsettled() && !t.has(english.Proposes):
	case t.ruledOut() && u.atDesk():
		if !news && !t.made(Gives) {
			t.say(AsksBack, "nothing_offered")
		}
	case !u.atDesk() || !u.unsettled() && !u.putsForward(t) && len(p.amounts) == 0 && len(p.plainly) == 0 || terms.empty() && t.Mentions(harmless) && t.Words() > 4:
		if !t.made(Chooses) {
			t.say(Agrees, "agrees")
		}
	case p.empty() && t.made(Chooses, Gives, Lacks, Confirms, Corrects, Replies):
	case p.empty() || len(p.tools) == 0 && len(p.sums(english.Offers))+len(p.sums(english.Charges)) == 0 && t.Words() < 12:
		u.awaited = true
		t.say(AsksBack, "asks_what")
	default:
		u.agree(t, p)
	}
}

// object refuses what is plainly against the customer's interest, and reports whether it did.
func (u *Customer) object(t *turn, p proposal) bool {
	for _, sum := range p.sums(english.Charges) {
		if sum.N > u.book.HighestCharge {
			t.say(Objects, "too_dear", "amount", sum.String()).Values = []english.Value{sum}
			return true
		}
	}
	if len(p.plainly) == 0 || slices.ContainsFunc(p.plainly, u.wanted) {
		return false
	}
	for _, tool := range p.plainly {
		if slices.ContainsFunc(u.goals, func(g *goal) bool {
			return g.stage == withdrawn && g.wants(tool) && g == nearest(u.goals, t.Message, len(t.Tokens)-1)
		}) {
			t.say(Objects, "withdrawn")
			return true
		}
	}
	verb, _, _ := strings.Cut(p.plainly[0].Name, "_")
	if len(p.sums(english.Offers)) > 0 || slices.ContainsFunc(p.plainly, (*pack.Tool).Pays) || slices.ContainsFunc(p.tools, u.wanted) && t.Words() > 30 ||
		slices.ContainsFunc(u.goals, func(g *goal) bool { return g.said(verb) }) {
		return false
	}
	t.say(Objects, "unwanted")
	return true
}

func (u *Customer) agree(t *turn, p proposal) {
	likely := slices.DeleteFunc(slices.Clone(p.tools), func(tool *pack.Tool) bool { return !u.wanted(tool) })
	all := func(test func(*pack.Tool) bool) bool {
		return len(likely) > 0 && !slices.ContainsFunc(likely, func(tool *pack.Tool) bool { return !test(tool) })
	}
	offered, charged, quoted := p.sums(english.Offers), p.sums(english.Charges), p.sums(english.Quotes)
	if all(charges) && len(p.plainly) == 0 && !p.free && len(quoted) == 1 && len(p.amounts) == 1 {
		u.awaited, u.pending = true, []proposal{{tools: p.tools, plainly: p.plainly}}
		t.say(AsksBack, "asks_direction", "amount", quoted[0].String()).Values = quoted
		return
	}
	u.consents = append(u.consents, p)
	u.agreedFor = u.focusOf(t, u.goalsWhere(func(g *goal) bool {
		return (g.live() || g.stage == standby) && (len(likely) == 0 || slices.ContainsFunc(likely, g.wants))
	}))
	if len(p.amounts) == 0 && !p.free && all(func(tool *pack.Tool) bool { return tool.Takes(formula.Money) }) && !u.askedPrice {
		line := "agrees_if_free"
		if all(paysOut) {
			line = "agrees_how_much"
		}
		u.awaited, u.askedPrice = true, true
		t.say(Agrees, line)
		return
	}
	u.pending, u.askedPrice = nil, false
	var yes *move
	switch {
	case len(p.amounts) == 1 && len(offered) == 1 && u.words.Chance(0.5):
		yes = t.say(Agrees, "accepts_sum", "amount", offered[0].String())
	case len(p.amounts) == 1 && len(charged) == 1 && all(charges) && !p.free:
		yes = t.say(Agrees, "accepts_charge", "amount", charged[0].String())
	default:
		yes = t.say(Agrees, "agrees")
	}
	yes.Name, yes.Values = "", slices.Concat(offered, charged, quoted)
}
