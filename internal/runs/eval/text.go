package eval

import (
	"strings"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/runs/llm"
	"ticketgym/internal/runs/store"
	"ticketgym/internal/world/action"
)

// A mistake is why an answer is no action: in words for the model, and as an incident if a summary should name it.
type mistake struct{ why, incident string }

var (
	tooLong    = mistake{why: "Your answer was too long."}
	callInText = mistake{"Your answer had a tool call in its text, so it was neither run nor sent.", store.CallInText}
)

// TextAction gives the action for a model's raw text, as tools mode reads it. If the text is
// no action and must not reach the customer, the action is empty and why tells the model so.
func TextAction(e *episode.Episode, text string) (a action.Action, why string) {
	a, _, fault := readText(e, llm.Answer{Content: llm.Said(text)}, ToolsMode)
	if a == nil {
		return action.Action{}, fault.why
	}
	delete(a, episode.WordingField)
	return a, ""
}

// readText gives the action in an answer that has no tool calls, or nil and the mistake.
func readText(e *episode.Episode, answer llm.Answer, mode string) (a action.Action, repaired bool, _ mistake) {
	text := answer.Content
	switch {
	case answer.Malformed():
		return nil, false, mistake{"Your tool call could not be parsed.", store.MalformedCall}
	case answer.Filtered():
		return nil, false, mistake{"Your answer was stopped by a content filter.", store.ContentFiltered}
	case len(text) > maxKept:
		return nil, false, tooLong
	}
	object, repaired := llm.Object(text, "action_type")
	leads := strings.HasPrefix(text, "{") || strings.HasPrefix(text, "```")
	switch {
	case answer.Truncated() && (object == nil || !leads): // perhaps reasoning that never reached its closing tag
		return nil, false, mistake{why: "Your answer was cut off at the token limit."}
	case object != nil:
		return object, repaired, mistake{}
	case text == "":
		return nil, false, mistake{why: "Your answer was empty."}
	case mode == JSONMode:
		return nil, false, mistake{why: `Your answer held no JSON object with an "action_type".`}
	case holdsCall(e, text):
		return nil, false, callInText
	case e.Task.Env.Speech[0] == "":
		return nil, false, mistake{why: "There is no customer to write to in this task. Call a tool."}
	}
	return e.Say(text), false, mistake{}
}

func holdsCall(e *episode.Episode, text string) bool {
	names := make([]string, len(e.Tools()))
	for i, spec := range e.Tools() {
		names[i] = spec.Tool()
	}
	return llm.HoldsCall(text, names)
}
