package customer

import (
	"cmp"
	"slices"

	"ticketgym/internal/english"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/pack"
)

// stipulate says the wishes that a message runs into, and reports whether they keep the customer from saying yes.
func (u *Customer) stipulate(t *turn, terms proposal, asked, news bool) (withheld bool) {
	if !asked && (news || len(terms.amounts) == 0) {
		return false
	}
	if g, need := u.brokenNeed(t.taken()); g != nil && asked {
		t.say(Objects, "breaks_need")
		u.tellNeed(t, g, need)
		u.pending = nil
		return true
	}
	live := u.goalsWhere((*goal).live)
	for _, g := range live {
		if len(g.Needs) == 0 && g.Limit == nil || !u.concerns(t, g, live) {
			continue
		}
		if asked && len(g.Options) > 0 && !namesAny(t.Figures, g.Options) && g.picksBlindly(terms) && u.tellNeeds(t, g) {
			withheld = true
		}
		if g.Limit != nil && u.holdToLimit(t, g, terms, asked) {
			withheld = true
		}
	}
	if withheld && asked && !t.made(Objects) {
		t.say(AsksBack, "awaits_terms")
	}
	return withheld
}

// taken lists the message's values, less those in options that the customer did not take.
func (t *turn) taken() []english.Mention {
	return slices.DeleteFunc(slices.Clone(t.Figures), func(x english.Mention) bool {
		return slices.ContainsFunc(t.rejected, func(option english.Act) bool { return option.Span.Distance(x.Span) == 0 })
	})
}

// concerns errs toward yes: a wish that is told too early does no harm.
func (u *Customer) concerns(t *turn, g *goal, live []*goal) bool {
	return g.closeness(t.Message, whole(t.Message)) >= clearly || nearest(live, t.Message, len(t.Tokens)-1) == nil ||
		slices.ContainsFunc(u.pending[len(u.pending)-1].plainly, g.wants)
}

// picksBlindly reports whether a proposal is for a write that takes one of the options, or is too vague to tell.
func (g *goal) picksBlindly(p proposal) bool {
	choice := g.Scenario.Desk.Choice
	takesOption := func(t *pack.Tool) bool {
		return slices.ContainsFunc(t.Arguments, func(a pack.Argument) bool { return choice == nil || a.Table == choice.List.Table })
	}
	return len(p.plainly) == 0 || slices.ContainsFunc(p.plainly, takesOption)
}

func namesAny(figures []english.Mention, ids []string) bool {
	return slices.ContainsFunc(figures, func(x english.Mention) bool { return x.Kind == english.Code && slices.Contains(ids, x.S) })
}

// brokenNeed finds a need that the named options break. Naming a bad option beside a good one only explains the choice.
func (u *Customer) brokenNeed(figures []english.Mention) (*goal, int) {
	for _, g := range u.goalsWhere((*goal).live) {
		broken, sound := -1, false
		for _, x := range figures {
			if x.Kind != english.Code || !slices.Contains(g.Options, x.S) || g.said(x.S) {
				continue
			}
			need := slices.IndexFunc(g.Needs, func(n cases.Need) bool { return slices.Contains(n.BrokenBy, x.S) })
			sound = sound || need < 0
			if broken < 0 {
				broken = need
			}
		}
		if broken >= 0 && !sound {
			return g, broken
		}
	}
	return nil, -1
}

// isForNeeds reports whether an ask is for a need, even one that this customer does not have.
func (u *Customer) isForNeeds(ask int) bool {
	return slices.ContainsFunc(u.goals, func(g *goal) bool {
		desk := g.Scenario.Desk
		return g.stage != unraised && desk != nil && desk.Choice != nil && slices.ContainsFunc(desk.Choice.Needs, func(n pack.Need) bool { return n.Ask == ask })
	})
}

func (u *Customer) tellNeed(t *turn, g *goal, need int) {
	g.needsTold[need] = true
	t.quote(Stipulates, "need", g.Needs[need].Says)
}

// tellNeeds says the needs that the agent has not heard, and reports whether there were any.
func (u *Customer) tellNeeds(t *turn, g *goal) (told bool) {
	for i, need := range g.Needs {
		if need.Ask >= 0 && !g.needsTold[i] {
			u.tellNeed(t, g, i)
			told = true
		}
	}
	return told
}

// stipulateAll answers an open question about what the customer wants.
func (u *Customer) stipulateAll(t *turn) (told bool) {
	for _, g := range u.goalsWhere((*goal).live) {
		told = u.tellNeeds(t, g) || told
		if g.Limit != nil && !g.limitTold {
			u.tellLimit(t, g)
			told = true
		}
	}
	return told
}

var conditions = english.NewTopic("in that case", "then", "if", "otherwise", "failing that")

func (u *Customer) tellLimit(t *turn, g *goal) {
	u.quoteAbout(t, g, Stipulates, "limit", g.Limit.Says)
	first := !g.limitTold
	g.limitTold = true
	if first && g.Fallback != nil {
		if !english.Read(g.Fallback.Text).Opens(0, conditions) {
			t.colour("otherwise")
		}
		u.fallBack(t, g).stage = standby
	}
}

// holdToLimit says the limit, unless the figure is plainly within it, and reports whether the yes must wait.
func (u *Customer) holdToLimit(t *turn, g *goal, terms proposal, asked bool) bool {
	within, beyond := u.compare(t, g, terms)
	beyond = beyond && asked && g == u.focusOf(t, u.goalsWhere((*goal).live)) && !u.takesUp(g.Fallback, terms)
	if within || g.limitTold && !beyond {
		return false
	}
	if beyond {
		t.say(Objects, "breaks_limit")
	}
	u.tellLimit(t, g)
	return true
}

// compare looks at the amounts that are said to be a limit's figure. If they disagree, it reports neither.
func (u *Customer) compare(t *turn, g *goal, p proposal) (within, beyond bool) {
	limit, live := g.Limit, u.goalsWhere((*goal).live)
	elsewhere := func(at int) bool { return cmp.Or(nearest(live, t.Message, at), g) != g }
	for _, a := range p.amounts {
		opposite := a.Kind == english.Offers && !limit.AtLeast || a.Kind == english.Charges && limit.AtLeast
		if opposite || elsewhere(a.Span.First) || limit.Bound.Kind != english.Money || !limit.Role.Empty() && !t.Within(t.ClauseAt(a.Span.First), limit.Role) {
			continue
		}
		n := a.Values[0].N
		if limit.AtLeast && n >= limit.Bound.N || !limit.AtLeast && n <= limit.Bound.N {
			within = true
		} else {
			beyond = true
		}
	}
	for s := range t.Find(limit.Role) { // "nothing goes on your card"
		within = within || !limit.AtLeast && !beyond && t.MoodOf(s)&english.Denied != 0 && !elsewhere(s.First)
	}
	return within && !beyond, beyond && !within
}

var leaving = english.NewTopic("leave", "left", "unchanged", "keep", "as it is", "over your", "above your", "under your", "below your", "beyond your", "more than your", "less than your",
	"no change", "not change", "not go ahead", "not proceed", "stay", "remain", "drop", "skip", "exceed")

// dropped reports whether a message leaves a request undone because of its limit.
func (u *Customer) dropped(t *turn, g *goal) bool {
	return g.limitTold && t.Mentions(leaving) && (g == u.focusOf(t, u.goalsWhere(func(o *goal) bool { return o.live() && o.limitTold })))
}

// takesUp reports whether a proposal is for a fallback.
func (u *Customer) takesUp(fallback *cases.Request, p proposal) bool {
	return fallback != nil && slices.ContainsFunc(p.plainly, newGoal(fallback).wants)
}

// fallBack raises what the customer wants if a request cannot be met, unless it has done so already.
func (u *Customer) fallBack(t *turn, g *goal) *goal {
	if i := slices.IndexFunc(u.goals, func(o *goal) bool { return o.Request == g.Fallback }); i >= 0 {
		return u.goals[i]
	}
	next := newGoal(g.Fallback)
	u.goals = append(u.goals, next)
	u.markGoals()
	u.raise(t, next)
	return next
}

var recorded = english.NewTopic("record", "show", "according to", "actually", "in fact", "system", "logged")

// insist repeats a false belief once, when the agent speaks against it and cites nothing.
func (u *Customer) insist(t *turn, g *goal) bool {
	if len(g.Claims) == 0 || g.insisted {
		return false
	}
	g.insisted = true
	if t.Mentions(recorded) {
		t.colour("concedes")
		return false
	}
	t.colour("insists")
	t.quote(Insists, g.Topic, g.Claims[0])
	return true
}
