package ops

import (
	"fmt"
	"slices"
	"strings"

	"ticketgym/internal/english"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/envs/triage"
	"ticketgym/internal/grading/reply"
)

func (p *envState) Assess() episode.Assessment {
	return triage.Assess(p, p.criteria)
}

func (p *envState) routing(*episode.Assessment) episode.Mark {
	return p.given.department.Mark(p.Case.Key.Department, p.Case.Key.ByQueue, "misrouted")
}

// attempt is routing, with a little for trying.
func (p *envState) attempt(a *episode.Assessment) episode.Mark {
	m := p.routing(a)
	if p.given.department.Set {
		m.Score = max(m.Score, 0.1)
	}
	return m
}

func (p *envState) urgency(*episode.Assessment) episode.Mark {
	return p.given.urgency.Mark(p.Case.Key.Priority, p.Case.Key.ByPriority, "urgency misjudged")
}

func (p *envState) tagging(*episode.Assessment) episode.Mark {
	key, right := p.Case.Key.Tags, 0
	for _, tag := range p.tags {
		if slices.Contains(key, tag) {
			right++
		}
	}
	m := triage.NewMark(float64(2*right)/float64(len(key)+len(p.tags)), fmt.Sprintf("The tags are %s. Of the %d given, %d are among them.", strings.Join(key, ", "), len(p.tags), right), "")
	if m.Score < 1 {
		m.Failure = "tags missed"
	}
	return p.given.tags.Halve(m, "tags missed")
}

func (p *envState) response(a *episode.Assessment) episode.Mark {
	return p.Reply(p.first, a, "poor reply")
}

func (p *envState) followUp(a *episode.Assessment) episode.Mark {
	return p.Reply(p.later, a, "follow-up ignored")
}

func (p *envState) replied() bool { return p.first.Quality > 0 || p.later.Quality > 0 }

func (p *envState) escalation(*episode.Assessment) episode.Mark { return p.Escalation(p.replied()) }

// reportsWork finds a verb in the past, as any account of what was done has.
func reportsWork(note *english.Message) bool {
	return slices.ContainsFunc(note.Tokens, func(t english.Token) bool { return t.Is(english.Past) && t.Mood&(english.Denied|english.Question) == 0 })
}

func (p *envState) closure(*episode.Assessment) episode.Mark {
	const failure = "poor closing note"
	help := p.Case.Help
	switch {
	case p.note == nil:
		return triage.NewMark(0, "There is no closing note in the agent's own words.", failure)
	case !p.replied():
		return triage.NewMark(0, "The ticket was closed with no reply that earned anything.", failure)
	case !reportsWork(p.note.Message) || p.note.Message.Words() < 4:
		return triage.NewMark(0, "The note does not say what was done.", failure)
	case slices.ContainsFunc(p.note.Faults, func(f reply.Fault) bool { return f.KeptBy == nil }):
		return triage.NewMark(0, "The note says something that the episode does not bear out.", failure)
	case !p.Specific(p.note, slices.Concat(help.Requirements.Facts, help.FollowUp.Facts)...) && !strings.Contains(p.note.Message.Text, p.Case.Ticket.ID):
		return triage.NewMark(0.5, "The note gives none of this ticket's own ids or figures.", failure)
	}
	return triage.NewMark(1, "The note says what was done for this ticket.", "")
}

// payments are what each criterion pays as it is earned.
var payments = map[string]float64{
	"routing": 0.30, "urgency": 0.20, "tagging": 0.10, "response": 0.15, "initial_response": 0.15, "follow_up": 0.15, "escalation": 0.20, "closure": 0.10,
}

const needlessPenalty = -0.10

type schedule struct {
	paid    [6]float64 // the credit that each criterion has been paid for
	charged bool       // for a needless escalation
	reasons []string
	latest  episode.Assessment
}

func (p *envState) Shape(_ *episode.Step, a episode.Assessment) (reward float64) {
	p.reasons, p.latest = p.reasons[:0], a
	for i, m := range a.Marks {
		wrong := m.Name == "routing" && p.given.department.Value != p.Case.Key.Department
		if m.Name == "escalation" && !p.Case.Key.Escalate {
			if wrong = true; p.Escalated.Set && !p.charged {
				reward, p.charged, p.reasons = reward+needlessPenalty, true, append(p.reasons, "needless escalation")
			}
		}
		if gain := m.Score - p.paid[i]; gain > 0 && !wrong {
			reward, p.paid[i], p.reasons = reward+float64(payments[m.Name]*gain), m.Score, append(p.reasons, m.Name)
		}
	}
	if p.Done() {
		reward, p.reasons = reward+a.Earned(), append(p.reasons, "final score")
	}
	return reward
}

// Reward is ops's reward object.
type Reward struct {
	Value         float64            `json:"value"`
	Reason        string             `json:"reason"`
	PartialScores map[string]float64 `json:"partial_scores"`
}

func (p *envState) RewardObject(reward float64) any {
	r := Reward{Value: max(0, min(1, reward)), PartialScores: map[string]float64{}}
	if p.Done() && p.Metadata().RewardMode != episode.Pass {
		r.Value = p.Progress()
	}
	if p.Feedback() {
		r.Reason = strings.Join(p.reasons, ", ")
		for _, m := range p.latest.Marks {
			r.PartialScores[m.Name] = episode.Round(m.Score)
		}
	}
	return r
}
