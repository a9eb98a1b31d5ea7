package check

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ticketgym/internal/english"
	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/wire"
	"ticketgym/internal/world/action"
	"ticketgym/internal/world/customer"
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

func TestRequestsAreUnderstoodOrMetWithAQuestion(t *testing.T) {
	gym, _ := envs.New("")
	type request struct {
		Pack string   `json:"pack"`
		Text string   `json:"text"`
		Asks []string `json:"asks"`
	}
	eachCorpus(t, "requests-*.jsonl", func(t *testing.T, lines []request) {
		understood := 0
		for n, line := range lines {
			e, _ := gym.Reset(episode.Options{Task: "desk/easy", Pack: line.Pack, Seed: int64(n)})
			u := customer.New(e.Case)
			answer, _ := u.Hear(english.Read(line.Text), "", nil)
			missed := slices.DeleteFunc(line.Asks, func(ask string) bool { return u.Answered(slices.Index(e.Pack.Asks.Names, ask)) })
			if len(missed) == 0 {
				understood++
			} else if t.Logf("missed %v in %q", missed, line.Text); !strings.Contains(answer, "?") {
				t.Errorf("and answered %q", answer)
			}
		}
		if t.Logf("%d of %d understood", understood, len(lines)); understood*100 < 90*len(lines) {
			t.Error("that is less than 90%")
		}
	})
}
