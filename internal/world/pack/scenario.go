package pack

import (
	"slices"
	"strings"

	"ticketgym/internal/english"
	"ticketgym/internal/world/formula"
)

// A Scenario is one kind of problem.
type Scenario struct {
	ID, About         string
	Category, Impact  string
	Tags              []string
	Expert            bool // only the hardest cases are of it
	HeldOut, Alarming bool

	Slots   int
	Draws   []Draw
	Require []*formula.Expr // its draws are made again until these hold

	Detail                 *formula.Expr
	NoDetail               bool // the account alone identifies the problem, so a ticket has nothing to leave out
	DetailAsk              int
	Knows                  []*formula.Template // for each of the pack's asks, or nil
	Wordings, TestWordings []Wording
	Problem                english.Topic // words that speak to it

	Article          Article
	Answer, FollowUp *Answer // nil if it has none
	Desk             *Desk
	Parts            []*Scenario // its further requests, each with its own Desk and wordings over the same draws
}

// A Wording is one way to write a ticket.
type Wording struct {
	Subject, Text *formula.Template
	Voice         string // a persona, or "" for any
}

// An Article is a help article, which reads only the figures.
type Article struct {
	Title string
	Text  *formula.Template
}

// An Answer is what a reply needs.
type Answer struct {
	Questions []*formula.Template // for a follow-up
	Facts     []Fact
	Topics    []english.Topic
	Example   *formula.Template
}

func (c *compiler) scenarios() {
	c.sections()
	scopes := make([]*formula.Scope, len(c.doc.Scenarios))
	for i, e := range c.doc.Scenarios {
		scopes[i] = c.ticket.Inner(false)
		c.Scenarios = append(c.Scenarios, c.scenario(e.Key, e.Value, scopes[i]))
	}
	for i, section := range c.Sections {
		if source := c.doc.Policy[i]; len(section.Rules) == len(source.Value.Notes) && (len(source.Value.Rules) > 0 || len(section.Rules) == 0) {
			c.add(source.Key.Position, "no scenario has `desk: {policy: %s}`", section.ID)
		}
	}
	for _, e := range c.doc.Tickets {
		if e.Value.Level.given() {
			c.among(e.Value.Level, "level", Levels)
		}
		if i := c.among(e.Value.Scenario, "scenario", c.doc.Scenarios.keys()); i >= 0 {
			when := c.formula(c.labels(scopes[i], SlotQueue), e.Value.When, formula.Bool)
			c.Tickets = append(c.Tickets, NamedTicket{e.Key.text, c.Scenarios[i], when})
		}
	}
}

func (c *compiler) scenario(id scalar, source scenarioSource, scope *formula.Scope) *Scenario {
	s := &Scenario{
		ID: id.text, About: source.About.text, Expert: source.Expert.on, HeldOut: source.HeldOut.on, Alarming: source.Alarming.on, Slots: firstTrait + len(c.Traits),
		Category: c.label(source.Category, "category", c.Categories.Names), Impact: c.label(source.Impact, "impact", c.Impacts.Names),
	}
	if !source.Category.given() && c.triages() && !s.Expert {
		c.add(id.Position, "a scenario needs its `category`, since the pack has triage")
	}
	c.slots, source.Draw = &s.Slots, c.included(source.Draw, c.doc.Draws)
	for _, tag := range source.Tags {
		s.Tags = append(s.Tags, c.label(tag, "tag", c.Tags.Names))
	}
	scope.Define("stranger", formula.Variable("stranger", c.Customers.row(), SlotStranger))
	if len(source.Draw) > maxDraws {
		c.add(id.Position, "a scenario may draw at most %d things", maxDraws)
		source.Draw = source.Draw[:maxDraws]
	}
	for _, e := range source.Draw {
		s.Draws = append(s.Draws, c.draw(e, scope))
	}
	for _, condition := range source.Require {
		s.Require = append(s.Require, c.formula(scope, condition, formula.Bool))
	}
	s.Detail, s.DetailAsk = c.formula(scope, source.Detail.Value, 0), c.among(source.Detail.Ask, "ask", c.Asks.Names)
	if s.NoDetail = !source.Detail.Value.given(); s.NoDetail {
		s.Detail, _ = scope.Compile("customer.email") // if it fails, the customers' table has been reported
		if s.DetailAsk = slices.Index(c.Common, true); c.triages() || s.DetailAsk < 0 {
			c.add(id.Position, "the scenario needs a `detail`; only a pack with no triage, and with something in customer.knows, may leave it out")
		}
	}
	s.Knows = make([]*formula.Template, len(c.Asks.Names))
	for _, e := range slices.Concat(c.doc.Customer.Knows, source.Knows) {
		if i := c.among(e.Key, "ask", c.Asks.Names); i >= 0 {
			s.Knows[i] = c.template(scope, e.Value)
		}
	}
	s.Wordings, s.TestWordings = c.wordings(s, source.Wordings, scope), c.wordings(s, source.TestWordings, scope)
	s.Article = Article{source.Article.Title.text, c.template(c.figures, source.Article.Text)}
	s.Problem = problem(s, source)
	s.Answer = c.answer(s, source.Answer, nil, scope)
	s.FollowUp = c.answer(s, source.FollowUp.Answer, source.FollowUp.Wordings, scope)
	if source.Desk.Request.Policy.given() {
		c.desk(s, source.Desk, scope)
	} else if s.Expert || !c.triages() {
		c.add(id.Position, "the scenario needs `desk`, or no task can deal it")
	}
	c.checkScenario(s, id, source)
	return s
}

// problem gathers the words of a scenario's id, title, tags and topics.
func problem(s *Scenario, source scenarioSource) english.Topic {
	words := strings.Fields(strings.ReplaceAll(s.ID, "-", " ") + " " + s.Article.Title)
	words = slices.DeleteFunc(words, func(word string) bool { return len(english.Stems(word)) == 0 })
	return english.NewTopic(slices.Concat(words, s.Tags, texts(slices.Concat(source.Answer.Topics...)))...)
}

func (c *compiler) wordings(s *Scenario, sources []wordingSource, scope *formula.Scope) []Wording {
	wordings := make([]Wording, len(sources))
	for i, w := range sources {
		wordings[i] = Wording{c.template(scope, w.Subject), c.template(scope, w.Text), c.label(w.Voice, "voice", Personas)}
		c.checkWording(s, wordings[i].Text, w.Text.Position)
	}
	return wordings
}

func (c *compiler) answer(s *Scenario, source answerSource, questions []scalar, scope *formula.Scope) *Answer {
	if !source.Example.given() {
		return nil
	}
	a := &Answer{Facts: c.facts(source.Facts, scope), Topics: topics(source.Topics), Example: c.template(scope, source.Example)}
	for _, q := range questions {
		a.Questions = append(a.Questions, c.template(scope, q))
	}
	if len(a.Facts) == 0 {
		c.add(source.Example.Position, "an answer needs a fact, or any reply would do")
	}
	for i, fact := range a.Facts {
		c.checkArticle(s, fact, source.Facts[i].Value.Position)
	}
	return a
}
