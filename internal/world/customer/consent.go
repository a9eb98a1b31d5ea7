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
			if rest[0] != 0 && !p.covers(rest[0], a.Charged, u.c.Pack.Format > 1 && (!a.Charged || !u.wasOffered(rest[0]))) {
				return false
			}
			priced, rest = priced || rest[0] != 0, rest[1:]
		}
		return priced || slices.Contains(p.tools, t)
	})
}

// wasOffered reports whether a sum was put as money for the customer. As a charge, it is then no part of some larger sum that was agreed.
func (u *Customer) wasOffered(cents int64) bool {
	return slices.ContainsFunc(u.consents, func(p proposal) bool {
		return slices.ContainsFunc(p.sums(english.Offers), func(v english.Value) bool { return v.N == cents })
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

var conditional = english.NewTopic("if you", "once you", "as soon as you", "if i should", "if those", "if that", "if this", "authorise", "authorize", "objection", "sign-off")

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
	return (short || t.Mentions(conditional) || t.has(english.SeeksConsent, english.Checks) || len(t.rejected) > 0) && u.putsForward(t)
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
	case news && u.atDesk() && len(p.amounts) == 0 && !t.offersToAct() && !t.endsInOffer():
	case t.ruledOut() && u.atDesk():
		if !news && !t.made(Gives) {
			t.say(AsksBack, "nothing_offered")
		}
	case !u.atDesk() || !u.unsettled() && !u.putsForward(t) && len(p.amounts) == 0 && len(p.plainly) == 0 || terms.empty() && t.Mentions(harmless) && t.Words() > 4:
		switch {
		case t.made(Chooses, Replies):
		case t.offersToAct():
			t.say(Agrees, "agrees")
		default: // "Okay?" after advice
			t.say(Replies, "fine")
		}
	case p.empty() && t.made(Chooses, Gives, Lacks, Confirms, Corrects, Replies):
	case p.empty() || len(p.tools) == 0 && len(p.sums(english.Offers))+len(p.sums(english.Charges)) == 0 && t.Words() < 12:
		u.awaited = true
		t.say(AsksBack, "asks_what")
	default:
		u.agree(t, p)
	}
}

// offersToAct reports whether a go-ahead is sought for something that the agent would do.
func (t *turn) offersToAct() bool {
	return slices.ContainsFunc(t.acts, func(a english.Act) bool {
		return a.Kind == english.SeeksConsent && t.Within(t.SentenceAt(a.Span.First), acting)
	})
}

// endsInOffer finds an offer that comes after the outcomes that a message tells.
func (t *turn) endsInOffer() bool {
	return slices.ContainsFunc(t.acts, func(a english.Act) bool {
		return a.Kind == english.Proposes && a.Name == "" && a.Span.First >= t.toldUpTo
	})
}

var acting = english.NewTopic("shall i", "should i", "can i", "may i", "i can", "i will", "we will", "we can", "me to", "us to", "if i", "go ahead", "proceed")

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

// pricesSomething finds "$8 for the seats" and "for $8 I can restore it".
func (t *turn) pricesSomething() bool {
	return slices.ContainsFunc(t.Figures, func(x english.Mention) bool {
		return x.Kind == english.Money && (t.WordIs(x.First-1, "for", "at", "just", "only") || t.WordIs(x.Last+1, "for", "to", "more", "today"))
	})
}

func (u *Customer) agree(t *turn, p proposal) {
	likely := slices.DeleteFunc(slices.Clone(p.tools), func(tool *pack.Tool) bool { return !u.wanted(tool) })
	all := func(test func(*pack.Tool) bool) bool {
		return len(likely) > 0 && !slices.ContainsFunc(likely, func(tool *pack.Tool) bool { return !test(tool) })
	}
	offered, charged, quoted := p.sums(english.Offers), p.sums(english.Charges), p.sums(english.Quotes)
	if all(charges) && len(p.plainly) == 0 && !p.free && len(quoted) == 1 && len(p.amounts) == 1 && !t.pricesSomething() {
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
