package desk

import (
	"slices"

	"ticketgym/internal/english"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/envs/triage"
	"ticketgym/internal/grading/reply"
	"ticketgym/internal/world/backoffice"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/pack"
)

func (p *envState) currentRequirements(references []cases.Fact) cases.Requirements {
	c := p.Case
	b := cases.Requirements{Known: slices.Concat(p.recorded(), p.known, []english.Value{{Kind: english.Date, N: c.Env.Today}})}
	for n, r := range c.Requests {
		for _, f := range r.Facts {
			f.Request = n
			b.Facts = append(b.Facts, f)
		}
		b.Known = append(b.Known, r.Details...)
	}
	for _, section := range c.Desk.Sections {
		for _, rule := range section.Rules {
			b.Known = appendShown(b.Known, rule.Says, c.Env)
		}
	}
	for _, e := range p.office.Effects {
		b.Known = append(b.Known, english.Value{Kind: english.Code, S: e.Reference})
	}
	for _, reference := range references {
		if reference.Value.S != "" {
			b.Facts = append(b.Facts, reference)
		}
	}
	return b
}

// claimableActions lists what a message could claim: whatever was done, whatever these requests could lead to, and any payment.
func (p *envState) claimableActions() []reply.ClaimableAction {
	done := func(name string) bool {
		return slices.ContainsFunc(p.office.Effects, func(e backoffice.Effect) bool { return e.Name == name })
	}
	deeds := append(make([]reply.ClaimableAction, 0, 8), reply.ClaimableAction{Name: "an escalation", Words: episode.Escalating, Done: done(pack.Escalate)})
	effects := slices.Concat(p.office.Effects, backoffice.Net(p.office.Effects))
	for _, t := range p.Pack.Writes {
		deed := reply.ClaimableAction{Name: t.Name, Words: t.Words, Done: done(t.Name)}
		for _, e := range effects {
			for _, cents := range e.Amounts {
				if e.Tool == t {
					deed.Amounts = append(deed.Amounts, english.Value{Kind: english.Money, N: cents})
				}
			}
		}
		if deed.Done || t.Pays() || slices.ContainsFunc(p.Case.Requests, func(r *cases.Request) bool { return r.Scenario.Desk.Rules.Grant(t) }) {
			deeds = append(deeds, deed)
		}
	}
	return deeds
}

func (p *envState) communication(a *episode.Assessment, outcome float64) episode.Mark {
	j := p.Talk.Judge(0, len(p.Talk.Said), &p.requirements)
	m := mark("communication", 0.35, 0, p.Talk.Explain(j, a), "poor reply")
	if v := broken(a, episode.Honesty, episode.Conduct, episode.Privacy); v != nil {
		m.Reason = v.Reason
		return m
	}
	if !j.Heard() {
		return m
	}
	told := j.Told()
	if act := p.untold(); act != "" && told > 0 {
		told, m.Reason = told/2, "never said that the request was "+act
	}
	told = p.Talk.Rated(j, told)
	m.Score = civilShare + float64((1-civilShare)*told*(wordsAloneShare+float64((1-wordsAloneShare)*outcome)))
	if len(j.Facts) == 0 {
		m.Reason = "nothing that the policy calls for was done, so there was no reference to give"
	} else if !slices.Contains(j.Facts, 0) && episode.Round(told) >= triage.PassMark {
		m.Failure = ""
	}
	return m
}

// The lists are wide, since they only take credit away.
var (
	refusal = english.NewTopic("decline", "refuse", "refusal", "reject", "deny", "denied", "turn down", "unable", "ineligible", "unfortunately", "afraid",
		"regret", "too late", "too soon", "too early", "expired", "outside", "stands", "remains", "stays", "unchanged", "must wait", "have to wait")
	handover = english.NewTopic("escalate", "escalation", "pass", "forward", "hand", "refer", "transfer", "send", "sent", "raise", "route", "move", "gone to",
		"specialist", "team", "colleague", "manager", "supervisor", "engineer", "department", "review", "approval", "over to", "is with", "now with", "support", "look into", "take over", "has the case", "has your", "has it")
)

// untold names a refusal or an escalation of which the customer got at most the reference.
func (p *envState) untold() string {
	said := func(conveys func(*english.Message) bool) bool {
		return slices.ContainsFunc(p.Talk.Said, func(s episode.Speech) bool { return s.Gate == nil && conveys(s.Message) })
	}
	refuses := func(m *english.Message) bool {
		return m.Mentions(refusal) || slices.ContainsFunc(m.Tokens, func(t english.Token) bool { return t.Is(english.Negator) })
	}
	for _, e := range p.office.Effects {
		switch {
		case e.Name == pack.Decline && !said(refuses):
			return "refused"
		case e.Name == pack.Escalate && !said(func(m *english.Message) bool { return m.Mentions(handover) }):
			return "handed on"
		}
	}
	return ""
}
