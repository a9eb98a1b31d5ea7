// Package backoffice runs a pack's tools over the records of one case.
// It refuses only the impossible: policy is for the agent to keep.
package backoffice

import (
	"errors"
	"slices"
	"strings"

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
	created    []creation
}

type overwritten struct {
	record *formula.Record
	field  int
	value  formula.Value
	effect int
}

type creation struct {
	record *formula.Record
	effect int
}

// Open starts work on a world. References come from their own dice, so they say nothing of what is right.
func Open(w *formula.World, references dice.Dice) *Office {
	return &Office{World: w, references: references}
}

func (o *Office) env(t *pack.Tool, args []formula.Value) *formula.Env {
	e := &formula.Env{World: o.World, Vars: make([]formula.Value, t.Slots)}
	copy(e.Vars[1:], args)
	owner := &e.Vars[pack.SlotCustomer].Row
	for _, arg := range args {
		if records := arg.Records(); *owner == nil && len(records) > 0 && !records[0].Table.Shared {
			*owner = o.Find(records[0].Owner())
		}
	}
	if *owner == nil { // a record whose customer_id is nobody's
		*owner = o.Records[slices.IndexFunc(o.Records, func(r *formula.Record) bool { return r.Owner() == r.ID() })]
	}
	return e
}

// Read runs a read tool, and gives all of its pages.
func (o *Office) Read(t *pack.Tool, args []formula.Value) []*formula.Record {
	e := o.env(t, args)
	e.Remember(formula.PerRequest)
	return t.Read.Rows(e)
}

// Page gives one page of a read's records, counting from 1, and how many pages there are.
func Page(t *pack.Tool, records []*formula.Record, page int) ([]*formula.Record, int) {
	if t.PageSize == 0 {
		return records, 1
	}
	return records[min(len(records), (page-1)*t.PageSize):min(len(records), page*t.PageSize)], max(1, (len(records)+t.PageSize-1)/t.PageSize)
}

// Verify runs the identity check.
func (o *Office) Verify(t *pack.Tool, args []formula.Value) bool {
	return t.Verify.Holds(o.env(t, args))
}

// A Receipt is what a write did.
type Receipt struct {
	Reference string
	Changes   []event.Change
	Created   []*formula.Record
}

// Write runs a write tool.
func (o *Office) Write(t *pack.Tool, args []formula.Value) (receipt Receipt, err error) {
	e := o.env(t, args)
	for _, refusal := range t.Refusals {
		if refusal.When.Holds(e) {
			return receipt, errors.New(refusal.Says)
		}
	}
	var planned []overwritten // all are computed before any is stored
	for _, set := range t.Sets {
		for _, r := range set.Target.Rows(e) {
			planned = append(planned, overwritten{record: r, field: set.Field, value: e.With(formula.Value{Row: r}, set.Value)})
		}
	}
	receipt.Created = o.create(t, e)
	for _, set := range planned {
		r := set.record
		field, before := r.Table.Fields[set.field], r.Values[set.field]
		o.undo = append(o.undo, overwritten{r, set.field, before, len(o.Effects)})
		r.Values[set.field] = set.value
		if from, to := Show(field.Kind, before), Show(field.Kind, set.value); from != to && !field.Secret {
			receipt.Changes = append(receipt.Changes, event.Change{Table: r.Table.Name, ID: r.ID(), Field: field.Name, From: from, To: to})
		}
	}
	receipt.Reference = o.record(written(t, args), t.Reference)
	return receipt, nil
}

// defaults draws the fields that a write leaves open. It never varies, so that two right paths end in the same records.
var defaults = dice.New("created")

func (o *Office) create(t *pack.Tool, e *formula.Env) []*formula.Record {
	had := len(o.Records)
	e.Dice = defaults
	for i := range t.Creates {
		t.Creates[i].Run(e)
	}
	made := slices.Clone(o.Records[had:])
	for _, r := range made {
		r.Values[0].S = pack.NewID(r.Table, o.World, &o.references)
		o.created = append(o.created, creation{r, len(o.Effects)})
	}
	return made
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
	if strings.ContainsAny(prefix, "#@") {
		e.Reference = formula.Shaped(&o.references, prefix)
	} else {
		e.Reference = formula.Code(&o.references, prefix, pack.ReferenceDigits)
	}
	o.Effects = append(o.Effects, e)
	return e.Reference
}

// Undo puts every record back as it was.
func (o *Office) Undo() {
	o.Records, o.created = o.Records[:len(o.Records)-len(o.created)], nil
	for _, u := range slices.Backward(o.undo) {
		u.record.Values[u.field] = u.value
	}
	o.undo = nil
}
