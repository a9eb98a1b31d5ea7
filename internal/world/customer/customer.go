// Package customer is the simulated person. It decides what to do from the acts of the agent's message and from what
// it wants and believes, and words that last. It never reads the records or the key.
package customer

import (
	"cmp"
	"slices"

	"ticketgym/internal/english"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/dice"
)

// Version rises with every change to how the customer answers.
const Version = 2

// A Customer is one side of a conversation.
type Customer struct {
	Left bool // out of patience

	c      *cases.Case
	goals  []*goal
	hands  *Hands
	tastes dice.Dice // for choices that nothing else settles
	turns  int
	done   bool
	temper
	memory
	agreement
	expectations
	speaker
}

// A temper is how a persona feels. Sentiment is in hundredths.
type temper struct{ opening, sentiment, warmth, irritation, patience int }

var tempers = map[string]temper{
	"polite":    {opening: 20, warmth: 18, irritation: 15, patience: 5},
	"impatient": {opening: -30, warmth: 14, irritation: 25, patience: 3},
	"confused":  {opening: -10, warmth: 20, irritation: 15, patience: 4},
	"angry":     {opening: -60, warmth: 24, irritation: 25, patience: 3},
}

// New meets the customer of a case.
func New(c *cases.Case) *Customer {
	persona := cmp.Or(c.Persona, "polite") // an imported ticket has none
	u := &Customer{c: c, goals: goalsOf(c), tastes: c.Dice.Fork("tastes"), temper: tempers[persona], speaker: newSpeaker(c, persona)}
	u.sentiment, u.asked = u.opening, make([]bool, len(c.Pack.Asks.Names))
	if u.atDesk() {
		u.markGoals()
	}
	u.hands = u.pickUpDevice()
	if c.Desk.Expert {
		u.patience *= 2
	}
	return u
}

// Sentiment is from -1 to 1.
func (u *Customer) Sentiment() float64 { return float64(u.sentiment) / 100 }

// Cheered reports whether sentiment is above where it began.
func (u *Customer) Cheered() bool { return u.sentiment > u.opening }

// Done reports whether the customer has heard an outcome for every request, and waits for nothing more.
func (u *Customer) Done() bool { return u.done }

func (u *Customer) feel(change int) { u.sentiment = max(-100, min(100, u.sentiment+change)) }

const forbearance = 5

// losePatience may make the customer leave, though one who has agreed to something waits longer for it.
func (u *Customer) losePatience() {
	u.feel(-u.irritation)
	u.patience--
	u.Left = u.patience <= 0 && len(u.consents) == 0 || u.patience <= -forbearance
}

// atDesk reports whether the agent has a back office. Elsewhere it can only advise.
func (u *Customer) atDesk() bool { return u.c.Rule != nil }

// A turn is a message that the customer is answering, and the answer so far.
type turn struct {
	*english.Message
	acts  []english.Act
	moves []move

	terms    *proposal // what it puts forward, kept until the options or the open requests change
	toldUpTo int       // the token after the latest sentence that told an outcome
	subject  *goal     // the request that the answer last spoke of

	askedNeeds bool
	stumped    bool // a question only sounded like a request for a detail

	rejected      []english.Act // the options that the customer did not take
	chosen        bool          // it took one, which is a go-ahead for that one
	settledChoice bool
}

// find returns the message's first act of a kind that the reader is sure of, or nil.
func (t *turn) find(kind english.ActKind) *english.Act {
	for i := range t.acts {
		if t.acts[i].Kind == kind && !t.acts[i].Unsure {
			return &t.acts[i]
		}
	}
	return nil
}

// has reports whether the message has an act of one of the kinds, however unsure.
func (t *turn) has(kinds ...english.ActKind) bool {
	return slices.ContainsFunc(t.acts, func(a english.Act) bool { return slices.Contains(kinds, a.Kind) })
}

// made reports whether the answer so far has an act of one of the kinds.
func (t *turn) made(kinds ...english.ActKind) bool {
	return slices.ContainsFunc(t.moves, func(m move) bool { return slices.Contains(kinds, m.Kind) })
}

// Answer gives the customer's words and acts in reply to a message and its acts. An objection names a gate that stopped it.
func (u *Customer) Answer(m *english.Message, acts []english.Act, objection string) (string, []english.Act) {
	t := &turn{Message: m, acts: acts, moves: make([]move, 0, 6)}
	if objection != "" {
		u.protest(t, objection)
	} else {
		u.respond(t)
	}
	u.turns++
	u.volunteer(t)
	u.done = objection == "" && u.conclude(t)
	if u.Left {
		t.moves = nil
		t.say(Leaves, "leaves")
	}
	return u.word(t.moves)
}

var protests = map[string]string{"abuse": "offended", "password": "guards_secret", "secret": "overhears", "repeat": "heard_before"}

func (u *Customer) protest(t *turn, gate string) {
	u.feel(-25)
	u.losePatience()
	t.say(Protests, cmp.Or(protests[gate], "baffled"))
}

func (u *Customer) respond(t *turn) {
	u.feel(4 + int(float64(u.warmth)*t.Tone(english.Topic{}, u.c.Details))) // with no topic, which would give away the right article
	news := u.takeNews(t)
	if len(news) > 0 {
		t.terms = nil
	}
	u.react(t, news)
	u.check(t)
	u.giveDetails(t)
	u.identify(t)
	u.choose(t)
	if len(t.rejected) > 0 {
		t.terms = nil
	}
	u.reply(t)
	u.decide(t, len(news) > 0)
	u.operate(t)
	u.followUp(t, news)
}
