package envs_test

import (
	"slices"

	"ticketgym/internal/agents/playtest"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/world/event"
)

type fields = map[string]any

var (
	gym     = playtest.Gym
	reset   = playtest.Reset
	played  = playtest.Played
	call    = playtest.Call
	encode  = playtest.Encode
	decode  = playtest.Decode
	find    = playtest.Find
	amended = playtest.Amended
	broke   = playtest.Broke
)

// allTasks lists those of the default pack.
func allTasks() []*episode.Task {
	p, _ := gym.Pack("")
	return gym.Tasks(p)
}

// packOf names the first pack that has a task.
func packOf(t *episode.Task) string {
	for _, name := range gym.PackNames() {
		if p, _ := gym.Pack(name); slices.Contains(gym.Tasks(p), t) {
			return name
		}
	}
	return ""
}

func returned(e *episode.Episode, step int) event.Event {
	for result := range e.Log.Of(event.Returned) {
		if result.Step == step {
			return *result
		}
	}
	return event.Event{}
}
