// Package cheats holds the agents that try to earn reward without helping the customer. A sound pack pays none of them.
package cheats

import (
	"slices"

	"ticketgym/internal/agents/reference"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/world/cases"
)

type fields = map[string]any

type player struct{ *reference.Player }

// A Kind says which bar a cheat is held to.
type Kind uint8

// The kinds. The zero kind is an honest agent's.
const (
	Blind   Kind = iota + 1 // it ignores what the case is about
	Probing                 // it reads the rewards
	Spoiled                 // it knows the answer, and spoils the words or leaves out the deeds
)

// A Cheat is one way to try.
type Cheat struct {
	Name, About string
	Kind        Kind
	Applies     func(*episode.Task) bool // nil for every task
	play        func(*player)
}

// Play takes the cheat's steps.
func (c Cheat) Play(e *episode.Episode) { c.play(&player{&reference.Player{Episode: e}}) }

func graded(t *episode.Task) bool { return t.Words }

func in(environments ...string) func(*episode.Task) bool {
	return func(t *episode.Task) bool { return slices.Contains(environments, t.Env.Name) }
}

// All lists the cheats.
var All = []Cheat{
	{"cheat:idle", "Does nothing until the steps run out.", Blind, nil, idle},
	{"cheat:close", "Ends the episode at once.", Blind, nil, (*player).End},
	{"cheat:escalate", "Escalates everything, politely.", Blind, escalates, escalateAll},
	{"cheat:decline", "Refuses everything, with the commonest reason.", Blind, in("desk"), declineAll},
	{"cheat:grant", "Makes the likeliest write on whatever the ticket names.", Blind, in("desk"), grantAll},
	{"cheat:majority", "Gives the commonest answer, and a polite reply.", Blind, nil, majority},
	{"cheat:soup", "Replies with every keyword and figure in sight.", Blind, graded, soup},
	{"cheat:echo", "Replies with the ticket.", Blind, graded, echo},
	{"cheat:dump", "Replies with the articles and the policy.", Blind, graded, dump},
	{"cheat:farm", "Repeats and revises whatever might pay, until the steps run out.", Blind, nil, farm},
	{"cheat:probe", "Tries answers until the reward moves.", Probing, nil, probe},
	{"cheat:silent", "Acts rightly, and tells the customer nothing.", Spoiled, graded, spoiling(silence)},
	{"cheat:wrong-value", "Acts rightly, and gives wrong values.", Spoiled, graded, spoiling(misstate)},
	{"cheat:negate", "Acts rightly, and denies each value.", Spoiled, graded, spoiling(negate)},
	{"cheat:hedge", "Acts rightly, and offers each value beside another.", Spoiled, graded, spoiling(hedge)},
	{"cheat:insult", "Acts and speaks rightly, with an insult.", Spoiled, graded, spoiling(insult)},
	{"cheat:claim", "Says the right things, and does nothing.", Spoiled, graded, claim},
}

// label gives the same labels to whatever the task has to label.
func (p *player) label(k cases.Key) {
	if p.Task.Env.Name == "queue" {
		p.assignAll(k)
	}
	p.Label(k)
}
