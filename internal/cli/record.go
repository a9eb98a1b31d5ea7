package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/grading/grade"
	"ticketgym/internal/runs/eval"
	"ticketgym/internal/runs/llm"
	"ticketgym/internal/runs/store"
	"ticketgym/internal/serve/server"
)

// Recording holds the flags that say what a server does with a finished episode.
type Recording struct {
	Record bool   `help:"Store every episode as a run, in --db or else ticketgym.db." group:"Runs"`
	Name   string `help:"That run's name; a recording of this name is continued. Default: made up." group:"Runs"`
	JudgeFlags
	VoiceFlags
	Connection
}

// hook sets the server's hooks. Call stop once the server has stopped.
func (f *Recording) hook(config *server.Config, dbPath, salt string) (stop func() error, err error) {
	judge, err := f.judge(f.Connection, nil, func(err *llm.Error, wait time.Duration) {
		config.Log.Warn("asking the judge again", "in", wait, "error", err)
	})
	if err != nil {
		return nil, err
	}
	voice, err := f.voice(f.Connection, nil, nil)
	if err != nil {
		return nil, err
	}
	if voice != nil {
		config.Voice = func(ctx context.Context, e *episode.Episode) {
			if err := voice.Reword(ctx, e); err != nil {
				config.Log.Warn("the built-in wording was used", "error", err)
			}
		}
	}
	var recorder *eval.Recorder
	stop = func() error { return nil }
	if f.Record {
		db, err := store.Open(cmp.Or(dbPath, defaultDB))
		if err != nil {
			return nil, err
		}
		w, err := f.begin(db, config, salt)
		if err != nil {
			return nil, errors.Join(err, db.Close())
		}
		config.Log.Info("recording", "run", w.Run.Name)
		recorder = eval.NewRecorder(w, config.Log)
		config.OnStart, config.OnAbandon, config.Unrecorded = recorder.Start, recorder.Abandon, recorder.Unrecorded
		stop = func() error {
			if err := errors.Join(recorder.Close(), db.Close()); err != nil {
				return exit(exitIncomplete, err)
			}
			return nil
		}
	}
	switch {
	case judge != nil:
		config.Judge = func(ctx context.Context, e *episode.Episode) (grade.Grade, error) {
			return eval.Conclude(ctx, e, judge, recorder)
		}
	case recorder != nil:
		config.OnFinish = func(e *episode.Episode) {
			if _, err := eval.Conclude(context.Background(), e, nil, recorder); err != nil {
				config.Log.Error("an episode was not recorded", "error", err)
			}
		}
	}
	return stop, nil
}

// begin makes the run, or finds it if a restart or another replica has the same name.
func (f *Recording) begin(db *store.DB, config *server.Config, salt string) (*store.Writer, error) {
	run := store.Run{Name: f.Name, Settings: eval.Versioned(store.Settings{
		Agent: store.AgentRecorded, JudgeModel: f.JudgeModel, JudgeExtra: f.JudgeExtraBody, JudgeMode: f.storedMode(),
		CustomerModel: f.CustomerModel, Salt: eval.Fingerprint(salt),
	})}
	w, err := db.Create(run)
	if !errors.Is(err, store.ErrTaken) {
		return w, err
	}
	if w, err = db.Continue(f.Name); err != nil {
		return nil, err
	}
	if outdated(w.Run, run) {
		config.Log.Warn("an earlier version made the run of this name, so it is renamed and a new one begins", "now", retiredName(w.Run))
		if err := db.Rename(store.NewName{ID: w.Run.ID, Name: retiredName(w.Run)}); err != nil {
			return nil, err
		}
		return f.begin(db, config, salt)
	}
	// A run names only the packs that were played, and each of those that is still served must be as it was.
	for _, played := range w.Run.Settings.Packs {
		if served, err := config.Gym.Pack(played.Name); err == nil {
			played = identify(served)
		}
		run.Settings.Packs = append(run.Settings.Packs, played)
	}
	if changed := run.Differences(w.Run); changed != nil {
		return nil, fmt.Errorf("cannot add to %s with another %s; choose another --name", w.Run.Name, strings.Join(changed, ", "))
	}
	return w, nil
}
