package english

import "slices"

var pointers = setOf("it that them those there one yours either both this")

// guess is for a message in which no step was found, though it asks something of the reader and speaks of a control.
// As a person would, it takes the obvious thing to do with that control. It never guesses at a step that is named for its act.
func (r *instructionReader) guess(sentences []Span) {
	if slices.ContainsFunc(r.orders, func(o order) bool { return o.control != nil && !o.control.Test }) {
		return
	}
	for _, s := range sentences {
		for i := s.First; i <= s.Last && !r.asksOtherwise(s); {
			c := r.ClauseAt(i)
			if step, by, p := r.obviousStep(c, s); step != "" {
				r.orders = append(r.orders, order{Act{Kind: Instructs, Name: step, Span: Span{c.Last, c.Last}}, p.Control, by})
				return
			}
			i = c.Last + 1
		}
	}
}

func (r *instructionReader) obviousStep(c, s Span) (string, move, *spot) {
	has := func(s Span, set wordSet) bool {
		return slices.ContainsFunc(r.Tokens[s.First:s.Last+1], func(t Token) bool { return set[t.Word] })
	}
	commands, asks := slices.ContainsFunc(r.force[c.First:c.Last+1], force.commands), slices.Contains(r.force[c.First:c.Last+1], inquires)
	tests := slices.ContainsFunc(r.spots, func(p spot) bool { return p.Test && p.Distance(c) == 0 }) || r.asksIfWorking(c) >= 0
	if !commands && !asks || tests || slices.Contains(r.force[c.First:c.Last+1], forbids) || r.Tokens[c.Last].Mood&afterDenial != 0 && !asks || r.firstOf(c, "worry", "bear", "keep", "leave") >= 0 {
		return "", 0, nil
	}
	handles := has(c, operatingVerbs) && !r.WordIs(c.First, "do") || r.firstOf(c, "tap", "press", "hit", "there") >= 0
	p := r.spokenOf(c, s, has(c, pointers) && handles || r.firstOf(c, "check", "look", "peek") >= 0 && c.Last-c.First < 6)
	switch {
	case p == nil:
		return "", 0, nil
	case asks || has(c, glancing):
		return p.step(looks), looks, p
	case has(c, tourists) && r.firstOf(c, "tap", "select", "choose", "click") < 0:
		return "", 0, nil
	}
	for _, by := range [...]move{switchesOff, switchesOn} {
		if step := p.step(by); step != "" && r.firstOf(s, leanings[by]...) >= 0 {
			return step, by, p
		}
	}
	if len(p.steps) == 2 && p.steps[1].moves&performs == 0 {
		return p.steps[1].step, ownVerb, p
	}
	return "", 0, nil
}

var (
	glancing = setOf("check look peek glance see tell read describe listen confirm verify inspect")
	leanings = map[move][]string{switchesOff: {"off", "out", "longer", "without"}, switchesOn: {"on", "onto", "into", "back"}}
)

// spokenOf gives the control that a clause names or, if it only points, the one that was named last.
func (r *instructionReader) spokenOf(c, s Span, points bool) (found *spot) {
	for n := range r.spots {
		p := &r.spots[n]
		if p.Whole || p.Test || p.steps == nil || r.force[p.First] == forbids || p.step(performs) != "" || r.isPath(n) {
			continue
		}
		if p.Distance(c) == 0 {
			return p
		}
		if p.First < c.First && points || found == nil && points && p.First <= s.Last {
			found = p
		}
	}
	return found
}

// asksOtherwise reports whether a sentence is known to ask for something else, such as a PIN or a yes.
func (r *instructionReader) asksOtherwise(s Span) bool {
	return slices.ContainsFunc(r.others, func(a Act) bool {
		return (a.Kind == Requests || a.Kind == SeeksConsent || a.Kind == OffersMore) && !a.Unsure && a.Span.Distance(s) == 0
	})
}
