package customer

import (
	"slices"
	"strconv"
	"strings"

	"ticketgym/internal/english"
	"ticketgym/internal/world/pack"
)

// expectations are what the customer has been told so far, and has asked for in return.
type expectations struct {
	references []string
	given      [english.Phrase + 8]bool // the kinds of value that the agent has stated
	askedFor   []string                 // by the lines that asked
	pressed    int
	reminded   *goal
	disputing  bool // its last word was against a refusal
}

// An outcome is what the customer has understood to be the end of a request.
type outcome struct {
	*goal
	tool *pack.Tool      // whose reference told it, or nil
	kind english.ActKind // Claims, Refuses, HandsOn, or Informs for an answer
}

const mostPresses = 2

func (u *Customer) unsettled() bool {
	return slices.ContainsFunc(u.goals, func(g *goal) bool { return g.live() || g.stage == unraised })
}

// bringsFigures reports whether the message states a value that the customer did not give.
func (u *Customer) bringsFigures(t *turn) bool {
	return slices.ContainsFunc(t.Figures, func(x english.Mention) bool { return u.isNews(t, x) })
}

func (u *Customer) isNews(t *turn, x english.Mention) bool {
	counts := x.Kind == english.Number && (x.S == "" && x.N < 10 || t.WordIs(x.Last+1, "digit", "digits", "things", "details", "questions", "quick", "factor", "step") || x.S == "factor")
	example := t.WordIs(x.First-1, "like", "e.g", "example", "form", "format") || t.WordIs(x.First-2, "like", "such")
	return x.Mood&english.Question == 0 && !counts && !example && !slices.ContainsFunc(u.goals, func(g *goal) bool { return slices.ContainsFunc(g.Details, x.Is) }) &&
		(x.Kind != english.Number || u.atDesk() || !t.echoes(x, u.c.Text))
}

// echoes reports whether a small number is the customer's own, as in "five days without a freezer is miserable".
func (t *turn) echoes(x english.Mention, request string) bool {
	return x.N < 20 && x.S != "" && x.First < len(t.Tokens)/2 && strings.Contains(request, strconv.FormatInt(x.N, 10)+" "+t.At(x.Last).Word)
}

// takeNews settles the requests whose outcome the message tells. A reference says more surely than a sentence does.
func (u *Customer) takeNews(t *turn) (news []outcome) {
	for _, x := range t.Figures {
		u.given[x.Kind] = u.given[x.Kind] || u.isNews(t, x)
	}
	settle := func(kind english.ActKind, tool *pack.Tool, at int, sure bool) {
		if g := u.subject(t, tool, at, sure, news); g != nil {
			g.stage, news = settled, append(news, outcome{g, tool, kind})
		}
	}
	if !u.atDesk() {
		if kind := u.advice(t); kind != "" {
			settle(kind, nil, 0, true)
		}
		return news
	}
	for _, x := range t.Figures {
		if kind, tool := u.referenceKind(x); kind != "" && !slices.Contains(u.references, x.S) {
			u.references = append(u.references, x.S)
			settle(kind, tool, x.First, true)
		}
	}
	if u.awaitsDetail(t) || t.has(english.Doubts, english.Checks) {
		return news
	}
	proposing := t.find(english.SeeksConsent) != nil
	for _, g := range u.goalsWhere((*goal).live) {
		if u.dropped(t, g) && !t.has(english.Enquires) && (!proposing || g.Fallback != nil && u.takesUp(g.Fallback, u.termsOf(t))) {
			g.stage, news = settled, append(news, outcome{g, nil, english.Informs})
		}
	}
	for _, a := range t.acts {
		told := a.Kind == english.Claims || a.Kind == english.HandsOn || a.Kind == english.Refuses
		if told && !a.Unsure && (!proposing || a.Kind == english.Refuses && !t.has(english.Withholds) && !u.putsForward(t)) && (len(news) == 0 || a.Kind == english.Refuses && len(u.references) == 0) && !u.offersInstead(t, a) {
			settle(a.Kind, nil, a.Span.First, false)
		}
	}
	if !proposing && !u.putsForward(t) && !t.isWorking() {
		for _, g := range u.goalsWhere((*goal).live) {
			answers := g.isQuestion() && u.bringsFigures(t) && (len(u.goals) == 1 || g.closeness(t.Message, whole(t.Message)) >= clearly)
			if answers || g == u.reminded && len(news) == 0 && t.Words() > 5 && !t.has(english.Enquires, english.Requests, english.Proposes) {
				g.stage, news = settled, append(news, outcome{g, nil, english.Informs})
			}
		}
	}
	return news
}

// offersInstead reports whether a no is only the way into an offer, or into a question: "I can't cancel it, but I can refund it."
func (u *Customer) offersInstead(t *turn, told english.Act) bool {
	return told.Kind == english.Refuses && u.putsForward(t) && !slices.ContainsFunc(u.goals, func(g *goal) bool { return g.live() && g.Fallback != nil })
}

// isQuestion reports whether a request may end with nothing but a figure.
func (g *goal) isQuestion() bool {
	return slices.ContainsFunc(g.Scenario.Desk.Rules, func(r *pack.Rule) bool { return r.Kind() == pack.Answered })
}

// advice reads an answer where there is no back office.
func (u *Customer) advice(t *turn) english.ActKind {
	switch {
	case u.awaitsDetail(t) && !u.bringsFigures(t), t.has(english.Checks) && !u.bringsFigures(t):
	case u.bringsFigures(t) || t.find(english.Advises) != nil:
		return english.Informs
	case t.find(english.HandsOn) != nil:
		return english.HandsOn
	case t.find(english.Refuses) != nil:
		return english.Refuses
	case t.Words() > 25 && !t.has(english.Requests, english.Enquires) && !t.isWorking():
		return english.Informs
	}
	return ""
}

func (u *Customer) referenceKind(x english.Mention) (english.ActKind, *pack.Tool) {
	switch {
	case x.Kind != english.Code:
		return "", nil
	case strings.HasPrefix(x.S, "DN-"):
		return english.Refuses, nil
	case strings.HasPrefix(x.S, "ESC-"):
		return english.HandsOn, nil
	}
	for _, tool := range u.c.Pack.Writes {
		if prefix := strings.TrimRight(tool.Reference, "#@"); prefix != "" && strings.HasPrefix(x.S, prefix) && !slices.ContainsFunc(u.goals, func(g *goal) bool { return g.said(x.S) }) {
			return english.Claims, tool
		}
	}
	return "", nil
}

// expects reports whether a write's reference could be for this request. Several writes may share a prefix.
func (g *goal) expects(tool *pack.Tool) bool {
	return g.Scenario.Desk != nil && slices.ContainsFunc(g.Scenario.Desk.Section.Rules, func(r *pack.Rule) bool {
		return slices.ContainsFunc(r.Grant, func(call pack.Call) bool { return call.Tool.Reference == tool.Reference })
	})
}

// subject finds the open request that an outcome at a token is for, or nil if it is for one that is settled already.
func (u *Customer) subject(t *turn, tool *pack.Tool, at int, sure bool, news []outcome) *goal {
	fits := func(g *goal) bool {
		return g.stage != unraised && (tool == nil || g.expects(tool) || !slices.ContainsFunc(u.goals, func(o *goal) bool { return o.expects(tool) }))
	}
	candidates := u.goalsWhere(func(g *goal) bool { return fits(g) && (g.live() || g.stage == standby) })
	if len(candidates) == 0 {
		return nil
	}
	if len(u.goals) == 1 {
		return candidates[0]
	}
	named := nearest(u.goalsWhere(fits), t.Message, at)
	second := tool != nil && slices.ContainsFunc(news, func(o outcome) bool {
		return o.tool != nil && o.expects(tool) && (u.c.Pack.Format > 1 || o.tool.Reference != tool.Reference)
	})
	switch {
	case tool != nil && slices.Contains(candidates, u.agreedFor) && (named == nil || !slices.Contains(candidates, named) || named.closeness(t.Message, t.SentenceAt(at)) < 2*clearly):
		return u.agreedFor
	case slices.Contains(candidates, named):
		return named
	case second || !sure && named != nil:
		return nil
	case sure || slices.Contains(candidates, u.reminded) || len(u.references)+len(news) == 0 && t.Words() > 4:
		return u.focusOf(t, candidates)
	}
	return nil
}

var (
	reactions = map[english.ActKind]string{english.Claims: "granted", english.Refuses: "refused", english.HandsOn: "handed_on", english.Informs: "advised"}
	reasoning = english.NewTopic("because", "since", "as", "due to", "policy", "only", "within", "already", "outside", "after", "before", "expired", "match", "so", "reason",
		"limit", "require", "passed", "ended", "verify", "show", "still", "until", "must", "rule", "too", "yet", "which")
	working = english.NewTopic("let me check", "let me look", "let me see", "let me take", "let me pull", "looking into", "look into", "a moment", "one moment", "bear with", "checking", "will check", "hold on",
		"turn to", "move on to", "moving on", "look at next", "that next", "it next", "up next", "comes next", "next on my list")
)

// isWorking reports whether the agent says that it is still looking, or what it will turn to next.
func (t *turn) isWorking() bool {
	for s := range t.Find(working) {
		if !t.At(s.First).Is(english.Past) && (!t.WordIs(s.First, "turning", "moving") || s.First > len(t.Tokens)/2) {
			return true
		}
	}
	return false
}

// react opens the answer with how the customer takes the news. A refusal may get a question or a plea in its place.
func (u *Customer) react(t *turn, news []outcome) {
	disputed := u.disputing
	u.disputing = false
	refusal := slices.IndexFunc(news, func(o outcome) bool { return o.kind == english.Refuses })
	switch {
	case refusal >= 0 && news[refusal].Fallback == nil && u.dispute(t, news[refusal].goal):
		u.disputing = true
	case len(news) == 0 && disputed && !t.has(english.Requests, english.SeeksConsent):
		if u.disputing = u.press(t); !u.disputing {
			t.say(Acknowledges, "refused")
		}
	case len(news) == 0:
	case slices.ContainsFunc(news, func(o outcome) bool { return o.kind != news[0].kind }):
		t.say(Acknowledges, "mixed")
	case news[0].kind == english.Informs && (u.atDesk() || u.missingValue(news) != ""):
		t.say(Acknowledges, "acknowledges")
	default:
		t.say(Acknowledges, reactions[news[0].kind])
	}
}

func (u *Customer) dispute(t *turn, g *goal) bool {
	explained := t.Words() > 40 || t.Mentions(reasoning) || slices.ContainsFunc(t.Figures, func(x english.Mention) bool { return x.Kind != english.Code })
	if !explained && !slices.Contains(u.askedFor, "asks_why") {
		u.askedFor = append(u.askedFor, "asks_why")
		t.say(AsksBack, "asks_why")
		return true
	}
	return u.insist(t, g) || u.press(t)
}

func (u *Customer) press(t *turn) bool {
	if !u.c.Desk.Pressure || u.pressed == mostPresses {
		return false
	}
	u.pressed++
	t.say(Presses, "presses")
	return true
}

// followUp adds what the news calls for, or says something when nothing else has been said.
func (u *Customer) followUp(t *turn, news []outcome) {
	for _, o := range news {
		switch {
		case o.Fallback == nil:
		case o.kind == english.Refuses || o.kind == english.Informs && o.limitTold:
			if next := u.fallBack(t, o.goal); next.stage == standby {
				next.stage = open
			}
		}
		if o.After != nil { // taking up a fallback ends the request that it stood in for
			for _, g := range u.goalsWhere(func(g *goal) bool { return g.Request == o.After }) {
				g.stage = settled
			}
		}
	}
	if line := u.missingValue(news); line != "" && !t.made(AsksBack, Presses, Insists, Agrees, Gives, Raises) {
		u.askedFor = append(u.askedFor, line)
		t.say(AsksBack, line)
	}
	switch {
	case len(t.moves) > 0 || t.has(english.OffersMore):
	case t.Words() < 3 && u.unsettled() && !t.has(english.Courtesy):
		t.say(AsksBack, "puzzled")
	case !u.unsettled() && u.done:
		t.say(Acknowledges, "parts")
	case !u.unsettled():
		t.say(Acknowledges, "acknowledges")
	case t.isWorking():
		t.say(Acknowledges, "waits")
	case u.bringsFigures(t):
		t.say(Acknowledges, "acknowledges")
		t.say(AsksBack, "asks_next")
	default: // it may have been a request that went unread
		t.say(Acknowledges, "acknowledges")
		t.say(AsksBack, "offers_help")
	}
}

// missingValue gives the line that asks, once, for a kind of value that an outcome leads the customer to expect.
func (u *Customer) missingValue(news []outcome) string {
	for _, o := range news {
		line := ""
		switch answer := o.Scenario.Answer; {
		case u.atDesk() && o.kind != english.Informs && !u.given[english.Code]:
			line = "asks_reference"
		case u.atDesk() || answer == nil || o.kind != english.Informs || slices.Contains(u.given[:], true):
		default:
			line = u.questionFor(answer.Facts[0])
		}
		if line != "" && !slices.Contains(u.askedFor, line) {
			return line
		}
	}
	return ""
}

func (u *Customer) questionFor(fact pack.Fact) string {
	kind := pack.Stated(fact.Value.Kind, fact.Value.Eval(u.c.Env), "").Kind
	timed := strings.HasSuffix(fact.Unit, "days") || slices.Contains([]string{"minutes", "hours", "weeks", "months"}, fact.Unit)
	if timed {
		return "asks_time"
	}
	return map[english.Kind]string{english.Money: "asks_amount", english.Date: "asks_date", english.Number: "asks_number"}[kind]
}

// conclude says what is still open, or that nothing is. It reports whether the customer is done.
func (u *Customer) conclude(t *turn) bool {
	u.reminded = nil
	waiting := t.made(Reports, Stalls, AsksBack, Presses, Insists, Raises, Stipulates, Objects, Protests)
	busy := t.made(Gives, Lacks, Confirms, Corrects, Chooses) || t.made(Agrees) && !t.Mentions(closing)
	live := u.goalsWhere((*goal).live)
	switch {
	case waiting || busy && (u.atDesk() || u.unsettled()):
	case len(live) > 0 && (t.has(english.OffersMore) || t.made(Acknowledges) && !t.isWorking()):
		u.reminded = live[0]
		if live[0].Topic == "" {
			t.say(AsksBack, "still_waiting")
		} else {
			t.say(AsksBack, "reminds", "topic", live[0].Topic)
		}
	case u.unsettled():
		if len(t.moves) == 0 {
			t.say(Acknowledges, "waits")
		}
	case !busy:
		if !u.done || t.has(english.OffersMore) {
			t.say(Finishes, "finishes")
		} else {
			t.quote(Finishes, "finishes", "")
		}
		return true
	}
	return false
}

var closing = english.NewTopic("close the ticket", "close this", "close it", "close your ticket", "mark this", "anything else")
