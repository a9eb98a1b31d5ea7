package web

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"slices"

	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/runs/transcript"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/pack"
)

// resume plays the episode that a request describes.
func (s *site) resume(r *http.Request) (*episode.Episode, error) {
	if err := parseForm(r); err != nil {
		return nil, err
	}
	query := r.URL.Query()
	actions, err := unpackSteps(r.FormValue("steps"))
	if err != nil {
		return nil, err
	}
	if query.Has("steps") && query.Get("task") == "" { // the steps of some other task than the usual one
		return nil, refuse(http.StatusBadRequest, "This link has steps but names no task. It may have been cut short.")
	}
	options, err := s.optionsIn(query)
	if err != nil {
		return nil, err
	}
	e, err := s.Gym.Replay(options, actions)
	if err == nil && r.FormValue("end") != "" {
		e.Finish()
	}
	return e, err
}

func (s *site) optionsIn(query url.Values) (episode.Options, error) {
	raw := map[string]any{}
	for name, values := range query {
		if values[0] != "" && name != "actions" {
			raw[name] = values[0]
		}
	}
	p, err := s.Gym.Pack(query.Get("pack"))
	if err != nil {
		return episode.Options{}, err
	}
	request, err := envs.ParseOptions(raw, "", s.usualTask(p))
	return request.Options, err
}

// usualTask is the server's own, or else the first that the pack supports.
func (s *site) usualTask(p *pack.Pack) string {
	tasks := s.Gym.Tasks(p)
	own, _ := envs.FindTask(cmp.Or(s.Task, s.Gym.UsualTask(p)), "chat") // the server refuses to start with an unknown one
	if len(tasks) == 0 || slices.Contains(tasks, own) {
		return own.ID
	}
	return tasks[0].ID
}

// queryOf has the reset options that draw this case again.
func queryOf(e *episode.Episode) url.Values {
	query := url.Values{}
	for _, option := range transcript.ValueOf(e.Options).Fields {
		query.Set(option.Name, option.Text)
	}
	query.Del("episode_id")
	return query
}

// pick opens the case that the form asks for, or shows the form again with what is wrong.
func (s *site) pick(r *http.Request) (view, error) {
	query := r.URL.Query()
	p, err := s.Gym.Pack(query.Get("pack"))
	if err != nil {
		return view{}, err
	}
	// The form lists the tasks and scenarios of the pack that was open before.
	if !slices.ContainsFunc(s.Gym.Tasks(p), func(t *episode.Task) bool { return t.ID == query.Get("task") }) {
		query.Del("task")
	}
	if !slices.Contains(scenarioIDs(p), query.Get("scenario")) {
		query.Del("scenario")
	}
	if query.Get("pick") == "another" {
		query.Set("seed", fmt.Sprint(rand.IntN(100_000)))
	}
	options, err := s.optionsIn(query)
	var e *episode.Episode
	if err == nil {
		e, err = s.Gym.Reset(options)
	}
	if unmet, ok := errors.AsType[*envs.OptionError](err); ok {
		form := s.pickerFor(p, query)
		form.Problem = unmet.Error()
		return view{Template: "no-case", Title: "Choose a case", Tab: "Play", Pack: p.Name, Data: form, status: http.StatusUnprocessableEntity}, nil
	} else if err != nil {
		return view{}, err
	}
	return view{redirect: withQuery("/web/play", queryOf(e))}, nil
}

// A picker is the form that chooses a case.
type picker struct {
	Main, More []choice
	Seed       string
	MaxSeed    int64
	Problem    string
}

// A choice is one reset option. With no Choices it is a number.
type choice struct {
	Name, Label, Value string
	Choices            []string
	Max, Step          string
}

// Changed reports whether any of the further options is set.
func (p picker) Changed() bool {
	return slices.ContainsFunc(p.More, func(c choice) bool { return c.Value != "" })
}

func (s *site) pickerFor(p *pack.Pack, query url.Values) picker {
	var tasks []string
	for _, t := range s.Gym.Tasks(p) {
		tasks = append(tasks, t.ID)
	}
	oneOf := func(name, label string, choices ...string) choice {
		return choice{Name: name, Label: label, Value: query.Get(name), Choices: choices}
	}
	number := func(name, label, most, step string) choice {
		return choice{Name: name, Label: label, Value: query.Get(name), Max: most, Step: step}
	}
	form := picker{
		Main: []choice{oneOf("pack", "Pack", s.Gym.PackNames()...), oneOf("task", "Task", tasks...), oneOf("split", "Split", cases.Splits...)},
		Seed: query.Get("seed"), MaxSeed: envs.MaxSeed,
	}
	if len(p.Scenarios) > 0 {
		form.More = []choice{
			oneOf("scenario", "Scenario", scenarioIDs(p)...), oneOf("skill", "Skill", pack.Skills...), oneOf("policy", "Policy as", pack.PolicyForms...),
			number("difficulty", "Difficulty", "1", "any"), number("noise", "Noise", "1", "any"), number("trial", "Trial", "1000000", "1"),
			oneOf("fixed_figures", "Fixed figures", "true", "false"),
		}
	}
	form.More = append(form.More, oneOf("reward_mode", "Reward mode", episode.RewardModes...), oneOf("feedback", "Feedback", "true", "false"))
	return form
}

func scenarioIDs(p *pack.Pack) (ids []string) {
	for _, scenario := range p.Scenarios {
		ids = append(ids, scenario.ID)
	}
	return ids
}
