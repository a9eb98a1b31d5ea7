package eval

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"ticketgym/internal/action"
	"ticketgym/internal/episode"
	"ticketgym/internal/llm"
	"ticketgym/internal/store"
	"ticketgym/internal/wire"
)

// The ways in which a model gives its actions.
const (
	ToolsMode = "tools"
	JSONMode  = "json"
)

// A Model is a language model as an agent.
type Model struct {
	Client *llm.Client
	Mode   string
	Prompt string
	Prices *store.Prices // nil if unknown
	Budget *Budget
}

// play takes e to its end, or returns why it could not.
func (m *Model) play(ctx context.Context, e *episode.Episode, r *Result) error {
	c := newChat(e, m.Mode, m.Prompt)
	defer func() { r.Chat = c.messages }()
	var tools []llm.Tool
	if m.Mode == ToolsMode {
		tools = Tools(e)
	}
	for !e.Done() {
		if err := m.Budget.check(); err != nil {
			return err
		}
		answer, err := m.Client.Chat(ctx, c.messages, tools)
		r.Retries += answer.Retries
		if err != nil {
			return err
		}
		m.account(answer, r)
		r.Transcript.Turns = append(r.Transcript.Turns, turn(answer, len(e.Actions)+1))
		c.take(answer)
		r.Repairs = c.repairs
	}
	return nil
}

func (m *Model) account(answer llm.Answer, r *Result) {
	r.Seconds += answer.Took.Seconds()
	r.AnsweredBy = cmp.Or(answer.Model, r.AnsweredBy)
	if answer.Truncated() {
		r.Truncations++
	}
	if answer.Usage == nil {
		r.NoUsage, r.Cost = true, nil
		m.Budget.spend(nil)
		return
	}
	r.TokensIn += answer.Usage.In
	r.TokensOut += answer.Usage.Out
	m.Budget.spend(m.cost(answer.Usage.In, answer.Usage.Out))
	if !r.NoUsage {
		r.Cost = m.cost(r.TokensIn, r.TokensOut)
	}
}

func (m *Model) cost(in, out int) *float64 {
	if m.Prices == nil {
		return nil
	}
	return new((float64(in)*m.Prices.Input + float64(out)*m.Prices.Output) / 1e6)
}

func turn(answer llm.Answer, step int) store.Turn {
	t := store.Turn{Step: step, Content: answer.Content, Reasoning: answer.Reasoning, FinishReason: answer.FinishReason}
	for _, call := range answer.Calls {
		t.Calls = append(t.Calls, store.Call{Name: call.Function.Name, Arguments: string(call.Function.Arguments)})
	}
	return t
}

// A chat is an episode as a model sees it.
type chat struct {
	e        *episode.Episode
	mode     string
	messages []llm.Message
	ids      map[string]bool // of the tool calls so far
	repairs  int
}

func newChat(e *episode.Episode, mode, prompt string) *chat {
	c := &chat{e: e, mode: mode, ids: map[string]bool{}}
	first := e.Text()
	if mode == JSONMode {
		first += "\n\n" + actionForms(e)
	}
	c.add(llm.System, prompt)
	c.add(llm.User, first)
	return c
}

func (c *chat) add(role, content string) {
	c.messages = append(c.messages, llm.Message{Role: role, Content: content})
}

// take plays an answer, which always uses at least one step.
func (c *chat) take(answer llm.Answer) {
	if len(answer.Calls) > 0 {
		c.takeCalls(answer)
		return
	}
	c.add(llm.Assistant, cmp.Or(answer.Content, "(no answer)")) // some endpoints refuse an empty message
	object, repaired := llm.Object(answer.Content, "action_type")
	if repaired {
		c.repairs++
	}
	switch {
	case object != nil:
		c.add(llm.User, c.step(object))
	case answer.Truncated(): // and so perhaps reasoning that never reached its closing tag
		c.add(llm.User, c.misstep("Your answer was cut off at the token limit."))
	case answer.Content == "":
		c.add(llm.User, c.misstep("Your answer was empty."))
	case c.mode == JSONMode:
		c.add(llm.User, c.misstep(`Your answer held no JSON object with an "action_type".`))
	default:
		c.add(llm.User, c.step(c.e.Say(answer.Content)))
	}
}

// takeCalls runs the calls in order and answers each. What goes back in the history
// has an id and valid JSON, since servers parse it again on every later turn.
func (c *chat) takeCalls(answer llm.Answer) {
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
	c.messages = append(append(c.messages, said), results...)
}

func (c *chat) uniqueID(id string) string {
	for n := len(c.ids) + 1; id == "" || c.ids[id]; n++ {
		id = fmt.Sprintf("call%05d", n) // Mistral's templates want nine letters and digits
	}
	c.ids[id] = true
	return id
}

func (c *chat) step(a action.Action) string {
	c.e.Step(a)
	return c.e.Text()
}

// misstep plays an answer that holds no action as just that: an empty, invalid action.
func (c *chat) misstep(why string) string { return why + "\n" + c.step(action.Action{}) }
