package agents

import (
	"ticketgym/internal/agents/baseline"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/wire"
	"ticketgym/internal/world/action"
)

// playBaseline gives the heuristic what a client would get, and nothing else of the episode.
func playBaseline(e *episode.Episode) {
	observe := func() []byte {
		if e.Done() {
			return nil
		}
		encoded, _ := wire.Marshal(e.Observation()) // plain data, which always encodes
		return encoded
	}
	baseline.For(e.Pack).Play(observe(), func(a action.Action) []byte {
		if !e.Done() {
			e.Step(a)
		}
		return observe()
	})
}
