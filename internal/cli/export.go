package cli

import (
	"cmp"

	"ticketgym/internal/runs/store"
)

type exportCmd struct {
	Runs []string `arg:"" name:"run" help:"A run's name or id, or an exported file. Several are merged."`
	Name string   `help:"The name in the file. Default: the run's, or made up for a merge."`
	RunsFile
	Sources
}

func (c *exportCmd) Run(ctx *Context) error {
	return withRuns(c.DB, c.Runs, func(shards []*store.Reader) (err error) {
		r := shards[0]
		if len(shards) > 1 {
			if r, err = store.Merge(c.Name, shards...); err != nil {
				return err
			}
			defer r.Close()
		}
		r.Run.Name = cmp.Or(c.Name, r.Run.Name)
		replayer, err := c.replayer(shards...)
		if err != nil {
			return err
		}
		// An episode of format 1 that cannot be reconstructed is exported as it was stored.
		if err := r.Export(ctx.Out, func(e *store.Episode) { _ = replayer.Reconstruct(r.Run, e) }); err != nil || r.Run.Complete() {
			return err
		}
		return exit(exitIncomplete, incomplete(r.Run))
	})
}
