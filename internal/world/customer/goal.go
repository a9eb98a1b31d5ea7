package customer

import (
	"slices"
	"strings"

	"ticketgym/internal/english"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/pack"
)

// A goal is a request, and how far the customer thinks that it has got.
type goal struct {
	*cases.Request
	stage     stage
	needsTold []bool
	limitTold bool
	insisted  bool
	marks     map[string]int // stems, by how surely they name it
}

type stage uint8

const (
	unraised stage = iota
	open
	standby // a fallback that has been stated, and may not be needed
	withdrawn
	settled
)

// goalsOf leaves out the fallbacks, since whether a case lists one follows from the key.
func goalsOf(c *cases.Case) (goals []*goal) {
	for _, r := range c.Requests {
		if r.After != nil {
			continue
		}
		g := newGoal(r)
		if r.Late {
			g.stage = unraised
		}
		goals = append(goals, g)
	}
	return goals
}

func newGoal(r *cases.Request) *goal {
	return &goal{Request: r, stage: open, needsTold: make([]bool, len(r.Needs))}
}

// live reports whether the customer still wants it. One that it is about to withdraw does not count.
func (g *goal) live() bool { return g.stage == open && !g.Withdrawn }

// wants reports whether some rule could meet the request with a write. Which rule applies, the customer cannot know.
func (g *goal) wants(t *pack.Tool) bool {
	return g.Scenario.Desk != nil && g.Scenario.Desk.Section.Rules.Grant(t)
}

// said reports whether some words are in the request or in an answer about it.
func (g *goal) said(words string) bool {
	return strings.Contains(g.Text, words) || slices.ContainsFunc(g.Answers, func(answer string) bool { return strings.Contains(answer, words) })
}

// closeness is how much a span speaks of the request: by its ids, its topic, and the words that only it has.
func (g *goal) closeness(m *english.Message, s english.Span) (n int) {
	for _, x := range m.FiguresIn(s) {
		if x.Kind == english.Code && (g.said(x.S) || slices.Contains(g.Options, x.S)) {
			n += 5
		}
	}
	for _, stem := range slices.Compact(slices.Sorted(slices.Values(m.StemsIn(s)))) {
		n += g.marks[stem]
	}
	return n
}

// clearly is the closeness at which a span is surely about a request.
const clearly = 2

// markGoals gives each request the words that tell it from the others.
func (u *Customer) markGoals() {
	holders := map[string]int{}
	for _, g := range u.goals {
		g.marks = map[string]int{}
		if len(u.goals) > 1 {
			for _, stem := range english.Stems(g.Text + " " + g.Answers[g.Scenario.DetailAsk]) {
				g.marks[stem] = 1
			}
		}
		for _, stem := range english.Stems(g.Topic) {
			g.marks[stem] = clearly + 1
		}
		for stem := range g.marks {
			holders[stem]++
		}
	}
	for _, g := range u.goals {
		for stem, weight := range g.marks {
			if holders[stem] > 1 || strings.HasPrefix(stem, "refund") || stem == "credit" { // any request may end in one of those
				g.marks[stem] = weight / clearly
			}
		}
	}
}

// focusOf returns the request that a whole message is most about. Of equals it takes the first, as an agent would.
func (u *Customer) focusOf(t *turn, goals []*goal) (best *goal) {
	most := -1
	for _, g := range goals {
		n := g.closeness(t.Message, whole(t.Message))
		if g == u.reminded {
			n++
		}
		if n > most {
			best, most = g, n
		}
	}
	return best
}

func (u *Customer) goalsWhere(test func(*goal) bool) (goals []*goal) {
	for _, g := range u.goals {
		if test(g) {
			goals = append(goals, g)
		}
	}
	return goals
}

func (u *Customer) wanted(t *pack.Tool) bool {
	return slices.ContainsFunc(u.goals, func(g *goal) bool { return g.stage != unraised && !g.Withdrawn && g.wants(t) })
}

// nearest returns the goal that is spoken of at a token, looking ever further back. It is nil if none is.
func nearest(goals []*goal, m *english.Message, at int) *goal { return nearestSince(goals, m, 0, at) }

// nearestSince looks no further back than the sentence that holds a token.
func nearestSince(goals []*goal, m *english.Message, from, at int) *goal {
	const sentences = 6
	if len(goals) == 0 {
		return nil
	}
	scores, s := make([]int, len(goals)), m.SentenceAt(at)
	for range sentences {
		for i, g := range goals {
			scores[i] += g.closeness(m, s)
		}
		if slices.Max(scores) > clearly || s.First <= from {
			break
		}
		s = m.SentenceAt(s.First - 1)
	}
	if most := slices.Max(scores); most >= clearly {
		return goals[slices.Index(scores, most)]
	}
	return nil
}

func whole(m *english.Message) english.Span { return english.Span{Last: len(m.Tokens) - 1} }

// The turns at which a request is withdrawn, and a late one is raised.
const withdrawalTurn, lateTurn = 1, 2

// volunteer adds what the customer says unasked.
func (u *Customer) volunteer(t *turn) {
	for _, g := range u.goals {
		if g.Withdrawn && u.turns == withdrawalTurn {
			g.stage = withdrawn
			t.say(Withdraws, "withdraws", "topic", g.Topic).Name = g.Topic
		}
		if g.Late && u.turns == lateTurn {
			g.stage = open
			t.colour("raises")
			u.raise(t, g)
		}
	}
}

func (u *Customer) raise(t *turn, g *goal) {
	t.quote(Raises, g.Topic, g.Text)
	for ask, answer := range g.Answers {
		u.asked[ask] = u.asked[ask] && answer == ""
	}
}
