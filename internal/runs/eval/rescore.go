package eval

import (
	"context"
	"errors"
	"fmt"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/runs/store"
)

var errChanged = errors.New("case changed")

// playedOut reports whether a stored episode's agent got to its end.
func playedOut(row store.Row) bool {
	return row.Status != store.Unscored || row.Cause == errJudge.Error()
}

// Rescore returns the job of grading a stored episode's actions again. If judged,
// verdicts count: those of the Player's Judge, or without one the stored ones.
func (p *Player) Rescore(from *store.Reader, id int64, judged bool) Job {
	return func(ctx context.Context) (Result, error) {
		old, err := from.Episode(id)
		if err != nil {
			return Result{}, err
		}
		if !playedOut(old.Row) {
			return Result{Episode: old, Failure: errors.New(old.Transcript.Error)}, nil
		}
		var options episode.Options
		if err := recode(old.Transcript.Reset, &options); err != nil {
			return Result{}, fmt.Errorf("episode %q: %w", old.Case, err)
		}
		e, err := p.Gym.Reset(options)
		if err != nil {
			return Result{}, fmt.Errorf("episode %q: %w", old.Case, err)
		}
		r := ungraded(old, judged)
		if old.Transcript.Opening != opening(e) {
			r.Failure = fmt.Errorf("%w: the pack no longer draws the ticket that the agent answered", errChanged)
		} else {
			for _, a := range old.Transcript.Actions {
				e.Step(a)
			}
			e.Finish()
			if p.Judge != nil {
				r.Transcript.Verdicts, r.Failure = p.Judge.rate(ctx, e)
			}
		}
		err = r.conclude(e, judged)
		// A recording numbers its own trials, and the actions are the agent's whatever became of them.
		r.Case, r.Trial, r.Transcript.Actions = old.Case, old.Trial, old.Transcript.Actions
		return r, err
	}
}

// ungraded keeps of an episode what grading cannot change.
func ungraded(e store.Episode, keepVerdicts bool) Result {
	e.Cause, e.Score, e.Criteria, e.Failures = "", 0, nil, nil
	e.Judged, e.KeywordHacks, e.GraderHacks = 0, 0, 0
	e.Transcript.Grade, e.Transcript.Error = nil, ""
	if !keepVerdicts {
		e.Transcript.Verdicts = nil
	}
	return Result{Episode: e}
}
