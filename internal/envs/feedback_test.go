package envs_test

import (
	"strings"
	"testing"

	"ticketgym/internal/envs/episode"
)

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
