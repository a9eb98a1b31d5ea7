package cases

import (
	"slices"

	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

// Repair gives the request that is about a device, or nil. A case has at most one.
func (c *Case) Repair() *Request {
	if i := slices.IndexFunc(c.Requests, func(r *Request) bool { return r.Scenario.Desk != nil && r.Scenario.Desk.Repair != nil }); i >= 0 && c.Rule != nil {
		return c.Requests[i]
	}
	return nil
}

// Faults lists those of the request's device that the agent must deal with.
func (r *Request) Faults() []*pack.Fault { return r.Scenario.Desk.Repair.Due(r.Decision) }

// Patience is how many steps the customer takes on a device. Easier cases allow for some that lead nowhere.
func (c *Case) Patience(repair *pack.Repair) int {
	switch {
	case c.Desk.Expert:
		return repair.Patience
	case c.Desk.Several:
		return repair.Patience + 2
	}
	return repair.Patience + 4
}

// mendAll widens a ruling from the first fault to all that stand. The last of them, or one that lasts, gives it its kind.
func (r *Request) mendAll(ruling *Ruling) {
	ruling.Writes, ruling.Facts = nil, nil
	var final *pack.Fault
	for _, f := range r.Scenario.Desk.Repair.Due(ruling.Decision) {
		ruling.Writes, ruling.Facts = appendWrites(ruling.Writes, f.Rule, f.Grant, r.Env), append(ruling.Facts, factsIn(f.Tell, r.Env)...)
		if final == nil || !final.Lasts {
			final = f
		}
	}
	ruling.Decision = ruling.Instead(final.Rule)
}

// OnRecord reports whether the records bear a fault out, to an agent with the slip, and which of them it reads to see that.
func (r *Request) OnRecord(slip string, f *pack.Fault) (holds bool, read []*formula.Record) {
	read = r.consider(slip, func() { holds = f.KnownIf.Holds(r.Env) })
	return holds, read
}

// Remedy is what one fault calls for in the back office, and the records from which that is worked out.
func (r *Request) Remedy(slip string, f *pack.Fault) (ruling Ruling, read []*formula.Record) {
	ruling.Decision = pack.Decision{Rule: f.Rule}
	read = r.consider(slip, func() {
		if choice := r.Scenario.Desk.Choice; choice != nil && f.Uses().Has(formula.OfVariable, choice.Name) {
			for _, best := range r.best(r.options(), r.ignored()) {
				ruling.Chosen = best.Record
			}
			r.Env.Vars[choice.Slot] = formula.Value{Row: ruling.Chosen}
		}
		ruling.Writes, ruling.Facts = appendWrites(nil, f.Rule, f.Grant, r.Env), factsIn(f.Tell, r.Env)
	})
	return ruling, read
}

func (r *Request) consider(slip string, think func()) (read []*formula.Record) {
	r.Env.Remember(formula.PerRequest)
	r.Env.Slip = slip
	r.Env.Watch(collect(&read), think)
	r.Env.Slip = ""
	r.Env.Forget()
	return read
}

// defeatsChecklist reports whether an agent that only goes down the device's checklist fails. That one passes
// only if one fault is all there is, and a step that mends it comes before the customer's patience ends.
func (c *Case) defeatsChecklist() bool {
	r := c.Repair()
	if r == nil || r.Withdrawn {
		return false
	}
	repair, faults := r.Scenario.Desk.Repair, r.Faults()
	reached := repair.Device.Checklist[:min(len(repair.Device.Checklist), c.Patience(repair))]
	f := faults[0]
	return len(faults) > 1 || f.Lasts || len(f.Grant) > 0 || slices.ContainsFunc(f.Steps, func(s *pack.Step) bool { return !slices.Contains(reached, s) })
}
