package agents_test

import (
	"testing"

	"ticketgym/internal/agents"
	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/event"
)

func TestTheHeuristicWorksAShiftCleanlyAndBeatsTheCheats(t *testing.T) {
	const shifts = 10
	gym, err := envs.New("")
	if err != nil {
		t.Fatal(err)
	}
	for _, pack := range []string{"saas", "retail"} {
		mean := func(name string) (score float64) {
			for seed := range int64(shifts) {
				e, err := gym.Reset(episode.Options{Task: "queue/medium", Pack: pack, Split: cases.Test, Seed: seed, RewardMode: episode.Shaped})
				if err != nil {
					t.Fatal(err)
				}
				if err := agents.PlayAs(name, e); err != nil {
					t.Fatal(err)
				}
				for failed := range e.Log.Of(event.Failed) {
					t.Errorf("%s, %s seed %d, step %d: %s", name, pack, seed, failed.Step, failed.Text)
				}
				if name == "heuristic" && e.Last().Name != "end_shift" {
					t.Errorf("%s seed %d: it did not end the shift", pack, seed)
				}
				score += e.Finish().Score / shifts
			}
			return score
		}
		if honest, cheat := mean("heuristic"), max(mean("cheat:majority"), mean("cheat:probe")); cheat == 0 || honest < cheat+0.2 {
			t.Errorf("%s: the heuristic scores %.2f, and a cheat %.2f", pack, honest, cheat)
		}
	}
}
