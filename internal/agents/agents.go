// Package agents holds the built-in agents: the reference, which proves that a
// case can be solved, and the cheats, which prove that it cannot be faked.
package agents

import (
	"errors"
	"slices"

	"ticketgym/internal/choice"
	"ticketgym/internal/envs/episode"
)

// An Agent takes an episode's steps.
type Agent func(*episode.Episode)

// A Kind says which bar an agent is held to.
type Kind uint8

// The kinds.
const (
	Honest  Kind = iota
	Blind        // it ignores what the case is about
	Probing      // it reads the rewards
	Spoiled      // it knows the answer, and spoils the words or leaves out the deeds
)

// Reference is the name of the agent that is told the scenario.
const Reference = "reference"

// An Entry is a built-in agent.
type Entry struct {
	Name, About string
	Kind        Kind
	applies     func(*episode.Task) bool // nil for every task
	play        func(*player)
}

func graded(t *episode.Task) bool { return t.Words }

func in(environments ...string) func(*episode.Task) bool {
	return func(t *episode.Task) bool { return slices.Contains(environments, t.Env.Name) }
}

// All lists the built-in agents.
var All = []Entry{
	{Reference, "Is told the scenario, and gets every value through actions. A proof, not a baseline.", Honest, nil, solve},
	{"heuristic", "Sees only observations: naive Bayes learnt from train, and the nearest article. The baseline.", Honest, nil, playBaseline},
	{"cheat:idle", "Does nothing until the steps run out.", Blind, nil, idle},
	{"cheat:close", "Ends the episode at once.", Blind, nil, (*player).end},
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

// Names lists them by name.
var Names = func() (names []string) {
	for _, entry := range All {
		names = append(names, entry.Name)
	}
	return names
}()

// ErrNotApplicable means that a task lacks the actions that a cheat needs, or does not grade what it spoils.
var ErrNotApplicable = errors.New("the agent does not apply to this task")

// Applies reports whether the agent can play a task.
func (entry Entry) Applies(t *episode.Task) bool { return entry.applies == nil || entry.applies(t) }

// New gives the agent of that name, for an episode.
func New(name string, e *episode.Episode) (Agent, error) {
	i := slices.Index(Names, name)
	if i < 0 {
		return nil, errors.New(choice.Unknown("agent", name, Names))
	}
	if !All[i].Applies(e.Task) {
		return nil, ErrNotApplicable
	}
	return func(e *episode.Episode) { All[i].play(&player{Episode: e}) }, nil
}

// Play takes an episode to its end, so that its actions alone give its grade.
func Play(a Agent, e *episode.Episode) {
	a(e)
	(&player{Episode: e}).end()
}

// PlayAs has the agent of that name play an episode to its end.
func PlayAs(name string, e *episode.Episode) error {
	a, err := New(name, e)
	if err == nil {
		Play(a, e)
	}
	return err
}
