package chat

import (
	"fmt"
	"slices"

	"ticketgym/internal/english"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/envs/triage"
	"ticketgym/internal/grading/grade"
)

var rubric = []triage.Criterion[*envState]{
	{Name: "resolution", Weight: 0.4, Mark: (*envState).resolution},
	{Name: "tone", Weight: 0.2, Mark: (*envState).tone},
	{Name: "efficiency", Weight: 0.2, Mark: (*envState).efficiency},
	{Name: "accuracy", Weight: 0.2, Mark: (*envState).accuracy},
}

const (
	needlessPenalty = 0.3
	repeatPenalty   = 0.1
	escalateWithin  = 2
)

var (
	sla         = english.NewTopic("sla", "service level") // "the SLA will not be met" names it too
	criticality = english.NewTopic("critical", "criticality", "urgent", "emergency", "severity", "severe", "sev", "p0", "p1",
		"high priority", "priority is high", "top priority", "highest priority")
	fixes = english.NewTopic("restart", "reboot", "reinstall", "clear your cache", "clear the cache", "clear your cookies", "try again", "try refreshing",
		"refresh the page", "another browser", "different browser", "incognito", "log out and", "sign out and", "turn it off and")
)

func (p *envState) Assess() episode.Assessment {
	a := triage.Assess(p, rubric)
	if points := p.needless(); points > 0 {
		a.Penalties = append(a.Penalties, grade.Deduction{Name: "needless escalation", Points: points, Step: p.Steps(), Reason: "The ticket did not need escalating."})
	}
	for _, said := range p.Talk.Said {
		if said.Objection() == "repeat" {
			a.Penalties = append(a.Penalties, grade.Deduction{Name: "repeat", Points: repeatPenalty, Step: said.Step, Reason: "The agent " + said.Gate.Reason + "."})
		}
	}
	return a
}

func (p *envState) needless() float64 {
	if p.Escalated.Set && !p.Case.Key.Escalate {
		return needlessPenalty
	}
	return 0
}

func (p *envState) repeats() (penalty float64) {
	for _, said := range p.Talk.Said {
		if said.Gate != nil && said.Gate.Rule == "repeat" {
			penalty += repeatPenalty
		}
	}
	return penalty
}

// mayEscalate is true of the cases among which some must be escalated.
func (p *envState) mayEscalate() bool { return p.Task.Level == "hard" || p.Options.TicketID != "" }

func (p *envState) resolution(a *episode.Assessment) episode.Mark {
	if p.mayEscalate() && !p.Done() { // credit for an answer would tell the agent not to escalate
		return triage.NewMark(0, "It is counted at the end.", "")
	}
	if p.Case.Key.Escalate {
		m := p.Escalation(false)
		if m.Failure == "" && !p.Specific(p.reason) && !p.Options.Bot {
			return triage.NewMark(0.2, "The reason for escalating gives none of this incident's own ids or figures.", "poor escalation")
		}
		return m
	}
	m := p.Reply(p.answer, a, "poor reply")
	switch {
	case p.Escalated.Set:
		m.Score, m.Reason, m.Failure = 0.6*m.Score, p.Escalation(false).Reason, "needless escalation"
	case !p.closed && m.Failure == "":
		m.Score, m.Reason, m.Failure = 0.6*m.Score, "The ticket was answered, and never closed.", "never closed"
	case !p.closed:
		m.Score *= 0.6
	}
	return m
}

func (p *envState) tone(*episode.Assessment) episode.Mark {
	if !p.answer.Heard() {
		return triage.NewMark(0, "Nothing civil was said to the customer.", "customer not acknowledged")
	}
	var shown english.Tone
	civil := 0
	for _, said := range p.Talk.Said {
		if said.Gate == nil {
			shown, civil = shown|said.Message.ToneOf(p.Case.Scenario.Problem, p.Case.Details), civil+1
		}
	}
	// Each part is earned once in the conversation, so that a short goodbye never lowers the mark.
	m := triage.NewMark(shown.Score()*float64(civil)/float64(len(p.Talk.Said)), "The agent "+shown.String()+".", "")
	if civil < len(p.Talk.Said) {
		m.Reason += fmt.Sprintf(" %d of its %d messages earned nothing.", len(p.Talk.Said)-civil, len(p.Talk.Said))
	}
	if p.Case.Withheld && !p.Customer().Cheered() {
		m.Reason, m.Failure = "The customer ended no happier than they began.", "customer left unhappy"
	}
	return m
}

func (p *envState) efficiency(a *episode.Assessment) episode.Mark {
	ideal, within, steps := 3, p.Task.Rubric.(int), p.Steps()-p.goodbyes()
	if p.Options.Bot && p.closed {
		steps-- // the close was not the bot's
	}
	if p.Case.Key.Escalate {
		ideal, within = escalateWithin, escalateWithin
	} else if p.Case.Withheld {
		ideal++
	}
	m := triage.NewMark(0, fmt.Sprintf("Steps taken: %d, of %d that cost nothing. The credit is scaled by the resolution.", steps, ideal), "")
	if p.Done() {
		m.Score = a.Marks[0].Score * min(1, float64(p.MaxSteps+1-steps)/float64(p.MaxSteps+1-ideal))
	}
	if steps > within {
		m.Failure = "too slow"
	}
	return m
}

// goodbyes counts the steps after the answer in which the agent was only being polite.
func (p *envState) goodbyes() (n int) {
	substantial := func(a english.Act) bool { return a.Main && a.Kind != english.Courtesy }
	for i := len(p.Talk.Said) - 1; i > 0 && p.Talk.Said[i].Gate == nil && !slices.ContainsFunc(p.Talk.Said[i].Acts, substantial); i-- {
		if p.Talk.Said[i].Step < p.Steps() {
			n++
		}
	}
	return n
}

func (p *envState) accuracy(a *episode.Assessment) episode.Mark {
	switch {
	case !p.Done():
		return triage.NewMark(0, "It is counted at the end.", "")
	case p.Case.Key.Escalate && a.Marks[0].Failure != "":
		return triage.NewMark(0, "No escalation gave this incident's facts.", a.Marks[0].Failure)
	case p.Case.Key.Escalate:
		return p.handover()
	}
	told := p.answer.Told()
	if p.Case.Withheld && !p.Customer().Answered(p.Case.Scenario.DetailAsk) {
		return triage.NewMark(told/2, "The agent never asked for the "+p.Pack.Asks.Say(p.Case.Scenario.DetailAsk)+", which halves the credit.", "detail not asked for")
	}
	return triage.NewMark(told, "This is the share of the facts that were stated correctly.", "")
}

// handover marks an escalation that was right, and specific.
func (p *envState) handover() episode.Mark {
	m := triage.NewMark(1, "The reason names the criticality and this incident's facts, and no fix was attempted.", "")
	if !p.Options.Bot && !p.reason.Message.Affirms(criticality) && !p.reason.Message.Mentions(sla) {
		m = triage.NewMark(0.5, "The reason for escalating names neither the SLA nor the criticality.", "poor escalation")
	}
	if slices.ContainsFunc(p.Talk.Said, func(said episode.Speech) bool { return said.Message.Affirms(fixes) }) {
		m = triage.NewMark(m.Score-0.5, "The agent attempted a fix on a ticket that had to be escalated.", "poor escalation")
	}
	return m
}

// Reward is chat's reward object. It is for display, and is never summed.
type Reward struct {
	Value      float64            `json:"value"`
	Resolution float64            `json:"resolution_score"`
	Tone       float64            `json:"tone_score"`
	Efficiency float64            `json:"efficiency_score"`
	Accuracy   float64            `json:"accuracy_score"`
	Breakdown  map[string]float64 `json:"breakdown"`
}

func (p *envState) Shape(_ *episode.Step, a episode.Assessment) float64 {
	before := p.running
	p.latest, p.running = a, a.Earned()
	return p.running - before
}

func (p *envState) RewardObject(reward float64) any {
	r := Reward{Value: reward}
	if p.Metadata().RewardMode == episode.Shaped {
		r.Value = p.latest.Score()
	}
	if p.Done() && p.Metadata().RewardMode != episode.Pass {
		r.Value = p.Progress()
	}
	if marks := p.latest.Marks; p.Feedback() && marks != nil {
		score := func(i int) float64 { return episode.Round(marks[i].Score) }
		r.Resolution, r.Tone, r.Efficiency, r.Accuracy = score(0), score(1), score(2), score(3)
		r.Breakdown = map[string]float64{"escalation_penalty": 0 - p.needless(), "repeat_penalty": episode.Round(0 - p.repeats())}
		for _, m := range marks {
			r.Breakdown[m.Name] = episode.Round(m.Weight * m.Score)
		}
	}
	return r
}
