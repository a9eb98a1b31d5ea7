package reply_test

import (
	"testing"

	"ticketgym/internal/english"
	"ticketgym/internal/grading/reply"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/pack"
	"ticketgym/packs"
)

// Every example must earn full marks, and the article's own sentences must tell its facts.
func TestBuiltInPacksReadProperly(t *testing.T) {
	for _, name := range []string{"saas", "retail"} {
		p, err := packs.Load(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, rule := range p.ReplyRules {
			m := english.Read(rule.Example)
			if v := reply.Judge([]*english.Message{m}, cases.Requirements{Topics: rule.Cover, Never: rule.Never}); v.Quality != 1 {
				t.Errorf("%s: %v", rule.ID, v.Findings)
			}
		}
		deck := cases.NewOutcomeIndex(p).Sampler(&cases.SamplingSpec{Articles: true, Needs: func(s *pack.Scenario) bool { return s.Answer != nil }})
		drawn, failed := map[*pack.Scenario]bool{}, map[string]bool{}
		for seed := range int64(2000) {
			c := deck.Draw(cases.CaseID{Task: "examples", Split: cases.Test, Seed: seed})
			drawn[c.Scenario] = true
			for answer, brief := range map[*pack.Answer]cases.Requirements{c.Scenario.Answer: c.Help.Requirements, c.Scenario.FollowUp: c.Help.FollowUp} {
				if answer == nil {
					continue
				}
				example, article := english.Read(answer.Example.Render(c.Env)), english.Read(c.Scenario.Article.Text.Render(c.Env))
				var read reply.Evidence
				read.Add(reply.FromCompany, article.Text)
				if f := reply.Gate(example, nil, &read); f != nil {
					t.Fatalf("%s: %s", c.Scenario.ID, f.Reason)
				}
				factsOnly := cases.Requirements{Facts: brief.Facts, Decoys: brief.Decoys, Known: brief.Known}
				for m, b := range map[*english.Message]cases.Requirements{example: brief, article: factsOnly} {
					if v := reply.Judge([]*english.Message{m}, b); v.Quality != 1 && !failed[c.Scenario.ID] {
						failed[c.Scenario.ID] = true
						t.Errorf("%s, seed %d: %q: %v", c.Scenario.ID, seed, m.Text, v.Findings)
					}
				}
			}
		}
		for _, s := range p.Scenarios {
			if s.Answer != nil && !drawn[s] {
				t.Errorf("%s was never drawn", s.ID)
			}
		}
	}
}
