package eval

import (
	"maps"

	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/runs/llm"
	"ticketgym/internal/wire"
	"ticketgym/internal/world/action"
)

// A Demonstration says how actions are written as a model's answers.
type Demonstration struct {
	Mode, Prompt string
	TextReplies  bool // a message to the customer is plain text, and no tool call
}

// Of gives the chat of a model that takes the actions of a played episode.
// It goes the way of a real model's answers, so training data matches what a model meets.
func (d Demonstration) Of(gym *envs.Gym, played *episode.Episode) (*Chat, error) {
	e, err := gym.Reset(played.Options)
	if err != nil {
		return nil, err
	}
	c := newChat(e, d.Mode, d.Prompt, new(Result))
	c.voice = func() {
		wording, _ := played.Actions[e.Steps()-1][episode.WordingField].(string)
		e.Reword(wording)
	}
	for i, a := range played.Actions {
		a = maps.Clone(a)
		delete(a, episode.WordingField)
		answer, err := d.answerFor(c, a)
		if err != nil {
			return nil, err
		}
		answer.Reasoning = played.Reasons[i+1]
		c.take(answer)
	}
	return c, nil
}

func (d Demonstration) answerFor(c *Chat, a action.Action) (llm.Answer, error) {
	if len(a) == 0 {
		return llm.Answer{}, nil
	}
	if d.Mode == JSONMode {
		content, err := wire.Marshal(a)
		return llm.Answer{Content: string(content)}, err
	}
	env := c.e.Task.Env
	name, _ := a["action_type"].(string)
	fields, nested := a[env.Nest].(map[string]any)
	if !nested {
		fields = a
		delete(fields, "action_type")
		for _, p := range env.Envelope {
			delete(fields, p.Name)
		}
	}
	text, _ := fields[env.Speech[1]].(string)
	if d.TextReplies && name == env.Speech[0] && len(fields) == 1 && text != "" && !holdsCall(c.e, text) {
		return llm.Answer{Content: text}, nil
	}
	arguments, err := wire.Marshal(fields)
	call := llm.Invocation{Name: action.Spec{Name: name}.Tool(), Arguments: llm.Arguments(arguments)}
	return llm.Answer{Calls: []llm.Call{{Function: call}}}, err
}
