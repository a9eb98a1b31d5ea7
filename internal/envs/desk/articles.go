package desk

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"ticketgym/internal/choice"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/world/action"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/event"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/handbook"
	"ticketgym/internal/world/pack"
)

// The actions that look something up in the policy.
const (
	SearchArticles = "search_articles"
	SearchHandbook = "search_handbook"
	ReadDocument   = "read_document"
	RunProcedure   = "run_procedure"
)

// lookupActions lists those that a form of the policy has.
func lookupActions(p *pack.Pack, policy string) []action.Spec {
	query := []action.Param{textParam("query", "", true, nil)}
	if policy != pack.HandbookForm {
		if !slices.ContainsFunc(p.Pages, func(page pack.Page) bool { return page.Rule == nil || policy == pack.RulesForm }) && p.Format > 1 {
			return nil
		}
		return []action.Spec{{Name: SearchArticles, About: "Search the help articles.", Params: query}}
	}
	specs := []action.Spec{
		{Name: SearchHandbook, About: fmt.Sprintf("Search the handbook by keywords. Gives the best %d documents, each with its id and one passage.", handbook.Results), Params: query},
		{Name: ReadDocument, About: "Read a whole document of the handbook.", Params: []action.Param{textParam("document_id", "From a search or a link.", true, nil)}},
	}
	if slices.ContainsFunc(p.Tools, func(t *pack.Tool) bool { return t.Unlisted }) {
		specs = append(specs, action.Spec{Name: RunProcedure, About: "Run a procedure that a document of the handbook names.", Params: []action.Param{
			textParam("name", "", true, nil), {Name: "arguments", About: "As the document lists them.", Type: action.Object},
		}})
	}
	return specs
}

func (p *envState) lookUp(step *episode.Step, name string, args action.Args) (*Result, error) {
	switch name {
	case SearchArticles:
		return &Result{Articles: p.search(args[0].Text)}, nil
	case SearchHandbook:
		w, found := p.figuresAt(step), []event.Document{}
		for _, hit := range p.Pack.Handbook.Book().Search(args[0].Text, p.admits) {
			found = append(found, event.Document{ID: hit.ID, Title: hit.Heading(w), Text: hit.Snippet(w)})
		}
		return &Result{Matches: found}, nil
	case ReadDocument:
		d, w := p.Pack.Handbook.Book().Find(args[0].Text), p.figuresAt(step)
		if d == nil || !p.admits(d) {
			return nil, errors.New("the handbook has no document " + choice.Quote(args[0].Text) + "; take an id from a search or a link")
		}
		if !slices.Contains(p.documentsRead, d) {
			p.documentsRead = append(p.documentsRead, d)
		}
		return &Result{Document: &event.Document{ID: d.ID, Title: d.Heading(w), Text: d.Render(w)}}, nil
	}
	return p.runProcedure(step, strings.Trim(args[0].Text, " `"), args[1].Object)
}

// runProcedure calls a tool that is not listed, since many clients can send only the tools that they were given at the start.
func (p *envState) runProcedure(step *episode.Step, name string, arguments map[string]any) (*Result, error) {
	if !slices.ContainsFunc(p.Pack.Tools, func(t *pack.Tool) bool { return t.Name == name }) {
		return nil, errors.New("there is no procedure " + choice.Quote(name) + "; the handbook names those that there are")
	}
	spec, _ := p.Spec(name) // every tool has one
	args, err := spec.Parse(arguments)
	if err != nil {
		return nil, err
	}
	return p.carryOut(step, name, args)
}

// figuresAt gives the old value of a figure until its update has been announced.
func (p *envState) figuresAt(step *episode.Step) *formula.World {
	if step.Number <= updateStep {
		return p.Case.Before().World
	}
	return p.Case.Env.World
}

func (p *envState) admits(d *handbook.Document) bool { return Admits(p.Episode, d) }

// Admits reports whether an episode's handbook has a document.
func Admits(e *episode.Episode, d *handbook.Document) bool {
	return (!d.Exception || e.Case.Desk.Exceptions) && (!d.HeldOut || showsHeldOut(e))
}

func showsHeldOut(e *episode.Episode) bool {
	return e.CaseID.Split == cases.Test || e.CaseID.Ticket != nil
}

// search finds help articles. The rules form also keeps its exceptions among them.
func (p *envState) search(query string) []cases.Article {
	const most = 4
	c, found := p.Case, []cases.Article{}
	for _, page := range p.Pack.Search(query, most, func(page *pack.Page) bool {
		return (page.Rule == nil || c.Desk.Exceptions && p.Form.Policy == pack.RulesForm) && (!page.HeldOut || showsHeldOut(p.Episode))
	}) {
		article := cases.Article{Title: page.Title, Text: page.Text.Render(c.Env)}
		if page.Rule != nil {
			article.Text = string(page.Rule.Append(nil, c.Env))
		}
		found = append(found, article)
	}
	return found
}

// documents lists what the result shows of the handbook.
func (r *Result) documents() []event.Document {
	if r.Document != nil {
		return []event.Document{*r.Document}
	}
	return r.Matches
}

func (r *Result) handbookNews() string {
	if d := r.Document; d != nil {
		return "# " + d.Title + "\n" + d.Text
	}
	if len(r.Matches) == 0 {
		return "No document matches."
	}
	lines := make([]string, len(r.Matches))
	for i, d := range r.Matches {
		lines[i] = "- [" + d.Title + "](" + d.ID + "): " + d.Text
	}
	return strings.Join(lines, "\n")
}

// The failure modes of an episode that reached the wrong outcome with a handbook.
const (
	NeededNotRead = "needed document not read"
	NeededRead    = "needed document read"
)

// reading says whether a wrong outcome came with or without the documents that the case needs. The mode is "" if it needs none.
func (p *envState) reading() (mode, reason string) {
	if p.Form.Policy != pack.HandbookForm {
		return "", ""
	}
	var unread []string
	for _, r := range p.Case.Requests {
		for _, need := range p.Case.Readings(r) {
			mode = NeededRead
			read := slices.ContainsFunc(need.Sources, func(d *handbook.Document) bool { return slices.Contains(p.documentsRead, d) })
			if read || need.Sources == nil {
				continue
			}
			if title := "“" + need.Sources[0].Heading(p.Case.Env.World) + "”"; !slices.Contains(unread, title) {
				unread = append(unread, title)
			}
		}
	}
	switch {
	case unread != nil:
		return NeededNotRead, "The case needs documents that were never read: " + strings.Join(unread, ", ") + "."
	case mode != "":
		return mode, "Every document that the case needs was read."
	}
	return "", ""
}
