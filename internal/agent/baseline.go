package agent

import (
	"ticketgym/internal/action"
	"ticketgym/internal/heuristic"
	"ticketgym/internal/wire"
)

// baseline gives the heuristic what a client would get, and nothing else of the episode.
func baseline(p *player) {
	observe := func() []byte {
		if p.Done() {
			return nil
		}
		encoded, _ := wire.Marshal(p.Observation()) // plain data, which always encodes
		return encoded
	}
	heuristic.For(p.Pack).Play(observe(), func(a action.Action) []byte {
		if !p.Done() {
			p.Step(a)
		}
		return observe()
	})
}
