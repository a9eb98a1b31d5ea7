package server

import (
	"slices"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/runs/eval"
	"ticketgym/internal/serve/session"
	"ticketgym/internal/world/action"
)

// getTicket is the one tool that is no action, and uses no step.
var getTicket = action.Spec{Name: "get_ticket", About: "Read the instructions, the policy and the ticket as they stood at the start. Uses no step."}

// tools lists what the session's task accepts or, before a reset, the default task's environment.
func (m *mount) tools(p *session.LiveEpisode) ([]action.Spec, error) {
	if p.Episode != nil {
		return slices.Concat([]action.Spec{getTicket}, p.Episode.Tools()), nil
	}
	preset, err := m.preset()
	if err != nil {
		return nil, err
	}
	return slices.Concat([]action.Spec{getTicket}, preset.task.Env.Actions(preset.pack)), nil
}

// describeTools gives each tool's schema under the names in schemaKeys.
func (m *mount) describeTools(p *session.LiveEpisode, schemaKeys ...string) (object, error) {
	specs, err := m.tools(p)
	tools := make([]object, len(specs))
	for i, spec := range specs {
		tools[i] = object{"name": spec.Tool(), "description": spec.About}
		for _, key := range schemaKeys {
			tools[i][key] = spec.Schema()
		}
	}
	return object{"tools": tools}, err
}

// A toolResult is the structured content of a tool call.
type toolResult struct {
	Text   string   `json:"text"`
	Reward *float64 `json:"reward"` // null until the end under feedback: false
	Done   bool     `json:"done"`
	Error  *string  `json:"error"`

	reward float64
}

// callTool takes the customer's wording too, which a client that replays a voiced episode sends. It is otherwise nil.
func (s *Server) callTool(p *session.LiveEpisode, name string, arguments object, wording any) (*toolResult, error) {
	e, err := playing(p)
	if err != nil {
		return nil, err
	}
	if name != getTicket.Name {
		return s.actForModel(p, e.Call(name, arguments), wording)
	}
	opening, err := s.openingText(e)
	return newToolResult(e, opening, 0), err
}

// say takes an answer in which a model called no tool, as eval does.
func (s *Server) say(p *session.LiveEpisode, text string, wording any) (*toolResult, error) {
	e, err := playing(p)
	if err != nil {
		return nil, err
	}
	a, why := eval.TextAction(e, text)
	r, err := s.actForModel(p, a, wording)
	if err == nil && why != "" {
		r.Text = why + "\n" + r.Text
	}
	return r, err
}

func (s *Server) actForModel(p *session.LiveEpisode, a action.Action, wording any) (*toolResult, error) {
	if wording != nil {
		a[episode.WordingField] = wording
	}
	reward, err := s.act(p, a)
	if err != nil {
		return nil, err
	}
	r := newToolResult(p.Episode, p.Episode.Text(), reward)
	if mistake := p.Episode.LastError(); mistake != "" {
		r.Error = &mistake
	}
	return r, nil
}

func newToolResult(e *episode.Episode, text string, reward float64) *toolResult {
	r := &toolResult{Text: text, Done: e.Done(), reward: reward}
	if e.Feedback() {
		r.Reward = &r.reward
	}
	return r
}

func (s *Server) openingText(e *episode.Episode) (string, error) {
	start, err := s.Gym.Reset(e.Options)
	if err != nil {
		return "", err
	}
	return start.ToolText(), nil
}

// openEnv is the result as OpenEnv's clients read it, in both spellings. A lean episode gives its text once.
func (r *toolResult) openEnv(e *episode.Episode) object {
	if e.Options.Lean {
		data := struct {
			episode.Lean
			Reward *float64 `json:"reward"`
			Done   bool     `json:"done"`
		}{*e.Lean(), r.Reward, r.Done}
		data.Text, data.Metadata = r.Text, nil
		return object{"data": data, "is_error": r.Error != nil}
	}
	return object{
		"content":           []object{{"type": "text", "text": r.Text}},
		"structuredContent": r, "structured_content": r,
		"isError": r.Error != nil, "is_error": r.Error != nil,
		"data": object{"text": r.Text, "reward": r.Reward, "done": r.Done, "error": r.Error, "observation": e.Sent()},
	}
}

// The types of step by which OpenEnv reaches tools, and ours for an answer that calls none.
const (
	listTools = "list_tools"
	callTool  = "call_tool"
	sayText   = "say"
)

func isToolStep(a action.Action) bool {
	return a["type"] == listTools || a["type"] == callTool || a["type"] == sayText
}

func (m *mount) toolStep(p *session.LiveEpisode, a action.Action) (outcome, error) {
	if a["type"] == listTools {
		tools, err := m.describeTools(p, "input_schema")
		return outcome{tools, 0.0, p.Episode}, err
	}
	name, r, err := m.takeToolStep(p, a)
	if err != nil {
		return outcome{}, err
	}
	// The stock client raises on "error", so a model's mistake stays in the result.
	return outcome{object{"tool_name": name, "result": r.openEnv(p.Episode), "error": nil}, r.reward, p.Episode}, nil
}

func (m *mount) takeToolStep(p *session.LiveEpisode, a action.Action) (name string, r *toolResult, err error) {
	if a["type"] == sayText {
		text, ok := a["text"].(string)
		if !ok {
			return "", nil, invalid("text", "must be what the model wrote")
		}
		r, err = m.say(p, text, a[episode.WordingField])
		return sayText, r, err
	}
	name, arguments, err := decodeCall(a, "tool_name")
	if err != nil {
		return "", nil, err
	}
	r, err = m.callTool(p, name, arguments, a[episode.WordingField])
	return name, r, err
}

func decodeCall(fields object, nameKey string) (name string, arguments object, err error) {
	if name, err = takeID(fields, nameKey); err != nil || name == "" {
		return "", nil, invalid(nameKey, "must name a tool")
	}
	arguments, err = asObject(fields["arguments"], "arguments")
	return name, arguments, err
}
