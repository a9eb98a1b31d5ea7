// Package desk is a ticket resolved in a back office, under a policy.
package desk

import (
	"slices"
	"strings"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/world/action"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/formula"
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
	Observation: Observation{}, State: State{}, Actions: actions, Nest: "arguments", Speech: [2]string{"reply", "text"}, Ending: "close_ticket", RewardMode: episode.Final, Start: start,
}, &episode.Task{
	Name: "easy", DisplayName: "One request", Level: "easy", MaxSteps: 12, Difficulty: 0.1, Noise: 0.1, Words: true, Sampling: sampling, Instructions: instructions,
	Description: "One request, decided by one rule.",
}, &episode.Task{
	Name: "medium", DisplayName: "Verify, find and agree", Level: "medium", MaxSteps: 20, Difficulty: 0.5, Noise: 0.3, Words: true, Sampling: sampling, Instructions: instructions,
	Description: "Check identity, find the record among near matches, work out the amount and get consent.",
}, &episode.Task{
	Name: "hard", DisplayName: "Several requests", Level: "hard", MaxSteps: 40, Difficulty: 0.9, Noise: 0.5, Words: true, Sampling: sampling, Instructions: instructions,
	Description: "Two or three requests that interact, a difficult customer, exceptions found only in the articles, and sometimes a policy update.",
})

// stepsFor is the steps that the knobs of a difficulty can call for.
func stepsFor(difficulty float64) int {
	switch {
	case difficulty > 0.55:
		return 40
	case difficulty > 0.15:
		return 20
	}
	return 12
}

func actions(p *pack.Pack) []action.Spec {
	text := func(name, about string, required bool, choices []string) action.Param {
		return action.Param{Name: name, About: about, Type: action.Text, Required: required, Choices: choices}
	}
	asks, reason := append(slices.Clone(p.Asks.Names), pack.Consent), text("reason_code", "", true, p.Reasons.Names)
	specs := []action.Spec{{Name: "reply", About: "Write to the customer, and get the answer. What you ask for is read from the text, unless asks names it, from: " + strings.Join(asks, ", ") + ".", Params: []action.Param{
		text("text", "What you say.", true, nil), {Name: "asks", About: "What the text asks for, if you want to name it.", Type: action.List, Choices: asks},
	}}}
	for _, t := range p.Tools {
		spec := action.Spec{Name: t.Name, About: t.About}
		for _, a := range t.Arguments {
			spec.Params = append(spec.Params, param(a))
		}
		specs = append(specs, spec)
	}
	return append(specs,
		action.Spec{Name: "search_articles", About: "Search the help articles.", Params: []action.Param{text("query", "", true, nil)}},
		action.Spec{Name: pack.Decline, About: "Refuse a request.", Params: []action.Param{reason, text("record_id", "The record that it concerns.", true, nil)}},
		action.Spec{Name: pack.Escalate, About: "Hand a request to another team.", Params: []action.Param{
			text("queue", "", true, p.Queues.Names), reason, text("note", "", false, nil),
		}},
		action.Spec{Name: "close_ticket", About: "End the episode.", Params: []action.Param{text("note", "", false, nil)}},
	)
}

func param(a pack.Argument) action.Param {
	p := action.Param{Name: a.Name, Type: action.Text, Required: !a.Note, Choices: a.Choices, Date: a.Kind == formula.Date}
	switch a.Kind {
	case formula.Number:
		p.Type = action.Integer
	case formula.Money:
		p.Type, p.About = action.Money, "In dollars."
	case formula.Bool:
		p.Type = action.Boolean
	}
	return p
}
