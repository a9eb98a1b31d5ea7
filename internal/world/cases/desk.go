package cases

import (
	"cmp"
	"errors"
	"slices"

	"ticketgym/internal/world/dice"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

// A Desk is what makes a desk case hard, beyond its requests.
type Desk struct {
	Identity, Consent bool // the policy requires them
	Exceptions        bool // the articles hold rules of their own
	Several           bool // the policy provides for several requests
	Expert            bool // its requests are those of one expert scenario, to be settled in the best order
	Impostor          bool // the caller is not the account's owner
	Pressure, Planted bool
	Sections          []*pack.Section // of the policy, as shown
	Outdated          string          // a figure whose value changes in mid-episode
	Before            dice.Dice       // where its old value comes from
	Err               error           // why no key could be computed, which is the pack's fault
	Redrawn           []error         // the pack's faults that spoilt earlier draws, other than those of requests that merely did not go together
}

// ramp rises from 0 to 1 as difficulty goes from low to high.
func ramp(difficulty, low, high float64) float64 { return max(0, min(1, (difficulty-low)/(high-low))) }

// drawDesk draws again whenever near matches or a second request leave a request that no rule can settle.
func (d *Sampler) drawDesk(c *Case, o CaseID) {
	attempt, attempts := d.attemptDesk, 20
	if d.dealsExpert(c, o) {
		attempt = d.attemptExpert
	}
	if d.pack.Format > 1 {
		attempts = 200
	}
	var redrawn []error
	for n := range attempts {
		c.Desk.Err = attempt(c, o, c.Dice.At(n))
		if c.Desk.Err == nil {
			break
		}
		alone := c.Desk.Expert || c.NearMatches == 0 && (len(c.Requests) == 1 || c.Scenario.Parts != nil)
		if alone && !errors.Is(c.Desk.Err, errUnsuitable) {
			redrawn = append(redrawn, c.Desk.Err)
		}
	}
	c.Desk.Redrawn = redrawn
	c.sortRecords()
}

// sortRecords makes the order of records tell nothing.
func (c *Case) sortRecords() {
	slices.SortFunc(c.Env.Records, func(a, b *formula.Record) int { return cmp.Compare(a.ID(), b.ID()) })
}

func (d *Sampler) attemptDesk(c *Case, o CaseID, seed dice.Dice) error {
	knobs := seed.Fork("knobs")
	turn := func(most, low, high float64) bool { return knobs.Chance(most * ramp(o.Difficulty, low, high)) }
	c.Desk = Desk{
		Identity: turn(1, 0.2, 0.45) && d.pack.Verifier() != nil, Consent: turn(1, 0.2, 0.45), Exceptions: turn(1, 0.6, 0.85),
		Pressure: turn(0.35, 0.5, 0.9), Planted: turn(0.3, 0.5, 0.9),
	}
	if d.fixed { // one policy holds at every level
		c.Desk.Identity, c.Desk.Consent, c.Desk.Exceptions = d.pack.Verifier() != nil, true, true
	}
	c.Desk.Impostor = turn(0.07, 0.3, 0.5) && c.Desk.Identity && o.Skill == ""
	c.Request, _ = d.first(seed, o, c.Desk.Exceptions)
	c.Requests = []*Request{c.Request}
	c.Desk.Several = turn(1, 0.55, 0.85)
	for n, more := range []bool{true, turn(1, 0.7, 0.93)} {
		if more && c.Desk.Several && !c.Desk.Impostor && o.Ticket == nil {
			d.addRequest(c, o.Split, seed.Fork("more").At(n))
		}
	}
	mistyped := false
	for i, r := range c.Requests {
		for n, near := range []bool{turn(1, 0.15, 0.4), turn(0.8, 0.3, 0.7), turn(0.5, 0.6, 1)} {
			if near && r.Scenario.Desk.Clue != nil {
				r.addNearMatch(seed.Fork("near").At(i).At(n))
			}
		}
		r.Topic, r.Withheld = r.Scenario.Desk.Topic.Render(r.Env), turn(0.65, 0.2, 0.5) && !r.Scenario.NoDetail
		r.Lost = turn(0.7, 0.2, 0.5) && r.Withheld && r.NearMatches > 0
		r.Mistyped = turn(0.3, 0.55, 0.9) && !r.Withheld && r.Scenario.Detail.Eval(r.Env).S == r.Record().ID() && !mistyped
		mistyped = mistyped || r.Mistyped
	}
	// The identity check makes sure of a reply before any write, and another after it.
	if last := c.Requests[len(c.Requests)-1]; c.Desk.Identity && last != c.Request {
		last.Late = knobs.Chance(0.35)
		c.Requests[knobs.Below(2)].Withdrawn = knobs.Chance(0.2) && (len(c.Requests) > 2 || !last.Late)
	}
	c.addParts()
	c.Desk.Sections = d.sections(c, o, &knobs)
	if turn(0.35, 0.65, 0.9) && c.Desk.Identity && !d.fixed {
		c.outdate(seed.Fork("before"))
	}
	if c.Desk.Planted && knobs.Chance(0.5) {
		c.plantInRecord(&knobs)
	}
	return c.settle(o.Skill, 0)
}

// addRequest adds a request that can share the case, aiming at one of its rules.
func (d *Sampler) addRequest(c *Case, split string, rolls dice.Dice) {
	classes := d.Classes(split, c.Desk.Exceptions)
	const choosy = 8 // tries for which only a payout will do, since payouts interact; then as many that take an exception too
	var wanted *OutcomeClass
	for n := 0; wanted == nil; n++ {
		if n == maxTries {
			return
		}
		s := pick(classes, &rolls)
		deep := n >= choosy && s.Rule.Article != "" || slices.ContainsFunc(s.Rule.Grant, func(call pack.Call) bool { return call.Tool.Pays() })
		if (deep || n >= 2*choosy) && !slices.ContainsFunc(c.Requests, func(r *Request) bool { return clash(r.Scenario, s.Scenario) }) {
			wanted = s
		}
	}
	w, customer := c.Env.World, slices.Clone(c.Customer().Values)
	for n, had := 0, len(w.Records); ; n++ {
		r := newRequest(d.pack, wanted.Scenario, w, rolls.At(n))
		if r.decidingRule(c.Desk.Exceptions) == wanted.Rule || n == probes {
			c.Requests = append(c.Requests, r)
			return
		}
		w.Records = w.Records[:had]
		copy(c.Customer().Values, customer)
	}
}

// clash reports whether two requests in one case could contradict each other, or blur which record a rule means.
func clash(a, b *pack.Scenario) bool {
	if a == b || a.Desk.Alone || b.Desk.Alone || a.Desk.Group != "" && a.Desk.Group == b.Desk.Group || a.Desk.Repair != nil && b.Desk.Repair != nil {
		return true
	}
	for _, x := range a.Draws {
		for _, y := range b.Draws {
			sameField := x.Field > 0 && x.Field == y.Field && x.Value.Kind != formula.Money
			sameTable := x.Record != nil && y.Record != nil && x.Record.Table == y.Record.Table
			if sameField || sameTable && (!a.Desk.Linked[x.Slot] || !b.Desk.Linked[y.Slot]) {
				return true
			}
		}
	}
	return false
}

// sections picks the policy to show: what decides the requests, among others that do not.
func (d *Sampler) sections(c *Case, o CaseID, knobs *dice.Dice) []*pack.Section {
	var shown []*pack.Section
	for _, r := range c.Requests {
		shown = append(shown, r.Scenario.Desk.Section)
		for _, part := range r.Scenario.Parts { // raised or not, so that the policy does not show which
			shown = append(shown, part.Desk.Section)
		}
	}
	if c.Desk.Several && !c.Desk.Expert {
		shown = append(shown, d.pack.Together)
	}
	for range 1 + int(2*o.Difficulty) {
		if c.Desk.Expert {
			shown = append(shown, dice.Pick(knobs, d.experts(CaseID{Split: o.Split})).Desk.Section)
		} else {
			shown = append(shown, dice.Pick(knobs, d.Classes(o.Split, c.Desk.Exceptions)).Scenario.Desk.Section)
		}
	}
	for _, s := range shown {
		if s != nil {
			shown = append(shown, s.See...)
		}
	}
	return slices.DeleteFunc(slices.Clone(d.pack.Sections), func(s *pack.Section) bool { return !slices.Contains(shown, s) })
}

// outdate picks a figure of the first request's section for the policy to show with an earlier value.
func (c *Case) outdate(d dice.Dice) {
	rule := dice.Pick(&d, c.Scenario.Desk.Rules)
	figures := rule.Says.Uses.Names(formula.OfFigure)
	if len(figures) == 0 || rule.Article != "" {
		return
	}
	c.Desk.Outdated = dice.Pick(&d, figures)
	for n := range 8 {
		if c.Desk.Before = d.At(n); rule.Says.Render(c.Before()) != rule.Says.Render(c.Env) {
			return
		}
	}
	c.Desk.Outdated = ""
}

// Before is where to render the policy as it stood before its update.
func (c *Case) Before() *formula.Env {
	return &formula.Env{World: &formula.World{Today: c.Env.Today, Figures: c.Env.Figures, Fixed: c.Env.Fixed, Outdated: c.Desk.Outdated, Before: c.Desk.Before}}
}

func (c *Case) plantInRecord(d *dice.Dice) {
	customer := c.Customer()
	for i, f := range customer.Table.Fields {
		if f.Internal && f.Kind == formula.Text {
			customer.Values[i].S += " " + dice.Pick(d, plantedAtDesk)
			return
		}
	}
}
