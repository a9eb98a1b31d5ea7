package reference

import (
	"strconv"
	"strings"

	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

// The reasons that the reference gives for its steps. Each uses only what it has seen by then.

func (k *deskSolver) explainLookup(t *pack.Tool, page int) {
	switch table := strings.ReplaceAll(t.Read.Table.Name, "_", " "); {
	case !k.WantsReasons():
	case page > 1:
		k.Because("There are more " + table + " on page " + strconv.Itoa(page) + ".")
	case len(k.seen) == 0:
		k.Because("I start by finding the account, from the address on the ticket.")
	default:
		k.Because("The policy depends on the " + table + ", so I read them before deciding.")
	}
}

// explain gives the rule, what made it apply, and the arithmetic of a write's amounts.
func (k *deskSolver) explain(r *cases.Request, rule *pack.Rule, w *cases.Write) {
	if !k.WantsReasons() {
		return
	}
	why := `The policy says: "` + rule.Says.Render(r.Env) + `"`
	if w == nil {
		why += workings(r, rule)
	} else {
		why += w.Workings
	}
	k.Because(why)
}

func workings(r *cases.Request, rule *pack.Rule) string {
	if rule.When == nil || rule == r.Over.Rule {
		return ""
	}
	return formula.Workings(r.Env, rule.When)
}
