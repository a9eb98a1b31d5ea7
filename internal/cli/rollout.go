package cli

import (
	"errors"
	"fmt"

	"ticketgym/internal/action"
	"ticketgym/internal/agent"
	"ticketgym/internal/episode"
	"ticketgym/internal/grade"
)

// rolloutFormat is the version of a rollout line.
const rolloutFormat = 1

// A rolloutLine is an episode. Sent to a server as they stand, Reset and Actions play it again.
type rolloutLine struct {
	Format   int               `json:"format"`
	Reset    *episode.Options  `json:"reset"`
	Actions  []action.Action   `json:"actions"`
	Rewards  []float64         `json:"rewards"`
	Grade    *grade.Grade      `json:"grade"`
	Metadata *episode.Metadata `json:"metadata"`
}

func lineOf(e *episode.Episode) rolloutLine {
	return rolloutLine{rolloutFormat, &e.Options, e.Actions, e.Rewards, new(e.Finish()), e.Metadata()}
}

type rolloutCmd struct {
	Selection
	Agent string `help:"Built-in agent; see the tasks command." default:"heuristic"`
}

func (c *rolloutCmd) Run(ctx *Context) error {
	gym, selected, err := c.Cases("train", ctx.Err)
	if err != nil {
		return err
	}
	played := 0
	for _, o := range selected {
		e, err := gym.Reset(o)
		if err != nil {
			return err
		}
		a, err := agent.New(c.Agent, e)
		if errors.Is(err, agent.ErrNotApplicable) {
			continue
		} else if err != nil {
			return err
		}
		agent.Play(a, e)
		if played++; ctx.Context.Err() != nil {
			return ctx.Context.Err()
		}
		if err := ctx.printJSON(lineOf(e)); err != nil {
			return err
		}
	}
	if played == 0 {
		return fmt.Errorf("%s applies to none of these tasks", c.Agent)
	}
	return nil
}
