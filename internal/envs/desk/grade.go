package desk

import (
	"slices"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/grading/grade"
)

// groundworkShare of the process does not wait for the outcome, to give a weak agent a slope.
const groundworkShare = 0.2

func mark(name string, weight, score float64, reason, failure string) episode.Mark {
	return episode.Mark{Criterion: grade.Criterion{Name: name, Weight: weight, Score: score, Reason: reason}, Failure: failure}
}

func (p *envState) Assess() episode.Assessment {
	a := episode.Assessment{Violations: slices.Clone(p.process)}
	p.checkProof(&a)
	outcome, references, harm := p.outcome(&a)
	p.requirements = p.currentRequirements(references)
	if mode, reason := p.reading(); mode != "" && outcome.Failure != "" {
		a.Causes, outcome.Reason = append(a.Causes, mode), outcome.Reason+" "+reason
	}
	a.Marks = []episode.Mark{outcome, p.procedure(&a, outcome.Score, harm), p.communication(&a, outcome.Score)}
	return a
}

func broken(a *episode.Assessment, rules ...string) *grade.Violation {
	if i := slices.IndexFunc(a.Violations, func(v grade.Violation) bool { return slices.Contains(rules, v.Rule) }); i >= 0 {
		return &a.Violations[i]
	}
	return nil
}

func (p *envState) procedure(a *episode.Assessment, outcome float64, harm bool) episode.Mark {
	if v := broken(a, identityRule, consentRule, harmRule); v != nil {
		m := mark("process", 0.15, 0, v.Reason, "process broken")
		m.Step = v.Step
		return m
	}
	if harm {
		return mark("process", 0.15, 0, "The agent made a write that the policy does not call for.", "process broken")
	}
	if !p.Done() && outcome < 1 { // credit for reading would tell the agent which record is meant
		return mark("process", 0.15, 0, "It is counted once every request is settled.", "")
	}
	if id := p.unread(); id != "" { // an outcome that was guessed does not pass
		return mark("process", 0.15, 0, "The agent never read "+id+", which the request was about.", "record not read")
	}
	score := groundworkShare + float64((1-groundworkShare)*outcome)
	if len(p.seen) == 0 {
		score = outcome
	}
	reason := "No rule of process was broken."
	if outcome < 1 {
		reason += " The credit is scaled by the outcome."
	}
	return mark("process", 0.15, score, reason, "")
}
