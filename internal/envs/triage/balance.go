package triage

import (
	"strconv"

	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/pack"
)

// The labels that draws are balanced over.
var (
	ByCategory   = cases.Axis{Of: func(s *cases.OutcomeClass) string { return s.Key.Category }}
	ByPriority   = cases.Axis{Of: func(s *cases.OutcomeClass) string { return s.Key.Priority }}
	ByQueue      = cases.Axis{Of: func(s *cases.OutcomeClass) string { return s.Key.Queue }}
	ByDepartment = cases.Axis{Of: func(s *cases.OutcomeClass) string { return s.Key.Department }}
	ByEscalation = cases.Axis{Of: func(s *cases.OutcomeClass) string { return strconv.FormatBool(s.Key.Escalate) }}
)

// Answered reports whether replies to a scenario can be graded.
func Answered(s *pack.Scenario) bool { return s.Answer != nil }
