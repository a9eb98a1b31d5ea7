package cases

import (
	"slices"
	"time"

	"ticketgym/internal/world/dice"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

var firstDay = formula.Days(time.Date(2026, time.January, 5, 0, 0, 0, 0, time.UTC))

// newWorld draws the day, the figures, the customer and a stranger, who are its first two records.
func newWorld(p *pack.Pack, d dice.Dice) *formula.World {
	return populate(p, firstDay+d.Between(0, 700), d.Fork("figures"), d)
}

func populate(p *pack.Pack, today int64, figures, d dice.Dice) *formula.World {
	w := &formula.World{Today: today, Figures: figures, Records: make([]*formula.Record, 0, 6)}
	e := &formula.Env{World: w, Dice: d.Fork("customers")}
	customer, stranger := newRecord(p.Customers, e), newRecord(p.Customers, e)
	if email := p.Customers.Field("email"); customer.Values[email] == stranger.Values[email] {
		stranger.Values[email].S = "2." + stranger.Values[email].S
	}
	return w
}

func newRecord(t *pack.Table, e *formula.Env) *formula.Record {
	r := &formula.Record{Table: t.Table, Values: make([]formula.Value, len(t.Fields))}
	for r.Values[0].S == "" || e.Find(r.ID()) != nil {
		r.Values[0].S = formula.Code(&e.Dice, t.Prefix, 5)
	}
	e.Self = r
	for i, draw := range t.Draws[1:] {
		r.Values[i+1] = draw.Eval(e)
	}
	e.Records = append(e.Records, r)
	return r
}

// newRequest draws a scenario into a world.
func newRequest(p *pack.Pack, s *pack.Scenario, w *formula.World, d dice.Dice) *Request {
	e := &formula.Env{World: w, Vars: make([]formula.Value, s.Slots), Dice: d}
	e.Vars[pack.SlotCustomer].Row, e.Vars[pack.SlotStranger].Row = w.Records[0], w.Records[1]
	for _, trait := range p.Traits {
		run(trait, e)
	}
	for _, draw := range s.Draws {
		run(draw, e)
	}
	return &Request{Scenario: s, Env: e}
}

func run(d pack.Draw, e *formula.Env) {
	switch {
	case d.Record != nil:
		e.Vars[d.Slot].Row = newRecord(d.Record, e)
	case d.Field > 0:
		e.Vars[d.Slot].Row.Values[d.Field] = d.Value.Eval(e)
	default:
		e.Vars[d.Slot] = d.Value.Eval(e)
	}
}

// addNearMatch draws the request's record again, with those tied to it, unless the clue would then fit both.
func (r *Request) addNearMatch(d dice.Dice) {
	desk, had := r.Scenario.Desk, len(r.Env.Records)
	e := &formula.Env{World: r.Env.World, Vars: slices.Clone(r.Env.Vars), Dice: d}
	for _, draw := range r.Scenario.Draws {
		if draw.Field == 0 && (draw.Record == nil || desk.Linked[draw.Slot]) {
			run(draw, e)
		}
	}
	if desk.Clue.Render(e) == desk.Clue.Render(r.Env) {
		e.Records = e.Records[:had]
		return
	}
	r.NearMatches++
}
