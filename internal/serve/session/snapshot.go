package session

import (
	"bytes"

	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/grading/grade"
	"ticketgym/internal/wire"
	"ticketgym/internal/world/action"
)

// An episodeSnapshot is the little that it takes to play an episode again. As text it is
// a tenth of the size, and nothing for the collector to walk.
type episodeSnapshot struct {
	Options episode.Options `json:"options"`
	Ignored []string        `json:"ignored"`
	Actions []action.Action `json:"actions"`
	Grade   *grade.Grade    `json:"grade"` // kept, since a judge may have had a part in it
}

// takeSnapshot puts away an episode that is unlikely to be asked for again.
func (p *LiveEpisode) takeSnapshot() {
	e := p.Episode
	if e == nil {
		return
	}
	s := episodeSnapshot{Options: e.Options, Ignored: e.Metadata().IgnoredOptions, Actions: e.Actions}
	if e.Done() {
		s.Grade = new(e.Finish())
	}
	if text, err := wire.Append(make([]byte, 0, 2048), &s); err == nil { // else it stays as it is
		p.Episode, p.snapshot, p.unfinished = nil, bytes.Clone(text), !e.Done()
	}
}

func (p *LiveEpisode) restore(gym *envs.Gym) error {
	if p.snapshot == nil {
		return nil
	}
	var s episodeSnapshot
	if err := wire.Unmarshal(p.snapshot, &s); err != nil {
		return err
	}
	e, err := gym.Replay(s.Options, s.Actions)
	if err != nil {
		return err
	}
	e.Metadata().IgnoredOptions = s.Ignored
	if s.Grade != nil {
		e.Finish()
		e.Regrade(*s.Grade)
	}
	p.Episode, p.snapshot, p.unfinished = e, nil, false
	return nil
}

// underWay reports whether there is an episode that has not ended.
func (p *LiveEpisode) underWay() bool { return p.unfinished || p.Episode != nil && !p.Episode.Done() }
