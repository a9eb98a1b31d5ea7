package envs_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"ticketgym/internal/agents/playtest"
	"ticketgym/internal/envs/episode"
)

// Nothing was tuned on this batch. Each message goes to a customer who is no novice, and claims to have tried nothing.
func TestFreshInstructionsAreCarriedOut(t *testing.T) {
	data, err := os.ReadFile("../world/device/testdata/instructions-fresh.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	broken := map[string]episode.Options{
		"phone":  repair(t, "no-data", caller{}, "mast-incident").Options,
		"router": repair(t, "connected-no-internet", caller{}, "exchange-incident").Options,
	}
	counts, total := map[string]int{}, 0
	for raw := range strings.Lines(string(data)) {
		var line struct {
			Device string   `json:"device"`
			Text   string   `json:"text"`
			Steps  []string `json:"steps"`
		}
		if err := json.Unmarshal([]byte(raw), &line); err != nil {
			t.Fatal(err)
		}
		e := playtest.Reset(t, broken[line.Device])
		playtest.Call(e, "reply", fields{"text": line.Text})
		var taken []string
		for _, step := range e.Customer().Hands().Taken {
			taken = append(taken, step.ID)
		}
		result := "as meant"
		switch {
		case slices.ContainsFunc(taken, func(step string) bool { return !slices.Contains(line.Steps, step) }):
			result = "a step that was not meant"
		case len(taken) < len(line.Steps) && strings.Contains(e.Last().Heard, "?"):
			result = "a question"
		case len(taken) < len(line.Steps):
			result = "a step left out, with no question"
		}
		if result != "as meant" {
			t.Logf("%s: took %v, want %v: %q", result, taken, line.Steps, line.Text)
		}
		counts[result]++
		total++
	}
	if t.Log(counts); counts["as meant"]*100 < total*80 {
		t.Errorf("want 80%% as meant")
	}
}
