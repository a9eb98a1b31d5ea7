package eval

import (
	"maps"

	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/runs/llm"
	"ticketgym/internal/wire"
	"ticketgym/internal/world/action"
)

// Demonstrate gives the chat of a model that takes the actions of a played episode.
// It goes the way of a real model's answers, so training data matches what a model meets.
func Demonstrate(gym *envs.Gym, played *episode.Episode, mode, prompt string) (*Chat, error) {
	e, err := gym.Reset(played.Options)
	if err != nil {
		return nil, err
	}
	c := newChat(e, mode, prompt, new(Result))
	for _, a := range played.Actions {
		answer, err := answerFor(e.Task.Env, a, mode)
		if err != nil {
			return nil, err
		}
		c.take(answer)
	}
	return c, nil
}

func answerFor(shape *episode.Environment, a action.Action, mode string) (llm.Answer, error) {
	if mode == JSONMode {
		content, err := wire.Marshal(a)
		return llm.Answer{Content: string(content)}, err
	}
	fields, nested := a[shape.Nest].(map[string]any)
	if !nested {
		fields = maps.Clone(a)
		delete(fields, "action_type")
		for _, p := range shape.Envelope {
			delete(fields, p.Name)
		}
	}
	name, _ := a["action_type"].(string)
	arguments, err := wire.Marshal(fields)
	call := llm.Invocation{Name: action.Spec{Name: name}.Tool(), Arguments: llm.Arguments(arguments)}
	return llm.Answer{Calls: []llm.Call{{Function: call}}}, err
}
