// Package wire is JSON as ticketgym speaks it: the same bytes for the same
// value, and tolerant of the lone surrogates and repeated names that models send.
package wire

import (
	"bytes"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

var options = json.JoinOptions(json.Deterministic(true), jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))

// Marshal encodes v.
func Marshal(v any) ([]byte, error) { return json.Marshal(v, options) }

// Append encodes v at the end of b.
func Append(b []byte, v any) ([]byte, error) {
	out := bytes.NewBuffer(b)
	err := json.MarshalWrite(out, v, options)
	return out.Bytes(), err
}

// Unmarshal decodes b into v.
func Unmarshal(b []byte, v any) error { return json.Unmarshal(b, v, options) }
