package envs

import (
	"cmp"
	"slices"

	"ticketgym/internal/choice"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/envs/queue"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/pack"
)

// narrow checks that the task has cases of the scenario and skill asked for, and spells them as the pack does.
func narrow(s *episode.BoundTask, o *episode.Options) error {
	if o.FixedFigures && s.Task.Env == queue.Environment {
		return &OptionError{"fixed_figures", "a shift draws figures of its own"}
	}
	if o.Scenario == "" && o.Skill == "" {
		return nil
	}
	option := "scenario"
	if o.Scenario == "" {
		option = "skill"
	}
	if s.Pack.Imported != nil || s.Task.Env == queue.Environment || o.TicketID != "" {
		return &OptionError{option, "it cannot pick among shifts, imported tickets or named tickets"}
	}
	id := cases.CaseID{Split: o.Split, Difficulty: *cmp.Or(o.Difficulty, &s.Task.Difficulty)}
	var ids, skills []string
	for _, scenario := range s.Sampler.Offers(id) {
		ids = append(ids, scenario.ID)
	}
	scenario, ok := choice.Match(o.Scenario, ids)
	if !ok && o.Scenario != "" {
		return &OptionError{"scenario", "in " + o.Split + " cases of " + o.Task + ", " + choice.Unknown("scenario", o.Scenario, ids)}
	}
	o.Scenario, id.Scenario = scenario, scenario
	offered := s.Sampler.Offers(id)
	for _, skill := range pack.Skills {
		if s.Task.Sampling.Desk && slices.ContainsFunc(offered, func(s *pack.Scenario) bool { return s.MayNeed(skill) }) {
			skills = append(skills, skill)
		}
	}
	skill, ok := choice.Match(o.Skill, skills)
	if !ok && o.Skill != "" {
		return &OptionError{"skill", "in " + cmp.Or(scenario, o.Task) + " of " + o.Pack + ", " + choice.Unknown("skill", o.Skill, skills)}
	}
	o.Skill = skill
	return nil
}
