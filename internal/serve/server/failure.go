package server

import (
	"errors"
	"fmt"
	"net/http"
	"runtime/debug"

	"ticketgym/internal/envs"
	"ticketgym/internal/serve/session"
)

// A fault is a kind of failure, with its name on each transport.
type fault struct {
	name   string // in a 422's "type", and in metrics
	status int    // HTTP
	code   string // WebSocket
	rpc    int    // JSON-RPC
	fatal  bool   // closes a socket
}

var (
	badJSON      = fault{"json_invalid", http.StatusUnprocessableEntity, "INVALID_JSON", -32700, false}
	badValue     = fault{"value_error", http.StatusUnprocessableEntity, "VALIDATION_ERROR", -32602, false}
	badRPC       = fault{"invalid_request", http.StatusUnprocessableEntity, "VALIDATION_ERROR", -32600, false}
	unknownType  = fault{"unknown_type", http.StatusNotFound, "UNKNOWN_TYPE", -32601, false}
	notStarted   = fault{"not_started", http.StatusConflict, "EXECUTION_ERROR", -32000, false}
	noSession    = fault{"unknown_session", http.StatusNotFound, "SESSION_ERROR", -32602, true}
	full         = fault{"full", http.StatusServiceUnavailable, "CAPACITY_REACHED", -32000, true}
	unscored     = fault{"unscored", http.StatusBadGateway, "EXECUTION_ERROR", -32603, false}
	internal     = fault{"internal", http.StatusInternalServerError, "EXECUTION_ERROR", -32603, false}
	tooLarge     = fault{"too_large", http.StatusRequestEntityTooLarge, "VALIDATION_ERROR", -32602, false}
	stalled      = fault{name: "stalled", status: http.StatusRequestTimeout}
	unauthorized = fault{name: "unauthorized", status: http.StatusUnauthorized}
	forbidden    = fault{name: "forbidden", status: http.StatusForbidden}
	noRoute      = fault{name: "not_found", status: http.StatusNotFound}
	wrongMethod  = fault{name: "method_not_allowed", status: http.StatusMethodNotAllowed}
)

// A failure is a request that could not be served. A model's mistake is not one.
type failure struct {
	fault
	field   string // of the request, if one is to blame
	message string
}

func (f *failure) Error() string { return f.message }

func (f fault) with(format string, args ...any) *failure {
	return &failure{fault: f, message: fmt.Sprintf(format, args...)}
}

func invalid(field, problem string) *failure {
	return &failure{badValue, field, field + " " + problem}
}

var errNotStarted = notStarted.with("there is no episode yet: call reset first")

// explain turns any error into what the client is told, and counts it.
func (s *Server) explain(err error) *failure {
	f := classify(err)
	s.metrics.failures.WithLabelValues(f.name).Inc()
	// Messages may quote the request, and must not grow with it.
	return &failure{f.fault, f.field, fmt.Sprintf("%.1000s", f.message)}
}

func classify(err error) *failure {
	if f, ok := errors.AsType[*failure](err); ok {
		return f
	}
	if option, ok := errors.AsType[*envs.OptionError](err); ok {
		return &failure{badValue, option.Option, option.Error()}
	}
	switch {
	case errors.Is(err, session.ErrUnknown):
		return noSession.with("%v: call reset to start another", err)
	case errors.Is(err, session.ErrFull), errors.Is(err, session.ErrStoreBudget):
		return full.with("%v", err)
	case errors.Is(err, session.ErrEpisodeBudget):
		return tooLarge.with("%v", err)
	}
	return internal.with("%v", err)
}

// survive is deferred around each request, and turns a panic into its error.
func (s *Server) survive(err *error) {
	if cause := recover(); cause != nil {
		s.Log.Error("a request panicked", "cause", cause, "stack", string(debug.Stack()))
		*err = internal.with("internal error; the server's log has the details")
	}
}
