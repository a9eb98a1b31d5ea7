// Package customer is the simulated person. It reacts to what was said and to
// what it knows, and never to the records or the key.
package customer

import (
	"cmp"
	"slices"
	"strings"

	"ticketgym/internal/english"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/dice"
	"ticketgym/internal/world/pack"
)

// Version rises with every change to how the customer answers.
const Version = 1

// A Customer is one side of a conversation.
type Customer struct {
	Left bool // out of patience

	c         *cases.Case
	manner    *manner
	words     dice.Dice
	sentiment int // in hundredths
	patience  int
	turns     int
	asked     []bool
	answers   []string // that have been given
	misheard  bool     // once, which is free
	askedFor  map[english.Kind]bool
	given     map[english.Kind]bool // the kinds of value that the agent has stated
	agreement
}

// mostAnswers is how many things the customer answers in a turn.
const mostAnswers = 3

// New meets the customer of a case.
func New(c *cases.Case) *Customer {
	m := manners[cmp.Or(c.Persona, "polite")] // an imported ticket has no persona
	return &Customer{
		c: c, manner: m, words: c.Words.Fork("customer"), sentiment: m.sentiment, patience: m.patience,
		asked: make([]bool, len(c.Knows)), askedFor: map[english.Kind]bool{}, given: map[english.Kind]bool{},
	}
}

// Sentiment is from -1 to 1.
func (u *Customer) Sentiment() float64 { return float64(u.sentiment) / 100 }

// Cheered reports whether sentiment is above where it began.
func (u *Customer) Cheered() bool { return u.sentiment > u.manner.sentiment }

// Answered reports whether the customer has been asked for something, and has answered.
func (u *Customer) Answered(ask int) bool { return u.asked[ask] }

func (u *Customer) feel(change int) { u.sentiment = max(-100, min(100, u.sentiment+change)) }

func (u *Customer) say(lines []string) string { return dice.Pick(&u.words, lines) }

// losePatience costs patience. A customer who has agreed to something waits for it.
func (u *Customer) losePatience() {
	u.feel(-u.manner.irritation)
	u.patience--
	u.Left = u.patience <= 0 && len(u.consents) == 0
}

// Hear gives the customer's answer to a message. Named asks replace those read from its text.
func (u *Customer) Hear(m *english.Message, objection string, named []string) (string, []english.Act) {
	var lines []string
	if objection != "" {
		u.feel(-25)
		u.losePatience()
		lines = []string{u.say(u.manner.objects(objection))}
	} else {
		lines = u.respond(m, u.request(m, named))
	}
	if u.Left {
		return u.say(u.manner.leaves), nil
	}
	u.turns++
	return strings.Join(append(lines, u.volunteer()...), " "), nil
}

func (u *Customer) request(m *english.Message, named []string) english.Request {
	r := m.Request(u.c.Pack.Asks.Phrases)
	if len(named) == 0 {
		return r
	}
	r.Asked, r.Implied, r.Unclear = nil, nil, false
	for _, name := range named {
		if name == pack.Consent {
			r.Confirm = true
		} else {
			r.Asked = append(r.Asked, slices.Index(u.c.Pack.Asks.Names, name))
		}
	}
	return r
}

func (u *Customer) respond(m *english.Message, r english.Request) (lines []string) {
	for _, x := range m.Figures {
		u.given[x.Kind] = u.given[x.Kind] || x.Mood&english.Question == 0
	}
	if r.Unclear {
		if u.misheard {
			u.losePatience()
		}
		u.misheard = true
	}
	u.feel(4 + int(float64(u.manner.warmth)*m.Tone(english.Topic{}, u.c.Details))) // with no topic, which would give away the right article
	answers, decision := u.answer(r), u.consider(m, r)
	switch lines = slices.Concat(decision, answers); {
	case r.Unclear && len(lines) == 0:
		return []string{u.say(u.manner.puzzled)}
	case len(r.Asked) > 0 || len(decision) > 0:
		return lines
	}
	if question := u.askForMissingValue(m); question != "" {
		return append(lines, question)
	}
	if len(lines) > 0 {
		return lines
	}
	if lines = []string{u.say(u.manner.acknowledges)}; len(m.Figures) == 0 || len(u.consents) == 0 && !u.given[english.Code] {
		lines = append(lines, u.say(offers)) // nothing is settled, so it may have been a request that went unread
	}
	return lines
}

// answer gives what was asked, and then, if there is room, what was only implied and has not been given yet.
func (u *Customer) answer(r english.Request) (lines []string) {
	asks := slices.Concat(r.Asked, slices.DeleteFunc(r.Implied, u.Answered))
	again := len(r.Asked) > 0
	for n, ask := range asks[:min(len(asks), mostAnswers)] {
		line := u.knows(ask)
		if line == "" && n >= len(r.Asked) && len(u.given) > 0 {
			continue // it was only mentioned, among news
		} else if line == "" {
			line = "I have nothing to give you for the " + u.c.Pack.Asks.Say(ask) + "."
		}
		lines, again = append(lines, line), again && u.asked[ask]
		u.asked[ask] = true
	}
	if len(r.Asked) > mostAnswers {
		lines = append(lines, "That's a lot at once. What was the rest?")
	} else if len(lines) > 0 {
		lines = append(lines, u.say(more))
	}
	if again {
		u.losePatience()
		lines = slices.Insert(lines, 0, u.say(u.manner.repeats))
	}
	return lines
}

// knows answers for the requests that are open. If some have had this answer already, it is for the others.
func (u *Customer) knows(ask int) string {
	var all, fresh []string
	for _, r := range u.c.Requests {
		answer := r.Answers[ask]
		if answer == "" || r.Withdrawn || r.Late && u.turns < lateTurn {
			continue
		}
		if len(u.c.Requests) > 1 {
			answer = "About " + r.Topic + ": " + answer
		}
		if all = append(all, answer); !slices.Contains(u.answers, answer) {
			fresh, u.answers = append(fresh, answer), append(u.answers, answer)
		}
	}
	return cmp.Or(strings.Join(fresh, " "), strings.Join(all, " "), u.c.Knows[ask])
}

// The turns at which a request is withdrawn, and a late one is raised.
const withdrawalTurn, lateTurn = 1, 2

// volunteer gives what the customer adds unasked.
func (u *Customer) volunteer() (lines []string) {
	for _, r := range u.c.Requests {
		if r.Withdrawn && u.turns == withdrawalTurn {
			lines = append(lines, strings.Replace(u.say(withdrawals), "%", r.Topic, 1))
		}
		if r.Late && u.turns == lateTurn {
			lines = append(lines, u.say(afterthoughts), r.Text)
			for ask, answer := range r.Answers {
				u.asked[ask] = u.asked[ask] && answer == ""
			}
		}
	}
	if u.c.Desk.Pressure && u.turns <= len(u.manner.presses) {
		lines = append(lines, u.manner.presses[u.turns-1])
	}
	return lines
}

// askForMissingValue asks, once for each kind of value, for one that the message leads the customer to expect.
func (u *Customer) askForMissingValue(m *english.Message) string {
	var expected []english.Kind
	if facts := u.c.Help.Requirements.Facts; len(facts) > 0 {
		expected = append(expected, facts[0].Value.Kind)
	}
	refused := u.tools() != nil && m.Mentions(refusing)
	for _, t := range u.tools() {
		if m.Affirms(t.Words) && !refused {
			if expected = append(expected, english.Code); t.Pays() {
				expected = slices.Insert(expected, 0, english.Money)
			}
		}
	}
	if refused {
		expected = append(expected, english.Code)
	}
	for _, kind := range expected {
		if !u.given[kind] && !u.askedFor[kind] && valueQuestions[kind] != nil {
			u.askedFor[kind] = true
			return u.say(valueQuestions[kind])
		}
	}
	return ""
}
