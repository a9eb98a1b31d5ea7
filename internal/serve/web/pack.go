package web

import (
	"cmp"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/runs/report"
	"ticketgym/internal/runs/transcript"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/pack"
)

type packPage struct {
	*pack.Pack
	Packs      []string
	Tasks      []*episode.Task
	Task, Part string
	Parts      []string
	Samples    []sample
	Tables     []report.Table
	Rules      []transcript.Paper
	More       string
	Note       string
}

// A sample is the ticket of one case, and where to play it.
type sample struct {
	Name, Address string
	Ticket        transcript.Ticket
	Inbox         []transcript.Ticket
}

const inBraces = "A name in braces is a figure, drawn anew for each case."

var packParts = []string{"Cases", "Scenarios", "Rules", "Articles", "Handbook", "Tools", "Labels"}

func (s *site) pack(r *http.Request) (view, error) {
	p, err := s.Gym.Pack(r.FormValue("pack"))
	if err != nil {
		return view{}, err
	}
	page := &packPage{Pack: p, Packs: s.Gym.PackNames(), Tasks: s.Gym.Tasks(p), Parts: packParts, Part: cmp.Or(r.FormValue("part"), packParts[0])}
	switch page.Part {
	case "Cases":
		err = s.addSamples(r, page)
	case "Scenarios":
		if len(p.Scenarios) > 0 {
			page.Tables = []report.Table{s.scenarioTable(p)}
		}
	case "Rules":
		page.Rules, page.Note = append(s.conductOf(p), rulesOf(p)...), inBraces
	case "Articles":
		page.Rules, page.Note = articlesOf(p), inBraces
	case "Handbook":
		err = s.addHandbook(r, page)
	case "Tools":
		page.Tables = toolTables(s, p)
	case "Labels":
		page.Tables = labelTables(p)
	default:
		return noPage(r)
	}
	return view{Template: "pack", Title: p.Name, Tab: "Pack", Pack: p.Name, Data: page}, err
}

func (s *site) addSamples(r *http.Request, page *packPage) error {
	const samples = 6
	page.Task = cmp.Or(r.FormValue("task"), s.usualTask(page.Pack))
	number := offsetOf(r) / pageSize
	for i := range samples {
		e, err := s.Gym.Reset(episode.Options{Pack: page.Name, Task: page.Task, Seed: int64(number*samples + i)})
		if err != nil {
			return err
		}
		if size := e.Sampler.Size(e.Options.Split); size > 0 && e.Options.Seed >= int64(size) {
			return nil // real tickets run out
		}
		t := transcript.Of(e)
		page.Samples = append(page.Samples, sample{t.Name, withQuery("/web/play", queryOf(e)), t.Ticket, t.Inbox})
	}
	page.More = withQuery("/web/pack", r.URL.Query(), "page", fmt.Sprint(number+2))
	return nil
}

func words(texts ...string) (cells []report.Cell) {
	for _, text := range texts {
		cells = append(cells, report.Cell{Text: text})
	}
	return cells
}

func sentence(text string) report.Cell { return report.Cell{Text: text, Prose: true} }

// A scenario with no description is shown by one of its tickets, in the vague form and without its values.
var (
	clues    = regexp.MustCompile(`\[\[[^|\]]*\|?(.*?)\]\]`)
	formulas = regexp.MustCompile(`\{[^}]*\}`)
)

func (s *site) scenarioTable(p *pack.Pack) report.Table {
	t := report.Table{Title: "Scenarios", Note: "A scenario's name opens one of its cases.", Head: []string{"Scenario", "What it is about", "Category", "Impact", "Back-office work"}}
	for _, scenario := range p.Scenarios {
		name, about, work := report.Cell{Text: scenario.ID, Link: &report.Target{Address: withQuery("/web/scenario", nil, "pack", p.Name, "scenario", scenario.ID)}}, scenario.About, ""
		if scenario.HeldOut {
			name.Detail = "test only"
		}
		if wordings := slices.Concat(scenario.Wordings, scenario.TestWordings); about == "" && len(wordings) > 0 {
			about = "“" + formulas.ReplaceAllString(clues.ReplaceAllString(wordings[0].Text.Source, "$1"), "…") + "”"
		}
		if scenario.Desk != nil {
			work = scenario.Desk.Section.Title
		}
		t.Rows = append(t.Rows, slices.Concat([]report.Cell{name, sentence(about)}, words(scenario.Category, scenario.Impact), []report.Cell{sentence(work)}))
	}
	return t
}

// scenario opens a case of a scenario, in the first task that has one. The desk's tasks show the most of it.
func (s *site) scenario(r *http.Request) (view, error) {
	p, err := s.Gym.Pack(r.FormValue("pack"))
	if err != nil {
		return view{}, err
	}
	tasks := s.Gym.Tasks(p)
	atDesk := slices.DeleteFunc(slices.Clone(tasks), func(t *episode.Task) bool { return !t.Sampling.Desk })
	for _, task := range slices.Concat(atDesk, tasks) {
		for _, split := range []string{cases.Train, cases.Test} {
			e, err := s.Gym.Reset(episode.Options{Pack: p.Name, Task: task.ID, Split: split, Scenario: r.FormValue("scenario")})
			if err == nil {
				return view{redirect: withQuery("/web/play", queryOf(e))}, nil
			}
		}
	}
	return view{}, refuse(http.StatusNotFound, "No task has a case of that scenario.")
}

// toolTables has one table for each environment that the pack supports.
func toolTables(s *site, p *pack.Pack) (tables []report.Table) {
	for _, task := range s.Gym.Tasks(p) {
		if slices.ContainsFunc(tables, func(t report.Table) bool { return t.Title == task.Env.Name }) {
			continue
		}
		t := report.Table{Title: task.Env.Name, Head: []string{"Tool", "Fields", "What it does"}}
		for _, spec := range task.Env.Actions(p) {
			fields := strings.TrimSuffix(strings.TrimPrefix(spec.Signature(), spec.Name+"("), "): "+spec.About)
			t.Rows = append(t.Rows, append(words(spec.Tool()), sentence(fields), sentence(spec.About)))
		}
		tables = append(tables, t)
	}
	return tables
}

func labelTables(p *pack.Pack) (tables []report.Table) {
	add := func(title string, v pack.Vocabulary) {
		t := report.Table{Title: title, Head: []string{"Label", "Meaning"}}
		for i, name := range v.Names {
			t.Rows = append(t.Rows, append(words(name), sentence(v.About[i])))
		}
		if t.Rows != nil {
			tables = append(tables, t)
		}
	}
	add("Categories", p.Categories)
	add("Departments", p.Departments)
	add("Queues", p.Queues)
	add("Impacts", p.Impacts)
	add("Tags", p.Tags)
	add("Reason codes", p.Reasons)
	return tables
}
