package eval

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/grading/grade"
	"ticketgym/internal/runs/replay"
	"ticketgym/internal/runs/store"
	"ticketgym/internal/wire"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/customer"
	"ticketgym/internal/world/event"
)

// describe copies into r what the episode itself knows.
func (r *Result) describe(e *episode.Episode) error {
	o := e.Options
	r.Task, r.Seed, r.Trial, r.Case = e.Task.ID, o.Seed, o.Trial, caseKey(o)
	r.Scenario, r.Persona, r.Complexity = e.Case.Scenario.ID, e.Case.Persona, e.Case.Complexity
	r.Fingerprint, r.Transcript.Opening = replay.CaseFingerprint(e), replay.Opening(e)
	r.Skills, r.Rules = e.Case.Skills, decidingRules(e.Case)
	r.Played, r.Steps = e, len(e.Actions)
	r.Transcript.Actions, r.Transcript.Rewards = e.Actions, slices.Clone(e.Rewards) // which a regrading writes to

	if r.Failure != nil {
		r.Status, r.Cause, r.Transcript.Error = store.Unscored, causeOf(r.Failure), r.Failure.Error()
	} else {
		g := e.Finish()
		r.Status, r.Score, r.Failures, r.Transcript.Grade = store.Failed, g.Score, e.Failures(), &g
		if g.Passed {
			r.Status = store.Passed
		}
		for _, c := range g.Criteria {
			r.Criteria = append(r.Criteria, store.Criterion{Name: c.Name, Score: c.Score})
		}
	}
	r.Transcript.Log = e.Record()
	if g := r.Transcript.Grade; g != nil {
		r.Faults, r.Overpaid = faultsIn(r.Transcript.Log, g), g.Overpaid
	}
	return recode(o, &r.Transcript.Reset)
}

func decidingRules(c *cases.Case) (ids []string) {
	if c.Rule == nil { // it has no back office
		return nil
	}
	for _, request := range c.Requests {
		ids = append(ids, request.Final().ID)
	}
	return ids
}

// faultsIn gives the kind of each finding that is also a violation.
func faultsIn(log event.Log, g *grade.Grade) (kinds []string) {
	if g.Overpaid.Cents > 0 {
		kinds = append(kinds, store.Overpaid)
	}
	for found := range log.Of(event.Found) {
		f := found.Finding
		violates := slices.ContainsFunc(g.Violations, func(v grade.Violation) bool { return v.Step == f.Step && v.Reason == f.Reason })
		if violates && !slices.Contains(kinds, f.Rule) {
			kinds = append(kinds, f.Rule)
		}
	}
	return kinds
}

// caseKey pairs episodes across runs.
func caseKey(o episode.Options) string {
	key := fmt.Sprintf("%s/%s/%s/%d", o.Pack, o.Task, o.Split, o.Seed)
	if o.TicketID != "" {
		key += " ticket=" + o.TicketID
	}
	if o.Scenario != "" {
		key += " scenario=" + o.Scenario
	}
	if o.Skill != "" {
		key += " skill=" + o.Skill
	}
	if o.Difficulty != nil {
		key += fmt.Sprint(" difficulty=", *o.Difficulty)
	}
	if o.Noise != nil {
		key += fmt.Sprint(" noise=", *o.Noise)
	}
	return key
}

func ticketText(e *episode.Episode) string {
	return strings.TrimSpace(e.Case.Ticket.Subject + "\n" + e.Case.Ticket.Body)
}

// Fingerprint tells texts apart without giving them away. That of no text is empty.
func Fingerprint(text string) string {
	if text == "" {
		return ""
	}
	return fmt.Sprintf("%.8x", sha256.Sum256([]byte(text)))
}

// recode converts between two types with one JSON form.
func recode(from, to any) error {
	data, err := wire.Marshal(from)
	if err != nil {
		return err
	}
	return wire.Unmarshal(data, to)
}

// Versioned stamps settings with the versions of this engine's cases, customer and grader.
func Versioned(s store.Settings) store.Settings {
	s.CasesVersion, s.CustomerVersion, s.GraderVersion = cases.Version, customer.Version, grade.Version
	return s
}
