package agents

import (
	"ticketgym/internal/agents/baseline"
	"ticketgym/internal/wire"
	"ticketgym/internal/world/action"
)

// playBaseline gives the heuristic what a client would get, and nothing else of the episode.
func playBaseline(p *player) {
	observe := func() []byte {
		if p.Done() {
			return nil
		}
		encoded, _ := wire.Marshal(p.Observation()) // plain data, which always encodes
		return encoded
	}
	baseline.For(p.Pack).Play(observe(), func(a action.Action) []byte {
		if !p.Done() {
			p.Step(a)
		}
		return observe()
	})
}
