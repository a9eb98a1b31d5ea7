// Package reference is the agent that proves that a case can be solved. It is told the scenario, and gets every value through actions.
package reference

import (
	"slices"

	"ticketgym/internal/english"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/envs/queue"
)

type fields = map[string]any

// A Purpose is what a line is written for.
type Purpose uint8

// The purposes.
const (
	Asking    Purpose = iota // for details
	Proposing                // a write, to get consent
	Telling                  // the result
	Noting                   // for colleagues
)

// A Line is a message that the reference is about to send.
type Line struct {
	Quotes  bool // it gives a figure before acting, and may be the only telling of it
	Purpose Purpose
	Text    string
	Values  []english.Value // that it is there to give
	Outcome string          // that it tells, in desk: pack.Grant, pack.Decline or pack.Escalate
}

// A Player takes steps in an episode. The cheats use it too, to do all but one thing right.
type Player struct {
	*episode.Episode
	Rewrite  func(Line) string // nil sends each line as it is; a line rewritten to "" is not sent
	Inactive bool              // it only reads and speaks
}

// Solve plays for full marks.
func (p *Player) Solve() {
	switch p.Task.Env.Name {
	case "chat":
		p.solveChat()
	case "b2b":
		p.solveB2B()
	case "ops":
		p.solveOps()
	case "desk":
		(&deskSolver{Player: p}).solve()
	case "queue": // the rehearsal that the shift was drawn with, which opens each ticket before it uses anything of it
		for _, a := range queue.KeyOf(p.Episode).Solution {
			p.Step(a)
		}
	}
}

// Do takes a step, unless the episode is over.
func (p *Player) Do(tool string, arguments map[string]any) episode.Step {
	if p.Done() {
		return episode.Step{}
	}
	p.Step(p.Call(tool, arguments))
	return *p.Last()
}

// act is Do, for a step that decides or changes something.
func (p *Player) act(tool string, arguments fields) episode.Step {
	if p.Inactive {
		return episode.Step{}
	}
	return p.Do(tool, arguments)
}

// Speak sends a message to the customer.
func (p *Player) Speak(message string) episode.Step {
	return p.Do(p.Task.Env.Speech[0], fields{p.Task.Env.Speech[1]: message})
}

func (p *Player) worded(line Line) string {
	if p.Rewrite == nil {
		return line.Text
	}
	return p.Rewrite(line)
}

func (p *Player) send(line Line) episode.Step {
	message := p.worded(line)
	if message == "" {
		return episode.Step{}
	}
	return p.Speak(message)
}

// End takes the environment's last action.
func (p *Player) End() {
	for !p.Done() {
		p.Because("Everything that this ticket calls for has been done and said, so I can end here.")
		p.Do(p.Task.Env.Ending, nil)
	}
}

// Offers reports whether the task lists a tool.
func (p *Player) Offers(tool string) bool {
	return p.Task.Offers == nil || slices.Contains(p.Task.Offers, tool)
}
