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
	Messages []llm.Message
	Tools    []llm.Tool

	e         *episode.Episode
	mode      string
	ids       map[string]bool // of the tool calls so far
	result    *Result         // counts repairs and incidents
	room      allowance       // for the actions
	reasoning map[int]string  // by message
	voice     func()          // rewords the customer's answer to the step just taken
}

func newChat(e *episode.Episode, mode, prompt string, r *Result) *Chat {
	c := &Chat{e: e, mode: mode, ids: map[string]bool{}, result: r, reasoning: map[int]string{}}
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
	said := llm.Message{Role: llm.Assistant, Content: clip(answer.Content, maxKept)}
	if c.mode == ToolsMode && answer.Thinking.Size() <= maxThinking {
		said.Thinking = answer.Thinking
	}
	c.reasoning[len(c.Messages)] = clip(answer.Reasoning, maxKept)
	if len(answer.Calls) > 0 {
		c.takeCalls(said, answer.Calls[:min(len(answer.Calls), maxCalls)])
		return
	}
	if said.Content == "" || answer.Malformed() { // some endpoints refuse an empty message
		said.Content = "(no answer)"
	}
	c.Messages = append(c.Messages, said)
	c.add(llm.User, c.takeText(answer))
}

// takeText plays an answer that has no tool calls, and gives what came of it.
func (c *Chat) takeText(answer llm.Answer) string {
	a, repaired, fault := readText(c.e, answer, c.mode)
	if a == nil {
		return c.misstep(fault)
	}
	if repaired {
		c.result.Repairs++
	}
	return c.step(a)
}

// takeCalls runs the calls in order and answers each. What goes back in the history
// has an id and valid JSON, since servers parse it again on every later turn.
func (c *Chat) takeCalls(said llm.Message, calls []llm.Call) {
	var results []llm.Message
	for _, call := range calls {
		name := clip(call.Function.Name, maxName)
		arguments, result := c.takeCall(name, string(call.Function.Arguments))
		call.ID, call.Type = c.uniqueID(call.ID), llm.FunctionType
		call.Function = llm.Invocation{Name: name, Arguments: llm.Arguments(arguments)}
		said.Calls = append(said.Calls, call)
		results = append(results, llm.Message{Role: llm.ToolRole, ToolCallID: call.ID, Content: result})
	}
	c.Messages = append(append(c.Messages, said), results...)
}

func (c *Chat) takeCall(name, sent string) (valid, result string) {
	switch {
	case c.e.Done():
		return "{}", "Not run: the episode had ended."
	case len(sent) > maxKept:
		return "{}", c.misstep(tooLong)
	}
	arguments, repaired := llm.Object(cmp.Or(strings.TrimSpace(sent), "{}"), "")
	encoded, err := wire.Marshal(arguments)
	if arguments == nil || err != nil {
		return "{}", c.misstep(mistake{why: "The arguments were not a JSON object."})
	}
	if repaired {
		c.result.Repairs++
	}
	return string(encoded), c.step(c.e.Call(name, arguments))
}

func (c *Chat) uniqueID(id string) string {
	for n := len(c.ids) + 1; id == "" || c.ids[id]; n++ {
		id = fmt.Sprintf("call%05d", n) // Mistral's templates want nine letters and digits
	}
	c.ids[id] = true
	return id
}

// step plays an action of the model's, unless it is too large to keep or would show the customer a tool call.
func (c *Chat) step(a action.Action) string {
	delete(a, episode.WordingField) // the customer's words are not the agent's to choose
	encoded, err := wire.Marshal(a)
	switch {
	case err != nil || len(encoded) > c.room.take(len(encoded)):
		return c.misstep(tooLong)
	case llm.HoldsCallTag(string(encoded)):
		return c.misstep(callInText)
	}
	c.e.Step(a)
	c.voice()
	return c.e.Text()
}

// misstep plays an answer that holds no action as just that: an empty, invalid action.
func (c *Chat) misstep(m mistake) string {
	if m.incident != "" {
		c.result.count(m.incident)
	}
	c.e.Step(action.Action{})
	return m.why + "\n" + c.e.Text()
}
