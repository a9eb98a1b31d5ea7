package server

import (
	"slices"

	"ticketgym/internal/envs/episode"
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
	r := &toolResult{}
	if name == getTicket.Name {
		r.Text, err = s.openingText(e)
	} else {
		a := e.Call(name, arguments)
		if wording != nil {
			a[episode.WordingField] = wording
		}
		r.reward, err = s.act(p, a)
		r.Text = e.Text()
		if mistake := e.LastError(); mistake != "" {
			r.Error = &mistake
		}
	}
	r.Done = e.Done()
	if feedback := e.Options.Feedback; r.Done || feedback == nil || *feedback {
		r.Reward = &r.reward
	}
	return r, err
}

func (s *Server) openingText(e *episode.Episode) (string, error) {
	start, err := s.Gym.Reset(e.Options)
	if err != nil {
		return "", err
	}
	return start.ToolText(), nil
}

// openEnv is the result as OpenEnv's clients read it, in both spellings.
func (r *toolResult) openEnv(e *episode.Episode) object {
	return object{
		"content":           []object{{"type": "text", "text": r.Text}},
		"structuredContent": r, "structured_content": r,
		"isError": r.Error != nil, "is_error": r.Error != nil,
		"data": object{"text": r.Text, "reward": r.Reward, "done": r.Done, "error": r.Error, "observation": e.Observation()},
	}
}

// The types of step by which OpenEnv reaches tools.
const (
	listTools = "list_tools"
	callTool  = "call_tool"
)

func isToolStep(a action.Action) bool {
	return a["type"] == listTools || a["type"] == callTool
}

func (m *mount) toolStep(p *session.LiveEpisode, a action.Action) (outcome, error) {
	if a["type"] == listTools {
		tools, err := m.describeTools(p, "input_schema")
		return outcome{tools, 0.0, p.Episode}, err
	}
	name, arguments, err := decodeCall(a, "tool_name")
	if err != nil {
		return outcome{}, err
	}
	r, err := m.callTool(p, name, arguments, a[episode.WordingField])
	if err != nil {
		return outcome{}, err
	}
	// The stock client raises on "error", so a model's mistake stays in the result.
	return outcome{object{"tool_name": name, "result": r.openEnv(p.Episode), "error": nil}, r.reward, p.Episode}, nil
}

func decodeCall(fields object, nameKey string) (name string, arguments object, err error) {
	if name, err = takeID(fields, nameKey); err != nil || name == "" {
		return "", nil, invalid(nameKey, "must name a tool")
	}
	arguments, err = asObject(fields["arguments"], "arguments")
	return name, arguments, err
}
