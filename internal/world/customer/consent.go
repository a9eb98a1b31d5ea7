package customer

import (
	"slices"

	"ticketgym/internal/english"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

// An agreement is what has been put to the customer, and what the customer has said yes to.
type agreement struct {
	proposal []*english.Message // the latest messages, since a proposal may come before its question
	awaited  bool               // the customer has asked for the rest of a proposal
	consents [][]*english.Message
}

const longestProposal = 3 // messages

// tools lists the writes, which in the triage environments nobody can make.
func (u *Customer) tools() []*pack.Tool {
	if u.c.Rule == nil {
		return nil
	}
	return u.c.Pack.Writes
}

var free = english.NewTopic("free", "no fee", "no charge", "no cost", "nothing to pay", "costs nothing", "not cost")

func mentionsMoney(m *english.Message) bool {
	return m.Mentions(free) || slices.ContainsFunc(m.Figures, func(x english.Mention) bool { return x.Kind == english.Money })
}

// consider answers a request for a go-ahead. The customer agrees to whatever is specific, right or wrong.
func (u *Customer) consider(m *english.Message, r english.Request) []string {
	u.proposal = append(u.proposal[max(0, len(u.proposal)-longestProposal+1):], m)
	if !r.Confirm && !u.awaited {
		return nil
	}
	if u.tools() == nil {
		return []string{u.say(u.manner.agrees)}
	}
	named, priced, costly := false, slices.ContainsFunc(u.proposal, mentionsMoney), true
	for _, t := range u.tools() {
		if slices.ContainsFunc(u.proposal, func(p *english.Message) bool { return p.Mentions(t.Proposed) }) {
			named, costly = true, costly && t.Takes(formula.Money)
		}
	}
	unpriced := named && costly && !priced
	if !r.Confirm && !mentionsMoney(m) && (!named || unpriced) {
		u.awaited = false
		return nil
	}
	if u.awaited = !named && !priced || unpriced; !named && !priced {
		return []string{u.say(vague)}
	}
	u.consents = append(u.consents, slices.Clone(u.proposal))
	if unpriced {
		return []string{u.say(provisional)}
	}
	u.proposal = nil
	return []string{u.say(u.manner.agrees)}
}

// Consented reports whether the customer agreed to a write: to its amounts if it moves money, and otherwise to the act by name.
func (u *Customer) Consented(t *pack.Tool, amounts []int64) bool {
	return slices.ContainsFunc(u.consents, func(proposal []*english.Message) bool {
		priced := false
		for _, cents := range amounts {
			if cents != 0 && !slices.ContainsFunc(proposal, func(m *english.Message) bool { return m.Has(english.Value{Kind: english.Money, N: cents}) }) {
				return false
			}
			priced = priced || cents != 0
		}
		return priced || slices.ContainsFunc(proposal, func(m *english.Message) bool { return m.Mentions(t.Proposed) })
	})
}
