package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jedib0t/go-pretty/v6/table"

	"ticketgym/internal/agents"
	"ticketgym/internal/authoring/check"
	"ticketgym/internal/choice"
	"ticketgym/internal/envs"
	"ticketgym/internal/world/pack"
	"ticketgym/packs"
)

type checkCmd struct {
	Pack   string   `arg:"" optional:"" help:"A name or a folder. Default: the built-in packs."`
	N      int      `short:"n" help:"Cases for each task and agent." default:"200"`
	Task   []string `help:"Check only this task or environment. Repeatable."`
	Agent  []string `help:"Run only this agent beside the reference. Repeatable."`
	Policy string   `help:"The form of the policy in desk. Default: that of each task." enum:",rules,prose,handbook" default:""`
	JSON   bool     `help:"Print JSON."`
}

func (c *checkCmd) Validate() error {
	for _, name := range c.Agent {
		if !slices.Contains(agents.Names, name) {
			return errors.New(choice.Unknown("agent", name, agents.Names))
		}
	}
	if c.N < 1 {
		return errors.New("-n must be 1 or more")
	}
	return nil
}

func (c *checkCmd) Run(ctx *Context) error {
	names := packs.Names
	if c.Pack != "" {
		names = []string{c.Pack}
	}
	var reports []check.Report
	for _, name := range names {
		r, err := c.check(name)
		if _, broken := errors.AsType[pack.Problems](err); broken {
			return exit(exitFailed, err)
		} else if err != nil {
			return err
		}
		reports = append(reports, r)
	}
	ok := !slices.ContainsFunc(reports, func(r check.Report) bool { return !r.OK })
	var err error
	if c.JSON {
		err = ctx.printJSON(map[string]any{"ok": ok, "packs": reports})
	} else {
		err = ctx.print(renderChecks(reports, len(c.Task)+len(c.Agent) == 0))
	}
	if err == nil && !ok {
		return exit(exitFailed, errors.New("the check failed"))
	}
	return err
}

func (c *checkCmd) check(name string) (check.Report, error) {
	p, err := loadPack(name)
	if err != nil {
		return check.Report{}, err
	}
	gym, err := envs.New("", p)
	if err != nil {
		return check.Report{}, err
	}
	o := check.Options{Cases: c.N, Agents: c.Agent, Policy: c.Policy, Lenient: !slices.Contains(packs.Names, name)}
	if len(c.Task) > 0 {
		if o.Tasks, err = selectTasks(gym, p, c.Task); err != nil {
			return check.Report{}, err
		}
	}
	r := check.Run(gym, p, o)
	if len(r.Rows) == 0 && r.OK {
		return r, fmt.Errorf("the pack %s supports none of these tasks", p.Name)
	}
	return r, nil
}

// renderChecks gives each pack a table of agents by task.
func renderChecks(reports []check.Report, whole bool) string {
	var parts []string
	for _, r := range reports {
		header, scores := []any{"Score"}, map[[2]string]string{}
		for _, row := range r.Rows {
			if heading := strings.Replace(row.Task, "/", "\n", 1); header[len(header)-1] != heading {
				header = append(header, heading)
			}
			scores[[2]string{row.Agent, header[len(header)-1].(string)}] = fmt.Sprintf("%.2f", row.Score)
		}
		t := newTable(header...)
		for _, name := range agents.Names {
			row := table.Row{name}
			for _, heading := range header[1:] {
				row = append(row, scores[[2]string{name, heading.(string)}])
			}
			if slices.ContainsFunc(row[1:], func(cell any) bool { return cell != "" }) {
				t.AppendRow(row)
			}
		}
		lines := []string{"Pack " + r.Pack, t.Render()}
		parts = append(parts, strings.Join(append(lines, verdict(r, whole)...), "\n"))
	}
	return strings.Join(parts, "\n\n")
}

func verdict(r check.Report, whole bool) (lines []string) {
	const mostWarnings = 5
	warnings, guessable := 0, false
	for _, m := range r.Misses {
		guessable = guessable || m.Warning && m.Check != "wording"
		line := strings.TrimSpace(m.Check+" "+m.Task) + ": " + m.Detail
		if !m.Warning {
			lines = append(lines, "FAIL "+line)
		} else if warnings++; warnings <= mostWarnings {
			lines = append(lines, "warning, "+line)
		}
	}
	if guessable {
		lines = append(lines, fmt.Sprintf("Warnings: %d (--json lists all). Guessing pays where a pack has few labels or rules, or lopsided ones.", warnings))
	}
	if r.OK && !whole {
		return append(lines, "Nothing failed, but --task and --agent leave some bars untried.")
	} else if r.OK && !guessable {
		return append(lines, "Every bar is met: reference, blind cheats, probe, spoiled words, skills, return, coverage, replay.")
	} else if r.OK {
		lines = append(lines, "The pack passes: the reference, coverage and replay bars are met. The warnings matter if you train on it, and not if you test a bot.")
	}
	return lines
}
