package english

import (
	"slices"
	"strings"
)

// A force is what a stretch of a sentence wants of its reader.
type force uint8

const (
	statesOnly  force = iota
	orders            // "turn it off"
	ordersState       // "make sure that it is off"
	aims              // "... to turn it off"
	inquires          // "is it off?", "tell me whether it is off"
	inquiresPast
	forbids
	supposes // "if it is on"
)

func (f force) commands() bool { return f == orders || f == ordersState }

type wordSet map[string]bool

func setOf(words string) wordSet {
	set := wordSet{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

var (
	leadIns = setOf(`and then please now first firstly next also just so but or ok okay finally lastly simply kindly quickly gently carefully firmly
		instead afterwards second secondly third step right alright great thanks again only definitely temporarily briefly completely fully maybe otherwise pls`)
	// Those that do something to a device, and those that only lead the way or ask for a report.
	operatingVerbs = setOf(`turn switch toggle flip flick restart reboot reset disable enable deactivate activate reactivate unplug replug plug reseat remove
		insert reinsert eject change set clear delete install reinstall uninstall update disconnect reconnect connect move power shut untick uncheck tick
		cancel stop pause unpause resume restore erase wipe unblock forget swap replace fit attach push pull take put pop slide unscrew cycle relocate place
		perform do run quit close end lift raise accept apply download reposition shift drag force kill`)
	guidingVerbs = setOf(`go open tap press hold select choose pick head navigate find swipe scroll click hit log sign wait leave keep give try make ensure
		check look tell let see read confirm test load browse visit call ring dial phone ask have get listen describe report send verify double use grab
		refresh reload start launch glance peek locate bring follow trace inspect retry retest rerun repeat hook re enter type watch share attempt hop jump pop stand lay redo come search examine key undo seat advise`)
	lookingVerbs = setOf("check look tell know see read confirm verify describe report glance peek inspect listen note share me us out test lmk advise say examine search")
)

func (r *instructionReader) isImperative(i int) bool {
	t, next := r.At(i), r.At(i+1)
	switch {
	case next.Gap&Colon != 0 && next.Gap&Line == 0:
		return false
	case t.Word == "let" && next.Word == "me":
		return r.WordIs(i+2, "know", "have", "hear")
	case !operatingVerbs[t.Word] && !guidingVerbs[t.Word] && !r.isOwnVerb(i):
		return r.looksImperative(i)
	case t.Word == "do" || t.Word == "have":
		if next.Word == "not" {
			return !r.At(i + 3).Is(Auxiliary) // or it opens a name
		}
		return !next.Is(Subject) && t.Mood&Question == 0 && !r.WordIs(i+2, "great", "good", "nice", "lovely", "wonderful")
	}
	// In "Call forwarding is on" and "Test results show", the word is a noun.
	for j := i + 1; j <= i+3 && r.At(j).Clause == t.Clause && j < len(r.Tokens); j++ {
		if r.Tokens[j].Is(Auxiliary) {
			return r.WordIs(j, "do") || r.Tokens[j].Gap != 0
		}
		if r.Tokens[j].Is(Glue) || r.WordIs(j, "sure") {
			break
		}
	}
	return true
}

// looksImperative finds an order in a verb that is not listed, as in "unclip the cable", or in none, as in "Wi-Fi off".
func (r *instructionReader) looksImperative(i int) bool {
	t, c := r.At(i), r.ClauseAt(i)
	finite := slices.ContainsFunc(r.Tokens[i:c.Last+1], func(t Token) bool {
		return t.Is(Auxiliary|Subject) && t.Word != "it" || t.Is(Past) && !operatingVerbs[t.Word]
	})
	if finite || t.Mood&Question != 0 {
		return false
	}
	if n := r.spotAt(i); n >= 0 {
		last := r.spots[n].Last
		return !r.isPossessive(last) && r.WordIs(last+1, "on", "off") && (last+1 == c.Last || r.WordIs(last+2, "please", "for", "first", "now", "again"))
	}
	plain := t.Substantial() && !t.Is(Past|Gerund) && !strings.HasSuffix(t.Word, "s") && !r.WordIs(i, "like", "sorry", "glad", "good", "even", "hence", "maybe")
	return plain && r.At(i+1).Gap == 0 && (r.At(i+1).Is(Determiner) && r.spotAt(i+2)+r.spotAt(i+3) > -2 || r.spotAt(i+1) >= 0 && r.firstOf(c, "on", "off") >= 0)
}

// addresses reports whether the words at token i turn what follows into a request: "could you", "I'd like you to", "let's".
func (r *instructionReader) addresses(i int) bool {
	switch r.Tokens[i].Word {
	case "please":
		return !r.WordIs(i+1, "note", "be", "bear", "know", "accept", "remember") && r.At(i+1).Clause == r.Tokens[i].Clause
	case "you":
		asked := r.At(i-1).Is(Modal) && !r.WordIs(i+1, "like", "prefer", "want", "rather") || r.WordIs(i-1, "not") && r.WordIs(i-3, "why")
		told := r.WordIs(i-1, "need", "like", "want", "ask", "get", "for", "trouble", "asking") && r.WordIs(i+1, "to") ||
			r.WordIs(i-1, "have") && r.WordIs(i-2, "will", "me", "to", "us", "i") || r.WordIs(i-1, "if") && r.WordIs(i+1, "could", "would")
		verb := i + 1
		for r.WordIs(verb, "will", "just", "also", "now", "then", "may", "might", "do", "still", "would", "only") {
			verb++
		}
		obliged := (r.WordIs(verb, "need", "have", "want") && r.WordIs(verb+1, "to") || r.WordIs(verb, "need", "want") && r.spotAt(verb+1) >= 0) && r.Tokens[i].Mood&Question == 0 ||
			r.WordIs(verb, "should", "must", "can", "could") && (operatingVerbs[r.At(verb+1).Word] || r.WordIs(verb+1, "try", "go", "check")) || r.WordIs(i+1, "may") && r.WordIs(i+2, "now")
		willing := r.WordIs(i+1, "ok", "okay", "happy", "able", "willing", "comfortable", "mind") && r.Tokens[i].Mood&Question != 0
		return asked || told || obliged || willing
	case "let":
		return r.WordIs(i+1, "us") || r.WordIs(i+1, "me") && r.WordIs(i+2, "know") || strings.HasSuffix(r.Lower[r.Tokens[i].Start:r.Tokens[i].End], "s")
	case "lmk":
		return true
	case "know":
		return r.WordIs(i-1, "to") && r.WordIs(i-2, "like", "need", "want", "help", "helps", "useful", "good") && !r.WordIs(i-3, "you") || r.WordIs(i-1, "to") && r.WordIs(i+1, "whether")
	case "lets", "worth":
		return r.At(i+1).Is(Gerund) || r.WordIs(i+1, "a", "try")
	case "we":
		return r.WordIs(i-1, "shall", "can", "could") || r.WordIs(i+1, "need", "should") || r.WordIs(i+1, "will") && r.WordIs(i+2, "need") && r.Tokens[r.SentenceAt(i).First].Mood&Conditional == 0
	case "suggest", "recommend", "advise":
		return r.WordIs(i-1, "i", "would", "we")
	case "step", "thing", "fix", "option", "part", "job":
		return r.WordIs(i+1, "is") && (r.WordIs(i+2, "to") || r.WordIs(i, "fix") || r.WordIs(i-1, "next", "last", "final", "first", "remaining")) || r.WordIs(i+1, "to") && r.WordIs(i+2, "try", "do", "check")
	case "needs", "requires":
		return r.WordIs(i+1, "a") || r.At(i+1).Is(Gerund) || r.WordIs(i+1, "to") && r.WordIs(i+2, "be", "come", "go")
	case "i": // "I need it on", "I'd turn it on"
		return r.WordIs(i+1, "need", "want") && r.spotAt(i+2) >= 0 && !r.spots[r.spotAt(i+2)].Whole || r.WordIs(i+1, "would") && operatingVerbs[r.At(i+2).Word]
	case "about":
		return r.WordIs(i-1, "how")
	case "time":
		return r.WordIs(i+1, "to", "for") && (r.Tokens[i].Gap != 0 || r.WordIs(i-1, "is", "now"))
	case "mind":
		return r.At(i+1).Is(Gerund) && r.Tokens[i].Mood&Question != 0
	}
	return false
}

// readForces gives each token of a sentence its force.
func (r *instructionReader) readForces(s Span) {
	standing := statesOnly // what a clause that only goes on inherits
	for i := s.First; i <= s.Last; {
		c := r.ClauseAt(i)
		c.First = i
		f := r.openingForce(c, s, standing)
		if f != supposes && !r.WordIs(i, "leave") && !r.WordIs(i+1, "leave") {
			standing = f
		}
		for ; i <= c.Last; i++ {
			f = r.turnForce(i, f)
			r.force[i] = f
			if f.commands() && r.isDenied(i) && f != ordersState {
				r.force[i], standing = forbids, forbids
			} else if f.commands() || f == inquires {
				standing = f
			}
		}
	}
}

func (r *instructionReader) isDenied(i int) bool {
	if r.Tokens[i].Mood&afterDenial == 0 {
		return false
	}
	// A negator before the request, as in "why don't you" or "if not please", does not reach it. Nor does that of a name.
	for j := i - 1; j >= max(0, i-reach) && r.Tokens[j].Clause == r.Tokens[i].Clause; j-- {
		if r.WordIs(j, "please", "just", "mind", "forget") || r.WordIs(j-2, "why") {
			return false
		}
		if r.Tokens[j].Is(Negator) && r.spotAt(j) < 0 || r.negatesInWords(j) {
			return true
		}
	}
	return r.spotAt(i-1) < 0 && r.firstOf(Span{r.ClauseAt(i).First, i}, "not") < 0 // the denial runs on from an earlier clause
}

// openingForce gives the force with which a clause opens.
func (r *instructionReader) openingForce(c, s Span, standing force) force {
	i := c.First
	for i < c.Last && (leadIns[r.Tokens[i].Word] || r.Tokens[i].Is(digits) || r.WordIs(i, "after", "that") && r.WordIs(i-1, "and", "after") && r.firstOf(Span{i, i + 1}, "that") >= 0) {
		i++
	}
	t, first := &r.Tokens[i], &r.Tokens[c.First]
	goesOn := c.First > s.First
	embedded := goesOn && first.Gap&pause == 0 && (first.Is(interrogative) || first.Word == "if") && standing != statesOnly && standing != forbids
	switch {
	case embedded && first.Word != "when" && (lookingVerbs[r.Tokens[c.First-1].Word] || r.WordIs(c.First-2, "let", "tell")):
		return inquires
	case t.Word == "whether" && standing != forbids && r.firstOf(s, "i", "we", "depends") < 0,
		t.Is(interrogative) && !r.WordIs(i, "when") && (r.WordIs(c.First, "and", "or") && (standing == inquires || standing.commands()) || first.Gap&Bullet != 0 && r.continuesList(s)):
		return inquires
	case r.WordIs(i-1, "now") && t.Word == "that":
		return statesOnly
	case t.Is(condition) || r.WordIs(i, "when", "while", "after", "before", "until", "with") && t.Mood&Question == 0:
		return supposes
	case r.WordIs(i, "avoid", "skip", "never", "ignore") || r.WordIs(i+1, "not") && r.WordIs(i+2, "worry") && r.WordIs(i+3, "about") || t.Word == "hold" && r.WordIs(i+1, "off") || t.Word == "no" && r.WordIs(i+1, "need"):
		return forbids
	case r.WordIs(i, "leave", "keep"):
		return statesOnly
	case goesOn && standing == forbids && first.Gap&pause == 0 && r.WordIs(c.First, "and", "or") && i == c.First+1:
		return forbids
	case t.Mood&(Question|Polite) == Question && r.WordIs(i, "have", "did") && r.WordIs(i+1, "you") && !r.WordIs(i+2, "got", "a", "any", "get", "see", "hear"):
		return inquiresPast
	case !goesOn && r.WordIs(c.Last, "please") && c.Last-c.First < 7 || !goesOn && r.WordIs(s.Last, "please") && s.Last-s.First < 6 && t.Mood&Question == 0:
		return orders
	case !goesOn && r.WordIs(i, "off") && r.WordIs(i+1, "and"):
		return orders
	case r.isImperative(i) && (standing != inquiresPast || !goesOn) && (standing != statesOnly || !goesOn || first.Gap != 0 || !r.WordIs(c.First, "and", "or") || r.force[c.First-1] == supposes || i > c.First+1 || r.WordIs(s.First, "leave", "keep")):
		return orders
	case t.Mood&Question != 0 && (t.Is(Negator) || t.Word == "still") && !goesOn: // "No lights at all?" only echoes
		return statesOnly
	case t.Mood&Question != 0 && (r.inverted(i) || t.Is(Auxiliary) || !goesOn || r.WordIs(i, "any")):
		you := r.firstOf(c, "you")
		if r.firstOf(Span{i, min(c.Last, i+4)}, "i", "we", "shall", "would") >= 0 || you >= 0 && r.WordIs(you+1, "like", "want", "prefer", "rather", "need") {
			return statesOnly
		}
		return inquires
	case !goesOn || standing == forbids:
		return statesOnly
	case t.Is(Subject|joiner) || r.WordIs(c.First, "so", "as", "since", "that", "this") || r.WordIs(i, "that", "this") || r.firstOf(Span{i, min(c.Last, i+5)}, "is", "are", "was", "will", "should", "has", "can") >= 0 && standing != inquires && standing != ordersState:
		return statesOnly
	}
	return standing
}

// turnForce gives the force from token i on, where that was f before it.
func (r *instructionReader) turnForce(i int, f force) force {
	t := &r.Tokens[i]
	switch {
	case f == supposes && t.Gap == 0 && operatingVerbs[t.Word] && (r.WordIs(i-1, "on", "off", "so", "enabled", "then") || r.WordIs(i+1, "it", "them") && !r.WordIs(i-1, "you", "to", "can", "not", "we", "i")): // with no comma before it
		return orders
	case f != forbids && !f.commands() && r.addresses(i) && (f != supposes || r.WordIs(i+1, "could", "would") || t.Word == "please"):
		if t.Mood&afterDenial != 0 && !r.WordIs(i-3, "why") && t.Word != "please" {
			return forbids
		}
		return orders
	case !f.commands():
	case r.WordIs(i, "keep", "leave") && !r.At(i+1).Is(Gerund):
		return statesOnly
	case t.Word == "until":
		return supposes
	case t.Word == "sure" || t.Word == "ensure":
		return ordersState
	case t.Word == "whether" || t.Word == "if" || t.Is(interrogative) && t.Word != "when" && !r.WordIs(i+1, "about") && !r.WordIs(i+3, "you"):
		return inquires
	case t.Is(Auxiliary) && f == orders && r.WordIs(i, "is", "are") && r.firstOf(Span{r.ClauseAt(i).First, i}, "check", "confirm", "verify", "see") >= 0:
		return inquires
	case t.Word == "to" && (operatingVerbs[r.At(i+1).Word] || guidingVerbs[r.At(i+1).Word]) && !slices.Contains(leadsToVerb, r.At(i-1).Word) && !r.WordIs(i+2, "cable", "socket", "settings"):
		return aims
	}
	return f
}

var leadsToVerb = strings.Fields(`you need want like try is be able sure forget remember time possible going have happy ok okay willing me step thing
	option ahead go back head navigate down over then it as`)

// IsOrder reports whether token i is part of what the reader is asked to do or to look at.
func (m *Message) IsOrder(i int) bool {
	r := &instructionReader{Message: m, force: make([]force, len(m.Tokens))}
	r.readForces(m.SentenceAt(i))
	return r.force[i] != statesOnly && r.force[i] != supposes
}

func (r *instructionReader) onlyStates(s Span) bool {
	return !slices.ContainsFunc(r.force[s.First:s.Last+1], func(f force) bool { return f != statesOnly }) && !r.isForAnotherDay(s)
}

// isBarePath finds an order that is only the way through a menu: "Next: Settings > General > Reset".
func (r *instructionReader) isBarePath(s Span) bool {
	arrows := 0
	for i := s.First; i <= s.Last; i++ {
		if r.followsArrow(i) {
			arrows++
		} else if r.Tokens[i].Is(Auxiliary) {
			return false
		}
	}
	return arrows > 1 && r.onlyStates(s)
}

// isTakenUp finds a statement that the next sentence makes an order: "A restart should help. Can you do that?"
func (r *instructionReader) isTakenUp(s, next Span) bool {
	denied := slices.ContainsFunc(r.Tokens[s.First:s.Last+1], func(t Token) bool { return t.Is(Negator) || t.Word == "i" })
	for i := next.First; i < next.Last && !denied; i++ {
		does := r.WordIs(i, "do", "try") && r.WordIs(i+1, "that", "so", "this") || r.WordIs(i, "go") && r.WordIs(i+1, "ahead") && !r.WordIs(i+2, "and") || r.WordIs(i, "run") && r.WordIs(i+1, "it")
		if does && r.force[i] == orders && !r.At(i+2).Is(Valued) && r.spotAt(i+2) < 0 {
			return r.onlyStates(s)
		}
	}
	return false
}

// isOwnVerb reports whether token i is the plain form of a verb that the pack lists.
func (r *instructionReader) isOwnVerb(i int) bool {
	listed := slices.ContainsFunc(r.controls, func(c Control) bool {
		return slices.ContainsFunc(c.steps, func(op operation) bool { return r.Opens(i, op.verbs) })
	})
	return listed && r.isVerb(i) && !r.Tokens[i].Is(Past|Gerund) && !r.WordIs(i, "sure", "default")
}

// continuesList reports whether a sentence is an item of a list that a request opened: "Please tell me: 1. What it shows".
func (r *instructionReader) continuesList(s Span) bool {
	return s.First > 0 && (r.force[s.First-1].commands() || r.force[s.First-1] == inquires)
}
