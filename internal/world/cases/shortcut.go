package cases

import (
	"slices"

	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

// keyRuling saves deciding a request again while a slip is tried on an expert case, which is most of the cost of drawing one.
// The key's ruling will do if the slip cannot touch the request, or if an earlier request has already gone wrong.
func (c *Case) keyRuling(slip string, r *Request, earlier []settled) (Ruling, bool) {
	if slip == "" || slip == pack.SkillOrder || !c.Desk.Expert || len(c.Endings) != 1 || r.Rule == nil {
		return Ruling{}, false
	}
	wrong := slices.ContainsFunc(earlier, func(s settled) bool { return !slices.EqualFunc(s.ruling.Writes, s.Writes, sameWrite) })
	if !wrong && slices.Contains(r.Scenario.Desk.Slips, slip) {
		return Ruling{}, false
	}
	// A record that an earlier write created is another one in each rehearsal.
	stale := func(v formula.Value) bool { return v.Row != nil && c.Env.Find(v.Row.ID()) != v.Row }
	return r.Ruling, !slices.ContainsFunc(r.Writes, func(w Write) bool { return slices.ContainsFunc(w.Arguments, stale) })
}

func sameWrite(a, b Write) bool { return a.Tool == b.Tool && slices.Equal(a.Arguments, b.Arguments) }
