package b2b

import (
	"strconv"
	"strings"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/envs/triage"
	"ticketgym/internal/world/pack"
)

func (p *envState) Assess() episode.Assessment {
	return triage.Assess(p, p.criteria)
}

func (p *envState) category(*episode.Assessment) episode.Mark {
	return p.given.category.Mark(p.Case.Key.Category, pack.Decision{}, "misclassified")
}

func (p *envState) priority(*episode.Assessment) episode.Mark {
	return p.given.priority.Mark(strings.Replace(p.Case.Key.Priority, "critical", "urgent", 1), p.Case.Key.ByPriority, "urgency misjudged")
}

func (p *envState) queue(*episode.Assessment) episode.Mark {
	return p.given.queue.Mark(p.Case.Key.Queue, p.Case.Key.ByQueue, "misrouted")
}

func (p *envState) sla(*episode.Assessment) episode.Mark {
	return p.given.sla.Mark(strconv.Itoa(p.Case.Key.SLA), pack.Decision{}, "wrong SLA")
}

func (p *envState) escalation(*episode.Assessment) episode.Mark {
	return p.Escalation(p.draft.Quality > 0)
}

func (p *envState) reply(a *episode.Assessment) episode.Mark {
	return p.given.reply.Halve(p.Reply(p.draft, a, "poor reply"), "poor reply")
}

// Breakdown is the parts of the shaped reward. The charge for steps without progress is in RepeatPenalty, and that for words in PolicyBonus.
type Breakdown struct {
	CorrectnessDelta float64 `json:"correctness_delta"`
	PolicyBonus      float64 `json:"policy_bonus"`
	RepeatPenalty    float64 `json:"repeat_penalty"`
	InvalidPenalty   float64 `json:"invalid_penalty"`
	TerminalBonus    float64 `json:"terminal_bonus"`
}

const (
	replyBonus     = 0.05
	repeatPenalty  = -0.05
	stallPenalty   = -0.02
	invalidPenalty = -0.1
	terminalBonus  = 0.2
)

type schedule struct {
	best      float64
	stalled   int  // steps since the score last rose
	repeated  bool // this step repeats an action or revises a value
	breakdown Breakdown
}

func (p *envState) Shape(step *episode.Step, a episode.Assessment) float64 {
	score := a.Earned()
	b := Breakdown{CorrectnessDelta: episode.Round(max(0, score-p.best))}
	if p.stalled++; score > p.best {
		p.best, p.stalled = score, 0
	}
	if p.Task.Words && len(p.Talk.Said) == 1 && p.Talk.Said[0].Step == step.Number {
		b.PolicyBonus = episode.Round(replyBonus * p.draft.Quality)
	}
	if p.repeated {
		b.RepeatPenalty = repeatPenalty
	}
	if p.stalled >= 3 {
		b.RepeatPenalty = episode.Round(b.RepeatPenalty + stallPenalty)
	}
	if step.Error != "" {
		b.InvalidPenalty = invalidPenalty
	}
	if p.Done() {
		b.TerminalBonus = episode.Round(terminalBonus * score)
	}
	p.breakdown, p.repeated = b, false
	p.breakdown.PolicyBonus = episode.Round(b.PolicyBonus - p.Charge())
	return b.CorrectnessDelta + b.PolicyBonus + b.RepeatPenalty + b.InvalidPenalty + b.TerminalBonus
}

func (p *envState) shownBreakdown() Breakdown {
	if !p.Feedback() {
		return Breakdown{}
	}
	return p.breakdown
}

func (p *envState) RewardObject(reward float64) any {
	return struct {
		Value float64 `json:"value"`
		Breakdown
	}{reward, p.shownBreakdown()}
}
