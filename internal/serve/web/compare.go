package web

import (
	"errors"
	"net/http"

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
	c, version, err := s.pairs.get(p.A+" "+p.B, revision(a)+revision(b), func() (*report.Comparison, error) { return report.Compare(a, b, eval.Regrade(s.Replayer)) })
	switch {
	case errors.Is(err, report.ErrNotComparable):
		p.Problem = err.Error()
	case err != nil:
		return view{}, err
	default:
		p.Section, p.Pager, v.Live = new(c.Section(offsetOf(r), pageSize)), pagerOf(r, c.Listed()), version
	}
	return v, nil
}

func (s *site) sideBySide(r *http.Request) (view, error) {
	a, errA := s.column(r.FormValue("a"), r.FormValue("a_episode"))
	b, errB := s.column(r.FormValue("b"), r.FormValue("b_episode"))
	if err := errors.Join(errA, errB); err != nil {
		return view{}, err
	}
	return view{Template: "side-by-side", Title: a.Name, Tab: "Compare", Data: map[string]any{
		"Name": a.Name, "Columns": []column{a, b}, "Back": withQuery("/web/compare", nil, "a", r.FormValue("a"), "b", r.FormValue("b")),
	}}, nil
}
