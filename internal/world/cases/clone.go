package cases

import (
	"slices"

	"ticketgym/internal/world/backoffice"
	"ticketgym/internal/world/formula"
)

// Clone gives the case again for another episode, at a fraction of the cost of drawing it. It must not have been played.
//
// An episode changes records, and which ending the requests have adopted. Those are copied, and the rest is shared.
// A test fails if a new field leads from a clone to the original's records or requests.
func (c *Case) Clone() *Case {
	twin := *c
	k := cloner{formula.NewCopier(c.Env.World), map[*Request]*Request{}}
	twin.Request, twin.Requests = k.request(c.Request), cloneEach(c.Requests, k.request)
	twin.Endings = cloneEach(c.Endings, k.ending)
	return &twin
}

type cloner struct {
	*formula.Copier
	requests map[*Request]*Request
}

func cloneEach[T any](items []T, clone func(T) T) []T {
	twins := slices.Clone(items)
	for i, item := range items {
		twins[i] = clone(item)
	}
	return twins
}

func (k cloner) request(r *Request) *Request {
	twin := k.requests[r]
	if twin == nil && r != nil {
		twin = new(*r)
		k.requests[r] = twin // first, since a fallback points back
		twin.Env, twin.Fallback, twin.After = k.Env(r.Env), k.request(r.Fallback), k.request(r.After)
		twin.Ruling, twin.Effects = k.ruling(r.Ruling), cloneEach(r.Effects, k.effect)
	}
	return twin
}

func (k cloner) ruling(r Ruling) Ruling {
	r.Chosen = k.Record(r.Chosen)
	r.Writes = cloneEach(r.Writes, func(w Write) Write {
		w.Arguments = k.Values(w.Arguments)
		return w
	})
	r.Rows = cloneEach(r.Rows, func(row RowRuling) RowRuling {
		row.Record = k.Record(row.Record)
		return row
	})
	return r
}

func (k cloner) effect(e backoffice.Effect) backoffice.Effect {
	e.Values = k.Values(e.Values)
	return e
}

func (k cloner) ending(e Ending) Ending {
	e.settled = cloneEach(e.settled, func(s settled) settled {
		s.Request, s.ruling, s.effects = k.request(s.Request), k.ruling(s.ruling), cloneEach(s.effects, k.effect)
		return s
	})
	return e
}
