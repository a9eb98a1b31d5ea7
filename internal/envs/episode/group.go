package episode

import "ticketgym/internal/world/event"

// Sibling starts another episode on the same options without drawing the case again, as a group of rollouts needs.
// E must not have been stepped, and must be of an environment that plays one case.
// The two share nothing that either changes.
func (e *Episode) Sibling() *Episode {
	s := &Episode{
		BoundTask: e.BoundTask, Options: e.Options, CaseID: e.CaseID, Case: e.Case.Clone(),
		MaxSteps: e.MaxSteps, metadata: e.metadata, Log: make(event.Log, 0, cap(e.Log)),
	}
	s.env = s.Task.Env.Start(s)
	return s
}
