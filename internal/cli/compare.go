package cli

import (
	"errors"
	"fmt"

	"ticketgym/internal/runs/report"
	"ticketgym/internal/runs/store"
)

type compareCmd struct {
	A string `arg:"" help:"The baseline: a run's name or id, or an exported file."`
	B string `arg:"" help:"The candidate."`

	MaxDrop     *float64 `help:"Exit 1 if B's mean score is more than this below A's, and the interval excludes zero." group:"Gate"`
	MinScore    *float64 `help:"Exit 1 if B's mean score is below this." group:"Gate"`
	MinPairs    int      `help:"Exit 3 if a gate has fewer pairs than this." default:"10" group:"Gate"`
	MinCoverage float64  `help:"Exit 3 if a smaller share of the episodes is scored and paired." default:"0.9" group:"Gate"`

	Flips  int    `help:"How many flipped cases to list. JSON lists all." default:"20"`
	Format string `help:"text, markdown or json." enum:"text,markdown,json" default:"text"`
	JSON   bool   `help:"The same as --format json."`
	RunsFile
}

func (c *compareCmd) Validate() error {
	for _, limit := range []struct {
		flag  string
		value *float64
	}{{"--max-drop", c.MaxDrop}, {"--min-score", c.MinScore}, {"--min-coverage", &c.MinCoverage}} {
		if x := limit.value; x != nil && !(*x >= 0 && *x <= 1) {
			return fmt.Errorf("%s must be from 0 to 1, not %v", limit.flag, *x)
		}
	}
	if c.Flips < 0 || c.MinPairs < 0 {
		return errors.New("--flips and --min-pairs must be 0 or more")
	}
	return nil
}

func (c *compareCmd) Run(ctx *Context) error {
	return withRuns(c.DB, []string{c.A, c.B}, func(runs []*store.Reader) error {
		result, err := report.Compare(runs[0], runs[1])
		if err != nil {
			return err
		}
		result.Gate = report.Gate{MaxDrop: c.MaxDrop, MinScore: c.MinScore, MinPairs: c.MinPairs, MinCoverage: c.MinCoverage}.Judge(result)
		switch {
		case c.JSON || c.Format == "json":
			err = report.WriteJSON(ctx.Out, result)
		case c.Format == "markdown":
			err = report.WriteMarkdown(ctx.Out, result.Section(0, c.Flips))
		default:
			err = report.WriteText(ctx.Out, result.Section(0, c.Flips))
		}
		switch {
		case err != nil || result.Gate == nil || result.Gate.Status == report.GatePassed:
			return err
		case result.Gate.Status == report.GateFailed:
			return exit(exitFailed, errors.New(result.Gate.String()))
		}
		return exit(exitIncomplete, errors.New(result.Gate.String()))
	})
}
