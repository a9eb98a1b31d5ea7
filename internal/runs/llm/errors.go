package llm

import (
	"fmt"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"

	"ticketgym/internal/wire"
)

// A Cause says in a few fixed words why there is no answer.
type Cause string

// The causes. Outage and RateLimited are tried again.
const (
	Outage       Cause = "endpoint outage"
	RateLimited  Cause = "rate limited"
	Overflow     Cause = "context overflow"
	Refused      Cause = "request refused"
	Unauthorized Cause = "key refused"
	NoQuota      Cause = "out of quota"
	Unreachable  Cause = "endpoint not found"
)

// An Error is the endpoint's failure, never the model's.
type Error struct {
	Cause   Cause
	Status  int    // 0 if no response came, or it claimed success
	Message string // one printable line, without the key

	retryAfter time.Duration
}

func (e *Error) Error() string {
	if e.Status == 0 {
		return fmt.Sprintf("%s: %.400s", e.Cause, e.Message)
	}
	return fmt.Sprintf("%s (status %d): %.400s", e.Cause, e.Status, e.Message)
}

// Fatal reports whether every further request would fail too.
func (e *Error) Fatal() bool {
	return e.Cause == Unauthorized || e.Cause == NoQuota || e.Cause == Unreachable || e.retryAfter > longestPause
}

// Transient reports whether the same request may succeed later.
func (e *Error) Transient() bool { return (e.Cause == Outage || e.Cause == RateLimited) && !e.Fatal() }

// No status marks an overflow. These are the words of OpenAI, vLLM, SGLang,
// llama.cpp, TGI, transformers, Anthropic and Gemini.
var overflowWords = regexp.MustCompile(`(?i)context[ _](length|size|window|limit)|max.model.len|` +
	`(prompt|input) is too long|max_new_tokens. must be|exceeds the maximum number of tokens`)

// classify reads a failed response.
func classify(status int, body []byte) *Error {
	var detail any
	if wire.Unmarshal(body, &detail) != nil {
		detail = string(body)
	}
	return &Error{Cause: causeOf(status, string(body)), Status: status, Message: describe(detail)}
}

// disguised reads an error that came with status 200. Routers put the real status in its code.
func disguised(detail any) *Error {
	status := http.StatusBadGateway
	if object, ok := detail.(map[string]any); ok {
		if code, err := strconv.Atoi(fmt.Sprint(object["code"])); err == nil && code >= 400 && code < 600 {
			status = code
		}
	}
	return &Error{Cause: causeOf(status, fmt.Sprint(detail)), Message: describe(detail)}
}

func causeOf(status int, body string) Cause {
	switch {
	case status == http.StatusPaymentRequired || strings.Contains(body, "insufficient_quota"):
		return NoQuota
	case status == http.StatusUnauthorized:
		return Unauthorized
	case status == http.StatusTooManyRequests:
		return RateLimited
	case overflowWords.MatchString(body):
		return Overflow
	case status == http.StatusRequestTimeout || status >= 500:
		return Outage
	}
	return Refused
}

// describe finds the message in an error of any shape.
func describe(detail any) string {
	switch detail := detail.(type) {
	case nil:
		return ""
	case []any:
		if len(detail) > 0 {
			return describe(detail[0])
		}
	case map[string]any:
		for _, name := range []string{"error", "message", "detail", "msg"} {
			if message := describe(detail[name]); message != "" {
				return message
			}
		}
	}
	return plain(fmt.Sprint(detail))
}

var markup = regexp.MustCompile(`(?is)<(style|script)\b.*?</(style|script)>|<[a-z/!][^>]*>`)

// plain makes a server's text, which may be a proxy's HTML page, one line that is safe on a terminal.
func plain(text string) string {
	const enough = 16 << 10
	text = markup.ReplaceAllString(text[:min(len(text), enough)], " ")
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) }), " ")
}
