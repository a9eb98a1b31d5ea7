package english

import (
	"cmp"
	"slices"
)

// What a message wants done to a device.
const (
	// Instructs asks for the step in Name: if Unsure, only should the device still not work. With no Name, the step is unclear.
	Instructs   ActKind = "instructs"
	AsksIfTried ActKind = "asks_if_tried" // asks whether the step in Name was taken earlier
)

// An order is a step, and the words that ask for it.
type order struct {
	Act
	control *Control
	by      move
}

type instructionReader struct {
	*Message
	controls []Control
	focus    *Control
	others   []Act // of the message
	force    []force
	spots    []spot
	orders   []order
}

// Instructions reads the steps that a message asks for, in order, beside its other acts. Test is the step that tells whether the problem is gone,
// and focus the control that "it" means if the message names none.
func (m *Message) Instructions(others []Act, controls []Control, test string, focus *Control) []Act {
	r := &instructionReader{Message: m, controls: controls, focus: focus, others: others, force: make([]force, len(m.Tokens))}
	var sentences []Span
	for i := 0; i < len(m.Tokens) && len(sentences) < mostActs; {
		s := m.SentenceAt(i)
		s.First = i
		r.findSpots(s)
		if !r.isForAnotherDay(s) {
			r.readForces(s)
		}
		sentences, i = append(sentences, s), s.Last+1
	}
	for n, s := range sentences {
		if r.isBarePath(s) || n+1 < len(sentences) && r.isTakenUp(s, sentences[n+1]) {
			for i := s.First; i <= s.Last; i++ {
				r.force[i] = orders
			}
		}
		r.readVerbs(s)
	}
	r.readLooks(sentences)
	r.guess(sentences)
	r.readTest(test)
	return r.acts()
}

var anotherDay = NewTopic("in future", "in the future", "next time", "happens again", "happen again", "ever", "tomorrow", "whenever", "from now on", "going forward",
	"next trip", "comes back again", "problem comes back", "problem returns", "recurs", "get home", "back home", "later on", "future reference", "any time", "anytime", "next week",
	"arrives", "turn up", "is delivered", "have paid", "is paid", "has been updated", "when you return", "when you land", "before you travel", "before you fly")

func (r *instructionReader) isForAnotherDay(s Span) bool {
	return r.Within(s, anotherDay) || r.firstOf(s, "later") >= 0 && r.firstOf(s, "seconds", "minute", "minutes") < 0
}

// order adds a step, unless it hangs on a condition that only the agent can judge.
func (r *instructionReader) order(i int, step string, by move, p *spot) {
	p.worked = true
	act := Act{Kind: Instructs, Name: step, Span: Span{i, i}}
	if r.force[i] == inquiresPast {
		act.Kind = AsksIfTried
	}
	s := r.SentenceAt(i)
	for j := s.First; j < i; j++ {
		if !r.WordIs(j, "if") || r.force[j] != supposes || r.WordIs(j+1, "you") && !r.WordIs(j+2, "see", "still", "get") {
			continue
		}
		condition := r.ClauseAt(j)
		about := -1
		for n, other := range r.spots {
			if other.First <= condition.Last && !other.Whole && r.force[other.First] != statesOnly {
				about = n
			}
		}
		switch {
		case about >= 0 && r.spots[about].Control == p.Control:
		case r.Within(condition, failing):
			act.Unsure = true
		case about >= 0 && !r.spots[about].Test && !r.spots[about].worked:
			return
		}
	}
	r.orders = append(r.orders, order{act, p.Control, by})
}

var failing = NewTopic("still", "not work", "not help", "not fix", "not load", "not do", "fail", "persist", "no luck", "no change", "no better", "no joy")

// acts gives one step for each control: off and on again is a restart, and a change needs no look before it.
func (r *instructionReader) acts() (acts []Act) {
	slices.SortStableFunc(r.orders, func(a, b order) int { return a.Span.First - b.Span.First })
	for n, o := range r.orders {
		var all move
		last := n
		for i, other := range r.orders {
			if other.control == o.control && other.Kind == o.Kind && o.control != nil {
				all |= other.by
				if other.by != looks {
					last = i
				}
			}
		}
		if all != o.by && o.control != nil {
			o.Name = r.orders[last].Name
			if all&restarts != 0 || all&(switchesOn|switchesOff) == switchesOn|switchesOff {
				o.Name = cmp.Or(o.control.step(restarts), o.Name)
			}
		}
		explained := o.Name == "" && slices.ContainsFunc(r.orders, func(other order) bool {
			return other.Name != "" && (other.by != looks || r.Tokens[other.Span.First].Sentence == r.Tokens[o.Span.First].Sentence)
		})
		if !explained {
			acts = append(acts, o.Act)
		}
	}
	return acts
}
