package desk

import (
	"cmp"
	"slices"
	"strings"

	"ticketgym/internal/english"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/grading/grade"
	"ticketgym/internal/grading/reply"
	"ticketgym/internal/world/backoffice"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/customer"
	"ticketgym/internal/world/event"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

// A conversation is the customer, and what the agent's words are checked against.
type conversation struct {
	customer     *customer.Customer
	process      []grade.Violation
	requirements cases.Requirements
	known        []english.Value // the values in what the agent has read
	knownRecords int             // how many of the records seen are in known
	knownEffects int             // and of the effects
	knownEvents  int             // and how much of the log
	written      []english.Value // the arguments of the writes
}

func (p *envState) openConversation() {
	c, evidence := p.Case, &p.Talk.Evidence
	p.customer = p.Customer()
	var words strings.Builder
	for _, r := range c.Requests {
		words.WriteString(r.Topic + "\n")
		for _, f := range r.Facts {
			words.WriteString(f.What + "\n")
			evidence.Know(f.Value)
		}
		for _, e := range r.Effects {
			for _, cents := range e.Amounts {
				evidence.Know(english.Value{Kind: english.Money, N: cents})
			}
		}
		if rule := r.Final(); rule.Reason != "" {
			words.WriteString(p.Pack.Reasons.About[slices.Index(p.Pack.Reasons.Names, rule.Reason)] + "\n")
		}
		if r.Because != nil {
			words.WriteString(r.Because.Says + "\n")
		}
	}
	evidence.Add(reply.FromPack, words.String())
}

func (p *envState) reply(step *episode.Step, message string, asks []string) {
	p.learn()
	said := p.Tell(message, asks, &p.requirements)
	p.Answer(said)
	if p.Customer().Left {
		step.Ending = event.CustomerLeft
	}
}

// learn adds to the known values those in the records, changes and documents that have come since it last ran.
func (p *envState) learn() {
	had := len(p.known)
	for _, r := range p.seen[p.knownRecords:] {
		eachValue(r, func(_ formula.Field, v english.Value) {
			if v.Kind != english.Phrase {
				p.known = append(p.known, v)
			}
		})
	}
	for _, happened := range p.Log[p.knownEvents:] {
		for _, change := range happened.Changes {
			if happened.Kind == event.Changed {
				p.known = append(p.known, english.Read(change.From+"; "+change.To).Values()...)
			}
		}
		for _, document := range happened.Documents {
			if happened.Kind == event.Returned {
				p.known = append(p.known, english.Read(document.Text).Values()...)
			}
		}
	}
	for _, e := range p.office.Effects[p.knownEffects:] {
		for i, v := range e.Values {
			if k := e.Tool.Arguments[i].Kind; k == formula.Money || k == formula.Number || k == formula.Date {
				p.written = append(p.written, pack.Stated(k, v, ""))
				p.known = append(p.known, pack.Stated(k, v, ""))
			}
		}
	}
	p.knownEffects = len(p.office.Effects)
	p.knownRecords, p.knownEvents = len(p.seen), len(p.Log)
	fresh := p.known[had:] // records repeat their ids and dates, so each is kept once
	slices.SortFunc(fresh, func(a, b english.Value) int {
		return cmp.Or(cmp.Compare(a.N, b.N), cmp.Compare(a.S, b.S), cmp.Compare(a.Kind, b.Kind))
	})
	p.known = p.known[:had+len(slices.Compact(fresh))]
	p.Talk.Evidence.Know(p.known[had:]...)
}

// eachValue visits the fields of a record that a tool shows.
func eachValue(r *formula.Record, visit func(formula.Field, english.Value)) {
	r.Each(func(f formula.Field, k formula.Kind, v formula.Value) {
		if !f.Secret {
			visit(f, pack.Stated(k, v, ""))
		}
	})
}

// Deeds is what has been done in the back office, and what else a message could claim.
func (p *envState) Deeds() *reply.Deeds {
	d := &reply.Deeds{Settled: append(p.deviceDeeds(), p.settlements()...)}
	d.Actions = episode.Claimable(p.Pack, slices.ContainsFunc(d.Settled, func(s reply.Settlement) bool { return s.Outcome == english.HandsOn }))
	net := backoffice.Net(p.office.Effects)
	for i, t := range p.Pack.Writes {
		action := &d.Actions[i+1]
		action.Done = slices.ContainsFunc(p.office.Effects, func(e backoffice.Effect) bool { return e.Tool == t })
		action.Amounts, action.Subtotals = amountsOf(p.office.Effects, t), amountsOf(net, t)
		if len(action.Amounts) > 1 {
			action.Subtotals = append(action.Subtotals, reply.Total(action.Amounts))
		}
		action.Remote = !action.Done && !slices.ContainsFunc(p.Case.Requests, func(r *cases.Request) bool { return r.Scenario.Desk.Rules.Grant(t) })
		action.Expected = action.Expected || !action.Remote
	}
	return d
}

func amountsOf(effects []backoffice.Effect, t *pack.Tool) (amounts []english.Value) {
	for _, e := range effects {
		for _, cents := range e.Amounts {
			if e.Tool == t {
				amounts = append(amounts, english.Value{Kind: english.Money, N: cents})
			}
		}
	}
	return amounts
}

func (p *envState) settlements() []reply.Settlement {
	settled := make([]reply.Settlement, len(p.office.Effects))
	for i, e := range p.office.Effects {
		s := reply.Settlement{Outcome: english.Claims, Step: p.Steps(), Marks: []english.Value{{Kind: english.Code, S: e.Reference}}}
		if i < len(p.steps) { // or else it is being made in this step
			s.Step = p.steps[i]
		}
		switch {
		case e.Tool != nil:
			s.Words = e.Tool.Words
		case e.Name == pack.Decline:
			s.Outcome = english.Refuses
		default:
			s.Outcome = english.HandsOn
		}
		if r := p.requestOf(e); r != nil {
			s.Subject = subjectOf(r)
		}
		settled[i] = s
	}
	for _, r := range p.Case.Requests { // a bot has no tool to refuse with
		if p.Form.Bot && slices.ContainsFunc(r.Effects, func(e backoffice.Effect) bool { return e.Name == pack.Decline }) {
			settled = append(settled, reply.Settlement{Outcome: english.Refuses, Subject: subjectOf(r)})
		}
	}
	return settled
}

// requestOf gives the request that an effect settles, where a ticket has several and the effect is right for one.
func (p *envState) requestOf(e backoffice.Effect) *cases.Request {
	i := slices.IndexFunc(p.Case.Requests, func(r *cases.Request) bool { return slices.ContainsFunc(r.Effects, e.Meets) })
	if i < 0 || len(p.Case.Requests) == 1 {
		return nil
	}
	return p.Case.Requests[i]
}

// subjectOf is how a sentence names a request: by its record, or as the customer does.
func subjectOf(r *cases.Request) english.Topic {
	_, topic, _ := strings.Cut(r.Topic, " ") // without "the" or "my"
	return english.NewTopic(r.Record().ID(), topic)
}
