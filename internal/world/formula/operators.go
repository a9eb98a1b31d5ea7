package formula

import (
	"slices"
	"strings"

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
	{Number, "%", Number}: Number, {Money, "/", Money}: Number,

	{Moment, "+", Duration}: Moment, {Moment, "-", Duration}: Moment, {Moment, "-", Moment}: Duration,
	{Time, "+", Duration}: Time, {Time, "-", Duration}: Time, {Time, "-", Time}: Duration,
	{Duration, "+", Duration}: Duration, {Duration, "-", Duration}: Duration, {Duration, "/", Duration}: Number,
	{Duration, "*", Number}: Duration, {Number, "*", Duration}: Duration, {Duration, "/", Number}: Duration,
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
		mustCompare(x[0].Type)
		return derive(boolean, func(e *Env) Value { return Truth((x[0].eval(e) == x[1].eval(e)) == equal) }, x...)
	case "..":
		return c.span(n)
	case "in":
		return c.membership(n)
	}
	if ordered := orderings[n.Operator]; ordered != nil {
		x := c.alike(n.Left, n.Right)
		mustOrder(x[0])
		return derive(boolean, func(e *Env) Value { return Truth(ordered(x[0].eval(e).N, x[1].eval(e).N)) }, x...)
	}
	return c.calculate(n, c.node(n.Left), c.node(n.Right))
}

func (k Kind) isAmount() bool { return k == Number || k == Money || k == Duration }

func mustOrder(x *Expr) {
	if !x.Kind.isAmount() && x.Kind != Date && x.Kind != Time && x.Kind != Moment {
		fail("%s has no order", x.Type)
	}
}

func mustCompare(t Type) {
	if t.Kind == List {
		fail("a list cannot be compared; count it, or ask about it with any or all")
	}
}

func (c *compiler) membership(n *ast.BinaryNode) *Expr {
	item, list := c.node(n.Left), c.of(List, n.Right)
	if mustCompare(item.Type); list.Of != 0 && !list.Item().Accepts(item.Type) {
		fail("%s is %s, but %s is %s", n.Left, item.Type, n.Right, list.Type)
	}
	if written, ok := n.Right.(*ast.ArrayNode); ok { // its items are computed only until one matches
		items := c.alike(written.Nodes...)
		return derive(boolean, func(e *Env) Value {
			v := item.eval(e)
			return Truth(slices.ContainsFunc(items, func(x *Expr) bool { return x.eval(e) == v }))
		}, item, list)
	}
	return derive(boolean, func(e *Env) Value {
		v := item.eval(e)
		return Truth(slices.Contains(e.items(list), v))
	}, item, list)
}

func (c *compiler) calculate(n *ast.BinaryNode, a, b *Expr) *Expr {
	operator := n.Operator
	if operator == "+" && (a.Kind == Text || b.Kind == Text) && a.Kind != List && b.Kind != List {
		return derive(Type{Kind: Text}, func(e *Env) Value { return cut(a.Kind.Show(a.eval(e)) + b.Kind.Show(b.eval(e))) }, a, b)
	}
	kind := arithmetic[operation{a.Kind, operator, b.Kind}]
	if kind == 0 {
		fail("cannot compute %s %s %s", a.Type, operator, b.Type)
	}
	symbol, divides := "", operator == "/" || operator == "%"
	if kind == Money {
		symbol = c.Currency
	}
	compute := operationOf(operator, kind)
	return derive(Type{Kind: kind}, func(e *Env) Value {
		x, y := a.eval(e), b.eval(e)
		if divides && y.N == 0 {
			e.fault(n, "divides by zero")
			return Value{S: symbol}
		}
		v := Value{N: compute(x.N, y.N), S: symbol}
		if e.workings != nil {
			e.show(a.Kind.Show(x), " ", strings.ReplaceAll(operator, "*", "x"), " ", b.Kind.Show(y), " = ", kind.Show(v))
		}
		return v
	}, a, b)
}

func operationOf(operator string, gives Kind) func(x, y int64) int64 {
	switch {
	case gives == Time && operator == "+":
		return func(x, y int64) int64 { return timeOfDay(x + y).N }
	case gives == Time:
		return func(x, y int64) int64 { return timeOfDay(x - y).N }
	case operator == "+":
		return func(x, y int64) int64 { return x + y }
	case operator == "-":
		return func(x, y int64) int64 { return x - y }
	case operator == "*":
		return func(x, y int64) int64 { return x * y }
	case operator == "%":
		return func(x, y int64) int64 { return x % y }
	case gives == Money:
		return rounded
	}
	return func(x, y int64) int64 { return x / y }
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

func timeOfDay(minutes int64) Value {
	return Value{N: (minutes%minutesInDay + minutesInDay) % minutesInDay}
}

func cut(s string) Value { return Value{S: s[:min(len(s), maxText)]} }
