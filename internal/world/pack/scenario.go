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
	HeldOut, Alarming bool

	Slots int
	Draws []Draw

	Detail                 *formula.Expr
	DetailAsk              int
	Knows                  []*formula.Template // for each of the pack's asks, or nil
	Wordings, TestWordings []Wording
	Problem                english.Topic // words that speak to it

	Article          Article
	Answer, FollowUp *Answer // nil if it has none
	Desk             *Desk
	Parts            []*Scenario // its further requests, each with its own Desk and wordings over the same draws
}

// A Draw fills a variable with a value or a new record or, if Field is not 0, sets that field of the customer.
type Draw struct {
	Name        string
	Slot, Field int
	Value       *formula.Expr
	Record      *Table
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

// A Desk is a scenario's back-office work.
type Desk struct {
	Section *Section
	Rules   Rules  // the section's, over this scenario's draws
	Record  int    // the slot of the record that the request is about
	Linked  []bool // for each slot, whether ids tie it to that record
	Topic   *formula.Template
	Clue    *formula.Template // nil if there is none
	Alone   bool
	Group   string
}

func (d Draw) define(scope *formula.Scope) {
	switch {
	case d.Record != nil:
		scope.Define(d.Name, formula.Variable(d.Name, d.Record.row(), d.Slot))
	case d.Value != nil:
		scope.Define(d.Name, formula.Variable(d.Name, d.Value.Type, d.Slot))
	default:
		scope.Define(d.Name, nil)
	}
}

func (c *compiler) scenarios() {
	for _, e := range c.doc.Policy {
		c.Sections = append(c.Sections, &Section{ID: e.Key.text, Title: e.Value.Title.text})
	}
	scopes := make([]*formula.Scope, len(c.doc.Scenarios))
	for i, e := range c.doc.Scenarios {
		scopes[i] = c.ticket.Inner(false)
		c.Scenarios = append(c.Scenarios, c.scenario(e.Key, e.Value, scopes[i]))
	}
	for i, section := range c.Sections {
		if section.Rules == nil {
			c.add(c.doc.Policy[i].Key.Position, "no scenario has `desk: {policy: %s}`", section.ID)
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
		ID: id.text, HeldOut: source.HeldOut.on, Alarming: source.Alarming.on, Slots: firstTrait + len(c.Traits),
		Category: c.label(source.Category, "category", c.Categories.Names), Impact: c.label(source.Impact, "impact", c.Impacts.Names),
	}
	for _, tag := range source.Tags {
		s.Tags = append(s.Tags, c.label(tag, "tag", c.Tags.Names))
	}
	scope.Define("stranger", formula.Variable("stranger", c.Customers.row(), SlotStranger))
	if len(source.Draw) > maxDraws {
		c.add(id.Position, "a scenario may draw at most %d things", maxDraws)
		source.Draw = source.Draw[:maxDraws]
	}
	for _, e := range source.Draw {
		s.Draws = append(s.Draws, c.draw(s, e, scope))
	}
	s.Detail, s.DetailAsk = c.formula(scope, source.Detail.Value, 0), c.among(source.Detail.Ask, "ask", c.Asks.Names)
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
	if source.Desk.Policy.given() {
		s.Desk = c.desk(s, source.Desk, scope)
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

func (c *compiler) draw(s *Scenario, e entry[drawSource], scope *formula.Scope) Draw {
	d := Draw{Name: e.Key.text, Slot: s.Slots}
	if field, ok := strings.CutPrefix(d.Name, "customer."); ok {
		d.Slot, d.Field = SlotCustomer, c.among(scalar{Position: e.Key.Position, text: field}, "field", c.Customers.FieldNames()[1:])+1
		if d.Field > 0 {
			d.Value = c.drawn(scope.Inner(true), e.Value.drawn, c.Customers.Fields[d.Field].Kind, c.Customers.choices[d.Field])
		}
		return d
	}
	trait := slices.IndexFunc(c.Traits, func(t Draw) bool { return t.Name == d.Name && t.Value != nil })
	switch {
	case d.Name == "customer" || d.Name == "stranger":
		c.add(e.Key.Position, "every case has a %s already; set its fields as customer.FIELD", d.Name)
		return d
	case trait >= 0:
		d.Slot, d.Value = c.Traits[trait].Slot, c.drawn(scope.Inner(true), e.Value.drawn, c.Traits[trait].Value.Kind, nil)
		return d
	case e.Value.record != nil:
		d.Record = c.record(scope, e.Value)
	default:
		d.Value = c.drawn(scope.Inner(true), e.Value.drawn, 0, nil)
	}
	s.Slots++
	d.define(scope)
	return d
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

func (c *compiler) desk(s *Scenario, source deskSource, scope *formula.Scope) *Desk {
	d := &Desk{Topic: c.template(scope, source.Topic), Alone: source.Alone.on, Group: source.Group.text}
	if source.Clue.given() {
		d.Clue = c.template(scope, source.Clue)
	}
	if i := c.among(source.Policy, "policy section", c.doc.Policy.keys()); i >= 0 {
		d.Section, d.Rules = c.Sections[i], c.section(c.doc.Policy[i].Value, scope)
		d.Section.Rules = d.Rules
	}
	named := scope.Lookup(source.Record.text)
	if i := slices.IndexFunc(s.Draws, func(w Draw) bool { return w.Name == source.Record.text && w.Record != nil }); i >= 0 {
		d.Record = s.Draws[i].Slot
	} else if source.Record.text != "customer" && (named == nil || named.Kind != 0) {
		c.add(source.Record.Position, "`record` must be customer, or a record that the scenario draws")
	}
	d.Linked = linked(s, d.Record)
	return d
}

// linked finds the records that ids tie to the one in a slot, in either direction.
func linked(s *Scenario, slot int) []bool {
	tied := make([]bool, s.Slots)
	tied[slot] = true
	for range s.Draws {
		for _, from := range s.Draws {
			for _, to := range s.Draws {
				if from.Record != nil && to.Record != nil && tied[from.Slot] != tied[to.Slot] && from.holdsID(to.Name) {
					tied[from.Slot], tied[to.Slot] = true, true
				}
			}
		}
	}
	return tied
}

func (d Draw) holdsID(of string) bool {
	return slices.ContainsFunc(d.Record.Draws, func(x *formula.Expr) bool { return x != nil && x.Uses.Has(formula.OfID, of) })
}
