package english

import (
	"slices"
	"strings"
)

var (
	switchVerbs = setOf("turn switch toggle flip flick put power set slide leave keep turning switching toggling flipping putting powering turned switched toggled")
	afterSwitch = setOf("again for please in under and now too there on from at by using via so if as then first instead briefly to with")
	moveOfWord  = map[string]move{
		"off": switchesOff, "disabl": switchesOff, "deactiv": switchesOff, "untick": switchesOff, "uncheck": switchesOff, "shut": switchesOff,
		"enabl": switchesOn, "activ": switchesOn, "reactiv": switchesOn, "restart": restarts, "bounc": restarts, "reboot": restarts, "cycl": restarts,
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
		ends := r.At(i+1).Clause != t.Clause || i == s.Last || afterSwitch[r.At(i+1).Word] || r.WordIs(i+1, "position", "off")
		if switchVerbs[r.At(i-1).Word] || switched && (ends || r.WordIs(i-1, "back")) || ends && r.spotAt(i-1) >= 0 || ends && r.WordIs(i-1, "is", "to", "not", "back") {
			by = switchesOn
		}
	case "down", "up":
		if r.firstOf(Span{max(s.First, i-3), i}, "start", "boot") >= 0 && t.Word == "up" && r.firstOf(s, "off", "down", "shut", "hold") >= 0 {
			by = switchesOn
		} else if r.WordIs(i-1, "power") || r.WordIs(i-2, "power") || r.WordIs(i-3, "power") && !r.WordIs(i-2, "button") {
			by = map[string]move{"down": switchesOff, "up": switchesOn}[t.Word]
		}
	case "drop", "kill", "end", "stop", "halt", "cancel", "exit", "quit", "ditch", "lift", "suspend":
		if r.opensOrder(i) || r.WordIs(i-1, "to") {
			by = switchesOff
		}
	case "green":
		if r.isResult(i, s) {
			by = switchesOn
		}
	case "again": // "tap it, wait, and tap it again"
		if first := r.firstOf(s, "tap"); first >= 0 && first < i-2 && r.WordIs(i-2, "tap") {
			by = restarts
		}
	case "longer", "grey", "gray", "greyed", "grayed": // "tap it so that it is no longer lit"
		if r.firstOf(Span{s.First, i}, "tap", "press") >= 0 && r.firstOf(Span{s.First, i}, "so", "until") >= 0 {
			by = switchesOff
		}
	case "in", "into", "to":
		if r.WordIs(i+2, "mode") && r.firstOf(Span{r.ClauseAt(i).First, i}, "put", "pop", "switch", "putting") >= 0 && (t.Word != "to" || r.WordIs(i-1, "switch")) {
			by = switchesOn
		}
	case "out":
		if r.firstOf(s, "mode") >= 0 && r.firstOf(Span{r.ClauseAt(i).First, i}, "take", "taking", "bring", "switch", "get", "back") >= 0 || r.WordIs(i-1, "come") {
			by = switchesOff
		}
	}
	if r.WordIs(i-1, "or") && r.WordIs(i-2, "on", "off") || r.WordIs(i+1, "or") && r.WordIs(i+2, "on", "off") {
		return 0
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
		if !f.commands() && r.isResult(i, s) {
			f = aims
		}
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
			r.orderCoordinated(i, by, target)
		} else if p := r.soleObject(i); p != nil && f.commands() {
			r.order(i, p.steps[len(p.steps)-1].step, ownVerb, p)
		} else if f == orders && (by != 0 || operatingVerbs[r.Tokens[i].Word] && !r.At(i-1).Is(Determiner|Preposition) && !r.WordIs(i, "do", "take", "run", "put", "pop", "close", "accept", "forget", "raise", "end")) {
			unclear = i
		}
	}
	if unclear >= 0 && len(r.orders) == had {
		r.orders = append(r.orders, order{Act: Act{Kind: Instructs, Span: Span{unclear, unclear}}})
	}
}

// isResult finds the end of "tap it so that it goes off".
func (r *instructionReader) isResult(i int, s Span) bool {
	so := r.firstOf(Span{s.First, i}, "so", "until")
	return so > s.First && r.force[so-1] == orders && r.firstOf(r.ClauseAt(so-1), "tap", "press", "toggle", "slide") >= 0 && r.WordIs(i, "off", "on", "green", "longer", "grey", "gray", "greyed", "grayed")
}

// soleObject gives the object of a verb that the pack does not list, if only one thing can be done to it: "unclip the cable".
func (r *instructionReader) soleObject(i int) *spot {
	t, object := &r.Tokens[i], i+1
	for r.At(object).Is(Determiner) {
		object++
	}
	n := r.spotAt(object)
	if n < 0 || object == i+1 || !t.Substantial() || t.Is(Past) || !r.opensOrder(i) || guidingVerbs[t.Word] || switchVerbs[t.Word] || moveOfWord[t.Stem()] != 0 || r.WordIs(i, "reset", "take", "pull", "do", "run", "feel", "examine", "review", "view") {
		return nil
	}
	if p := &r.spots[n]; len(p.steps) == 2 && p.steps[0].moves == looks && p.steps[1].moves&ownVerb != 0 && p.steps[1].moves&(switchesOn|switchesOff) == 0 {
		return p
	}
	return nil
}

// orderCoordinated carries a switch over to the other half of "turn off the VPN and data saver".
func (r *instructionReader) orderCoordinated(i int, by move, target *spot) {
	if r.WordIs(i+1, "both") {
		for n := range r.spots {
			if step, by := r.stepAt(i, by, r.spots[n].Control); step != "" && r.spots[n].First > i && !r.spots[n].Whole {
				r.order(i, step, by, &r.spots[n])
			}
		}
	}
	joined := func(a, b *spot) bool {
		link := a.Last + 1
		for r.WordIs(link, "option", "setting", "toggle", "switch") {
			link++
		}
		next := link + 1
		for r.At(next).Is(Determiner) || r.WordIs(next, "well", "as") {
			next++
		}
		return (r.WordIs(link, "and") || r.WordIs(link, "as") && r.WordIs(link+1, "well")) && b.First == next
	}
	for n := range r.spots {
		p := &r.spots[n]
		after := joined(target, p) && i < target.First && !r.WordIs(p.Last+1, "on", "off", "back", "is", "will", "should", "there")
		before := by != ownVerb && joined(p, target) && i > target.Last && !p.worked
		if step, by := r.stepAt(i, by&^ownVerb, p.Control); step != "" && !p.Whole && (after || before) {
			r.order(i, step, by, p)
		}
	}
}

func (r *instructionReader) opensOrder(i int) bool {
	return r.ClauseAt(i).First == i || leadIns[r.At(i-1).Word] || r.WordIs(i-1, "you", "to", "try", "let", "us", "mind", "tap", "hit", "press", "select", "choose")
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
		switch {
		case p.Whole:
			cost += 12
		case r.isLocation(p):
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
	pronoun := r.firstOf(r.ClauseAt(i), "it", "that", "them", "this", "those", "one", "these", "yours", "anything", "everything") >= 0
	tests := slices.ContainsFunc(r.spots, func(p spot) bool { return p.Test && p.Distance(r.ClauseAt(i)) == 0 })
	whole := slices.IndexFunc(r.controls, func(c Control) bool { return c.Whole })
	if by == restarts && whole >= 0 && !r.WordIs(i, "cycle", "again") {
		return &spot{Control: &r.controls[whole]}
	}
	for n := range slices.Backward(r.spots) {
		p := &r.spots[n]
		inOrder := r.force[p.First] != forbids && (r.force[p.First] != statesOnly || p.First >= s.First || !tests)
		placed := n > 0 && r.isLocation(p) && !r.followsArrow(p.Last+1) && r.spots[n-1].Distance(p.Span) < 4 && able(r.spots[n-1].Control) && !r.spots[n-1].Whole
		if p.Last < i && !placed && able(p.Control) && (by != 0 || pronoun || inOrder) && (!p.Whole || !r.isLocation(p)) {
			return p
		}
		if p.Last < i && by == 0 && p.worked { // a verb such as "hold" only goes on with that step
			return nil
		}
	}
	for n := range r.spots {
		if p := &r.spots[n]; p.First > i && p.Last <= s.Last && able(p.Control) && !p.Whole && (by != 0 || pronoun) {
			return p
		}
	}
	if r.focus != nil && able(r.focus) && (pronoun || by != 0) {
		return &spot{Control: r.focus}
	}
	if whole >= 0 && by != 0 && (r.firstOf(s, "off") >= 0 && r.firstOf(s, "on") >= 0 || r.firstOf(s, "power", "shut", "boot", "start") >= 0) {
		return &spot{Control: &r.controls[whole]}
	}
	return nil
}

var standIns = setOf(`toggle switch setting settings option slider button feature icon mode back again second seconds minute minutes moment completely fully
	turn flip tap press select choose set make sure ensure power hold try go ahead wait leave keep put slide flick give quick temporarily right away thing first more once time pls lit highlighted`)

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
