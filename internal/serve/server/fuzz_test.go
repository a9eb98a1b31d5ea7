package server

import (
	"encoding/json"
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"ticketgym/internal/serve/session"
)

// fuzzed returns servers that are new but for their metrics, which are slow to set up.
// Each fails its test if it logs, as it does on a panic.
func fuzzed() func(*testing.T) *Server {
	s := must(New(Config{Gym: builtIn()}))
	return func(t *testing.T) *Server {
		s.Log, s.sessions = slog.New(slog.NewTextHandler(failOnWrite{t}, nil)), session.NewStore(s.Gym, 10, time.Hour)
		return s
	}
}

type failOnWrite struct{ t *testing.T }

func (f failOnWrite) Write(p []byte) (int, error) { f.t.Errorf("%s", p); return len(p), nil }

// FuzzHTTP sends a body and a query to each route that takes them, with an episode under way.
func FuzzHTTP(f *testing.F) {
	for _, seed := range []any{
		"", "null", "{", triage, noop, object{"action": routeBilling, "request_id": 1},
		object{"task": "desk/hard", "seed": 1e18, "difficulty": 0.5, "actions": solved("desk/hard", 0).Actions},
		object{"type": "call_tool", "tool_name": "reply", "arguments": object{"text": "Hello"}},
		object{"split": "test", "start": -3, "stop": 1e9},
		request("tools/call", object{"name": "route"}), request("initialize", object{"protocolVersion": "2025-06-18"}),
	} {
		f.Add(body(seed), "seed=3&task=hard", uint8(0))
		f.Add(body(seed), "", uint8(10))
	}
	server := fuzzed()
	f.Fuzz(func(t *testing.T, content, query string, task uint8) {
		m := server(t).root
		tasks := allTasks()
		send := func(h http.Handler, content, query string) {
			r, w := httptest.NewRequestWithContext(t.Context(), "POST", "/", strings.NewReader(content)), httptest.NewRecorder()
			r.URL.RawQuery = query
			h.ServeHTTP(w, r)
			fromSDK := w.Header().Get(sessionHeader) != ""
			if w.Code >= 500 || !fromSDK && !json.Valid(w.Body.Bytes()) || w.Code != 200 && w.Body.Len() > 8000 {
				t.Errorf("status %d: %.500s", w.Code, w.Body)
			}
		}
		send(m.handle(m.postReset), "", "seed=1&task="+tasks[int(task)%len(tasks)].ID)
		for _, h := range []http.Handler{
			m.handle(m.postStep), http.HandlerFunc(m.postMCP), m.handle(m.getState), m.handle(m.postGrade),
			m.handle(m.postReset), m.handle(m.getSchema), m.listing(listing.one),
		} {
			send(h, content, query)
		}
		if strings.Contains(content+query, "stop") { // the whole list is slow, and never varies
			send(m.listing(listing.slice), content, query)
		}
	})
}

// FuzzSocket sends each line as a message.
func FuzzSocket(f *testing.F) {
	for _, task := range allTasks() {
		lines := []string{text(object{"type": "reset", "data": object{"task": task.ID, "seed": 1}})}
		actions := solved(task.ID, 1).Actions
		for _, a := range actions[:min(len(actions), 8)] {
			lines = append(lines, text(object{"type": "step", "data": a}))
		}
		f.Add(strings.Join(append(lines, `{"type":"state"}`, `{"type":"grade"}`), "\n"), false)
	}
	f.Add(text(object{"type": "mcp", "data": request("tools/list", nil)})+"\n"+`{"type":"step","data":{"type":"list_tools"}}`, false)
	f.Add(text(object{"type": "batch", "data": []object{inSlot(0, "reset", triage), inSlot(1, "reset", triage), inSlot(1, "step", noop), inSlot(0, "close", nil)}}), false)
	f.Add(text(request("tools/call", object{"name": "reply", "arguments": object{"text": "Hello"}})), true)
	server := fuzzed()
	f.Fuzz(func(t *testing.T, lines string, bareRPC bool) {
		s := &socket{mount: server(t).root, bareRPC: bareRPC, query: "seed=1"}
		for line := range strings.Lines(lines) {
			var out encoder
			switch err := s.answer(&out, []byte(line)); {
			case err == nil && !json.Valid(out.bytes):
				t.Errorf("not JSON: %.500s", out.bytes)
			case err != nil && !errors.Is(err, errGoodbye) && classify(err).fault == internal:
				t.Error(err)
			}
		}
	})
}
