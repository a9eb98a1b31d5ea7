package check

import (
	"fmt"
	"slices"

	"ticketgym/internal/english"
	"ticketgym/internal/world/backoffice"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/device"
	"ticketgym/internal/world/pack"
)

// A fix is a write or a step that one of a case's faults calls for.
type fix struct {
	fault *pack.Fault
	write *cases.Write
	step  *pack.Step
}

// proveRepair shows that a case's device stays broken until its last fix: it works after all of them, in order, and not if any one is left out.
// With a fault that lasts, it does not work even then.
func proveRepair(c *cases.Case) error {
	r := c.Repair()
	if r == nil || r.Withdrawn || c.Desk.Impostor {
		return nil
	}
	faults, fixes := r.Faults(), fixesOf(r)
	wrong := func(format string, args ...any) error {
		ids := make([]string, len(faults))
		for i, f := range faults {
			ids[i] = f.ID
		}
		return fmt.Errorf("in the scenario %s, a device with the faults %v %s", r.Scenario.ID, ids, fmt.Sprintf(format, args...))
	}
	lasts := slices.IndexFunc(faults, func(f *pack.Fault) bool { return f.Lasts })
	works, unmended := tryFixes(c, fixes)
	switch {
	case unmended != nil:
		return wrong("still has %s after its fixes; they must make its `when` false", unmended.ID)
	case lasts >= 0 && works:
		return wrong("works, though %s lasts; make the test's reports show that fault", faults[lasts].ID)
	case lasts >= 0:
		return nil
	case !works:
		return wrong("does not work after every fix; something that breaks it is no rule's fault")
	}
	for i, skipped := range fixes {
		again := slices.ContainsFunc(fixes, func(o fix) bool { return o.step != nil && o.step == skipped.step && o.fault != skipped.fault })
		if works, _ := tryFixes(c, slices.Delete(slices.Clone(fixes), i, i+1)); works && !again {
			return wrong("works without one of the fixes of %s; narrow its `when`, or make the test's reports show it", skipped.fault.ID)
		}
	}
	return nil
}

func fixesOf(r *cases.Request) (fixes []fix) {
	for _, f := range r.Faults() {
		for i, w := range r.Writes {
			if w.Rule == f.Rule && !w.Tool.Pays() { // money back mends nothing
				fixes = append(fixes, fix{fault: f, write: &r.Writes[i]})
			}
		}
		for _, step := range f.Steps {
			fixes = append(fixes, fix{fault: f, step: step})
		}
	}
	return fixes
}

// tryFixes applies some fixes and then undoes them. It also gives a fault that should have gone and has not.
func tryFixes(c *cases.Case, fixes []fix) (works bool, unmended *pack.Fault) {
	r := c.Repair()
	office, d := backoffice.Open(c.Env.World, c.Dice), device.New(r.Scenario.Desk.Repair, r.Env)
	defer office.Undo()
	defer d.Restore(d.State())
	for _, f := range fixes {
		if f.step != nil {
			d.Take(f.step)
		} else {
			_, _ = office.Write(f.write.Tool, f.write.Arguments) // the key has made it once already
		}
	}
	for _, f := range r.Faults() {
		if !f.Lasts && f.When.Holds(r.Env) {
			unmended = f
		}
	}
	return d.Works(), unmended
}

// misreadings finds a step that a customer would not take when asked in the pack's own words, and a cause that those words do not tell.
func misreadings(repair *pack.Repair) (flaws []error) {
	for _, step := range repair.Device.Steps {
		request := "Could you " + step.Asks + "?"
		if acts := device.Read(repair, english.Read(request), nil, nil); len(acts) != 1 || acts[0].Name != step.ID {
			flaws = append(flaws, fmt.Errorf("%q is not read as the step %s alone (%s); use one of its `verbs` and one of its part's `words`", request, step.ID, step.At))
		}
	}
	for _, f := range repair.Faults {
		statement := "The cause is that " + f.Cause + "."
		if d := device.Diagnose(repair, []*pack.Fault{f}, []*english.Message{english.Read(statement)}); len(d.Told) == 0 {
			flaws = append(flaws, fmt.Errorf("%q does not tell the cause of %s (%s); it needs a word from each list of `words`", statement, f.ID, f.At))
		}
	}
	return flaws
}

// addRepair proves a case's repair, and counts each of its faults as a rule that decided.
func (f *findings) addRepair(c *cases.Case) {
	r := c.Repair()
	if r == nil {
		return
	}
	if !f.drawn[r.Scenario.ID] {
		f.flaw(misreadings(r.Scenario.Desk.Repair)...)
	}
	f.flaw(proveRepair(c))
	for _, fault := range r.Faults() {
		f.decided[fault.ID] = true
	}
}
