package cases

import (
	"slices"

	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

// audit decides every row, and sets the variables that say what was found. An agent that lacks the skill
// mends the rows that only seem wrong or, if there are none, misses the last that is.
func audit(a *pack.Audit, e *formula.Env, exceptions bool) (rows []RowRuling, writes []Write) {
	var mended []formula.Value
	misled, beforeLast := false, 0
	e.Walk(a.List, a.Slot, a.Running, func(item formula.Value) {
		decision, had := a.Rules.Decide(e, exceptions), len(writes)
		if decision.Rule != nil && decision.Leaves && e.Slip == pack.SkillAudit {
			applied := decision.Applied()
			if i := slices.IndexFunc(applied, func(r *pack.Rule) bool { return !r.Leaves }); i >= 0 {
				decision, misled = decision.Instead(applied[i]), true
			}
		}
		if decision.Rule != nil {
			rows, writes = append(rows, RowRuling{decision, item.Row}), appendWrites(writes, decision.Rule, decision.Grant, e)
		}
		if len(writes) > had {
			mended, beforeLast = append(mended, item), had
		}
	})
	if e.Slip == pack.SkillAudit && !misled && len(mended) > 0 {
		mended, writes = mended[:len(mended)-1], writes[:beforeLast]
	}
	e.Vars[a.Mended], e.Vars[a.Total] = formula.NewList(mended), given(writes)
	return rows, writes
}

func given(writes []Write) (total formula.Value) {
	for _, w := range writes {
		if i := w.Tool.Given(); i >= 0 {
			total.N += w.Arguments[i].N
		}
	}
	return total
}
