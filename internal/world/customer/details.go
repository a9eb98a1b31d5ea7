package customer

import (
	"slices"
	"strings"

	"ticketgym/internal/english"
	"ticketgym/internal/world/pack"
)

// A memory is what the customer has been asked, and has answered.
type memory struct {
	asked   []bool
	answers []string
	latest  []int // the details of the last answer that gave any
	retries int
	stumped int // questions that it could make nothing of
}

const (
	mostAnswers = 6 // in one turn
	freeRetries = 2
	freeStumps  = 2
)

// Answered reports whether the customer has been asked for something, and has answered.
func (u *Customer) Answered(ask int) bool { return u.asked[ask] }

func (u *Customer) askOf(a english.Act) int { return slices.Index(u.c.Pack.Asks.Names, a.Name) }

// giveDetails answers what was asked outright, and then what was only implied and has not been given yet.
func (u *Customer) giveDetails(t *turn) {
	var known, unknown []int
	outright, again := 0, true
	for _, a := range t.acts {
		if a.Kind != english.Requests || t.gave(a.Name) || u.isBesideThePoint(t, a) || !u.takesAsAsked(t, a) {
			continue
		}
		ask := u.askOf(a)
		switch {
		case u.isForNeeds(ask) && (!u.knows(ask) || u.asked[ask] && !t.has(english.Doubts)): // "any other requirements?"
			u.asked[ask], t.askedNeeds = true, t.askedNeeds || !a.Unsure
			continue
		case u.knows(ask):
			t.askedNeeds = t.askedNeeds || u.isForNeeds(ask)
			known = append(known, ask)
		case !a.Unsure && !t.answeredOtherwise(a) && !slices.ContainsFunc(u.goals, func(g *goal) bool { return g.Withdrawn && u.turns < withdrawalTurn && g.Answers[ask] != "" }):
			unknown = append(unknown, ask)
		default:
			u.asked[ask] = true
			continue
		}
		if !a.Unsure && u.knows(ask) {
			outright, again = outright+1, again && u.asked[ask]
		}
	}
	if fresh := slices.DeleteFunc(slices.Clone(known), u.Answered); len(fresh) > 0 && !t.has(english.Doubts) {
		known, again = fresh, false
	}
	retry := t.has(english.Doubts) && len(u.latest) > 0 && again && !t.made(Confirms, Corrects)
	if retry && len(known) == 0 {
		known, unknown = u.latest, nil
	}
	switch {
	case len(known)+len(unknown) == 0:
		return
	case retry && u.retries < freeRetries:
		u.retries++
		t.colour("retries")
	case again && outright > 0 && len(known) > 0:
		u.losePatience()
		t.colour("repeats")
	case len(t.moves) == 0 && len(u.answers) == 0 && slices.ContainsFunc(known, u.isLookedUp):
		t.colour("hands_over")
	}
	if len(known) > 0 {
		u.latest = known[:min(len(known), mostAnswers)]
	}
	u.give(t, known[:min(len(known), mostAnswers)]...)
	if t.asksForAnID() {
		u.giveOwed(t)
		if live := u.goalsWhere((*goal).live); len(live) == 1 && !u.asked[live[0].Scenario.DetailAsk] && live[0].knows(live[0].Scenario.DetailAsk) {
			u.giveFor(t, live[0], live[0].Scenario.DetailAsk)
		}
	}
	for _, ask := range unknown[:min(len(unknown), max(0, mostAnswers-len(known)))] {
		u.lack(t, ask)
	}
	if outright > mostAnswers {
		t.say(AsksBack, "too_many")
	}
}

var addressing = english.NewTopic("me", "us", "reply", "need", "here", "confirm")

var querying = english.NewTopic("what", "which", "who", "when", "where", "why", "how", "could you", "can you", "please", "need", "send me", "tell me")

// takesAsAsked tells a request from the mention of a detail in advice or in a proposal, as in "upload the order with its deadline".
func (u *Customer) takesAsAsked(t *turn, a english.Act) bool {
	ask, s := u.askOf(a), t.SentenceAt(a.Span.First)
	question := t.At(s.Last).Mood&english.Question != 0
	switch {
	case a.Unsure && (u.asked[ask] && !t.has(english.Doubts) || t.made(Confirms)):
		return false
	case u.c.Pack.Common[ask] && !u.owes(ask) && a.Span.First == a.Span.Last && t.WordIs(a.Span.First-1, "or", "by", "its", "their", "his", "her", "a") && !t.WordIs(a.Span.First-3, "your"):
		return false // "the project's id or name"
	case u.putsForward(t) && (t.find(english.SeeksConsent) != nil || a.Unsure && t.has(english.SeeksConsent) && t.find(english.Requests) == nil && !u.owes(ask)):
		return !a.Unsure && (t.Within(s, querying) || t.At(s.First).Gap&english.Bullet != 0 || u.owes(ask) && t.WordIs(a.Span.First-1, "your")) || u.owes(ask) && u.isSecret(ask)
	case u.owes(ask), question && !a.Unsure:
		return true
	case t.made(Acknowledges, AsksBack, Presses) || !u.atDesk() && a.Unsure && t.has(english.Advises, english.SeeksConsent) || !u.atDesk() && u.bringsFigures(t):
		return !a.Unsure && t.Within(s, addressing)
	case a.Unsure && t.find(english.Requests) == nil && (u.bringsFigures(t) || t.asksKnownKind() && !question && !t.has(english.Doubts) && t.At(len(t.Tokens)-1).Mood&english.Question != 0):
		return false
	}
	return !a.Unsure || u.unsettled()
}

// awaitsDetail reports whether the message asks for something that the customer has not given yet.
func (u *Customer) awaitsDetail(t *turn) bool {
	return slices.ContainsFunc(t.acts, func(a english.Act) bool {
		return a.Kind == english.Requests && (!a.Unsure || !u.asked[u.askOf(a)] && !u.bringsFigures(t) && (u.knows(u.askOf(a)) || t.has(english.Invites)))
	})
}

// isLookedUp reports whether a detail is one that a person reads off something.
func (u *Customer) isLookedUp(ask int) bool {
	return u.isSecret(ask) && strings.HasSuffix(u.c.Pack.Asks.Names[ask], "pin") || ask == u.c.Scenario.DetailAsk && !u.c.Lost
}

// isBesideThePoint finds the "price" of "When did you notice the price?", and a detail in a yes-or-no question that has been given already.
func (u *Customer) isBesideThePoint(t *turn, a english.Act) bool {
	clause := t.ClauseAt(a.Span.First)
	if t.WordIs(clause.First, "when", "why", "where") && t.At(clause.Last).Mood&english.Question != 0 && a.Span.First > clause.First && !u.owes(u.askOf(a)) {
		t.stumped = true
		return true
	}
	return u.asked[u.askOf(a)] && !t.has(english.Doubts) && slices.ContainsFunc(t.acts, func(q english.Act) bool {
		return q.Kind == english.Enquires && q.Name == english.YesOrNo && q.Span.Distance(a.Span) == 0
	})
}

func (u *Customer) isSecret(ask int) bool {
	return u.c.Desk.Identity && slices.ContainsFunc(u.c.Pack.Verifier().Arguments, func(a pack.Argument) bool { return a.Name == u.c.Pack.Asks.Names[ask] })
}

func (t *turn) gave(detail string) bool {
	return slices.ContainsFunc(t.moves, func(m move) bool { return m.Kind == Gives && m.Name == detail })
}

// owes reports whether a detail is one that the agent cannot do without, and has not had.
func (u *Customer) owes(ask int) bool {
	needed := func(g *goal) bool { return g.live() && (g.Withheld || g.Mistyped) && g.Scenario.DetailAsk == ask }
	return !u.asked[ask] && (u.isSecret(ask) || slices.ContainsFunc(u.goals, needed))
}

// answeredOtherwise reports whether a request is part of a question that can be answered without the detail.
func (t *turn) answeredOtherwise(request english.Act) bool {
	s := t.SentenceAt(request.Span.First)
	return slices.ContainsFunc(t.acts, func(a english.Act) bool {
		return (a.Kind == english.Enquires || a.Kind == english.GivesChoice || a.Kind == english.SeeksConsent) && a.Span.Distance(s) == 0
	})
}

func (u *Customer) knows(ask int) bool {
	return ask < len(u.c.Knows) && u.c.Knows[ask] != "" || slices.ContainsFunc(u.goals, func(g *goal) bool { return g.knows(ask) })
}

func (g *goal) knows(ask int) bool {
	return g.stage != unraised && g.stage != withdrawn && (!g.Withdrawn || ask != g.Scenario.DetailAsk) && ask < len(g.Answers) && g.Answers[ask] != ""
}

// give answers for the account, and then for each request in turn. If some have had an answer already, it is for the others.
func (u *Customer) give(t *turn, asks ...int) {
	due := make([][]*goal, len(asks))
	for i, ask := range asks {
		u.asked[ask] = true
		all := u.goalsWhere(func(g *goal) bool { return g.knows(ask) })
		if slices.ContainsFunc(all, (*goal).live) {
			all = slices.DeleteFunc(all, func(g *goal) bool { return g.stage == settled })
		}
		due[i] = slices.DeleteFunc(slices.Clone(all), func(g *goal) bool { return slices.Contains(u.answers, g.Topic+g.Answers[ask]) })
		if len(all) == 0 {
			u.answers = append(u.answers, u.c.Knows[ask])
			t.quote(Gives, u.c.Pack.Asks.Names[ask], u.c.Knows[ask])
		} else if len(due[i]) == 0 {
			due[i] = all
		}
	}
	for _, g := range u.goals {
		for i, ask := range asks {
			if slices.Contains(due[i], g) {
				u.giveFor(t, g, ask)
			}
		}
	}
}

var identifiers = english.NewTopic("number", "id", "reference", "identifier")

// asksForAnID finds "What's its number?", which names no detail by itself.
func (t *turn) asksForAnID() bool {
	for s := range t.Find(identifiers) {
		covered := slices.ContainsFunc(t.acts, func(a english.Act) bool {
			return a.Kind == english.Requests && a.Span.Distance(s) == 0 && t.gave(a.Name)
		})
		sentence := t.SentenceAt(s.First)
		if !covered && slices.ContainsFunc(t.acts, func(a english.Act) bool { return a.Kind == english.Requests && a.Span.Distance(sentence) == 0 }) {
			return true
		}
	}
	return false
}

func (u *Customer) giveFor(t *turn, g *goal, ask int) {
	name, answer := u.c.Pack.Asks.Names[ask], g.Answers[ask]
	u.asked[ask], u.answers = true, append(u.answers, g.Topic+answer)
	for i, need := range g.Needs {
		g.needsTold[i] = g.needsTold[i] || need.Ask == ask
	}
	u.quoteAbout(t, g, Gives, name, answer)
}

// quoteAbout says which request a sentence is for, where that could be in doubt.
func (u *Customer) quoteAbout(t *turn, g *goal, kind english.ActKind, name, sentence string) {
	if len(u.goals) > 1 && t.subject != g {
		t.subject = g
		t.say(kind, "about", "topic", g.Topic, "answer", sentence).Name = name
	} else {
		t.quote(kind, name, sentence)
	}
}

// lack answers for a detail that the customer does not know. Asked for an id, it gives the one that it does have.
func (u *Customer) lack(t *turn, ask int) {
	name, label := u.c.Pack.Asks.Names[ask], u.c.Pack.Asks.Say(ask)
	u.asked[ask] = true
	identifies := strings.HasSuffix(name, "_number") || strings.HasSuffix(name, "_id") || strings.HasSuffix(name, "_code") || strings.HasSuffix(name, "reference")
	switch {
	case identifies && u.offerDetail(t):
	case identifies && slices.ContainsFunc(u.goals, func(g *goal) bool { return g.live() && t.gave(u.c.Pack.Asks.Names[g.Scenario.DetailAsk]) }):
	case name != "reason" && t.askedInOtherWords(name):
		if t.made(Gives, Replies) {
			t.say(Replies, "the_rest")
		} else {
			t.say(Replies, "dont_know")
		}
	case name == "reason":
		t.say(Lacks, "explains").Name = name
	default:
		t.say(Lacks, "lacks", "detail", label).Name = name
	}
}

// askedInOtherWords finds "how many rows" and "who to contact", which only sound like the pack's asks for seats and a member.
func (t *turn) askedInOtherWords(name string) bool {
	return !t.Mentions(english.NewTopic(strings.Split(name, "_")...))
}

func (u *Customer) owed() []*goal {
	return u.goalsWhere(func(g *goal) bool { return g.live() && (g.Withheld || g.Mistyped) && u.owes(g.Scenario.DetailAsk) })
}

// giveOwed gives what identifies each request, where the ticket did not.
func (u *Customer) giveOwed(t *turn) {
	owed := u.owed()
	if g := nearest(u.goalsWhere((*goal).live), t.Message, len(t.Tokens)-1); slices.Contains(owed, g) && t.Words() < 40 && u.turns > 0 {
		owed = []*goal{g}
	}
	for _, g := range owed {
		u.giveFor(t, g, g.Scenario.DetailAsk)
	}
}

// offerDetail does so in place of something else, and reports whether there was anything to give.
func (u *Customer) offerDetail(t *turn) bool {
	if len(u.owed()) == 0 {
		return false
	}
	if !t.made(Gives, Lacks) {
		t.colour("only_has")
	}
	u.giveOwed(t)
	return true
}
