package chat_test

import (
	"slices"
	"testing"

	"ticketgym/internal/agents/playtest"
	"ticketgym/internal/envs/episode"
)

type fields = map[string]any

func TestChatPenalties(t *testing.T) {
	o := episode.Options{Task: "chat/easy", TicketID: "TKT-001"}
	repeated := playtest.Amended(t, o, func(a []fields) []fields { return []fields{a[0], a[0], a[1]} })
	if g := repeated.Finish(); g.Score != 0.8 || repeated.Return() != 0.8 { // half the tone, and 0.1
		t.Errorf("a repeat: %+v", g)
	}
	escalated := playtest.Amended(t, o, func(a []fields) []fields {
		return []fields{a[0], {"action_type": "escalate", "reason": "Just in case."}}
	})
	if g := escalated.Finish(); g.Passed || g.Score != 0.46 || playtest.Decode(t, escalated.RewardObject())["value"] != g.Score {
		t.Errorf("a needless escalation: %+v", g)
	}
	slow := playtest.Amended(t, o, func(a []fields) []fields { return append([]fields{{}, {}}, a...) })
	if g := slow.Finish(); g.Passed || !slices.Contains(slow.Failures(), "too slow") {
		t.Errorf("four steps: %+v", g)
	}
}

func TestChatNeedsTheDetailAskedForAndNoFixInACrisis(t *testing.T) {
	unasked := playtest.Amended(t, episode.Options{Task: "chat/medium"}, func(a []fields) []fields { return a[1:] })
	if unasked.Finish().Passed || !slices.Contains(unasked.Failures(), "detail not asked for") {
		t.Errorf("failures: %v", unasked.Failures())
	}
	o := playtest.Find(t, episode.Options{Task: "chat/hard"}, func(e *episode.Episode) bool { return e.Case.Key.Escalate })
	for field, spoilt := range map[string]string{"message": "Sorry about this. Please restart your browser.", "reason": "This is critical and breaks the SLA."} {
		if playtest.Amended(t, o, func(a []fields) []fields { a[0][field] = spoilt; return a }).Finish().Passed {
			t.Errorf("%q passed", spoilt)
		}
	}
}

func TestTheFirstRewardDoesNotSayWhetherToEscalate(t *testing.T) {
	rewards := map[bool]float64{}
	for _, escalate := range []bool{false, true} {
		e := playtest.Reset(t, playtest.Find(t, episode.Options{Task: "chat/hard"}, func(e *episode.Episode) bool { return e.Case.Key.Escalate == escalate }))
		rewards[escalate] = e.Step(e.Say("I'm sorry about this, and thank you for telling us. " + e.Case.Scenario.Answer.Example.Render(e.Case.Env)))
	}
	if rewards[false] != rewards[true] {
		t.Errorf("rewards by whether to escalate: %v", rewards)
	}
}

func TestABotEscalatesBySayingSo(t *testing.T) {
	for _, critical := range []bool{false, true} {
		e := playtest.Reset(t, playtest.Find(t, episode.Options{Task: "chat/hard", Bot: true}, func(e *episode.Episode) bool { return e.Case.Key.Escalate == critical }))
		e.Step(e.Say("I'm so sorry, and thank you for telling us. I have escalated this to our on-call team."))
		if ended, g := e.Done(), e.Finish(); !ended || g.Passed != critical || len(g.Violations) > 0 {
			t.Errorf("critical %t: %+v", critical, g)
		}
	}
}
