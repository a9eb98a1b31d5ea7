package llm

import (
	"github.com/go-json-experiment/json/jsontext"

	"ticketgym/internal/wire"
)

// A Message is one entry of a chat, as the endpoint takes it.
type Message struct {
	Role       string `json:"role"`
	Content    string `json:"content"`
	Calls      []Call `json:"tool_calls,omitempty"`
	ToolCallID string `json:"tool_call_id,omitempty"`
	Thinking
}

// Thinking is an answer's reasoning, under the names by which it came. With tools, DeepSeek refuses
// a chat that lacks its reasoning_content, and Gemini one that lacks its signatures.
type Thinking struct {
	ReasoningContent *string        `json:"reasoning_content,omitzero"`
	Reasoning        string         `json:"reasoning,omitzero"`
	Details          jsontext.Value `json:"reasoning_details,omitzero"`
	Extra            jsontext.Value `json:"extra_content,omitzero"`
}

// Size counts its bytes.
func (t Thinking) Size() int {
	size := len(t.Reasoning) + len(t.Details) + len(t.Extra)
	if t.ReasoningContent != nil {
		size += len(*t.ReasoningContent)
	}
	return size
}

// The roles of a Message.
const (
	System    = "system"
	User      = "user"
	Assistant = "assistant"
	ToolRole  = "tool"
)

// A Call is a model's use of a tool.
type Call struct {
	ID       string     `json:"id"`
	Type     string     `json:"type"`
	Function Invocation `json:"function"`
	// Extra is a provider's own signature of the call, which it wants back.
	Extra jsontext.Value `json:"extra_content,omitempty"`
}

// An Invocation names a tool. From a model, Arguments need not be valid JSON.
type Invocation struct {
	Name      string    `json:"name"`
	Arguments Arguments `json:"arguments"`
}

// Arguments are JSON inside a string. Some servers leave out the string.
type Arguments string

// UnmarshalJSON takes a string's contents, and any other value as it is written.
func (a *Arguments) UnmarshalJSON(data []byte) error {
	if kind := jsontext.Value(data).Kind(); kind == '"' || kind == 'n' {
		return wire.Unmarshal(data, (*string)(a))
	}
	*a = Arguments(data)
	return nil
}

// A Tool is an action on offer to a model.
type Tool struct {
	Type     string   `json:"type"`
	Function Function `json:"function"`
}

// A Function describes a tool. Parameters is a JSON Schema, encoded once since every request repeats it.
type Function struct {
	Name        string         `json:"name"`
	Description string         `json:"description"`
	Parameters  jsontext.Value `json:"parameters"`
}

// FunctionType is the Type of every Tool and Call.
const FunctionType = "function"
