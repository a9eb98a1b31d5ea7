package cli

import (
	"cmp"
	"errors"

	"ticketgym/internal/runs/eval"
	"ticketgym/internal/runs/report"
	"ticketgym/internal/runs/store"
)

type compareCmd struct {
	A string `arg:"" help:"The baseline: a run's name or id, or an exported file."`
	B string `arg:"" help:"The candidate."`

	MaxDrop *float64 `help:"Exit 1 if B's mean score, overall or in one scenario, is more than this below A's, and chance does not explain it." group:"Gate"`
	Bars
	MinPairs    int     `help:"Exit 3 if a gate has fewer pairs than this." default:"10" group:"Gate"`
	MinCoverage float64 `help:"Exit 3 if a smaller share of the episodes is scored and paired." default:"0.9" group:"Gate"`

	Flips  int    `help:"How many changed cases to list. JSON lists all." default:"20"`
	Format string `help:"text, markdown or json." enum:"text,markdown,json" default:"text"`
	JSON   bool   `help:"The same as --format json."`
	RunsFile
	Sources
}

func (c *compareCmd) Validate() error {
	if err := cmp.Or(isShare("--max-drop", c.MaxDrop), isShare("--min-coverage", &c.MinCoverage), c.validate()); err != nil {
		return err
	}
	if c.Flips < 0 || c.MinPairs < 0 {
		return errors.New("--flips and --min-pairs must be 0 or more")
	}
	return nil
}

func (c *compareCmd) Run(ctx *Context) error {
	return withRuns(c.DB, []string{c.A, c.B}, func(runs []*store.Reader) error {
		replayer, err := c.replayer(runs[1], runs[0]) // the candidate's pack is the one of today
		if err != nil {
			return err
		}
		if err := c.checkNames(ctx, runs, replayer); err != nil {
			return err
		}
		result, err := report.Compare(runs[0], runs[1], eval.Regrade(replayer))
		if err != nil {
			return err
		}
		gate := report.Gate{MaxDrop: c.MaxDrop, Limits: c.limits(), MinPairs: c.MinPairs, MinCoverage: c.MinCoverage}
		offences, err := gate.Offences(runs[1])
		if err != nil {
			return err
		}
		result.Gate = gate.Judge(result, offences)
		switch {
		case c.JSON || c.Format == "json":
			err = report.WriteJSON(ctx.Out, result)
		case c.Format == "markdown":
			err = report.WriteMarkdown(ctx.Out, result.Section(0, c.Flips))
		default:
			err = report.WriteText(ctx.Out, result.Section(0, c.Flips))
		}
		return cmp.Or(err, exitFor(result.Gate))
	})
}
