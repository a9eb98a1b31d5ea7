package transcript

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"ticketgym/internal/grading/grade"
	"ticketgym/internal/runs/store"
	"ticketgym/internal/world/event"
)

func TestMarkCutsAtClausesAndALossWins(t *testing.T) {
	got := mark("Café: $5 or $6.", []event.Finding{{Good: true, Start: 7, End: 15}, {Start: 13, End: 99}})
	if want := []Span{{"Café: ", ""}, {"$5 or ", store.Passed}, {"$6.", store.Failed}}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestALogAloneGivesTheWholeTranscript(t *testing.T) {
	shown := OfStored(store.Episode{Row: store.Row{Task: "desk/easy", Seed: 4}, Transcript: store.Transcript{
		Grade: &grade.Grade{
			Score: 0.25, Criteria: []grade.Criterion{{Name: "outcome", Weight: 1, Score: 0.5, Reason: "Half was done."}},
			Violations: []grade.Violation{{Rule: grade.Honesty, Step: 2, Reason: "No voucher was issued."}},
			Deductions: []grade.Deduction{{Name: grade.Honesty, Points: 0.25, Step: 2, Reason: "It halves the score."}},
		},
		Log: event.Log{
			{Kind: event.Briefed, Text: "Help.", Documents: []event.Document{{Title: event.PolicyTitle, Text: "## Refunds\n- [late] None after 30 days."}}},
			{Kind: event.Arrived, Tickets: []event.Ticket{{ID: "T-1", Name: "Ada", Body: "Refund me."}}},
			{Step: 1, Kind: event.Acted, Name: "get_order", Action: map[string]any{"arguments": map[string]any{"id": "O-1"}}},
			{Step: 1, Kind: event.Returned, Records: []byte(`[{"id":"O-1","total":"$5.00"}]`), Text: "Page 1 of 2."},
			{Step: 1, Kind: event.Changed, Changes: []event.Change{{Table: "orders", ID: "O-1", Field: "seen", To: "yes"}}},
			{Step: 2, Kind: event.Acted, Name: "reply", Action: map[string]any{"text": "Hello. Have a voucher."}},
			{Step: 2, Kind: event.Said, Actor: event.Agent, Text: "Hello. Have a voucher."},
			{Step: 2, Kind: event.Said, Actor: event.Customer, Text: "Goodbye."},
			{Step: 2, Kind: event.Ended, Name: event.CustomerLeft},
			{Step: 2, Kind: event.Found, Finding: &event.Finding{Step: 2, Rule: "promise", Reason: "No voucher was issued.", Start: 7, End: 22}},
		},
	}}, nil)
	want := `Help.

# Policy
## Refunds
- [late] None after 30 days.

# Ticket T-1
From: Ada
Refund me.

 1. get_order id: O-1
    - id: O-1, total: $5.00
    Page 1 of 2.
    Changed: orders O-1, seen: empty -> yes

 2. reply
    Agent: Hello. Have a voucher.
    [went wrong here] No voucher was issued.
    Customer: Goodbye.

The customer ran out of patience and left.
Score 0.25, failed
  outcome (weight 1): 0.50, Half was done.
  less 0.25 for honesty at step 2: It halves the score.
  broke honesty at step 2: No voucher was issued.`
	if got := shown.Text(); got != want {
		t.Errorf("got\n%s", got)
	}
	if want := []Quote{{"Have a voucher.", grade.Honesty, "promise"}}; !slices.Equal(shown.Quotes, want) {
		t.Errorf("quotes: %q", shown.Quotes)
	}
}

func TestLinesKeepADocumentsTable(t *testing.T) {
	lines := Lines("# Fees\n\n| Card | Fee |\n|---|--:|\n| **Gold** | $5 |\nSee [Limits](limits).")
	if len(lines) != 3 || !lines[0].Heading || fmt.Sprint(lines[1].Table) != "[[ Card   Fee ] [ Gold   $5 ]]" || lines[2].Text != "See Limits (document limits)." {
		t.Errorf("got %+v", lines)
	}
}

func TestTheDevicesTrueStateIsShownOnlyAtTheEnd(t *testing.T) {
	log := event.Log{
		{Step: 1, Kind: event.Acted}, {Step: 1, Kind: event.Said, Actor: event.Customer, Text: "Done."},
		{Step: 1, Kind: event.Inspected, Name: "phone", Text: "Works.", Changes: []event.Change{{Field: "roaming", From: "off", To: "on"}}},
	}
	const truth = "Customer: Done.\n    [the phone, in truth] Works.\n      roaming: off -> on"
	if live := build("", log, nil).Conversation(); strings.Contains(live, "phone") {
		t.Errorf("before the end:\n%s", live)
	}
	if over := build("", append(log, event.Event{Step: 1, Kind: event.Ended}), nil).Conversation(); !strings.Contains(over, truth) {
		t.Errorf("after it:\n%s", over)
	}
}
