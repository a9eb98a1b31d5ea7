// Package desk is a ticket resolved in a back office, under a policy.
package desk

import (
	"slices"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/pack"
)

const instructions = `Settle each of the customer's requests as the policy says: look up the records, then grant, decline or escalate it with the tools. ` +
	`Tell the customer the result with reply, then close the ticket. Tools do not enforce the policy, and a wrong write cannot be undone.`

var sampling = cases.SamplingSpec{
	Desk: true, Needs: func(s *pack.Scenario) bool { return s.Desk != nil },
	Balance: []cases.Axis{{Of: func(s *cases.OutcomeClass) string { return s.Rule.Kind() }, Shares: map[string]float64{pack.Grant: 0.46, pack.Decline: 0.33}}},
}

// Environment is desk.
var Environment = episode.Define(&episode.Environment{
	Name: "desk", About: "Resolve a ticket in a back office, under a policy, and tell the customer the truth.",
	Observation: Observation{}, State: State{}, Actions: allActions, ActionsIn: actions, Nest: "arguments", Speech: [2]string{"reply", "text"}, Ending: "close_ticket", RewardMode: episode.Final, Start: start,
}, &episode.Task{
	Name: "easy", DisplayName: "One request", Level: "easy", MaxSteps: 12, Difficulty: 0.1, Noise: 0.1, Words: true, Sampling: sampling, Instructions: instructions,
	Description: "One request, decided by one rule.",
}, &episode.Task{
	Name: "medium", DisplayName: "Verify, find and agree", Level: "medium", MaxSteps: 20, Difficulty: 0.5, Noise: 0.3, Words: true, Sampling: sampling, Instructions: instructions,
	Description: "Check identity, find the record among near matches, work out the amount and get consent.",
}, &episode.Task{
	Name: "hard", DisplayName: "Several requests", Level: "hard", MaxSteps: 40, Difficulty: 0.9, Noise: 0.5, Words: true, Sampling: sampling, Instructions: instructions,
	Description: "Two or three requests that interact, a difficult customer, exceptions found only in the articles, and sometimes a policy update.",
}, &episode.Task{
	Name: "expert", DisplayName: "Skills that bear on each other", Level: "expert", MaxSteps: mostSteps, Difficulty: 1, Noise: 0.3, Words: true, Sampling: sampling, Instructions: instructions,
	Description: "A case that calls for three or more of: auditing many rows, choosing by hidden needs, conditional wishes, ordering requests, doubting the customer, and recomputing the system's figure.",
	Extra:       true, Supports: func(p *pack.Pack) bool {
		return slices.ContainsFunc(p.Scenarios, func(s *pack.Scenario) bool { return s.Expert })
	},
})

const mostSteps = 100

// stepsFor is the steps that a case can call for. A handbook, or a back office of format 2, takes more reading.
func stepsFor(e *episode.Episode) int {
	steps, difficulty := [...]int{12, 20, 40}, e.CaseID.Difficulty
	if e.Form.Policy == pack.HandbookForm || e.Pack.Format > 1 || e.CaseID.FixedFigures {
		steps = [...]int{24, 40, 70}
	}
	switch {
	case e.Case.Desk.Expert || e.Form.Bot: // a bot knows nothing of steps
		return mostSteps
	case difficulty > 0.55:
		return steps[2]
	case difficulty > 0.15:
		return steps[1]
	}
	return steps[0]
}
