package check

import (
	"errors"
	"fmt"

	"ticketgym/internal/agents/reference"
	"ticketgym/internal/world/pack"
)

// findability plays the task with a handbook, whatever form is being checked, and reports the first document that cannot be found.
func (c checker) findability() []Miss {
	if !c.Task.Sampling.Desk || c.Policy == pack.HandbookForm {
		return nil // the reference's own row shows it
	}
	c.Policy = pack.HandbookForm
	for n := range c.Cases {
		e, err := c.deal(n)
		if err != nil {
			continue // the reference's row has it
		}
		if err := (&reference.Player{Episode: e}).SolveDesk(""); errors.Is(err, reference.ErrUnfindable) {
			return []Miss{{Check: "findability", Task: c.Task.ID, Detail: fmt.Sprintf("--split %s --seed %d (%s): %v", e.Options.Split, e.Options.Seed, e.Case.Scenario.ID, err)}}
		}
	}
	return nil
}
