package reply

import (
	"slices"

	"ticketgym/internal/english"
	"ticketgym/internal/world/cases"
)

var costless = english.NewTopic("charge", "cost", "fee", "pay")

// saysNone finds a fact of zero told as people tell it: "there is no fee", "it is free", "you have no months left".
func saysNone(m *english.Message, fact *cases.Fact) (english.Span, bool) {
	v := fact.Value
	if v.N != 0 || v.Kind != english.Money && v.Kind != english.Number {
		return english.Span{}, false
	}
	charge := v.Kind == english.Money && isCharge(fact)
	for i := range m.Tokens {
		c := m.ClauseAt(i)
		if m.Tokens[i].Mood&(english.Question|english.Conditional|english.Hedged) != 0 {
			continue
		}
		near := english.Span{First: i, Last: min(i+3, c.Last)}
		switch {
		case m.WordIs(i, "no", "nothing", "none", "without") && !m.WordIs(i+1, "longer", "more", "other", "further"):
			unit := slices.ContainsFunc(m.Tokens[near.First:near.Last+1], func(t english.Token) bool { return v.Kind == english.Number && t.Word == v.S })
			if unit || m.Within(near, fact.Role) || charge && m.Within(near, costless) {
				return near, true
			}
		case charge && m.WordIs(i, "free") && m.Tokens[i].Mood&english.Denied == 0 && (m.WordIs(i-1, "is", "was", "be", "for") || m.WordIs(i+1, "of")):
			return c, true
		}
	}
	return english.Span{}, false
}
