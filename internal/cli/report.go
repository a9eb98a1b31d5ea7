package cli

import (
	"errors"

	"ticketgym/internal/report"
	"ticketgym/internal/store"
)

type reportCmd struct {
	Runs   []string `arg:"" optional:"" name:"run" help:"Names, ids or exported files. Default: every run in the database."`
	Format string   `help:"text, markdown, json, csv, html or junit." enum:"text,markdown,json,csv,html,junit" default:"text"`
	JSON   bool     `help:"The same as --format json."`
	DB     string   `help:"The database of runs." default:"ticketgym.db"`
	Pack   []string `help:"For the transcripts in html: the folder of a pack that a run used. Repeatable." sep:"none"`
	Salt   string   `help:"For the transcripts in html: the salt that a run used."`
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
			gym, err := openGym(c.Salt, c.Pack...)
			if err != nil {
				return err
			}
			return r.WriteHTML(ctx.Out, report.Replayer{Gym: gym})
		}
		return report.WriteText(ctx.Out, r.Sections()...)
	})
}

// withRuns opens runs by name, id or file for as long as use takes. With none named, it opens all in the database.
func withRuns(path string, refs []string, use func([]*store.Reader) error) (err error) {
	var runs []*store.Reader
	for _, ref := range refs {
		run, err := store.Resolve(path, ref)
		if err != nil {
			return err
		}
		defer run.Close() //nolint:errcheck // it is only read
		runs = append(runs, run)
	}
	if len(refs) == 0 {
		db, err := store.OpenExisting(path)
		if err != nil {
			return err
		}
		defer db.Close() //nolint:errcheck // it is only read
		if runs, err = db.Runs(); err != nil {
			return err
		}
	}
	if len(runs) == 0 {
		return errors.New(path + " has no runs; `ticketgym eval` makes one")
	}
	return use(runs)
}
