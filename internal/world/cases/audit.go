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
	for _, item := range a.List.Eval(e).Items() {
		e.Vars[a.Slot] = item
		e.Remember(formula.PerRow)
		decision := a.Rules.Decide(e, exceptions)
		if decision.Rule == nil {
			continue
		}
		if decision.Leaves && e.Slip == pack.SkillAudit {
			applied := decision.Applied()
			if i := slices.IndexFunc(applied, func(r *pack.Rule) bool { return !r.Leaves }); i >= 0 {
				decision, misled = decision.Instead(applied[i]), true
			}
		}
		had := len(writes)
		rows, writes = append(rows, RowRuling{decision, item.Row}), appendWrites(writes, decision.Rule, decision.Grant, e)
		if len(writes) > had {
			mended, beforeLast = append(mended, item), had
		}
	}
	if e.Slip == pack.SkillAudit && !misled && len(mended) > 0 {
		mended, writes = mended[:len(mended)-1], writes[:beforeLast]
	}
	e.Vars[a.Mended], e.Vars[a.Total] = formula.NewList(mended), formula.Value{N: (&Ruling{Writes: writes}).payout()}
	return rows, writes
}
