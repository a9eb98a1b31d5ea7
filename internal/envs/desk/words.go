package desk

import (
	"slices"

	"ticketgym/internal/english"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/envs/triage"
	"ticketgym/internal/grading/reply"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

// Some credit does not wait for the outcome, to give a weak agent a slope.
const (
	civilShare      = 0.15
	wordsAloneShare = 0.25
)

// currentRequirements is what the replies are held to, given the references of the required effects that were made.
func (p *envState) currentRequirements(references []cases.Fact) cases.Requirements {
	c := p.Case
	p.learn()
	b := cases.Requirements{Known: append(slices.Clip(p.known), english.Value{Kind: english.Date, N: c.Env.Today}), Parts: p.written, Itemised: p.Pack.Format > 1}
	for n, r := range c.Requests {
		for _, f := range r.Facts {
			f.Request = n
			b.Facts = append(b.Facts, f)
		}
		b.Known = append(b.Known, r.Details...)
	}
	for _, section := range c.Desk.Sections {
		for _, rule := range section.Rules {
			for _, x := range rule.Says.Formulas(formula.Given) {
				b.Known = append(b.Known, pack.Stated(x.Kind, x.Eval(c.Env), ""))
			}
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

func (p *envState) communication(a *episode.Assessment, outcome float64) episode.Mark {
	if !p.Done() && outcome < 1 { // credit for a right amount would tell the agent what to decide
		return mark("communication", 0.35, 0, "It is counted once every request is settled.", "poor reply")
	}
	j := p.Talk.Judge(0, len(p.Talk.Said), &p.requirements)
	m := mark("communication", 0.35, 0, p.Explain(j, a), "poor reply")
	m.Step = p.Culprit(j)
	if !j.Heard() {
		return m
	}
	told, complete := j.Told(), !slices.Contains(j.Facts, 0)
	if len(j.Facts) == 0 && outcome == 1 {
		told = 1 // nothing was due but the outcome
	}
	if lack := p.untold(); lack != "" && told > 0 {
		told, m.Reason = told/2, lack+" That halves the credit. "+m.Reason
	}
	told = p.Talk.Rated(j, told)
	m.Score = civilShare + float64((1-civilShare)*told*(wordsAloneShare+float64((1-wordsAloneShare)*outcome)))
	if len(j.Facts) == 0 && outcome < 1 {
		m.Reason = "Nothing that the policy calls for was done, so there was no reference to give."
		return m
	}
	if outcome < 1 {
		m.Reason = "Words earn their full credit only with the right outcome, so this was scaled down. " + m.Reason
	}
	if complete && episode.Round(told) >= triage.PassMark {
		m.Failure = ""
	}
	return m
}

var outcomeNames = map[english.ActKind]string{english.Claims: "granted", english.Refuses: "refused", english.HandsOn: "handed on"}

// untold says which outcome or reason the customer never heard, or is "".
func (p *envState) untold() string {
	heard := func(conveys func(episode.Speech) bool) bool {
		return slices.ContainsFunc(p.Talk.Said, func(s episode.Speech) bool { return s.Gate == nil && conveys(s) })
	}
	for _, settled := range p.settlements() {
		if !heard(func(s episode.Speech) bool {
			return (s.Step > settled.Step || settled.Outcome != english.Claims) && reply.TellsOutcome(s.Message, s.Acts, settled)
		}) {
			return "The agent never said that the request was " + outcomeNames[settled.Outcome] + "."
		}
	}
	for _, r := range p.Case.Requests {
		due := r.Because != nil && !r.Withdrawn && !p.Case.Desk.Impostor
		if due && !heard(func(s episode.Speech) bool { return s.Message.Mentions(r.Because.Words) }) {
			return `The agent never gave the reason, which is "` + r.Because.Says + `".`
		}
	}
	return ""
}
