package envs_test

import (
	"slices"
	"strings"
	"testing"

	"ticketgym/internal/agents"
	"ticketgym/internal/envs/episode"
)

func TestB2BSchedule(t *testing.T) {
	e := reset(t, episode.Options{Task: "b2b/easy", Seed: 1})
	call(e, "classify", fields{"category": "Bill-ing "})
	call(e, "classify", fields{"category": "billing"})
	e.Step(fields{"action_type": "set_priority", "ticket_id": "T-EASY-9", "payload": fields{"priority": "medium"}})
	call(e, "set_priority", fields{"priority": "critical"})
	call(e, "set_priority", fields{"priority": "medium"})
	e.Step(fields{"action_type": "submit"})
	// A gain, a repeat, a wrong ticket, the third step without progress, half a gain less its revision, and the end.
	if want := []float64{0.6, -0.05, -0.1, -0.02, 0.15, 0.16}; !slices.Equal(e.Rewards, want) {
		t.Errorf("rewards %v, want %v", e.Rewards, want)
	}
	if g := e.Finish(); g.Score != 0.8 || g.Passed {
		t.Errorf("%+v", g)
	}
	before := encode(t, e.State(false))
	if call(e, "classify", fields{"category": "legal"}) != -0.1 || e.LastError() != "episode_already_done" || encode(t, e.State(false)) != before {
		t.Errorf("a late step gave %q", e.LastError())
	}
}

func TestOpsSchedule(t *testing.T) {
	for department, want := range map[string]float64{"billing": 1, "sales": 0.1} {
		e := reset(t, episode.Options{Task: "ops/route", TicketID: "TKT-001"})
		call(e, "route", fields{"department": "accounts"})
		if !strings.Contains(e.LastError(), "billing, technical_support, sales, customer_success, legal") || e.Done() {
			t.Errorf("a bad value gave %q", e.LastError())
		}
		call(e, "route", fields{"department": department})
		if final := decode(t, e.Info())["final_grader_reward"].(fields); !e.Done() || final["value"] != want {
			t.Errorf("%s: %v", department, final)
		}
	}
	e := reset(t, episode.Options{Task: "ops/resolve", TicketID: "TKT-001"})
	for range 2 {
		call(e, "route", fields{"department": "billing"})
		call(e, "set_urgency", fields{"urgency": "medium"})
		call(e, "escalate", fields{"escalation_reason": "To be safe."})
		call(e, "tag", fields{"tags": "refund, invoice"}) // which resolve does not grade
	}
	if want := []float64{0.3, 0.2, -0.1, 0, 0, 0, 0, 0}; !slices.Equal(e.Rewards, want) {
		t.Errorf("rewards %v, want %v", e.Rewards, want)
	}
}

func TestNotEscalatingIsPaidOnlyWithAReply(t *testing.T) {
	o := find(t, episode.Options{Task: "b2b/hard"}, func(e *episode.Episode) bool { return !e.Case.Key.Escalate })
	e := amended(t, o, func(a []fields) []fields { return slices.Delete(a, 3, 4) })
	if g := e.Finish(); g.Score != 0.55 {
		t.Errorf("%+v", g)
	}
}

func TestChatPenalties(t *testing.T) {
	o := episode.Options{Task: "chat/easy", TicketID: "TKT-001"}
	repeated := amended(t, o, func(a []fields) []fields { return []fields{a[0], a[0], a[1]} })
	if g := repeated.Finish(); g.Score != 0.8 || repeated.Return() != 0.8 { // half the tone, and 0.1
		t.Errorf("a repeat: %+v", g)
	}
	escalated := amended(t, o, func(a []fields) []fields {
		return []fields{a[0], {"action_type": "escalate", "reason": "Just in case."}}
	})
	if g := escalated.Finish(); g.Passed || g.Score != 0.46 || decode(t, escalated.RewardObject())["value"] != g.Score {
		t.Errorf("a needless escalation: %+v", g)
	}
	slow := amended(t, o, func(a []fields) []fields { return append([]fields{{}, {}}, a...) })
	if g := slow.Finish(); g.Passed || !slices.Contains(slow.Failures(), "too slow") {
		t.Errorf("four steps: %+v", g)
	}
}

func TestChatNeedsTheDetailAskedForAndNoFixInACrisis(t *testing.T) {
	unasked := amended(t, episode.Options{Task: "chat/medium"}, func(a []fields) []fields { return a[1:] })
	if unasked.Finish().Passed || !slices.Contains(unasked.Failures(), "detail not asked for") {
		t.Errorf("failures: %v", unasked.Failures())
	}
	o := find(t, episode.Options{Task: "chat/hard"}, func(e *episode.Episode) bool { return e.Case.Key.Escalate })
	for field, spoilt := range map[string]string{"message": "Sorry about this. Please restart your browser.", "reason": "This is critical and breaks the SLA."} {
		if amended(t, o, func(a []fields) []fields { a[0][field] = spoilt; return a }).Finish().Passed {
			t.Errorf("%q passed", spoilt)
		}
	}
}

// Without feedback, a right label and a wrong one look the same but for the label itself.
func TestNoFeedbackHidesTheKey(t *testing.T) {
	for task, tool := range map[string][2]string{"b2b/medium": {"classify", "category"}, "ops/triage": {"route", "department"}} {
		for _, feedback := range []bool{false, true} {
			var views []string
			for _, label := range []string{"billing", "legal"} {
				e := reset(t, episode.Options{Task: task, TicketID: "TKT-001", Feedback: &feedback, RewardMode: episode.Final})
				call(e, tool[0], fields{tool[1]: label})
				view := encode(t, []any{e.Observation(), e.State(false), e.RewardObject(), e.Info(), e.Text()})
				views = append(views, strings.ReplaceAll(view, `:"legal"`, `:"billing"`))
			}
			if (views[0] != views[1]) != feedback {
				t.Errorf("%s with feedback %t:\n%s\n%s", task, feedback, views[0], views[1])
			}
		}
	}
}

func TestAnEarlyGradeNeverPasses(t *testing.T) {
	for _, task := range []string{"b2b/easy", "ops/triage", "desk/easy"} {
		e := amended(t, episode.Options{Task: task}, func(a []fields) []fields { return a[:len(a)-1] })
		if _, revealed := decode(t, e.State(false))["ground_truth"]; revealed {
			t.Errorf("%s reveals its key before the end", task)
		}
		if g := e.Finish(); g.Passed || g.Score != 1 {
			t.Errorf("%s: %+v", task, g)
		}
	}
}

func TestAJudgeHalvesReplyQuality(t *testing.T) {
	e := played(t, agents.Reference, episode.Options{Task: "b2b/hard"})
	if g := e.Judged([]float64{0}); g.Score != 0.875 || g.Passed {
		t.Errorf("%+v", g)
	}
	e = played(t, "cheat:insult", episode.Options{Task: "b2b/hard"})
	if g := e.Judged([]float64{1}); g.Score != e.Finish().Score {
		t.Errorf("a gated reply was lifted to %+v", g)
	}
}
