package formula

import (
	"cmp"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"
)

var queries = strings.Fields("filter find count any all sum map sorted lowest cheapest highest")

// query compiles a function that asks a formula about each item of a list.
func (c *compiler) query(name string, args []ast.Node) *Expr {
	if len(args) != 2 && (len(args) != 1 || !slices.Contains([]string{"count", "sum", "sorted", "lowest", "highest"}, name)) {
		fail(`%s takes a table and a formula, such as %s(invoices, .status == "open")`, name, name)
	}
	list, inside := c.list(args[0]), *c
	inside.item = list.Item()
	var about ast.Node = &ast.PointerNode{}
	if len(args) == 2 {
		about = args[1]
	} else if name == "count" {
		about = &ast.BoolNode{Value: true}
	}
	var x, each *Expr
	switch name {
	case "filter", "find", "count", "any", "all":
		each = inside.of(Bool, about)
		x = selecting(name, list, each)
	case "sum", "map":
		each = inside.node(about)
		x = mapping(name, list, each)
	default:
		each = inside.node(about)
		x = ranking(name, list, each)
	}
	x.cost += each.cost * usualRows
	return x
}

// scan visits the items of which a test says what is wanted, or only the first, and counts them.
func (e *Env) scan(list, test *Expr, wanted, all bool, visit func(Value)) (n int64) {
	items, outer, workings := e.items(list), e.item, e.workings
	e.workings = nil
	for _, item := range items {
		before := len(e.reading)
		e.item = item
		if test.eval(e).True() != wanted {
			e.reading = e.reading[:before]
			continue
		}
		e.note(item.Row)
		visit(item)
		n++
		if !all {
			break
		}
	}
	e.item, e.workings = outer, workings
	return n
}

func selecting(name string, list, test *Expr) *Expr {
	ignore := func(Value) {}
	switch name {
	case "count":
		return derive(Type{Kind: Number}, func(e *Env) Value { return Value{N: e.scan(list, test, true, true, ignore)} }, list, test)
	case "any": // a watcher is told of every record that bears it out
		return derive(boolean, func(e *Env) Value { return Truth(e.scan(list, test, true, e.watched != nil, ignore) > 0) }, list, test)
	case "all":
		return derive(boolean, func(e *Env) Value { return Truth(e.scan(list, test, false, e.watched != nil, ignore) == 0) }, list, test)
	case "find":
		return derive(list.Item(), func(e *Env) (found Value) {
			e.scan(list, test, true, false, func(item Value) { found = item })
			return found
		}, list, test)
	}
	return derive(list.Type, func(e *Env) Value {
		var found []Value
		e.scan(list, test, true, true, func(item Value) { found = append(found, item) })
		return NewList(found)
	}, list, test)
}

func firstOf(items []Value) Value {
	if len(items) == 0 {
		return Value{}
	}
	return items[0]
}

func mapping(name string, list, each *Expr) *Expr {
	if name == "map" {
		return derive(listOf(each.Type), func(e *Env) Value {
			values := slices.Clone(e.items(list))
			for i, item := range values {
				values[i] = e.With(item, each)
			}
			return NewList(values)
		}, list, each)
	}
	if !each.Kind.isAmount() {
		fail("cannot sum %s", each.Type)
	}
	return derive(each.Type, func(e *Env) (total Value) {
		for _, item := range e.items(list) {
			total.N += e.With(item, each).N
		}
		return total
	}, list, each)
}

// ranking orders items by a key. Of equals, the earlier comes first.
func ranking(name string, list, key *Expr) *Expr {
	if key.Kind != Text {
		mustOrder(key)
	}
	type keyed struct {
		n  int64
		s  string
		at int
	}
	order := func(a, b keyed) int {
		if key.Kind == Text {
			return cmp.Compare(a.s, b.s)
		}
		return cmp.Compare(a.n, b.n)
	}
	if name != "sorted" {
		better := -1
		if name == "highest" {
			better = 1
		}
		return derive(list.Item(), func(e *Env) (found Value) {
			var best keyed
			for i, item := range e.items(list) {
				v := e.With(item, key)
				if k := (keyed{n: v.N, s: v.S}); i == 0 || order(k, best) == better {
					best, found = k, item
				}
			}
			return found
		}, list, key)
	}
	return derive(list.Type, func(e *Env) Value {
		items := e.items(list)
		all := make([]keyed, len(items))
		for i, item := range items {
			v := e.With(item, key)
			all[i] = keyed{v.N, v.S, i}
		}
		slices.SortFunc(all, func(a, b keyed) int { return cmp.Or(order(a, b), a.at-b.at) })
		sorted := make([]Value, len(all))
		for i := range all {
			sorted[i] = items[all[i].at]
		}
		return NewList(sorted)
	}, list, key)
}
