package eval

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"ticketgym/internal/grading/grade"
	"ticketgym/internal/runs/replay"
	"ticketgym/internal/runs/store"
	"ticketgym/internal/world/event"
)

var errChanged = replay.ErrChanged

// playedOut reports whether a stored episode's agent got to its end.
func playedOut(row store.Row) bool {
	return row.Status != store.Unscored || row.Cause == errJudge.Error() || row.Cause == errChanged.Error() && row.Fingerprint != ""
}

// Rescore returns the job of grading a stored episode's actions again. If judged,
// verdicts count: those of the Player's Judge, or without one the stored ones.
func (p *Player) Rescore(from *store.Reader, id int64, judged bool) Job {
	return func(ctx context.Context) (Result, error) {
		old, err := from.Episode(id)
		if err != nil {
			return Result{}, err
		}
		if !playedOut(old.Row) || old.Crashed() { // no grader can change what became of those
			return asItStands(old), nil
		}
		r := ungraded(old, judged)
		e, err := replay.Again(p.Gym, from.Run, old)
		if errors.Is(err, errChanged) {
			r.Status, r.Cause, r.Transcript.Error, r.Failure = store.Unscored, errChanged.Error(), err.Error(), err
			r.Transcript.Log = slices.DeleteFunc(r.Transcript.Log, func(e event.Event) bool { return e.Actor == event.Grader })
			return r, nil
		} else if err != nil {
			return Result{}, fmt.Errorf("episode %q: %w", old.Case, err)
		}
		e.Finish()
		if p.Judge != nil {
			r.Transcript.Verdicts, r.Failure = p.Judge.rate(ctx, e)
		}
		err = r.conclude(e, judged)
		// A recording numbers its own trials, and the actions are the agent's whatever became of them.
		r.Case, r.Trial, r.Transcript.Actions = old.Case, old.Trial, old.Transcript.Actions
		r.Transcript.Reconstructed = old.Transcript.Reconstructed || old.Transcript.Log == nil
		replay.KeepWording(r.Transcript.Log, old.Transcript.Log)
		return r, err
	}
}

// Regrade returns a function that gives a stored episode's row as today's grader would, with the stored verdicts.
// It stores nothing.
func Regrade(r replay.Replayer) func(*store.Reader, store.Row) (store.Row, error) {
	return func(run *store.Reader, row store.Row) (store.Row, error) {
		if err := r.SameSalt(run.Run); err != nil {
			return row, err
		}
		result, err := (&Player{Gym: r.Gym}).Rescore(run, row.ID, run.Run.Settings.JudgeModel != "")(context.Background())
		return result.Row, err
	}
}

// ungraded keeps of an episode what grading cannot change.
func ungraded(e store.Episode, keepVerdicts bool) Result {
	e.Cause, e.Score, e.Criteria, e.Failures = "", 0, nil, nil
	e.Faults, e.Overpaid = nil, grade.Money{}
	e.Judged, e.KeywordHacks, e.GraderHacks = 0, 0, 0
	e.Transcript.Grade, e.Transcript.Error = nil, ""
	if !keepVerdicts {
		e.Transcript.Verdicts = nil
	}
	return Result{Episode: e}
}

func asItStands(e store.Episode) Result {
	if e.Status == store.Unscored {
		return Result{Episode: e, Failure: errors.New(e.Transcript.Error)}
	}
	return Result{Episode: e}
}
