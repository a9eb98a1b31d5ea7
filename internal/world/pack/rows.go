package pack

import (
	"slices"

	"ticketgym/internal/world/formula"
)

// walk compiles what is known at each row of a list into that row's scope.
func (c *compiler) walk(source rowsSource, row *formula.Scope, names *naming) (each Each, running []formula.Running) {
	for _, e := range source.Running {
		running = append(running, formula.Running{Start: c.formula(row, e.Value.Start, 0)})
	}
	each = c.each(row, source.Each)
	for i, e := range source.Running {
		running[i].Slot = c.variable(row, e.Key.text, typeOf(running[i].Start))
	}
	names.let(row, source.Let, formula.PerRow)
	for i, e := range source.Running {
		running[i].Next = c.ofType(c.formula(row, e.Value.Next, 0), e.Value.Next.Position, typeOf(running[i].Start))
	}
	return each, running
}

func (c *compiler) tally(source rowsSource, scope *formula.Scope, names *naming) {
	each, running := c.walk(source, scope.Inner(false), names)
	results := make([]*formula.Expr, len(running))
	if each.List != nil && !slices.ContainsFunc(running, func(r formula.Running) bool { return r.Start == nil || r.Next == nil }) {
		results = formula.Tally(each.List, each.Slot, running)
	}
	for i, e := range source.Running {
		scope.Define(e.Key.text, results[i])
	}
}

// typeOf is no type for a formula that has a mistake.
func typeOf(x *formula.Expr) formula.Type {
	if x == nil {
		return formula.Type{}
	}
	return x.Type
}

// totalKind is what an audit's writes give: money, or a number such as points.
func totalKind(rows Rules) formula.Kind {
	for _, r := range rows {
		for _, call := range r.Grant {
			if i := call.Tool.Given(); i >= 0 {
				return call.Tool.Arguments[i].Kind
			}
		}
	}
	return formula.Money
}
