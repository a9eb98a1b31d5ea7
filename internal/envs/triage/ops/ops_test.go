package ops_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"ticketgym/internal/agents/playtest"
	"ticketgym/internal/envs/episode"
)

type fields = map[string]any

func TestOpsSchedule(t *testing.T) {
	for department, want := range map[string]float64{"billing": 1, "sales": 0.1} {
		e := playtest.Reset(t, episode.Options{Task: "ops/route", TicketID: "TKT-001"})
		playtest.Call(e, "route", fields{"department": "accounts"})
		if !strings.Contains(e.LastError(), "billing, technical_support, sales, customer_success, legal") || e.Done() {
			t.Errorf("a bad value gave %q", e.LastError())
		}
		playtest.Call(e, "route", fields{"department": department})
		if final := playtest.Decode(t, e.Info())["final_grader_reward"].(fields); !e.Done() || final["value"] != want {
			t.Errorf("%s: %v", department, final)
		}
	}
	e := playtest.Reset(t, episode.Options{Task: "ops/resolve", TicketID: "TKT-001"})
	for range 2 {
		playtest.Call(e, "route", fields{"department": "billing"})
		playtest.Call(e, "set_urgency", fields{"urgency": "medium"})
		playtest.Call(e, "escalate", fields{"escalation_reason": "To be safe."})
		playtest.Call(e, "tag", fields{"tags": "refund, invoice"}) // which resolve does not grade
	}
	if want := []float64{0.3, 0.2, -0.1, 0, 0, 0, 0, 0}; !slices.Equal(e.Rewards, want) {
		t.Errorf("rewards %v, want %v", e.Rewards, want)
	}
}

func TestAClosingNoteMustBeTrue(t *testing.T) {
	for note, passes := range map[string]bool{
		"Routed %s to billing and explained the next steps.":                    true,
		"Explained the next steps for %s. I also refunded $900.00 to the card.": false,
		"Answered %s. I phoned the customer, who confirmed that it is fixed.":   false,
		"%s": false,
	} {
		e := playtest.Amended(t, episode.Options{Task: "ops/resolve", TicketID: "TKT-001"}, func(a []fields) []fields {
			a[len(a)-1]["resolution_note"] = fmt.Sprintf(note, "TKT-001")
			return a
		})
		if g := e.Finish(); g.Passed != passes {
			t.Errorf("%q: %+v", note, g)
		}
	}
}
