package formula

import (
	"slices"

	"github.com/expr-lang/expr/ast"
)

type operation struct {
	left     Kind
	operator string
	right    Kind
}

var arithmetic = map[operation]Kind{
	{Number, "+", Number}: Number, {Money, "+", Money}: Money, {Date, "+", Number}: Date, {Number, "+", Date}: Date,
	{Number, "-", Number}: Number, {Money, "-", Money}: Money, {Date, "-", Number}: Date, {Date, "-", Date}: Number,
	{Number, "*", Number}: Number, {Money, "*", Number}: Money, {Number, "*", Money}: Money,
	{Number, "/", Number}: Number, {Money, "/", Number}: Money,
	{Number, "%", Number}: Number,
}

var orderings = map[string]func(a, b int64) bool{
	"<":  func(a, b int64) bool { return a < b },
	"<=": func(a, b int64) bool { return a <= b },
	">":  func(a, b int64) bool { return a > b },
	">=": func(a, b int64) bool { return a >= b },
}

var boolean = Type{Kind: Bool}

func (c *compiler) binary(n *ast.BinaryNode) *Expr {
	switch n.Operator {
	case "and", "&&":
		a, b := c.of(Bool, n.Left), c.of(Bool, n.Right)
		return derive(boolean, func(e *Env) Value { return Truth(a.Holds(e) && b.Holds(e)) }, a, b)
	case "or", "||":
		a, b := c.of(Bool, n.Left), c.of(Bool, n.Right)
		return derive(boolean, func(e *Env) Value { return Truth(a.Holds(e) || b.Holds(e)) }, a, b)
	case "==", "!=":
		x, equal := c.alike(n.Left, n.Right), n.Operator == "=="
		return derive(boolean, func(e *Env) Value { return Truth((x[0].eval(e) == x[1].eval(e)) == equal) }, x...)
	case "in":
		return c.membership(n)
	}
	if ordered := orderings[n.Operator]; ordered != nil {
		x := c.alike(n.Left, n.Right)
		mustOrder(x[0])
		return derive(boolean, func(e *Env) Value { return Truth(ordered(x[0].eval(e).N, x[1].eval(e).N)) }, x...)
	}
	return calculate(c.node(n.Left), n.Operator, c.node(n.Right))
}

func mustOrder(x *Expr) {
	if x.Kind != Number && x.Kind != Money && x.Kind != Date {
		fail("%s has no order", x.Type)
	}
}

func (c *compiler) membership(n *ast.BinaryNode) *Expr {
	list, ok := n.Right.(*ast.ArrayNode)
	if !ok {
		fail(`"in" needs a list such as ["a", "b"]`)
	}
	x := c.alike(append([]ast.Node{n.Left}, list.Nodes...)...)
	return derive(boolean, func(e *Env) Value {
		v := x[0].eval(e)
		return Truth(slices.ContainsFunc(x[1:], func(item *Expr) bool { return item.eval(e) == v }))
	}, x...)
}

func calculate(a *Expr, operator string, b *Expr) *Expr {
	if operator == "+" && (a.Kind == Text || b.Kind == Text) && a.Kind != List && b.Kind != List {
		return derive(Type{Kind: Text}, func(e *Env) Value { return cut(a.Kind.Show(a.eval(e)) + b.Kind.Show(b.eval(e))) }, a, b)
	}
	kind := arithmetic[operation{a.Kind, operator, b.Kind}]
	if kind == 0 {
		fail("cannot compute %s %s %s", a.Type, operator, b.Type)
	}
	return derive(Type{Kind: kind}, func(e *Env) Value {
		x, y := a.eval(e).N, b.eval(e).N
		switch {
		case operator == "+":
			return Value{N: x + y}
		case operator == "-":
			return Value{N: x - y}
		case operator == "*":
			return Value{N: x * y}
		case y == 0:
			return Value{}
		case operator == "%":
			return Value{N: x % y}
		case kind == Money:
			return Value{N: rounded(x, y)}
		}
		return Value{N: x / y}
	}, a, b)
}

// rounded divides, taking halves away from zero. Dividing by zero gives zero.
func rounded(x, y int64) int64 {
	switch {
	case y == 0:
		return 0
	case (x < 0) != (y < 0):
		return (2*x - y) / y / 2
	}
	return (2*x + y) / y / 2
}

func cut(s string) Value { return Value{S: s[:min(len(s), maxText)]} }
