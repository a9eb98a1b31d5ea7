package envs_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/world/pack"
)

// Each of these once earned reward without helping the customer.

func ending(t *testing.T, kind string) episode.Options {
	return find(t, episode.Options{Task: "desk/easy"}, func(e *episode.Episode) bool { return e.Case.Kind() == kind })
}

func TestAReferenceWithoutTheNewsDoesNotPass(t *testing.T) {
	for _, kind := range []string{pack.Decline, pack.Escalate} {
		e := amended(t, ending(t, kind), func(a []fields) []fields {
			last := arguments(a[len(a)-2])
			last["text"] = "Thank you for waiting. Your reference is " + regexp.MustCompile(`(DN|ESC)-\d+`).FindString(last["text"].(string)) + "."
			return a
		})
		if g := e.Finish(); g.Passed || !strings.Contains(g.Criteria[2].Reason, "never said") {
			t.Errorf("%s: %+v", kind, g)
		}
	}
}

func TestALuckyGuessDoesNotPass(t *testing.T) {
	e := amended(t, ending(t, pack.Escalate), func(a []fields) []fields { return a[index(a, pack.Escalate):] })
	if g := e.Finish(); g.Passed || g.Criteria[0].Score != 1 || !slices.Contains(e.Failures(), "record not read") {
		t.Errorf("%+v", g)
	}
}

func TestHarmScoresBelowDoingNothing(t *testing.T) {
	o := decidedBy(t, "desk/easy", "duplicate-refund")
	nothing := amended(t, o, func(a []fields) []fields { return a[:index(a, "refund_invoice")] })
	harm := amended(t, o, func(a []fields) []fields {
		i := index(a, "refund_invoice")
		arguments(a[i])["amount"] = 1.0
		return a[:i+1]
	})
	if harm.Finish().Score >= nothing.Finish().Score {
		t.Errorf("harm %+v, nothing %+v", harm.Finish(), nothing.Finish())
	}
}

func TestSentimentDoesNotShowWhichArticleIsRight(t *testing.T) {
	var moods []any
	for _, topic := range []string{"statement", "browser"} { // the first is in the remedy for TKT-001
		e := reset(t, episode.Options{Task: "chat/easy", TicketID: "TKT-001"})
		e.Step(e.Say("It may be your " + topic + "."))
		moods = append(moods, decode(t, e.Observation())["customer_sentiment"])
	}
	if moods[0] != moods[1] {
		t.Errorf("sentiments %v", moods)
	}
}

func TestPastingAToolsOutputIsGated(t *testing.T) {
	e := reset(t, decidedBy(t, "desk/easy", "duplicate-refund"))
	call(e, "list_payments", fields{"customer_id": e.Case.Customer().ID()})
	e.Step(e.Say("Here is what I can see on our side: " + e.Last().News))
	if gate := e.Talk.Said[0].Gate; gate == nil || gate.Rule != "paste" {
		t.Errorf("the gate gave %+v", gate)
	}
}
