package envs

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"ticketgym/internal/choice"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/world/action"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/pack"
)

// Limits on reset options.
const (
	MaxSeed    = 1<<53 - 1 // the most that JSON carries everywhere
	maxID      = 255
	maxActions = 1000
	maxIgnored = 20
)

// normalise checks the options that need no pack, and spells them as the engine does.
func normalise(o *episode.Options) error {
	split, ok := choice.Match(cmp.Or(o.Split, cases.Train), cases.Splits)
	if !ok {
		return &OptionError{"split", choice.Unknown("split", o.Split, cases.Splits)}
	}
	mode, ok := choice.Match(o.RewardMode, episode.RewardModes)
	if !ok && o.RewardMode != "" {
		return &OptionError{"reward_mode", choice.Unknown("reward mode", o.RewardMode, episode.RewardModes)}
	}
	form, ok := choice.Match(o.Policy, pack.PolicyForms)
	if !ok && o.Policy != "" {
		return &OptionError{"policy", choice.Unknown("form of policy", o.Policy, pack.PolicyForms)}
	}
	o.Split, o.RewardMode, o.Policy = split, mode, form
	outside := func(x *float64) bool { return x != nil && !(*x >= 0 && *x <= 1) }
	switch {
	case o.Seed < 0 || o.Seed > MaxSeed:
		return &OptionError{"seed", fmt.Sprintf("want a whole number from 0 to %d", MaxSeed)}
	case o.Trial < 0:
		return &OptionError{"trial", "want a whole number, 0 or more"}
	case outside(o.Difficulty):
		return &OptionError{"difficulty", "want a number from 0 to 1"}
	case outside(o.Noise):
		return &OptionError{"noise", "want a number from 0 to 1"}
	case utf8.RuneCountInString(o.EpisodeID) > maxID:
		return &OptionError{"episode_id", fmt.Sprintf("want at most %d characters", maxID)}
	}
	return nil
}

// A Request is a reset, as a client sends it.
type Request struct {
	Options episode.Options
	HasSeed bool
	Actions []action.Action
	Ignored []string
}

type option struct {
	name, about string
	schema      map[string]any
	read        func(r *Request, value any) error
}

func textOption(name, about string, choices []string, set func(*Request, string)) option {
	schema := map[string]any{"type": "string"}
	if choices != nil {
		schema["enum"] = choices
	}
	return option{name, about, schema, func(r *Request, value any) error {
		s, ok := value.(string)
		if !ok || utf8.RuneCountInString(s) > maxID {
			return fmt.Errorf("want text of at most %d characters", maxID)
		}
		set(r, s)
		return nil
	}}
}

// numberOption takes text too, since a query string has nothing else.
func numberOption(name, about, kind string, most float64, set func(*Request, float64)) option {
	return option{name, about, map[string]any{"type": kind, "minimum": 0, "maximum": most}, func(r *Request, value any) error {
		n, ok := value.(float64)
		if s, isText := value.(string); isText {
			parsed, err := strconv.ParseFloat(strings.TrimSpace(s), 64)
			n, ok = parsed, err == nil
		}
		if !ok || !(n >= 0 && n <= most) || kind == "integer" && n != math.Trunc(n) {
			return fmt.Errorf("want %s from 0 to %.0f", map[string]string{"integer": "a whole number", "number": "a number"}[kind], most)
		}
		set(r, n)
		return nil
	}}
}

func setSeed(r *Request, n float64) { r.Options.Seed, r.HasSeed = int64(n), true }

// taskOptions each give a bare level at the root to another environment.
var taskOptions = [][2]string{{"task", "chat"}, {"task_id", "b2b"}, {"task_name", "ops"}}

var options = []option{
	textOption("task", "A task's id, or a level of the mount. At the root a bare level means chat.", nil, func(*Request, string) {}),
	textOption("task_id", "The same as task. At the root a bare level means b2b.", nil, func(*Request, string) {}),
	textOption("task_name", "The same as task. At the root a bare level means ops.", nil, func(*Request, string) {}),
	numberOption("index", "The same as seed.", "integer", MaxSeed, setSeed),
	numberOption("seed", "Which case. If absent, one is drawn.", "integer", MaxSeed, setSeed),
	textOption("split", "Which set of cases.", cases.Splits, func(r *Request, s string) { r.Options.Split = s }),
	numberOption("trial", "Changes the customer's wording, and nothing else.", "integer", math.MaxInt32, func(r *Request, n float64) { r.Options.Trial = int(n) }),
	textOption("pack", "Which company.", nil, func(r *Request, s string) { r.Options.Pack = s }),
	textOption("ticket_id", "A named ticket, such as TKT-001.", nil, func(r *Request, s string) { r.Options.TicketID = s }),
	textOption("scenario", "Deals only cases of this scenario.", nil, func(r *Request, s string) { r.Options.Scenario = s }),
	textOption("skill", "In desk, deals only cases that call for this skill.", pack.Skills, func(r *Request, s string) { r.Options.Skill = s }),
	flagOption("fixed_figures", "Holds the day and the pack's figures at stated values, so that one policy is true of every case.", func(r *Request, on bool) { r.Options.FixedFigures = on }),
	flagOption("bot", "In desk, grades a company's own bot: a refusal in words counts, and the hand-over is the pack's own tool.", func(r *Request, on bool) { r.Options.Bot = on }),
	numberOption("difficulty", "Turns desk's knobs, in place of the task's level.", "number", 1, func(r *Request, n float64) { r.Options.Difficulty = &n }),
	numberOption("noise", "Typos, clutter and misdirection in the ticket.", "number", 1, func(r *Request, n float64) { r.Options.Noise = &n }),
	textOption("reward_mode", "What the step reward is.", episode.RewardModes, func(r *Request, s string) { r.Options.RewardMode = s }),
	flagOption("feedback", "False hides, until the end, whatever depends on the key.", func(r *Request, on bool) { r.Options.Feedback = &on }),
	flagOption("lean", "Sends only text, and after the first observation only what is new. Tool definitions and records are shorter too.", func(r *Request, on bool) { r.Options.Lean = on }),
	textOption("policy", "In desk, the form in which the agent gets the policy.", pack.PolicyForms, func(r *Request, s string) { r.Options.Policy = s }),
	textOption("episode_id", "Echoed in the state.", nil, func(r *Request, s string) { r.Options.EpisodeID = s }),
	textOption("session_id", "Over HTTP, a name of the caller's choice.", nil, func(*Request, string) {}), // the transport reads it
	{"actions", "Replayed after the reset.", map[string]any{"type": "array", "items": map[string]any{"type": "object"}, "maxItems": maxActions}, readActions},
}

func flagOption(name, about string, set func(*Request, bool)) option {
	return option{name, about, map[string]any{"type": "boolean"}, func(r *Request, value any) error {
		on, ok := value.(bool)
		if s, isText := value.(string); isText {
			parsed, err := strconv.ParseBool(s)
			on, ok = parsed, err == nil
		}
		if !ok {
			return errors.New("want true or false")
		}
		set(r, on)
		return nil
	}}
}

func readActions(r *Request, value any) error {
	items, ok := value.([]any)
	for i := 0; ok && i < len(items) && len(items) <= maxActions; i++ {
		var a action.Action
		a, ok = items[i].(map[string]any)
		r.Actions = append(r.Actions, a)
	}
	if !ok || len(items) > maxActions {
		return fmt.Errorf("want a list of at most %d objects", maxActions)
	}
	return nil
}

// ParseOptions reads reset options sent to a mount, or to the root if that is "". With none that names a task, it is fallback.
func ParseOptions(raw map[string]any, mount, fallback string) (Request, error) {
	r, known := Request{Options: episode.Options{Task: fallback}}, 0
	for _, o := range options {
		value, given := raw[o.name]
		if given {
			known++
		}
		if value == nil {
			continue
		}
		if err := o.read(&r, value); err != nil {
			return Request{}, &OptionError{o.name, err.Error()}
		}
	}
	if known < len(raw) {
		r.Ignored = unknownNames(raw)
	}
	for _, o := range taskOptions {
		if name, _ := raw[o[0]].(string); name != "" {
			return r, r.chooseTask(o[0], name, mount, o[1])
		}
	}
	return r, nil
}

func unknownNames(raw map[string]any) (names []string) {
	for _, name := range slices.Sorted(maps.Keys(raw)) {
		if len(names) < maxIgnored && !slices.ContainsFunc(options, func(o option) bool { return o.name == name }) {
			names = append(names, fmt.Sprintf("%.60s", name))
		}
	}
	return names
}

func (r *Request) chooseTask(option, name, mount, atRoot string) error {
	task, err := FindTask(name, cmp.Or(mount, atRoot))
	if err != nil && mount == "" { // only ops has route, triage and resolve, so they are never ambiguous
		task, err = FindTask(name, "ops")
	}
	if err == nil && (mount == "" || task.Env.Name == mount) {
		r.Options.Task = task.ID
		return nil
	}
	var ids []string
	for _, e := range Environments {
		for _, t := range e.Tasks {
			if mount == "" || mount == e.Name {
				ids = append(ids, t.ID)
			}
		}
	}
	return &OptionError{option, choice.Unknown("task", name, ids)}
}

// ResetSchema is the JSON Schema of the reset options.
func ResetSchema() map[string]any {
	properties := map[string]any{}
	for _, o := range options {
		properties[o.name] = map[string]any{"description": o.about, "anyOf": []any{o.schema, map[string]any{"type": "null"}}, "default": nil}
	}
	return map[string]any{"title": "ResetOptions", "type": "object", "properties": properties}
}
