package web

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/runs/report"
	"ticketgym/internal/runs/transcript"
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
}

// A sample is the ticket of one case, and where to play it.
type sample struct {
	Name, Address string
	Ticket        transcript.Ticket
	Inbox         []transcript.Ticket
}

var packParts = []string{"Cases", "Scenarios", "Rules", "Tools", "Labels"}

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
			page.Tables = []report.Table{scenarioTable(p.Scenarios)}
		}
	case "Rules":
		page.Rules = rulesOf(p)
	case "Tools":
		page.Tables = toolTables(s, p)
	case "Labels":
		page.Tables = labelTables(p)
	default:
		return noPage(r)
	}
	return view{Template: "pack", Title: p.Name, Tab: "Pack", Data: page}, err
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
		page.Samples = append(page.Samples, sample{t.Name, withQuery("/web/play", queryOf(optionsOf(e))), t.Ticket, t.Inbox})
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

func scenarioTable(scenarios []*pack.Scenario) report.Table {
	t := report.Table{Title: "Scenarios", Head: []string{"Scenario", "Category", "Impact", "Tags", "Back-office work"}}
	for _, s := range scenarios {
		row, work := words(s.ID, s.Category, s.Impact, strings.Join(s.Tags, ", ")), ""
		if s.HeldOut {
			row[0].Detail = "test only"
		}
		if s.Desk != nil {
			work = s.Desk.Section.Title
		}
		t.Rows = append(t.Rows, append(row, sentence(work)))
	}
	return t
}

// rulesOf gives the rules as the pack writes them, with their figures in braces.
func rulesOf(p *pack.Pack) (papers []transcript.Paper) {
	add := func(name string, rules pack.Rules) {
		paper := transcript.Paper{Name: name}
		for _, r := range rules {
			text := r.Says.Source + r.Terms
			if r.Article != "" {
				text += fmt.Sprintf(" Found only in the article %q.", r.Article)
			}
			paper.Lines = append(paper.Lines, transcript.Line{Item: true, ID: r.ID, Text: text})
		}
		if paper.Lines != nil {
			papers = append(papers, paper)
		}
	}
	if len(p.Guidance) > 0 {
		papers = []transcript.Paper{{Name: "Guidance"}}
		for _, line := range p.Guidance {
			papers[0].Lines = append(papers[0].Lines, transcript.Line{Text: line})
		}
	}
	add("Priority", p.Triage.Priority)
	add("Queue", p.Triage.Queue)
	add("Escalation", p.Triage.Escalate)
	var replies pack.Rules
	for _, r := range p.ReplyRules {
		replies = append(replies, r.Rule)
	}
	add("Replies", replies)
	for _, section := range p.Sections {
		add(section.Title, section.Rules)
	}
	return papers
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
