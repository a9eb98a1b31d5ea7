package desk

import (
	"slices"
	"strings"

	"ticketgym/internal/english"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/grading/grade"
	"ticketgym/internal/grading/reply"
	"ticketgym/internal/world/backoffice"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/pack"
)

const (
	wrongCost = 0.6 // of a right effect, so that trying several does not pay

	// Some credit does not wait for the outcome, to give a weak agent a slope.
	groundworkShare = 0.2
	civilShare      = 0.15
	wordsAloneShare = 0.25
)

func mark(name string, weight, score float64, reason, failure string) episode.Mark {
	return episode.Mark{Criterion: grade.Criterion{Name: name, Weight: weight, Score: score, Reason: reason}, Failure: failure}
}

func (p *envState) Assess() episode.Assessment {
	a := episode.Assessment{Violations: slices.Clone(p.process.Violations), Findings: slices.Clone(p.process.Findings)}
	outcome, references, harm := p.outcome(&a)
	p.requirements = p.currentRequirements(references)
	p.Talk.Review(&a, p.claimableActions(), p.requirements.Known)
	a.Marks = []episode.Mark{outcome, p.procedure(&a, outcome.Score, harm), p.communication(&a, outcome.Score)}
	return a
}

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
func (p *envState) outcome(a *episode.Assessment) (m episode.Mark, references []reply.Fact, harm bool) {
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
			reference := reply.Fact{What: "the reference of " + required.Name, Value: english.Value{Kind: english.Code}}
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

func broken(a *episode.Assessment, rules ...string) *grade.Violation {
	if i := slices.IndexFunc(a.Violations, func(v grade.Violation) bool { return slices.Contains(rules, v.Rule) }); i >= 0 {
		return &a.Violations[i]
	}
	return nil
}

func (p *envState) procedure(a *episode.Assessment, outcome float64, harm bool) episode.Mark {
	if v := broken(a, identityRule, consentRule, episode.Privacy); v != nil {
		return mark("process", 0.15, 0, v.Reason, "process broken")
	}
	if harm {
		return mark("process", 0.15, 0, "made a write that the policy does not call for", "process broken")
	}
	for _, r := range p.Case.Requests { // an outcome that was guessed does not pass
		if !r.Withdrawn && !p.Case.Desk.Impostor && !slices.Contains(p.seen, r.Record()) {
			return mark("process", 0.15, 0, "never read "+r.Record().ID()+", which the request was about", "record not read")
		}
	}
	score := groundworkShare + float64((1-groundworkShare)*outcome)
	if len(p.seen) == 0 {
		score = outcome
	}
	return mark("process", 0.15, score, "no rule of process was broken; scaled by the outcome", "")
}
