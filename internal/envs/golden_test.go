package envs_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ticketgym/internal/agents"
	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/wire"
)

var update = flag.Bool("update", false, "rewrite the golden playthroughs")

// A change in any of these files can move users' scores, so it needs a new pack or grader version.
func TestEveryTaskHasAGoldenPlaythrough(t *testing.T) {
	var tasks []*episode.Task
	for _, e := range envs.Environments {
		tasks = append(tasks, e.Tasks...)
	}
	for _, task := range slices.DeleteFunc(tasks, func(t *episode.Task) bool { return packOf(t) == "" }) {
		got, err := playthrough(played(t, agents.Reference, episode.Options{Task: task.ID, Pack: packOf(task), Seed: 1}))
		if err != nil {
			t.Fatal(err)
		}
		file := filepath.Join("testdata", strings.ReplaceAll(task.ID, "/", "-")+".txt")
		if *update {
			if err := os.WriteFile(file, []byte(got+"\n"), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if want, _ := os.ReadFile(file); string(want) != got+"\n" {
			t.Errorf("%s differs from %s; run this test with -update, and read the diff", task.ID, file)
		}
	}
}

// playthrough is all that a model reads in a finished episode, with each action, its reward and the grade.
func playthrough(played *episode.Episode) (string, error) {
	e, err := gym.Reset(played.Options)
	if err != nil {
		return "", err
	}
	var b strings.Builder
	fmt.Fprintf(&b, "=== %s, pack %s, %s seed %d\n\n%s\n", e.Task.ID, e.Options.Pack, e.Options.Split, e.Options.Seed, e.Text())
	for _, a := range played.Actions {
		sent, err := wire.Marshal(a)
		if err != nil {
			return "", err
		}
		reward := e.Step(a)
		fmt.Fprintf(&b, "\n> %s\n%s (reward %g)\n", sent, e.Text(), reward)
	}
	return b.String() + "\n" + envs.Explain(played.Finish()), nil
}
