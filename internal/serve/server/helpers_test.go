package server

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"reflect"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"

	"ticketgym/internal/agents"
	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/wire"
)

var builtIn = sync.OnceValue(func() *envs.Gym { return must(envs.New("")) })

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A site is a server on a loopback port.
type site struct {
	*testing.T
	url    string
	client *http.Client
	stop   func() error
}

func start(t *testing.T, c Config) site {
	t.Helper()
	if c.Gym == nil {
		c.Gym = builtIn()
	}
	c.Version, c.Log = "1.2.3", slog.New(slog.DiscardHandler)
	s := must(New(c))
	l := must(new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0"))
	ctx, cancel := context.WithCancel(context.Background())
	result := make(chan error, 1)
	go func() { result <- s.Serve(ctx, l) }()
	client := &http.Client{
		Transport:     &http.Transport{MaxIdleConnsPerHost: 256},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	stop := sync.OnceValue(func() error { client.CloseIdleConnections(); cancel(); return <-result })
	t.Cleanup(func() {
		if err := stop(); err != nil {
			t.Error(err)
		}
	})
	return site{t, "http://" + l.Addr().String(), client, stop}
}

// A reply is JSON, decoded by another library than the server's.
type reply struct {
	t      *testing.T
	status int
	header http.Header
	text   string
}

// at follows a path such as "detail.0.msg".
func (r reply) at(path string) (value any) {
	r.t.Helper()
	if err := json.Unmarshal([]byte(r.text), &value); err != nil {
		r.t.Errorf("not JSON: %.300s", r.text)
	}
	for key := range strings.FieldsFuncSeq(path, func(c rune) bool { return c == '.' }) {
		found := false
		switch v := value.(type) {
		case object:
			value, found = v[key]
		case []any:
			if i, err := strconv.Atoi(key); err == nil && i < len(v) {
				value, found = v[i], true
			}
		}
		if !found {
			return absent
		}
	}
	return value
}

const absent = "(absent)"

func (r reply) str(path string) string { r.t.Helper(); return fmt.Sprint(r.at(path)) }

// has checks pairs of a path and its value.
func (r reply) has(pairs ...any) reply {
	r.t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		path := pairs[i].(string)
		want := reply{t: r.t, text: text(pairs[i+1])}.at("")
		if got := r.at(path); !reflect.DeepEqual(got, want) {
			r.t.Errorf("%s is %.300s, want %.300s, in %.300s", path, text(got), text(want), r.text)
		}
	}
	return r
}

func (r reply) says(path, part string) reply {
	r.t.Helper()
	if got := r.str(path); !strings.Contains(got, part) {
		r.t.Errorf("%s is %.300q, which lacks %q, in %.300s", path, got, part, r.text)
	}
	return r
}

func (r reply) is(status int) reply {
	r.t.Helper()
	if r.status != status {
		r.t.Errorf("status %d, want %d: %.300s", r.status, status, r.text)
	}
	return r
}

func text(value any) string { return string(must(wire.Marshal(value))) }

// body takes a string as it stands, and anything else as JSON.
func body(value any) string {
	if s, ok := value.(string); ok {
		return s
	}
	return text(value)
}

func (s site) do(method, path string, content any, headers ...string) reply {
	s.Helper()
	request := must(http.NewRequestWithContext(s.Context(), method, s.url+path, strings.NewReader(body(content))))
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	response, err := s.client.Do(request)
	if err != nil {
		s.Errorf("%s %s: %v", method, path, err)
		return reply{t: s.T}
	}
	defer func() { _ = response.Body.Close() }()
	return reply{s.T, response.StatusCode, response.Header, string(must(io.ReadAll(response.Body)))}
}

func (s site) get(path string, headers ...string) reply {
	s.Helper()
	return s.do("GET", path, "", headers...)
}

func (s site) post(path string, content any, headers ...string) reply {
	s.Helper()
	return s.do("POST", path, content, headers...)
}

func (s site) reset(options any) (id string) {
	s.Helper()
	return s.post("/reset", options).is(200).str("session_id")
}

func (s site) step(id string, a any) reply {
	s.Helper()
	return s.post("/step", object{"session_id": id, "action": a})
}

// await waits for a line of /metrics.
func (s site) await(line string) {
	s.Helper()
	for range 1000 {
		if strings.Contains(s.get("/metrics").text, "\n"+line+"\n") {
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
	s.Fatalf("the metrics never showed %q", line)
}

type peer struct {
	*testing.T
	ws *websocket.Conn
}

func (s site) tryDial(path string, header http.Header) (peer, int) {
	s.Helper()
	ws, response, err := websocket.Dial(s.Context(), s.url+path, &websocket.DialOptions{HTTPHeader: header}) //nolint:bodyclose // Dial does
	if response == nil {
		s.Fatal(err)
	}
	if err == nil {
		ws.SetReadLimit(-1)
		s.Cleanup(func() { _ = ws.CloseNow() })
	}
	return peer{s.T, ws}, response.StatusCode
}

func (s site) dial(path string) peer {
	s.Helper()
	p, status := s.tryDial(path, nil)
	if p.ws == nil {
		s.Fatalf("%s answered %d", path, status)
	}
	return p
}

func (p peer) write(content any) {
	p.Helper()
	if err := p.ws.Write(p.Context(), websocket.MessageText, []byte(body(content))); err != nil {
		p.Error(err)
	}
}

func (p peer) receive() ([]byte, error) {
	ctx, cancel := context.WithTimeout(p.Context(), 30*time.Second)
	defer cancel()
	_, message, err := p.ws.Read(ctx)
	return message, err
}

func (p peer) read() reply {
	p.Helper()
	message, err := p.receive()
	if err != nil {
		p.Error(err)
	}
	return reply{t: p.T, text: string(message)}
}

func (p peer) send(content any) reply { p.Helper(); p.write(content); return p.read() }

func (p peer) ask(kind string, data any) reply {
	p.Helper()
	return p.send(object{"type": kind, "data": data})
}

func (p peer) closes(code websocket.StatusCode) {
	p.Helper()
	if message, err := p.receive(); websocket.CloseStatus(err) != code {
		p.Errorf("got %.100q and %v, want close code %d", message, err, code)
	}
}

// solved is the episode as the reference agent plays it, with no server.
func solved(task string, seed int) *episode.Episode {
	e := must(builtIn().Reset(episode.Options{Task: task, Seed: int64(seed)}))
	must(e, agents.PlayAs("reference", e))
	return e
}

// allTasks are those that the default pack plays.
func allTasks() []*episode.Task { return builtIn().Tasks(must(builtIn().Pack(""))) }

var (
	triage       = object{"task": "ops/triage", "seed": 1}
	paidTwice    = object{"task": "ops/route", "ticket_id": "TKT-001"}
	noop         = object{"action_type": "noop"}
	routeBilling = object{"action_type": "route", "department": "billing"}
)
