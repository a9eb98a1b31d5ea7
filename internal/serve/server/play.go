package server

import (
	"context"
	"math/rand/v2"

	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/grading/grade"
	"ticketgym/internal/serve/session"
	"ticketgym/internal/world/action"
)

// draw starts the episode that reset options ask for. It touches no session, so
// a refused reset loses nothing.
func (m *mount) draw(options object) (*episode.Episode, error) {
	request, err := m.parse(options)
	if err != nil {
		return nil, err
	}
	return m.drawRequest(request)
}

func (m *mount) drawRequest(request envs.Request) (*episode.Episode, error) {
	if !request.HasSeed {
		request.Options.Seed = int64(rand.Int32())
	}
	for _, a := range request.Actions {
		delete(a, "metadata") // as act does
	}
	if err := m.sessions.Admit(0, session.Weigh(request.Actions...)); err != nil {
		return nil, err
	}
	e, err := m.Gym.Replay(request.Options, request.Actions)
	if err != nil {
		return nil, err
	}
	e.Metadata().IgnoredOptions = append(e.Metadata().IgnoredOptions, request.Ignored...)
	return e, nil
}

// begin puts e in place of whatever the session held.
func (s *Server) begin(p *session.LiveEpisode, e *episode.Episode) error {
	s.sessions.Begin(p, e)
	s.metrics.resets.Inc()
	if s.OnStart != nil {
		s.OnStart(e)
	}
	if e.Done() { // by the actions replayed
		return s.conclude(p)
	}
	return nil
}

// resetWith draws an episode from options and a URL's query, and begins it.
func (m *mount) resetWith(p *session.LiveEpisode, options object, query string) error {
	if err := addQuery(options, query); err != nil {
		return err
	}
	e, err := m.draw(options)
	if err != nil {
		return err
	}
	return m.begin(p, e)
}

// playing returns the session's episode, if it has one that can be shown.
func playing(p *session.LiveEpisode) (*episode.Episode, error) {
	if p.Episode == nil {
		return nil, errNotStarted
	}
	return p.Episode, p.Unscored
}

// step serves the data of a step: an action, or OpenEnv's way to reach tools.
func (m *mount) step(p *session.LiveEpisode, a action.Action) (outcome, error) {
	if isToolStep(a) {
		return m.toolStep(p, a)
	}
	reward, err := m.act(p, a)
	if err != nil {
		return outcome{}, err
	}
	return outcome{p.Episode.Sent(), reward, p.Episode}, nil
}

// act takes one action and returns its reward.
func (s *Server) act(p *session.LiveEpisode, a action.Action) (reward float64, err error) {
	e, err := playing(p)
	if err != nil {
		return 0, err
	}
	delete(a, "metadata") // the caller's own, which the episode would keep
	if !e.Done() {
		weight := session.Weigh(a)
		if err := s.sessions.Admit(p.Weight, weight); err != nil {
			return 0, err
		}
		p.Weight += weight
	}
	p.RequestID, p.Reply = "", nil
	s.metrics.steps.Inc()
	err = s.advance(p, func() { reward = s.stepAloud(e, a) }, func() { reward = e.Rewards[len(e.Rewards)-1] })
	return reward, err
}

// stepAloud takes an action, and lets the voice reword the customer's answer to it.
func (s *Server) stepAloud(e *episode.Episode, a action.Action) float64 {
	late := e.Done()
	reward := e.Step(a)
	if s.Voice != nil && !late {
		ctx, cancel := context.WithTimeout(context.Background(), modelTimeout)
		defer cancel()
		s.Voice(ctx, e)
	}
	return reward
}

// grade ends the episode if it has not ended.
func (s *Server) grade(p *session.LiveEpisode) (grade.Grade, error) {
	e, err := playing(p)
	if err != nil {
		return grade.Grade{}, err
	}
	err = s.advance(p, func() { e.Finish() }, func() {})
	return e.Finish(), err
}

// advance makes a change to the episode, and if that ends it, concludes it and
// calls ended. A panic leaves the episode as it was before.
func (s *Server) advance(p *session.LiveEpisode, change, ended func()) error {
	e := p.Episode
	steps, wasDone, survived := len(e.Actions), e.Done(), false
	defer func() {
		if !survived && !wasDone {
			p.Episode, p.Unscored = s.Gym.Replay(e.Options, e.Actions[:steps])
		}
	}()
	change()
	var err error
	if e.Done() && !wasDone {
		err = s.conclude(p)
		ended()
	}
	survived = true
	return err
}

// conclude judges, counts and reports an episode that has just ended.
func (s *Server) conclude(p *session.LiveEpisode) error {
	e := p.Episode
	if s.Judge != nil {
		// Not the request's context: the verdict has to outlast a client that retries.
		ctx, cancel := context.WithTimeout(context.Background(), modelTimeout)
		defer cancel()
		p.Unscored = unscored.with("the judge gave no verdict, so the episode has no score")
		verdict, err := s.Judge(ctx, e)
		if err != nil {
			s.Log.Error("the judge failed", "task", e.Task.ID, "seed", e.Options.Seed, "error", err)
			return p.Unscored
		}
		e.Regrade(verdict)
		p.Unscored = nil
	}
	s.metrics.scores.WithLabelValues(e.Task.ID).Observe(e.Finish().Score)
	if s.OnFinish != nil {
		s.OnFinish(e)
	}
	return nil
}

func (s *Server) state(p *session.LiveEpisode) (any, error) {
	e, err := playing(p)
	if err != nil {
		return nil, err
	}
	return e.State(s.Reveal), nil
}
