package episode

import (
	"reflect"
	"slices"
	"strings"
	"sync"

	"ticketgym/internal/world/action"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/pack"
)

// An Environment is a shape of action and observation.
type Environment struct {
	Name, About string
	Tasks       []*Task
	// Observation and State are zero values, from which their schemas come.
	Observation, State any

	Actions    func(*pack.Pack) []action.Spec
	Nest       string         // the field that holds an action's own, or "" if they stand beside action_type
	Envelope   []action.Param // further fields beside action_type
	Speech     [2]string      // the action and field that plain text becomes
	Ending     string         // the action that ends an episode, with no fields
	RewardMode string         // the default
	Start      func(*Episode) EnvState

	// A step after the end is answered with these, in shaped mode.
	LateReward float64
	LateError  string
}

// A Task is an environment at a level.
type Task struct {
	ID, Name, DisplayName, Description string
	Level                              string // easy, medium or hard
	MaxSteps                           int
	Env                                *Environment

	Instructions      string
	Offers            []string // the actions worth listing; nil lists all
	Words             bool     // whether replies are graded
	Noise, Difficulty float64  // the defaults
	Sampling          cases.SamplingSpec
	Supports          func(*pack.Pack) bool // beyond what the spec needs; nil takes any pack
	Rubric            any                   // for the environment to read
}

// Define ties tasks to their environment.
func Define(env *Environment, tasks ...*Task) *Environment {
	for _, t := range tasks {
		t.ID, t.Env = env.Name+"/"+t.Name, env
	}
	env.Tasks = tasks
	return env
}

// ActionSchema is one schema for all of an environment's actions. Only action_type is required of every one.
func (env *Environment) ActionSchema(p *pack.Pack) map[string]any {
	nullable := func(schema map[string]any) map[string]any {
		return map[string]any{"anyOf": []any{schema, map[string]any{"type": "null"}}, "default": nil}
	}
	fields := map[string]any{}
	var names []string
	for _, spec := range env.Actions(p) {
		names = append(names, spec.Name)
		for _, param := range spec.Params {
			param.About = ""
			if earlier, ok := fields[param.Name]; ok && !reflect.DeepEqual(earlier, nullable(param.Schema())) {
				fields[param.Name] = map[string]any{"description": "Its type depends on the action."}
			} else {
				fields[param.Name] = nullable(param.Schema())
			}
		}
	}
	properties := fields
	if env.Nest != "" {
		properties = map[string]any{env.Nest: nullable(map[string]any{"type": "object", "properties": fields})}
	}
	for _, param := range env.Envelope {
		properties[param.Name] = nullable(param.Schema())
	}
	properties["action_type"] = map[string]any{"type": "string", "enum": names}
	properties["metadata"] = nullable(map[string]any{"type": "object"})
	return map[string]any{
		"title": strings.ToUpper(env.Name[:1]) + env.Name[1:] + "Action", "type": "object",
		"properties": properties, "required": []string{"action_type"},
	}
}

// A BoundTask is a task under a pack: what all of its episodes share.
type BoundTask struct {
	Task    *Task
	Pack    *pack.Pack
	Sampler *cases.Sampler

	specs, offered []action.Spec
	names          []string
	instructions   func() string
}

// Bind costs little until an episode starts.
func Bind(t *Task, p *pack.Pack, index *cases.OutcomeIndex) *BoundTask {
	s := &BoundTask{Task: t, Pack: p, Sampler: index.Sampler(&t.Sampling), specs: t.Env.Actions(p)}
	for _, spec := range s.specs {
		if s.names = append(s.names, spec.Name); t.Offers == nil || slices.Contains(t.Offers, spec.Name) {
			s.offered = append(s.offered, spec)
		}
	}
	s.instructions = sync.OnceValue(s.instruct)
	return s
}

// actionFor gives the name of the action that goes by a tool's name. Any other name is left as it is.
func (s *BoundTask) actionFor(tool string) string {
	if i := slices.IndexFunc(s.specs, func(spec action.Spec) bool { return spec.Tool() == tool }); i >= 0 {
		return s.specs[i].Name
	}
	return tool
}

// Playable reports whether the pack has cases for the task in a split.
func (s *BoundTask) Playable(split string) bool {
	return (s.Task.Supports == nil || s.Task.Supports(s.Pack)) && len(s.Sampler.Classes(split, false)) > 0
}

// Instructions tell an agent its job and its actions.
func (s *BoundTask) Instructions() string { return s.instructions() }

// Job is the instructions without the actions, for an agent that is given those as tools.
func (s *BoundTask) Job() string {
	return "You work in customer support at " + s.Pack.Company + ". " + s.Task.Instructions
}

// Tools lists the actions that the task offers.
func (s *BoundTask) Tools() []action.Spec { return s.offered }

func (s *BoundTask) instruct() string {
	shape := `{"action_type": NAME, `
	for _, p := range s.Task.Env.Envelope {
		shape += `"` + p.Name + `": ..., `
	}
	if nest := s.Task.Env.Nest; nest != "" {
		shape += `"` + nest + `": {FIELD: VALUE}}`
	} else {
		shape += `FIELD: VALUE}`
	}
	lines := []string{s.Job(), "", "Each step is one action, " + shape + ":"}
	for _, spec := range s.offered {
		lines = append(lines, "- "+spec.Signature())
	}
	return strings.Join(lines, "\n")
}
