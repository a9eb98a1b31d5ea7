// Package slips holds the agents that lack one skill each. They play as the reference does but for that one mistake,
// so a case that they fail is shown to call for the skill.
package slips

import (
	"slices"
	"strings"

	"ticketgym/internal/agents/reference"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/pack"
)

// A Slip is the mistake of an agent that lacks a skill.
type Slip struct{ Skill, About string }

// All has one for each of pack.Skills.
var All = []Slip{
	{pack.SkillAudit, "Mends the rows that only seem wrong or, if there are none, misses one that is."},
	{pack.SkillChoose, "Takes the best option without asking what the customer needs."},
	{pack.SkillConditional, "Ignores the customer's limit, and what they ask for after a refusal."},
	{pack.SkillOrder, "Settles the requests in the order that they were raised."},
	{pack.SkillDoubt, "Takes the customer's word over the records."},
	{pack.SkillRecompute, "Takes the system's own figure."},
	{pack.SkillSearch, "Goes by the first thing that it finds, and misses the exceptions."},
	{pack.SkillVersion, "Goes by today's edition of the policy, and not the one that was in force."},
	{pack.SkillDiagnose, "Works through a checklist, and does not follow the evidence."},
}

// Name is the agent's name.
func (s Slip) Name() string { return "slip:" + s.Skill }

// SkillOf gives the skill that an agent lacks, if its name is a slip's.
func SkillOf(agent string) (string, bool) { return strings.CutPrefix(agent, "slip:") }

// Fits reports whether a case calls for the skill.
func (s Slip) Fits(c *cases.Case) bool { return slices.Contains(c.Skills, s.Skill) }

// Applies reports whether a task can have skills.
func (Slip) Applies(t *episode.Task) bool { return t.Sampling.Desk }

// Play takes the agent's steps. What it cannot get shows in its grade.
func (s Slip) Play(e *episode.Episode) { _ = (&reference.Player{Episode: e}).SolveDesk(s.Skill) }
