package customer

import (
	"slices"

	"ticketgym/internal/english"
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
	case u.putsForward(t): // the agent has found the record, and wants a go-ahead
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
