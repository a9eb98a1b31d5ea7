// Package backoffice runs a pack's tools over the records of one case.
// It refuses only the impossible: policy is for the agent to keep.
package backoffice

import (
	"errors"
	"slices"

	"ticketgym/internal/world/dice"
	"ticketgym/internal/world/event"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

// An Office holds what has been done to a world.
type Office struct {
	*formula.World
	Effects []Effect

	references dice.Dice
	undo       []overwritten
}

type overwritten struct {
	record *formula.Record
	field  int
	value  formula.Value
}

// Open starts work on a world. References come from their own dice, so they say nothing of what is right.
func Open(w *formula.World, references dice.Dice) *Office {
	return &Office{World: w, references: references}
}

func (o *Office) env(args []formula.Value) *formula.Env {
	e := &formula.Env{World: o.World, Vars: append(make([]formula.Value, 1, len(args)+1), args...)}
	if i := slices.IndexFunc(args, func(v formula.Value) bool { return v.Row != nil }); i >= 0 {
		e.Vars[pack.SlotCustomer].Row = o.Find(args[i].Row.Owner())
	}
	if e.Vars[pack.SlotCustomer].Row == nil { // a record whose customer_id is nobody's
		e.Vars[pack.SlotCustomer].Row = o.Records[slices.IndexFunc(o.Records, func(r *formula.Record) bool { return r.Owner() == r.ID() })]
	}
	return e
}

// Read runs a read tool.
func (o *Office) Read(t *pack.Tool, args []formula.Value) []*formula.Record {
	return t.Read.Rows(o.env(args))
}

// Verify runs the identity check.
func (o *Office) Verify(t *pack.Tool, args []formula.Value) bool { return t.Verify.Holds(o.env(args)) }

// Write runs a write tool, and gives its reference.
func (o *Office) Write(t *pack.Tool, args []formula.Value) (string, []event.Change, error) {
	e := o.env(args)
	for _, refusal := range t.Refusals {
		if refusal.When.Holds(e) {
			return "", nil, errors.New(refusal.Says)
		}
	}
	values := make([]formula.Value, len(t.Sets))
	for i, set := range t.Sets { // all are computed before any is stored
		values[i] = set.Value.Eval(e)
	}
	var changes []event.Change
	for i, set := range t.Sets {
		r := e.Vars[set.Slot].Row
		field, before := r.Table.Fields[set.Field], r.Values[set.Field]
		o.undo, r.Values[set.Field] = append(o.undo, overwritten{r, set.Field, before}), values[i]
		if before != values[i] && !field.Secret {
			changes = append(changes, event.Change{Table: r.Table.Name, ID: r.ID(), Field: field.Name, From: Show(field.Kind, before), To: Show(field.Kind, values[i])})
		}
	}
	return o.record(written(t, args), t.Reference), changes, nil
}

// Decline refuses a request about a record, and gives a reference.
func (o *Office) Decline(reason string, records ...string) string {
	return o.once(Effect{Name: pack.Decline, Arguments: reason, Records: records}, "DN-")
}

// Escalate hands a request to a queue, and gives a reference.
func (o *Office) Escalate(queue, reason string) string {
	return o.once(Effect{Name: pack.Escalate, Arguments: queue + ", " + reason}, "ESC-")
}

// once records an act that means no more when it is repeated.
func (o *Office) once(e Effect, prefix string) string {
	for _, earlier := range o.Effects {
		if earlier.Name == e.Name && earlier.Arguments == e.Arguments && slices.Equal(earlier.Records, e.Records) {
			return earlier.Reference
		}
	}
	return o.record(e, prefix)
}

func (o *Office) record(e Effect, prefix string) string {
	e.Reference = formula.Code(&o.references, prefix, 6)
	o.Effects = append(o.Effects, e)
	return e.Reference
}

// Undo puts every record back as it was.
func (o *Office) Undo() {
	for _, u := range slices.Backward(o.undo) {
		u.record.Values[u.field] = u.value
	}
	o.undo = nil
}
