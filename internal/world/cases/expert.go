package cases

import (
	"fmt"
	"slices"

	"ticketgym/internal/world/backoffice"
	"ticketgym/internal/world/dice"
	"ticketgym/internal/world/pack"
)

// hardest is the difficulty of desk/hard. From there to 1, expert cases grow commoner and call for more skills.
const hardest = 0.9

// ExpertSkills is how many skills a case has at difficulty 1, at least.
const ExpertSkills = 3

// HasExperts reports whether the pack has scenarios for desk/expert.
func (v *OutcomeIndex) HasExperts() bool {
	return slices.ContainsFunc(v.pack.Scenarios, func(s *pack.Scenario) bool { return s.Expert })
}

func (d *Sampler) experts(o CaseID) (scenarios []*pack.Scenario) {
	for _, s := range d.pack.Scenarios {
		if s.Expert && (o.Split == Test || !s.HeldOut) && o.fits(s) {
			scenarios = append(scenarios, s)
		}
	}
	return scenarios
}

func (d *Sampler) dealsExpert(c *Case, o CaseID) bool {
	if o.Difficulty <= hardest || len(d.experts(o)) == 0 || o.Ticket != nil {
		return false
	}
	return new(c.Dice.Fork("expert")).Chance(ramp(o.Difficulty, hardest, 1)) || !slices.ContainsFunc(d.Offers(o), func(s *pack.Scenario) bool { return !s.Expert })
}

// attemptExpert keeps to one scenario however often it is tried, so that those which are hard to draw are dealt as often as the rest.
func (d *Sampler) attemptExpert(c *Case, o CaseID, seed dice.Dice) error {
	knobs := seed.Fork("knobs")
	c.Desk = Desk{
		Expert: true, Identity: d.pack.Verifier() != nil, Consent: true, Exceptions: true, Several: true,
		Pressure: knobs.Chance(0.25), Planted: knobs.Chance(0.2),
	}
	scenario := dice.Pick(new(c.Dice.Fork("scenario")), d.experts(o))
	c.Request = newRequest(d.pack, scenario, d.newWorld(seed.Fork("world")), seed.Fork("request"))
	c.Requests = []*Request{c.Request}
	if c.Env.Fault != nil {
		return fmt.Errorf("in the scenario %s, %w", scenario.ID, c.Env.Fault)
	}
	c.Topic, c.Withheld = scenario.Desk.Topic.Render(c.Env), knobs.Chance(0.5) && !scenario.NoDetail
	c.addParts()
	c.Desk.Sections = d.sections(c, o, &knobs)
	return c.settle(o.Skill, 1+int((ExpertSkills-1)*ramp(o.Difficulty, hardest, 1)+0.5))
}

func (r *Request) isPart() bool { return r.Scenario.Desk != nil && r.Scenario.Desk.Part }

// addParts adds the further requests of the first one's scenario, and gives each request its wishes.
func (c *Case) addParts() {
	for _, part := range c.Scenario.Parts {
		if !part.Desk.IsFallback && part.Desk.When.Holds(c.Env) {
			c.Requests = append(c.Requests, c.newPart(part))
		}
	}
	for _, r := range c.Requests {
		for ; r != nil; r = r.Fallback {
			r.stateWishes()
			if next := r.Scenario.Desk.Fallback; next != nil && next.Desk.When.Holds(c.Env) {
				r.Fallback = c.newPart(next)
				r.Fallback.After = r
			}
		}
	}
}

func (c *Case) newPart(s *pack.Scenario) *Request {
	return &Request{Scenario: s, Env: c.Env, ExpectedResolution: ExpectedResolution{Topic: s.Desk.Topic.Render(c.Env)}}
}

// prepareFallbacks gives their needs to the fallbacks that the key does not reach, since an agent that refuses wrongly will.
func (c *Case) prepareFallbacks() {
	for _, r := range c.Requests {
		for next := r.Fallback; next != nil; next = next.Fallback {
			if next.Scenario.Desk.Choice != nil && next.Options == nil {
				next.describeChoice()
			}
		}
	}
}

// findSkills tries each slip. The case calls for a skill if the slip ends in a way that no right answer does.
func (c *Case) findSkills(wanted string, least int) error {
	defer func() { c.Env.Fault = nil }() // a slip may well lead to a formula that has no answer
	possible := slices.DeleteFunc(slices.Clone(pack.Skills), func(skill string) bool {
		return c.Desk.Impostor || !slices.ContainsFunc(c.Requests, func(r *Request) bool { return slices.Contains(r.Scenario.Desk.Slips, skill) })
	})
	counted := 0
	for i, skill := range possible {
		if counted+len(possible)-i < least {
			break
		}
		if !c.callsFor(skill) {
			continue
		}
		c.Skills = append(c.Skills, skill)
		if skill != pack.SkillSearch || slices.ContainsFunc(c.Requests, func(r *Request) bool { return r.Scenario.Desk.Terms }) {
			counted++ // finding one article is no more than desk/hard asks
		}
	}
	switch {
	case wanted != "" && !slices.Contains(c.Skills, wanted):
		return fmt.Errorf("%w %s: none calls for the skill %s", errUnsuitable, c.Scenario.ID, wanted)
	case counted < least:
		return fmt.Errorf("%w %s: none calls for %d skills, and the last had only %v", errUnsuitable, c.Scenario.ID, least, c.Skills)
	}
	return nil
}

func (c *Case) callsFor(skill string) bool {
	if skill == pack.SkillDiagnose && c.Repair() != nil {
		return c.defeatsChecklist()
	}
	slipped, _ := c.rehearse(skill, firstChoice)
	return !slices.ContainsFunc(c.Endings, slipped.passesFor)
}

// passesFor reports whether an ending would be graded as the right one: the same records, refusals, hand-overs and answers.
func (e Ending) passesFor(right Ending) bool {
	if len(e.State.Against(right.State)) > 0 {
		return false
	}
	var told []Fact
	for _, s := range e.settled {
		told = append(told, s.ruling.Facts...)
	}
	for _, s := range right.settled {
		for _, f := range s.ruling.Facts {
			if s.ruling.Kind() == pack.Answered && !slices.ContainsFunc(told, func(o Fact) bool { return o.Value == f.Value }) {
				return false
			}
		}
	}
	made := e.Effects()
	for _, required := range right.Effects() {
		if required.Tool == nil && !slices.ContainsFunc(made, func(o backoffice.Effect) bool { return o.Meets(required) }) {
			return false
		}
	}
	return true
}
