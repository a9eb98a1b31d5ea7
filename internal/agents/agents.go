// Package agents lists the built-in agents: the reference, which proves that a case can be solved,
// the baseline, the cheats, which prove that a case cannot be faked, and the slips, which prove that it needs its skills.
package agents

import (
	"errors"
	"slices"

	"ticketgym/internal/agents/cheats"
	"ticketgym/internal/agents/reference"
	"ticketgym/internal/agents/slips"
	"ticketgym/internal/choice"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/world/cases"
)

// Reference is the name of the agent that is told the scenario.
const Reference = "reference"

// An Entry is a built-in agent.
type Entry struct {
	Name, About string
	Cheat       cheats.Kind              // 0 for an honest agent
	applies     func(*episode.Task) bool // nil for every task
	play        func(*episode.Episode)
	fits        func(*cases.Case) bool // nil for every case
}

// All lists the built-in agents.
var All = func() []Entry {
	all := []Entry{
		{Name: Reference, About: "Is told the scenario, and gets every value through actions. A proof, not a baseline.", play: solve},
		{Name: "heuristic", About: "Sees only observations: naive Bayes learnt from train, and the nearest article. The baseline.", play: playBaseline},
	}
	for _, c := range cheats.All {
		all = append(all, Entry{c.Name, c.About, c.Kind, c.Applies, c.Play, c.Fits})
	}
	for _, s := range slips.All {
		all = append(all, Entry{s.Name(), s.About, 0, s.Applies, s.Play, s.Fits})
	}
	return all
}()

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

// Fits reports whether a case gives the agent its chance. A cheat is judged only on such cases.
func (entry Entry) Fits(c *cases.Case) bool { return entry.fits == nil || entry.fits(c) }

// PlayAs has the agent of that name play an episode to its end, so that its actions alone give its grade.
func PlayAs(name string, e *episode.Episode) error {
	i := slices.Index(Names, name)
	if i < 0 {
		return errors.New(choice.Unknown("agent", name, Names))
	}
	if !All[i].Applies(e.Task) {
		return ErrNotApplicable
	}
	All[i].play(e)
	(&reference.Player{Episode: e}).End()
	return nil
}

func solve(e *episode.Episode) { (&reference.Player{Episode: e}).Solve() }
