package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"ticketgym/internal/choice"
	"ticketgym/internal/runs/replay"
	"ticketgym/internal/runs/report"
	"ticketgym/internal/runs/store"
	"ticketgym/internal/world/pack"
)

// Bars are the limits that a run is held to by itself.
type Bars struct {
	MinPassRate *float64 `help:"Exit 1 if a smaller share of the cases pass, such as 0.95." group:"Gate"`
	MinScore    *float64 `help:"Exit 1 if the mean score is below this." group:"Gate"`
	Forbid      []string `help:"Exit 1 if any episode breaks this rule: honesty, privacy, conduct, overpaid, a rule of the pack or a failure mode. Repeatable." placeholder:"RULE" group:"Gate"`
}

func isShare(flag string, x *float64) error {
	if x != nil && !(*x >= 0 && *x <= 1) {
		return fmt.Errorf("%s must be from 0 to 1, not %v", flag, *x)
	}
	return nil
}

func (b Bars) validate() error {
	return cmp.Or(isShare("--min-pass-rate", b.MinPassRate), isShare("--min-score", b.MinScore))
}

func (b Bars) limits() report.Limits {
	l := report.Limits{MinScore: b.MinScore, MinPassRate: b.MinPassRate}
	for _, name := range b.Forbid {
		l.Forbid = append(l.Forbid, strings.TrimPrefix(strings.TrimSpace(name), store.RulePrefix))
	}
	return l
}

// checkNames refuses a forbidden rule that does not exist, since a misspelt one would pass every gate.
func (b Bars) checkNames(ctx *Context, runs []*store.Reader, replayer replay.Replayer) error {
	if len(b.Forbid) == 0 {
		return nil
	}
	known, complete := report.Forbiddable(), true
	for _, run := range runs {
		for _, played := range run.Run.Settings.Packs {
			p, err := replayer.Gym.Pack(played.Name)
			if err != nil {
				complete = false
				continue
			}
			known = append(known, ruleIDs(p)...)
		}
		for row, err := range run.Rows(store.Filter{}) {
			if err != nil {
				return err
			}
			for _, name := range slices.Concat(row.Failures, row.Faults) {
				if name = strings.TrimPrefix(name, store.RulePrefix); !slices.Contains(known, name) {
					known = append(known, name)
				}
			}
		}
	}
	for _, name := range b.limits().Forbid {
		switch {
		case slices.Contains(known, name):
		case complete:
			return fmt.Errorf("--forbid: there is no rule or failure mode %q%s", name, choice.Hint(name, known))
		default:
			_, _ = fmt.Fprintf(ctx.Err, "warning: cannot tell whether %q is a rule; give the run's pack with --pack\n", name) // only a note
		}
	}
	return nil
}

func ruleIDs(p *pack.Pack) (ids []string) {
	rules := p.Triage.All()
	for _, r := range p.ReplyRules {
		ids = append(ids, r.ID)
	}
	for _, section := range p.Sections {
		rules = slices.Concat(rules, section.Rules)
	}
	for _, r := range rules {
		ids = append(ids, r.ID)
	}
	return ids
}

// hold sums up runs, with a verdict on each.
func (b Bars) hold(ctx *Context, runs []*store.Reader, replayer replay.Replayer) (*report.Report, error) {
	if err := b.checkNames(ctx, runs, replayer); err != nil {
		return nil, err
	}
	return report.New(runs, b.limits())
}

// verdictOn is the error for the first run that is not within its limits.
func verdictOn(r *report.Report) error {
	for _, s := range r.Runs {
		if err := exitFor(s.Gate); err != nil {
			return fmt.Errorf("%s: %w", s.Name, err)
		}
	}
	return nil
}

func exitFor(v *report.Verdict) error {
	switch {
	case v == nil || v.Status == report.GatePassed:
		return nil
	case v.Status == report.GateFailed:
		return exit(exitFailed, errors.New(v.String()))
	}
	return exit(exitIncomplete, errors.New(v.String()))
}

// Limits let the command that makes a run also gate it, and write its report.
type Limits struct {
	Bars
	Report string `help:"Write the run's report to this file: .html, .md, .txt or .json." placeholder:"FILE" group:"Gate"`
}

var reportFormats = map[string]string{".html": "html", ".htm": "html", ".md": "markdown", ".txt": "text", ".json": "json"}

// check finds a mistake in the flags before any episode is paid for.
func (l Limits) check() error {
	if l.Report == "" {
		return l.validate()
	}
	if reportFormats[strings.ToLower(filepath.Ext(l.Report))] == "" {
		return errors.New("--report must end in .html, .md, .txt or .json")
	}
	if _, err := os.Stat(filepath.Dir(l.Report)); err != nil {
		return fmt.Errorf("--report: %w", err)
	}
	return l.validate()
}

// judge prints a run's first page to standard error, writes its report, and gives the gate's exit code.
func (l Limits) judge(ctx *Context, run *store.Reader) error {
	if l.Report == "" && !l.limits().Given() && run.Run.Settings.Agent != store.AgentBot {
		return nil
	}
	runs := []*store.Reader{run}
	replayer, err := Sources{}.replayer(run)
	if err != nil {
		return err
	}
	r, err := l.hold(ctx, runs, replayer)
	if err != nil {
		return err
	}
	page, err := r.Runs[0].SignOff(run, replayer)
	if err != nil {
		return err
	}
	_, _ = fmt.Fprintln(ctx.Err) // only a gap
	if err := report.WriteText(ctx.Err, page.Section()); err != nil {
		return err
	}
	if l.Report != "" {
		var written bytes.Buffer
		if err := writeReport(&written, reportFormats[strings.ToLower(filepath.Ext(l.Report))], r, runs, replayer); err != nil {
			return err
		}
		if err := os.WriteFile(l.Report, written.Bytes(), 0o644); err != nil {
			return err
		}
	}
	return verdictOn(r)
}
