package formula

import (
	"maps"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"

	"ticketgym/internal/choice"
	"ticketgym/internal/world/dice"
)

// amount stands for a number or money, and as a result for whichever was given.
const amount Kind = 0

type function struct {
	takes []Kind
	gives Kind
	draws bool
	run   func(d *dice.Dice, k Kind, a [3]Value) Value
}

func numeric(f func(a, b, c int64) int64) func(*dice.Dice, Kind, [3]Value) Value {
	return func(_ *dice.Dice, _ Kind, v [3]Value) Value { return Value{N: f(v[0].N, v[1].N, v[2].N)} }
}

func invented(f func(*dice.Dice) string) function {
	return function{nil, Text, true, func(d *dice.Dice, _ Kind, _ [3]Value) Value { return Value{S: f(d)} }}
}

var functions = map[string]function{
	"dollars": {[]Kind{Number}, Money, false, numeric(func(n, _, _ int64) int64 { return n * 100 })},
	"cents":   {[]Kind{Number}, Money, false, numeric(func(n, _, _ int64) int64 { return n })},
	"percent": {[]Kind{amount, Number}, amount, false, numeric(func(n, p, _ int64) int64 { return rounded(n*p, 100) })},
	"share":   {[]Kind{amount, Number, Number}, amount, false, numeric(func(n, part, whole int64) int64 { return rounded(n*part, whole) })},
	"abs":     {[]Kind{amount}, amount, false, numeric(func(n, _, _ int64) int64 { return max(n, -n) })},
	"month":   {[]Kind{Date}, Text, false, func(_ *dice.Dice, _ Kind, a [3]Value) Value { return Value{S: Day(a[0].N).Month().String()} }},
	"lower":   {[]Kind{Text}, Text, false, func(_ *dice.Dice, _ Kind, a [3]Value) Value { return Value{S: strings.ToLower(a[0].S)} }},

	"between": {[]Kind{Number, Number}, Number, true, func(d *dice.Dice, _ Kind, a [3]Value) Value { return Value{N: d.Between(a[0].N, a[1].N)} }},
	"chance":  {[]Kind{Number}, Bool, true, func(d *dice.Dice, _ Kind, a [3]Value) Value { return Truth(d.Between(0, 99) < a[0].N) }},
	"money": {[]Kind{Number, Number}, Money, true, func(d *dice.Dice, _ Kind, a [3]Value) Value {
		return Value{N: d.Between(a[0].N, a[1].N-1)*100 + d.Between(1, 99)}
	}},
	"near":    {[]Kind{amount}, amount, true, near},
	"code":    {[]Kind{Text, Number}, Text, true, func(d *dice.Dice, _ Kind, a [3]Value) Value { return cut(Code(d, a[0].S, a[1].N)) }},
	"email":   {[]Kind{Text}, Text, true, func(d *dice.Dice, _ Kind, a [3]Value) Value { return cut(email(d, a[0].S)) }},
	"person":  invented(person),
	"company": invented(company),
	"street":  invented(street),
}

// near draws on a limit, just beside it, or well clear of it.
func near(d *dice.Dice, k Kind, a [3]Value) Value {
	limit, beside := a[0].N, int64(1)
	if k == Money {
		beside = d.Between(1, 250)
	}
	far := beside + 1 + max(limit, -limit)*d.Between(15, 60)/100
	offsets := [...]int64{0, 0, -beside, beside, beside, -far, far, far}
	return Value{N: limit + offsets[d.Below(len(offsets))]}
}

func (c *compiler) call(name string, args []ast.Node) *Expr {
	f, ok := functions[name]
	if (f.draws || name == "pick") && !c.Draws {
		fail("%s draws, so it belongs in figures, fields or a scenario's draw", name)
	}
	switch name {
	case "filter", "count", "any", "all", "sum":
		return c.query(name, args)
	case "pick", "min", "max":
		return c.among(name, args)
	}
	if !ok {
		names := append(slices.Sorted(maps.Keys(functions)), "pick", "min", "max", "filter", "count", "any", "all", "sum")
		fail("%s", choice.Unknown("function", name, names))
	}
	if len(args) != len(f.takes) {
		fail("%s takes %d arguments, not %d", name, len(f.takes), len(args))
	}
	parts, gives := make([]*Expr, len(args)), f.gives
	for i, k := range f.takes {
		if k != amount {
			parts[i] = c.of(k, args[i])
			continue
		}
		parts[i] = c.node(args[i])
		if gives = parts[i].Kind; gives != Number && gives != Money {
			fail("%s is %s, but %s needs a number or money", args[i], gives, name)
		}
	}
	return derive(Type{Kind: gives}, func(e *Env) Value {
		var values [3]Value
		for i, part := range parts {
			values[i] = part.eval(e)
		}
		return f.run(&e.Dice, gives, values)
	}, parts...)
}

func (c *compiler) among(name string, args []ast.Node) *Expr {
	if len(args) == 0 {
		fail("%s needs something to choose from", name)
	}
	items := c.alike(args...)
	if name == "pick" {
		return OneOf(items)
	}
	mustOrder(items[0])
	return derive(items[0].Type, func(e *Env) Value {
		best := items[0].eval(e).N
		for _, item := range items[1:] {
			if n := item.eval(e).N; (n < best) == (name == "min") {
				best = n
			}
		}
		return Value{N: best}
	}, items...)
}

// query compiles the functions over a list of records.
func (c *compiler) query(name string, args []ast.Node) *Expr {
	if len(args) != 2 && (len(args) != 1 || name != "count") {
		fail(`%s takes a table and a formula, such as %s(invoices, .status == "open")`, name, name)
	}
	list, each := c.of(List, args[0]), Constant(Bool, Truth(true))
	inside := &compiler{c.Scope, list.Table}
	if name == "sum" {
		if each = inside.node(args[1]); each.Kind != Number && each.Kind != Money {
			fail("cannot sum %s", each.Type)
		}
	} else if len(args) == 2 {
		each = inside.of(Bool, args[1])
	}
	about := func(e *Env, r *Record) int64 {
		outer := e.item
		e.item = r
		n := each.eval(e).N
		e.item = outer
		return n
	}
	x := derive(each.Type, func(e *Env) Value {
		rows, total := list.rows(e), int64(0)
		for _, r := range rows {
			total += about(e, r)
		}
		switch name {
		case "any":
			return Truth(total > 0)
		case "all":
			return Truth(total == int64(len(rows)))
		}
		return Value{N: total}
	}, list, each)
	x.cost += each.cost * usualRows
	switch name {
	case "count":
		x.Kind = Number
	case "filter":
		x.Type, x.rows = list.Type, func(e *Env) []*Record {
			return slices.DeleteFunc(list.rows(e), func(r *Record) bool { return about(e, r) == 0 })
		}
	}
	return x
}
