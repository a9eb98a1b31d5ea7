package cases

import (
	"slices"

	"ticketgym/internal/english"
	"ticketgym/internal/world/dice"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

// An Article is a help article, with this case's figures.
type Article struct {
	Title  string `json:"title"`
	Text   string `json:"text"`
	AskFor string `json:"ask_for,omitempty"` // what the customer must give before it can be acted on
}

// Help is the articles shown with a ticket, and what replies are held to.
type Help struct {
	Articles               []Article
	Requirements, FollowUp Requirements
	Question               string // the customer's follow-up
}

// help shows the right article among near misses, from the same category where there are enough.
func (c *Case) help(test bool) (h Help) {
	d := c.Dice.Fork("articles")
	near, far := make([]*pack.Scenario, 0, 32), make([]*pack.Scenario, 0, 64)
	for _, s := range c.Pack.Scenarios {
		switch {
		case s == c.Scenario || s.Answer == nil || s.HeldOut && !test || s.Article.Title == c.Scenario.Article.Title:
		case s.Category == c.Scenario.Category:
			near = append(near, s)
		default:
			far = append(far, s)
		}
	}
	dice.Shuffle(&d, near)
	dice.Shuffle(&d, far)
	shown := slices.Concat([]*pack.Scenario{c.Scenario}, near, far)
	shown = shown[:min(len(shown), 3+d.Below(3))]
	dice.Shuffle(&d, shown)

	var decoys []english.Value
	h.Articles = make([]Article, 0, len(shown))
	for _, s := range shown {
		h.Articles = append(h.Articles, Article{s.Article.Title, s.Article.Text.Render(c.Env), c.Pack.Asks.Say(s.DetailAsk)})
		if s != c.Scenario {
			decoys = append(decoys, c.figuresOf(s)...)
		}
	}
	known := c.figuresOf(c.Scenario)
	if c.Key.SLA > 0 {
		known = append(known, english.Value{Kind: english.Number, N: int64(c.Key.SLA), S: "minutes"})
	}
	h.Requirements = c.requirements(c.Scenario.Answer, decoys, known)
	h.Requirements.Details = c.Details
	if next := c.Scenario.FollowUp; next != nil {
		h.FollowUp, h.Question = c.requirements(next, decoys, slices.Concat(known, c.Details)), dice.Pick(new(c.Words.Fork("follow-up")), next.Questions).Render(c.Env)
	}
	return h
}

func (c *Case) requirements(a *pack.Answer, decoys, known []english.Value) Requirements {
	b := Requirements{Topics: a.Topics, Decoys: decoys, Known: known}
	for _, fact := range a.Facts {
		b.Facts = append(b.Facts, factIn(fact, c.Env))
	}
	return b
}

// figuresOf lists the values in a scenario's article, with their units where a fact gives them.
func (c *Case) figuresOf(s *pack.Scenario) (values []english.Value) {
	facts := s.Answer.Facts
	if s.FollowUp != nil {
		facts = slices.Concat(facts, s.FollowUp.Facts)
	}
	for _, x := range s.Article.Text.Formulas(formula.Given) {
		unit := ""
		if i := slices.IndexFunc(facts, func(f pack.Fact) bool { return f.Value.Source == x.Source }); i >= 0 {
			unit = facts[i].Unit
		}
		values = append(values, pack.Stated(x.Kind, x.Eval(c.Env), unit))
	}
	return values
}
