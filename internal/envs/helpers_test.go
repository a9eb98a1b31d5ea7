package envs_test

import (
	"ticketgym/internal/agents/playtest"
	"ticketgym/internal/envs"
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

func allTasks() (tasks []*episode.Task) {
	for _, e := range envs.Environments {
		tasks = append(tasks, e.Tasks...)
	}
	return tasks
}

func returned(e *episode.Episode, step int) event.Event {
	for result := range e.Log.Of(event.Returned) {
		if result.Step == step {
			return *result
		}
	}
	return event.Event{}
}
