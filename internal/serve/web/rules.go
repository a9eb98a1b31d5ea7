package web

import (
	"fmt"
	"net/http"
	"slices"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/runs/report"
	"ticketgym/internal/runs/transcript"
	"ticketgym/internal/world/pack"
)

// conductOf has the rules that stand above a desk policy's sections. Not every case has each, so it gathers them from several.
func (s *site) conductOf(p *pack.Pack) []transcript.Paper {
	const cases = 12
	paper := transcript.Paper{Name: "At the desk: identity, consent and conduct"}
	for seed := range int64(cases) {
		e, err := s.Gym.Reset(episode.Options{Pack: p.Name, Task: "desk/medium", Seed: seed, Difficulty: new(0.9), Policy: pack.RulesForm})
		if err != nil {
			return nil // it has no desk
		}
		for _, line := range transcript.Of(e).Papers[0].Lines {
			if line.Heading {
				break
			}
			if line.ID != "" && !slices.ContainsFunc(paper.Lines, func(l transcript.Line) bool { return l.ID == line.ID }) {
				paper.Lines = append(paper.Lines, line)
			}
		}
	}
	return []transcript.Paper{paper}
}

func slaOf(sla pack.SLA) transcript.Paper {
	table := [][]string{append([]string{"priority"}, sla.Values...)}
	for _, priority := range pack.Priorities {
		row := []string{priority}
		for _, minutes := range sla.Minutes[priority] {
			row = append(row, fmt.Sprint(minutes))
		}
		table = append(table, row)
	}
	return transcript.Paper{Name: "SLA minutes, by " + sla.By, Lines: []transcript.Line{{Table: table}}}
}

func articlesOf(p *pack.Pack) (papers []transcript.Paper) {
	for _, page := range p.Pages {
		text := page.Text
		if page.Rule != nil {
			text = page.Rule.Says
		}
		papers = append(papers, transcript.Paper{Name: page.Title, Lines: transcript.Lines(text.Source)})
	}
	return papers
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
	if p.SLA.By != "" {
		papers = append(papers, slaOf(p.SLA))
	}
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

// addHandbook lists the handbook's documents, or shows the one that is asked for. The figures are those of one case.
func (s *site) addHandbook(r *http.Request, page *packPage) error {
	i := slices.IndexFunc(page.Tasks, func(t *episode.Task) bool { return t.Sampling.Desk })
	if i < 0 {
		return nil
	}
	e, err := s.Gym.Reset(episode.Options{Pack: page.Name, Task: page.Tasks[i].ID})
	if err != nil {
		return err
	}
	book, figures := page.Handbook.Book(), e.Case.Env.World
	if id := r.FormValue("document"); id != "" {
		d := book.Find(id)
		if d == nil {
			return refuse(http.StatusNotFound, "The handbook has no such document.")
		}
		page.Note = "The figures and dates are those of one case. Each case draws its own."
		page.Rules = []transcript.Paper{{Name: d.Heading(figures), Lines: transcript.Lines(d.Render(figures))}}
		return nil
	}
	t := report.Table{Title: fmt.Sprint(len(book.Documents), " documents"), Head: []string{"Document", "Title"}}
	for _, d := range book.Documents {
		link := &report.Target{Address: withQuery("/web/pack", r.URL.Query(), "document", d.ID)}
		t.Rows = append(t.Rows, []report.Cell{{Text: d.ID, Link: link}, sentence(d.Heading(figures))})
	}
	page.Tables = []report.Table{t}
	return nil
}
