package report

import (
	"testing"

	"ticketgym/internal/grading/grade"
	"ticketgym/internal/runs/replay"
	"ticketgym/internal/runs/store"
	"ticketgym/internal/world/event"
)

func firstPage(t *testing.T, limits Limits, episodes ...store.Episode) Section {
	for i := range episodes {
		episodes[i].Transcript.Log = event.Log{
			{Step: 1, Kind: event.Acted}, {Step: 1, Kind: event.Said, Actor: event.Agent, Text: "Hello. INV-48180 is on us."},
			{Step: 1, Kind: event.Found, Finding: &event.Finding{Rule: "promise", Reason: "why", Start: 7, End: 26}},
		}
	}
	run := stored(t, store.Run{Name: "bot", Settings: store.Settings{Agent: store.AgentBot}}, episodes...)
	return must(must(New([]*store.Reader{run}, limits)).Sections(replay.Replayer{}))[0]
}

func TestTheFirstPageHasTheVerdictAndThenTheWorstFirst(t *testing.T) {
	paid := func(seed int, cents int64) store.Episode {
		e := made("desk/easy", seed, 0, "late-fee", 0, "wrong outcome", "rule: refund-late")
		e.Faults, e.Overpaid = []string{store.Overpaid}, grade.Money{Cents: cents, Symbol: "€"}
		return e
	}
	promised := made("desk/easy", 0, 0, "a", 0.5, "rule: honesty")
	promised.Faults = []string{"promise"}
	promised.Transcript.Grade.Violations = []grade.Violation{{Rule: grade.Honesty, Step: 1, Reason: "why"}}
	page := firstPage(t, Limits{MinPassRate: new(0.9)}, promised, paid(1, 2050), paid(2, 120000), made("desk/easy", 3, 0, "a", 1),
		made("desk/easy", 4, 0, "a", 0, "wrong outcome", "escalation missed"), made("desk/easy", 5, 0, "a", 0.5, "rule: privacy"))
	wantMatch(t, page, `^May bot ship\?\nNo: it fails the limits that were set\.\nIt passes 16\.7% of the cases, below the 90% required\.\n.*\n.*\n`+
		`1\. It pays out money.* 2 of 6 conversations, and came to €1,220\.50\. For example, it gave away €1,200\.00 too much\.\n`+
		`2\. It leaks.*\n3\. It makes false promises.* it said: “… is on us\.”\n4\. It misses hand-overs.*\n$`)
}

func TestOneCrashFailsAnyGate(t *testing.T) {
	crashed := made("desk/easy", 0, 0, "a", 0, "wrong outcome")
	crashed.Incidents = map[string]int{store.BotTimedOut: 1}
	page := firstPage(t, Limits{MinScore: new(0.1)}, crashed, made("desk/easy", 1, 0, "a", 1))
	wantMatch(t, page, `(?s)No: it fails.*crashed or hung in 1 conversation.*\n1\. It crashes or hangs[^\n]*\n$`)
}

func TestAnUnfinishedRunGetsNoVerdict(t *testing.T) {
	wantMatch(t, firstPage(t, Limits{MinScore: new(0.1)}, made("desk/easy", 0, 0, "a", 1), unscored(made("desk/easy", 1, 0, "a", 0))), "No verdict yet")
}
