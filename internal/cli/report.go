package cli

import (
	"cmp"
	"errors"
	"io"
	"path/filepath"
	"slices"

	"ticketgym/internal/envs"
	"ticketgym/internal/runs/eval"
	"ticketgym/internal/runs/replay"
	"ticketgym/internal/runs/report"
	"ticketgym/internal/runs/store"
	"ticketgym/internal/world/pack"
)

type reportCmd struct {
	Runs   []string `arg:"" optional:"" name:"run" help:"Names, ids or exported files. Default: every run in the database."`
	Format string   `help:"text, markdown, json, csv, html or junit." enum:"text,markdown,json,csv,html,junit" default:"text"`
	JSON   bool     `help:"The same as --format json."`
	RunsFile
	Sources
	Bars
}

func (c *reportCmd) Validate() error { return c.validate() }

func (c *reportCmd) Run(ctx *Context) error {
	if c.JSON {
		c.Format = "json"
	}
	return withRuns(c.DB, c.Runs, func(runs []*store.Reader) error {
		if c.Format == "junit" && !c.limits().Given() {
			return report.WriteJUnit(ctx.Out, runs) // which needs no summary
		}
		replayer, err := c.replayer(runs...)
		if err != nil {
			return err
		}
		r, err := c.hold(ctx, runs, replayer)
		if err != nil {
			return err
		}
		return cmp.Or(writeReport(ctx.Out, c.Format, r, runs, replayer), verdictOn(r))
	})
}

func writeReport(w io.Writer, format string, r *report.Report, runs []*store.Reader, replayer replay.Replayer) error {
	switch format {
	case "junit":
		return report.WriteJUnit(w, runs)
	case "json":
		return report.WriteJSON(w, r)
	case "csv":
		return report.WriteCSV(w, r.Runs)
	case "html":
		return r.WriteHTML(w, replayer)
	}
	sections, err := r.Sections(replayer)
	if err != nil {
		return err
	}
	if format == "markdown" {
		return report.WriteMarkdown(w, sections...)
	}
	return report.WriteText(w, sections...)
}

// Sources say where a run's cases came from. They matter only for a run that has to be replayed.
type Sources struct {
	Pack []string `help:"For a run of an earlier release: the folder of its pack, if that has moved. Repeatable." sep:"none" group:"Replaying"`
	Salt string   `help:"For a run of an earlier release: the salt that it used." group:"Replaying"`
}

// replayer has the packs given, and then those that are still where the runs found them. Of two with one name it keeps the first.
func (s Sources) replayer(runs ...*store.Reader) (replay.Replayer, error) {
	places := slices.Clone(s.Pack)
	for _, r := range runs {
		if len(r.Run.Plans) > 0 && filepath.IsAbs(r.Run.Plans[0].Pack) && !slices.Contains(places, r.Run.Plans[0].Pack) {
			places = append(places, r.Run.Plans[0].Pack)
		}
	}
	var found []*pack.Pack
	for i, place := range places {
		p, err := loadPack(place)
		if err != nil && i < len(s.Pack) {
			return replay.Replayer{}, err
		}
		if err == nil && !slices.ContainsFunc(found, func(q *pack.Pack) bool { return q.Name == p.Name }) {
			found = append(found, p)
		}
	}
	gym, err := envs.New(s.Salt, found...)
	return replay.Replayer{Gym: gym, Salt: eval.Fingerprint(s.Salt)}, err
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
