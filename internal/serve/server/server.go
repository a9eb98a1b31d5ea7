// Package server serves episodes over HTTP, WebSocket and MCP. play.go says what
// a reset, a step and a grade do; each transport decodes, calls that, and encodes.
package server

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"runtime"
	"runtime/debug"
	"sync"
	"time"

	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/grading/grade"
	"ticketgym/internal/serve/session"
)

// Config sets up a Server. Only Gym is required.
type Config struct {
	Gym            *envs.Gym
	Version        string
	Task           string        // the root's default; desk/easy if empty
	MaxSessions    int           // 100,000 if zero
	ActionMemory   int64         // bytes that all episodes' actions may take; 128 MiB if zero
	IdleTimeout    time.Duration // an hour if zero
	StallTimeout   time.Duration // to send or read one message; 30 seconds if zero
	Token          string
	AllowHosts     []string // Host names that a loopback listener accepts besides localhost
	RequireSession bool
	Reveal         bool
	Log            *slog.Logger

	// Judge replaces an episode's grade, once, at its end. Only that session waits
	// for it. If it fails the episode has no score, and calls on it are errors.
	Judge func(context.Context, *episode.Episode) (grade.Grade, error)
	// OnStart is given each episode that a client starts. Calls are concurrent, and must not keep the episode.
	OnStart func(*episode.Episode)
	// OnFinish is given each episode that ends with a score, after Judge. Calls
	// are concurrent, and must not keep the episode.
	OnFinish func(*episode.Episode)
	// OnAbandon is given each episode that is dropped before its end: by a reset, by its
	// socket closing, by expiry or eviction, or by the server stopping. It may keep the episode.
	OnAbandon func(*episode.Episode)
	// Voice may reword the customer's answer after each step. Only that session waits for it.
	Voice func(context.Context, *episode.Episode)
	// Unrecorded counts, for /metrics, the episodes that wait to be stored and those that never will be.
	Unrecorded func() (held, lost int)
	// Web serves /web, /ui and everything below them. It checks the token itself.
	Web http.Handler
}

// modelTimeout bounds one call of Config.Judge or Config.Voice.
const modelTimeout = 10 * time.Minute

// callsModels reports whether a step may have to wait for one.
func (c *Config) callsModels() bool { return c.Judge != nil || c.Voice != nil }

const ballastSize = 48 << 20

// A Server holds the sessions that all its listeners and transports share.
type Server struct {
	Config
	root       *mount
	mounts     map[string]*mount // by environment
	sessions   *session.Store
	sockets    sockets
	workerPool workerPool
	metrics    *metrics

	schemaTexts sync.Map // by preset
}

// New returns a server, or an error if the default task is unknown.
func New(c Config) (*Server, error) {
	c.MaxSessions = cmp.Or(c.MaxSessions, 100_000)
	c.IdleTimeout = cmp.Or(c.IdleTimeout, time.Hour)
	c.StallTimeout = cmp.Or(c.StallTimeout, 30*time.Second)
	c.Log = cmp.Or(c.Log, slog.Default())
	s := &Server{Config: c, sessions: session.NewStore(c.Gym, c.MaxSessions, c.IdleTimeout), workerPool: make(workerPool, IdleWorkers())}
	s.sessions.Budget, s.sessions.OnAbandon = cmp.Or(c.ActionMemory, 128<<20), c.OnAbandon
	s.metrics = newMetrics(s)
	return s, s.addMounts(c.Task)
}

// Serve answers on the listeners until ctx ends or one of them fails, and then
// lets the calls in flight finish. Call it once.
func (s *Server) Serve(ctx context.Context, listeners ...net.Listener) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	go s.tidy(ctx)
	// The collector runs whenever the heap doubles, which for a small heap is every few hundred
	// steps, and each run walks the packs. This is never used, so as a rule it is not resident.
	ballast := make([]byte, ballastSize)
	defer runtime.KeepAlive(ballast)

	longestCall := s.StallTimeout
	if s.callsModels() {
		longestCall += 2 * modelTimeout
	}
	routes := s.routes()
	results := make(chan error)
	for _, l := range listeners {
		web := &http.Server{
			Handler:        s.guard(routes, l.Addr()),
			ReadTimeout:    s.StallTimeout,
			WriteTimeout:   s.StallTimeout + longestCall,
			IdleTimeout:    max(s.IdleTimeout, s.StallTimeout),
			MaxHeaderBytes: 64 << 10,
			ErrorLog:       slog.NewLogLogger(s.Log.Handler(), slog.LevelError),
		}
		go func() {
			err := web.Serve(l)
			stop()
			results <- err
		}()
		go func() {
			<-ctx.Done()
			results <- web.Shutdown(context.WithoutCancel(ctx)) // the time-outs above bound the wait
		}()
	}
	<-ctx.Done()
	s.sockets.drain(s.tick())
	var failed error
	for range 2 * len(listeners) {
		if err := <-results; !errors.Is(err, http.ErrServerClosed) {
			failed = errors.Join(failed, err)
		}
	}
	s.sockets.drain(s.tick()) // any that were upgraded meanwhile
	s.workerPool.dismiss()
	s.sessions.Close()
	return failed
}

// Handler gives the routes to an http.Server of the caller's. When ctx ends, sockets are closed and sessions freed.
func (s *Server) Handler(ctx context.Context) http.Handler {
	go func() {
		s.tidy(ctx)
		s.sockets.drain(s.tick())
		s.sessions.Close()
	}()
	return s.guard(s.routes(), nil)
}

// tick is how often time-outs are checked.
func (s *Server) tick() time.Duration {
	return max(min(s.IdleTimeout, s.StallTimeout)/10, time.Millisecond)
}

// tidy enforces every time-out from one goroutine, so that a step sets no timer.
func (s *Server) tidy(ctx context.Context) {
	ticker := time.NewTicker(s.tick())
	defer ticker.Stop()
	for peak := 0; ; {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		peak = max(peak, s.sessions.Stats().Live)
		s.sessions.Expire()
		s.sockets.cutOverdue(s.tick())
		// An idle process collects garbage rarely, and would hold on to its peak.
		if live := s.sessions.Stats().Live; peak > 500 && live < peak/2 {
			debug.FreeOSMemory()
			peak = live
		}
	}
}
