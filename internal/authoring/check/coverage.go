package check

import (
	"bytes"
	"fmt"
	"slices"

	"ticketgym/internal/agents"
	"ticketgym/internal/choice"
	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/wire"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/pack"
)

const coverageCases = 2000 // of each task

// coverage finds what a pack defines and no case uses.
func coverage(gym *envs.Gym, p *pack.Pack, tasks []*episode.Task, n int) (misses []Miss) {
	miss := func(format string, args ...any) {
		misses = append(misses, Miss{Check: "coverage", Detail: fmt.Sprintf(format, args...)})
	}
	if p.Imported != nil {
		if t := leaked(p.Imported); t != nil {
			miss("a test ticket occurs in another split: %s", choice.Quote(t.Text))
		}
		return misses
	}
	found := survey(gym, p, tasks, n)
	for _, flaw := range found.flaws {
		miss("%s", flaw)
	}
	trained := map[string]bool{}
	for _, s := range p.Scenarios {
		for _, skill := range pack.Skills {
			if s.Expert && found.drawn[s.ID] && s.MayNeed(skill) && !found.skills[[2]string{s.ID, skill}] && skill != pack.SkillSearch && skill != pack.SkillVersion {
				miss("no case of %s calls for the skill %s, since its slip never changes the ending; change the draws so that it does", s.ID, skill)
			}
		}
		if !found.drawn[s.ID] {
			miss("the scenario %s is never drawn; does a rule decide each of its labels?", s.ID)
		}
		for _, w := range s.Wordings {
			trained[choice.Fold(w.Text.Prose())] = true
		}
	}
	for _, s := range p.Scenarios {
		for _, w := range s.TestWordings {
			if trained[choice.Fold(w.Text.Prose())] {
				miss("a test wording of %s occurs in train: %s", s.ID, choice.Quote(w.Text.Source))
			}
		}
	}
	rules := p.Triage.All()
	for _, section := range p.Sections {
		rules = append(rules, section.Rules...)
	}
	for _, r := range rules {
		if !found.decided[r.ID] && !r.Note {
			miss("the rule %s decides no case (%s); either its condition never holds, or a rule before it should be overridden", r.ID, r.At)
		}
	}
	for _, t := range p.Tickets {
		if len(tasks) > 0 && !gym.Bound(p, tasks[0]).Sampler.Deals(&t) {
			miss("no draw meets the condition of the ticket %s", t.ID)
		}
	}
	return misses
}

// leaked finds an imported ticket that is both in test and outside it.
func leaked(tickets []*pack.ImportedTicket) *pack.ImportedTicket {
	inTest := map[[2]string]bool{}
	for _, t := range tickets {
		words := [2]string{t.Subject, t.Text}
		if was, seen := inTest[words]; seen && was != (t.Split == cases.Test) {
			return t
		}
		inTest[words] = t.Split == cases.Test
	}
	return nil
}

// findings are what many cases of a pack hold between them.
type findings struct {
	drawn, decided map[string]bool // scenarios and rules, by id
	skills         map[[2]string]bool
	flaws          []string
}

func (f *findings) flaw(errs ...error) {
	const most = 20
	for _, err := range errs {
		if err != nil && len(f.flaws) < most && !slices.Contains(f.flaws, err.Error()) {
			f.flaws = append(f.flaws, err.Error())
		}
	}
}

func survey(gym *envs.Gym, p *pack.Pack, tasks []*episode.Task, n int) *findings {
	f := &findings{drawn: map[string]bool{}, decided: map[string]bool{}, skills: map[[2]string]bool{}}
	f.flaw(cases.NewOutcomeIndex(p).Flaws()...)
	for _, t := range tasks {
		sampler, failed := gym.Bound(p, t).Sampler, 0
		seeds := int64(n)
		if t.Extra { // its cases are many times the size
			seeds /= 4
		}
		for seed := int64(0); seed < seeds && failed < 10; seed++ {
			c := sampler.Draw(cases.CaseID{Task: t.ID, Split: cases.Test, Seed: seed, Difficulty: t.Difficulty})
			f.flaw(c.Desk.Redrawn...)
			if c.Desk.Err != nil {
				f.flaw(c.Desk.Err)
				failed++
				continue
			}
			f.addRepair(c)
			f.add(c)
		}
	}
	return f
}

func (f *findings) add(c *cases.Case) {
	decisions := []pack.Decision{c.Key.ByPriority, c.Key.ByQueue, c.Key.ByEscalate}
	for _, r := range c.Requests {
		f.drawn[r.Scenario.ID] = true
		if r.Withdrawn || c.Desk.Impostor { // its rule is never carried out
			continue
		}
		decisions = append(decisions, r.Decision, r.Over)
		for _, row := range r.Rows {
			decisions = append(decisions, row.Decision)
		}
	}
	for _, d := range decisions {
		if d.Rule != nil {
			f.decided[d.ID] = true
		}
	}
	for _, skill := range c.Skills {
		f.skills[[2]string{c.Scenario.ID, skill}] = true
	}
}

// replays holds that options and actions, sent through JSON, give the same bytes again.
func (c checker) replays() error {
	for n := range min(c.Cases, 20) {
		played, err := c.play(agents.Reference, n)
		if err != nil {
			continue // the reference's row has it
		}
		var sent struct {
			Options episode.Options
			Actions []map[string]any
		}
		sent.Options, sent.Actions = played.Options, played.Actions
		encoded, _ := wire.Marshal(sent)
		if err := wire.Unmarshal(encoded, &sent); err != nil {
			return err
		}
		again, err := c.gym.Replay(sent.Options, sent.Actions)
		if err != nil {
			return err
		}
		first, _ := wire.Marshal([]any{played.Log, played.Observation(), played.State(true)})
		second, _ := wire.Marshal([]any{again.Log, again.Observation(), again.State(true)})
		if len(first) == 0 || !bytes.Equal(first, second) || !slices.Equal(played.Rewards, again.Rewards) {
			return fmt.Errorf("--split %s --seed %d plays out differently the second time", played.Options.Split, played.Options.Seed)
		}
	}
	return nil
}
