package cli

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/alecthomas/kong"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/grading/grade"
	"ticketgym/internal/runs/eval"
	"ticketgym/internal/runs/store"
	"ticketgym/internal/world/action"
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

// A chatLine is an episode as training data, with enough to filter it by.
type chatLine struct {
	eval.Chat
	Reset  episode.Options `json:"reset"`
	Score  float64         `json:"score"`
	Passed bool            `json:"passed"`
}

type rolloutCmd struct {
	Selection
	AgentFlags
	Connection
	Workers
	Format string `help:"What a line holds: actions, to replay, or messages, an OpenAI chat to train on." enum:"actions,messages" default:"actions"`
}

func (c *rolloutCmd) Run(ctx *Context, line *kong.Context) error {
	shown := &progress{out: ctx.Err}
	model, err := c.model(c.Connection, givenFlags(line), shown)
	if err != nil {
		return err
	}
	gym, cases, err := c.Cases("train", ctx.Err)
	if err != nil {
		return err
	}
	if cases, err = c.playable(cases); err != nil {
		return err
	}
	player := &eval.Player{Gym: gym, Agent: c.Agent, Model: model}
	jobs := make([]eval.Job, len(cases))
	for i, o := range cases {
		jobs[i] = player.Play(o)
	}

	// Lines come out in the order of the cases, whichever ends first.
	waiting, next := map[int]eval.Result{}, 0
	flush := func(i int) error {
		defer delete(waiting, i)
		return c.print(ctx, player, waiting[i])
	}
	err = c.work(ctx, jobs, func(results []eval.Result) error {
		shown.add(results)
		for _, r := range results {
			waiting[r.Index] = r
		}
		for ; waiting[next].Played != nil; next++ {
			if err := flush(next); err != nil {
				return err
			}
		}
		return nil
	})
	for _, i := range slices.Sorted(maps.Keys(waiting)) { // left behind a gap by an early stop
		if err := flush(i); err != nil {
			return err
		}
	}
	if _, halted := errors.AsType[*eval.Halted](err); halted {
		return exit(exitIncomplete, err)
	}
	if err == nil && shown.unscored > 0 {
		return exit(exitIncomplete, fmt.Errorf("%d of %d episodes are unscored, and were left out", shown.unscored, len(jobs)))
	}
	return err
}

func (c *rolloutCmd) print(ctx *Context, player *eval.Player, r eval.Result) (err error) {
	switch {
	case r.Status == store.Unscored:
		return nil
	case c.Format == "actions":
		return ctx.printJSON(lineOf(r.Played))
	case r.Chat == nil:
		if r.Chat, err = eval.Demonstrate(player.Gym, r.Played, c.Mode, c.prompt); err != nil {
			return err
		}
	}
	return ctx.printJSON(chatLine{*r.Chat, r.Played.Options, r.Score, r.Played.Finish().Passed})
}
