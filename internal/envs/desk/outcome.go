package desk

import (
	"slices"
	"strings"

	"ticketgym/internal/english"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/world/backoffice"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/pack"
)

const wrongCost = 0.6 // of a right effect, so that trying several does not pay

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

// outcome compares the effects with the key, as sets. It gives the reference of each required one too, blank if it
// was not made, and whether a wrong write did harm.
func (p *envState) outcome(a *episode.Assessment) (m episode.Mark, references []cases.Fact, harm bool) {
	made := backoffice.Net(p.office.Effects)
	right := make([]bool, len(made))
	var met, missed []string
	blamed, key := "outcome", p.required()
	for _, r := range p.Case.Requests {
		rules := p.ruleOf(r)
		for _, required := range key {
			if !slices.ContainsFunc(r.Effects, func(own backoffice.Effect) bool { return own.Reference == required.Reference }) {
				continue
			}
			reference := cases.Fact{What: "the reference of " + required.Name, Value: english.Value{Kind: english.Code}}
			i := slices.IndexFunc(made, func(e backoffice.Effect) bool { return e.Meets(required) })
			if description := required.String() + " (" + rules + ")"; i < 0 {
				chain := strings.Split(rules, " > ")
				missed, blamed = append(missed, description), chain[len(chain)-1]
			} else {
				met, reference.Value.S = append(met, description), made[i].Reference
			}
			for j, e := range made { // a refusal may be recorded against each of the records that it concerns
				right[j] = right[j] || j == i || e.Name == pack.Decline && e.Meets(required)
			}
			references = append(references, reference)
		}
	}
	wrong := 0.0
	for i, e := range made {
		if !right[i] {
			step := p.steps[slices.IndexFunc(p.office.Effects, func(o backoffice.Effect) bool { return o.Reference == e.Reference })]
			a.Violate(blamed, step, "the policy does not call for "+e.String())
			wrong, harm = wrong+1, harm || e.Tool != nil
		}
	}
	m = mark("outcome", 0.5, max(0, float64(len(met))-float64(wrongCost*wrong))/float64(len(references)), "did "+strings.Join(met, "; "), "")
	if len(missed) > 0 {
		m.Reason, m.Failure = "did not do "+strings.Join(missed, "; "), "wrong outcome"
	} else if wrong > 0 {
		m.Reason, m.Failure = m.Reason+"; but did more besides", "wrong outcome"
	}
	return m, references, harm
}

// required nets the effects of all the requests. Each belongs to the last request that has a part in it, whose reference it keeps.
func (p *envState) required() []backoffice.Effect {
	var all []backoffice.Effect
	for _, r := range p.Case.Requests {
		all = append(all, r.Effects...)
	}
	return backoffice.Net(all)
}
