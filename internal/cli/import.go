package cli

import (
	"fmt"
	"strings"

	"github.com/jedib0t/go-pretty/v6/table"
	"github.com/kballard/go-shellquote"

	"ticketgym/internal/authoring/importer"
	"ticketgym/internal/world/pack"
)

type importCmd struct {
	File     string            `arg:"" help:"A helpdesk's export: CSV, TSV, JSON, JSON Lines or xlsx."`
	Out      string            `required:"" placeholder:"DIR" help:"A new or empty folder for the pack."`
	Map      map[string]string `mapsep:"none" placeholder:"FIELD=COLUMN" help:"The column that holds text, subject, category, queue, priority, tags or id. FIELD= leaves one out. Repeatable."`
	Priority map[string]string `mapsep:"none" placeholder:"VALUE=LEVEL" help:"Read a priority as low, medium, high or critical. Repeatable."`
	Label    map[string]string `mapsep:"none" placeholder:"VALUE=NAME" help:"Give a category or a queue another name, such as a group's id its real one. Repeatable."`
	Encoding string            `help:"Of a file with no byte-order mark, such as windows-1252. Default: UTF-8."`
	Sheet    string            `help:"Of a workbook. Default: the one that holds tickets."`
	Name     string            `default:"imported" help:"The pack's name." env:"-"`
	Company  string            `default:"the company" help:"Where agents are told that they work."`
	JSON     bool              `help:"Print JSON."`
}

func (c *importCmd) Run(ctx *Context) error {
	if !pack.ValidName.MatchString(c.Name) {
		return fmt.Errorf("--name must be %s", pack.NameRule)
	}
	if err := requireEmpty(c.Out); err != nil {
		return err
	}
	im, err := importer.ReadFile(c.File, importer.Options{Columns: c.Map, Priorities: c.Priority, Labels: c.Label, Encoding: c.Encoding, Sheet: c.Sheet})
	if err != nil {
		return err
	}
	if err := im.Write(c.Out, c.Name, c.Company); err != nil {
		return err
	}
	if c.JSON {
		err = ctx.printJSON(im)
	} else {
		err = ctx.print(c.describe(im))
	}
	for _, warning := range im.Warnings {
		_, _ = fmt.Fprintln(ctx.Err, "warning: "+printable(warning)) // the pack is written, whatever becomes of this
	}
	return err
}

func (c *importCmd) describe(im *importer.Import) string {
	mapping := newTable("Field", "Column")
	for _, field := range importer.Fields {
		if column := im.Mapping[field]; column != "" {
			mapping.AppendRow(table.Row{field, column})
		}
	}
	lines := []string{mapping.Render(), ""}
	say := func(format string, args ...any) { lines = append(lines, fmt.Sprintf(format, args...)) }
	for _, s := range im.SkippedRows {
		say("Skipped line %d: %s", s.Line, s.Cause)
	}
	lines = append(lines, im.Notes...)
	if len(lines) > 2 {
		say("")
	}
	say("Rows:    %d read, %d imported, %d skipped; %d more were blank", im.Rows, im.Imported, im.Skipped, im.BlankRows)
	say("Splits:  %d train, %d validation, %d test", im.Splits[pack.Train], im.Splits[pack.Validation], im.Splits[pack.Test])
	say("Labels:  %d departments, %d categories, %d priorities, %d tags", len(im.Labels), len(im.Categories), len(im.Priorities), len(im.Tags))
	say("Masked:  %d email addresses, %d phone numbers, %d card numbers; names and street addresses are left", im.Masked["email"], im.Masked["phone"], im.Masked["card"])
	tasks := "ops/route; b2b/easy needs a priority column"
	if len(im.Priorities) > 0 {
		tasks = "ops/route, b2b/easy"
	}
	say("Tasks:   %s. Real tickets have no back office, so they make no desk cases", tasks)
	say("\nWrote %s. Your own rules go under `guidance` in its pack.yaml. Next:\n  ticketgym eval --pack %s", c.Out, shellquote.Join(c.Out))
	return strings.Join(lines, "\n")
}
