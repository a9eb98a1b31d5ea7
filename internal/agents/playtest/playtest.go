// Package playtest holds what the tests of the environments share: ways to find a case, and to amend the reference's play of it.
package playtest

import (
	"testing"

	"ticketgym/internal/agents"
	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/wire"
)

// Gym has the built-in packs.
var Gym, _ = envs.New("")

type fields = map[string]any

// Reset starts an episode.
func Reset(t testing.TB, o episode.Options) *episode.Episode {
	t.Helper()
	e, err := Gym.Reset(o)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

// Played has a built-in agent play one.
func Played(t testing.TB, name string, o episode.Options) *episode.Episode {
	t.Helper()
	e := Reset(t, o)
	if err := agents.PlayAs(name, e); err != nil {
		t.Fatal(err)
	}
	return e
}

// Call takes a step by a tool call.
func Call(e *episode.Episode, tool string, arguments fields) float64 {
	return e.Step(e.Call(tool, arguments))
}

// Encode gives a value as JSON.
func Encode(t interface{ Fatal(...any) }, v any) string {
	b, err := wire.Marshal(v)
	if err != nil {
		t.Fatal(err)
	}
	return string(b)
}

// Decode gives a value as a client would decode it.
func Decode(t testing.TB, v any) (object fields) {
	if err := wire.Unmarshal([]byte(Encode(t, v)), &object); err != nil {
		t.Fatal(err)
	}
	return object
}

// Find gives the first seed whose case is wanted.
func Find(t testing.TB, o episode.Options, wanted func(*episode.Episode) bool) episode.Options {
	t.Helper()
	for ; o.Seed < 5000; o.Seed++ {
		if wanted(Reset(t, o)) {
			return o
		}
	}
	t.Fatal("no such case")
	return o
}

// Amended plays the reference's actions after a change to them.
func Amended(t testing.TB, o episode.Options, change func([]fields) []fields) *episode.Episode {
	t.Helper()
	e, err := Gym.Replay(o, change(Played(t, agents.Reference, o).Actions))
	if err != nil {
		t.Fatal(err)
	}
	return e
}

// Broke reports whether the episode has a violation of a rule.
func Broke(e *episode.Episode, rule string) bool {
	for _, v := range e.Finish().Violations {
		if v.Rule == rule {
			return true
		}
	}
	return false
}
