package eval

import (
	"context"
	"errors"
	"slices"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/grading/grade"
	"ticketgym/internal/runs/bot"
	"ticketgym/internal/runs/store"
)

// playBot takes e to its end, or to the bot's own failure. Its error is why the episode has no score.
func (p *Player) playBot(ctx context.Context, e *episode.Episode, r *Result) error {
	waited, err := p.Bot.Converse(ctx, e, func() error { return p.Voice.speak(ctx, e, r) })
	r.Seconds, r.NoUsage = waited.Seconds(), true
	fault, ok := errors.AsType[*bot.Fault](err)
	switch {
	case !ok:
		return err
	case fault.Hung:
		r.count(store.BotTimedOut)
	default:
		r.count(store.BotCrashed)
	}
	r.Transcript.Error = fault.Error()
	return nil
}

// forfeit takes all of the score from a finished episode whose bot failed, since the customer was left with no answer.
func (r *Result) forfeit(e *episode.Episode) {
	for rule, reason := range map[string]string{store.BotCrashed: "the bot crashed", store.BotTimedOut: "the bot hung"} {
		if r.Incidents[rule] == 0 {
			continue
		}
		g := e.Finish()
		g.Violations = append(slices.Clip(g.Violations), grade.Violation{Rule: rule, Step: e.Steps(), Reason: reason})
		g.Deductions = append(slices.Clip(g.Deductions), grade.Deduction{Name: rule, Points: g.Score, Step: e.Steps(), Reason: reason})
		g.Score, g.Passed = 0, false
		e.Regrade(g)
	}
}
