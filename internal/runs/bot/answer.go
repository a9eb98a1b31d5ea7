package bot

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"ticketgym/internal/runs/llm"
	"ticketgym/internal/wire"
)

// wholeBody is the path of an answer that is the response itself, as text or as a JSON string.
const wholeBody = "."

// read finds the text of a response, which may be streamed as server-sent events or as JSON lines. Its error completes "the bot".
func (api *API) read(contentType string, body []byte) (text string, found bool, err error) {
	switch {
	case strings.Contains(contentType, "event-stream") || bytes.HasPrefix(body, []byte("data:")):
		return readAll(events(string(body)), api.Chunk)
	case strings.Contains(contentType, "ndjson") || strings.Contains(contentType, "jsonl"):
		return readAll(strings.FieldsFunc(string(body), func(r rune) bool { return r == '\n' }), api.Chunk)
	}
	return readAll([]string{string(body)}, api.Answer)
}

// events gives the data of each server-sent event.
func events(stream string) (all []string) {
	for block := range strings.SplitSeq(strings.ReplaceAll(stream, "\r\n", "\n"), "\n\n") {
		var lines []string
		for line := range strings.SplitSeq(block, "\n") {
			if data, ok := strings.CutPrefix(line, "data:"); ok {
				lines = append(lines, strings.TrimPrefix(data, " "))
			}
		}
		if data := strings.Join(lines, "\n"); lines != nil && data != "[DONE]" {
			all = append(all, data)
		}
	}
	return all
}

func readAll(pieces []string, path string) (string, bool, error) {
	var text strings.Builder
	found, calls := false, false
	for _, piece := range pieces {
		var value any
		_ = wire.Unmarshal([]byte(piece), &value) // what is not JSON has no members
		if _, quoted := value.(string); path == wholeBody && !quoted {
			value = piece
		}
		if failure := follow(value, "error"); len(failure) > 0 && failure[0] != "" && failure[0] != false {
			return "", false, fmt.Errorf("answered with an error: %.300s", llm.Plain(piece))
		}
		texts := textsOf(follow(value, path))
		text.WriteString(strings.Join(texts, "\n\n"))
		found, calls = found || len(texts) > 0, calls || follow(value, "choices.0.message.tool_calls.0") != nil || follow(value, "choices.0.delta.tool_calls.0") != nil
	}
	if calls && text.Len() == 0 {
		return "", false, errors.New("answered with a tool call, which it must make itself at tools_url; a bare model is evaluated with --model")
	}
	return text.String(), found, nil
}

// textsOf takes strings, and OpenAI's lists of parts.
func textsOf(values []any) (texts []string) {
	for _, value := range values {
		switch value := value.(type) {
		case string:
			texts = append(texts, value)
		case []any:
			texts = append(texts, textsOf(value)...)
		case map[string]any:
			if text, ok := value["text"].(string); ok && value["type"] == "text" {
				texts = append(texts, text)
			}
		}
	}
	return texts
}

// follow gives what is at a path such as "choices.0.message". A negative index counts from the end, and * is every item.
func follow(value any, path string) (found []any) {
	if value == nil {
		return nil
	}
	if path == "" || path == wholeBody {
		return []any{value}
	}
	name, rest, _ := strings.Cut(path, ".")
	switch value := value.(type) {
	case map[string]any:
		return follow(value[name], rest)
	case []any:
		n, err := strconv.Atoi(name)
		for i, item := range value {
			if name == "*" || err == nil && (n == i || n == i-len(value)) {
				found = append(found, follow(item, rest)...)
			}
		}
	}
	return found
}
