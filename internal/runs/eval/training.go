package eval

import (
	"github.com/go-json-experiment/json/jsontext"

	"ticketgym/internal/runs/llm"
)

// A TrainingMessage is a message as a trainer loads it.
type TrainingMessage struct {
	Role       string         `json:"role"`
	Content    string         `json:"content"`
	Reasoning  string         `json:"reasoning_content,omitempty"`
	Thinking   string         `json:"thinking,omitempty"` // the same, where gpt-oss's template looks for it
	Calls      []trainingCall `json:"tool_calls,omitempty"`
	ToolCallID string         `json:"tool_call_id,omitempty"`
}

type trainingCall struct {
	ID       string `json:"id"`
	Type     string `json:"type"`
	Function struct {
		Name      string `json:"name"`
		Arguments any    `json:"arguments"`
	} `json:"function"`
	Extra jsontext.Value `json:"extra_content,omitempty"`
}

// ForTraining gives the chat's messages. OpenAI's API wants a call's arguments in a string, and chat templates want an object.
func (c *Chat) ForTraining(reasoning, forTemplates bool) []TrainingMessage {
	messages := make([]TrainingMessage, len(c.Messages))
	for i, m := range c.Messages {
		t := TrainingMessage{Role: m.Role, Content: m.Content, ToolCallID: m.ToolCallID}
		if reasoning {
			t.Reasoning = c.reasoning[i]
		}
		if forTemplates && (m.Content == "" || m.Calls == nil) { // beside a call, that template takes one or the other
			t.Thinking = t.Reasoning
		}
		for _, call := range m.Calls {
			t.Calls = append(t.Calls, trainingCallOf(call, forTemplates))
		}
		messages[i] = t
	}
	return messages
}

func trainingCallOf(call llm.Call, asObject bool) trainingCall {
	t := trainingCall{ID: call.ID, Type: call.Type, Extra: call.Extra}
	t.Function.Name, t.Function.Arguments = call.Function.Name, string(call.Function.Arguments)
	if asObject {
		t.Function.Arguments = jsontext.Value(call.Function.Arguments)
	}
	return t
}
