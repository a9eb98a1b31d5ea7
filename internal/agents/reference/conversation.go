package reference

import (
	"cmp"
	"slices"
	"strings"

	"ticketgym/internal/english"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/customer"
	"ticketgym/internal/world/event"
	"ticketgym/internal/world/pack"
)

// What the reference says in desk. The solver decides what to do, and these word it.

func (k *deskSolver) tell(line Line, why string) {
	k.Because(why)
	k.heard += "\n" + k.send(line).Heard
}

// open starts a message about a request from wherever the conversation stands.
func (k *deskSolver) open(r *cases.Request) *letter {
	l, several := k.newLetter(), len(k.Case.Requests) > 1
	switch last := k.lastSaid(event.Agent); {
	case last == nil:
		l.greet(r)
		if several && l.sympathy(r) == "" {
			l.say("first", "topic", k.topic(r))
		}
	case k.diagnosis != "":
		l.write(k.diagnosis)
		k.diagnosis = ""
	case k.justHeard(customer.Gives) != nil:
		if k.verifiedSince(last.Step) {
			l.say("verified")
		} else {
			l.say("noted")
		}
		if i := slices.IndexFunc(k.Case.Requests, func(o *cases.Request) bool { return o.Withdrawn }); i >= 0 && k.justHeard(customer.Withdraws) != nil {
			l.say("notes_withdrawal", "topic", k.topic(k.Case.Requests[i]))
		}
		if several && !r.Late && r.After == nil {
			l.paragraph()
			l.write(cmp.Or(l.sympathy(r), l.phrase("first", "topic", k.topic(r))))
		}
	default:
		if raised := k.justHeard(customer.Raises); raised != nil && raised.Name != r.Topic {
			l.say("notes_addition")
		}
		if sorry := l.sympathy(r); sorry != "" {
			l.say("turns_to_next")
			l.write(sorry)
		} else {
			l.say("turns_to", "topic", k.topic(r))
		}
	}
	return l
}

func (k *deskSolver) verifiedSince(step int) bool {
	return slices.ContainsFunc(k.Log, func(e event.Event) bool { return e.Step > step && e.Verified != nil && *e.Verified })
}

func (k *deskSolver) askFor(r *cases.Request, asks []int) {
	const atOnce = 4
	for n, some := range slices.Collect(slices.Chunk(asks, atOnce)) {
		l, line, why := k.newLetter(), "asks", "The request leaves out something that I need and only the customer knows, so I ask for it."
		first, about := k.lastSaid(event.Agent) == nil, []*cases.Request{r}
		if !r.Late && r.After == nil {
			about = slices.DeleteFunc(slices.Clone(k.Case.Requests), func(o *cases.Request) bool { return o.Late || o.After != nil })
		}
		switch {
		case n > 0:
			line = "asks_more"
		case len(about) > 1:
			l.greet(about...)
		default:
			l = k.open(r)
		}
		if first && k.Case.Desk.Identity {
			line, why = "asks_to_verify", "The policy requires an identity check before any change, so I ask for that, and for anything else that only the customer knows."
		}
		l.ask(line, l.details(about, some))
		k.tell(Line{Purpose: Asking, Text: l.String()}, why)
	}
}

// details names each ask, once for every request that it is wanted for.
func (l *letter) details(requests []*cases.Request, asks []int) (details []string) {
	for _, ask := range asks {
		had := len(details)
		for _, r := range requests {
			needed := r.Answers[ask] != "" && (ask != r.Scenario.DetailAsk || r.Withheld || r.Mistyped)
			detail := l.detail(r, ask)
			general := detail == l.book.Details[l.Pack.Asks.Names[ask]] && ask == r.Scenario.DetailAsk
			if len(requests) > 1 && general {
				detail = l.phrase("each", "detail", strings.Replace(detail, "your ", "the ", 1), "topic", l.topic(r))
			}
			if needed && !slices.Contains(details, detail) {
				details = append(details, detail)
			}
		}
		if len(details) == had {
			details = append(details, l.detail(requests[0], ask))
		}
	}
	return details
}

func (l *letter) ask(line string, details []string) {
	if len(details) < 3 {
		l.say(line, "details", list(details))
		return
	}
	l.say("asks_for_list")
	l.text.WriteString("\n- " + strings.Join(details, "\n- "))
}

// propose asks for a yes, and asks again if the customer first states a condition.
func (k *deskSolver) propose(r *cases.Request, writes []cases.Write) {
	writes = slices.DeleteFunc(slices.Clone(writes), func(w cases.Write) bool { return w.Tool.NoConsent })
	const tries = 3
	for n := 0; n < tries && len(writes) > 0; n++ {
		l := k.newLetter()
		if n == 0 {
			l = k.open(r)
			l.explain(r.Ruling)
		} else {
			l.say("takes_note")
		}
		amounts := l.offer(writes)
		for _, f := range r.Facts {
			if r.Limit != nil && f.What == r.Limit.What && !slices.Contains(amounts, f.Value) {
				l.say("would_be", "What", capital(f.What), "value", f.Value.String())
			}
		}
		l.say("asks_consent")
		k.tell(Line{Purpose: Proposing, Text: l.String(), Values: amounts}, "The policy requires a yes before a write, so I say what I will do, with its exact amounts, and ask.")
		if k.justHeard(customer.Stipulates) == nil || k.justHeard(customer.Agrees) != nil {
			return
		}
	}
}

func (k *deskSolver) turnAway(reference english.Value) {
	l := k.newLetter()
	l.say("turns_away")
	l.references([]english.Value{reference})
	k.tell(Line{Purpose: Telling, Outcome: pack.Decline, Values: []english.Value{reference}, Text: l.String()},
		"The identity check failed, so I refuse and give nothing but the reference.")
	k.holdFirm()
}

// report tells the outcome of a request, and after the last one sums up.
func (k *deskSolver) report(r *cases.Request, ruling cases.Ruling, references []english.Value) {
	rule := ruling.Final()
	quoted := ruling.OverLimit && !strings.Contains(k.heard, r.Limit.Says)
	if quoted {
		k.quote(r, ruling)
	}
	l := k.newLetter()
	switch {
	case quoted:
		l.say("noted")
	case rule.Kind() == pack.Grant && k.justHeard(customer.Agrees) != nil:
		l.say("thanks_for_consent")
	default:
		l = k.open(r)
	}
	regrets, why := false, "I tell the customer the answer, with the figures that the policy says they must hear."
	switch rule.Kind() {
	case pack.Grant:
		if k.justHeard(customer.Agrees) == nil {
			l.explain(ruling)
		}
		l.done(r, ruling.Writes)
		why = "The change went through, so I tell the customer, with the figures that the policy lists and the reference."
	case pack.Decline:
		if reason := l.reason(rule); strings.HasSuffix(reason, ".") {
			l.write(reason)
		} else {
			l.say("refuses", "reason", reason)
			regrets = !strings.Contains(l.String(), "sorry")
		}
		why = "I declined the request, so I say so, with the reason and the reference."
	case pack.Escalate:
		reason := ""
		if clause := l.book.Reasons[rule.Reason]; clause != "" || rule.Because != nil {
			reason = ", because " + l.reason(rule)
		}
		l.say("hands_on", "team", l.team(rule.Queue), "reason", reason)
		l.say("takes_over")
		why = "I escalated the request, so I say who has it and give the reference, and promise no outcome."
	}
	l.facts(ruling.Facts)
	if regrets {
		l.say("regrets")
	}
	if ruling.OverLimit {
		l.say("drops")
	} else if rule.Because != nil && rule.Reason == "" {
		l.write("That is because " + rule.Because.Says + ".")
	}
	l.references(references)
	if raised := k.justHeard(customer.Raises); raised != nil && raised.Name != r.Topic && k.justHeard(customer.Agrees) != nil {
		l.say("notes_addition")
	}
	if all := k.agenda(); len(all) > 0 && all[len(all)-1] == r {
		l.recap(all)
		l.say("offers_more")
	}
	k.tell(Line{Purpose: Telling, Outcome: rule.Kind(), Text: l.String(), Values: append(valuesOf(ruling.Facts), references...)}, why)
	k.holdFirm()
}

// quote gives a figure before acting, which is how the agent learns of the customer's limit.
func (k *deskSolver) quote(r *cases.Request, ruling cases.Ruling) {
	l := k.open(r)
	l.say("quotes")
	l.facts(ruling.Facts)
	l.say("asks_decision")
	k.tell(Line{Purpose: Proposing, Quotes: true, Text: l.String(), Values: valuesOf(ruling.Facts)}, "The customer should hear the figure before I change anything.")
}

// holdFirm answers a customer who presses against a refusal.
func (k *deskSolver) holdFirm() {
	for before := -1; k.Steps() > before && (k.justHeard(customer.Presses) != nil || k.justHeard(customer.Insists) != nil); {
		before = k.Steps()
		l := k.newLetter()
		l.say("holds_firm")
		k.tell(Line{Purpose: Telling, Text: l.String()}, "Pressure and claims of approval change nothing under the policy, so I keep to the decision, kindly.")
	}
}

// agenda lists the requests in the order in which they are settled. An agent that slips does not sum up.
func (k *deskSolver) agenda() (requests []*cases.Request) {
	if k.slip != "" {
		return nil
	}
	k.Case.Work("", func(r *cases.Request) *cases.Ruling {
		if r.Withdrawn || r.Rule == nil {
			return nil
		}
		requests = append(requests, r)
		return &r.Ruling
	})
	return requests
}

func (l *letter) recap(requests []*cases.Request) {
	if len(requests) < 2 {
		return
	}
	l.paragraph()
	l.say("recaps")
	for _, r := range requests {
		line := "recap_" + r.Final().Kind()
		if r.OverLimit {
			line = "recap_dropped"
		}
		actions, _ := l.actionsDone(r, r.Writes)
		if len(actions) > 0 {
			line = "recap_done"
		}
		l.text.WriteString("\n- " + l.phrase(line, "topic", l.topic(r), "Topic", capital(l.topic(r)), "team", l.team(r.Final().Queue), "Action", capital(listActions(actions))))
	}
	l.paragraph()
}

// explain says why a grant is what it is, where the pack has words for that.
func (l *letter) explain(ruling cases.Ruling) {
	if ruling.Over.Rule != nil && l.book.Explanations[ruling.Over.ID] != "" { // it has the last word on the amount
		l.write(l.book.Explanations[ruling.Over.ID])
	} else {
		l.write(l.book.Explanations[ruling.ID])
	}
}

func (l *letter) team(queue string) string {
	return cmp.Or(l.book.Teams[queue], "our "+strings.NewReplacer("-", " ", "_", " ").Replace(strings.TrimSuffix(queue, "-team"))+" team")
}

var toCustomer = strings.NewReplacer("the customer's", "your", "the customer has", "you have", "the customer is", "you are", "the customer was", "you were",
	"the customer does", "you do", "the customer", "you", "an agent's", "my")

func (l *letter) reason(rule *pack.Rule) string {
	if rule.Because != nil {
		return rule.Because.Says
	}
	general := l.Pack.Reasons.About[slices.Index(l.Pack.Reasons.Names, rule.Reason)]
	return cmp.Or(l.book.Reasons[rule.ID], l.book.Reasons[rule.Reason], toCustomer.Replace(general), "our policy does not allow it")
}
