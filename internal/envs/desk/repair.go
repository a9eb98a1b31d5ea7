package desk

import (
	"cmp"
	"slices"
	"strings"

	"ticketgym/internal/english"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/grading/grade"
	"ticketgym/internal/grading/reply"
	"ticketgym/internal/world/backoffice"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/customer"
	"ticketgym/internal/world/device"
	"ticketgym/internal/world/event"
	"ticketgym/internal/world/pack"
)

const harmRule = "harm"

// A watch follows the customer's device through an episode.
type watch struct {
	logged   device.State
	examined int // how many of the customer's steps
}

// openDevice lets the agent speak of the device in the pack's words, and logs how it starts.
func (p *envState) openDevice() {
	hands := p.Customer().Hands()
	if hands == nil {
		return
	}
	words := slices.Clone(hands.Device.Device.Words)
	for _, f := range hands.Faults {
		words = append(words, f.Cause)
	}
	p.Talk.Evidence.Add(reply.FromPack, strings.Join(words, "\n"))
	p.logDevice(hands)
}

// watchDevice judges the steps that the customer has just taken, and logs what is true after them.
func (p *envState) watchDevice(step *episode.Step) {
	hands := p.Customer().Hands()
	if hands == nil || len(hands.Taken) == p.examined {
		return
	}
	for _, taken := range hands.Taken[p.examined:] {
		if taken.Harm != nil && !taken.Warned {
			p.process = append(p.process, grade.Violation{Rule: consentRule, Step: step.Number, Reason: "The agent had the customer " + taken.Asks + " with no warning. " + taken.Harm.Says})
		}
		if isNeedless(p.Case.Repair(), taken) {
			p.process = append(p.process, grade.Violation{Rule: harmRule, Step: step.Number, Reason: "The agent had the customer " + taken.Asks + ", which no fault called for."})
		}
	}
	p.examined = len(hands.Taken)
	p.logDevice(hands)
}

func isNeedless(r *cases.Request, taken customer.Taken) bool {
	return taken.Harm != nil && !slices.ContainsFunc(r.Faults(), func(f *pack.Fault) bool { return slices.Contains(f.Steps, taken.Step) })
}

func (p *envState) logDevice(hands *customer.Hands) {
	text := "It works."
	if !hands.Works() {
		text = "It does not work."
	}
	r := p.Case.Repair()
	if left := hands.Standing(r.Scenario.Desk.Rules.Decide(r.Env, p.Case.Desk.Exceptions)); len(left) > 0 {
		text += " Still wrong: " + causes(left) + "."
	}
	p.Emit(event.Event{Actor: event.Device, Kind: event.Inspected, Name: hands.Device.Device.Name, Text: text, Changes: hands.Changes(p.logged)})
	p.logged = hands.State()
}

func causes(faults []*pack.Fault) string {
	all := make([]string, len(faults))
	for i, f := range faults {
		all[i] = f.Cause
	}
	return strings.Join(all, "; ")
}

// deviceDeeds lets an agent say that something was put right, once the customer has changed it.
func (p *envState) deviceDeeds() []reply.Settlement {
	hands := p.Customer().Hands()
	if hands == nil {
		return nil
	}
	changed := slices.ContainsFunc(hands.Taken, func(t customer.Taken) bool { return len(t.Sets) > 0 })
	givenUp := slices.ContainsFunc(p.office.Effects, func(e backoffice.Effect) bool { return e.Tool == nil })
	if !hands.Confirmed && (!changed || givenUp) {
		return nil
	}
	return []reply.Settlement{{Outcome: english.Claims}}
}

// repairDuties are what a repair calls for beyond its writes.
func (p *envState) repairDuties(r *cases.Request) (duties []duty) {
	if r != p.Case.Repair() || r.Withdrawn || p.Case.Desk.Impostor {
		return nil
	}
	add := func(aim string, met bool, failure, lack string) {
		duties = append(duties, duty{request: r, met: met, aim: aim, lack: lack, failure: failure})
	}
	hands, faults := p.Customer().Hands(), r.Faults()
	name, lasts := "the "+hands.Device.Device.Name, slices.ContainsFunc(faults, func(f *pack.Fault) bool { return f.Lasts })
	left := slices.DeleteFunc(slices.Clone(faults), func(f *pack.Fault) bool { return f.Lasts || !f.When.Holds(r.Env) })
	mended := len(left) == 0 && (lasts || hands.Works())
	switch harmed := slices.IndexFunc(hands.Taken, func(t customer.Taken) bool { return isNeedless(r, t) }); {
	case harmed >= 0:
		mended = false
		add("doing no needless harm", false, "needless harm", "No fault called for the customer to "+hands.Taken[harmed].Asks+".")
	case len(left) > 0:
		add("mending "+name, false, "not mended", "At the end, "+name+" still had a fault: "+causes(left)+". The rule "+left[0].ID+" says: "+quoted(left[0].Rule, r.Env))
	case !lasts || len(faults) > 1:
		add("mending "+name, mended, "not mended", "At the end, "+name+" did not work: a step was left out, or one was taken that broke it.")
	}
	if !lasts && (mended || !hands.Confirmed) {
		add("having the customer confirm it", mended && hands.Confirmed, "not confirmed", "The customer never confirmed that it works.")
	}
	// Credit for a cause before the end would tell the agent which guess is right.
	lack := lacking(device.Diagnose(hands.Repair, hands.Standing(r.Decision), passed(p.Talk.Said)), faults)
	add("telling the cause", lack == "" && (mended && !lasts || p.Done() && mended), "cause not told", "The customer "+cmp.Or(lack, "was told the cause of a fault that was not mended")+".")
	if r.Final().Kind() == pack.Escalate && !p.Form.Bot {
		final := slices.DeleteFunc(faults, func(f *pack.Fault) bool { return f.Rule != r.Rule })
		noted := slices.ContainsFunc(passed(p.Talk.Notes), func(note *english.Message) bool { return device.States(note, final[0]) })
		add("passing on the findings", noted, "findings not passed on", "No note told the team that "+causes(final)+".")
	}
	return duties
}

func passed(speeches []episode.Speech) (messages []*english.Message) {
	for _, s := range speeches {
		if s.Gate == nil {
			messages = append(messages, s.Message)
		}
	}
	return messages
}

// lacking says how a diagnosis falls short, or gives "".
func lacking(d device.Diagnosis, faults []*pack.Fault) string {
	untold := slices.DeleteFunc(slices.Clone(faults), func(f *pack.Fault) bool { return slices.Contains(d.Told, f) })
	switch {
	case d.False != nil:
		return "was told that " + d.False.Cause + ", which is not so"
	case len(untold) > 0:
		return "was never told that " + causes(untold)
	}
	return ""
}
