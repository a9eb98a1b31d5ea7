package server

import (
	"bytes"
	"fmt"
	"io"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"ticketgym/internal/wire"
	"ticketgym/internal/world/action"
)

// Limits on one request.
const (
	maxBytes  = 1 << 20
	maxValues = 20_000 // decoded, a value can take 20 times its text, and an episode keeps its actions
	maxDepth  = 32
	maxID     = 255
)

type object = map[string]any

// scratch is the memory for one request. It is pooled, so an idle client holds none.
type scratch struct {
	in    bytes.Buffer
	limit io.LimitedReader
	out   encoder
}

var scratchPool = sync.Pool{New: func() any { return new(scratch) }}

func borrow() *scratch { return scratchPool.Get().(*scratch) }

func (s *scratch) release() {
	if s.in.Cap()+cap(s.out.bytes) > 256<<10 {
		return
	}
	s.in.Reset()
	s.limit.R = nil
	s.out.clear()
	scratchPool.Put(s)
}

var errTooLarge = tooLarge.with("a request may be at most %d bytes", maxBytes)

// read returns all of r, valid until release.
func (s *scratch) read(r io.Reader) ([]byte, error) {
	s.limit = io.LimitedReader{R: r, N: maxBytes + 1}
	if _, err := s.in.ReadFrom(&s.limit); err != nil {
		return nil, stalled.with("the request did not arrive in full")
	}
	if s.in.Len() > maxBytes {
		return nil, errTooLarge
	}
	return s.in.Bytes(), nil
}

// decode reads a JSON object. No text and null both give an empty one.
func decode(text []byte) (object, error) {
	if len(bytes.TrimSpace(text)) == 0 {
		return object{}, nil
	}
	value, err := wire.Decode(text, maxDepth, maxValues)
	if err != nil {
		return nil, badJSON.with("invalid JSON: %.300v", err)
	}
	fields, err := asObject(value, "")
	if err != nil {
		return nil, badValue.with("the request must be a JSON object")
	}
	return fields, nil
}

// asObject takes null for an empty object.
func asObject(value any, field string) (object, error) {
	switch value := value.(type) {
	case nil:
		return object{}, nil
	case object:
		return value, nil
	}
	return nil, invalid(field, "must be a JSON object")
}

// addQuery fills in from a query string the fields that a request lacks.
func addQuery(fields object, query string) error {
	if query == "" {
		return nil
	}
	values, err := url.ParseQuery(query)
	if err != nil {
		return badValue.with("the query string is malformed: %v", err)
	}
	for key := range values {
		if fields[key] == nil {
			fields[key] = strings.ToValidUTF8(values.Get(key), "\ufffd") // as JSON is read
		}
	}
	return nil
}

// takeID removes an id from fields and returns it, or "" if there is none.
func takeID(fields object, key string) (string, error) {
	value := fields[key]
	delete(fields, key)
	switch id := value.(type) {
	case nil:
		return "", nil
	case float64:
		return strconv.FormatFloat(id, 'g', -1, 64), nil
	case string:
		if utf8.RuneCountInString(id) <= maxID {
			return id, nil
		}
	}
	return "", invalid(key, fmt.Sprintf("must be a string of at most %d characters", maxID))
}

// A stepRequest is the body of POST /step, in either form.
type stepRequest struct {
	action    action.Action
	flat      bool
	requestID string
}

func decodeStep(body object) (step stepRequest, err error) {
	if step.requestID, err = takeID(body, "request_id"); err != nil {
		return step, err
	}
	if wrapped := body["action"]; wrapped != nil {
		step.action, err = asObject(wrapped, "action")
		return step, err
	}
	delete(body, "action")
	delete(body, "timeout_s")
	if len(body) == 0 {
		return step, invalid("action", `is missing: send {"action": {"action_type": ...}}`)
	}
	step.action, step.flat = body, true
	return step, nil
}
