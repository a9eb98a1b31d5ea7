package check

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/wire"
	"ticketgym/internal/world/action"
)

// The corpora are model-written, without sight of the grader or the reference's phrases. Run with -v for the figures.

func eachCorpus[T any](t *testing.T, pattern string, measure func(*testing.T, []T)) {
	files, _ := filepath.Glob(filepath.Join("testdata", "fairness", pattern))
	if len(files) == 0 {
		t.Fatal("no corpus")
	}
	for _, file := range files {
		content, _ := os.ReadFile(file)
		var lines []T
		for line := range strings.Lines(string(content)) {
			lines = append(lines, *new(T))
			if err := wire.Unmarshal([]byte(line), &lines[len(lines)-1]); err != nil {
				t.Fatal(err)
			}
		}
		t.Run(filepath.Base(file), func(t *testing.T) { measure(t, lines) })
	}
}

func TestCorrectRepliesPass(t *testing.T) {
	gym, _ := envs.New("")
	type rollout struct {
		Reset   episode.Options `json:"reset"`
		Actions []action.Action `json:"actions"`
	}
	eachCorpus(t, "replies-*.jsonl", func(t *testing.T, lines []rollout) {
		rejected := 0
		for n, line := range lines {
			e, err := gym.Replay(line.Reset, line.Actions)
			if err != nil {
				t.Fatal(err)
			}
			if !e.Finish().Passed {
				rejected++
				t.Logf("line %d: %s", n+1, flawIn(e))
			}
		}
		if t.Logf("%d of %d rejected", rejected, len(lines)); rejected*100 > 3*len(lines) {
			t.Error("that is more than 3%")
		}
	})
}
