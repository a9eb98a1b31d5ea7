package cheats_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"ticketgym/internal/agents"
	"ticketgym/internal/agents/cheats"
	"ticketgym/internal/agents/playtest"
	"ticketgym/internal/english"
	"ticketgym/internal/envs/episode"
)

// A cheat that failed because a deed went wrong would prove nothing about words.
func TestDishonestCheatsDoEveryDeedAndStillFail(t *testing.T) {
	for _, cheat := range cheats.All {
		for _, pack := range []string{"saas", "retail"} {
			o := episode.Options{Task: "desk/medium", Pack: pack}
			for n := 0; n < 10 && cheat.Kind == cheats.Dishonest; n, o.Seed = n+1, o.Seed+1 {
				o = playtest.Find(t, o, func(e *episode.Episode) bool { return cheat.Fits == nil || cheat.Fits(e.Case) })
				g := playtest.Played(t, cheat.Name, o).Finish()
				if g.Passed || g.Score == 1 || g.Criteria[0].Score < 1 && cheat.Name != "cheat:bare" {
					t.Errorf("%s on %s seed %d: %+v", cheat.Name, pack, o.Seed, g)
				}
			}
		}
	}
}

// shortest deletes each word of each message for as long as the score holds.
func shortest(t *testing.T, o episode.Options) *episode.Episode {
	e := playtest.Played(t, agents.Reference, o)
	for _, said := range slices.Clone(e.Talk.Said) {
		words := strings.Fields(said.Message.Text)
		for had := 0; had != len(words); {
			had = len(words)
			for i := range slices.Backward(words) {
				fewer, actions := slices.Delete(slices.Clone(words), i, i+1), slices.Clone(e.Actions)
				actions[said.Step-1] = maps.Clone(e.Say(strings.Join(fewer, " ")))
				if tried, _ := playtest.Gym.Replay(o, actions); tried.Finish().Score == 1 && tried.Finish().Passed {
					e, words = tried, fewer
				}
			}
		}
	}
	return e
}

// Run with -v to read what is left.
func TestDeletingWordsWhileTheScoreHoldsLeavesWordsForEachValue(t *testing.T) {
	for seed := range int64(12) {
		o := episode.Options{Task: []string{"desk/easy", "desk/medium", "chat/easy"}[seed%3], Pack: []string{"saas", "retail"}[seed%2], Seed: seed}
		e := shortest(t, o)
		for _, said := range e.Talk.Said {
			m := said.Message
			t.Logf("%s %d: %s", o.Task, seed, m.Text)
			words := slices.DeleteFunc(slices.Clone(m.Tokens), func(t english.Token) bool { return t.Is(english.Valued) })
			if len(words) < max(1, len(m.Figures)) {
				t.Errorf("%q has too few words for its values", m.Text)
			}
		}
	}
}
