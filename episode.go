package ticketgym

import (
	"encoding/json"
	"errors"
	"fmt"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/runs/transcript"
	"ticketgym/internal/wire"
)

// ErrOver is the error for a step after the end of an episode.
var ErrOver = errors.New("the episode is over")

// An Episode is one case being played. It is not safe for concurrent use.
type Episode struct{ episode *episode.Episode }

// A Tool is an action as a model's tool-calling API wants it described.
type Tool struct {
	Name        string         `json:"name"`
	Description string         `json:"description"`
	Parameters  map[string]any `json:"parameters"` // a JSON Schema
}

// A Result is what came of a step.
type Result struct {
	Text      string // what is new, for a model to read
	Mistake   string // what was wrong with the action, if anything
	Reward    float64
	Done      bool
	Truncated bool // the steps ran out
}

// Text is what a model that is given [Episode.Tools] should read now: at first the job, the policy and the ticket,
// and then what the latest step brought.
func (e *Episode) Text() string { return e.episode.ToolText() }

// Observation is the JSON that a server would send now.
func (e *Episode) Observation() (json.RawMessage, error) {
	return wire.Marshal(e.episode.Sent())
}

// Tools lists what the agent can do.
func (e *Episode) Tools() []Tool {
	var tools []Tool
	for _, spec := range e.episode.Tools() {
		tools = append(tools, Tool{spec.Tool(), spec.About, spec.Schema()})
	}
	return tools
}

// Call makes the action for a call to one of the tools.
func (e *Episode) Call(tool string, arguments map[string]any) Action {
	return e.episode.Call(tool, arguments)
}

// Say makes the action for a message to the customer.
func (e *Episode) Say(message string) Action { return e.episode.Say(message) }

// Step takes an action. A wrong action is no error: it uses the step, and the Result says what was wrong.
// The error is [ErrOver], or says that the action cannot be written as JSON.
func (e *Episode) Step(a Action) (Result, error) {
	if e.Done() {
		return Result{}, ErrOver
	}
	sent, err := asJSON(a)
	if err != nil {
		return Result{}, fmt.Errorf("the action is not JSON: %w", err)
	}
	reward := e.episode.Step(sent)
	return Result{e.Text(), e.episode.LastError(), reward, e.Done(), e.episode.Truncated()}, nil
}

// asJSON copies a value as a client would send it, so that an int or a []string means what it does over HTTP.
func asJSON[T any](v T) (sent T, err error) {
	data, err := wire.Marshal(v)
	if err == nil {
		err = wire.Unmarshal(data, &sent)
	}
	return sent, err
}

// Done reports whether the episode has ended.
func (e *Episode) Done() bool { return e.episode.Done() }

// Grade gives the verdict. If the episode is still going, that ends it, and it cannot pass.
func (e *Episode) Grade() Grade { return e.episode.Finish() }

// Options are those that start this episode again.
func (e *Episode) Options() Options { return e.episode.Options }

// Actions is a copy of those taken so far.
func (e *Episode) Actions() []Action {
	actions, _ := asJSON(e.episode.Actions) // they were read from JSON
	return actions
}

// Log is the episode's events as a JSON array. The grader's findings and the key are added when it ends.
func (e *Episode) Log() (json.RawMessage, error) { return wire.Marshal(e.episode.Record()) }

// Transcript is the episode for a person to read, with its grade once it has ended.
func (e *Episode) Transcript() string {
	shown := transcript.Of(e.episode)
	if !e.Done() {
		return shown.Conversation()
	}
	return shown.Conversation() + "\n" + shown.Verdict()
}
