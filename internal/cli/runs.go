package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"time"

	"github.com/jedib0t/go-pretty/v6/table"

	"ticketgym/internal/runs/report"
	"ticketgym/internal/runs/store"
)

type runsCmd struct {
	RunsFile
	JSON bool `help:"Print JSON."`
}

type runListing struct {
	store.Run
	Complete bool `json:"complete"`
}

func (c *runsCmd) Run(ctx *Context) error {
	listed, err := c.list()
	switch {
	case err != nil:
		return err
	case c.JSON:
		return ctx.printJSON(map[string]any{"runs": listed})
	case len(listed) == 0:
		return ctx.print(fmt.Sprintf("No runs in %s. `ticketgym eval` makes one.", c.DB))
	}
	t := newTable("Name", "ID", "Started", "Agent", "Scored", "Passed", "State")
	for _, r := range listed {
		state := "complete"
		if !r.Complete {
			state = "incomplete"
		}
		t.AppendRow(table.Row{
			report.Plain(r.Name), r.ID, r.Created.Local().Format(time.DateTime), report.Plain(r.Label()),
			fmt.Sprintf("%d of %d", r.Tally.Scored(), max(r.Planned, r.Tally.Episodes)), r.Tally.Passed, state,
		})
	}
	return ctx.print(t.Render())
}

func (c *runsCmd) list() (listed []runListing, err error) {
	db, err := store.OpenExisting(c.DB)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	defer db.Close()
	runs, err := db.Runs()
	for _, r := range runs {
		listed = append(listed, runListing{r.Run, r.Run.Complete()})
	}
	return listed, err
}
