package cases

import (
	"fmt"
	"slices"
	"time"

	"ticketgym/internal/choice"
	"ticketgym/internal/world/dice"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

var firstDay = formula.Days(time.Date(2026, time.January, 5, 0, 0, 0, 0, time.UTC))

// newWorld draws the day, the figures, the customer and a stranger, who are its first two records.
func (v *OutcomeIndex) newWorld(d dice.Dice) *formula.World {
	if v.fixed {
		return addCustomers(v.pack, FixedWorld(v.pack), d)
	}
	return populate(v.pack, firstDay+d.Between(0, 700), d.Fork("figures"), d)
}

// FixedWorld has the day and the figures that every case has under the option fixed_figures, and no records.
func FixedWorld(p *pack.Pack) *formula.World {
	const daysIn = 280 // Monday 12 October 2026
	return &formula.World{Today: firstDay + daysIn, Figures: dice.New(p.Name, "fixed"), Fixed: true}
}

func populate(p *pack.Pack, today int64, figures, d dice.Dice) *formula.World {
	return addCustomers(p, &formula.World{Today: today, Figures: figures, Records: make([]*formula.Record, 0, 6)}, d)
}

func addCustomers(p *pack.Pack, w *formula.World, d dice.Dice) *formula.World {
	e := &formula.Env{World: w, Dice: d.Fork("customers")}
	customer, stranger := p.Customers.Draw(e), p.Customers.Draw(e)
	if email := p.Customers.Field("email"); customer.Values[email] == stranger.Values[email] {
		stranger.Values[email].S = "2." + stranger.Values[email].S
	}
	return w
}

// newRequest draws a scenario into a world, again and again until what it requires holds.
func newRequest(p *pack.Pack, s *pack.Scenario, w *formula.World, d dice.Dice) *Request {
	const tries = 60
	e := &formula.Env{World: w, Vars: make([]formula.Value, s.Slots), Dice: d}
	e.Vars[pack.SlotCustomer].Row, e.Vars[pack.SlotStranger].Row = w.Records[0], w.Records[1]
	had, customer := len(w.Records), slices.Clone(w.Records[0].Values)
	for n := 1; ; n++ {
		for i := range p.Traits {
			p.Traits[i].Run(e)
		}
		for i := range s.Draws {
			s.Draws[i].Run(e)
		}
		unmet := unmetRequirement(s, e)
		if unmet != nil && n == tries {
			w.Fail(fmt.Errorf("the requirement %s did not hold in %d draws; make it likelier", choice.Quote(unmet.Source), tries))
		}
		if unmet == nil || w.Fault != nil {
			return &Request{Scenario: s, Env: e}
		}
		w.Records = w.Records[:had]
		copy(w.Records[0].Values, customer)
		e.Forget()
	}
}

func unmetRequirement(s *pack.Scenario, e *formula.Env) *formula.Expr {
	if i := slices.IndexFunc(s.Require, func(x *formula.Expr) bool { return !x.Holds(e) }); i >= 0 {
		return s.Require[i]
	}
	return nil
}

// addNearMatch draws the request's record again, with those tied to it, unless the clue would then fit both.
func (r *Request) addNearMatch(d dice.Dice) {
	desk, had := r.Scenario.Desk, len(r.Env.Records)
	e := &formula.Env{World: r.Env.World, Vars: slices.Clone(r.Env.Vars), Dice: d}
	for _, draw := range r.Scenario.Draws {
		if draw.Field == 0 && (draw.Record == nil || desk.Linked[draw.Slot]) {
			draw.Run(e)
		}
	}
	if unmetRequirement(r.Scenario, e) != nil || desk.Clue.Render(e) == desk.Clue.Render(r.Env) {
		e.Records = e.Records[:had]
		return
	}
	r.NearMatches++
}
