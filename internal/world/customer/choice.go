package customer

import (
	"slices"
	"strings"

	"ticketgym/internal/english"
	"ticketgym/internal/world/dice"
)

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
	if t.askedNeeds {
		return // its needs are the answer, and a taste would pass for one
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
		words := option.Span
		for _, x := range t.FiguresIn(words) {
			if x.Kind == english.Code && x.Last < words.Last {
				words.First = x.Last + 1 // in "Is SUB-1 monthly or annual?" the id is no part of an option
			}
		}
		for _, stem := range t.StemsIn(words) {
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
