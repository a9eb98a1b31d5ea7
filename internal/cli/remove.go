package cli

import (
	"strings"

	"ticketgym/internal/runs/store"
)

type removeCmd struct {
	Runs []string `arg:"" name:"run" help:"Names or ids. If one is not found, none is removed."`
	RunsFile
}

func (c *removeCmd) Run(ctx *Context) error {
	db, err := store.OpenExisting(c.DB)
	if err != nil {
		return err
	}
	defer db.Close()
	if err := db.Remove(c.Runs...); err != nil {
		return err
	}
	return ctx.print("Removed " + strings.Join(c.Runs, ", ") + ".")
}
