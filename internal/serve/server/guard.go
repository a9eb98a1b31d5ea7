package server

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"ticketgym/internal/serve/token"
)

// guard refuses requests from other sites' pages and those without the token.
// Where the listener is not ours, listening is nil and each connection's own address stands for it.
func (s *Server) guard(routes http.Handler, listening net.Addr) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		local := listening
		if local == nil {
			local, _ = r.Context().Value(http.LocalAddrContextKey).(net.Addr)
		}
		tcp, _ := local.(*net.TCPAddr)
		loopback := tcp != nil && tcp.IP.IsLoopback()
		switch {
		case loopback && !s.knownHost(r.Host):
			s.refuse(w, forbidden.with("this server listens on loopback and does not answer to that Host; behind a proxy, name it with --allow-host"))
		case fromAnotherSite(r):
			s.refuse(w, forbidden.with("requests from another site's page are refused"))
		case s.Web != nil && isWeb(r.URL.Path):
			s.Web.ServeHTTP(w, r)
		case !s.authorized(r):
			s.refuse(w, unauthorized.with("this server needs its token: send Authorization: Bearer TOKEN"))
		default:
			routes.ServeHTTP(w, r)
		}
	})
}

// knownHost defeats DNS rebinding, in which a site points its own name at loopback.
func (s *Server) knownHost(host string) bool {
	name := strings.ToLower((&url.URL{Host: host}).Hostname())
	if name == "" || name == "localhost" || strings.HasSuffix(name, ".localhost") {
		return true
	}
	_, err := netip.ParseAddr(name)
	return err == nil || slices.ContainsFunc(s.AllowHosts, func(h string) bool { return strings.EqualFold(h, name) })
}

var sameOrigin http.CrossOriginProtection

func fromAnotherSite(r *http.Request) bool {
	if r.Method == http.MethodGet && r.Header.Get("Sec-Fetch-Mode") == "navigate" {
		return false // a link, or the frame of a hosting page
	}
	// The library lets every GET through, and a WebSocket opens with one.
	return sameOrigin.Check(&http.Request{Method: http.MethodPost, Header: r.Header, Host: r.Host, URL: r.URL}) != nil
}

func isWeb(path string) bool {
	first, _, _ := strings.Cut(strings.TrimPrefix(path, "/"), "/")
	return first == "web" || first == "ui"
}

func (s *Server) authorized(r *http.Request) bool {
	if s.Token == "" || token.Presented(r, s.Token) {
		return true
	}
	if base, ok := strings.CutSuffix(r.URL.Path, "/health"); ok {
		return base == "" || s.mounts[strings.TrimPrefix(base, "/")] != nil
	}
	return r.URL.Path == "/" && s.wantsWeb(r) // only a redirect
}
