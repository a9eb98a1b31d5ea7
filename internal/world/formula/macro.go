package formula

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"
)

// A macro is a named formula. It is compiled where it is used, so its parameters need no types.
type macro struct {
	parameters []string
	body       ast.Node // nil if it has a mistake
}

type local struct {
	name string
	Type
}

var signature = regexp.MustCompile(`^([a-z_]\w*)\(\s*((?:[a-z_]\w*\s*,\s*)*[a-z_]\w*)?\s*\)$`)

// Name defines a formula that others can call, with a head such as fee(kg, tier).
func (d *Dialect) Name(head, source string) (err error) {
	parts := signature.FindStringSubmatch(head)
	if parts == nil {
		return errors.New("want a name with its parameters, such as fee(kg, tier)")
	}
	if d.macros[parts[1]] != nil {
		return errors.New("another formula is named " + parts[1])
	}
	m := &macro{parameters: strings.Fields(strings.ReplaceAll(parts[2], ",", " "))}
	d.macros[parts[1]] = m
	m.body, err = parse(source)
	return err
}

func (c *compiler) expand(name string, m *macro, args []ast.Node) *Expr {
	switch {
	case m.body == nil:
		panic(mistake{ErrBroken})
	case slices.Contains(c.inside, name):
		fail("%s uses itself", name)
	case len(args) != len(m.parameters):
		fail("%s takes %d arguments, not %d", name, len(m.parameters), len(args))
	}
	return c.bind(m.parameters, args, func(inner *compiler) *Expr {
		defer func() {
			r := recover()
			if m, ok := r.(mistake); ok {
				fail("in %s: %w", name, m.error)
			} else if r != nil {
				panic(r)
			}
		}()
		inner.item, inner.inside = Type{}, append(slices.Clip(c.inside), name)
		inner.locals = inner.locals[len(c.locals):]
		return inner.node(m.body)
	})
}

// bind computes values onto Env.locals, for a body that knows them by name.
func (c *compiler) bind(names []string, nodes []ast.Node, compileBody func(*compiler) *Expr) *Expr {
	inner, values := *c, make([]*Expr, len(nodes))
	inner.locals = slices.Clone(c.locals)
	for i, n := range nodes { // each is computed with those before it already there, and still nameless
		values[i] = inner.node(n)
		inner.locals = append(inner.locals, local{Type: values[i].Type})
	}
	for i, name := range names {
		inner.locals[len(c.locals)+i].name = name
	}
	body := compileBody(&inner)
	return derive(body.Type, func(e *Env) Value {
		for _, x := range values {
			v := x.eval(e)
			e.locals = append(e.locals, v)
		}
		v := body.eval(e)
		e.locals = e.locals[:len(e.locals)-len(values)]
		return v
	}, append(slices.Clip(values), body)...)
}

// local counts from the top of the stack, since a formula can run in the middle of another.
func (c *compiler) local(name string) *Expr {
	for i, l := range slices.Backward(c.locals) {
		if depth := len(c.locals) - i; l.name == name {
			return derive(l.Type, func(e *Env) Value { return e.locals[len(e.locals)-depth] })
		}
	}
	return nil
}
