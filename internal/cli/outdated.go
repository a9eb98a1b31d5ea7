package cli

import (
	"errors"
	"fmt"

	"ticketgym/internal/runs/eval"
	"ticketgym/internal/runs/store"
)

// outdated reports whether all that keeps a stored run from being continued as wanted is that an earlier engine made it.
// Its packs may differ too, since the built-in ones grow from release to release.
func outdated(stored, wanted store.Run) bool {
	was, now := stored.Settings, &wanted.Settings
	if was.GraderVersion > now.GraderVersion || was.GraderVersion == now.GraderVersion && max(was.CustomerVersion, 1) >= now.CustomerVersion {
		return false
	}
	now.GraderVersion, now.CustomerVersion, now.CasesVersion, now.Packs = was.GraderVersion, was.CustomerVersion, was.CasesVersion, was.Packs
	return wanted.Differences(stored) == nil
}

// retiredName is what an outdated run is called once its name has passed to the run that continues it.
func retiredName(run store.Run) string { return run.Name + "-" + run.ID }

// catchUp lets a run be resumed after an upgrade. Its episodes are scored again into a new run, which takes its name,
// so that no run mixes two graders and no model is asked twice. It gives the name of the run to resume.
func catchUp(ctx *Context, path, ref string, wanted store.Run, player *eval.Player) (_ string, err error) {
	db, err := store.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	old, err := db.Find(ref)
	if err != nil || !outdated(old.Run, wanted) {
		return ref, err
	}
	w, err := db.Create(wanted)
	if err != nil {
		return "", err
	}
	jobs, err := (&eval.Player{Gym: player.Gym}).RemainingRescores(old, w.Reader) // with the stored verdicts
	if err != nil {
		return "", err
	}
	err = Workers{Concurrency: 2}.work(ctx, jobs, func(results []eval.Result) error {
		episodes := make([]store.Episode, len(results))
		for i, r := range results {
			episodes[i] = r.Episode
		}
		return w.Put(episodes...)
	})
	if err != nil {
		return "", errors.Join(err, db.Remove(w.Run.ID))
	}
	if err := db.Rename(store.NewName{ID: old.Run.ID, Name: retiredName(old.Run)}, store.NewName{ID: w.Run.ID, Name: old.Run.Name}); err != nil {
		return "", err
	}
	_, _ = fmt.Fprintln(ctx.Err, printable(fmt.Sprintf( // only a note
		"note: an earlier version made %s, so its episodes have been scored again. The run as it was is kept as %s.", old.Run.Name, retiredName(old.Run))))
	return old.Run.Name, nil
}
