package web

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"ticketgym/internal/runs/report"
	"ticketgym/internal/runs/store"
	"ticketgym/internal/runs/transcript"
)

var errNoDatabase = refuse(http.StatusNotFound, "This server shows no stored runs. Start it with --db FILE to see them.")

func (s *site) find(ref string) (*store.Reader, error) {
	if s.Runs == nil {
		return nil, errNoDatabase
	}
	return s.Runs.Find(ref)
}

func (s *site) all() ([]*store.Reader, error) {
	if s.Runs == nil {
		return nil, nil
	}
	return s.Runs.Runs()
}

func revision(run *store.Reader) string { return fmt.Sprint(run.Run.ID, "@", run.Run.Tally.Revision) }

func (s *site) summary(run *store.Reader) (*report.Summary, string, error) {
	return s.summaries.get(run.Run.ID, revision(run), func() (*report.Summary, error) { return report.Summarize(run) })
}

// warm sums up the newest runs before anyone asks. A page that meets the same error will report it.
func (s *site) warm() {
	runs, _ := s.all()
	for _, run := range runs[:min(len(runs), pageSize)] {
		_, _, _ = s.summary(run)
	}
}

func (s *site) leaderboard(r *http.Request) (view, error) {
	runs, err := s.all()
	if err != nil {
		return view{}, err
	}
	v := view{Template: "runs", Title: "Runs", Tab: "Runs"}
	if s.Runs != nil {
		v.Live = "runs"
	}
	offset := min(offsetOf(r), len(runs))
	var summaries []*report.Summary
	for _, run := range runs[offset:min(offset+pageSize, len(runs))] {
		summary, version, err := s.summary(run)
		if err != nil {
			return view{}, err
		}
		summaries, v.Live = append(summaries, summary), v.Live+" "+version
	}
	board := report.Leaderboard(summaries)
	board.Title = ""
	v.Data = map[string]any{"Stored": s.Runs != nil, "Board": board, "Pager": pagerOf(r, len(runs))}
	return v, nil
}

func (s *site) run(r *http.Request) (view, error) {
	run, err := s.find(r.PathValue("run"))
	if err != nil {
		return view{}, err
	}
	summary, version, err := s.summary(run)
	if err != nil {
		return view{}, err
	}
	details := summary.Details()
	details.Title = ""
	return view{Template: "run", Title: run.Run.Name, Tab: "Runs", Live: version, Data: map[string]any{
		"Run": summary, "Address": address(&report.Target{Run: run.Run.ID}), "Details": details,
	}}, nil
}

func (s *site) episodes(r *http.Request) (view, error) {
	run, err := s.find(r.PathValue("run"))
	if err != nil {
		return view{}, err
	}
	summary, version, err := s.summary(run)
	if err != nil {
		return view{}, err
	}
	filter := filterIn(r)
	rows, total, err := run.Page(filter, offsetOf(r), pageSize)
	if err != nil {
		return view{}, err
	}
	return view{Template: "episodes", Title: run.Run.Name, Tab: "Runs", Live: version + revision(run), Data: map[string]any{
		"Run": summary, "Address": address(&report.Target{Run: run.Run.ID}), "Filters": filtersOf(summary, filter),
		"Table": report.EpisodeTable(run.Run, rows, filter), "Pager": pagerOf(r, total),
	}}, nil
}

// filtersOf leaves out a filter that has nothing to choose.
func filtersOf(s *report.Summary, f store.Filter) []choice {
	var environments, tasks, scenarios, skills, failures []string
	for _, t := range s.Tasks {
		environment, _, _ := strings.Cut(t.Task, "/")
		environments, tasks = append(environments, environment), append(tasks, t.Task)
	}
	for _, g := range s.Scenarios {
		scenarios = append(scenarios, g.Name)
	}
	for _, g := range s.Skills {
		skills = append(skills, g.Name)
	}
	for _, m := range s.Failures {
		failures = append(failures, m.Name)
	}
	slices.Sort(scenarios)
	return slices.DeleteFunc([]choice{
		{Name: "environment", Label: "Environment", Value: f.Environment, Choices: slices.Compact(environments)},
		{Name: "task", Label: "Task", Value: f.Task, Choices: tasks},
		{Name: "scenario", Label: "Scenario", Value: f.Scenario, Choices: scenarios},
		{Name: "skill", Label: "Skill", Value: f.Skill, Choices: skills},
		{Name: "outcome", Label: "Outcome", Value: string(f.Status), Choices: []string{string(store.Passed), string(store.Failed), string(store.Unscored)}},
		{Name: "failure", Label: "Failure or broken rule", Value: f.Failure, Choices: failures},
	}, func(c choice) bool { return c.Choices == nil })
}

func (s *site) stored(ref, id string) (store.Run, store.Episode, error) {
	run, err := s.find(ref)
	if err != nil {
		return store.Run{}, store.Episode{}, err
	}
	number, _ := strconv.ParseInt(id, 10, 64) // no episode has the id 0
	e, err := run.Episode(number)
	return run.Run, e, err
}

// A walk leads from one entry of a list to its neighbours, and back to the list.
type walk struct{ List, Name, Previous, Next string }

// A column is a transcript under a heading.
type column struct {
	Heading, Agent, Address, Start string
	Row                            store.Row
	*transcript.Transcript
}

func (s *site) column(ref, id string) (column, error) {
	run, e, err := s.stored(ref, id)
	if err != nil {
		return column{}, err
	}
	gap := s.Reconstruct(run, &e)
	c := column{Heading: run.Name, Agent: report.Label(run), Address: address(&report.Target{Run: run.ID}), Row: e.Row, Transcript: transcript.OfStored(e, gap)}
	if _, err := s.Fork(run, e, 0); err == nil {
		c.Start = address(&report.Target{Run: run.ID, Episode: e.ID}) + "/fork?step=0"
		for i := range c.Steps {
			c.Steps[i].Fork = fmt.Sprint(address(&report.Target{Run: run.ID, Episode: e.ID}), "/fork?step=", i+1)
		}
	}
	return c, nil
}

func (s *site) transcript(r *http.Request) (view, error) {
	c, err := s.column(r.PathValue("run"), r.PathValue("id"))
	if err != nil {
		return view{}, err
	}
	run, err := s.find(r.PathValue("run"))
	if err != nil {
		return view{}, err
	}
	filter := filterIn(r)
	previous, next, err := run.Neighbours(filter, c.Row)
	to := func(id int64) string {
		if id == 0 {
			return ""
		}
		return address(&report.Target{Run: run.Run.ID, Filter: filter, Episode: id})
	}
	c.Anchor("")
	return view{Template: "transcript", Title: c.Name, Tab: "Runs", Data: map[string]any{
		"Episode": c, "Walk": walk{withQuery(c.Address+"/episodes", filterQuery(filter)), "Episodes", to(previous), to(next)},
	}}, err
}

func (s *site) fork(r *http.Request) (view, error) {
	run, stored, err := s.stored(r.PathValue("run"), r.PathValue("id"))
	if err != nil {
		return view{}, err
	}
	step, err := strconv.Atoi(r.FormValue("step"))
	if err != nil || step < 0 || step > len(stored.Transcript.Actions) {
		return view{}, refuse(http.StatusBadRequest, "The step must be from 0 to %d.", len(stored.Transcript.Actions))
	}
	e, err := s.Fork(run, stored, step)
	if err != nil {
		return view{}, refuse(http.StatusConflict, "This episode cannot be continued here: %v.", err)
	}
	return s.goTo(r, e)
}
