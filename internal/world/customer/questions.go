package customer

import (
	"slices"
	"strings"

	"ticketgym/internal/english"
	"ticketgym/internal/world/dice"
)

// A belief is a value that the customer would give, and the answer that holds it.
type belief struct {
	english.Mention
	goal *goal // nil for what every customer knows
	ask  int   // -1 if only the ticket has it
}

// beliefs lists the values in the customer's answers, and then those in its ticket.
func (u *Customer) beliefs() (all []belief) {
	add := func(text string, g *goal, ask int) {
		if text == "" {
			return
		}
		for _, x := range english.Read(text).Figures {
			all = append(all, belief{x, g, ask})
		}
	}
	raised := u.goalsWhere(func(g *goal) bool { return g.stage != unraised })
	for _, g := range raised {
		for ask, answer := range g.Answers {
			add(answer, g, ask)
		}
	}
	for ask, answer := range u.c.Knows {
		if !u.owes(ask) || u.c.Scenario.DetailAsk == ask { // a secret cannot be had by guessing at it
			add(answer, nil, ask)
		}
	}
	for _, g := range raised {
		add(g.Text, g, -1)
	}
	return all
}

// check confirms or corrects what is put to the customer.
func (u *Customer) check(t *turn) {
	question := t.find(english.Checks)
	if question == nil {
		return
	}
	var right, wrong *belief
	beliefs, stated := u.beliefs(), t.FiguresIn(question.Span)
	for _, x := range stated {
		if !slices.Contains(question.Values, x.Value) || x.Kind != english.Code && t.proposesAt(x.Span) {
			continue
		}
		same := slices.IndexFunc(beliefs, func(b belief) bool {
			slip := b.ask < 0 && b.goal.Mistyped && b.Kind == english.Code
			return !slip && (x.Is(b.Value) || b.Is(x.Value))
		})
		rival := slices.IndexFunc(beliefs, func(b belief) bool {
			return b.ask >= 0 && x.Like(b.Value) && (x.Kind == english.Code || len(stated) == 1)
		})
		switch {
		case same >= 0 && (right == nil || x.Kind == english.Code):
			right = &beliefs[same]
		case same < 0 && rival >= 0 && (x.Kind != english.Code || !u.hasLostOneLike(x)):
			wrong = &beliefs[rival]
		}
	}
	switch {
	case right != nil:
		u.confirm(t, right)
	case wrong != nil:
		t.say(Corrects, "corrects").Values = question.Values
		u.give(t, wrong.ask)
	case len(question.Values) == 0 || t.has(english.SeeksConsent):
		if !t.has(english.SeeksConsent) {
			t.say(Confirms, "confirms")
		}
	default:
		t.say(Lacks, "cannot_confirm")
		u.offerDetail(t)
	}
}

func (t *turn) proposesAt(s english.Span) bool {
	return slices.ContainsFunc(t.acts, func(a english.Act) bool { return a.Kind == english.Offers && a.Span == s })
}

// hasLostOneLike reports whether an id could be that of a record which the customer knows only by a clue.
func (u *Customer) hasLostOneLike(x english.Mention) bool {
	return slices.ContainsFunc(u.goals, func(g *goal) bool { return g.Lost && slices.ContainsFunc(g.Details, x.Like) })
}

func (u *Customer) confirm(t *turn, b *belief) {
	line := "confirms"
	if b.goal != nil && b.goal.Mistyped && b.Kind == english.Code && b.ask == b.goal.Scenario.DetailAsk && !u.asked[b.ask] {
		line = "confirms_slip"
	}
	t.say(Confirms, line, "value", b.String()).Values = []english.Value{b.Value}
}

var (
	preferring = english.NewTopic("prefer", "rather", "like", "want", "suit", "shall", "should", "choose", "work for you", "happy", "go with", "i can", "i could", "we can", "option", "better", "best", "easier")
	abstaining = english.NewTopic("leave", "not", "wait", "hold off", "think", "another", "different", "else", "other", "later", "keep", "no")
	ordinals   = []string{"first", "second", "third", "fourth", "fifth", "sixth"}
	ownWords   = strings.NewReplacer(" your ", " my ", " you ", " me ", " yourself ", " myself ", "*", "")
)

// choose picks between options: the one nearest to what the customer asked for, or else by taste.
func (u *Customer) choose(t *turn) {
	var options []english.Act
	for _, a := range t.acts {
		if a.Kind == english.GivesChoice {
			options = append(options, a)
		}
	}
	if len(options) < 2 {
		return
	}
	if t.gaveWithin(t.SentenceAt(options[0].Span.First)) {
		t.settledChoice = true
		return
	}
	question := english.Span{First: t.SentenceAt(options[0].Span.First).First, Last: len(t.Tokens) - 1}
	real := slices.DeleteFunc(slices.Clone(options), func(a english.Act) bool {
		return a.Span != options[0].Span && t.Within(a.Span, abstaining) && !slices.ContainsFunc(t.FiguresIn(a.Span), func(x english.Mention) bool { return x.Kind != english.Number })
	})
	if len(real) == 1 && (t.has(english.SeeksConsent, english.Proposes) || t.asksKnownKind()) {
		t.rejected = options[1:] // "Shall I, or would you rather wait?" only asks for a yes
		return
	}
	best, clear := u.favourite(t, real)
	preference := t.Within(question, preferring)
	if !preference && u.recall(t, options) {
		t.settledChoice = true
		return
	}
	if !preference && !clear {
		if t.namesRecord(options) && u.offerDetail(t) {
			t.settledChoice = true
		}
		return
	}
	t.settledChoice, t.chosen = true, preference
	t.rejected = slices.DeleteFunc(slices.Clone(options), func(a english.Act) bool { return a.Span == best.Span })
	words, line := strings.TrimSpace(ownWords.Replace(" "+best.Name+" ")), "recalls"
	if preference {
		line = "chooses"
	}
	if best.Span.Last-best.Span.First > 9 {
		line = "chooses_listed"
	}
	place := slices.IndexFunc(options, func(a english.Act) bool { return a.Span == best.Span })
	t.say(Chooses, line, "option", words, "ordinal", ordinals[min(place, len(ordinals)-1)]).Name = best.Name
}

// recall gives the answer that names one of the options, as "We are on the starter plan" does.
func (u *Customer) recall(t *turn, options []english.Act) bool {
	for ask, name := range u.c.Pack.Asks.Names {
		if !u.knows(ask) || u.owes(ask) && ask != u.c.Scenario.DetailAsk || name == "reason" {
			continue
		}
		answer := u.c.Knows[ask]
		for _, g := range u.goalsWhere(func(g *goal) bool { return g.knows(ask) }) {
			answer += " " + g.Answers[ask]
		}
		known, named := english.Stems(answer), 0
		for _, option := range options {
			if stems := english.Stems(option.Name); len(stems) > 0 && !slices.ContainsFunc(stems, func(stem string) bool { return !slices.Contains(known, stem) }) {
				named++
			}
		}
		if named == 1 {
			u.give(t, ask)
			return true
		}
	}
	return false
}

func (t *turn) namesRecord(options []english.Act) bool {
	return slices.ContainsFunc(options, func(a english.Act) bool { return len(t.FiguresIn(a.Span)) > 0 })
}

func (t *turn) asksKnownKind() bool {
	return slices.ContainsFunc(t.acts, func(a english.Act) bool { return a.Kind == english.Enquires && !isGeneric(a.Name) })
}

func isGeneric(kind string) bool {
	return kind == english.YesOrNo || kind == english.Open || kind == english.Errand
}

// gaveWithin reports whether a detail that was asked for in a span has been given.
func (t *turn) gaveWithin(s english.Span) bool {
	return slices.ContainsFunc(t.acts, func(a english.Act) bool {
		return a.Kind == english.Requests && a.Span.Distance(s) == 0 && t.gave(a.Name)
	})
}

// favourite also reports whether the customer's own words single the option out.
func (u *Customer) favourite(t *turn, options []english.Act) (english.Act, bool) {
	var own []string
	for _, g := range u.goalsWhere((*goal).live) {
		own = append(own, english.Stems(g.Text+" "+g.Topic+" "+strings.Join(g.Answers, " "))...)
	}
	var best []english.Act
	most := -1 << 10
	for _, option := range options {
		score := 0
		for _, stem := range english.Stems(option.Name) {
			if slices.Contains(own, stem) {
				score++
			}
		}
		if g, _ := u.brokenNeed(t.FiguresIn(option.Span)); g != nil {
			score -= 100
		}
		if score > most {
			best, most = nil, score
		}
		if score == most {
			best = append(best, option)
		}
	}
	return dice.Pick(&u.tastes, best), len(best) == 1 && most > 0
}

const mostReplies = 2

// reply answers the questions that are outside the script.
func (u *Customer) reply(t *turn) {
	var kinds []string
	for _, a := range t.acts {
		if a.Kind != english.Enquires || slices.Contains(kinds, a.Name) || len(kinds) == mostReplies || !u.stillOpen(t, a) {
			continue
		}
		if (a.Name == english.Open || a.Name == english.Errand || a.Name == "wish") && u.recollect(t, a.Span) {
			continue
		}
		kinds = append(kinds, a.Name)
		if (a.Name == "preference" || a.Name == "timing" || a.Name == "wish") && u.stipulateAll(t) {
			continue
		}
		if a.Name == english.Open || a.Name == english.Errand {
			if u.stumped++; u.stumped > freeStumps {
				u.losePatience()
			}
			if t.Within(a.Span, identifying) && (u.offerDetail(t) || t.made(Gives) && t.Within(a.Span, whichOne)) || t.made(Replies) {
				continue
			}
		}
		if isGeneric(a.Name) && t.made(Gives, Replies) {
			t.say(Replies, "the_rest").Name = a.Name
		} else {
			t.say(Replies, a.Name)
		}
	}
}

// identify answers "which heater it was" inside a request for other details.
func (u *Customer) identify(t *turn) {
	for i := range t.Tokens {
		noun := english.Span{First: i + 1, Last: i + 1}
		if !t.WordIs(i, "which") || t.At(i+1).Is(english.Glue|english.Past) || i+1 == len(t.Tokens) || t.At(i).Gap&english.Comma != 0 && t.At(i).Mood&english.Question == 0 || t.gaveWithin(noun) {
			continue
		}
		sentence := t.SentenceAt(i)
		if slices.ContainsFunc(t.acts, func(a english.Act) bool { return a.Kind == english.Requests && !a.Unsure && a.Span.Distance(sentence) == 0 }) {
			u.recollect(t, noun)
		}
	}
}

// recollect answers "Which cooker is it?" with whatever the customer knows that has the question's words.
func (u *Customer) recollect(t *turn, question english.Span) bool {
	start, end := t.Bytes(question)
	words := english.Stems(t.Text[start:end])
	var best *goal
	bestAsk, most := 0, 0.0
	for _, g := range u.goalsWhere((*goal).live) {
		for ask, answer := range g.Answers {
			known, shared := english.Stems(answer), 0.0
			for _, stem := range known {
				if slices.Contains(words, stem) {
					shared += 1 / float64(len(known))
				}
			}
			if shared > most {
				best, bestAsk, most = g, ask, shared
			}
		}
	}
	if best != nil && !t.gave(u.c.Pack.Asks.Names[bestAsk]) {
		u.giveFor(t, best, bestAsk)
	}
	return best != nil
}

var whichOne = english.NewTopic("which one")

var identifying = english.NewTopic("number", "id", "reference", "which", "code", "identify", "name", "details")

// stillOpen reports whether nothing that the customer has said so far answers a question.
func (u *Customer) stillOpen(t *turn, question english.Act) bool {
	switch {
	case t.made(Acknowledges) && t.At(question.Span.Last).Mood&english.Question == 0:
		return false // within advice, "send us a photo" is a step to take later
	case t.settledChoice && (isGeneric(question.Name) || question.Name == "preference" || question.Name == "wish"):
		return false
	case question.Unsure || t.has(english.Doubts):
		return !t.made(Gives, Lacks, Corrects) || !isGeneric(question.Name) && !t.has(english.Doubts) && !t.gaveWithin(question.Span)
	case question.Name == english.Errand || question.Name == english.YesOrNo && t.made(Gives) && question.Span.Last-question.Span.First < 4:
		return !t.made(Gives, Confirms, Corrects, Protests)
	}
	// After a proposal, "How about it?" asks for the decision.
	return !isGeneric(question.Name) && question.Name != "fine" || !u.putsForward(t) || question.Span.Last-question.Span.First > 8
}
