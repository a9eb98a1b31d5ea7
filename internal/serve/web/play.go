package web

import (
	"cmp"
	"net/http"
	"slices"

	"ticketgym/internal/agents"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/runs/transcript"
	"ticketgym/internal/world/action"
)

func (s *site) play(r *http.Request) (view, error) {
	if r.URL.Query().Has("pick") {
		return s.pick(r)
	}
	e, err := s.resume(r)
	if err != nil {
		return view{}, err
	}
	undone, err := unpackSteps(r.FormValue("draft"))
	if err != nil {
		return view{}, err
	}
	var typed draft
	if n := len(e.Actions); len(undone) > 0 {
		typed = draftOf(e, undone[0])
	} else if n > 0 && e.LastError() != "" { // to be corrected, and not typed again
		typed = draftOf(e, e.Actions[n-1])
	}
	return s.show(r, e, typed)
}

// act answers every form of an episode: an action, Undo, and the end.
func (s *site) act(r *http.Request) (view, error) {
	e, err := s.resume(r)
	if err != nil {
		return view{}, err
	}
	switch tool := r.PostForm.Get("tool"); {
	case e.Done():
	case r.PostForm.Has("finish"):
		if e, err = s.finish(e); err != nil {
			return view{}, err
		}
	case tool != "":
		i := slices.IndexFunc(e.Tools(), func(spec action.Spec) bool { return spec.Tool() == tool })
		if i < 0 {
			return view{}, refuse(http.StatusBadRequest, "This task has no such action.")
		}
		typed := draft{Tool: tool, Values: r.PostForm}
		arguments := typed.check(e.Tools()[i])
		if typed.Problem != "" {
			v, err := s.show(r, e, typed)
			v.status = http.StatusUnprocessableEntity
			return v, err
		}
		e.Step(e.Call(tool, arguments))
	}
	return s.goTo(r, e)
}

// finish sends the task's own ending. Where there is none, or it is refused, the episode is graded as it stands.
func (s *site) finish(e *episode.Episode) (*episode.Episode, error) {
	if ending := e.Task.Env.Ending; ending != "" {
		closed, err := s.Gym.Replay(e.Options, append(slices.Clip(e.Actions), e.Call(ending, nil)))
		if err != nil || closed.Done() && closed.LastError() == "" {
			return closed, err
		}
	}
	e.Finish()
	return e, nil
}

// goTo sends the browser to the episode's own address, so that Back undoes a
// step and Reload repeats none. One too long for that is shown in place.
func (s *site) goTo(r *http.Request, e *episode.Episode) (view, error) {
	at, err := placeOf("/web/play", e, r.PostForm.Get("draft"))
	if err != nil {
		return view{}, err
	}
	if !at.Long() {
		return view{redirect: at.Address() + "#now"}, nil
	}
	var typed draft
	if undone, _ := unpackSteps(at.Draft); len(undone) > 0 { // one that cannot be read is no draft
		typed = draftOf(e, undone[0])
	} else if e.LastError() != "" {
		typed = draftOf(e, e.Actions[len(e.Actions)-1])
	}
	return s.show(r, e, typed)
}

type playPage struct {
	*episode.Episode
	Transcript *transcript.Transcript
	Picker     picker
	Status     status
	Forms      []form
	At         place
	Undo       *place // nil if there is nothing to take back
	Reference  *place // nil if the solution is private
	Recipe     recipe
}

func (s *site) show(r *http.Request, e *episode.Episode, typed draft) (view, error) {
	t := transcript.Of(e)
	t.Anchor("")
	p := playPage{Episode: e, Transcript: t, Picker: s.pickerFor(e.Pack, queryOf(e)), Forms: formsOf(e, t.Steps, typed), Status: statusOf(e)}
	var errs [3]error
	p.At, errs[0] = placeOf("/web/play", e, "")
	p.Undo, errs[1] = p.At.before(e)
	p.Recipe, errs[2] = s.recipeFor(r, e, p.At)
	if s.showsKeys() {
		p.Reference = new(p.At)
		p.Reference.Path = "/web/reference"
	} else if e.Done() { // with the grade seen, a second try would be no test
		t.Withhold()
		p.Undo = nil
	}
	return view{Template: "play", Title: t.Name, Tab: "Play", Pack: e.Pack.Name, Address: p.At.Address(), Data: p}, cmp.Or(errs[:]...)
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
	at, err := placeOf("/web/reference", yours, "")
	page := sideBySide{Again: at.Start(), Columns: [2]column{
		{Heading: "You", Transcript: transcript.Of(yours)},
		{Heading: "The reference", Agent: "told the scenario, but gets every value through actions", Transcript: transcript.Of(solved)},
	}}
	v := page.view("Play")
	v.Pack, v.Address = yours.Pack.Name, at.Address()
	return v, err
}
