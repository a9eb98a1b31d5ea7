package formula

import "slices"

// IsFixed reports whether a formula reads nothing but variables, and so no figure of a case. A date is taken to depend on today.
func (x *Expr) IsFixed() bool {
	return x.Kind != Date && !slices.ContainsFunc(x.Uses, func(u Use) bool { return u.Of != OfVariable })
}

// Fixed is the template without the values that differ from case to case.
func (t *Template) Fixed(e *Env) string {
	fixed := Template{parts: slices.DeleteFunc(slices.Clone(t.parts), func(p part) bool { return p.expr != nil && !p.expr.IsFixed() })}
	return fixed.Render(e)
}

// Computed is a formula that Go works out.
func Computed(t Type, uses Uses, eval func(*Env) Value) *Expr {
	return &Expr{Type: t, Uses: uses, cost: 1, eval: eval}
}
