package cases

import (
	"slices"

	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

// keyRuling saves deciding a request again, which is most of the cost of drawing an expert case. Its ruling in the first
// ending will do if the slip cannot touch it and no write that it depends on is different. It will also do once a slip has
// made an earlier request go wrong, since the case is then failed anyway.
func (c *Case) keyRuling(slip string, r *Request, basis string, earlier []settled) (Ruling, bool) {
	desk := r.Scenario.Desk
	if !c.Desk.Expert || len(c.Endings) == 0 || desk.Repair != nil {
		return Ruling{}, false
	}
	i := slices.IndexFunc(c.Endings[0].settled, func(s settled) bool { return s.Request == r })
	if i < 0 {
		return Ruling{}, false
	}
	key := c.Endings[0].settled[i]
	touched := slip != pack.SkillOrder && slices.Contains(desk.Slips, slip)
	branches := slip == "" && (desk.Choice != nil || key.ruling.Either != nil)
	failed := slip != "" && slip != pack.SkillOrder && len(c.Endings) == 1 &&
		slices.ContainsFunc(earlier, func(s settled) bool { return !slices.EqualFunc(s.ruling.Writes, s.Writes, sameWrite) })
	if !failed && (touched || branches || basis != key.basis) {
		return Ruling{}, false
	}
	ruling := key.ruling
	ruling.Writes = slices.Clone(ruling.Writes) // each rehearsal gives them its own references
	// A record that an earlier write created is another one in each rehearsal.
	stale := func(v formula.Value) bool { return v.Row != nil && c.Env.Find(v.Row.ID()) != v.Row }
	return ruling, !slices.ContainsFunc(ruling.Writes, func(w Write) bool { return slices.ContainsFunc(w.Arguments, stale) })
}

func sameWrite(a, b Write) bool { return a.Tool == b.Tool && slices.Equal(a.Arguments, b.Arguments) }
