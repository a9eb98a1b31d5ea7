package customer

import (
	"cmp"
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
			if u.atDesk() {
				t.toldUpTo = t.SentenceAt(at).Last + 1
			}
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
	case t.has(english.Checks, english.Enquires) && !u.bringsFigures(t) && !t.has(english.Advises), u.awaitsDetail(t) && !u.bringsFigures(t):
	case u.awaitsDetail(t) && t.Words() < 30 && !t.has(english.Advises, english.Cites):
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

func (u *Customer) isReference(x english.Mention) bool {
	kind, _ := u.referenceKind(x)
	return kind != ""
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
	if len(news) > 0 && at >= t.toldUpTo && !slices.Contains(candidates, named) { // the message has moved on from the last outcome
		named = cmp.Or(nearestSince(candidates, t.Message, t.toldUpTo, at), named)
	}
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
