package cases

import (
	"fmt"
	"slices"

	"ticketgym/internal/formula"
	"ticketgym/internal/office"
	"ticketgym/internal/pack"
	"ticketgym/internal/reply"
)

// A Demand is how a request in desk is made, and what the rules require for it.
type Demand struct {
	Topic       string // how the customer refers to it
	NearMatches int
	Lost        bool // the customer has only a clue to the record
	Mistyped    bool // the ticket has its id wrong
	Late        bool // it is raised in the customer's second answer
	Withdrawn   bool // in the first

	pack.Decision
	Effects []office.Effect
	Facts   []reply.Fact
}

// Record is what a request in desk is about.
func (r *Request) Record() *formula.Record { return r.Env.Vars[r.Scenario.Desk.Record].Row }

// Arguments computes those of a write, on the records as they stand.
func (r *Request) Arguments(call pack.Call) []formula.Value {
	args := make([]formula.Value, len(call.Arguments))
	for i, x := range call.Arguments {
		if x != nil {
			args[i] = x.Eval(r.Env)
		}
	}
	return args
}

// settle computes the key: it decides each request in turn, on the records as the earlier ones leave them.
func (c *Case) settle() error {
	o := office.Open(c.Env.World, c.Dice)
	defer o.Undo()
	for _, r := range c.Requests {
		if r.Decision = r.Scenario.Desk.Rules.Decide(r.Env, c.Desk.Exceptions); r.Rule == nil {
			return fmt.Errorf("no rule of %s decides a case of %s", r.Scenario.Desk.Section.ID, r.Scenario.ID)
		}
		had := len(o.Effects)
		if c.Desk.Impostor {
			o.Decline(c.Pack.Unverified, r.ids(func(int) bool { return true })...)
		} else if !r.Withdrawn {
			if err := r.perform(o); err != nil {
				return fmt.Errorf("the rule %s requires what its tool refuses: %w", r.ID, err)
			}
		}
		r.Effects = o.Effects[had:]
	}
	return nil
}

func (r *Request) perform(o *office.Office) error {
	for _, fact := range r.Tell {
		r.Facts = append(r.Facts, fact.In(r.Env))
	}
	switch r.Kind() {
	case pack.Decline:
		o.Decline(r.Reason, r.ids(func(slot int) bool { return r.Scenario.Desk.Linked[slot] })...)
	case pack.Escalate:
		o.Escalate(r.Queue, r.Reason)
	}
	args := make([][]formula.Value, len(r.Grant))
	for i, call := range r.Grant {
		args[i] = r.Arguments(call)
	}
	for i, call := range r.Grant {
		if _, _, err := o.Write(call.Tool, args[i]); err != nil {
			return err
		}
	}
	return nil
}

// ids lists the request's record, and the others in some slots.
func (r *Request) ids(wanted func(slot int) bool) []string {
	ids := []string{r.Record().ID()}
	for slot, v := range r.Env.Vars {
		if v.Row != nil && v.Row != r.Record() && slot != pack.SlotStranger && wanted(slot) {
			ids = append(ids, v.Row.ID())
		}
	}
	return ids
}

// Drew reports whether a record is one of the request's own.
func (r *Request) Drew(record *formula.Record) bool {
	return slices.ContainsFunc(r.Env.Vars, func(v formula.Value) bool { return v.Row == record })
}
