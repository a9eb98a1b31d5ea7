package english

import (
	"cmp"
	"slices"
	"strings"
)

// A Control is a part of a device that an agent can name.
type Control struct {
	Whole bool // it is the device itself
	Test  bool // to look at it is to try whether the device works
	names [][]Token
	steps []operation
}

type operation struct {
	step  string
	moves move
	verbs Topic
}

// A move is what is done to a control, of the kinds that English has many ways to say.
type move uint8

const (
	looks move = 1 << iota
	switchesOn
	switchesOff
	restarts
	performs // the control's name is that of an act, such as "factory reset"
	ownVerb
)

var moves = map[string]move{"on": switchesOn, "off": switchesOff, "restart": restarts, "any": performs}

// NewControl is meant to be called once, when a pack loads.
func NewControl(names ...string) Control {
	var c Control
	for _, name := range names {
		words := scan(name).Tokens
		if len(words) > 0 {
			c.names = append(c.names, words)
		}
	}
	return c
}

// Add gives the control a step, which looks at it if there are no verbs. On, off and restart stand for every way to say those,
// and any for whatever asks for the control by name.
func (c *Control) Add(step string, verbs ...string) {
	op := operation{step: step}
	var own []string
	for _, verb := range verbs {
		if op.moves |= cmp.Or(moves[verb], ownVerb); moves[verb] == 0 {
			own = append(own, verb)
		}
	}
	op.moves, op.verbs = cmp.Or(op.moves, looks), NewTopic(own...)
	c.steps = append(c.steps, op)
}

func (c *Control) step(by move) string {
	if i := slices.IndexFunc(c.steps, func(op operation) bool { return op.moves&by != 0 }); i >= 0 {
		return c.steps[i].step
	}
	return ""
}

// A spot is a place where a message names a control.
type spot struct {
	Span
	*Control
	worked bool // a verb acts on it
}

// Names reports whether the message mentions a control, other than to rule it out.
func (m *Message) Names(c *Control) bool {
	for i := range m.Tokens {
		if m.nameAt(i, c) >= i && m.Tokens[i].Mood&Denied == 0 {
			return true
		}
	}
	return false
}

// nameAt gives the last token of the longest of a control's names that opens at token i, or -1.
func (m *Message) nameAt(i int, c *Control) int {
	longest := -1
	for _, name := range c.names {
		at, matched := i, 0
		for ; at < len(m.Tokens) && matched < len(name) && (at == i || m.Tokens[at].Gap&(Stop|Comma|equals|Line) == 0); at++ {
			t, word := &m.Tokens[at], &name[matched]
			// A name of one word must be that very word: "bars" is not "the bar", nor "paused" "pause".
			same := t.stem == word.stem && (len(name) > 1 || t.Word == word.Word || strings.TrimSuffix(t.Word, "s") == word.Word)
			if same && (at == i || !m.followsArrow(at)) {
				matched++
			} else if at == i || !t.Is(Determiner) && !m.isPossessive(at) && !m.WordIs(at, "just", "only") {
				break
			}
		}
		if matched == len(name) {
			longest = max(longest, at-1)
		}
	}
	return longest
}

// followsArrow finds the steps of a path such as "Settings > Network", which no name runs across.
func (m *Message) followsArrow(i int) bool {
	return i > 0 && i < len(m.Tokens) && m.Tokens[i-1].End < m.Tokens[i].Start && strings.ContainsAny(m.Text[m.Tokens[i-1].End:m.Tokens[i].Start], ">→›")
}

func (r *instructionReader) findSpots(s Span) {
	for i := s.First; i <= s.Last && len(r.spots) < 2*mostActs; i++ {
		best := spot{Span: Span{i, -1}}
		for n := range r.controls {
			if last := r.nameAt(i, &r.controls[n]); last > best.Last {
				best.Last, best.Control = last, &r.controls[n]
			}
		}
		if best.Control != nil {
			r.spots, i = append(r.spots, best), best.Last
		}
	}
}

func (r *instructionReader) spotAt(i int) int {
	return slices.IndexFunc(r.spots, func(p spot) bool { return p.First <= i && i <= p.Last })
}

// isLocation reports whether a spot only says where something else is: "under Mobile data", "on your phone", "the phone's".
func (r *instructionReader) isLocation(p *spot) bool {
	i := p.First - 1
	for r.At(i).Is(Determiner) {
		i--
	}
	owns := p.Whole && (r.isPossessive(p.Last) && !r.WordIs(p.Last+1, "plug", "power") || r.spotAt(p.Last+1) >= 0 && r.At(p.Last+1).Gap == 0)
	return owns || r.followsArrow(p.Last+1) || r.WordIs(i, "in", "under", "from", "inside", "into", "via", "of", "to", "using", "with", "over", "near", "behind", "between") && !r.WordIs(i-1, "out", "plug") ||
		r.WordIs(i, "on", "at") && !r.WordIs(i-1, "turn", "switch", "power", "toggle", "flip", "turning", "switching", "back", "tap", "click", "look", "glance", "peek")
}

func (m *Message) isPossessive(i int) bool {
	t := &m.Tokens[i]
	return t.Substantial() && int(t.End-t.Start) > len(t.Word) && strings.HasSuffix(m.Lower[t.Start:t.End], "s")
}
