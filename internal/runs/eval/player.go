// Package eval plays episodes with an agent, has them judged, and makes them ready to store.
//
// An episode has three outcomes. Whatever a model says is played as it stands, and
// passes or fails. When an endpoint fails, the episode is unscored.
package eval

import (
	"context"
	"errors"

	"ticketgym/internal/agents"
	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/runs/bot"
	"ticketgym/internal/runs/llm"
	"ticketgym/internal/runs/store"
)

// A Player makes episodes. It is safe for concurrent use.
type Player struct {
	Gym   *envs.Gym
	Agent string // a built-in one, used if Model and Bot are nil
	Model *Model
	Bot   *bot.Bot
	Judge *Judge // optional
	Voice *Voice // optional
	// Reasons asks the agent to say why it takes each action.
	Reasons bool
}

// A Result is a Job's episode.
type Result struct {
	store.Episode
	Index   int   // of the job
	Failure error // why the episode is unscored
	Played  *episode.Episode
	Chat    *Chat // nil unless a model played
}

// Play returns the job of playing one episode.
func (p *Player) Play(options episode.Options) Job {
	return func(ctx context.Context) (r Result, err error) {
		e, err := p.Gym.Reset(options)
		if err != nil {
			return r, err
		}
		if p.Reasons {
			e.Reasons = map[int]string{}
		}
		switch {
		case p.Bot != nil:
			r.Failure = p.playBot(ctx, e, &r)
		case p.Model != nil:
			r.Failure = p.Model.play(ctx, e, p.Voice, &r)
		default:
			if e, err = p.playBuiltIn(ctx, e, &r); err != nil {
				return r, err
			}
		}
		if r.Failure == nil && p.Judge != nil {
			r.Transcript.Verdicts, r.Failure = p.Judge.rate(ctx, e)
		}
		err = r.conclude(e, p.Judge != nil)
		return r, err
	}
}

// playBuiltIn gives the finished episode. A built-in agent plays on the built-in wording, and the voice comes after.
func (p *Player) playBuiltIn(ctx context.Context, e *episode.Episode, r *Result) (*episode.Episode, error) {
	if err := agents.PlayAs(p.Agent, e); err != nil || p.Voice == nil {
		return e, err
	}
	voiced, err := p.Gym.Reset(e.Options)
	if err == nil {
		r.Failure = p.Voice.dub(ctx, e, voiced, r)
	}
	return voiced, err
}

// conclude fills in the episode's outcome.
func (r *Result) conclude(e *episode.Episode, judged bool) error {
	delete(r.Incidents, store.QuoteDiscarded) // of an earlier judging
	r.countRewordings(e)
	if r.Failure == nil {
		e.Finish()
		if judged {
			r.Failure = r.applyVerdicts(e)
		}
		r.forfeit(e)
	}
	return r.describe(e)
}

func (r *Result) count(incident string) {
	if r.Incidents == nil {
		r.Incidents = map[string]int{}
	}
	r.Incidents[incident]++
}

// causeOf names a failure in the few fixed words by which a report counts it.
func causeOf(failure error) string {
	for _, known := range []error{errJudge, ErrBudget, errChanged} {
		if errors.Is(failure, known) {
			return known.Error()
		}
	}
	if endpoint, ok := errors.AsType[*llm.Error](failure); ok {
		return string(endpoint.Cause)
	}
	return "error"
}
