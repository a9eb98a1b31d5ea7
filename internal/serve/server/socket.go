package server

import (
	"context"
	"errors"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/coder/websocket"
)

// A socket is one WebSocket client. Its goroutine reads a request, answers it,
// and only then reads the next.
type socket struct {
	*mount
	ws      *websocket.Conn
	conn    *socketConn
	query   string // reset options that every reset starts from
	bareRPC bool   // messages are JSON-RPC, with no envelope
	own     seat
	slots   map[float64]*seat // of its batches
	ahead   chan arrival      // the next message, if it is already being waited for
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
	s.query, s.own.attachTo = strings.Clone(r.URL.RawQuery), strings.Clone(r.URL.Query().Get("session_id"))
	_ = s.own.join(s.sessions) // the stock client shows a refusal only if it answers a request
	// Returning frees the request and net/http's buffers.
	go s.serve()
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
	s.own.leave()
	for _, slot := range s.slots {
		slot.leave()
	}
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
		return s.answerRPC(out, text)
	}
	request, err := decode(text)
	if err != nil {
		if messages, isBatch := decodeApart(text); isBatch {
			return s.batch(out, messages)
		}
		return err
	}
	switch kind, _ := request["type"].(string); kind {
	case "close":
		return errGoodbye
	case "batch":
		messages, ok := request["data"].([]any)
		if !ok {
			return invalid("data", "of a batch must be a list of messages")
		}
		return s.batch(out, messages)
	default:
		return s.answerAt(&s.own, out, kind, request, nil)
	}
}

func (s *socket) answerRPC(out *encoder, text []byte) error {
	message, err := decodeRPC(text)
	if err != nil {
		return err
	}
	if err := s.own.join(s.sessions); err != nil {
		return err
	}
	return out.value(s.rpc(message, caller{query: s.query, socket: s.own.session})).err
}
