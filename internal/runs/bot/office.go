package bot

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"ticketgym/internal/choice"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/wire"
	"ticketgym/internal/world/action"
	"ticketgym/internal/world/event"
)

// SessionHeader names the session for a bot whose tool address is fixed.
const SessionHeader = "X-Session-Id"

// maxArguments bounds one call's arguments, in bytes, and so with the steps what an episode can hold.
const maxArguments = 32 << 10

// An Office serves each live episode's tools, at addresses that only its bot is told.
type Office struct {
	URL string // as the bot reaches it

	usual    []action.Spec // the tools to describe when no session is named
	sessions sync.Map      // of *session, by id
	server   http.Server
}

// A session is an episode that the bot's turn and its tool calls share.
type session struct {
	id string

	mu      sync.Mutex
	episode *episode.Episode // nil once it is closed
}

// OpenOffice serves on a listener until Close. An empty url is the listener's own.
func OpenOffice(listener net.Listener, url string, usual []action.Spec) *Office {
	o := &Office{URL: strings.TrimRight(cmp.Or(url, "http://"+listener.Addr().String()), "/"), usual: usual}
	routes := http.NewServeMux()
	for _, prefix := range []string{"", "/sessions/{session}"} {
		routes.HandleFunc("GET "+prefix+"/tools", o.describe(openAITools))
		routes.HandleFunc("GET "+prefix+"/tools/openapi.json", o.describe(openAPI))
		routes.HandleFunc("POST "+prefix+"/tools/{tool}", o.postTool)
		routes.HandleFunc(prefix+"/mcp", o.serveMCP)
	}
	o.server = http.Server{Handler: http.MaxBytesHandler(routes, maxArguments), ReadTimeout: 30 * time.Second, IdleTimeout: time.Hour}
	go func() { _ = o.server.Serve(listener) }() // a listener that fails shows as the bot's calls failing
	return o
}

// Close stops serving.
func (o *Office) Close() error { return o.server.Close() }

func (o *Office) address(s *session, route string) string {
	return o.URL + "/sessions/" + s.id + "/" + route
}

func (o *Office) open(e *episode.Episode) *session {
	s := &session{id: rand.Text(), episode: e}
	o.sessions.Store(s.id, s)
	return s
}

// close waits for a call that is under way, and lets no other touch the episode.
func (o *Office) close(s *session) {
	o.sessions.Delete(s.id)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.episode = nil
}

// A refusal is an error with its status.
type refusal struct {
	status int
	error
}

var (
	errNoSession = refusal{http.StatusNotFound, errors.New("no such session; it may have ended")}
	errUnnamed   = refusal{http.StatusBadRequest, errors.New("name the session: use the tools_url or mcp_url that came with the message, or send its session_id as " + SessionHeader)}
)

func sessionID(r *http.Request) string {
	return cmp.Or(r.PathValue("session"), r.Header.Get(SessionHeader))
}

func (o *Office) find(id string) (*session, error) {
	if id == "" {
		return nil, errUnnamed
	}
	s, ok := o.sessions.Load(id)
	if !ok {
		return nil, errNoSession
	}
	return s.(*session), nil
}

// tools lists a session's, or the usual ones for a bot that asks as it starts up.
func (o *Office) tools(id string) ([]action.Spec, error) {
	if id == "" {
		return o.usual, nil
	}
	s, err := o.find(id)
	if err != nil {
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.episode == nil {
		return nil, errNoSession
	}
	return s.episode.BackOfficeTools(), nil
}

func (s *session) steps() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.episode.Steps()
}

// call runs a tool in a session, and gives its result as JSON. Its error is a refusal.
func (o *Office) call(id, tool string, encoded []byte) ([]byte, error) {
	s, err := o.find(id)
	if err != nil {
		return nil, err
	}
	var arguments map[string]any
	if len(encoded) > 0 && wire.Unmarshal(encoded, &arguments) != nil {
		return nil, refusal{http.StatusBadRequest, errors.New("the arguments must be one JSON object")}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	e := s.episode
	if e == nil || e.Done() {
		return nil, errNoSession
	}
	var names []string
	for _, spec := range e.BackOfficeTools() {
		names = append(names, spec.Tool())
	}
	if !slices.Contains(names, tool) {
		return nil, refusal{http.StatusNotFound, errors.New(choice.Unknown("tool", tool, names))}
	}
	e.Step(e.Call(tool, arguments))
	return resultOf(e)
}

// resultOf gives the latest step's result, and with it any update to the policy that came in that step.
func resultOf(e *episode.Episode) ([]byte, error) {
	step := e.Last()
	if step.Error != "" {
		return nil, refusal{http.StatusUnprocessableEntity, errors.New(step.Error)}
	}
	result, err := wire.Marshal(step.Result)
	for update := range e.Log.Of(event.Announced) {
		var members map[string]any
		if update.Step == step.Number && wire.Unmarshal(result, &members) == nil && members != nil {
			members["policy_update"] = update.Text
			return wire.Marshal(members)
		}
	}
	return result, err
}

func (o *Office) postTool(w http.ResponseWriter, r *http.Request) {
	arguments, err := io.ReadAll(r.Body)
	if err != nil {
		respond(w, nil, refusal{http.StatusRequestEntityTooLarge, fmt.Errorf("the arguments were cut short, or are over %d KiB", maxArguments>>10)})
		return
	}
	result, err := o.call(sessionID(r), r.PathValue("tool"), arguments)
	respond(w, result, err)
}

func respond(w http.ResponseWriter, body []byte, err error) {
	w.Header().Set("Content-Type", "application/json")
	if err != nil {
		refused, _ := errors.AsType[refusal](err)
		w.WriteHeader(cmp.Or(refused.status, http.StatusInternalServerError))
		body, _ = wire.Marshal(map[string]string{"error": err.Error()}) // strings always encode
	}
	_, _ = w.Write(body) // a bot that has gone needs no result
}
