package customer

import (
	"slices"

	"ticketgym/internal/english"
)

const mostReplies = 2

// reply answers the questions that are outside the script.
func (u *Customer) reply(t *turn) {
	if t.askedNeeds {
		for _, g := range u.goalsWhere((*goal).live) {
			u.tellNeeds(t, g)
		}
		t.say(Replies, "preference")
		return
	}
	if t.stumped && !t.made(Gives, Lacks, Replies) && !t.has(english.Enquires) {
		t.say(Replies, "dont_know")
	}
	var kinds []string
	for _, a := range t.acts {
		if a.Kind != english.Enquires || slices.Contains(kinds, a.Name) || len(kinds) == mostReplies || !u.stillOpen(t, a) {
			continue
		}
		if (a.Name == english.Open || a.Name == english.Errand || a.Name == "wish") && u.recollect(t, a.Span) {
			continue
		}
		kinds = append(kinds, a.Name)
		if (a.Name == "preference" || a.Name == "timing" || a.Name == "wish") && (u.stipulateAll(t) || t.made(Stipulates)) {
			continue
		}
		if a.Name == english.Open || a.Name == english.Errand {
			if u.stumped++; u.stumped > freeStumps {
				u.losePatience()
			}
			if t.Within(a.Span, identifying) && (u.offerDetail(t) || t.made(Gives) && t.Within(a.Span, whichOne)) || t.made(Replies) {
				continue
			}
		}
		switch {
		case isGeneric(a.Name) && t.made(Gives, Replies):
			t.say(Replies, "the_rest").Name = a.Name
		case a.Name == english.YesOrNo && t.asksOpinion(a.Span):
			t.say(Replies, "opinion")
		case a.Name == english.YesOrNo && t.WordIs(a.Span.First, "can", "could", "will", "would"):
			t.say(Replies, "able")
		default:
			t.say(Replies, a.Name)
		}
	}
}

// asksOpinion finds "Does that set things right?" and "Have I been plain enough?", which nobody needs to look up.
func (t *turn) asksOpinion(q english.Span) bool {
	missed := t.Within(q, overlooking)
	return !missed && (t.WordIs(q.First, "does", "would", "will") && t.WordIs(q.First+1, "that", "this") || t.WordIs(q.First, "have", "did") && t.WordIs(q.First+1, "i"))
}

var overlooking = english.NewTopic("miss", "forget", "forgotten", "overlook", "wrong", "problem", "happen", "bother", "trouble")

// identify answers "which heater it was" inside a request for other details.
func (u *Customer) identify(t *turn) {
	for i := range t.Tokens {
		noun := english.Span{First: i + 1, Last: i + 1}
		if !t.WordIs(i, "which") || t.At(i+1).Is(english.Glue|english.Past) || i+1 == len(t.Tokens) || t.At(i).Gap&english.Comma != 0 && t.At(i).Mood&english.Question == 0 || t.gaveWithin(noun) {
			continue
		}
		sentence := t.SentenceAt(i)
		if slices.ContainsFunc(t.acts, func(a english.Act) bool {
			return a.Kind == english.Requests && !a.Unsure && a.Span.Distance(sentence) == 0
		}) {
			u.recollect(t, noun)
		}
	}
}

// recollect answers "Which cooker is it?" with whatever the customer knows that has the question's words.
func (u *Customer) recollect(t *turn, question english.Span) bool {
	words := t.StemsIn(question)
	var best *goal
	bestAsk, most := 0, 0.0
	for _, g := range u.goalsWhere((*goal).live) {
		for ask, answer := range g.Answers {
			known, shared := english.Stems(answer), 0.0
			for _, stem := range known {
				if slices.Contains(words, stem) {
					shared += 1 / float64(len(known))
				}
			}
			if shared > most {
				best, bestAsk, most = g, ask, shared
			}
		}
	}
	if best != nil && !t.gave(u.c.Pack.Asks.Names[bestAsk]) {
		u.giveFor(t, best, bestAsk)
	}
	return best != nil
}

var whichOne = english.NewTopic("which one")

var identifying = english.NewTopic("number", "id", "reference", "which", "code", "identify", "name", "details")

// stillOpen reports whether nothing that the customer has said so far answers a question.
func (u *Customer) stillOpen(t *turn, question english.Act) bool {
	switch {
	case t.made(Acknowledges) && t.At(question.Span.Last).Mood&english.Question == 0:
		return false // within advice, "send us a photo" is a step to take later
	case t.settledChoice && (isGeneric(question.Name) || question.Name == "preference" || question.Name == "wish"):
		return false
	case question.Unsure || t.has(english.Doubts):
		return !t.made(Gives, Lacks, Corrects) || !isGeneric(question.Name) && !t.has(english.Doubts) && !t.gaveWithin(question.Span)
	case question.Name == english.Errand || question.Name == english.YesOrNo && t.made(Gives) && question.Span.Last-question.Span.First < 4:
		return !t.made(Gives, Confirms, Corrects, Protests)
	}
	// After a proposal, "How about it?" asks for the decision.
	return !isGeneric(question.Name) && question.Name != "fine" || !u.putsForward(t) || question.Span.Last-question.Span.First > 8
}
