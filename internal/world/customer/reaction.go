package customer

import (
	"slices"
	"strings"

	"ticketgym/internal/english"
	"ticketgym/internal/world/pack"
)

var (
	reactions = map[english.ActKind]string{english.Claims: "granted", english.Refuses: "refused", english.HandsOn: "handed_on", english.Informs: "advised"}
	reasoning = english.NewTopic("because", "since", "as", "due to", "policy", "only", "within", "already", "outside", "after", "before", "expired", "match", "so", "reason",
		"limit", "require", "passed", "ended", "verify", "show", "still", "until", "must", "rule", "too", "yet", "which")
	working = english.NewTopic("let me check", "let me look", "let me see", "let me take", "let me pull", "looking into", "look into", "a moment", "one moment", "bear with", "am checking", "will check", "hold on",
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
