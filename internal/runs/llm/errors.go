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
	Filtered     Cause = "content filter"

	malformed Cause = "malformed call" // the model's failure, which Chat gives as an Answer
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

// A call that the server could not parse, in the words of Groq, Ollama and llama.cpp.
var malformedWords = regexp.MustCompile(`(?i)tool_use_failed|output_parse_failed|error parsing tool call|tool call parsing failed|` +
	`XML syntax error on line|Failed to parse (tool call arguments|input at pos)`)

// Gemini refuses a key with a 400.
var badKeyWords = regexp.MustCompile(`(?i)API_KEY_INVALID|API key (not valid|expired)|pass a valid API key|(incorrect|invalid) API key`)

// A filter on the request, in the words of Azure, OpenAI and OpenRouter.
var filterWords = regexp.MustCompile(`(?i)content_filter|content_policy_violation|content management policy|requires moderation|flagged_input`)

// Gemini's wait is in the body, perhaps quoted inside a router's error.
var retryDelay = regexp.MustCompile(`retryDelay\\*"\s*:\s*\\*"([\d.]+s)|(?i:retry in) ([\d.]+m?s)`)

// classify reads a failed response.
func classify(status int, body []byte) *Error {
	failure := diagnose(status, string(body), decoded(body))
	failure.Status = status
	return failure
}

// decoded reads JSON, and leaves anything else as text.
func decoded(body []byte) (detail any) {
	if wire.Unmarshal(body, &detail) != nil {
		return string(body)
	}
	return detail
}

// disguised reads an error that came with status 200. Routers put the real status in its code.
func disguised(detail any) *Error {
	status := http.StatusBadGateway
	if object, ok := detail.(map[string]any); ok {
		if code, err := strconv.Atoi(fmt.Sprint(object["code"])); err == nil && code >= 400 && code < 600 {
			status = code
		}
	}
	body, _ := wire.Marshal(detail) // it was read from JSON
	return diagnose(status, string(body), detail)
}

func diagnose(status int, body string, detail any) *Error {
	body = body[:min(len(body), 64<<10)]
	failure := &Error{Cause: causeOf(status, body), Message: describe(detail)}
	if failure.Transient() {
		for _, wait := range retryDelay.FindAllStringSubmatch(body, -1) {
			asked, _ := time.ParseDuration(wait[1] + wait[2]) // zero if it is no duration
			failure.retryAfter = max(failure.retryAfter, asked)
		}
	}
	return failure
}

func causeOf(status int, body string) Cause {
	switch {
	case status == http.StatusUnauthorized:
		return Unauthorized
	case status != http.StatusTooManyRequests && malformedWords.MatchString(body): // before other words, since it quotes the model
		return malformed
	case status == http.StatusPaymentRequired || strings.Contains(body, "insufficient_quota"):
		return NoQuota
	case status == http.StatusTooManyRequests:
		return RateLimited
	case overflowWords.MatchString(body):
		return Overflow
	case status == http.StatusRequestTimeout || status >= 500:
		return Outage
	case badKeyWords.MatchString(body):
		return Unauthorized
	case filterWords.MatchString(body):
		return Filtered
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
				return message + particulars(detail)
			}
		}
	}
	return Plain(fmt.Sprint(detail))
}

// particulars gives what some errors keep beside their message: Groq the model's own
// output, and OpenRouter the provider's error, often as JSON inside a string.
func particulars(detail map[string]any) string {
	if generation, ok := detail["failed_generation"].(string); ok {
		return ": " + printable(generation)
	}
	metadata, _ := detail["metadata"].(map[string]any)
	raw := metadata["raw"]
	if text, ok := raw.(string); ok {
		raw = decoded([]byte(text))
	}
	if raw == nil {
		return ""
	}
	return ": " + describe(raw)
}

var markup = regexp.MustCompile(`(?is)<(style|script)\b.*?</(style|script)>|<[a-z/!][^>]*>`)

// Plain makes a server's text, which may be a proxy's HTML page, one line that is safe on a terminal.
func Plain(text string) string {
	return printable(markup.ReplaceAllString(text[:min(len(text), longestMessage)], " "))
}

const longestMessage = 16 << 10

func printable(text string) string {
	text = text[:min(len(text), longestMessage)]
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) }), " ")
}
