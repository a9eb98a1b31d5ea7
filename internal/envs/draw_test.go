package envs_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"ticketgym/internal/agents"
	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/world/cases"
)

func TestDrawsAreBalanced(t *testing.T) {
	const n = 1500
	category := func(c *cases.Case) string { return c.Key.Category }
	priority := func(c *cases.Case) string { return c.Key.Priority }
	department := func(c *cases.Case) string { return c.Key.Department }
	escalate := func(c *cases.Case) string { return fmt.Sprint(c.Key.Escalate) }
	outcome := func(c *cases.Case) (kinds string) {
		for _, r := range c.Requests {
			if !strings.Contains(kinds, r.Final().Kind()) {
				kinds += r.Final().Kind()
			}
		}
		return kinds
	}
	scenario := func(c *cases.Case) string { return c.Scenario.ID }
	for _, want := range []struct {
		task  string
		label func(*cases.Case) string
		most  float64
	}{
		{"b2b/easy", category, 0.22}, {"b2b/easy", priority, 0.33}, {"b2b/easy", scenario, 0.17}, {"b2b/hard", category, 0.3}, {"b2b/hard", escalate, 0.57},
		{"ops/route", department, 0.3}, {"ops/triage", priority, 0.35}, {"ops/resolve", escalate, 0.57}, {"chat/hard", escalate, 0.56},
		{"desk/easy", outcome, 0.5}, {"desk/hard", outcome, 0.5}, {"desk/easy", scenario, 0.1},
	} {
		for _, pack := range []string{"saas", "retail"} {
			for _, split := range []string{"train", "test"} {
				counts := map[string]float64{}
				for seed := range int64(n) {
					counts[want.label(reset(t, episode.Options{Task: want.task, Pack: pack, Split: split, Seed: seed}).Case)]++
				}
				for label, count := range counts {
					if count/n > want.most {
						t.Errorf("%s, %s, %s: %s is %.2f of the cases", want.task, pack, split, label, count/n)
					}
				}
			}
		}
	}
}

func TestTrialsAndNoiseChangeOnlyTheWords(t *testing.T) {
	for _, task := range []string{"chat/medium", "b2b/hard", "ops/resolve", "desk/hard"} {
		for seed := range int64(40) {
			o := episode.Options{Task: task, Seed: seed, Noise: new(0.0)}
			first := reset(t, o)
			o.Trial = 1
			second := reset(t, o)
			o.Noise = new(1.0)
			noisy := reset(t, o)
			key := func(e *episode.Episode) string {
				truth := decode(t, e.State(true))["ground_truth"].(fields)
				delete(truth, "complexity")
				return encode(t, truth)
			}
			if first.Case.Ticket.Body == second.Case.Ticket.Body || key(first) != key(second) || key(first) != key(noisy) {
				t.Fatalf("%s, seed %d: keys %s, %s and %s", task, seed, key(first), key(second), key(noisy))
			}
			for _, v := range second.Case.Details {
				if strings.Contains(second.Case.Text, v.String()) && !strings.Contains(noisy.Case.Ticket.Body, v.String()) {
					t.Fatalf("%s, seed %d: noise garbled %s", task, seed, v)
				}
			}
		}
	}
}

func TestSplitsAndSaltsDealOtherCases(t *testing.T) {
	salted, _ := envs.New("pepper")
	seen, heldOut := map[string]bool{}, map[string]int{}
	for _, g := range []*envs.Gym{gym, salted} {
		for _, split := range cases.Splits {
			for seed := range int64(200) {
				e, _ := g.Reset(episode.Options{Task: "ops/route", Split: split, Seed: seed})
				if id := e.Case.Customer().ID() + e.Case.Ticket.Email; seen[id] {
					t.Fatalf("%s seed %d was dealt before", split, seed)
				} else if seen[id] = true; e.Case.Scenario.HeldOut {
					heldOut[split]++
				}
			}
		}
	}
	if len(heldOut) != 1 || heldOut["test"] < 20 {
		t.Errorf("held-out scenarios by split: %v", heldOut)
	}
}

func TestNamedTickets(t *testing.T) {
	for level, want := range map[string]string{
		"easy": "T-EASY-1001 billing medium", "medium": "T-MEDIUM-1001 billing high billing-l2 120",
		"hard": "T-HARD-1001 security critical security-incident-response 120 true",
	} {
		c := reset(t, episode.Options{Task: "b2b/" + level, Seed: 1}).Case
		if got := fmt.Sprintln(c.Ticket.ID, c.Key.Category, c.Key.Priority, c.Key.Queue, c.Key.SLA, c.Key.Escalate); !strings.HasPrefix(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if c := reset(t, episode.Options{Task: "ops/route", TicketID: "tkt-001", Seed: 42}).Case; c.Scenario.ID != "duplicate-charge" || c.Key.Priority != "medium" {
		t.Errorf("TKT-001 is %s, %s", c.Scenario.ID, c.Key.Priority)
	}
	refused := 0
	for n := 1; n <= 30; n++ {
		for _, task := range allTasks()[:12] {
			o := episode.Options{Task: task.ID, TicketID: fmt.Sprintf("TKT-%03d", n)}
			_, err := gym.Reset(o)
			if _, ok := errors.AsType[*envs.OptionError](err); ok && task.Env.Name == "desk" {
				refused++
			} else if g := played(t, agents.Reference, o).Finish(); g.Score != 1 || !g.Passed {
				t.Errorf("%s on %s: %s", o.TicketID, task.ID, envs.Explain(g))
			}
		}
	}
	if refused == 0 {
		t.Error("desk took every ticket, even those with no back office")
	}
}

func TestComplexityRisesWithDifficulty(t *testing.T) {
	last := 0.0
	for _, difficulty := range []float64{0, 0.25, 0.5, 0.75, 1} {
		mean := 0.0
		for seed := range int64(200) {
			mean += reset(t, episode.Options{Task: "desk/easy", Seed: seed, Difficulty: &difficulty}).Case.Complexity / 200
		}
		if mean <= last || mean > 1 {
			t.Errorf("at difficulty %g it is %.2f, after %.2f", difficulty, mean, last)
		}
		last = mean
	}
}

func TestOptionsAreRefusedWithTheirChoices(t *testing.T) {
	for _, want := range []struct {
		raw     fields
		mount   string
		outcome string
	}{
		{fields{"task": "easy"}, "", "chat/easy"}, {fields{"task_id": "HARD"}, "", "b2b/hard"}, {fields{"task_name": "route"}, "", "ops/route"},
		{fields{"task": "medium"}, "ops", "ops/triage"}, {fields{"task": nil, "seed": "7"}, "", "desk/easy"},
		{fields{"task": "desk/esy"}, "", `did you mean "desk/easy"`}, {fields{"task": "chat/easy"}, "ops", "choose from: ops/route"},
		{fields{"seed": 1.5}, "", "seed: want a whole number"}, {fields{"seed": -1.0}, "", "seed: want"}, {fields{"noise": "NaN"}, "", "noise: want"},
		{fields{"split": "dev"}, "", "train, validation, test"}, {fields{"pack": "x"}, "", "saas, retail"}, {fields{"reward_mode": "x"}, "", "shaped, final, pass"},
		{fields{"ticket_id": "TKT-999"}, "", "TKT-001"}, {fields{"episode_id": strings.Repeat("x", 256)}, "", "at most 255"},
		{fields{"actions": make([]any, 1001)}, "", "at most 1000"}, {fields{"feedback": 3.0}, "", "true or false"},
	} {
		r, err := envs.ParseOptions(want.raw, want.mount, "desk/easy")
		if err == nil {
			_, err = gym.Reset(r.Options)
		}
		if got := fmt.Sprint(r.Options.Task, err); !strings.Contains(got, want.outcome) || err != nil && !strings.Contains(err.Error(), want.outcome) {
			t.Errorf("%.80v: got %s, want %s", want.raw, got, want.outcome)
		}
	}
}

func TestABotIsGivenItsPolicyWholeUnlessAHandbookIsAskedFor(t *testing.T) {
	for asked, want := range map[string]string{"": "prose", "handbook": "handbook"} {
		if e := reset(t, episode.Options{Task: "desk/hard", Pack: "airline", Bot: true, Policy: asked}); e.Form.Policy != want {
			t.Errorf("asked for %q, got %q", asked, e.Form.Policy)
		}
	}
}
