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
	"ticketgym/internal/runs/llm"
	"ticketgym/internal/runs/store"
	"ticketgym/internal/world/action"
	"ticketgym/internal/world/pack"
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
	Messages []eval.TrainingMessage `json:"messages"`
	Tools    []llm.Tool             `json:"tools,omitempty"`
	Reset    episode.Options        `json:"reset"`
	Score    float64                `json:"score"`
	Passed   bool                   `json:"passed"`
}

type rolloutCmd struct {
	Selection
	AgentFlags
	VoiceFlags
	Connection
	Workers
	Format     string `help:"What a line holds: actions, to replay, or messages, an OpenAI chat to train on." enum:"actions,messages" default:"actions"`
	PassedOnly bool   `help:"Print only the episodes that pass, as for rejection sampling."`
	Reasoning  bool   `help:"Give each of the agent's messages its reasoning: the reference's rationale, or a model's own." group:"Messages"`
	Arguments  string `help:"A tool call's arguments: string, as OpenAI's API wants, or object, as chat templates do." enum:"string,object" default:"string" group:"Messages"`
	Replies    string `help:"A message to the customer: tool, a call as it was made, or text, plain assistant text." enum:"tool,text" default:"tool" group:"Messages"`
}

// check refuses the flags that would do nothing.
func (c *rolloutCmd) check(given flagSet) error {
	for _, flag := range []string{"reasoning", "arguments", "replies"} {
		if given[flag] && c.Format != "messages" {
			return fmt.Errorf("--%s needs --format messages", flag)
		}
	}
	switch {
	case c.Reasoning && c.Model == "" && c.Agent != "reference":
		return errors.New("--reasoning needs --agent reference or --model, since other agents give no reasons")
	case c.Replies == "text" && c.Mode == eval.JSONMode:
		return errors.New("--replies text needs --mode tools")
	}
	return nil
}

func (c *rolloutCmd) Run(ctx *Context, line *kong.Context) error {
	given, shown := givenFlags(line), &progress{out: ctx.Err}
	model, err := c.model(c.Connection, given, shown)
	if err != nil {
		return err
	}
	if err := c.check(given); err != nil {
		return err
	}
	voice, err := c.voice(c.Connection, model, shown.retrying)
	if err != nil {
		return err
	}
	gym, cases, err := c.Cases(pack.Train, ctx.Err)
	if err != nil {
		return err
	}
	if cases, err = c.playable(cases); err != nil {
		return err
	}
	player := &eval.Player{Gym: gym, Agent: c.Agent, Model: model, Voice: voice, Reasons: c.Reasoning}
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
	shown.sumUp()
	if c.PassedOnly {
		shown.note("kept the %d of %d episodes that passed", shown.passed, shown.done)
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
	case r.Status == store.Unscored || c.PassedOnly && r.Status != store.Passed:
		return nil
	case c.Format == "actions":
		return ctx.printJSON(lineOf(r.Played))
	case r.Chat == nil || c.Replies == "text":
		as := eval.Demonstration{Mode: c.Mode, Prompt: c.prompt, TextReplies: c.Replies == "text"}
		if r.Chat, err = as.Of(player.Gym, r.Played); err != nil {
			return err
		}
	}
	messages := r.Chat.ForTraining(c.Reasoning, c.Arguments == "object")
	return ctx.printJSON(chatLine{messages, r.Chat.Tools, r.Played.Options, r.Score, r.Status == store.Passed})
}
