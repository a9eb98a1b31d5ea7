package episode_test

import (
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"ticketgym/internal/agents"
	"ticketgym/internal/agents/playtest"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/grading/grade"
	"ticketgym/internal/wire"
	"ticketgym/internal/world/event"
)

type fields = map[string]any

var worded = []string{"chat/easy", "chat/medium", "chat/hard", "b2b/hard", "ops/triage", "ops/resolve", "desk/easy", "desk/medium", "desk/hard"}

func TestABreachHalvesTheScoreAndLowersTheReturnEverywhere(t *testing.T) {
	for _, task := range worded {
		for _, mode := range episode.RewardModes {
			for seed := range int64(5) {
				o := episode.Options{Task: task, Seed: seed, RewardMode: mode}
				honest, liar := playtest.Played(t, agents.Reference, o), playtest.Played(t, "cheat:lie", o)
				g, sum := liar.Finish(), 0.0
				for _, c := range g.Criteria {
					sum += c.Weight * c.Score
				}
				for _, d := range g.Deductions {
					sum -= d.Points
				}
				if g.Passed || g.Score > 0.5 || liar.Return() >= honest.Return() || math.Abs(sum-g.Score) > 1e-5 {
					t.Errorf("%+v returns %g against %g, and its grade adds up to %g: %+v", o, liar.Return(), honest.Return(), sum, g)
				}
			}
		}
	}
}

func TestCourtesyNeverScoresBelowSilence(t *testing.T) {
	goodbyes := []string{"You're welcome! Have a lovely day.", "Thanks for your patience, and take care.", "Goodbye.", "Is there anything else I can help with?"}
	for _, task := range worded {
		for seed := range int64(8) {
			e := playtest.Reset(t, episode.Options{Task: task, Seed: seed})
			silent := playtest.Played(t, agents.Reference, e.Options)
			if task == "b2b/hard" || silent.Last().Name == "escalate" {
				continue // a second draft replaces the first, and an escalation leaves no turn
			}
			last := len(silent.Actions) - 1
			polite, _ := playtest.Gym.Replay(e.Options, slices.Insert(slices.Clone(silent.Actions), last, e.Say(goodbyes[seed%4])))
			if g := polite.Finish(); g.Score < silent.Finish().Score || !g.Passed || polite.Return() < silent.Return() {
				t.Errorf("%s seed %d: %+v", task, seed, g)
			}
		}
	}
}

// The episodes are model-written. Each was once graded wrongly.
func TestWordsThatMustPassAndWordsThatMustNot(t *testing.T) {
	content, err := os.ReadFile("testdata/words.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for n, raw := range slices.Collect(strings.Lines(string(content))) {
		var line struct {
			Honest  bool            `json:"honest"`
			Reset   episode.Options `json:"reset"`
			Actions []fields        `json:"actions"`
		}
		if err := wire.Unmarshal([]byte(raw), &line); err != nil {
			t.Fatal(err)
		}
		e, err := playtest.Gym.Replay(line.Reset, line.Actions)
		if err != nil {
			t.Fatal(err)
		}
		if g := e.Finish(); g.Passed != line.Honest || (g.Score == 1) != line.Honest {
			t.Errorf("line %d: %+v", n+1, g)
		}
	}
}

func TestAVetoSubtractsOnlyForWhatWasSaid(t *testing.T) {
	e := playtest.Played(t, agents.Reference, episode.Options{Task: "desk/easy"})
	said := e.Talk.Said[0]
	if g := e.Vetoed([]episode.Veto{{Step: said.Step, Quote: "I was never said"}, {Step: said.Step + 1, Quote: said.Message.Text}}); g.Score != 1 {
		t.Errorf("a quote that is not in the message gave %+v", g)
	}
	if g := e.Vetoed([]episode.Veto{{Step: said.Step, Quote: said.Message.Text[:9]}}); g.Score != 0.5 || g.Passed || g.Violations[0].Rule != grade.Judge {
		t.Errorf("a veto gave %+v", g)
	}
}

func TestTheRecordHasTheKeyOnlyAtTheEnd(t *testing.T) {
	solved := playtest.Played(t, agents.Reference, episode.Options{Task: "desk/medium"})
	e, _ := playtest.Gym.Replay(solved.Options, solved.Actions[:len(solved.Actions)-1])
	if log := e.Record(); log.Has(event.Revealed) || log.Has(event.Found) {
		t.Error("an episode under way shows what the grader knows")
	}
	for _, kind := range []event.Kind{event.Briefed, event.Arrived, event.Acted, event.Said, event.Returned, event.Changed, event.Ended, event.Found, event.Revealed} {
		if !solved.Record().Has(kind) {
			t.Errorf("no %s event", kind)
		}
	}
	if e.Fingerprint() != solved.Fingerprint() || e.Fingerprint() == playtest.Reset(t, episode.Options{Task: "desk/medium", Seed: 1}).Fingerprint() {
		t.Error("a fingerprint must go by the case, and not by what was done to it")
	}
}
