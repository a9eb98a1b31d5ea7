package server

import (
	"errors"

	"ticketgym/internal/serve/session"
)

// A seat is the place of one episode on a socket: the socket's own, or a slot of its batches.
type seat struct {
	attachTo string // a session that outlives the socket
	session  *session.Session
}

// join gives the seat a session, unless it has one.
func (s *seat) join(sessions *session.Store) (err error) {
	if s.session != nil {
		return nil
	}
	var joined *session.Session
	if s.attachTo != "" {
		joined, err = sessions.Get(s.attachTo)
	} else {
		joined, err = sessions.Open("")
	}
	if err == nil {
		err = joined.Attach()
	}
	if err == nil {
		s.session = joined
	}
	return err
}

// leave gives it up.
func (s *seat) leave() {
	switch {
	case s.session == nil:
	case s.attachTo != "":
		s.session.Detach()
	default:
		s.session.Close()
	}
	s.session = nil
}

// answerAt answers one ordinary message for the episode in a seat.
func (s *socket) answerAt(at *seat, out *encoder, kind string, fields object, groups groups) error {
	data, err := asObject(fields["data"], "data")
	if err != nil {
		return err
	}
	if err := at.join(s.sessions); err != nil {
		return err
	}
	if kind == "mcp" {
		message, err := asRPC(data)
		if err != nil {
			return err
		}
		return out.raw(`{"type":"mcp","data":`).value(s.rpc(message, caller{query: s.query, socket: at.session})).raw("}").err
	}
	serve := func(p *session.LiveEpisode) error { return s.dispatch(out, p, kind, data, groups) }
	err = at.session.Use(serve)
	if errors.Is(err, session.ErrUnknown) && kind == "reset" { // it expired, and a reset needs nothing from it
		at.session = nil
		if err = at.join(s.sessions); err == nil {
			err = at.session.Use(serve)
		}
	}
	if err != nil {
		return err
	}
	return out.err
}

const observationHead = `{"type":"observation","data":{`

func (s *socket) dispatch(out *encoder, p *session.LiveEpisode, kind string, data object, groups groups) error {
	switch kind {
	case "reset":
		return s.reset(out, p, data, groups)
	case "step":
		result, err := s.step(p, data)
		if err != nil {
			return err
		}
		out.raw(observationHead).fields(result).raw("}}")
	case "state":
		state, err := s.state(p)
		out.raw(`{"type":"state","data":`).value(state).raw("}")
		return err
	case "grade":
		g, err := s.grade(p)
		out.raw(`{"type":"grade","data":`).value(object{"grade": g}).raw("}")
		return err
	default:
		return unknownType.with("unknown message type %.40q: use reset, step, state, grade, mcp, batch or close", kind)
	}
	return nil
}
