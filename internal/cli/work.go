package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/alecthomas/kong"

	"ticketgym/internal/runs/eval"
	"ticketgym/internal/runs/report"
	"ticketgym/internal/runs/store"
)

const maxConcurrency = 4096

// Workers says how many episodes are under way at once.
type Workers struct {
	Concurrency int `help:"Episodes under way at once." default:"8" group:"Endpoint"`
}

// Validate is called by the parser.
func (w Workers) Validate() error {
	if w.Concurrency < 1 || w.Concurrency > maxConcurrency {
		return fmt.Errorf("--concurrency is from 1 to %d", maxConcurrency)
	}
	return nil
}

// work runs jobs until they are done or the user interrupts.
func (w Workers) work(ctx *Context, jobs []eval.Job, deliver func([]eval.Result) error) error {
	interruptible, stop := ctx.interruptible()
	defer stop()
	return eval.Work(interruptible, jobs, w.Concurrency, deliver)
}

const defaultDB = "ticketgym.db"

// RunsFile is the flag of every command that reads or writes runs.
type RunsFile struct {
	DB string `help:"SQLite file of runs. Default: ${default}." default:"ticketgym.db" placeholder:"FILE"`
}

// RunFlags are those of the commands that make a run.
type RunFlags struct {
	RunsFile
	Workers
	Limits
	Name   string `help:"The run's name. Default: made up."`
	Resume string `help:"Finish this run, with its own settings." placeholder:"RUN"`
	JSON   bool   `help:"Print the summary as JSON."`
}

// carryOut stores or resumes a run, and does the jobs that remain of it.
func (f *RunFlags) carryOut(ctx *Context, line *kong.Context, run store.Run, shown *progress, remaining func(done *store.Reader) ([]eval.Job, error)) (err error) {
	if err := f.check(); err != nil {
		return err
	}
	db, err := store.Open(f.DB)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	w, err := f.begin(db, run)
	if err != nil {
		return err
	}
	jobs, err := remaining(w.Reader)
	if err != nil {
		return err
	}
	return f.complete(ctx, line, db, w, jobs, shown)
}

// begin stores a new run, or checks that the one being resumed is the same.
func (f *RunFlags) begin(db *store.DB, run store.Run) (*store.Writer, error) {
	run.Name = f.Name
	if f.Resume == "" {
		w, err := db.Create(run)
		if errors.Is(err, store.ErrTaken) {
			err = fmt.Errorf("%w; choose another --name, or finish that run with --resume", err)
		}
		return w, err
	}
	w, err := db.Continue(f.Resume)
	if err != nil {
		return nil, err
	}
	if changed := run.Differences(w.Run); changed != nil {
		return nil, fmt.Errorf("cannot resume %s with another %s", w.Run.Name, strings.Join(changed, ", "))
	}
	return w, nil
}

// complete commits each job's episode to the run, and prints the summary.
func (f *RunFlags) complete(ctx *Context, line *kong.Context, db *store.DB, w *store.Writer, jobs []eval.Job, shown *progress) error {
	shown.start(w.Run, len(jobs))
	stopped := f.work(ctx, jobs, func(results []eval.Result) error {
		episodes := make([]store.Episode, len(results))
		for i, r := range results {
			episodes[i] = r.Episode
		}
		if err := w.Put(episodes...); err != nil {
			return err
		}
		shown.add(results)
		return nil
	})
	shown.stop()
	if _, halted := errors.AsType[*eval.Halted](stopped); stopped != nil && !halted {
		return stopped
	}
	stored, err := db.Find(w.Run.ID)
	if err == nil {
		err = f.summarize(ctx, stored)
	}
	if err == nil {
		err = f.judge(ctx, stored)
	}
	if stopped == nil && (stored == nil || stored.Run.Complete()) {
		return err
	}
	if stopped == nil {
		stopped = incomplete(stored.Run)
	}
	return exit(exitIncomplete, fmt.Errorf("%w\nWhat is done is kept. To go on:\n  %s", stopped, resumeCommand(line, w.Run, stopped)))
}

func (f *RunFlags) summarize(ctx *Context, run *store.Reader) error {
	summary, err := report.Summarize(run)
	switch {
	case err != nil:
		return err
	case f.JSON:
		return report.WriteJSON(ctx.Out, summary)
	}
	return report.WriteText(ctx.Out, summary.Brief())
}

func incomplete(run store.Run) error {
	return fmt.Errorf("%s is incomplete: %d of %d episodes are scored", run.Name, run.Tally.Scored(), max(run.Planned, run.Tally.Episodes))
}
