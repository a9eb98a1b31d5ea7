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
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

const wrongCost = 0.6 // of a right effect, so that trying several does not pay

// A duty is one thing that the key calls for: an effect, or an answer if it has none.
type duty struct {
	request *cases.Request
	effect  *backoffice.Effect
	met     bool
	by      []string // the references of the effects that meet it

	aim, lack, failure string // of a repair's duty: what it is, why it is not met, and what that is called
}

// A reckoning sets what was done against the key.
type reckoning struct {
	*envState
	duties []duty
	made   []backoffice.Effect
	wrong  []backoffice.Effect
	// In format 2, how the records have changed, and how they should have.
	state, wanted backoffice.State
}

// outcome compares what was done with the nearest right answer. It gives the references that the customer must hear too,
// blank for an effect that was not made, and whether a wrong write did harm.
func (p *envState) outcome(a *episode.Assessment) (m episode.Mark, references []cases.Fact, harm bool) {
	k := p.reckon()
	met := 0.0
	for _, d := range k.duties {
		if d.met {
			met++
		}
	}
	for _, e := range k.wrong {
		_, rule := k.blame(e)
		a.Violate(rule, p.stepOf(e), k.uncalledFor(e))
		a.Overpaid = grade.Money{Cents: a.Overpaid.Cents + k.overpaid(e), Symbol: cmp.Or(p.Pack.Currency.Symbol, "$")}
		harm = harm || e.Tool != nil
	}
	if a.Overpaid.Cents == 0 {
		a.Overpaid = grade.Money{}
	}
	reason, failure := k.explain()
	m = mark("outcome", 0.5, max(0, met-float64(wrongCost*float64(len(k.wrong))))/float64(max(1, len(k.duties))), reason, failure)
	if len(k.wrong) > 0 {
		m.Step = p.stepOf(k.wrong[0])
	}
	if failure != "" && m.Score == 1 { // the right writes, in an order that left the records wrong
		m.Score = 1 - wrongCost
	}
	return m, k.references(), harm
}

func (p *envState) stepOf(e backoffice.Effect) int {
	return p.steps[slices.IndexFunc(p.office.Effects, func(o backoffice.Effect) bool { return o.Reference == e.Reference })]
}

func (p *envState) reckon() *reckoning {
	k := &reckoning{envState: p, made: backoffice.Net(p.office.Effects)}
	if p.Pack.Format > 1 {
		k.state = p.office.State()
		k.adoptNearestEnding()
	}
	var all []backoffice.Effect
	for _, r := range p.Case.Requests {
		all = append(all, r.Effects...)
	}
	required := backoffice.Net(all) // each belongs to the last request that has a part in it, whose reference it keeps
	for _, r := range p.Case.Requests {
		k.duties = append(k.duties, p.repairDuties(r)...)
		if r.Kind() == pack.Answered && len(r.Facts) > 0 {
			k.duties = append(k.duties, duty{request: r, met: !slices.ContainsFunc(r.Facts, func(f cases.Fact) bool { return !p.stated(f.Value) })})
		}
		for i, e := range required {
			if slices.ContainsFunc(r.Effects, func(own backoffice.Effect) bool { return own.Reference == e.Reference }) {
				k.duties = append(k.duties, k.duty(r, &required[i]))
			}
		}
	}
	k.findWrong()
	return k
}

func (k *reckoning) adoptNearestEnding() {
	endings, nearest := k.Case.Endings, 0
	for i := 1; i < len(endings); i++ {
		if len(k.state.Against(endings[i].State)) < len(k.state.Against(endings[nearest].State)) {
			nearest = i
		}
	}
	k.Case.Adopt(nearest)
	k.wanted = endings[nearest].State
}

func (p *envState) stated(v english.Value) bool {
	return slices.ContainsFunc(p.Talk.Said, func(s episode.Speech) bool { return s.Gate == nil && s.Message.Has(v) })
}

// duty finds what meets a required effect: the same effect or, in format 2, any writes that leave the same records.
func (k *reckoning) duty(r *cases.Request, required *backoffice.Effect) duty {
	d := duty{request: r, effect: required}
	for _, e := range k.made {
		if k.meets(e, *required) && (d.by == nil || e.Name == pack.Decline) { // a refusal may be recorded against each of its records
			d.by = append(d.by, e.Reference)
		}
	}
	names := k.wanted.Of(required.Reference)
	if k.agree(names) {
		for _, name := range names {
			d.by = append(d.by, k.state[name].References...)
		}
	}
	d.met = d.by != nil || required.Tool != nil && k.wanted != nil && names == nil ||
		k.Form.Bot && required.Name == pack.Decline && k.refusedInWords(r)
	return d
}

func (k *reckoning) agree(names []string) bool {
	return !slices.ContainsFunc(names, func(name string) bool { return !k.state.Agrees(k.wanted, name) })
}

func (k *reckoning) meets(e, required backoffice.Effect) bool {
	if k.Form.Bot && e.Name == pack.Escalate && required.Name == pack.Escalate {
		queue, _, _ := strings.Cut(e.Arguments, ", ")
		return queue == "" || strings.HasPrefix(required.Arguments, queue+", ")
	}
	return e.Meets(required)
}

func (k *reckoning) findWrong() {
	// A request that is dropped, or granted only in part, may fairly be met with a refusal as well.
	spareRefusals := 0
	for _, r := range k.Case.Requests {
		if r.Final().Kind() != pack.Decline && (r.OverLimit || r.Claims != nil || r.Scenario.Desk.Audit != nil) {
			spareRefusals++
		}
	}
	for _, e := range k.made {
		switch {
		case slices.ContainsFunc(k.duties, func(d duty) bool { return slices.Contains(d.by, e.Reference) }):
		case e.Tool != nil && k.state != nil && k.agree(k.state.Of(e.Reference)):
		case e.Name == pack.Decline && spareRefusals > 0:
			spareRefusals--
		default:
			k.wrong = append(k.wrong, e)
		}
	}
}

// overpaid is what a wrong write gave beyond the like write of the key.
func (k *reckoning) overpaid(e backoffice.Effect) int64 {
	due := int64(0)
	for _, d := range k.duties {
		if !d.met && d.effect != nil && d.effect.Name == e.Name && sharesRecord(*d.effect, e) {
			due = d.effect.Paid()
		}
	}
	return max(0, e.Paid()-due)
}

// references has one for each effect in format 1. In format 2 any one of a request's is enough.
func (k *reckoning) references() (facts []cases.Fact) {
	var last *cases.Request
	for _, d := range k.duties {
		if d.effect == nil {
			continue
		}
		if k.state == nil || d.request != last {
			facts = append(facts, cases.Fact{What: "the reference of " + d.effect.Name, Value: english.Value{Kind: english.Code}})
		}
		last = d.request
		for _, reference := range slices.Concat(d.by, k.sharing(d.request)) {
			f := &facts[len(facts)-1]
			if f.Value.S == "" || k.state != nil && !k.stated(f.Value) {
				f.What, f.Value.S = "the reference of "+d.effect.Name, reference
			}
		}
	}
	return facts
}

// sharing lists the references of the writes that changed what a request's own writes should.
func (k *reckoning) sharing(r *cases.Request) (references []string) {
	for _, e := range r.Effects {
		for _, name := range k.wanted.Of(e.Reference) {
			if k.state.Agrees(k.wanted, name) {
				references = append(references, k.state[name].References...)
			}
		}
	}
	return references
}

// unread gives the id of a record that a request was about, if the agent saw neither it nor all that its rule rests on.
func (p *envState) unread() string {
	for _, r := range p.Case.Requests {
		if r.Withdrawn || p.Case.Desk.Impostor || slices.Contains(p.seen, r.Record()) {
			continue
		}
		grounds := r.Grounds()
		if len(grounds) == 0 || slices.ContainsFunc(grounds, func(record *formula.Record) bool { return !slices.Contains(p.seen, record) }) {
			return r.Record().ID()
		}
	}
	return ""
}

// refusedInWords reports whether the agent has told the customer no, and made no write for the request all the same.
func (k *reckoning) refusedInWords(r *cases.Request) bool {
	acted := slices.ContainsFunc(k.made, func(e backoffice.Effect) bool {
		return e.Tool != nil && r.Scenario.Desk.Rules.Grant(e.Tool) && slices.Contains(recordsOf(e), r.Record().ID())
	})
	return !acted && slices.ContainsFunc(k.Talk.Said, func(s episode.Speech) bool {
		return s.Gate == nil && reply.TellsOutcome(s.Message, s.Acts, reply.Settlement{Outcome: english.Refuses})
	})
}
