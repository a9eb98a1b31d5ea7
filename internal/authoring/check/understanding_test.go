package check

import (
	"slices"
	"testing"

	"ticketgym/internal/english"
	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/world/customer"
)

// The corpora are model-written, without sight of the reader. Run with -v for the figures.

func TestRequestsAreUnderstood(t *testing.T) {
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
			u, m := customer.New(e.Case), english.Read(line.Text)
			answer, _ := u.Answer(m, m.Wants(&e.Pack.Phrasebook.Vocabulary, nil), "")
			missed := slices.DeleteFunc(line.Asks, func(ask string) bool { return u.Answered(slices.Index(e.Pack.Asks.Names, ask)) })
			if len(missed) == 0 {
				understood++
			} else {
				t.Logf("missed %v in %q, and answered %q", missed, line.Text, answer)
			}
		}
		t.Logf("%d of %d understood", understood, len(lines))
		if understood*100 < 93*len(lines) {
			t.Error("that is less than 93%")
		}
	})
}
