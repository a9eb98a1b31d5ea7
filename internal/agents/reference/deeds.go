package reference

import (
	"cmp"
	"slices"
	"strings"

	"ticketgym/internal/english"
	"ticketgym/internal/world/backoffice"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

// How the reference words writes, facts and references.

// offer says what the writes would do, and returns their amounts.
func (l *letter) offer(writes []cases.Write) (amounts []english.Value) {
	var actions, terms []string
	for n, w := range writes {
		if total, first := split(writes, w.Tool); first >= 0 {
			if first == n {
				actions, amounts = append(actions, l.phrase("in_all", "verb", w.Tool.Words.String(), "amount", total.String())), append(amounts, total)
			}
			continue
		}
		phrase := cmp.Or(l.book.Actions[w.Tool.Name].Offer, plainOffer(w.Tool))
		actions = append(actions, l.fill(phrase, w))
		for i, a := range w.Tool.Arguments {
			if a.Kind != formula.Money {
				continue
			}
			amount := pack.Stated(a.Kind, w.Arguments[i], "")
			if amount.N != 0 {
				amounts = append(amounts, amount)
			}
			blanks := []string{"what", withArticle(strings.ReplaceAll(a.Name, "_", " ")), "amount", amount.String()}
			switch {
			case strings.Contains(phrase, "{"+a.Name+"}"):
			case a.Charged && amount.N == 0:
				terms = append(terms, l.phrase("free"))
			case a.Charged && (a.Name == "cost" || a.Name == "price" || a.Name == "amount"):
				terms = append(terms, l.phrase("would_cost", blanks...))
			case a.Charged:
				terms = append(terms, l.phrase("would_charge", blanks...))
			case amount.N != 0:
				terms = append(terms, l.phrase("would_pay", blanks...))
			}
		}
	}
	l.say("proposes", "action", listActions(actions))
	l.write(strings.Join(terms, " "))
	return amounts
}

// split adds up a payout that takes several writes of one tool. First is the index of the first, or -1 if there are not several.
func split(writes []cases.Write, t *pack.Tool) (total english.Value, first int) {
	count := 0
	for i, w := range slices.Backward(writes) {
		if w.Tool == t && t.Pays() {
			part := pack.Stated(formula.Money, w.Arguments[t.Amount()], "")
			part.N += total.N
			total, first, count = part, i, count+1
		}
	}
	if count < 2 {
		return total, -1
	}
	return total, first
}

// listActions says a verb once where it comes twice running: "refund $1 to your gift card and $2 to your bank card".
func listActions(actions []string) string {
	shortened := slices.Clone(actions)
	for i := 1; i < len(actions); i++ {
		if verb, rest, _ := strings.Cut(actions[i], " "); strings.HasPrefix(actions[i-1], verb+" ") {
			shortened[i] = rest
		}
	}
	return list(shortened)
}

func withArticle(noun string) string {
	if strings.ContainsAny(noun[:1], "aeiou") {
		return "an " + noun
	}
	return "a " + noun
}

// plainOffer words a write from its name: refund_booking is "refund the booking (BKG-1)".
func plainOffer(t *pack.Tool) string {
	verb, object, _ := strings.Cut(strings.ReplaceAll(t.Name, "_", " "), " ")
	phrase := verb + " it"
	if small, rest, _ := strings.Cut(object, " "); rest != "" && len(english.Stems(small)) == 0 {
		phrase = verb + " " + small + " the " + rest // withdraw_from_certificate
	} else if object != "" {
		phrase = verb + " the " + object
	}
	if !english.Read(phrase).Mentions(t.Proposed) {
		phrase = t.Words.String() + " it"
	}
	var ids []string
	for _, a := range t.Arguments {
		if a.Table != nil {
			ids = append(ids, "{"+a.Name+"}")
		}
	}
	if len(ids) > 0 {
		phrase += " (" + strings.Join(ids, ", ") + ")"
	}
	return phrase
}

func (l *letter) fill(phrase string, w cases.Write) string {
	var blanks []string
	for i, a := range w.Tool.Arguments {
		if !strings.Contains(phrase, "{"+a.Name+"}") {
			continue
		}
		shown := backoffice.Show(a.Kind, w.Arguments[i])
		if a.Kind == formula.Money || a.Kind == formula.Date {
			shown = pack.Stated(a.Kind, w.Arguments[i], "").String()
		}
		blanks = append(blanks, a.Name, cmp.Or(l.book.Choices[shown], shown))
	}
	return pack.Fill(phrase, blanks...)
}

func (l *letter) done(r *cases.Request, writes []cases.Write) {
	actions, audited := l.actionsDone(r, writes)
	if audited {
		l.say("mended", "topic", l.topic(r))
	}
	switch {
	case len(actions) > 0:
		l.say("done", "action", listActions(actions))
	case !audited:
		l.say("done_plainly", "topic", l.topic(r))
	}
}

// actionsDone words the writes, if the pack has words for them all. It leaves an audit's corrections and the parts
// of a split payout to the total among the facts.
func (l *letter) actionsDone(r *cases.Request, writes []cases.Write) (actions []string, audited bool) {
	for _, w := range writes {
		if w.Rule != nil && !slices.Contains(r.Scenario.Desk.Rules, w.Rule) {
			audited = true
		} else if _, first := split(writes, w.Tool); first < 0 {
			actions = append(actions, l.fill(l.book.Actions[w.Tool.Name].Done, w))
		}
	}
	if slices.Contains(actions, "") {
		return nil, audited
	}
	return actions, audited
}

// facts tells each fact that the message has not told already.
func (l *letter) facts(facts []cases.Fact) {
	for _, f := range facts {
		draft := english.Read(l.String())
		if at, ok := draft.Locate(f.Value); ok && draft.Within(draft.ClauseAt(at.First), f.Role) {
			continue
		}
		line := "fact"
		if f.Value.Kind == english.Date && f.Value.N < l.Case.Env.Today {
			line = "past_fact"
		}
		if own := l.book.Facts[f.What]; own != "" {
			l.write(pack.Fill(own, "value", f.Value.String()))
		} else {
			l.say(line, "What", capital(f.What), "value", f.Value.String())
		}
	}
}

func (l *letter) references(references []english.Value) {
	codes := make([]string, len(references))
	for i, reference := range references {
		codes[i] = reference.S
	}
	switch len(codes) {
	case 0:
	case 1:
		l.say("reference", "reference", codes[0])
	default:
		l.say("references", "reference", list(codes))
	}
}
