package envs_test

import (
	"testing"

	"ticketgym/internal/agents"
	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/wire"
	"ticketgym/internal/world/event"
)

type fields = map[string]any

var gym, _ = envs.New("")

func reset(t testing.TB, o episode.Options) *episode.Episode {
	t.Helper()
	e, err := gym.Reset(o)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func played(t testing.TB, name string, o episode.Options) *episode.Episode {
	t.Helper()
	e := reset(t, o)
	if err := agents.PlayAs(name, e); err != nil {
		t.Fatal(err)
	}
	return e
}

func call(e *episode.Episode, tool string, arguments fields) float64 {
	return e.Step(e.Call(tool, arguments))
}

func encode(t interface{ Fatal(...any) }, v any) string {
	b, err := wire.Marshal(v)
	if err != nil {
		t.Fatal(err)
	}
	return string(b)
}

func decode(t testing.TB, v any) (object fields) {
	if err := wire.Unmarshal([]byte(encode(t, v)), &object); err != nil {
		t.Fatal(err)
	}
	return object
}

func allTasks() (tasks []*episode.Task) {
	for _, e := range envs.Environments {
		tasks = append(tasks, e.Tasks...)
	}
	return tasks
}

// find gives the first seed whose case is wanted.
func find(t testing.TB, o episode.Options, wanted func(*episode.Episode) bool) episode.Options {
	t.Helper()
	for ; o.Seed < 5000; o.Seed++ {
		if wanted(reset(t, o)) {
			return o
		}
	}
	t.Fatal("no such case")
	return o
}

// amended plays the reference's actions after a change to them.
func amended(t testing.TB, o episode.Options, change func([]fields) []fields) *episode.Episode {
	t.Helper()
	e, err := gym.Replay(o, change(played(t, agents.Reference, o).Actions))
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func broke(e *episode.Episode, rule string) bool {
	for _, v := range e.Finish().Violations {
		if v.Rule == rule {
			return true
		}
	}
	return false
}

func returned(e *episode.Episode, step int) event.Event {
	for result := range e.Log.Of(event.Returned) {
		if result.Step == step {
			return *result
		}
	}
	return event.Event{}
}
