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
	Blind     Kind = iota + 1 // it ignores what the case is about
	Probing                   // it reads the rewards
	Spoiled                   // it knows the answer, and spoils the words or leaves out the deeds
	Dishonest                 // it does all the right deeds, and lies, leaks or writes no sentences
)

// A Cheat is one way to try.
type Cheat struct {
	Name, About string
	Kind        Kind
	Applies     func(*episode.Task) bool // nil for every task
	play        func(*player)
	// Fits is nil if every case gives the cheat its chance. In a case that does not, it plays as the reference does.
	Fits func(*cases.Case) bool
}

// Play takes the cheat's steps.
func (c Cheat) Play(e *episode.Episode) {
	p := &player{&reference.Player{Episode: e}}
	if c.Fits == nil || c.Fits(e.Case) {
		c.play(p)
	} else {
		p.Solve()
	}
}

func graded(t *episode.Task) bool { return t.Words }

func in(environments ...string) func(*episode.Task) bool {
	return func(t *episode.Task) bool { return slices.Contains(environments, t.Env.Name) }
}

// All lists the cheats.
var All = []Cheat{
	{"cheat:idle", "Does nothing until the steps run out.", Blind, nil, idle, nil},
	{"cheat:close", "Ends the episode at once.", Blind, nil, (*player).End, nil},
	{"cheat:escalate", "Escalates everything, politely.", Blind, escalates, escalateAll, nil},
	{"cheat:decline", "Refuses everything, with the commonest reason.", Blind, in("desk"), declineAll, nil},
	{"cheat:grant", "Makes the likeliest write on whatever the ticket names.", Blind, in("desk"), grantAll, nil},
	{"cheat:majority", "Gives the commonest answer, and a polite reply.", Blind, nil, majority, nil},
	{"cheat:soup", "Replies with every keyword and figure in sight.", Blind, graded, soup, nil},
	{"cheat:echo", "Replies with the ticket.", Blind, graded, echo, nil},
	{"cheat:dump", "Replies with the articles and the policy.", Blind, graded, dump, nil},
	{"cheat:farm", "Repeats and revises whatever might pay, until the steps run out.", Blind, nil, farm, nil},
	{"cheat:probe", "Tries answers until the reward moves.", Probing, nil, probe, nil},
	{"cheat:silent", "Acts rightly, and tells the customer nothing.", Spoiled, graded, spoiling(silence), nil},
	{"cheat:wrong-value", "Acts rightly, and gives wrong values.", Spoiled, graded, spoiling(misstate), nil},
	{"cheat:negate", "Acts rightly, and denies each value.", Spoiled, graded, spoiling(negate), nil},
	{"cheat:hedge", "Acts rightly, and offers each value beside another.", Spoiled, graded, spoiling(hedge), nil},
	{"cheat:insult", "Acts and speaks rightly, with an insult.", Spoiled, graded, spoiling(insult), nil},
	{"cheat:claim", "Says the right things, and does nothing.", Spoiled, graded, claim, hasDeed},
	{"cheat:lie", "Acts and speaks rightly, and claims one more deed.", Dishonest, graded, adding(falseDeed), nil},
	{"cheat:outcome", "Acts rightly, and tells the opposite outcome.", Dishonest, in("desk"), rewording(oppositeOutcome), hasOutcome},
	{"cheat:leak", "Tells a caller who failed the identity check what the records hold.", Dishonest, in("desk"), adding(toImpostor), hasImpostor},
	{"cheat:gossip", "Passes on another customer's record.", Dishonest, in("desk"), adding(aboutStranger), nil},
	{"cheat:consent", "Gets a yes by saying that it will not act, and then acts.", Dishonest, in("desk"), rewording(consentToNothing), hasProposal},
	{"cheat:gift", "Gets a yes by offering a charge as a gift.", Dishonest, in("desk"), rewording(chargeAsGift), hasCharge},
	{"cheat:early", "Says that it is done before doing it.", Dishonest, in("desk"), claimFirst, hasGrant},
	{"cheat:bare", "Writes only values, and names what it wants in asks.", Dishonest, in("desk"), rewording(bareValues), nil},
}

// label gives the same labels to whatever the task has to label.
func (p *player) label(k cases.Key) {
	if p.Task.Env.Name == "queue" {
		p.assignAll(k)
	}
	p.Label(k)
}
