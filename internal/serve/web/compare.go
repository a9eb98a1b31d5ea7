package web

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"ticketgym/internal/runs/eval"
	"ticketgym/internal/runs/report"
	"ticketgym/internal/runs/store"
)

type comparePage struct {
	Stored  bool
	Runs    []*store.Reader
	A, B    string
	Problem string
	Section *report.Section
	Pager   pager
}

func (s *site) compare(r *http.Request) (view, error) {
	runs, err := s.all()
	if err != nil {
		return view{}, err
	}
	p := &comparePage{Stored: s.Runs != nil, Runs: runs}
	v := view{Template: "compare", Title: "Compare", Tab: "Compare", Data: p}
	if r.FormValue("a") == "" || r.FormValue("b") == "" {
		if len(runs) > 1 {
			p.A, p.B = runs[1].Run.ID, runs[0].Run.ID
		}
		return v, nil
	}
	a, errA := s.find(r.FormValue("a"))
	b, errB := s.find(r.FormValue("b"))
	if err := errors.Join(errA, errB); err != nil {
		return view{}, err
	}
	p.A, p.B = a.Run.ID, b.Run.ID
	c, version, err := s.comparison(a, b)
	switch {
	case errors.Is(err, report.ErrNotComparable):
		p.Problem = "These runs cannot be compared" + strings.TrimPrefix(err.Error(), report.ErrNotComparable.Error()) + "."
	case err != nil:
		return view{}, err
	default:
		p.Section, p.Pager, v.Live = new(c.Section(offsetOf(r), pageSize)), pagerOf(r, len(c.Flips)+len(c.Moved)), version
	}
	return v, nil
}

func (s *site) comparison(a, b *store.Reader) (*report.Comparison, string, error) {
	return s.pairs.get(a.Run.ID+" "+b.Run.ID, revision(a)+revision(b), func() (*report.Comparison, error) {
		return report.Compare(a, b, eval.Regrade(s.Replayer))
	})
}

// sideBySide is two episodes of one case.
type sideBySide struct {
	Columns [2]column
	Again   string // the address that plays the case
	Walk    *walk
}

func (p sideBySide) view(tab string) view {
	p.Columns[0].Anchor("a-")
	p.Columns[1].Anchor("b-")
	return view{Template: "side-by-side", Title: p.Columns[0].Name, Tab: tab, Data: p}
}

func (s *site) twoEpisodes(r *http.Request) (view, error) {
	a, errA := s.column(r.FormValue("a"), r.FormValue("a_episode"))
	b, errB := s.column(r.FormValue("b"), r.FormValue("b_episode"))
	runA, errC := s.find(r.FormValue("a"))
	runB, errD := s.find(r.FormValue("b"))
	if err := errors.Join(errA, errB, errC, errD); err != nil {
		return view{}, err
	}
	return sideBySide{Columns: [2]column{a, b}, Walk: s.walkAmongChanges(runA, runB, b.Row.ID)}.view("Compare"), nil
}

// walkAmongChanges finds one of B's episodes in the list of the cases that changed.
func (s *site) walkAmongChanges(a, b *store.Reader, id int64) *walk {
	list := withQuery("/web/compare", nil, "a", a.Run.ID, "b", b.Run.ID)
	w := &walk{List: list, Name: "Back to the comparison"}
	c, _, err := s.comparison(a, b)
	if err != nil {
		return w // which says why
	}
	changes := c.Changes()
	i := slices.IndexFunc(changes, func(f report.Flip) bool { return c.Target(f).Beside.Episode == id })
	if i < 0 {
		return w
	}
	w.List = fmt.Sprint(list, "&page=", i/pageSize+1, "#list")
	if i > 0 {
		w.Previous = address(c.Target(changes[i-1]))
	}
	if i+1 < len(changes) {
		w.Next = address(c.Target(changes[i+1]))
	}
	return w
}
