package reference

import (
	"slices"
	"strings"

	"ticketgym/internal/english"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/customer"
	"ticketgym/internal/world/event"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

// A troubleshooter finds a device's faults from the customer's reports and from the records that it has read.
// It never looks at the device or at the key, and a pack that gives it a formula over the device does not load.
type troubleshooter struct {
	*deskSolver
	*pack.Repair
	request *cases.Request

	reports []*pack.Report // that still hold, the latest last
	found   []*pack.Fault
	news    Line   // of a write, which goes out with the next instruction
	stalled string // why the customer did not take the last step, or ""
}

// repair works on a device until the customer says that it works, or a fault is found that lasts.
func (k *deskSolver) repair(r *cases.Request) *cases.Ruling {
	t := &troubleshooter{deskSolver: k, Repair: r.Scenario.Desk.Repair, request: r}
	if !k.reach(r.Record()) || !t.readUp() {
		return nil
	}
	t.instruct(t.Test, "I start from what the customer sees now.")
	if k.slip == pack.SkillDiagnose {
		return t.followChecklist()
	}
	for !k.Done() {
		f := t.established()
		if f == nil && t.works() {
			break
		}
		if f == nil {
			if !t.probe() {
				return nil
			}
			continue
		}
		t.found = append(t.found, f)
		if !t.readUp(f.Rule) {
			return nil
		}
		if ruling := t.mend(f); ruling == nil || f.Lasts {
			return ruling
		}
	}
	t.tellCauses()
	return &cases.Ruling{Decision: pack.Decision{Rule: t.Faults[0].Rule}}
}

// readUp reads what the handbook says of troubleshooting, and of a fault once it is found.
func (t *troubleshooter) readUp(rules ...*pack.Rule) bool {
	return t.Form.Policy != pack.HandbookForm || t.learn(t.Pack.Readings(t.request.Scenario.Desk, rules, nil), t.request.Text)
}

func (t *troubleshooter) works() bool {
	return slices.ContainsFunc(t.reports, func(r *pack.Report) bool { return r.Good && r.Step == t.Test })
}

// established gives the first fault that the reports and the records now show.
func (t *troubleshooter) established() *pack.Fault {
	shown := func(f *pack.Fault) bool {
		if slices.Contains(t.found, f) || slices.ContainsFunc(f.KnownBy, func(c pack.Clue) bool { return !slices.ContainsFunc(t.reports, c.Is) }) {
			return false
		}
		holds, records := t.request.OnRecord(t.slip, f)
		return t.read(records) && holds
	}
	for _, f := range t.Faults {
		if shown(f) && !slices.ContainsFunc(t.Faults, func(o *pack.Fault) bool { return slices.Contains(o.Overrides, f.Rule) && shown(o) }) {
			return f
		}
	}
	return nil
}

func (t *troubleshooter) read(records []*formula.Record) bool {
	return !slices.ContainsFunc(records, func(r *formula.Record) bool { return !t.reach(r) })
}

// probe asks for the first untried step that the test's report leads to.
func (t *troubleshooter) probe() bool {
	step, lead := t.lead(t.latest(t.Test), nil)
	if step == nil {
		return t.giveUp("the reports (%s) show no fault and lead to no further step; add to their `next`, or to a fault's `known_by`", t.heardSoFar())
	}
	return t.instruct(step, "The customer's report ("+lead.ID+") has several causes, and this step tells them apart.")
}

func (t *troubleshooter) lead(from *pack.Report, passed []*pack.Report) (*pack.Step, *pack.Report) {
	if from == nil || slices.Contains(passed, from) {
		return nil, nil
	}
	for _, step := range from.Next {
		report := t.latest(step)
		if report == nil {
			return step, from
		}
		if further, lead := t.lead(report, append(passed, from)); further != nil {
			return further, lead
		}
	}
	return nil, nil
}

func (t *troubleshooter) latest(step *pack.Step) *pack.Report {
	if i := slices.IndexFunc(t.reports, func(r *pack.Report) bool { return r.Step == step }); i >= 0 {
		return t.reports[i]
	}
	return nil
}

func (t *troubleshooter) heardSoFar() string {
	ids := make([]string, len(t.reports))
	for i, r := range t.reports {
		ids[i] = r.ID
	}
	return strings.Join(ids, ", ")
}

// mend does what a fault calls for: its writes, and then those of its steps that the customer has not just taken.
func (t *troubleshooter) mend(f *pack.Fault) *cases.Ruling {
	ruling, records := t.request.Remedy(t.slip, f)
	if !t.read(records) {
		return nil
	}
	if f.Lasts {
		t.diagnosis, t.findings = t.causes(), "Findings: "+f.Cause+"."
		t.carryOut(t.request, ruling)
		t.diagnosis, t.findings = "", ""
		return &ruling
	}
	steps := slices.DeleteFunc(slices.Clone(f.Steps), func(s *pack.Step) bool { return t.latest(s) != nil })
	if len(ruling.Writes) > 0 {
		t.diagnosis = t.newLetter().phrase("suspects", "cause", f.Cause)
		references := t.perform(t.request, ruling)
		l := t.newLetter()
		l.write(t.diagnosis)
		l.done(t.request, ruling.Writes)
		l.facts(ruling.Facts)
		l.references(references)
		t.diagnosis, t.news = "", Line{Purpose: Telling, Outcome: pack.Grant, Text: l.String(), Values: append(valuesOf(ruling.Facts), references...)}
		if steps = f.Steps; steps == nil {
			steps = []*pack.Step{t.Test}
		}
	}
	for _, step := range steps {
		if !t.instruct(step, `The policy says: "`+f.Says.Render(t.request.Env)+`"`) {
			return nil
		}
	}
	// What the fault was hiding may show now, so a check that found something is worth making again.
	t.reports = slices.DeleteFunc(t.reports, func(r *pack.Report) bool {
		return r.Step != t.Test && len(r.Step.Sets) == 0 && (slices.Contains(f.KnownBy, pack.Clue{Step: r.Step, Report: r}) || len(r.Next) > 0)
	})
	return &ruling
}

// followChecklist is the slip: every step in turn, and the last one taken is given as the cause.
func (t *troubleshooter) followChecklist() *cases.Ruling {
	for _, step := range t.Device.Checklist {
		if t.works() || !t.instruct(step, "It is next on the checklist.") {
			break
		}
		for _, f := range t.Faults {
			if slices.Contains(f.Steps, step) && len(f.Grant) == 0 {
				t.found = []*pack.Fault{f}
			}
		}
	}
	t.tellCauses()
	return nil
}

// instruct asks for a step, with the test after it if it changes anything.
func (t *troubleshooter) instruct(step *pack.Step, why string) bool {
	l := t.newLetter()
	switch {
	case len(t.reports) == 0:
		l = t.open(t.request)
	case t.news.Text == "":
		l.say("heard_report")
	}
	if step.Harm != nil {
		l.write(step.Harm.Says)
		l.say("instructs_harm", "step", step.Asks)
	} else {
		l.say("instructs", "step", step.Asks)
	}
	if step.Where != nil {
		l.write(step.Where.Says)
	}
	t.exchange(l, step, why)
	if t.stalled == customer.Tried {
		l = t.newLetter()
		l.say("insists_on_step", "step", step.Asks)
		t.exchange(l, step, "The customer's word is no proof that it was done, and it costs little to do again.")
	}
	return t.stalled == "" || t.giveUp("the customer answered %q with %s, after the reports %s; if that is patience, raise it or shorten the route", l, t.stalled, t.heardSoFar())
}

// exchange sends the request for a step, after any news, and takes in the reports of the answer.
func (t *troubleshooter) exchange(l *letter, step *pack.Step, why string) {
	if len(step.Sets) > 0 {
		l.say("retests", "step", t.Test.Asks)
	}
	from, request := len(t.Log), l.String()
	if t.news.Text != "" {
		request, t.news = strings.TrimSpace(t.worded(t.news)+" "+request), Line{}
	}
	t.tell(Line{Purpose: Asking, Text: request}, why)
	t.stalled = "no report"
	for said := range t.Log[from:].Of(event.Said) {
		for _, a := range said.Acts {
			t.hear(a)
		}
	}
}

func (t *troubleshooter) hear(a english.Act) {
	switch {
	case a.Kind == customer.Reports:
		report := t.Device.Report(a.Name)
		t.reports = append(slices.DeleteFunc(t.reports, func(r *pack.Report) bool { return r.Step == report.Step }), report)
		t.stalled = ""
	case a.Kind == customer.Stalls && t.stalled != "":
		t.stalled = a.Name
	}
}

func (t *troubleshooter) causes() string {
	l := t.newLetter()
	for i, f := range t.found {
		l.say([]string{"cause", "second_cause", "third_cause"}[min(i, 2)], "cause", f.Cause)
	}
	return l.String()
}

func (t *troubleshooter) tellCauses() {
	l := t.newLetter()
	if t.works() {
		l.say("rejoices")
	}
	l.write(t.causes())
	if all := t.agenda(); len(all) > 0 && all[len(all)-1] == t.request {
		l.say("offers_more")
	}
	line := Line{Purpose: Telling, Outcome: pack.Grant, Text: l.String()}
	for _, f := range t.found {
		line.Values = append(line.Values, english.Value{Kind: english.Phrase, S: f.Cause})
	}
	t.tell(line, "The customer should know what was wrong.")
}
