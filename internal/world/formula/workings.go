package formula

import (
	"slices"
	"strings"
)

// Workings says in sentences which fields some formulas read, and what arithmetic they do on money and dates.
// It leaves out what happens inside a query, which would be a line for every row.
func Workings(e *Env, formulas ...*Expr) string {
	const most = 14
	memos := e.memos
	e.memos, e.workings = [2]memo{}, &[]string{}
	for _, x := range formulas {
		if x != nil {
			x.eval(e)
		}
	}
	steps := *e.workings
	e.memos, e.workings = memos, nil
	if len(steps) == 0 {
		return ""
	}
	return " Here " + strings.Join(steps[max(0, len(steps)-most):], "; ") + "."
}

func (e *Env) show(step ...string) {
	if line := strings.Join(step, ""); !slices.Contains(*e.workings, line) {
		*e.workings = append(*e.workings, line)
	}
}

func (e *Env) showField(r *Record, i int) {
	if f := r.Table.Fields[i]; i > 0 && !f.Secret && !f.Internal && f.Kind != List {
		e.show(r.ID(), " has ", strings.ReplaceAll(f.Name, "_", " "), " ", f.Kind.Show(r.Values[i]))
	}
}

func (e *Env) showPart(name string, k Kind, a arguments, result Value) {
	result.S = a[0].S
	switch name {
	case "percent":
		e.show(Number.Show(a[1]), "% of ", k.Show(a[0]), " is ", k.Show(result))
	case "share":
		e.show(Number.Show(a[1]), "/", Number.Show(a[2]), " of ", k.Show(a[0]), " is ", k.Show(result))
	}
}
