package pack

import (
	"cmp"
	"math"
	"slices"

	"ticketgym/internal/english"
)

// A Page is something that a search can find: a scenario's help article, or a rule that the policy leaves out.
type Page struct {
	Article
	Rule    *Rule
	HeldOut bool

	stems map[string]float64 // the weight of each
}

func (c *compiler) pages() {
	add := func(page Page, heading string) {
		page.stems = map[string]float64{}
		for _, stem := range english.Stems(page.Text.Prose()) {
			page.stems[stem] = 1
		}
		for _, stem := range english.Stems(heading + " " + page.Title) {
			page.stems[stem] = 3
		}
		c.Pages = append(c.Pages, page)
	}
	for _, section := range c.Sections {
		heldOut := c.heldOut(section)
		for _, r := range section.Rules {
			if r.Article != "" {
				add(Page{Article: Article{r.Article, r.Says}, Rule: r, HeldOut: heldOut}, "exception "+section.ID+" "+section.Title)
			}
		}
	}
	for _, s := range c.Scenarios {
		if s.Article.Title != "" {
			add(Page{Article: s.Article, HeldOut: s.HeldOut}, "")
		}
	}
}

// heldOut reports whether only scenarios of the test split use a section.
func (p *Pack) heldOut(section *Section) bool {
	var uses func(s *Scenario) bool
	uses = func(s *Scenario) bool {
		return s.Desk != nil && s.Desk.Section != nil && (s.Desk.Section == section || slices.Contains(s.Desk.Section.See, section)) || slices.ContainsFunc(s.Parts, uses)
	}
	return slices.ContainsFunc(p.Scenarios, uses) && !slices.ContainsFunc(p.Scenarios, func(s *Scenario) bool { return !s.HeldOut && uses(s) })
}

// Search ranks the admitted pages by the rarer words of a query. Ties go by title.
func (p *Pack) Search(query string, most int, admit func(*Page) bool) []*Page {
	const longestQuery = 40
	stems := english.Stems(query)
	stems = slices.Compact(slices.Sorted(slices.Values(stems[:min(len(stems), longestQuery)])))
	var found []*Page
	scores := map[*Page]float64{}
	for _, stem := range stems {
		var holders []*Page
		for i := range p.Pages {
			if page := &p.Pages[i]; page.stems[stem] > 0 && admit(page) {
				holders = append(holders, page)
			}
		}
		for _, page := range holders {
			if scores[page] == 0 {
				found = append(found, page)
			}
			scores[page] += page.stems[stem] / math.Sqrt(float64(len(holders)))
		}
	}
	slices.SortStableFunc(found, func(a, b *Page) int { return cmp.Or(cmp.Compare(scores[b], scores[a]), cmp.Compare(a.Title, b.Title)) })
	return found[:min(len(found), most)]
}
