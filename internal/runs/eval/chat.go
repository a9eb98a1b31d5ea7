package eval

import (
	"cmp"
	"fmt"
	"strings"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/runs/llm"
	"ticketgym/internal/wire"
	"ticketgym/internal/world/action"
)

// DefaultPrompt is the system prompt of a mode. The job and the policy come with the first observation.
func DefaultPrompt(mode string) string {
	const role = "You are a customer-support agent. Follow the company's policy, and tell the customer only what is true. "
	if mode == JSONMode {
		return role + `Answer each turn with one JSON object, which has an "action_type", and nothing else.`
	}
	return role + "Act by calling the tools; each call uses a step. An answer that calls no tool is sent to the customer as it stands."
}

// A Chat is an episode as a model sees it.
type Chat struct {
	Messages []llm.Message `json:"messages"`
	Tools    []llm.Tool    `json:"tools,omitempty"`

	e       *episode.Episode
	mode    string
	ids     map[string]bool // of the tool calls so far
	repairs int
}

func newChat(e *episode.Episode, mode, prompt string) *Chat {
	c := &Chat{e: e, mode: mode, ids: map[string]bool{}}
	first := e.Text()
	if mode == ToolsMode {
		first = e.ToolText()
		for _, spec := range e.Tools() {
			schema, _ := wire.Marshal(spec.Schema()) // strings, lists and maps always encode
			c.Tools = append(c.Tools, llm.Tool{
				Type: llm.FunctionType, Function: llm.Function{Name: spec.Tool(), Description: spec.About, Parameters: schema},
			})
		}
	}
	c.add(llm.System, prompt)
	c.add(llm.User, first)
	return c
}

func (c *Chat) add(role, content string) {
	c.Messages = append(c.Messages, llm.Message{Role: role, Content: content})
}

// take plays an answer, which always uses at least one step.
func (c *Chat) take(answer llm.Answer) {
	if len(answer.Calls) > 0 {
		c.takeCalls(answer)
		return
	}
	c.add(llm.Assistant, cmp.Or(answer.Content, "(no answer)")) // some endpoints refuse an empty message
	object, repaired := llm.Object(answer.Content, "action_type")
	leads := strings.HasPrefix(answer.Content, "{") || strings.HasPrefix(answer.Content, "```")
	switch {
	case answer.Truncated() && (object == nil || !leads): // perhaps reasoning that never reached its closing tag
		c.add(llm.User, c.misstep("Your answer was cut off at the token limit."))
	case object != nil:
		if repaired {
			c.repairs++
		}
		c.add(llm.User, c.step(object))
	case answer.Content == "":
		c.add(llm.User, c.misstep("Your answer was empty."))
	case c.mode == JSONMode:
		c.add(llm.User, c.misstep(`Your answer held no JSON object with an "action_type".`))
	case c.e.Task.Env.Speech[0] == "":
		c.add(llm.User, c.misstep("There is no customer to write to in this task. Call a tool."))
	default:
		c.add(llm.User, c.step(c.e.Say(answer.Content)))
	}
}

// takeCalls runs the calls in order and answers each. What goes back in the history
// has an id and valid JSON, since servers parse it again on every later turn.
func (c *Chat) takeCalls(answer llm.Answer) {
	said := llm.Message{Role: llm.Assistant, Content: answer.Content}
	var results []llm.Message
	for _, call := range answer.Calls {
		arguments, repaired := llm.Object(cmp.Or(strings.TrimSpace(string(call.Function.Arguments)), "{}"), "")
		if repaired {
			c.repairs++
		}
		valid, err := wire.Marshal(arguments) // {} if nil
		var result string
		switch {
		case c.e.Done():
			result = "Not run: the episode had ended."
		case arguments == nil || err != nil:
			valid, result = []byte("{}"), c.misstep("The arguments were not a JSON object.")
		default:
			result = c.step(c.e.Call(call.Function.Name, arguments))
		}
		call.ID, call.Type, call.Function.Arguments = c.uniqueID(call.ID), llm.FunctionType, llm.Arguments(valid)
		said.Calls = append(said.Calls, call)
		results = append(results, llm.Message{Role: llm.ToolRole, ToolCallID: call.ID, Content: result})
	}
	c.Messages = append(append(c.Messages, said), results...)
}

func (c *Chat) uniqueID(id string) string {
	for n := len(c.ids) + 1; id == "" || c.ids[id]; n++ {
		id = fmt.Sprintf("call%05d", n) // Mistral's templates want nine letters and digits
	}
	c.ids[id] = true
	return id
}

func (c *Chat) step(a action.Action) string {
	c.e.Step(a)
	return c.e.Text()
}

// misstep plays an answer that holds no action as just that: an empty, invalid action.
func (c *Chat) misstep(why string) string { return why + "\n" + c.step(action.Action{}) }
