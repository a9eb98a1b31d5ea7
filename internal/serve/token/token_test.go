package token

import (
	"net/http"
	"testing"
)

func TestPresented(t *testing.T) {
	for header, want := range map[string]bool{
		"Bearer sesame": true, "bearer sesame": true, "Bearer Sesame": false, "Bearer sesame ": false, "Basic sesame": false, "sesame": false, "": false,
	} {
		if got := Presented(&http.Request{Header: http.Header{"Authorization": {header}}}, "sesame"); got != want {
			t.Errorf("%q: got %t", header, got)
		}
	}
}
