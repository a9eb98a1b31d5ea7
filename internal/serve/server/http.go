package server

import (
	"bytes"
	"errors"
	"net"
	"net/http"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/serve/session"
)

func (m *mount) postReset(out *encoder, fields object, r *http.Request) error {
	id, err := takeID(fields, "session_id")
	if err != nil {
		return err
	}
	e, err := m.draw(fields)
	if err != nil {
		return err
	}
	for {
		s, err := m.open(id, r)
		if err != nil {
			return err
		}
		err = s.Replace(func(p *session.LiveEpisode) error {
			if err := m.begin(p, e); err != nil {
				return err
			}
			encodeReset(out, e, s.ID)
			return nil
		})
		if !errors.Is(err, session.ErrUnknown) { // else it was evicted just now
			return err
		}
	}
}

func encodeReset(out *encoder, e *episode.Episode, id string) {
	out.raw("{")
	if e.Task.Env.Name == "chat" && !e.Options.Lean {
		out.spreadFields(e)
	} else {
		out.fields(outcome{e.Sent(), nil, e})
	}
	out.raw(`,"session_id":`).value(id).raw("}")
}

func (m *mount) postStep(out *encoder, fields object, r *http.Request) error {
	id, err := takeID(fields, "session_id")
	if err != nil {
		return err
	}
	step, err := decodeStep(fields)
	if err != nil {
		return err
	}
	answer := func(p *session.LiveEpisode, id any) error {
		if step.requestID != "" && step.requestID == p.RequestID {
			out.bytes = append(out.bytes, p.Reply...)
			return nil
		}
		result, err := m.step(p, step.action)
		if err != nil {
			return err
		}
		if out.raw("{"); step.flat && !isToolStep(step.action) {
			out.flatFields(p.Episode)
		} else {
			out.fields(result)
		}
		if out.raw(`,"session_id":`).value(id).raw("}"); step.requestID != "" && out.err == nil {
			p.RequestID, p.Reply = step.requestID, bytes.Clone(out.bytes)
		}
		return nil
	}
	s, err := m.find(id, r)
	if err != nil && id == "" && step.action["type"] == listTools {
		return answer(&session.LiveEpisode{}, nil)
	}
	if err != nil {
		return err
	}
	return s.Use(func(p *session.LiveEpisode) error { return answer(p, s.ID) })
}

func (m *mount) getState(out *encoder, fields object, r *http.Request) error {
	return m.use(fields, r, func(p *session.LiveEpisode) error {
		state, err := m.state(p)
		out.value(state)
		return err
	})
}

func (m *mount) postGrade(out *encoder, fields object, r *http.Request) error {
	return m.use(fields, r, func(p *session.LiveEpisode) error {
		g, err := m.grade(p)
		out.value(object{"grade": g})
		return err
	})
}

// use calls f on the session that a request means.
func (s *Server) use(fields object, r *http.Request, f func(*session.LiveEpisode) error) error {
	id, err := takeID(fields, "session_id")
	if err != nil {
		return err
	}
	found, err := s.find(id, r)
	if err != nil {
		return err
	}
	return found.Use(f)
}

// find returns the session with this id or, given none, the caller's newest.
func (s *Server) find(id string, r *http.Request) (*session.Session, error) {
	if id != "" {
		return s.sessions.Get(id)
	}
	if s.RequireSession {
		return nil, invalid("session_id", "is required by this server: send the one that reset returned")
	}
	if newest := s.sessions.Newest(address(r)); newest != nil {
		return newest, nil
	}
	return nil, errNotStarted
}

// open returns the session for a reset, which is a new one unless id is in use.
func (s *Server) open(id string, r *http.Request) (*session.Session, error) {
	switch {
	case id == "" && s.RequireSession:
		return s.sessions.Open("")
	case id == "":
		return s.sessions.Open(address(r))
	case !s.RequireSession:
		return s.sessions.Named(id)
	}
	found, err := s.sessions.Get(id)
	if err != nil {
		return nil, invalid("session_id", "is not a live session, and this server takes no chosen names: leave it out to get a new one")
	}
	return found, nil
}

func address(r *http.Request) string {
	host, _, _ := net.SplitHostPort(r.RemoteAddr) // always host:port over TCP
	return host
}
