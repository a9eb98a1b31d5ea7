// Package token checks the secret that a server asks its clients for.
package token

import (
	"crypto/subtle"
	"net/http"
	"strings"
)

// Presented reports whether a request has the wanted token in its Authorization header.
func Presented(r *http.Request, want string) bool {
	scheme, given, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	return strings.EqualFold(scheme, "Bearer") && Equal(given, want)
}

// Equal takes a time that does not depend on how much of the token is right.
func Equal(given, want string) bool {
	return subtle.ConstantTimeCompare([]byte(given), []byte(want)) == 1
}
