package cli

import (
	"log/slog"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/serve/server"
)

type mcpCmd struct {
	Task  string `help:"Task id. Default: desk/easy, or ops/route if the pack has no back office." group:"Cases"`
	Trial int    `help:"Changes the customer's wording, and nothing else." group:"Cases"`
	ResetFlags
}

func (c *mcpCmd) Run(ctx *Context) error {
	gym, task, err := c.open(c.Task)
	if err != nil {
		return err
	}
	log := slog.New(slog.NewTextHandler(ctx.Err, nil))
	s, err := server.New(server.Config{Gym: gym, Version: Version, Log: log, OnFinish: func(e *episode.Episode) {
		g := e.Finish() // for whoever runs the client; no tool shows it to the model
		log.Info("the episode ended", "task", e.Task.ID, "seed", e.Options.Seed, "score", g.Score, "passed", g.Passed)
	}})
	if err != nil {
		return err
	}
	running, stop := ctx.interruptible()
	defer stop()
	options := c.options(task, "", "")
	options.Trial = c.Trial
	return s.ServeMCP(running, options, ctx.In, ctx.Out)
}
