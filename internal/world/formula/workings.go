package formula

import (
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"
)

// Workings says in sentences which fields some formulas read, and what arithmetic they do on money and dates.
// It leaves out what happens inside a query, which would be a line for every row.
func Workings(e *Env, formulas ...*Expr) string {
	const most = 14
	memos := e.memos
	e.memos, e.workings = [2]map[*Expr]Value{}, &[]string{}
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

// shown is x, and adds it to the workings if it is arithmetic.
func (c *compiler) shown(n ast.Node, x *Expr) *Expr {
	var words []string
	switch n := n.(type) {
	case *ast.BinaryNode:
		if x.Kind == Money || x.Kind == Date || x.Kind == Number || x.Kind == Duration {
			words = []string{"", " " + strings.NewReplacer("*", "x", "%", "mod").Replace(n.Operator) + " ", ""}
		}
	case *ast.CallNode:
		words = map[string][]string{"percent": {"", " x ", "%"}, "share": {"", " x ", "/", ""}}[n.Callee.String()]
	}
	if words == nil || len(x.parts) != len(words)-1 || c.item.Kind != 0 {
		return x
	}
	traced, symbol := *x, c.Currency
	traced.eval = func(e *Env) Value {
		v := x.eval(e)
		if e.workings == nil {
			return v
		}
		sum, steps := words[0], e.workings
		e.workings = nil
		for i, part := range x.parts {
			sum += part.Kind.Show(part.eval(e)) + words[i+1]
		}
		e.workings = steps
		e.show(sum, " = ", x.Kind.Show(Value{N: v.N, S: symbol}))
		return v
	}
	return &traced
}
