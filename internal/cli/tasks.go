package cli

import (
	"strings"

	"github.com/jedib0t/go-pretty/v6/table"
	"github.com/jedib0t/go-pretty/v6/text"

	"ticketgym/internal/agents"
)

type tasksCmd struct {
	Pack string `help:"List the tasks that this pack supports: a name or a folder."`
	JSON bool   `help:"Print JSON."`
}

type taskListing struct {
	ID          string `json:"id"`
	Name        string `json:"name"`
	DisplayName string `json:"display_name"`
	Description string `json:"description"`
	Difficulty  string `json:"difficulty"`
	MaxSteps    int    `json:"max_steps"`
}

func newTable(header ...any) table.Writer {
	t := table.NewWriter()
	t.SetStyle(table.StyleLight)
	t.Style().Options = table.Options{SeparateHeader: true}
	t.AppendHeader(header)
	return t
}

func (c *tasksCmd) Run(ctx *Context) error {
	gym, err := openGym("", c.Pack)
	if err != nil {
		return err
	}
	p, err := gym.Pack("")
	if err != nil {
		return err
	}
	var listed []taskListing
	tasks, agentTable := newTable("Task", "Steps", "Job"), newTable("Agent", "What it does")
	for _, t := range gym.Tasks(p) {
		listed = append(listed, taskListing{t.ID, t.Name, t.DisplayName, t.Description, t.Level, t.MaxSteps})
		tasks.AppendRow(table.Row{t.ID, t.MaxSteps, t.Description})
	}
	if c.JSON {
		return ctx.printJSON(map[string]any{"tasks": listed, "packs": gym.PackNames(), "agents": agents.Names})
	}
	for _, entry := range agents.All {
		agentTable.AppendRow(table.Row{entry.Name, entry.About})
	}
	tasks.SetColumnConfigs([]table.ColumnConfig{{Name: "Job", WidthMax: 80, WidthMaxEnforcer: text.WrapSoft}})
	return ctx.print(tasks.Render() + "\n\n" + agentTable.Render() + "\n\nPacks: " + strings.Join(gym.PackNames(), ", ") +
		". The tasks above are those of " + p.Name + "; --pack lists another's, which may include desk/expert.")
}
