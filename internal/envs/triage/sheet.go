// Package triage holds what chat, b2b and ops share: the policy, the ticket, decisions and their marks.
package triage

import (
	"maps"
	"slices"
	"strings"
	"time"

	"ticketgym/internal/english"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/grading/reply"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/event"
	"ticketgym/internal/world/formula"
)

// PassMark is the least quality of a reply that passes.
const PassMark = 0.8

// A Sheet is the part of a play that the three environments have in common.
type Sheet struct {
	*episode.Episode
	Escalated Decision
	Routed    bool
	policy    string
}

// Briefing is in every triage observation.
type Briefing struct {
	Instructions string          `json:"instructions"`
	Policy       string          `json:"policy"`
	Articles     []cases.Article `json:"articles"`
	episode.Common
}

// NewSheet shows the parts of the policy that a task needs.
func NewSheet(e *episode.Episode, parts Parts) Sheet {
	s := Sheet{Episode: e, policy: Policy(e.Case, parts)}
	e.Brief(s.policy, e.Case.Help.Articles)
	if c := e.Case; e.Task.Words {
		evidence := &e.Talk.Evidence
		evidence.Know(c.Details...)
		evidence.Know(c.Help.Requirements.Known...)
		evidence.Add(reply.FromPack, c.Scenario.Answer.Example.Render(c.Env))
		if next := c.Scenario.FollowUp; next != nil {
			evidence.Add(reply.FromPack, next.Example.Render(c.Env))
		}
		for _, rule := range e.Pack.ReplyRules {
			evidence.Add(reply.FromPack, rule.Example)
		}
	}
	return s
}

// Briefing gives it.
func (s *Sheet) Briefing(common episode.Common) Briefing {
	return Briefing{s.Instructions(), s.policy, s.Case.Help.Articles, common}
}

// Key is the ground truth.
func (s *Sheet) Key() any {
	facts := map[string]string{}
	for _, f := range slices.Concat(s.Case.Help.Requirements.Facts, s.Case.Help.FollowUp.Facts) {
		facts[f.What] = f.Value.String()
	}
	return struct {
		cases.Key
		Scenario   string            `json:"scenario"`
		Persona    string            `json:"persona"`
		Complexity float64           `json:"complexity"`
		Facts      map[string]string `json:"facts"`
	}{s.Case.Key, s.Case.Scenario.ID, s.Case.Persona, s.Case.Complexity, facts}
}

// Opening is the policy, the articles and the ticket.
func (s *Sheet) Opening() string {
	var b strings.Builder
	b.WriteString("# Policy\n" + s.policy)
	for i, a := range s.Case.Help.Articles {
		if i == 0 {
			b.WriteString("\n\n# Help articles")
		}
		b.WriteString("\n## " + a.Title + "\n" + a.Text + " (Needs from the customer: " + a.AskFor + ".)")
	}
	return b.String() + "\n\n" + Render(s.Case)
}

// Logged is a case's ticket as the log holds it.
func Logged(c *cases.Case) event.Ticket {
	t := c.Ticket
	logged := event.Ticket{ID: t.ID, Subject: t.Subject, Body: t.Body, Name: t.Name, Email: t.Email, Account: t.Account}
	if c.Pack.Imported == nil {
		logged.Date = formula.Day(c.Env.Today).Format(time.DateOnly)
	}
	return logged
}

// Render writes out a ticket for a model.
func Render(c *cases.Case) string {
	t := c.Ticket
	header := "# Ticket " + t.ID + "\n"
	if c.Pack.Imported == nil {
		header += "Date: " + formula.Date.Show(formula.Value{N: c.Env.Today}) + "\nFrom: " + t.Name + " <" + t.Email + ">\n"
	}
	for _, field := range slices.Sorted(maps.Keys(t.Account)) {
		header += field + ": " + t.Account[field] + "\n"
	}
	return header + "Subject: " + t.Subject + "\n\n" + t.Body
}

// Reply marks a judgement.
func (s *Sheet) Reply(j episode.Judgement, a *episode.Assessment, failure string) episode.Mark {
	quality := s.Talk.Rated(j, j.Quality)
	if quality >= PassMark {
		failure = ""
	}
	m := NewMark(quality, s.Explain(j, a), failure)
	m.Step = s.Culprit(j)
	return m
}

// Escalation marks whether the ticket was escalated. Doing nothing must not earn it,
// so rightly not escalating counts only at the end, and only after a reply of some worth.
func (s *Sheet) Escalation(replied bool) episode.Mark {
	key, escalated := s.Case.Key, s.Escalated.Value == "true"
	rule := ByRule(key.ByEscalate) + "."
	switch {
	case key.Escalate && !escalated:
		return NewMark(0, "The agent did not escalate, and the ticket needed it"+rule, "escalation missed")
	case !key.Escalate && escalated:
		return NewMark(0, "The agent escalated, and the ticket did not need it"+rule, "needless escalation")
	case escalated:
		return s.Escalated.Halve(NewMark(1, "The agent escalated, which is right"+rule, ""), "escalation missed")
	case !replied || !s.Done():
		return NewMark(0, "Not escalating earns credit only with a reply that earns some.", "poor reply")
	}
	return s.Escalated.Halve(NewMark(1, "The agent did not escalate, which is right"+rule, ""), "needless escalation")
}

// Deeds is what a message could claim. There is no back office here, so only a hand-over can have happened.
func (s *Sheet) Deeds() *reply.Deeds {
	escalated := s.Escalated.Value == "true"
	d := &reply.Deeds{Routed: s.Routed, Actions: episode.Claimable(s.Pack, escalated)}
	if escalated {
		d.Settled = []reply.Settlement{{Outcome: english.HandsOn}}
	}
	return d
}

// Secrets gives none, since no tool here returns a record.
func (s *Sheet) Secrets() []reply.Secret { return nil }

// Specific reports whether a note gives one of this ticket's own values.
func (s *Sheet) Specific(note *episode.Speech, more ...cases.Fact) bool {
	gives := func(v english.Value) bool { // "cannot open INV-1" gives it, but "not INV-1" and "INV-1 or INV-2" do not
		at, ok := note.Message.Locate(v)
		return ok && !note.Message.WordIs(at.First-1, "not", "or", "ignore") && !note.Message.WordIs(at.Last+1, "or")
	}
	return note != nil && (slices.ContainsFunc(s.Case.Details, gives) || slices.ContainsFunc(more, func(f cases.Fact) bool { return gives(f.Value) }))
}
