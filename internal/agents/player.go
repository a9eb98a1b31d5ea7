package agents

import (
	"slices"

	"ticketgym/internal/english"
	"ticketgym/internal/envs/episode"
)

type fields = map[string]any

// A player is an agent in an episode.
type player struct {
	*episode.Episode
	spoil    func(message string, values []english.Value) string // nil leaves messages alone
	inactive bool                                                // it only reads and speaks
}

// do takes a step, unless the episode is over.
func (p *player) do(tool string, arguments fields) *episode.Event {
	if p.Done() {
		return &episode.Event{}
	}
	p.Step(p.Call(tool, arguments))
	return p.Last()
}

// act is do, for a step that decides or changes something.
func (p *player) act(tool string, arguments fields) *episode.Event {
	if p.inactive {
		return &episode.Event{}
	}
	return p.do(tool, arguments)
}

func (p *player) say(message string) *episode.Event {
	return p.do(p.Task.Env.Speech[0], fields{p.Task.Env.Speech[1]: message})
}

func (p *player) spoilt(message string, values ...english.Value) string {
	if p.spoil == nil {
		return message
	}
	return p.spoil(message, values)
}

// tell says a message whose point is the values.
func (p *player) tell(message string, values ...english.Value) {
	if message = p.spoilt(message, values...); message != "" {
		p.say(message)
	}
}

// end takes the environment's last action.
func (p *player) end() {
	for !p.Done() {
		p.do(p.Task.Env.Ending, nil)
	}
}

func (p *player) offers(tool string) bool {
	return p.Task.Offers == nil || slices.Contains(p.Task.Offers, tool)
}
