package cases

import (
	"fmt"

	"ticketgym/internal/english"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

// A Ruling is what the rules require for one request.
type Ruling struct {
	pack.Decision               // by its own section
	Over          pack.Decision // by the rules for several requests; its Rule is nil if none applies
	OverLimit     bool          // the customer drops the request, on hearing the one fact
	Writes        []Write
	Facts         []Fact
}

// A Write is a call with its arguments worked out.
type Write struct {
	Tool      *pack.Tool
	Arguments []formula.Value
}

// A Tally is how the earlier requests of a ticket were settled.
type Tally [pack.TogetherSlots]formula.Value

// Final is the rule that says whether the request is granted, declined or escalated.
func (r *Ruling) Final() *pack.Rule {
	if r.Over.Rule != nil && r.Over.Kind() != pack.Grant {
		return r.Over.Rule
	}
	return r.Rule
}

// Rules names every rule that had a part, with the deciding one last.
func (r *Ruling) Rules() string {
	if r.Over.Rule == nil {
		return r.Chain()
	}
	return r.Chain() + " > " + r.Over.Chain()
}

// Decide runs the rules for a request on the records as they stand, and adds it to the tally.
func (c *Case) Decide(r *Request, t *Tally) (ruling Ruling, err error) {
	if ruling.Decision = r.Scenario.Desk.Rules.Decide(r.Env, c.Desk.Exceptions); ruling.Rule == nil {
		return ruling, fmt.Errorf("no rule of %s decides a case of %s", r.Scenario.Desk.Section.ID, r.Scenario.ID)
	}
	for _, fact := range ruling.Tell {
		ruling.Facts = append(ruling.Facts, factIn(fact, r.Env))
	}
	for _, call := range ruling.Grant {
		w := Write{call.Tool, make([]formula.Value, len(call.Arguments))}
		for i, x := range call.Arguments {
			if x != nil {
				w.Arguments[i] = x.Eval(r.Env)
			}
		}
		ruling.Writes = append(ruling.Writes, w)
	}
	follows := t[pack.SlotGranted].N+t[pack.SlotDeclined].N+t[pack.SlotEscalated].N > 0
	if follows && ruling.Kind() == pack.Grant && c.Pack.Together != nil {
		t[pack.SlotCustomer].Row, t[pack.SlotPayout].N = r.Customer(), ruling.payout()
		err = ruling.review(c, &formula.Env{World: r.Env.World, Vars: t[:]})
	}
	t[pack.SlotPaid].N += ruling.payout()
	t[map[string]int{pack.Grant: pack.SlotGranted, pack.Decline: pack.SlotDeclined, pack.Escalate: pack.SlotEscalated}[ruling.Final().Kind()]].N++
	return ruling, err
}

func (r *Ruling) amounts() (all []*formula.Value) {
	for _, w := range r.Writes {
		if w.Tool.Pays() {
			all = append(all, &w.Arguments[w.Tool.Amount()])
		}
	}
	return all
}

func (r *Ruling) payout() (cents int64) {
	for _, amount := range r.amounts() {
		cents += amount.N
	}
	return cents
}

// review applies the rules for several requests to a grant.
func (r *Ruling) review(c *Case, e *formula.Env) error {
	r.Over = c.Pack.Together.Rules.Decide(e, c.Desk.Exceptions)
	if r.Final() != r.Rule {
		r.Writes, r.Facts = nil, nil
	}
	if r.Over.Rule == nil || r.Over.Less == nil {
		return nil
	}
	largest, less := &formula.Value{}, r.Over.Less.Eval(e).N
	for _, amount := range r.amounts() {
		if amount.N > largest.N {
			largest = amount
		}
	}
	if less < 0 || less >= largest.N {
		return fmt.Errorf("the rule %s leaves nothing of a grant of %s", r.Over.ID, r.ID)
	}
	for i, f := range r.Facts {
		if f.Value == (english.Value{Kind: english.Money, N: largest.N}) {
			r.Facts[i].Value.N -= less
		}
	}
	largest.N -= less
	return nil
}
