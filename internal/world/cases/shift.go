package cases

import (
	"slices"

	"ticketgym/internal/world/dice"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

// A ShiftCases is the cases of one shift. They share a day and the policy's figures, so that one policy decides them all.
type ShiftCases struct {
	Cases []*Case

	sampler *Sampler
	order   CaseID
	dice    dice.Dice
}

// ShiftCases starts one with a case that the sampler drew for the id.
func (d *Sampler) ShiftCases(first *Case, o CaseID, seed dice.Dice) *ShiftCases {
	return &ShiftCases{Cases: []*Case{first}, sampler: d, order: o, dice: seed}
}

// Deal adds a new customer's problem, balanced as the sampler's are.
func (w *ShiftCases) Deal() *Case {
	rolls := w.next().Fork("stratum")
	wanted := pick(w.sampler.Classes(w.order.Split, false), &rolls)
	return w.add(func(roll dice.Dice) (*Request, bool) {
		r, fresh := w.newcomer(wanted.Scenario, roll)
		return r, fresh && wanted.same(&OutcomeClass{Scenario: r.Scenario, Key: label(w.sampler.pack, r)})
	})
}

// Outage adds the first report of one, or gives nil if the pack has none.
func (w *ShiftCases) Outage() *Case {
	classes := slices.DeleteFunc(slices.Clone(w.sampler.Classes(w.order.Split, false)), func(s *OutcomeClass) bool { return outageCode(s.Scenario) < 0 })
	if len(classes) == 0 {
		return nil
	}
	rolls := w.next().Fork("stratum")
	scenario := dice.Pick(&rolls, classes).Scenario
	return w.add(func(roll dice.Dice) (*Request, bool) { return w.newcomer(scenario, roll) })
}

// Witness adds another customer's report of an outage.
func (w *ShiftCases) Witness(outage *Case) *Case {
	slot := outageCode(outage.Scenario)
	return w.add(func(roll dice.Dice) (*Request, bool) {
		r, fresh := w.newcomer(outage.Scenario, roll)
		if slot >= 0 {
			r.Env.Vars[slot] = outage.Env.Vars[slot]
		}
		return r, fresh
	})
}

// Alike adds a new customer with the same kind of problem as c, which is no duplicate.
func (w *ShiftCases) Alike(c *Case) *Case {
	return w.add(func(roll dice.Dice) (*Request, bool) { return w.newcomer(c.Scenario, roll) })
}

// Unrelated adds a problem in another category from c's customer, which is no duplicate either.
func (w *ShiftCases) Unrelated(c *Case) *Case {
	return w.add(func(roll dice.Dice) (*Request, bool) {
		scenario, world := pick(w.sampler.Classes(w.order.Split, false), &roll).Scenario, w.world(roll)
		sender := world.Records[0]
		copy(sender.Values, c.Customer().Values)
		r := newRequest(w.sampler.pack, scenario, world, roll.Fork("request"))
		// A scenario may set the customer's plan, and one customer has only one.
		unchanged := !slices.ContainsFunc(w.sampler.pack.Shows, func(i int) bool { return sender.Values[i] != c.Customer().Values[i] })
		return r, unchanged && scenario.Category != c.Scenario.Category
	})
}

// Again adds a second ticket from c's customer about the same thing.
func (w *ShiftCases) Again(c *Case) *Case {
	return w.join(&Request{Scenario: c.Scenario, Env: c.Env}, c.Key, c.Persona)
}

// next gives the dice of the case that is about to be added.
func (w *ShiftCases) next() dice.Dice { return w.dice.At(len(w.Cases)) }

func (w *ShiftCases) world(roll dice.Dice) *formula.World {
	first := w.Cases[0].Env
	return populate(w.sampler.pack, first.Today, first.Figures, roll)
}

// newcomer also reports whether the customer's name is new to the shift.
func (w *ShiftCases) newcomer(s *pack.Scenario, roll dice.Dice) (*Request, bool) {
	r := newRequest(w.sampler.pack, s, w.world(roll), roll.Fork("request"))
	name := r.Customer().Get("name").S
	return r, !slices.ContainsFunc(w.Cases, func(c *Case) bool { return c.Ticket.Name == name })
}

// add draws until a request is as wanted. These figures may rule that out, and then any that the rules decide will do.
func (w *ShiftCases) add(draw func(dice.Dice) (r *Request, wanted bool)) *Case {
	const tries = 60
	seed := w.next()
	for n := range maxTries {
		r, wanted := draw(seed.Fork("draws").At(n))
		if !wanted && n < tries {
			continue
		}
		if key := label(w.sampler.pack, r); key.Priority != "" && key.Queue != "" {
			return w.join(r, key, dice.Pick(new(seed.Fork("manner")), pack.Personas))
		}
	}
	return w.Again(w.Cases[0])
}

// join writes the ticket, in a wording that the shift has not used if there is one.
func (w *ShiftCases) join(r *Request, key Key, persona string) *Case {
	seed, o := w.next(), w.order
	c := &Case{Pack: w.sampler.pack, Request: r, Requests: []*Request{r}, Key: key, Persona: persona, Dice: seed, Words: seed.Fork("words").At(o.Trial)}
	for range wordings(r.Scenario, o.Split == Test) {
		if c.write(o); !slices.ContainsFunc(w.Cases, func(other *Case) bool { return other.wording == r.wording }) {
			break
		}
		o.Trial++
	}
	c.Complexity, w.Cases = c.complexity(o.Noise), append(w.Cases, c)
	return c
}

// outageCode is the slot of the code that every report of one outage quotes, or -1 if the scenario is no outage.
func outageCode(s *pack.Scenario) int {
	for _, d := range s.Draws {
		if d.Value != nil && d.Field == 0 && slices.Contains(s.Tags, "outage") && d.Name == s.Detail.Source {
			return d.Slot
		}
	}
	return -1
}

// Duplicates reports whether two cases are one problem. It reads only what their tickets show, and not how they were drawn.
func (c *Case) Duplicates(o *Case) bool {
	if c.Scenario != o.Scenario || c.Scenario.Detail.Eval(c.Env) != o.Scenario.Detail.Eval(o.Env) {
		return false
	}
	return outageCode(c.Scenario) >= 0 || c.Ticket.Email == o.Ticket.Email
}
