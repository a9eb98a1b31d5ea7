// Package llmtest is a scripted chat endpoint on loopback, for tests.
package llmtest

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
	"time"

	"ticketgym/internal/runs/llm"
)

// A Request is what the endpoint was sent.
type Request struct {
	Model    string
	Messages []llm.Message
	Tools    []llm.Tool

	N      int         `json:"-"` // how many came before it
	Body   string      `json:"-"`
	Header http.Header `json:"-"`
	At     time.Time   `json:"-"`
}

// A Server answers as its script says, and keeps the requests.
type Server struct {
	URL string // the base URL

	mu       sync.Mutex
	requests []Request
}

// Start serves script until the test ends.
func Start(t testing.TB, script func(Request) http.HandlerFunc) *Server {
	s := &Server{}
	routes := http.NewServeMux()
	routes.HandleFunc("POST /v1/chat/completions", func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		if err != nil {
			return // the client has gone
		}
		request := Request{Body: string(body), Header: r.Header, At: time.Now()}
		if err := json.Unmarshal(body, &request); err != nil {
			t.Errorf("the request is not a chat: %v", err)
		}
		s.mu.Lock()
		request.N = len(s.requests)
		s.requests = append(s.requests, request)
		s.mu.Unlock()
		script(request)(w, r)
	})
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	s.URL = server.URL + "/v1"
	return s
}

// InTurn is a script that gives each response once, and the last from then on.
func InTurn(responses ...http.HandlerFunc) func(Request) http.HandlerFunc {
	return func(r Request) http.HandlerFunc { return responses[min(r.N, len(responses)-1)] }
}

// Requests returns those received so far.
func (s *Server) Requests() []Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}

// Client returns a client of the server, whose retries are quick unless c says otherwise.
func (s *Server) Client(c llm.Config) *llm.Client {
	var err error
	if c.Endpoint, err = llm.ParseEndpoint(s.URL); err != nil {
		panic(err)
	}
	if c.FirstWait == 0 {
		c.FirstWait = time.Millisecond
	}
	return llm.New(c)
}

// Raw responds with a status, a body and pairs of header names and values.
func Raw(status int, body string, headers ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for pair := range slices.Chunk(headers, 2) {
			w.Header().Set(pair[0], pair[1])
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

// Message responds with a message, given as JSON, from "scripted-1", for 100 tokens in and 10 out.
func Message(message, finishReason string) http.HandlerFunc {
	return Raw(http.StatusOK, `{"model":"scripted-1","usage":{"prompt_tokens":100,"completion_tokens":10},
		"choices":[{"finish_reason":"`+finishReason+`","message":`+message+`}]}`)
}

// Says responds with text.
func Says(text string) http.HandlerFunc {
	quoted, _ := json.Marshal(text) // a string always encodes
	return Message(`{"role":"assistant","content":`+string(quoted)+`}`, "stop")
}
