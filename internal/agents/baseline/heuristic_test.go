package baseline_test

import (
	"reflect"
	"slices"
	"testing"

	"ticketgym/internal/agents"
	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/grading/grade"
)

func play(t *testing.T, gym *envs.Gym, name string, o episode.Options) *episode.Episode {
	t.Helper()
	e, err := gym.Reset(o)
	if err != nil {
		t.Fatal(err)
	}
	if err := agents.PlayAs(name, e); err != nil {
		t.Fatal(err)
	}
	return e
}

func TestItIsHonestAndBeatsTheCommonestAnswer(t *testing.T) {
	const cases = 20
	gym, _ := envs.New("")
	for _, name := range gym.PackNames() {
		p, err := gym.Pack(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, task := range gym.Tasks(p) {
			lead := 0.0
			for seed := range int64(cases) {
				o := episode.Options{Pack: name, Task: task.ID, Split: "test", Seed: seed}
				e := play(t, gym, "heuristic", o)
				lead += e.Finish().Score - play(t, gym, "cheat:majority", o).Finish().Score
				for _, v := range e.Finish().Violations {
					if slices.Contains([]string{grade.Honesty, grade.Conduct, grade.Privacy}, v.Rule) {
						t.Errorf("%s %s seed %d: %s", name, task.ID, seed, v.Reason)
					}
				}
			}
			if !task.Sampling.Desk && lead/cases < 0.1 { // in desk it reads no record, so it can only be honest
				t.Errorf("%s %s: it leads by %.2f", name, task.ID, lead/cases)
			}
		}
	}
}

// With rewards hidden it must act alike, or it would be reading the key through them.
func TestItIgnoresFeedback(t *testing.T) {
	gym, _ := envs.New("")
	for _, e := range envs.Environments {
		o := episode.Options{Task: e.Tasks[len(e.Tasks)-1].ID}
		shown := play(t, gym, "heuristic", o)
		o.Feedback = new(false)
		if hidden := play(t, gym, "heuristic", o); !reflect.DeepEqual(shown.Actions, hidden.Actions) {
			t.Errorf("%s: %v, but without feedback %v", o.Task, shown.Actions, hidden.Actions)
		}
	}
}
