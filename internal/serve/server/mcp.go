package server

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"regexp"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/serve/session"
	"ticketgym/internal/world/action"
)

const (
	sessionHeader = "Mcp-Session-Id"
	versionHeader = "Mcp-Protocol-Version"
	versionMember = "io.modelcontextprotocol/protocolVersion"
	handshake     = "initialize"
)

// withSessions are the versions of MCP served over HTTP. Later ones have no
// sessions to hold an episode, and their clients fall back to these.
var withSessions = []string{"2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"}

// postMCP tells the two dialects apart.
func (m *mount) postMCP(w http.ResponseWriter, r *http.Request) {
	m.respond(w, r, func(out *encoder, body []byte) error {
		message, err := decodeRPC(body)
		switch {
		case err != nil:
			out.value(m.rpcError(nil, err))
		case message.method == handshake || r.Header.Get(sessionHeader) != "":
			r.Body = io.NopCloser(bytes.NewReader(body))
			return m.standardMCP(w, r, message.method)
		case isSessionless(message, r):
			// Such a client falls back to the handshake on a 4xx that is none of its own version's errors.
			refusal := badRPC.with("this server keeps an episode in a session: send initialize, with protocol version %s or earlier", withSessions[0])
			send(w, http.StatusBadRequest, new(encoder).value(m.rpcError(message.id, refusal)).bytes)
		default:
			out.value(m.rpc(message, caller{query: r.URL.RawQuery, request: r}))
		}
		return nil
	})
}

// isSessionless reports whether a request is in a version of MCP that has no handshake. Versions are dates, and sort as text.
func isSessionless(message rpcMessage, r *http.Request) bool {
	params, _ := message.fields["params"].(object)
	meta, _ := params["_meta"].(object)
	version, _ := meta[versionMember].(string)
	return max(version, r.Header.Get(versionHeader)) > withSessions[0]
}

// standardMCP lets the SDK serve one request. The SDK keeps nothing between
// requests: MCP's session id is one of ours, with our limits and our expiry.
func (m *mount) standardMCP(w http.ResponseWriter, r *http.Request, method string) (err error) {
	var s *session.Session
	if method == handshake {
		s, err = m.connect(r)
	} else {
		s, err = m.sessions.Get(r.Header.Get(sessionHeader))
	}
	if err != nil {
		return err
	}
	server, err := m.mcpServer(s, withSessions, method != "tools/call")
	if err != nil {
		return err
	}
	w.Header().Set(sessionHeader, s.ID)
	// The SDK insists on these, which no other route does. The reply is JSON regardless.
	r.Header.Set("Content-Type", "application/json")
	r.Header.Set("Accept", "application/json, text/event-stream")
	// The guard has checked the Host.
	options := &mcp.StreamableHTTPOptions{Stateless: true, JSONResponse: true, DisableLocalhostProtection: true}
	mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return server }, options).ServeHTTP(w, r)
	return nil
}

// connect gives a new connection the episode that its URL's query chooses: that
// of session_id if there is one, and otherwise a new one.
func (m *mount) connect(r *http.Request) (*session.Session, error) {
	options := object{}
	if err := addQuery(options, r.URL.RawQuery); err != nil {
		return nil, err
	}
	id, err := takeID(options, "session_id")
	if err != nil {
		return nil, err
	}
	e, err := m.draw(options)
	if err != nil {
		return nil, err
	}
	var s *session.Session
	if id == "" {
		s, err = m.sessions.Open("")
	} else {
		s, err = m.open(id, r)
	}
	if err != nil {
		return nil, err
	}
	return s, s.Use(func(p *session.LiveEpisode) error {
		if p.Episode != nil {
			return nil
		}
		return m.begin(p, e)
	})
}

// getMCP opens OpenEnv's socket for bare JSON-RPC. A standard client asks here
// for a stream of notifications, of which there are none.
func (m *mount) getMCP(w http.ResponseWriter, r *http.Request) {
	if r.Header.Get("Upgrade") == "" {
		w.Header().Set("Allow", "POST, DELETE")
		m.refuse(w, wrongMethod.with("this route takes POST, DELETE or a WebSocket"))
		return
	}
	m.upgrade(w, r, true)
}

// deleteMCP frees a connection's session, unless the URL named it: then its
// owner may still want the grade.
func (m *mount) deleteMCP(w http.ResponseWriter, r *http.Request) {
	s, err := m.sessions.Get(r.Header.Get(sessionHeader))
	if err != nil {
		m.refuse(w, err)
		return
	}
	if !r.URL.Query().Has("session_id") {
		s.Close()
	}
	w.WriteHeader(http.StatusNoContent)
}

// ServeMCP plays one episode, chosen by reset options, with the MCP client at
// the other end of in and out. It returns when in or ctx ends.
func (s *Server) ServeMCP(ctx context.Context, options episode.Options, in io.Reader, out io.Writer) error {
	e, err := s.Gym.Reset(options)
	if err != nil {
		return err
	}
	only, err := s.sessions.Open("")
	if err != nil {
		return err
	}
	if err := only.Use(func(p *session.LiveEpisode) error { return s.begin(p, e) }); err != nil {
		return err
	}
	server, err := s.root.mcpServer(only, nil, true)
	if err != nil {
		return err
	}
	err = server.Run(ctx, &mcp.IOTransport{Reader: io.NopCloser(in), Writer: keptOpen{out}, MaxLineLength: maxBytes})
	if errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}

type keptOpen struct{ io.Writer }

func (keptOpen) Close() error { return nil }

// mcpServer offers a session's episode in these versions of MCP, or in all if nil.
// Its instructions and tools cost more than a call does, and a call needs neither.
func (m *mount) mcpServer(s *session.Session, versions []string, described bool) (*mcp.Server, error) {
	options := &mcp.ServerOptions{
		Capabilities:              &mcp.ServerCapabilities{Tools: &mcp.ToolCapabilities{}},
		SupportedProtocolVersions: versions,
	}
	var tools []action.Spec
	if described {
		err := s.Use(func(p *session.LiveEpisode) (err error) {
			if p.Episode == nil {
				return errNotStarted
			}
			opening, err := m.openingText(p.Episode)
			if err != nil {
				return err
			}
			options.Instructions = ticketFirst(opening, p.Episode.Options.Lean)
			tools, err = m.tools(p)
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	server := mcp.NewServer(&mcp.Implementation{Name: product, Version: m.Version}, options)
	for _, spec := range tools {
		server.AddTool(&mcp.Tool{Name: spec.Tool(), Description: spec.About, InputSchema: spec.Schema()}, nil)
	}
	// Every call is taken here, since a tool that does not exist is a model's
	// mistake, and uses a step as it does on the other transports.
	server.AddReceivingMiddleware(func(next mcp.MethodHandler) mcp.MethodHandler {
		return func(ctx context.Context, method string, request mcp.Request) (mcp.Result, error) {
			call, ok := request.(*mcp.CallToolRequest)
			if !ok {
				return next(ctx, method, request)
			}
			result, err := m.mcpCall(s, call.Params)
			if err != nil {
				f := m.explain(err)
				return nil, &jsonrpc.Error{Code: int64(f.rpc), Message: f.message}
			}
			return result, nil
		}
	})
	return server, nil
}

// ticketHeading starts the last part of an opening.
var ticketHeading = regexp.MustCompile(`(?m)^# (Ticket |Inbox$)`)

// ticketFirst puts what matters most where a client that keeps only 2,048 characters of the instructions still has it.
// The opening follows whole, as get_ticket gives it, unless the episode is lean.
func ticketFirst(opening string, lean bool) string {
	const advice = "Call get_ticket first, unless you can read the policy and the ticket below in full. It uses no step.\n\n"
	at := ticketHeading.FindStringIndex(opening)
	if at == nil {
		return advice + opening
	}
	ticket := opening[at[0]:]
	if lean {
		opening = opening[:at[0]]
	}
	return advice + ticket + "\n\n# Instructions\n" + opening
}

func (m *mount) mcpCall(s *session.Session, call *mcp.CallToolParamsRaw) (result *mcp.CallToolResult, err error) {
	defer m.survive(&err) // the SDK calls from a goroutine of its own
	arguments, err := decode(call.Arguments)
	if err != nil {
		return nil, err
	}
	err = s.Use(func(p *session.LiveEpisode) error {
		r, err := m.callTool(p, call.Name, arguments, nil)
		if err != nil {
			return err
		}
		result = &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: r.Text}}, IsError: r.Error != nil}
		if !p.Episode.Options.Lean { // it repeats the text
			result.StructuredContent = r
		}
		return nil
	})
	return result, err
}
