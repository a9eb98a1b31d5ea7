package session

import (
	"bytes"

	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/grading/grade"
	"ticketgym/internal/wire"
	"ticketgym/internal/world/action"
)

// A shelved episode is the little that it takes to play it again. As text it is
// a tenth of the size, and nothing for the collector to walk.
type shelved struct {
	Options episode.Options `json:"options"`
	Ignored []string        `json:"ignored"`
	Actions []action.Action `json:"actions"`
	Grade   *grade.Grade    `json:"grade"` // kept, since a judge may have had a part in it
}

// shelve puts away an episode that is unlikely to be asked for again.
func (p *Play) shelve() {
	e := p.Episode
	if e == nil {
		return
	}
	s := shelved{Options: e.Options, Ignored: e.Metadata().IgnoredOptions, Actions: e.Actions}
	if e.Done() {
		s.Grade = new(e.Finish())
	}
	if text, err := wire.Append(make([]byte, 0, 2048), &s); err == nil { // else it stays as it is
		p.Episode, p.shelf = nil, bytes.Clone(text)
	}
}

func (p *Play) unshelve(gym *envs.Gym) error {
	if p.shelf == nil {
		return nil
	}
	var s shelved
	if err := wire.Unmarshal(p.shelf, &s); err != nil {
		return err
	}
	e, err := gym.Replay(s.Options, s.Actions)
	if err != nil {
		return err
	}
	if e.Metadata().IgnoredOptions = s.Ignored; s.Grade != nil {
		e.Finish()
		e.Regrade(*s.Grade)
	}
	p.Episode, p.shelf = e, nil
	return nil
}
