package importer

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ticketgym/internal/agents"
	"ticketgym/internal/authoring/check"
	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/world/pack"
)

func syntheticGym(t *testing.T) (*envs.Gym, *pack.Pack) {
	p := written(t, read(t, "export.csv", delimit(synthetic(300, false), ','), Options{}))
	return must(envs.New("", p)), p
}

func TestAnImportedPackOffersWhatItCanGradeAndPassesCheck(t *testing.T) {
	gym, p := syntheticGym(t)
	var ids []string
	for _, task := range gym.Tasks(p) {
		ids = append(ids, task.ID)
	}
	if !slices.Equal(ids, []string{"b2b/easy", "ops/route"}) {
		t.Errorf("it offers %v", ids)
	}
	if _, err := gym.Reset(episode.Options{Task: "desk/easy"}); err == nil || !strings.Contains(err.Error(), "no back office") {
		t.Errorf("desk: %v", err)
	}
	if r := check.Run(gym, p, check.Options{Cases: 40, Lenient: true}); !r.OK || len(r.Rows) == 0 {
		t.Errorf("check: %v", r.Misses)
	}
}

func TestSeedsDealEachTicketOfASplitOnce(t *testing.T) {
	gym, p := syntheticGym(t)
	dealt := map[string]string{}
	for _, split := range pack.Splits {
		first := must(gym.Reset(episode.Options{Task: "ops/route", Split: split}))
		size := int64(first.Sampler.Size(split))
		for seed := range size {
			dealt[must(gym.Reset(episode.Options{Task: "ops/route", Split: split, Seed: seed})).Case.Ticket.ID] += split
		}
		if again := must(gym.Reset(episode.Options{Task: "ops/route", Split: split, Seed: size})); again.Text() != first.Text() {
			t.Errorf("seeds of %s do not start over", split)
		}
	}
	for _, ticket := range p.Imported {
		named := must(gym.Reset(episode.Options{Task: "b2b/easy", TicketID: ticket.ID}))
		if dealt[ticket.ID] != ticket.Split || named.Case.Ticket.Body != ticket.Text || named.Metadata().Split != ticket.Split {
			t.Fatalf("ticket %s of %s was dealt in %q, and by its id in %s", ticket.ID, ticket.Split, dealt[ticket.ID], named.Metadata().Split)
		}
	}
}

func TestTheHeuristicLearnsFromTrainAlone(t *testing.T) {
	passRate := func(gym *envs.Gym) float64 {
		passed := 0.0
		for seed := range int64(40) {
			e := must(gym.Reset(episode.Options{Task: "ops/route", Split: "test", Seed: seed}))
			if must(e, agents.PlayAs("heuristic", e)).Finish().Passed {
				passed++
			}
		}
		return passed / 40
	}
	gym, _ := syntheticGym(t)
	if rate := passRate(gym); rate < 0.9 {
		t.Errorf("it passes %g", rate)
	}
	_, p := syntheticGym(t)
	p.Departments.Names, p.Departments.About = append(p.Departments.Names, "Unseen"), append(p.Departments.About, "")
	for _, ticket := range p.Imported {
		if ticket.Split != "train" {
			ticket.Department, ticket.Text = "Unseen", ticket.Text+" unmistakable giveaway"
		}
	}
	if rate := passRate(must(envs.New("", p))); rate > 0 {
		t.Errorf("it passes %g on a label that train lacks", rate)
	}
}

func TestTextStaysText(t *testing.T) {
	for _, text := range []string{
		"{customer.name} [[a|b]] {{.Name}} ${HOME} %s", "=SUM(A1:A9)", "key: value", "&anchor *alias !!map", "# no comment", `say "hi" \n`, "0123", "true", "~", "{",
	} {
		p := written(t, read(t, "export.csv", delimit([][]string{{"text", "category"}, {text, text}}, ','), Options{}))
		e := must(must(envs.New("", p)).Reset(episode.Options{Task: "ops/route", Noise: new(1.0)}))
		if e.Case.Ticket.Body != text || !slices.Equal(p.Departments.Names, []string{text}) {
			t.Errorf("%q became %q, with the label %q", text, e.Case.Ticket.Body, p.Departments.Names)
		}
	}
}

func TestActionsThatTheTaskDoesNotOfferAreHarmless(t *testing.T) {
	gym, _ := syntheticGym(t)
	const words = "I have refunded $20.00 and escalated this. Could you send your order number?"
	for task, tools := range map[string][]string{"ops/route": {"respond", "escalate", "tag", "set_urgency", "close"}, "b2b/easy": {"draft_reply", "route"}} {
		for _, tool := range tools {
			e := must(gym.Reset(episode.Options{Task: task}))
			e.Step(e.Call(tool, map[string]any{
				"response_text": words, "reply_text": words, "escalation_reason": words, "resolution_note": words,
				"tags": []any{"web"}, "urgency": "low", "route_queue": "any", "sla_minutes": 5.0,
			}))
			if e.Observation() == nil || e.State(true) == nil || e.Finish().Score != 0 {
				t.Errorf("%s in %s scores %g", tool, task, e.Finish().Score)
			}
		}
	}
}

// edited loads a pack after a change to one of its files.
func edited(t *testing.T, file, old, replacement string) (*pack.Pack, error) {
	dir := t.TempDir()
	must(0, read(t, "freshdesk.csv", fixture("freshdesk.csv"), Options{}).Write(dir, "imported", "the company"))
	path := filepath.Join(dir, file)
	must(0, os.WriteFile(path, []byte(strings.Replace(string(must(os.ReadFile(path))), old, replacement, 1)), 0o600))
	return pack.Load(os.DirFS(dir), "")
}

func TestAgentsReadGuidanceAndDescriptions(t *testing.T) {
	for _, c := range [][3]string{
		{"guidance:\n", "guidance:\n  - \"A {cracked} screen goes to Returns.\"\n", "A {cracked} screen goes to Returns."},
		{`"Returns": ""`, `"Returns": "swaps and damage"`, "Returns: swaps and damage"},
	} {
		gym := must(envs.New("", must(edited(t, "pack.yaml", c[0], c[1]))))
		if seen := must(gym.Reset(episode.Options{Task: "ops/route"})).Text(); !strings.Contains(seen, c[2]) {
			t.Errorf("%q is not in:\n%s", c[2], seen)
		}
	}
}

func TestMistakesInAnEditedPackHaveTheirPlace(t *testing.T) {
	for _, c := range [][4]string{
		{"pack.yaml", `"Payments"`, `"Payment"`, `unknown department "Payments" (did you mean "Payment"?)`},
		{"pack.yaml", "tickets.jsonl", "../tickets.jsonl", `pack.yaml:6:19: "../tickets.jsonl" must be a file in the pack's folder`},
		{"pack.yaml", "guidance:", "triage: {a: {says: b, then: {priority: low}}}", "write its rules under `guidance`"},
		{ticketsFile, `{"format":1}`, `{"format":2}`, "tickets.jsonl:1:1: this release reads"},
		{ticketsFile, `"split":"train"`, `"split":"dev"`, `tickets.jsonl:2:1: unknown split "dev"`},
		{ticketsFile, `"text"`, `"body"`, "tickets.jsonl:2:1: not a ticket"},
	} {
		if _, err := edited(t, c[0], c[1], c[2]); err == nil || !strings.Contains(err.Error(), c[3]) {
			t.Errorf("%s for %s: %v", c[2], c[1], err)
		}
	}
	if must(edited(t, ticketsFile, "crushed", "dented")).Hash == must(edited(t, ticketsFile, "", "")).Hash {
		t.Error("the hash leaves out the tickets")
	}
}

func TestCheckFindsATestTicketInTrain(t *testing.T) {
	const twice = `{"split":"train","text":"Same","department":"Returns"}` + "\n" + `{"split":"test","text":"Same","department":"Returns"}`
	p := must(edited(t, ticketsFile, pack.ImportedHeader, pack.ImportedHeader+"\n"+twice))
	if r := check.Run(must(envs.New("", p)), p, check.Options{Cases: 2, Lenient: true}); r.OK {
		t.Errorf("it passes, with %v", r.Misses)
	}
}
