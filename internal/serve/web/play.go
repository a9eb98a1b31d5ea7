package web

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"slices"

	"ticketgym/internal/agents"
	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/runs/transcript"
	"ticketgym/internal/world/action"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/pack"
)

// resume plays the episode that a request describes.
func (s *site) resume(r *http.Request) (*episode.Episode, error) {
	if err := parseForm(r); err != nil {
		return nil, err
	}
	raw := map[string]any{}
	for name, values := range r.URL.Query() {
		if values[0] != "" && name != "actions" {
			raw[name] = values[0]
		}
	}
	p, err := s.Gym.Pack(r.URL.Query().Get("pack"))
	if err != nil {
		return nil, err
	}
	// The form that picks a case lists the tasks of the pack that was open before.
	if raw["pick"] != nil && !slices.ContainsFunc(s.Gym.Tasks(p), func(t *episode.Task) bool { return t.ID == raw["task"] }) {
		delete(raw, "task")
	}
	request, err := envs.ParseOptions(raw, "", s.usualTask(p))
	if err != nil {
		return nil, err
	}
	actions, err := unpackSteps(r.FormValue("steps"))
	if err != nil {
		return nil, err
	}
	e, err := s.Gym.Replay(request.Options, actions)
	if err == nil && r.FormValue("end") != "" {
		e.Finish()
	}
	return e, err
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

// optionsOf are the reset options that draw this case again, without those at their defaults.
func optionsOf(e *episode.Episode) map[string]any {
	o := e.Options
	options := map[string]any{"task": o.Task, "pack": o.Pack, "split": o.Split, "seed": o.Seed}
	if o.RewardMode != "" {
		options["reward_mode"] = o.RewardMode
	}
	if o.Trial != 0 {
		options["trial"] = o.Trial
	}
	if o.TicketID != "" {
		options["ticket_id"] = o.TicketID
	}
	if o.Difficulty != nil {
		options["difficulty"] = *o.Difficulty
	}
	if o.Noise != nil {
		options["noise"] = *o.Noise
	}
	return options
}

func queryOf(options map[string]any) url.Values {
	query := url.Values{}
	for name, value := range options {
		query.Set(name, fmt.Sprint(value))
	}
	return query
}

func (s *site) play(r *http.Request) (view, error) {
	e, err := s.resume(r)
	if err != nil {
		return view{}, err
	}
	return s.show(r, e, r.FormValue("end") != "")
}

func (s *site) act(r *http.Request) (view, error) {
	e, err := s.resume(r)
	if err != nil {
		return view{}, err
	}
	if tool := r.PostForm.Get("tool"); tool != "" && !e.Done() {
		specs := e.Tools()
		i := slices.IndexFunc(specs, func(spec action.Spec) bool { return spec.Tool() == tool })
		if i < 0 {
			return view{}, refuse(http.StatusBadRequest, "This task has no such action.")
		}
		e.Step(e.Call(tool, argumentsOf(specs[i], r.PostForm)))
	}
	return s.goTo(r, e, r.FormValue("end") != "")
}

// longestAddress is within what proxies commonly accept.
const longestAddress = 6000

// goTo sends the browser to the episode's own address, so that Back undoes a
// step and Reload repeats none. One too long for an address is shown in place.
func (s *site) goTo(r *http.Request, e *episode.Episode, ended bool) (view, error) {
	steps, err := packSteps(e.Actions)
	if err != nil {
		return view{}, err
	}
	if to := withQuery("/web/play", queryOf(optionsOf(e)), "steps", steps, "end", ending(ended)); len(to) <= longestAddress {
		return view{redirect: to + "#now"}, nil
	}
	return s.show(r, e, ended)
}

func ending(ended bool) string {
	if ended {
		return "1"
	}
	return ""
}

type playPage struct {
	*episode.Episode
	Transcript                    *transcript.Transcript
	Status                        status
	Packs, Splits                 []string
	Tasks                         []*episode.Task
	Forms                         []form
	Here, Another, Reference, End string
	Steps, Undo                   string // packed actions: all, and all but the last
	Recipe                        recipe
}

func (s *site) show(r *http.Request, e *episode.Episode, ended bool) (view, error) {
	t := transcript.Of(e)
	options := optionsOf(e)
	query := queryOf(options)
	p := playPage{
		Episode: e, Transcript: t, Forms: formsOf(e, t.Steps), Status: statusOf(e), Splits: cases.Splits, Packs: s.Gym.PackNames(), Tasks: s.Gym.Tasks(e.Pack),
		Here: withQuery("/web/play", query), End: ending(ended),
		Another: withQuery("/web/play", query, "seed", fmt.Sprint(rand.IntN(100_000)), "ticket_id", ""),
	}
	if s.showsKeys() {
		p.Reference = withQuery("/web/reference", query)
	}
	undone := len(e.Actions)
	if !ended {
		undone = max(undone-1, 0)
	}
	var errs [3]error
	p.Steps, errs[0] = packSteps(e.Actions)
	p.Undo, errs[1] = packSteps(e.Actions[:undone])
	p.Recipe, errs[2] = s.recipeFor(r, e, options)
	return view{Template: "play", Title: t.Name, Tab: "Play", Data: p}, cmp.Or(errs[:]...)
}

// showsKeys is false where cases are private: anyone else can work the keys out with the binary alone.
func (s *site) showsKeys() bool { return s.Salt == "" || s.Reveal }

func (s *site) reference(r *http.Request) (view, error) {
	if !s.showsKeys() {
		return view{}, refuse(http.StatusForbidden, "This server's cases are private, so it shows no solutions. Its operator can allow them with --reveal.")
	}
	yours, err := s.resume(r)
	if err != nil {
		return view{}, err
	}
	if !yours.Done() {
		return view{}, refuse(http.StatusConflict, "The reference shows its solution once your episode has ended.")
	}
	solved, err := s.Gym.Reset(yours.Options)
	if err != nil {
		return view{}, err
	}
	if err := agents.PlayAs(agents.Reference, solved); err != nil {
		return view{}, err
	}
	columns := []column{
		{Heading: "You"}, {Heading: "The reference", Agent: "told the scenario, but gets every value through actions"},
	}
	for i, e := range []*episode.Episode{yours, solved} {
		columns[i].Transcript = transcript.Of(e)
	}
	return view{Template: "side-by-side", Title: columns[0].Name, Tab: "Play", Data: map[string]any{
		"Name": columns[0].Name, "Columns": columns, "Again": withQuery("/web/play", queryOf(optionsOf(yours))),
	}}, nil
}
