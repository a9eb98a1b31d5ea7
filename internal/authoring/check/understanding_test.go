package check

import (
	"slices"
	"testing"

	"ticketgym/internal/english"
	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/customer"
	"ticketgym/internal/world/formula"
)

// The corpora are model-written, without sight of the reader. The reader has since been tuned on them, so they
// guard against regressions, and docs/figures.md has the blind figures.

// An utterance is a message for a desk/medium case. One with no seed was written for no case in particular.
type utterance struct {
	Pack string   `json:"pack"`
	Seed int64    `json:"seed"`
	Text string   `json:"text"`
	Asks []string `json:"asks"`
}

func measureUnderstanding(t *testing.T, pattern string, understands func(utterance, *cases.Case, *customer.Customer) bool) {
	gym, _ := envs.New("")
	eachCorpus(t, pattern, func(t *testing.T, samples []utterance) {
		understood := 0
		for _, s := range samples {
			e, _ := gym.Reset(episode.Options{Task: "desk/medium", Pack: s.Pack, Seed: s.Seed})
			u, m := customer.New(e.Case), english.Read(s.Text)
			answer, _ := u.Answer(m, append(m.Statements(), m.Wants(&e.Pack.Phrasebook.Vocabulary, nil)...), "")
			if understands(s, e.Case, u) {
				understood++
			} else {
				t.Logf("%q %v got %q", s.Text, s.Asks, answer)
			}
		}
		t.Logf("%d of %d understood", understood, len(samples))
		if understood*100 < 93*len(samples) {
			t.Error("that is less than 93%")
		}
	})
}

func TestRequestsAreUnderstood(t *testing.T) {
	measureUnderstanding(t, "requests-*.jsonl", func(s utterance, c *cases.Case, u *customer.Customer) bool {
		return !slices.ContainsFunc(s.Asks, func(ask string) bool { return !u.Answered(slices.Index(c.Pack.Asks.Names, ask)) })
	})
}

func TestProposalsAreUnderstood(t *testing.T) {
	measureUnderstanding(t, "proposals-*.jsonl", func(_ utterance, c *cases.Case, u *customer.Customer) bool {
		return !slices.ContainsFunc(c.Writes, func(w cases.Write) bool {
			var amounts []int64
			for i, a := range w.Tool.Arguments {
				if a.Kind == formula.Money {
					amounts = append(amounts, w.Arguments[i].N)
				}
			}
			return !u.Consented(w.Tool, amounts)
		})
	})
}
