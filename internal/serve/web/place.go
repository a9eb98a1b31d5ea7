package web

import (
	"net/url"
	"slices"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/world/event"
)

// A place is a point in an episode, as an address or a form carries it.
type place struct {
	Path    string
	Options url.Values
	Steps   string // packed actions
	End     string // set if it was graded before it ended
	Draft   string // an action that was taken back, packed
}

func placeOf(path string, e *episode.Episode, draft string) (place, error) {
	steps, err := packSteps(e.Actions)
	p := place{Path: path, Options: queryOf(e), Steps: steps, Draft: draft}
	for ended := range e.Log.Of(event.Ended) {
		if ended.Name == event.Unfinished {
			p.End = "1"
		}
	}
	return p, err
}

// before is where Undo leads, or nil at the start.
func (p place) before(e *episode.Episode) (_ *place, err error) {
	n := len(e.Actions)
	if p.End != "" {
		p.End = ""
		return &p, nil
	}
	if n == 0 {
		return nil, nil
	}
	if p.Steps, err = packSteps(e.Actions[:n-1]); err != nil {
		return nil, err
	}
	p.Draft, err = packSteps(slices.Clone(e.Actions[n-1:]))
	return &p, err
}

// Start is the address of the case, with no steps.
func (p place) Start() string { return withQuery("/web/play", p.Options) }

// longestAddress is within what proxies commonly accept.
const longestAddress = 6000

// Long reports whether the steps are too many for a request's address.
func (p place) Long() bool { return len(p.query()) > longestAddress }

func (p place) query() string {
	return withQuery(p.Path, p.Options, "end", p.End, "draft", p.Draft, "steps", p.Steps)
}

// Address leads back here. If it is long its steps are in the fragment, which no proxy sees and the page's script sends on.
func (p place) Address() string {
	if !p.Long() {
		return p.query()
	}
	return withQuery("/web/play", p.Options) + "#" + withQuery(p.Path, nil, "end", p.End, "draft", p.Draft, "steps", p.Steps)
}

// Target is where a form posts to. The form holds the steps, which come before any in its address.
func (p place) Target() string {
	if p.Long() {
		return withQuery(p.Path, p.Options)
	}
	return p.query()
}
