package web

import (
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"strings"

	"ticketgym/internal/serve/token"
)

// guarded asks for the token, if there is one, before it shows a page.
func (s *site) guarded(p page) page {
	return func(r *http.Request) (view, error) {
		if s.Token == "" || s.signedIn(r) || token.Presented(r, s.Token) {
			return p(r)
		}
		if err := parseForm(r); err != nil {
			return view{}, err
		}
		return signInForm(r.URL.RequestURI(), r.PostForm, false), nil
	}
}

// signInForm carries the fields of a form that was sent too late, so that signing in sends it again.
func signInForm(next string, pending url.Values, wrong bool) view {
	pending = maps.Clone(pending)
	pending.Del("token")
	pending.Del("next")
	return view{Template: "sign-in", Title: "Sign in", Data: map[string]any{"Next": next, "Pending": pending, "Wrong": wrong}, status: http.StatusUnauthorized}
}

// nextPage is where a form asks to go afterwards, if that is one of the pages.
func nextPage(r *http.Request) string {
	// Redirect cleans the path, which can undo a prefix that has dots after it.
	next := r.PostFormValue("next")
	if path, _, _ := strings.Cut(next, "?"); !strings.HasPrefix(path, "/web") || strings.Contains(path, "..") {
		return "/web"
	}
	return next
}

func (s *site) signIn(r *http.Request) (view, error) {
	if err := parseForm(r); err != nil {
		return view{}, err
	}
	if !token.Equal(r.PostForm.Get("token"), s.Token) {
		return signInForm(nextPage(r), r.PostForm, true), nil
	}
	v := view{redirect: nextPage(r), cookie: cookie(r, pass(s.Token))}
	if r.PostForm.Has("steps") {
		v.status = http.StatusTemporaryRedirect // which posts the form again
	}
	return v, nil
}

func signOut(r *http.Request) (view, error) {
	c := cookie(r, "")
	c.MaxAge = -1
	return view{redirect: nextPage(r), cookie: c}, nil
}

func (s *site) signedIn(r *http.Request) bool {
	c, err := r.Cookie(cookie(r, "").Name)
	return err == nil && hmac.Equal([]byte(c.Value), []byte(pass(s.Token)))
}

// pass opens the pages and nothing else, so the browser never keeps the token itself.
func pass(secret string) string {
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write([]byte("ticketgym web pages"))
	return fmt.Sprintf("%x", mac.Sum(nil))
}

func cookie(r *http.Request, value string) *http.Cookie {
	return &http.Cookie{
		// Servers on one host share its cookies whatever their ports.
		Name:  fmt.Sprintf("ticketgym-%.4x", sha256.Sum256([]byte(r.Host))),
		Value: value, Path: "/web", HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: secure(r),
	}
}

func secure(r *http.Request) bool {
	return r.TLS != nil || r.Header.Get("X-Forwarded-Proto") == "https"
}
