// Package wire is JSON as ticketgym speaks it: the same bytes for the same
// value, and tolerant of the lone surrogates and repeated names that models send.
package wire

import (
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Options are those of Marshal and Unmarshal, for callers that stream.
var Options = json.JoinOptions(json.Deterministic(true), jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))

// Marshal encodes v.
func Marshal(v any) ([]byte, error) { return json.Marshal(v, Options) }

// Unmarshal decodes b into v.
func Unmarshal(b []byte, v any) error { return json.Unmarshal(b, v, Options) }
