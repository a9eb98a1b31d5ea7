package server

import (
	"net/http"
	"strconv"
	"strings"

	"ticketgym/internal/envs"
)

// A route is served under every mount, and described in its OpenAPI document.
type route struct {
	method, path string
	summary      string
	body         string // the name of the request's schema, if it has one
	handler      http.Handler
}

func (m *mount) routes() []route {
	routes := []route{
		{"POST", "/reset", "Start an episode", "reset", m.handle(m.postReset)},
		{"POST", "/step", "Take one action, wrapped in `action` or flat", "step", m.handle(m.postStep)},
		{"GET", "/state", "Read the episode's state", "", m.handle(m.getState)},
		{"POST", "/grade", "End the episode if it has not ended, and read its grade", "", m.handle(m.postGrade)},
		{"GET", "/ws", "Open a WebSocket with a session of its own", "", http.HandlerFunc(m.getWS)},
		{"GET", "/mcp", "Open a WebSocket that speaks OpenEnv's dialect of MCP", "", http.HandlerFunc(m.getMCP)},
		{"POST", "/mcp", "Send MCP, standard or in OpenEnv's dialect", "object", http.HandlerFunc(m.postMCP)},
		{"DELETE", "/mcp", "End a standard MCP session", "", http.HandlerFunc(m.deleteMCP)},
		{"GET", "/", "Name the environment and its tasks", "", m.webOr(m.document(m.index))},
		{"GET", "/tasks", "Describe the tasks", "", m.document(m.taskList)},
		{"GET", "/health", "Check that the server is up", "", m.document(health)},
		{"GET", "/metadata", "Describe the environment", "", m.document(m.metadata)},
		{"GET", "/schema", "Read the JSON Schemas", "", m.handle(m.getSchema)},
		{"GET", "/openapi.json", "Read this document", "", m.document(m.openAPI)},
		{"GET", "/metrics", "Read Prometheus metrics", "", m.metrics.handler},
		{"GET", "/list_environments", "Name the environments of the Task API", "", m.document(m.environmentNames)},
	}
	for _, v := range m.environments {
		routes = append(routes, m.mounts[v.Name].taskRoutes()...)
	}
	return routes
}

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	allowed := map[string][]string{}
	add := func(method, path string, h http.Handler) {
		pattern := path
		if strings.HasSuffix(path, "/") {
			pattern += "{$}"
		}
		mux.Handle(method+" "+pattern, h)
		allowed[path] = append(allowed[path], method)
	}
	for _, r := range s.root.routes() {
		add(r.method, r.path, r.handler)
	}
	for _, v := range envs.Environments {
		for _, r := range s.mounts[v.Name].routes() {
			add(r.method, "/"+v.Name+r.path, r.handler)
			if r.path == "/" {
				add(r.method, "/"+v.Name, r.handler)
			}
		}
	}
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		methods := strings.Join(allowed[r.URL.Path], ", ")
		if methods == "" {
			s.refuse(w, noRoute.with("no such route; /openapi.json lists them"))
			return
		}
		w.Header().Set("Allow", methods)
		s.refuse(w, wrongMethod.with("this route takes %s", methods))
	})
	return mux
}

// webOr sends a browser to the web pages, and anyone else to h.
func (s *Server) webOr(h http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if s.wantsWeb(r) {
			http.Redirect(w, r, "/web", http.StatusFound)
			return
		}
		h.ServeHTTP(w, r)
	})
}

func (s *Server) wantsWeb(r *http.Request) bool {
	return s.Web != nil && strings.Contains(r.Header.Get("Accept"), "text/html")
}

// A call answers an HTTP request whose body and query have been merged into fields.
type call func(out *encoder, fields object, r *http.Request) error

func (s *Server) handle(c call) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.respond(w, r, func(out *encoder, body []byte) error {
			fields, err := decode(body)
			if err != nil {
				return err
			}
			if err := addQuery(fields, r.URL.RawQuery); err != nil {
				return err
			}
			return c(out, fields, r)
		})
	})
}

// respond reads the body, and sends what answer encodes or the error it returns.
func (s *Server) respond(w http.ResponseWriter, r *http.Request, answer func(out *encoder, body []byte) error) {
	mem := borrow()
	defer mem.release()
	err := func() (err error) {
		defer s.survive(&err)
		if r.ContentLength > maxBytes {
			return errTooLarge
		}
		body, err := mem.read(r.Body)
		if err != nil {
			return err
		}
		if err := answer(&mem.out, body); err != nil {
			return err
		}
		return mem.out.err
	}()
	switch {
	case err != nil:
		s.refuse(w, err)
	case len(mem.out.bytes) > 0: // else answer has written to w itself
		send(w, http.StatusOK, mem.out.bytes)
	}
}

func (s *Server) refuse(w http.ResponseWriter, err error) {
	f := s.explain(err)
	var detail any = f.message
	switch f.status {
	case http.StatusUnprocessableEntity:
		loc := []string{"body"}
		if f.field != "" {
			loc = append(loc, f.field)
		}
		detail = []object{{"type": f.name, "loc": loc, "msg": f.message}}
	case http.StatusServiceUnavailable:
		w.Header().Set("Retry-After", "1")
	case http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	send(w, f.status, new(encoder).value(object{"detail": detail}).bytes)
}

var jsonType = []string{"application/json"}

func send(w http.ResponseWriter, status int, body []byte) {
	w.Header()["Content-Type"] = jsonType
	w.Header()["Content-Length"] = []string{strconv.Itoa(len(body))}
	w.WriteHeader(status)
	_, _ = w.Write(body) // nobody is left to tell
}
