package english

import (
	"slices"
	"strings"
)

// A control that is asked about, and that no verb acts on, is one to look at. Most of the work is to leave out
// those that only say where something is, what it might show, or what a step is for.

var tourists = setOf("go open tap head navigate find swipe scroll click select choose log sign")

func (r *instructionReader) readLooks(sentences []Span) {
	var asked []*spot
	for n := range r.spots {
		if r.isAskedAbout(n) {
			asked = append(asked, &r.spots[n])
		}
	}
	for _, p := range asked {
		if !r.yields(p, asked) {
			r.look(p, p.First)
		}
	}
	for n, s := range sentences {
		if !slices.ContainsFunc(r.orders, func(o order) bool { return o.control != nil && !o.control.Test }) && r.asksOfIt(s) && !r.asksOtherwise(s) {
			r.lookAround(s, sentences[max(0, n-1)], sentences[min(len(sentences)-1, n+1)])
		}
	}
}

func (r *instructionReader) look(p *spot, at int) {
	if len(r.orders) < mostActs {
		r.orders = append(r.orders, order{Act{Kind: Instructs, Name: p.step(looks), Span: Span{at, at}}, p.Control, looks})
	}
}

func (r *instructionReader) isAskedAbout(n int) bool {
	p := &r.spots[n]
	f, clause := r.force[p.First], r.ClauseAt(p.First)
	switch {
	case p.step(looks) == "" || p.worked || f != inquires && f != aims && !f.commands() || r.isPath(n):
		return false
	case p.Test: // but not one that a step is for: "to get you back online"
		return f != aims || guidingVerbs[r.Tokens[p.First].Word] || p.Last > p.First || r.firstOf(clause, "see", "check", "load", "run", "try", "test") >= 0
	}
	return r.asksIfWorking(clause) < 0 && (f == inquires || r.isLookedAt(p.First))
}

// isPath reports whether a control is only named on the way to another: "Mobile data > Roaming", "the Wi-Fi channel".
func (r *instructionReader) isPath(n int) bool {
	p := &r.spots[n]
	if n+1 == len(r.spots) || r.spots[n+1].Control == p.Control || r.spots[n+1].Whole {
		return false
	}
	next := &r.spots[n+1]
	if r.followsArrow(p.Last+1) || next.First == p.Last+1 && r.Tokens[next.First].Gap&^Hyphen == 0 {
		return !next.Test || p.Test
	}
	if p.Test || next.Test || r.force[next.First] == statesOnly || r.force[next.First] == forbids {
		return false
	}
	has := func(from, to int, set wordSet) bool {
		return slices.ContainsFunc(r.Tokens[from:to], func(t Token) bool { return set[t.Word] })
	}
	reports := slices.ContainsFunc(r.Tokens[p.Last+1:next.First], func(t Token) bool { return t.Word == "also" || t.Word == "says" || t.Word == "shows" })
	return has(r.SentenceAt(p.First).First, p.First, tourists) && !reports && !has(r.ClauseAt(p.First).First, p.First, lookingVerbs) && r.force[p.First] != inquires
}

// isLookedAt reports whether the last verb before token i only guides the reader or asks for a report.
func (r *instructionReader) isLookedAt(i int) bool {
	s := r.SentenceAt(i)
	for j := i - 1; j >= s.First; j-- {
		word := r.Tokens[j].Word
		if lookingVerbs[word] || tourists[word] || r.WordIs(j, "sure", "ensure", "pick", "send", "watch", "need", "follow", "trace", "about") {
			return true
		}
		if operatingVerbs[word] && !r.At(j-1).Is(Determiner) && (r.spotAt(j) < 0 || r.spots[r.spotAt(j)].worked) {
			return !r.isWorked(s) && r.firstOf(Span{i, s.Last}, "tell", "know", "listen") >= 0
		}
	}
	return r.firstOf(s, "look", "check", "tell", "know") >= 0
}

func (r *instructionReader) isWorked(s Span) bool {
	return slices.ContainsFunc(r.orders, func(o order) bool { return o.control != nil && o.by != looks && o.Span.Distance(s) == 0 })
}

// yields reports whether a spot is only a detail of something else that the message asks for.
func (r *instructionReader) yields(p *spot, asked []*spot) bool {
	s, aside := r.SentenceAt(p.First), r.isLocation(p) || r.followsArrow(p.First)
	for n := range r.spots {
		o := &r.spots[n]
		if o.Control == p.Control || !o.worked && !slices.Contains(asked, o) {
			continue
		}
		first, second := o, p
		if p.First < o.First {
			first, second = p, o
		}
		between := Span{first.Last + 1, second.First - 1}
		instance := first == o && (r.firstOf(between, "like", "such", "example", "e.g") >= 0 || r.isAside(between))
		apart := r.firstOf(between, "and", "or", "then", "also", "plus", "along", "well") >= 0 && r.firstOf(between, "between") < 0 || r.Tokens[second.First].Gap&Comma != 0 || r.isAskedAnew(between)
		askedToo := apart && r.firstOf(between, "whether", "if", "is", "does", "are", "along") >= 0
		switch {
		case o.Distance(s) > 0:
			if !p.Test && !o.Test && aside && !o.Whole && r.force[p.First] != inquires && !r.isLocation(o) && !r.followsArrow(o.First) {
				return true // a direction to what another sentence asks for
			}
		case instance && (!o.Test || p.Test || r.isAside(between)) && !o.Whole:
			return true
		case p.Test:
			if p.First == p.Last && !o.Test && !o.worked && !apart && r.Tokens[o.First].Sentence == r.Tokens[p.First].Sentence {
				return true
			}
		case o.Test:
			if aside && !apart && r.firstOf(Span{max(0, p.First-2), p.First}, "on", "over", "using", "with", "via") >= 0 {
				return true
			}
		case aside && (o.worked && (!apart || r.force[p.First] != inquires) || !o.worked && !r.isLocation(o) && !r.followsArrow(o.First) && !askedToo):
			return true
		case !apart && (o.worked && !o.Whole || first == o && !o.worked && !r.isLocation(o)):
			return true
		}
	}
	return false
}

func (r *instructionReader) isAskedAnew(s Span) bool {
	return slices.ContainsFunc(r.Tokens[s.First:max(s.First, s.Last+1)], func(t Token) bool { return t.Gap&Comma != 0 && t.Is(Auxiliary|interrogative) })
}

// isAside reports whether a bracket opens just before or within a span, and is still open after it.
func (r *instructionReader) isAside(s Span) bool {
	from := r.Tokens[s.First-1].End
	text := r.Text[from:max(from, r.Tokens[s.Last+1].Start)]
	return strings.LastIndex(text, "(") > strings.LastIndex(text, ")")
}

var conditionWords = setOf(`on off enabled disabled active set loose lit show showing say says look check see connected plugged running turned switched selected ticked
	listed fitted firmly damaged doing`)

// asksOfIt finds a question about the state of something that another sentence names: "Is yours on?", "Could you check?"
func (r *instructionReader) asksOfIt(s Span) bool {
	named := slices.ContainsFunc(r.spots, func(p spot) bool { return !p.Whole && p.Distance(s) == 0 })
	asks := slices.ContainsFunc(r.force[s.First:s.Last+1], func(f force) bool { return f == inquires }) ||
		r.force[s.Last].commands() && r.firstOf(s, "check", "look") >= 0
	ofState := slices.ContainsFunc(r.Tokens[s.First:s.Last+1], func(t Token) bool { return conditionWords[t.Word] })
	return asks && ofState && !named && r.asksIfWorking(s) < 0
}

func (r *instructionReader) lookAround(s, before, after Span) {
	in := func(other Span) (found []*spot) {
		for n := range r.spots {
			if p := &r.spots[n]; p.Distance(other) == 0 && !p.Test && p.step(looks) != "" && r.force[p.First] != forbids && !r.isPath(n) {
				found = append(found, p)
			}
		}
		return found
	}
	var found []*spot
	if r.firstOf(s, "it", "yours", "that", "them", "they", "either", "one", "this") >= 0 || s.Last-s.First < 6 {
		found = in(before)
	}
	if found == nil && r.firstOf(after, "it", "that", "under") >= 0 {
		found = in(after)
	}
	if r.firstOf(s, "them", "either", "both", "those") < 0 {
		found = found[max(0, len(found)-1):]
	}
	for _, p := range found {
		r.look(p, s.Last)
	}
}

var (
	recovering = NewTopic("working", "any better", "is better", "fixed", "fixes", "sorted", "solved", "resolved", "try again", "try now", "try once more", "how it goes", "how you get on", "any luck",
		"any joy", "difference", "improved", "any change", "retest", "test again", "test it", "that help", "this help", "it help", "the trick", "another go", "another try", "is back", "back online", "back up and", "still the same", "how is it looking", "how is it now", "how is that", "how are things", "comes back", "come back", "has resumed", "is restored", "goes away", "gone away", "back in business", "back to normal", "loading", "loads", "come up")
	suiting = NewTopic("work for", "works best", "work best", "works better", "working days", "work out")
)

// asksIfWorking gives the token at which a span asks whether the problem is gone, or -1.
func (r *instructionReader) asksIfWorking(s Span) int {
	for i := s.First; i <= s.Last; i++ {
		f := r.force[i]
		// Only what can be switched stands for the service: "is mobile data working?", but not "is the landline working?"
		if slices.ContainsFunc(r.spots, func(p spot) bool {
			return p.Last < i && p.Distance(r.ClauseAt(i)) == 0 && !p.Test && p.step(looks) != "" && p.step(switchesOn|switchesOff) == "" && r.force[p.First] == inquires
		}) {
			continue
		}
		tries := (f == orders || f == aims) && r.WordIs(i, "try", "test", "retest", "another", "how") || f == ordersState && r.WordIs(i, "works", "working")
		if (f == inquires || tries) && r.Opens(i, recovering) && (r.spotAt(i) < 0 || r.spots[r.spotAt(i)].Test) && !r.WordIs(i-1, "a", "your", "at", "from") && (!r.Opens(i, suiting) || r.firstOf(s, "now") >= 0) {
			return i
		}
	}
	return -1
}

func (r *instructionReader) readTest(test string) {
	i := r.asksIfWorking(Span{0, len(r.Tokens) - 1})
	if i < 0 || slices.ContainsFunc(r.orders, func(o order) bool { return o.control != nil && o.control.Test }) {
		return
	}
	if agreeing := r.WordIs(i-1, "that", "this") && r.WordIs(i, "work") && r.WordIs(i-2, "does", "will") && len(r.orders) == 0; !agreeing {
		r.orders = append(r.orders, order{Act: Act{Kind: Instructs, Name: test, Span: Span{i, i}}, by: looks})
	}
}
