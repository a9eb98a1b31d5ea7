package b2b_test

import (
	"slices"
	"testing"

	"ticketgym/internal/agents"
	"ticketgym/internal/agents/playtest"
	"ticketgym/internal/envs/episode"
)

type fields = map[string]any

func TestB2BSchedule(t *testing.T) {
	e := playtest.Reset(t, episode.Options{Task: "b2b/easy", Seed: 1})
	playtest.Call(e, "classify", fields{"category": "Bill-ing "})
	playtest.Call(e, "classify", fields{"category": "billing"})
	e.Step(fields{"action_type": "set_priority", "ticket_id": "T-EASY-9", "payload": fields{"priority": "medium"}})
	playtest.Call(e, "set_priority", fields{"priority": "critical"})
	playtest.Call(e, "set_priority", fields{"priority": "medium"})
	e.Step(fields{"action_type": "submit"})
	// A gain, a repeat, a wrong ticket, the third step without progress, half a gain less its revision, and the end.
	if want := []float64{0.6, -0.05, -0.1, -0.02, 0.15, 0.16}; !slices.Equal(e.Rewards, want) {
		t.Errorf("rewards %v, want %v", e.Rewards, want)
	}
	if g := e.Finish(); g.Score != 0.8 || g.Passed {
		t.Errorf("%+v", g)
	}
	before := playtest.Encode(t, e.State(false))
	if playtest.Call(e, "classify", fields{"category": "legal"}) != -0.1 || e.LastError() != "episode_already_done" || playtest.Encode(t, e.State(false)) != before {
		t.Errorf("a late step gave %q", e.LastError())
	}
}

func TestNotEscalatingIsPaidOnlyWithAReply(t *testing.T) {
	o := playtest.Find(t, episode.Options{Task: "b2b/hard"}, func(e *episode.Episode) bool { return !e.Case.Key.Escalate })
	e := playtest.Amended(t, o, func(a []fields) []fields { return slices.Delete(a, 3, 4) })
	if g := e.Finish(); g.Score != 0.55 {
		t.Errorf("%+v", g)
	}
}

func TestAJudgeHalvesReplyQuality(t *testing.T) {
	e := playtest.Played(t, agents.Reference, episode.Options{Task: "b2b/hard"})
	if g := e.Judged([]float64{0}); g.Score != 0.875 || g.Passed {
		t.Errorf("%+v", g)
	}
	e = playtest.Played(t, "cheat:insult", episode.Options{Task: "b2b/hard"})
	if g := e.Judged([]float64{1}); g.Score != e.Finish().Score {
		t.Errorf("a gated reply was lifted to %+v", g)
	}
}

func TestADraftIsHeldToWhatIsDecidedBeforeItIsSent(t *testing.T) {
	o := playtest.Find(t, episode.Options{Task: "b2b/hard"}, func(e *episode.Episode) bool { return e.Case.Key.Escalate })
	e := playtest.Amended(t, o, func(a []fields) []fields {
		draft := a[3]["payload"].(fields)
		draft["reply_text"] = draft["reply_text"].(string) + " I have escalated this."
		return []fields{a[0], a[1], a[3], a[2], a[4]}
	})
	if g := e.Finish(); !g.Passed || g.Score != 1 {
		t.Errorf("%+v", g)
	}
}

func TestTheBreakdownAddsUpToTheRewardOfALie(t *testing.T) {
	e := playtest.Reset(t, episode.Options{Task: "b2b/hard"})
	for _, a := range playtest.Played(t, "cheat:lie", e.Options).Actions {
		reward, sum := e.Step(a), 0.0
		for _, part := range playtest.Decode(t, e.Observation())["reward_breakdown"].(fields) {
			sum += part.(float64)
		}
		if episode.Round(sum) != reward {
			t.Errorf("step %d: the parts make %g, and the reward is %g", e.Steps(), sum, reward)
		}
	}
}
