package server

import (
	"cmp"
	"errors"
	"net/http"

	"github.com/go-json-experiment/json/jsontext"

	"ticketgym/internal/serve/session"
)

// A caller is where a message in OpenEnv's dialect of MCP came from: an HTTP
// request, or a socket with its session.
type caller struct {
	query   string
	request *http.Request
	socket  *session.Session
}

// An rpcMessage is JSON-RPC whose id and method are short enough to repeat.
type rpcMessage struct {
	id     any
	method string
	fields object
}

func decodeRPC(text []byte) (rpcMessage, error) {
	fields, err := decode(text)
	if f, ok := errors.AsType[*failure](err); ok && f.fault == badValue {
		err = badRPC.with("%v", err)
	}
	if err != nil {
		return rpcMessage{}, err
	}
	return asRPC(fields)
}

func asRPC(fields object) (rpcMessage, error) {
	id := fields["id"]
	_, badID := takeID(fields, "id")
	method, badMethod := takeID(fields, "method")
	if err := cmp.Or(badID, badMethod); err != nil {
		return rpcMessage{}, badRPC.with("%v", err)
	}
	return rpcMessage{id, method, fields}, nil
}

// rpc answers bare JSON-RPC, which comes without MCP's handshake.
func (m *mount) rpc(message rpcMessage, from caller) object {
	result, err := m.rpcResult(message, from)
	if err != nil {
		return m.rpcError(message.id, err)
	}
	return object{"jsonrpc": "2.0", "id": message.id, "result": result}
}

func (s *Server) rpcError(id any, err error) object {
	f := s.explain(err)
	return object{"jsonrpc": "2.0", "id": id, "error": object{"code": f.rpc, "message": f.message}}
}

func (m *mount) rpcResult(message rpcMessage, from caller) (result any, err error) {
	defer m.survive(&err)
	if message.fields["jsonrpc"] != "2.0" || message.method == "" {
		return nil, badRPC.with(`a request needs "jsonrpc": "2.0" and a method`)
	}
	params, err := asObject(message.fields["params"], "params")
	if err != nil {
		return nil, err
	}
	if err := addQuery(params, from.query); err != nil {
		return nil, err
	}
	id, err := takeID(params, "session_id")
	if err != nil {
		return nil, err
	}
	switch message.method {
	case "openenv/session/create":
		return m.rpcCreate(params, from)
	case "openenv/session/close":
		return m.rpcClose(id, from)
	case "tools/list":
		return m.rpcList(id, from)
	case "tools/call":
		return m.rpcCall(id, params, from)
	case "ping":
		return object{}, nil
	}
	return nil, unknownType.with("unknown method %.40q: use openenv/session/create, tools/list, tools/call or openenv/session/close", message.method)
}

func (m *mount) rpcSession(id string, from caller) (*session.Session, error) {
	if from.socket != nil {
		return from.socket, nil
	}
	return m.find(id, from.request)
}

// rpcCreate opens a session, with an episode if it is given reset options.
func (m *mount) rpcCreate(options object, from caller) (any, error) {
	if from.socket != nil {
		return object{"session_id": from.socket.ID}, nil
	}
	s, err := m.sessions.Open("")
	if err != nil {
		return nil, err
	}
	if len(options) > 0 {
		if err := s.Use(func(p *session.LiveEpisode) error { return m.resetWith(p, options, "") }); err != nil {
			s.Close()
			return nil, err
		}
	}
	return object{"session_id": s.ID}, nil
}

func (m *mount) rpcClose(id string, from caller) (any, error) {
	if id == "" {
		return nil, invalid("session_id", "is required")
	}
	if from.socket != nil && from.socket.ID == id {
		return nil, badRPC.with(`a socket ends its own session with {"type": "close"}`)
	}
	s, err := m.sessions.Get(id)
	if err != nil {
		return nil, err
	}
	s.Close()
	return object{"session_id": id, "closed": true}, nil
}

func (m *mount) rpcList(id string, from caller) (tools object, err error) {
	list := func(p *session.LiveEpisode) error {
		tools, err = m.describeTools(p, "inputSchema", "input_schema")
		return err
	}
	s, err := m.rpcSession(id, from)
	switch {
	case err == nil:
		err = s.Use(list)
	case id == "":
		err = list(&session.LiveEpisode{})
	}
	return tools, err
}

// rpcCall starts an episode if need be, since MCPToolClient need not reset.
func (m *mount) rpcCall(id string, params object, from caller) (jsontext.Value, error) {
	name, arguments, err := decodeCall(params, "name")
	if err != nil {
		return nil, err
	}
	s, err := m.rpcSession(id, from)
	if err != nil {
		return nil, err
	}
	var out encoder
	err = s.Use(func(p *session.LiveEpisode) error {
		if p.Episode == nil {
			if err := m.resetWith(p, object{}, from.query); err != nil {
				return err
			}
		}
		r, err := m.callTool(p, name, arguments, nil)
		if err != nil {
			return err
		}
		return out.value(r.openEnv(p.Episode)).err // now, while the observation stands still
	})
	return out.bytes, err
}
