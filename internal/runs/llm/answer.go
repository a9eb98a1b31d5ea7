package llm

import (
	"cmp"
	"regexp"
	"strings"
	"time"

	"ticketgym/internal/wire"
)

// An Answer is what a model said, with its reasoning set apart.
type Answer struct {
	Content      string
	Reasoning    string
	Calls        []Call
	FinishReason string
	Model        string // as the endpoint names it
	Usage        *Usage // nil if the endpoint gave none
	Took         time.Duration
	// Retries is set even when Chat fails.
	Retries int
}

// Usage counts an answer's tokens.
type Usage struct {
	In  int `json:"prompt_tokens"`
	Out int `json:"completion_tokens"`
}

// Truncated reports whether the token limit cut the answer short.
func (a Answer) Truncated() bool { return a.FinishReason == "length" }

// A completion is the body of a successful response, or of one that claims to be.
type completion struct {
	Model   string `json:"model"`
	Usage   *Usage `json:"usage"`
	Error   any    `json:"error"`
	Choices []struct {
		FinishReason string `json:"finish_reason"`
		Error        any    `json:"error"`
		Message      *struct {
			Content          any    `json:"content"`
			Reasoning        any    `json:"reasoning"`
			ReasoningContent any    `json:"reasoning_content"`
			Calls            []Call `json:"tool_calls"`
		} `json:"message"`
	} `json:"choices"`
}

// readAnswer reads the body of a response with status 200.
func readAnswer(body []byte) (Answer, *Error) {
	var c completion
	if err := wire.Unmarshal(body, &c); err != nil {
		return Answer{}, &Error{Cause: Outage, Message: "the answer is not a chat completion: " + plain(string(body))}
	}
	if c.Error != nil && c.Error != "" {
		return Answer{}, disguised(c.Error)
	}
	if len(c.Choices) == 0 {
		return Answer{}, &Error{Cause: Outage, Message: "the answer has no choices: " + plain(string(body))}
	}
	choice := c.Choices[0]
	if choice.Error != nil || choice.FinishReason == "error" || choice.Message == nil {
		return Answer{}, disguised(cmp.Or[any](choice.Error, "the answer has no finished message"))
	}
	a := Answer{Calls: choice.Message.Calls, FinishReason: choice.FinishReason, Model: c.Model}
	if c.Usage != nil && c.Usage.In > 0 { // some servers fill in zeros, and no prompt is empty
		a.Usage = c.Usage
	}
	var thought string
	a.Content, thought = splitThinking(textOf(choice.Message.Content))
	a.Reasoning = cmp.Or(textOf(choice.Message.ReasoningContent), textOf(choice.Message.Reasoning)) + thought
	return a, nil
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

var thinkTag = regexp.MustCompile(`(?i)<(/?)(?:think|thinking|reasoning)>`)

// splitThinking parts what is said from what stands in think tags. A chat template
// may open the tag for the model, and the token limit may keep it from closing.
func splitThinking(content string) (said, thought string) {
	var parts [2]strings.Builder
	const outside, inside = 0, 1
	from, where := 0, outside
	for _, tag := range thinkTag.FindAllStringSubmatchIndex(content, -1) {
		next := inside
		if closes := tag[3] > tag[2]; closes {
			where, next = inside, outside
		}
		parts[where].WriteString(content[from:tag[0]])
		from, where = tag[1], next
	}
	parts[where].WriteString(content[from:])
	return strings.TrimSpace(parts[outside].String()), strings.TrimSpace(parts[inside].String())
}
