// Package web serves the pages: play a ticket, read stored runs, compare them, browse a pack.
//
// It keeps no episode. An episode is its reset options plus its actions, both
// of which travel in the page's address, and each request plays it again.
package web

import (
	"bytes"
	"cmp"
	"embed"
	"errors"
	"fmt"
	"html/template"
	"io"
	"log/slog"
	"net/http"
	"strings"

	"ticketgym/internal/envs"
	"ticketgym/internal/runs/replay"
	"ticketgym/internal/runs/report"
	"ticketgym/internal/runs/store"
)

//go:embed pages static
var files embed.FS

// Config sets up the pages. Gym and Log are required.
type Config struct {
	replay.Replayer
	Task   string    // the task that Play opens with, if the pack supports it
	Runs   *store.DB // nil if no stored data is to be shown
	Token  string
	Reveal bool
	Log    *slog.Logger
}

type site struct {
	Config
	templates *template.Template
	summaries cache[*report.Summary]
	pairs     cache[*report.Comparison]
}

// A Hugging Face Space shows its app in a frame.
const policy = "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; connect-src 'self'; " +
	"form-action 'self'; base-uri 'none'; frame-ancestors 'self' https://huggingface.co"

// maxRequest bounds a form, and a list of actions once unpacked.
const maxRequest = 1 << 20

// New returns the handler for /web, /ui and everything below them.
func New(c Config) http.Handler {
	s := &site{Config: c, templates: template.Must(report.Templates(address).ParseFS(files, "pages/*.html"))}
	go s.warm()
	mux := http.NewServeMux()
	for pattern, p := range map[string]page{
		"GET /web":                               s.play,
		"GET /web/play":                          s.play,
		"POST /web/play":                         s.act,
		"POST /web/reference":                    s.reference,
		"GET /web/reference":                     s.reference,
		"GET /web/scenario":                      s.scenario,
		"GET /web/pack":                          s.pack,
		"GET /web/runs":                          s.leaderboard,
		"GET /web/runs/{run}":                    s.run,
		"GET /web/runs/{run}/episodes":           s.episodes,
		"GET /web/runs/{run}/episodes/{id}":      s.transcript,
		"GET /web/runs/{run}/episodes/{id}/fork": s.fork,
		"GET /web/compare":                       s.compare,
		"GET /web/compare/case":                  s.twoEpisodes,
		"/":                                      noPage,
	} {
		mux.Handle(pattern, s.serve(s.guarded(p)))
	}
	mux.Handle("POST /web/sign-in", s.serve(s.signIn))
	mux.Handle("POST /web/sign-out", s.serve(signOut))
	mux.Handle("GET /web/static/{file}", http.StripPrefix("/web", http.FileServerFS(files)))
	mux.HandleFunc("GET /web/static/report.css", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/css; charset=utf-8")
		_, _ = io.WriteString(w, report.Style) // nobody is left to tell
	})
	for _, alias := range []string{"GET /ui", "GET /ui/"} {
		mux.HandleFunc(alias, func(w http.ResponseWriter, r *http.Request) {
			http.Redirect(w, r, "/web"+strings.TrimPrefix(r.URL.RequestURI(), "/ui"), http.StatusFound)
		})
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin")
		w.Header().Set("Cache-Control", "private, no-cache")
		r.Body = http.MaxBytesReader(w, r.Body, maxRequest)
		if r.URL.Path != "/" { // a trailing slash changes nothing
			r = r.Clone(r.Context())
			r.URL.Path, r.URL.RawPath = strings.TrimSuffix(r.URL.Path, "/"), strings.TrimSuffix(r.URL.RawPath, "/")
		}
		mux.ServeHTTP(w, r)
	})
}

// A page answers a request with a view.
type page func(*http.Request) (view, error)

// A view is a template and its data, or else an address to go to.
type view struct {
	Template, Title, Tab string
	Data                 any
	Pack                 string // that the other tabs should open
	Address              string // of the page, where the one requested may lack its steps
	// Live is set on a page that may change, and changes when it does.
	Live string

	Request string // the address that was asked for

	status   int
	redirect string
	cookie   *http.Cookie
}

func (s *site) serve(p page) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		v, err := p(r)
		if err != nil {
			v = s.explain(err)
		}
		if v.cookie != nil {
			http.SetCookie(w, v.cookie)
		}
		if v.redirect != "" {
			http.Redirect(w, r, v.redirect, cmp.Or(v.status, http.StatusSeeOther))
			return
		}
		v.Request = r.URL.RequestURI()
		html, err := s.render(v, s.Token != "" && s.signedIn(r))
		if err != nil {
			s.Log.Error("cannot render a page", "error", err)
			http.Error(w, "cannot render the page", http.StatusInternalServerError)
			return
		}
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.WriteHeader(max(v.status, http.StatusOK))
		_, _ = w.Write(html) // nobody is left to tell
	})
}

func (s *site) render(v view, signedIn bool) ([]byte, error) {
	var out bytes.Buffer
	frame := map[string]any{"View": v, "SignedIn": signedIn}
	err := errors.Join(
		s.templates.ExecuteTemplate(&out, "top", frame),
		s.templates.ExecuteTemplate(&out, v.Template, v.Data),
		s.templates.ExecuteTemplate(&out, "bottom", frame))
	return out.Bytes(), err
}

// A refusal is the visitor's mistake, and may be shown.
type refusal struct {
	status  int
	message string
}

func (r *refusal) Error() string { return r.message }

func refuse(status int, format string, args ...any) error {
	return &refusal{status, fmt.Sprintf(format, args...)}
}

func noPage(*http.Request) (view, error) {
	return view{}, refuse(http.StatusNotFound, "There is no such page.")
}

func (s *site) explain(err error) view {
	status, message := http.StatusInternalServerError, "Something went wrong. The server's log says what."
	if r, ok := errors.AsType[*refusal](err); ok {
		status, message = r.status, r.message
	} else if _, ok := errors.AsType[*envs.OptionError](err); ok {
		status, message = http.StatusUnprocessableEntity, err.Error()
	} else if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		status, message = http.StatusRequestEntityTooLarge, "The form is larger than 1 MiB."
	} else if errors.Is(err, store.ErrNotFound) {
		status, message = http.StatusNotFound, "There is no such run or episode."
	} else if errors.Is(err, store.ErrGone) {
		status, message = http.StatusServiceUnavailable, "The database of runs was deleted or replaced while this server was running. Start the server again."
	} else {
		s.Log.Error("cannot serve a page", "error", err)
	}
	title := "This page cannot be shown"
	return view{Template: "message", Title: title, Data: [2]string{title, message}, status: status}
}
