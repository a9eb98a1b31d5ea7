package llm

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"ticketgym/internal/wire"
)

// An Answer is what a model said, with its reasoning set apart.
type Answer struct {
	Content       string
	Reasoning     string
	ThoughtInText bool     // some of the reasoning was cut out of the content
	Thinking      Thinking // to send back with this answer
	Calls         []Call
	FinishReason  string
	Model         string // as the endpoint names it
	Usage         *Usage // nil if the endpoint gave none that can be believed
	Took          time.Duration
	// Retries is set even when Chat fails.
	Retries int
}

// Usage counts an answer's tokens.
type Usage struct{ In, Out int }

// rejectedCall stands in for the finish reason when a malformed call came back as an error.
const rejectedCall = "malformed_function_call"

// Truncated reports whether the token limit cut the answer short.
func (a Answer) Truncated() bool { return a.FinishReason == "length" }

// Filtered reports whether a content filter stopped the answer. Gemini adds its reason after a colon.
func (a Answer) Filtered() bool { return strings.HasPrefix(a.FinishReason, "content_filter") }

// Malformed reports whether the model tried a tool call that the endpoint could not parse.
// Content is then whatever the endpoint said of it.
func (a Answer) Malformed() bool {
	return len(a.Calls) == 0 && strings.Contains(strings.ToLower(a.FinishReason), rejectedCall)
}

// A completion is the body of a successful response, or of one that claims to be.
type completion struct {
	Model   string   `json:"model"`
	Usage   any      `json:"usage"`
	Error   any      `json:"error"`
	Choices []choice `json:"choices"`
}

type choice struct {
	FinishReason string `json:"finish_reason"`
	NativeReason string `json:"native_finish_reason"` // OpenRouter's copy of the provider's own
	Error        any    `json:"error"`
	Message      *struct {
		Content          any            `json:"content"`
		Reasoning        any            `json:"reasoning"`
		ReasoningContent any            `json:"reasoning_content"`
		ReasoningDetails jsontext.Value `json:"reasoning_details"`
		Extra            jsontext.Value `json:"extra_content"`
		Calls            []Call         `json:"tool_calls"`
	} `json:"message"`
}

// ReadAnswer reads the body of a response with status 200.
func ReadAnswer(body []byte) (Answer, *Error) {
	var c completion
	if err := wire.Unmarshal(body, &c); err != nil {
		return Answer{}, &Error{Cause: Outage, Message: "the answer is not a chat completion: " + Plain(string(body))}
	}
	if c.Error != nil && c.Error != "" {
		return Answer{}, disguised(c.Error)
	}
	if len(c.Choices) == 0 {
		return Answer{}, &Error{Cause: Outage, Message: "the answer has no choices: " + Plain(string(body))}
	}
	first := c.Choices[0]
	a := Answer{FinishReason: first.FinishReason, Model: c.Model, Usage: readUsage(c.Usage)}
	if strings.EqualFold(first.NativeReason, rejectedCall) {
		a.FinishReason = rejectedCall
	}
	m := first.Message
	stopped := a.Filtered() || a.Malformed()
	switch {
	case !stopped && (first.Error != nil || first.FinishReason == "error" || m == nil):
		return Answer{}, disguised(cmp.Or[any](first.Error, "the answer has no finished message"))
	case m == nil:
		return a, nil
	}
	said, thought := splitThinking(textOf(m.Content))
	a.Content, a.Calls, a.ThoughtInText = said, m.Calls, thought != ""
	a.Reasoning = cmp.Or(textOf(m.ReasoningContent), textOf(m.Reasoning)) + thought
	a.Thinking = Thinking{Reasoning: textOf(m.Reasoning), Details: unlessNull(m.ReasoningDetails), Extra: unlessNull(m.Extra)}
	if content, ok := m.ReasoningContent.(string); ok {
		a.Thinking.ReasoningContent = &content
	}
	return a, nil
}

func unlessNull(v jsontext.Value) jsontext.Value {
	if v.Kind() == 'n' {
		return nil
	}
	return v
}

// readUsage takes counts in any spelling of a number. Gemini's thinking is only in the total, and is billed as output.
func readUsage(usage any) *Usage {
	fields, _ := usage.(map[string]any)
	var counts [3]int
	for i, name := range []string{"prompt_tokens", "completion_tokens", "total_tokens"} {
		if fields[name] == nil {
			continue
		}
		n, err := strconv.ParseFloat(fmt.Sprint(fields[name]), 64)
		if err != nil || !(n >= 0 && n <= math.MaxInt32) {
			return nil
		}
		counts[i] = int(math.Ceil(n))
	}
	in, out, total := counts[0], counts[1], counts[2]
	if in == 0 { // some servers fill in zeros, and no prompt is empty
		return nil
	}
	return &Usage{in, max(out, total-in)}
}

// textOf reads content that is a string, or a list of parts of which only text counts.
func textOf(content any) string {
	switch content := content.(type) {
	case string:
		return content
	case map[string]any:
		if content["type"] == "text" {
			return textOf(content["text"])
		}
	case []any:
		var all strings.Builder
		for _, part := range content {
			all.WriteString(textOf(part))
		}
		return all.String()
	}
	return ""
}
