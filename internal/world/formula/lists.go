package formula

import (
	"slices"

	"github.com/expr-lang/expr/ast"

	"ticketgym/internal/world/dice"
)

const maxItems = 5000 // in a list that a formula makes

func (c *compiler) array(n *ast.ArrayNode) *Expr {
	if len(n.Nodes) == 0 {
		return Constant(List, Value{})
	}
	items := c.alike(n.Nodes...)
	return derive(listOf(widest(items)), func(e *Env) Value {
		values := make([]Value, len(items))
		for i, item := range items {
			values[i] = item.eval(e)
		}
		return NewList(values)
	}, items...)
}

func listOf(item Type) Type {
	if item.Kind == List || item == (Type{Kind: Row}) {
		fail("a list cannot hold lists, or only nil")
	}
	return ListOf(item)
}

// smallNumbers is shared by the ranges that index a list.
var smallNumbers = func() (numbers [256]Value) {
	for i := range numbers {
		numbers[i].N = int64(i)
	}
	return numbers
}()

func (c *compiler) span(n *ast.BinaryNode) *Expr {
	from, to := c.of(Number, n.Left), c.of(Number, n.Right)
	return derive(ListOf(from.Type), func(e *Env) Value {
		first, last := from.eval(e).N, to.eval(e).N
		if 0 <= first && first <= last && last < int64(len(smallNumbers)) {
			return NewList(smallNumbers[first : last+1 : last+1])
		}
		var values []Value
		for i := first; i <= last; i++ {
			if len(values) == maxItems {
				return e.fault(n, "makes too long a list")
			}
			values = append(values, Value{N: i})
		}
		return NewList(values)
	}, from, to)
}

func (c *compiler) list(n ast.Node) *Expr {
	list := c.of(List, n)
	if list.Of == 0 {
		fail("%s is always empty", n)
	}
	return list
}

func (c *compiler) index(n *ast.MemberNode) *Expr {
	list, at := c.list(n.Node), c.of(Number, n.Property)
	return derive(list.Item(), func(e *Env) Value {
		items, i := list.eval(e).Items(), at.eval(e).N
		if i < 0 || i >= int64(len(items)) {
			return e.fault(n, "reads past the end of its list")
		}
		return items[i]
	}, list, at)
}

// slice compiles list[from:to], which keeps within the list.
func (c *compiler) slice(n *ast.SliceNode) *Expr {
	list, from, to := c.list(n.Node), Constant(Number, Value{}), Constant(Number, Value{N: maxItems})
	if n.From != nil {
		from = c.of(Number, n.From)
	}
	if n.To != nil {
		to = c.of(Number, n.To)
	}
	return derive(list.Type, func(e *Env) Value {
		items := list.eval(e).Items()
		end := max(0, min(to.eval(e).N, int64(len(items))))
		return NewList(items[max(0, min(from.eval(e).N, end)):end])
	}, list, from, to)
}

// reshapers are the functions of a list alone, or of a list and one more argument.
var reshapers = map[string]int{"first": 1, "last": 1, "reverse": 1, "uniq": 1, "shuffled": 1, "join": 1, "take": 2, "concat": 2, "ahead": 2, "next_up": 2}

func (c *compiler) reshape(name string, args []ast.Node) *Expr {
	if len(args) != reshapers[name] {
		fail("%s takes %d arguments, not %d", name, reshapers[name], len(args))
	}
	list, other := c.list(args[0]), Constant(Number, Value{})
	t := list.Type
	switch name {
	case "first", "last":
		t = list.Item()
	case "join":
		t = Type{Kind: Text}
	case "take":
		other = c.of(Number, args[1])
	case "concat":
		other = c.alike(args...)[1]
	case "ahead", "next_up":
		if name == "next_up" {
			t = list.Item()
			mustOrder(&Expr{Type: t})
		}
		if other = c.node(args[1]); other.Type != list.Item() {
			fail("%s is %s, not %s", args[1], other.Type, list.Item())
		}
	}
	return derive(t, func(e *Env) Value { return reshaped(e, name, list.Of, e.items(list), other.eval(e)) }, list, other)
}

func reshaped(e *Env, name string, of Kind, items []Value, other Value) Value {
	switch name {
	case "first":
		return firstOf(items)
	case "last":
		return firstOf(items[max(0, len(items)-1):])
	case "next_up":
		found := -1
		for i := range items {
			if items[i].N >= other.N && (found < 0 || items[i].N < items[found].N) {
				found = i
			}
		}
		if found < 0 {
			return Value{}
		}
		return items[found]
	case "join":
		return joined(of, items)
	case "take":
		items = items[:max(0, min(int64(len(items)), other.N))]
	case "concat":
		items = slices.Concat(items, other.Items())
		items = items[:min(len(items), maxItems)]
	case "ahead":
		if i := slices.Index(items, other); i >= 0 {
			items = items[:i]
		}
	case "reverse":
		items = slices.Clone(items)
		slices.Reverse(items)
	case "shuffled":
		items = slices.Clone(items)
		dice.Shuffle(&e.Dice, items)
	case "uniq":
		seen := map[Value]bool{}
		items = slices.DeleteFunc(slices.Clone(items), func(v Value) bool {
			again := seen[v]
			seen[v] = true
			return again
		})
	}
	return NewList(items)
}

func joined(of Kind, items []Value) Value {
	var b []byte
	for i, item := range items {
		switch {
		case len(b) > maxText:
			return cut(string(b))
		case i > 0 && i == len(items)-1:
			b = append(b, " and "...)
		case i > 0:
			b = append(b, ", "...)
		}
		b = of.Append(b, item)
	}
	return cut(string(b))
}
