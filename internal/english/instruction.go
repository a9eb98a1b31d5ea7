package english

import (
	"cmp"
	"slices"
	"strings"
)

// What a message wants done to a device.
const (
	// Instructs asks for the step in Name: if Unsure, only should the device still not work. With no Name, the step is unclear.
	Instructs   ActKind = "instructs"
	AsksIfTried ActKind = "asks_if_tried" // asks whether the step in Name was taken earlier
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
		words := slices.DeleteFunc(scan(name).Tokens, func(t Token) bool { return t.Is(Determiner) })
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
	force    []force
	spots    []spot
	orders   []order
}

// Instructions reads the steps that a message asks for, in order. Test is the step that tells whether the problem is gone,
// and focus the control that "it" means if the message names none.
func (m *Message) Instructions(controls []Control, test string, focus *Control) []Act {
	r := &instructionReader{Message: m, controls: controls, focus: focus, force: make([]force, len(m.Tokens))}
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
	for _, s := range sentences {
		r.readVerbs(s)
	}
	for n := range r.spots {
		r.readLook(n)
	}
	r.readTest(test)
	return r.acts()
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

var anotherDay = NewTopic("in future", "in the future", "next time", "happens again", "happen again", "ever", "tomorrow", "whenever", "from now on", "going forward",
	"next trip", "comes back again", "problem comes back", "problem returns", "recurs", "get home", "back home", "later on", "future reference", "any time", "anytime", "next week")

func (r *instructionReader) isForAnotherDay(s Span) bool {
	return r.Within(s, anotherDay) || r.firstOf(s, "later") >= 0 && r.firstOf(s, "seconds", "minute", "minutes") < 0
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
			} else if at == i || !m.Tokens[at].Is(Determiner) {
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

var (
	switchVerbs = setOf("turn switch toggle flip flick put power set slide leave keep turning switching toggling flipping putting powering turned switched toggled")
	afterSwitch = setOf("again for please in under and now too there on from at by using via so if as then first instead briefly to with")
	moveOfWord  = map[string]move{
		"off": switchesOff, "disabl": switchesOff, "deactiv": switchesOff, "untick": switchesOff, "uncheck": switchesOff, "shut": switchesOff,
		"enabl": switchesOn, "activ": switchesOn, "reactiv": switchesOn, "restart": restarts, "reboot": restarts, "cycl": restarts,
	}
)

// moveAt reads a switch or a restart at token i.
func (r *instructionReader) moveAt(i int, s Span) move {
	t := &r.Tokens[i]
	switched := slices.ContainsFunc(r.Tokens[s.First:i], func(t Token) bool { return switchVerbs[t.Word] })
	by := moveOfWord[t.Stem()]
	switch t.Word {
	case "active":
		by = 0
	case "on":
		ends := r.At(i+1).Clause != t.Clause || i == s.Last || afterSwitch[r.At(i+1).Word]
		if switchVerbs[r.At(i-1).Word] || switched && (ends || r.WordIs(i-1, "back")) || ends && r.WordIs(i-1, "is", "to", "not", "back") {
			by = switchesOn
		}
	case "down", "up":
		if r.WordIs(i-1, "power") || r.WordIs(i-2, "power") || r.WordIs(i-3, "power") && !r.WordIs(i-2, "button") {
			by = map[string]move{"down": switchesOff, "up": switchesOn}[t.Word]
		}
	case "out":
		if r.WordIs(i+1, "of") && r.WordIs(i+3, "mode") {
			by = switchesOff
		}
	}
	if r.force[i] == ordersState && t.Mood&afterDenial != 0 && r.isDenied(i) {
		return map[move]move{switchesOn: switchesOff, switchesOff: switchesOn}[by]
	}
	return by
}

// stepAt gives the step of a control that the verb at token i asks for, or "".
func (r *instructionReader) stepAt(i int, by move, c *Control) (string, move) {
	for _, op := range c.steps {
		if op.moves&ownVerb != 0 && r.Opens(i, op.verbs) && r.isVerb(i) {
			return op.step, ownVerb
		}
	}
	if step := c.step(by); step != "" || by == 0 {
		return step, by
	}
	if c.Whole { // switching it off is the first half of a restart
		return c.step(restarts), by
	}
	return "", by
}

// isVerb tells "set" and "try setting" from "Settings" and "the selection", which have the same stems.
func (r *instructionReader) isVerb(i int) bool {
	t := &r.Tokens[i]
	noun := strings.HasSuffix(t.Word, "s") && !strings.HasSuffix(t.Word, "ss") || strings.HasSuffix(t.Word, "ion") || t.Word == "setting" && !r.WordIs(i-1, "try", "mind", "suggest", "recommend", "by")
	return !noun && (!t.Is(Past) || operatingVerbs[t.Word] || r.force[i] == ordersState || r.force[i] == inquiresPast)
}

func (r *instructionReader) readVerbs(s Span) {
	had, unclear := len(r.orders), -1
	for i := s.First; i <= s.Last && len(r.orders) < mostActs; i++ {
		f := r.force[i]
		if !f.commands() && f != aims && f != inquiresPast {
			continue
		}
		by := r.moveAt(i, s)
		if n := r.spotAt(i); n >= 0 && (r.spots[n].step(performs) != "" || r.spots[n].First < i || r.spots[n].Last > i || by == 0) {
			if step := r.spots[n].step(performs); step != "" && i == r.spots[n].First && !r.isPath(n) {
				r.order(i, step, performs, &r.spots[n])
			} else if step, _ := r.stepAt(i, 0, r.spots[n].Control); step != "" && i == r.spots[n].First && !r.At(i-1).Is(Determiner) && r.opensOrder(i) {
				r.order(i, step, ownVerb, &r.spots[n]) // the name opens with its verb: "move the router"
			}
			continue
		}
		if target := r.target(i, by, s); target != nil {
			step, by := r.stepAt(i, by, target.Control)
			r.order(i, step, by, target)
		} else if f == orders && (by != 0 || operatingVerbs[r.Tokens[i].Word] && !r.At(i-1).Is(Determiner|Preposition) && !r.WordIs(i, "do", "take", "run", "put", "pop", "close")) {
			unclear = i
		}
	}
	if unclear >= 0 && len(r.orders) == had {
		r.orders = append(r.orders, order{Act: Act{Kind: Instructs, Span: Span{unclear, unclear}}})
	}
}

func (r *instructionReader) opensOrder(i int) bool {
	return r.ClauseAt(i).First == i || leadIns[r.At(i-1).Word] || r.WordIs(i-1, "you", "to", "try", "let", "us", "mind", "tap")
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
	owns := p.Whole && (int(r.Tokens[p.Last].End-r.Tokens[p.Last].Start) > len(r.Tokens[p.Last].Word) || r.spotAt(p.Last+1) >= 0 && r.At(p.Last+1).Gap == 0)
	return owns || r.followsArrow(p.Last+1) || r.WordIs(i, "in", "under", "from", "inside", "into", "via", "of", "to", "using", "with", "over", "near", "behind", "between") && !r.WordIs(i-1, "out", "plug") ||
		r.WordIs(i, "on") && !switchVerbs[r.At(i-1).Word] && !r.WordIs(i-1, "back", "tap", "click")
}

// target finds the control that the verb at token i acts on: one in its clause, or else the one that was last spoken of.
func (r *instructionReader) target(i int, by move, s Span) *spot {
	able := func(c *Control) bool {
		step, _ := r.stepAt(i, by, c)
		return step != ""
	}
	if !slices.ContainsFunc(r.controls, func(c Control) bool { return able(&c) }) {
		return nil
	}
	clause := r.ClauseAt(i)
	var best *spot
	least, named := 1<<30, false
	for n := range r.spots {
		p := &r.spots[n]
		if p.Distance(clause) > 0 || p.Whole && r.isLocation(p) {
			continue
		}
		cost := p.Distance(Span{i, i})
		if r.isLocation(p) || p.Whole {
			cost += 8
		}
		named = named || !r.isLocation(p) && !p.Test && p.First > i && p.First <= i+3
		if able(p.Control) && cost < least {
			best, least = p, cost
		}
	}
	if best != nil || named || by != 0 && r.hasOtherObject(i, clause) {
		return best
	}
	return r.antecedent(i, by, s, able)
}

func (r *instructionReader) antecedent(i int, by move, s Span, able func(*Control) bool) *spot {
	pronoun := r.firstOf(r.ClauseAt(i), "it", "that", "them", "this", "those", "one", "anything", "everything") >= 0
	whole := slices.IndexFunc(r.controls, func(c Control) bool { return c.Whole })
	if by == restarts && whole >= 0 && !r.WordIs(i, "cycle") {
		return &spot{Control: &r.controls[whole]}
	}
	for n := len(r.spots) - 1; n >= 0; n-- {
		p := &r.spots[n]
		inOrder := (r.force[p.First] != statesOnly || p.First >= s.First) && r.force[p.First] != forbids
		if p.Last < i && able(p.Control) && (by != 0 || pronoun || inOrder) && (!p.Whole || !r.isLocation(p)) {
			return p
		}
	}
	for n := range r.spots {
		if p := &r.spots[n]; p.First > i && p.Last <= s.Last && able(p.Control) && !p.Whole && by != 0 {
			return p
		}
	}
	if r.focus != nil && able(r.focus) && (pronoun || by != 0) {
		return &spot{Control: r.focus}
	}
	if whole >= 0 && by != 0 && r.firstOf(s, "off") >= 0 && r.firstOf(s, "on") >= 0 {
		return &spot{Control: &r.controls[whole]}
	}
	return nil
}

var standIns = setOf(`toggle switch setting settings option slider button feature icon mode back again second seconds minute minutes moment completely fully
	turn flip tap press select choose set make sure ensure power hold try go ahead wait leave keep put slide flick give quick temporarily right away thing first more once time`)

// hasOtherObject finds "turn off Bluetooth", where the device has no such control.
func (r *instructionReader) hasOtherObject(i int, clause Span) bool {
	first := i + 1
	if r.WordIs(i, "on", "off") && !switchVerbs[r.At(i-1).Word] {
		first = max(clause.First, i-1)
	}
	for j := first; j <= min(clause.Last, i+2) && !r.Tokens[j].Is(Preposition) || j == i; j++ {
		if t := &r.Tokens[j]; t.Substantial() && !standIns[t.Word] && !switchVerbs[t.Word] && !t.Is(numeral|Gerund) && r.spotAt(j) < 0 && j != i {
			return true
		}
	}
	return false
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

var (
	failing  = NewTopic("still", "not work", "not help", "not fix", "not load", "not do", "fail", "persist", "no luck", "no change", "no better", "no joy")
	tourists = setOf("go open tap head navigate find swipe scroll click select choose log sign")
)

// isPath reports whether a control is only passed on the way to another.
func (r *instructionReader) isPath(n int) bool {
	p := &r.spots[n]
	for _, next := range r.spots[n+1:] {
		if next.Whole || next.Test || next.Control == p.Control || r.force[next.First] == statesOnly || r.force[next.First] == forbids {
			continue
		}
		if r.followsArrow(p.Last + 1) {
			return true
		}
		between := r.Tokens[p.Last+1 : next.First]
		if len(between) == 0 && r.Tokens[next.First].Gap&Comma == 0 {
			return true
		}
		guided := slices.ContainsFunc(r.Tokens[r.SentenceAt(p.First).First:p.First], func(t Token) bool { return tourists[t.Word] })
		reports := slices.ContainsFunc(between, func(t Token) bool {
			return t.Word == "also" || t.Word == "says" || t.Word == "shows" || t.Is(Auxiliary)
		})
		asked := slices.ContainsFunc(r.Tokens[r.ClauseAt(p.First).First:p.First], func(t Token) bool { return lookingVerbs[t.Word] })
		return guided && !reports && !asked
	}
	return false
}

// readLook takes a control that is asked about, and that no verb acts on, as one to look at.
func (r *instructionReader) readLook(n int) {
	p := &r.spots[n]
	f, step, s := r.force[p.First], p.step(looks), r.SentenceAt(p.First)
	if step == "" || p.worked || f != inquires && (!f.commands() && f != aims || !p.Test && !r.isLookedAt(p.First)) || r.isPurpose(p) || len(r.orders) >= mostActs {
		return
	}
	beside := slices.ContainsFunc(r.spots, func(o spot) bool {
		return o.Control != p.Control && (!o.Whole && !o.Test || o.worked) && o.Distance(r.ClauseAt(p.First)) == 0 || o.Control != p.Control && o.worked && o.Distance(s) == 0 && f != inquires
	})
	named := p.Last > p.First && p.Test
	if !p.Test && (r.isPath(n) || r.asksIfWorking(r.ClauseAt(p.First)) >= 0) || (r.isLocation(p) || r.followsArrow(p.First)) && beside && !named {
		return
	}
	r.orders = append(r.orders, order{Act{Kind: Instructs, Name: step, Span: p.Span}, p.Control, looks})
}

// isLookedAt reports whether the last verb before token i only guides the reader or asks for a report.
func (r *instructionReader) isLookedAt(i int) bool {
	for j := i - 1; j >= r.SentenceAt(i).First; j-- {
		word := r.Tokens[j].Word
		if lookingVerbs[word] || tourists[word] || r.WordIs(j, "sure", "ensure", "pick", "send", "watch", "need") {
			return true
		}
		if operatingVerbs[word] && r.spotAt(j) < 0 && !r.At(j-1).Is(Determiner) {
			return false
		}
	}
	return r.firstOf(r.SentenceAt(i), "look", "check", "tell", "know") >= 0
}

// isPurpose finds a test that is named only as what a step is for: "to get you back online".
func (r *instructionReader) isPurpose(p *spot) bool {
	return p.Test && r.force[p.First] == aims && !guidingVerbs[r.Tokens[p.First].Word] && r.firstOf(r.ClauseAt(p.First), "see", "check", "load", "run") < 0
}

var (
	recovering = NewTopic("working", "any better", "is better", "fixed", "fixes", "sorted", "solved", "resolved", "try again", "try now", "try once more", "how it goes", "how you get on", "any luck",
		"any joy", "difference", "improved", "any change", "retest", "test again", "test it", "that help", "this help", "it help", "the trick", "another go", "another try", "is back", "back online", "back up and", "still the same")
	suiting = NewTopic("work for", "works best", "work best", "works better", "working days", "work out")
)

// asksIfWorking gives the token at which a span asks whether the problem is gone, or -1.
func (r *instructionReader) asksIfWorking(s Span) int {
	for i := s.First; i <= s.Last; i++ {
		f := r.force[i]
		tries := (f == orders || f == aims) && r.WordIs(i, "try", "test", "retest", "another", "how") || f == ordersState && r.WordIs(i, "works", "working")
		if (f == inquires || tries) && r.Opens(i, recovering) && (!r.Opens(i, suiting) || r.firstOf(s, "now") >= 0) {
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
