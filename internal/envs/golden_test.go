package envs_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ticketgym/internal/agents"
	"ticketgym/internal/envs/episode"
)

var update = flag.Bool("update", false, "rewrite the golden playthroughs")

// A change in any of these files can move users' scores, so it needs a new pack or grader version.
func TestEveryTaskHasAGoldenPlaythrough(t *testing.T) {
	for _, task := range allTasks() {
		got, err := gym.Transcript(played(t, agents.Reference, episode.Options{Task: task.ID, Seed: 1}))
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
