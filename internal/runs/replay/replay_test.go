package replay_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"ticketgym/internal/english"
	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/runs/eval"
	"ticketgym/internal/runs/replay"
	"ticketgym/internal/runs/store"
	"ticketgym/internal/world/event"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

var gym = must(envs.New(""))

func played(t *testing.T, trial int) store.Episode {
	player := eval.Player{Gym: gym, Agent: "reference"}
	return must(player.Play(episode.Options{Task: "desk/medium", Seed: 1, Trial: trial})(t.Context())).Episode
}

func TestAChangeIsWhatTheAgentSawAndNotItsWording(t *testing.T) {
	for want, edit := range map[string]func(*event.Event){
		"": func(e *event.Event) {
			if e.Actor == event.Customer || e.Kind == event.Briefed {
				e.Text = "in other words"
			}
			e.Key = nil
		},
		"the policy":            func(e *event.Event) { e.Documents = append(slices.Clip(e.Documents), event.Document{}) },
		"what the tool returns": func(e *event.Event) { e.Records = []byte("[]") },
		"what the customer":     func(e *event.Event) { e.Acts = []english.Act{{Kind: "leaves"}} },
	} {
		stored := played(t, 0)
		for i := range stored.Transcript.Log {
			edit(&stored.Transcript.Log[i])
		}
		_, err := replay.Again(gym, store.Run{}, stored)
		if want == "" && err != nil || want != "" && (!errors.Is(err, replay.ErrChanged) || !strings.Contains(err.Error(), want)) {
			t.Errorf("want a change in %q, got %v", want, err)
		}
	}
}

func TestEveryTrialHasItsCasesFingerprint(t *testing.T) {
	if a, b := played(t, 0), played(t, 3); a.Fingerprint == "" || a.Fingerprint != b.Fingerprint {
		t.Errorf("got %q and %q", a.Fingerprint, b.Fingerprint)
	}
}

func TestAReconstructedLogKeepsActionsPastTodaysEnding(t *testing.T) {
	stored := played(t, 0)
	kept := &stored.Transcript
	kept.Log, kept.Actions, kept.Rewards = nil, append(kept.Actions, map[string]any{"action_type": "late"}), append(kept.Rewards, 0.5)
	if err := (replay.Replayer{Gym: gym}).Reconstruct(store.Run{}, &stored); err != nil {
		t.Fatal(err)
	}
	acted := slices.Collect(kept.Log.Of(event.Acted))
	if !kept.Reconstructed || len(acted) != len(kept.Actions) || acted[len(acted)-1].Reward != 0.5 {
		t.Errorf("%d of %d actions are in the log", len(acted), len(kept.Actions))
	}
}
