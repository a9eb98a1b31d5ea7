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

	Actions func(*pack.Pack) []action.Spec
	// ActionsIn gives those of one form, where they differ. Actions then lists those of all.
	ActionsIn  func(*pack.Pack, Form) []action.Spec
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
	Level                              string // easy, medium, hard or expert
	MaxSteps                           int
	Env                                *Environment

	Extra             bool // it is played only when it is asked for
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

// A Form is what changes how a case is put to the agent, and so its actions, but not the case.
type Form struct {
	Policy string // one of pack.PolicyForms
	Bot    bool   // the agent is a company's own, and knows only the back office's tools
}

// A BoundTask is a task under a pack: what all of its episodes share.
type BoundTask struct {
	Task    *Task
	Pack    *pack.Pack
	Sampler *cases.Sampler
	Form    Form

	specs, offered []action.Spec
	names          []string
	instructions   func() string
	forms          *sync.Map // the same task in each Form
}

// Bind costs little until an episode starts.
func Bind(t *Task, p *pack.Pack, index *cases.OutcomeIndex) *BoundTask {
	form := Form{Policy: pack.RulesForm}
	if t.Sampling.Desk && p.Format > 1 {
		form.Policy = pack.HandbookForm
		if t.Level == "easy" || t.Level == "medium" {
			form.Policy = pack.ProseForm
		}
	}
	return (&BoundTask{Task: t, Pack: p, Sampler: index.Sampler(&t.Sampling), forms: &sync.Map{}}).In(form)
}

// In gives the task in another form.
func (s *BoundTask) In(form Form) *BoundTask {
	if s.Form == form {
		return s
	}
	if known, ok := s.forms.Load(form); ok {
		return known.(*BoundTask)
	}
	in := &BoundTask{Task: s.Task, Pack: s.Pack, Sampler: s.Sampler, Form: form, forms: s.forms}
	if env := s.Task.Env; env.ActionsIn != nil {
		in.specs = env.ActionsIn(s.Pack, form)
	} else {
		in.specs = env.Actions(s.Pack)
	}
	for _, spec := range in.specs {
		in.names = append(in.names, spec.Name)
		if !spec.Unlisted && (s.Task.Offers == nil || slices.Contains(s.Task.Offers, spec.Name)) {
			in.offered = append(in.offered, spec)
		}
	}
	in.instructions = sync.OnceValue(in.instruct)
	known, _ := s.forms.LoadOrStore(form, in)
	return known.(*BoundTask)
}

// Spec finds one of the task's actions, offered or not.
func (s *BoundTask) Spec(name string) (action.Spec, bool) {
	if i := slices.Index(s.names, name); i >= 0 {
		return s.specs[i], true
	}
	return action.Spec{}, false
}

// BackOfficeTools lists what a company's own bot is offered: every tool but those that speak, refuse or end the episode.
func (s *BoundTask) BackOfficeTools() []action.Spec {
	env := s.Task.Env
	return slices.DeleteFunc(slices.Clone(s.offered), func(spec action.Spec) bool {
		return !s.Task.Sampling.Desk || spec.Name == env.Speech[0] || spec.Name == env.Ending || spec.Name == pack.Decline
	})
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
