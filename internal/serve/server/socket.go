package server

import (
	"context"
	"errors"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/coder/websocket"

	"ticketgym/internal/serve/session"
)

// A socket is one WebSocket client. Its goroutine reads a request, answers it,
// and only then reads the next.
type socket struct {
	*mount
	ws       *websocket.Conn
	conn     *socketConn
	query    string // reset options that every reset starts from
	attachTo string // a session that outlives the socket
	bareRPC  bool   // messages are JSON-RPC, with no envelope
	session  *session.Session
	ahead    chan arrival // the next message, if it is already being waited for
}

// An arrival is the start of a message.
type arrival struct {
	message io.Reader
	err     error
}

func (m *mount) getWS(w http.ResponseWriter, r *http.Request) { m.upgrade(w, r, false) }

func (m *mount) upgrade(w http.ResponseWriter, r *http.Request, bareRPC bool) {
	conn := &socketConn{}
	m.sockets.open.Add(1) // before the hijack, after which shutdown no longer waits for this request
	// The guard has checked the origin.
	ws, err := websocket.Accept(hijacker{w, conn}, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil { // Accept has answered
		m.sockets.open.Add(-1)
		return
	}
	ws.SetReadLimit(-1) // scratch.read has the limit
	s := &socket{mount: m, ws: ws, conn: conn, bareRPC: bareRPC}
	s.query, s.attachTo = strings.Clone(r.URL.RawQuery), strings.Clone(r.URL.Query().Get("session_id"))
	_ = s.join() // the stock client shows a refusal only if it answers a request
	// Returning frees the request and net/http's buffers.
	go s.serve()
}

// join gives the socket a session, unless it has one.
func (s *socket) join() (err error) {
	if s.session != nil {
		return nil
	}
	var joined *session.Session
	if s.attachTo != "" {
		joined, err = s.sessions.Get(s.attachTo)
	} else {
		joined, err = s.sessions.Open("")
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
func (s *socket) leave() {
	switch {
	case s.session == nil:
	case s.attachTo != "":
		s.session.Detach()
	default:
		s.session.Close()
	}
}

// stayOpen is the close code that means none.
const stayOpen websocket.StatusCode = 0

func (s *socket) serve() {
	s.sockets.add(s.conn)
	defer s.sockets.remove(s.conn)
	code := stayOpen
	for code == stayOpen {
		code = s.exchange()
	}
	s.leave()
	// Errors here mean that the client has gone.
	_ = s.conn.SetDeadline(time.Now().Add(time.Second))
	_ = s.ws.Close(code, "")
}

// exchange serves one request. Contexts with deadlines would cost a timer each:
// sockets.cutOverdue enforces the allowances instead.
func (s *socket) exchange() websocket.StatusCode {
	// Long enough that a client whose session expired is usually told so.
	s.sockets.allow(s.conn, 2*s.IdleTimeout+s.StallTimeout)
	next := s.next()
	if next.err != nil {
		return websocket.StatusGoingAway
	}
	code := stayOpen
	s.workerPool.do(func() { code = s.reply(next.message) })
	return code
}

func (s *socket) reply(message io.Reader) websocket.StatusCode {
	s.sockets.allow(s.conn, s.StallTimeout)
	mem := borrow()
	defer mem.release()
	text, err := mem.read(message)
	if errors.Is(err, errTooLarge) {
		return websocket.StatusMessageTooBig
	} else if err != nil {
		return websocket.StatusGoingAway
	}

	s.sockets.allow(s.conn, s.StallTimeout+2*modelTimeout)
	if s.callsModels() {
		s.listen()
	}
	code := stayOpen
	if err := s.answer(&mem.out, text); errors.Is(err, errGoodbye) {
		return websocket.StatusNormalClosure
	} else if err != nil {
		mem.out.clear()
		s.encodeError(&mem.out, err)
		if classify(err).fatal {
			code = websocket.StatusNormalClosure
		}
	}

	s.sockets.allow(s.conn, s.StallTimeout)
	mem.in.Reset()
	if s.conn.writeFrame(s.ws, mem.out.bytes, &mem.in) != nil {
		return websocket.StatusGoingAway
	}
	return code
}

// next waits for a message, and answers pings meanwhile.
func (s *socket) next() arrival {
	if s.ahead != nil {
		return <-s.ahead
	}
	_, message, err := s.ws.Reader(context.Background())
	return arrival{message, err}
}

// listen starts that wait early. A model can take longer than a client waits for a pong.
func (s *socket) listen() {
	ahead := make(chan arrival, 1)
	s.ahead = ahead
	go func() {
		_, message, err := s.ws.Reader(context.Background())
		ahead <- arrival{message, err}
	}()
}

func (s *socket) encodeError(out *encoder, err error) {
	if s.bareRPC {
		out.value(s.rpcError(nil, err))
		return
	}
	f := s.explain(err)
	out.raw(`{"type":"error","data":`).value(object{"message": f.message, "code": f.code}).raw("}")
}

var errGoodbye = errors.New("the client asked to close")

func (s *socket) answer(out *encoder, text []byte) (err error) {
	defer s.survive(&err)
	if s.bareRPC {
		message, err := decodeRPC(text)
		if err != nil {
			return err
		}
		return s.answerRPC(out, message)
	}
	request, err := decode(text)
	if err != nil {
		return err
	}
	kind, _ := request["type"].(string)
	if kind == "close" {
		return errGoodbye
	}
	data, err := asObject(request["data"], "data")
	if err != nil {
		return err
	}
	if kind == "mcp" {
		message, err := asRPC(data)
		if err != nil {
			return err
		}
		err = s.answerRPC(out.raw(`{"type":"mcp","data":`), message)
		out.raw("}")
		return err
	}
	if err := s.join(); err != nil {
		return err
	}
	serve := func(p *session.LiveEpisode) error { return s.dispatch(out, p, kind, data) }
	err = s.session.Use(serve)
	if errors.Is(err, session.ErrUnknown) && kind == "reset" { // it expired, and a reset needs nothing from it
		s.session = nil
		if err = s.join(); err == nil {
			err = s.session.Use(serve)
		}
	}
	if err != nil {
		return err
	}
	return out.err
}

func (s *socket) answerRPC(out *encoder, message rpcMessage) error {
	if err := s.join(); err != nil {
		return err
	}
	return out.value(s.rpc(message, caller{query: s.query, socket: s.session})).err
}

func (s *socket) dispatch(out *encoder, p *session.LiveEpisode, kind string, data object) error {
	const observation = `{"type":"observation","data":{`
	switch kind {
	case "reset":
		if err := s.resetWith(p, data, s.query); err != nil {
			return err
		}
		out.raw(observation).fields(outcome{p.Episode.Observation(), nil, p.Episode}).raw("}}")
	case "step":
		result, err := s.step(p, data)
		if err != nil {
			return err
		}
		out.raw(observation).fields(result).raw("}}")
	case "state":
		state, err := s.state(p)
		out.raw(`{"type":"state","data":`).value(state).raw("}")
		return err
	case "grade":
		g, err := s.grade(p)
		out.raw(`{"type":"grade","data":`).value(object{"grade": g}).raw("}")
		return err
	default:
		return unknownType.with("unknown message type %.40q: use reset, step, state, grade, mcp or close", kind)
	}
	return nil
}
