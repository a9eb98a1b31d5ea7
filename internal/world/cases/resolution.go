package cases

import (
	"fmt"
	"slices"

	"ticketgym/internal/world/backoffice"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

// An ExpectedResolution is how a request in desk is made, and what the rules require for it.
type ExpectedResolution struct {
	Topic       string // how the customer refers to it
	NearMatches int
	Lost        bool // the customer has only a clue to the record
	Mistyped    bool // the ticket has its id wrong
	Late        bool // it is raised in the customer's second answer
	Withdrawn   bool // in the first

	Ruling
	Effects []backoffice.Effect
}

// Record is what a request in desk is about.
func (r *Request) Record() *formula.Record { return r.Env.Vars[r.Scenario.Desk.Record].Row }

// settle computes the key: it decides each request in turn, on the records as the earlier ones leave them.
func (c *Case) settle() (err error) {
	o := backoffice.Open(c.Env.World, c.Dice)
	defer o.Undo()
	var tally Tally
	for _, r := range c.Requests {
		had := len(o.Effects)
		switch {
		case c.Desk.Impostor || r.Withdrawn:
			r.Ruling, err = c.Decide(r, &Tally{})
			if r.Facts = nil; c.Desk.Impostor {
				o.Decline(c.Pack.Unverified, r.ids(func(int) bool { return true })...)
			}
		default:
			if r.Ruling, err = c.Decide(r, &tally); err == nil {
				err = r.perform(o)
			}
		}
		if err != nil {
			return err
		}
		r.Effects = o.Effects[had:]
	}
	return nil
}

func (r *Request) perform(o *backoffice.Office) error {
	switch final := r.Final(); final.Kind() {
	case pack.Decline:
		o.Decline(final.Reason, r.ids(func(slot int) bool { return r.Scenario.Desk.Linked[slot] })...)
	case pack.Escalate:
		o.Escalate(final.Queue, final.Reason)
	}
	for _, w := range r.Writes {
		if _, _, err := o.Write(w.Tool, w.Arguments); err != nil {
			return fmt.Errorf("the rule %s requires what its tool refuses: %w", r.ID, err)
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
