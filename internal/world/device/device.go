// Package device runs the thing that a customer holds: its hidden state, and the checks and actions that only the customer can perform.
// What the device is, a pack says.
package device

import (
	"slices"

	"ticketgym/internal/world/backoffice"
	"ticketgym/internal/world/event"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

// A Device is one case's device. Its state is a record of the case, so its readings follow the back office too.
type Device struct {
	*pack.Repair
	env *formula.Env
}

// New finds the device among a request's draws.
func New(repair *pack.Repair, request *formula.Env) *Device {
	return &Device{repair, &formula.Env{World: request.World, Vars: request.Vars[:pack.SlotCustomer+1], Self: request.Vars[repair.Slot].Row}}
}

// Find gives what the customer would find in taking a step now.
func (d *Device) Find(step *pack.Step) *pack.Report {
	return step.Reports[slices.IndexFunc(step.Reports, func(r *pack.Report) bool { return r.When.Holds(d.env) })]
}

// Say words a report, which must come before its step is taken.
func (d *Device) Say(wording *formula.Template) string { return wording.Render(d.env) }

// Take makes a step's changes. All are computed before any is stored.
func (d *Device) Take(step *pack.Step) {
	values := make([]formula.Value, len(step.Sets))
	for i, set := range step.Sets {
		values[i] = set.Value.Eval(d.env)
	}
	for i, set := range step.Sets {
		d.env.Self.Values[set.Field] = values[i]
	}
}

// Works reports whether the customer's problem is gone.
func (d *Device) Works() bool { return d.Find(d.Test).Good }

// A State is the fields of a device at one time.
type State []formula.Value

// State copies the device's fields.
func (d *Device) State() State { return slices.Clone(d.env.Self.Values) }

// Restore puts the device back as it was.
func (d *Device) Restore(s State) { copy(d.env.Self.Values, s) }

// Changes lists the settings that differ from an earlier state, or all of them if there is none.
func (d *Device) Changes(since State) (changes []event.Change) {
	r := d.env.Self
	for i, f := range r.Table.Fields {
		isID := i == 0 || i == 1 && r.Table.Owned || f.Links != nil
		if isID || since != nil && since[i] == r.Values[i] {
			continue
		}
		change := event.Change{Table: r.Table.Name, ID: r.ID(), Field: f.Name, To: backoffice.Show(f.Kind, r.Values[i])}
		if since != nil {
			change.From = backoffice.Show(f.Kind, since[i])
		}
		changes = append(changes, change)
	}
	return changes
}
