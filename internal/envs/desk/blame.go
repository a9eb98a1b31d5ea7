package desk

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"ticketgym/internal/world/backoffice"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

// ruleOf gives the chain of rules that settles a request.
func (p *envState) ruleOf(r *cases.Request) string {
	switch {
	case p.Case.Desk.Impostor:
		return identityRule
	case r.Withdrawn:
		return "outcome"
	}
	return r.Rules()
}

func recordsOf(e backoffice.Effect) (ids []string) {
	for _, v := range e.Values {
		for _, r := range v.Records() {
			ids = append(ids, r.ID())
		}
	}
	return append(ids, e.Records...)
}

func sharesRecord(a, b backoffice.Effect) bool {
	theirs := recordsOf(b)
	return slices.ContainsFunc(recordsOf(a), func(id string) bool { return slices.Contains(theirs, id) })
}

// blame finds the request that a wrong effect was meant for, and the rule that it goes against.
func (k *reckoning) blame(e backoffice.Effect) (blamed *cases.Request, rule string) {
	ids, best := recordsOf(e), 0
	for _, r := range k.Case.Requests {
		fit := 0
		add := func(points int, when bool) {
			if when {
				fit += points
			}
		}
		add(4, slices.ContainsFunc(ids, func(id string) bool { return id != r.Customer().ID() && r.Drew(k.office.Find(id)) }))
		add(2, e.Tool != nil && r.Scenario.Desk.Rules.Grant(e.Tool))
		add(1, slices.ContainsFunc(k.duties, func(d duty) bool { return d.request == r && !d.met }))
		if fit > best {
			blamed, best = r, fit
		}
	}
	if blamed == nil {
		return nil, "outcome"
	}
	if i := slices.IndexFunc(blamed.Rows, func(row cases.RowRuling) bool { return slices.Contains(ids, row.Record.ID()) }); i >= 0 {
		return blamed, blamed.Rows[i].ID
	}
	chain := k.ruleOf(blamed)
	return blamed, chain[strings.LastIndex(chain, " ")+1:]
}

// explain says in sentences what was expected, what happened and which rule decided, and names the failure.
func (k *reckoning) explain() (reason, failure string) {
	const mostShown = 4
	var done, faults []string
	unexplained := slices.Clone(k.wrong)
	for _, d := range k.duties {
		if d.met {
			done = append(done, d.words())
			continue
		}
		if d.aim != "" {
			faults, failure = append(faults, d.lack), cmp.Or(failure, d.failure)
			continue
		}
		happened := "That was not done."
		if i := k.substitute(d, unexplained); i >= 0 {
			happened, unexplained = "The agent made "+unexplained[i].Words()+" instead.", slices.Delete(unexplained, i, i+1)
		}
		faults = append(faults, "About "+d.request.Topic+", the policy calls for "+d.words()+". "+happened+" "+k.grounds(d))
		if d.effect != nil && d.effect.Name == pack.Escalate {
			failure = "escalation missed"
		}
	}
	for _, e := range unexplained {
		faults = append(faults, k.uncalledFor(e))
	}
	if differences := k.state.Against(k.wanted); faults == nil && differences != nil {
		shown := func(d *backoffice.Difference) string {
			return cmp.Or(d, &backoffice.Difference{Value: "unchanged"}).Value
		}
		name := differences[0]
		faults = append(faults, "The records end wrongly: "+name+" is "+shown(k.state[name])+", and should be "+shown(k.wanted[name])+".")
	}
	if more := len(faults) - mostShown; more > 0 {
		faults = append(faults[:mostShown], "There are "+strconv.Itoa(more)+" more faults like these.")
	}
	if faults == nil {
		return "The agent did what the policy calls for: " + strings.Join(done, "; ") + ".", ""
	}
	return strings.Join(faults, " "), cmp.Or(failure, "wrong outcome")
}

func (k *reckoning) uncalledFor(e backoffice.Effect) string {
	if r, _ := k.blame(e); r != nil && r.Withdrawn {
		return "The customer had withdrawn the request about " + r.Topic + ", so the policy does not call for " + e.Words() + "."
	}
	return "The policy does not call for " + e.Words() + "."
}

// substitute finds the wrong effect that was made in a duty's place, or gives -1.
func (k *reckoning) substitute(d duty, wrong []backoffice.Effect) int {
	return slices.IndexFunc(wrong, func(e backoffice.Effect) bool {
		r, _ := k.blame(e)
		return r == d.request && (len(r.Effects) <= 1 || d.effect != nil && sharesRecord(e, *d.effect))
	})
}

func (d duty) words() string {
	if d.aim != "" {
		return d.aim
	}
	if d.effect != nil {
		return d.effect.Words()
	}
	facts := make([]string, len(d.request.Facts))
	for i, f := range d.request.Facts {
		facts[i] = f.What + " (" + f.Value.String() + ")"
	}
	return "telling the customer " + strings.Join(facts, " and ")
}

func (k *reckoning) grounds(d duty) string {
	r := d.request
	switch {
	case k.Case.Desk.Impostor:
		return "The caller could not pass the identity check."
	case r.OverLimit:
		return "The customer's own condition decides: " + strconv.Quote(r.Limit.Says)
	}
	rule := r.Final()
	if i := slices.IndexFunc(r.Writes, func(w cases.Write) bool { return w.Reference == d.effect.Reference }); i >= 0 {
		rule = r.Writes[i].Rule
	}
	sentence := "The rule " + rule.ID + " decides: " + quoted(rule, r.Env)
	if r.Over.Rule != nil && r.Over.Rule != rule {
		sentence += " Then " + r.Over.ID + " applies: " + quoted(r.Over.Rule, r.Env)
	}
	return sentence
}

func quoted(rule *pack.Rule, e *formula.Env) string { return `"` + rule.Says.Render(e) + `"` }
