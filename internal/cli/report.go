package cli

import (
	"errors"
	"slices"

	"ticketgym/internal/envs"
	"ticketgym/internal/runs/eval"
	"ticketgym/internal/runs/report"
	"ticketgym/internal/runs/store"
	"ticketgym/internal/world/pack"
)

type reportCmd struct {
	Runs   []string `arg:"" optional:"" name:"run" help:"Names, ids or exported files. Default: every run in the database."`
	Format string   `help:"text, markdown, json, csv, html or junit." enum:"text,markdown,json,csv,html,junit" default:"text"`
	JSON   bool     `help:"The same as --format json."`
	RunsFile
	Pack []string `help:"For the transcripts in html: the folder of a pack that has moved since a run used it. Repeatable." sep:"none"`
	Salt string   `help:"For the transcripts in html: the salt that a run used."`
}

func (c *reportCmd) Run(ctx *Context) error {
	return withRuns(c.DB, c.Runs, func(runs []*store.Reader) error {
		if c.JSON {
			c.Format = "json"
		}
		if c.Format == "junit" {
			return report.WriteJUnit(ctx.Out, runs)
		}
		r, err := report.New(runs)
		if err != nil {
			return err
		}
		switch c.Format {
		case "markdown":
			return report.WriteMarkdown(ctx.Out, r.Sections()...)
		case "json":
			return report.WriteJSON(ctx.Out, r)
		case "csv":
			return report.WriteCSV(ctx.Out, r.Runs)
		case "html":
			gym, err := c.gym(runs)
			if err != nil {
				return err
			}
			return r.WriteHTML(ctx.Out, report.Replayer{Gym: gym, Salt: eval.Fingerprint(c.Salt)})
		}
		return report.WriteText(ctx.Out, r.Sections()...)
	})
}

// gym has the packs given or, with none, those still where the runs found them.
// A transcript whose pack is missing says so.
func (c *reportCmd) gym(runs []*store.Reader) (*envs.Gym, error) {
	if len(c.Pack) > 0 {
		return openGym(c.Salt, c.Pack...)
	}
	var found []*pack.Pack
	for _, r := range runs {
		if len(r.Run.Plans) == 0 {
			continue
		}
		p, err := loadPack(r.Run.Plans[0].Pack)
		if err == nil && !slices.ContainsFunc(found, func(q *pack.Pack) bool { return q.Name == p.Name }) {
			found = append(found, p)
		}
	}
	return envs.New(c.Salt, found...)
}

// withRuns opens runs by name, id or file for as long as use takes. With none named, it opens all in the database.
func withRuns(path string, refs []string, use func([]*store.Reader) error) (err error) {
	var runs []*store.Reader
	for _, ref := range refs {
		run, err := store.Resolve(path, ref)
		if err != nil {
			return err
		}
		defer run.Close()
		runs = append(runs, run)
	}
	if len(refs) == 0 {
		db, err := store.OpenExisting(path)
		if err != nil {
			return err
		}
		defer db.Close()
		if runs, err = db.Runs(); err != nil {
			return err
		}
	}
	if len(runs) == 0 {
		return errors.New(path + " has no runs; `ticketgym eval` makes one")
	}
	return use(runs)
}
