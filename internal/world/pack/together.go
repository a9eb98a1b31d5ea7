package pack

import "ticketgym/internal/world/formula"

// The variables of the rules for several requests, after the customer. All but the payout count earlier requests.
const (
	SlotPayout = iota + 1
	SlotPaid
	SlotGranted
	SlotDeclined
	SlotEscalated
	TogetherSlots
)

func (c *compiler) together() {
	if len(c.doc.Together) == 0 {
		return
	}
	scope := c.figures.Inner(false)
	scope.Define("customer", formula.Variable("customer", c.Customers.row(), SlotCustomer))
	for i, name := range []string{"payout", "paid", "granted", "declined", "escalated"} {
		kind := formula.Number
		if SlotPayout+i <= SlotPaid {
			kind = formula.Money
		}
		scope.Define(name, formula.Variable(name, formula.Type{Kind: kind}, SlotPayout+i))
	}
	var rules Rules
	var sources []entry[ruleSource]
	for _, e := range c.doc.Together {
		r, then := c.rule(e.Key, e.Value.Rule, scope), e.Value.Then
		r.Article, r.Less = e.Value.Article.text, c.formula(scope, then.Less, formula.Money)
		if then.Escalate.Queue.given() {
			r.Queue, r.Reason = c.escalation(then.Escalate)
			if r.Terms = r.terms(); then.Less.given() {
				c.add(e.Key.Position, "a rule's `then` has at most one of less and escalate")
			}
		}
		rules, sources = append(rules, r), append(sources, entry[ruleSource]{e.Key, e.Value.Rule})
	}
	c.link(rules, sources, nil)
	c.Together = &Section{ID: "together", Title: "Several requests on one ticket", Rules: rules}
	c.Sections = append(c.Sections, c.Together)
}
