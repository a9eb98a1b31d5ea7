package desk

import (
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/pack"
)

func (p *envState) search(query string) []cases.Article {
	const most = 4
	c, found := p.Case, []cases.Article{}
	for _, page := range p.Pack.Search(query, most, func(page *pack.Page) bool {
		return (page.Rule == nil || c.Desk.Exceptions) && (!page.HeldOut || p.CaseID.Split == cases.Test || p.CaseID.Ticket != nil)
	}) {
		article := cases.Article{Title: page.Title, Text: page.Text.Render(c.Env)}
		if page.Rule != nil {
			article.Text = string(page.Rule.Append(nil, c.Env))
		}
		found = append(found, article)
	}
	return found
}
