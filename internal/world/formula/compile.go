package formula

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/parser"

	"ticketgym/internal/choice"
)

// Limits on one formula.
const (
	maxSource    = 2000
	usualMaxCost = 20_000
	maxText      = 8000 // bytes; longer text is cut
	usualRows    = 20
)

// ErrBroken means that a formula uses a name whose own mistake has been reported.
var ErrBroken = errors.New("uses a broken definition")

// A mistake unwinds the compiler.
type mistake struct{ error }

func fail(format string, args ...any) { panic(mistake{fmt.Errorf(format, args...)}) }

// Compile checks a formula and prepares it to run.
func (s *Scope) Compile(source string) (x *Expr, err error) {
	tree, err := parse(source)
	if err != nil {
		return nil, err
	}
	defer func() {
		switch r := recover().(type) {
		case nil:
		case mistake:
			x, err = nil, r.error
		default:
			panic(r)
		}
	}()
	compiled := *(&compiler{Scope: s, item: s.Item}).node(tree)
	compiled.Source = strings.TrimSpace(source)
	return &compiled, nil
}

// parse reads a formula as the body of a query, since only there does expr allow # and .field.
func parse(source string) (ast.Node, error) {
	if len(source) > maxSource {
		return nil, fmt.Errorf("a formula may be at most %d characters", maxSource)
	}
	tree, err := parser.Parse(source)
	if err == nil {
		return tree.Node, nil
	}
	if wrapped, again := parser.Parse("map(_, {" + source + "})"); again == nil {
		if query, ok := wrapped.Node.(*ast.BuiltinNode); ok && query.Name == "map" {
			return query.Arguments[1], nil
		}
	}
	message, _, _ := strings.Cut(err.Error(), "\n")
	return nil, fmt.Errorf("%s is not a formula: %s", choice.Quote(source), message)
}

type compiler struct {
	*Scope
	item   Type     // of #, inside a query
	locals []local  // the names bound by let, or a named formula's parameters, in the order of Env.locals
	inside []string // the named formulas being expanded
}

func (c *compiler) node(n ast.Node) *Expr {
	x := c.unlimited(n)
	if x.cost > c.MaxCost {
		fail("the formula is too costly: it may take at most %d operations", c.MaxCost)
	}
	if x.Kind != Money || c.Currency == "" || c.marksMoney(n) {
		return x
	}
	marked, symbol := *x, c.Currency
	marked.eval = func(e *Env) Value { return Value{N: x.eval(e).N, S: symbol} }
	return &marked
}

// marksMoney reports whether money from a node has its symbol already, since the node gives it one or only passes a value on.
func (c *compiler) marksMoney(n ast.Node) bool {
	switch n := n.(type) {
	case *ast.IdentifierNode:
		return c.local(n.Value) != nil
	case *ast.CallNode:
		return c.macros[n.Callee.String()] != nil
	case *ast.BuiltinNode, *ast.UnaryNode:
		return false
	}
	return true
}

func (c *compiler) unlimited(n ast.Node) *Expr {
	switch n := n.(type) {
	case *ast.IntegerNode:
		return Constant(Number, Value{N: int64(n.Value)})
	case *ast.BoolNode:
		return Constant(Bool, Truth(n.Value))
	case *ast.StringNode:
		return Constant(Text, Value{S: n.Value})
	case *ast.FloatNode:
		fail("%v is not a whole number; write money as dollars(25) or cents(1999)", n.Value)
	case *ast.IdentifierNode:
		return c.name(n.Value)
	case *ast.NilNode:
		return Constant(Row, Value{})
	case *ast.SliceNode:
		return c.slice(n)
	case *ast.ArrayNode:
		return c.array(n)
	case *ast.VariableDeclaratorNode:
		return c.bind([]string{n.Name}, []ast.Node{n.Value}, func(inner *compiler) *Expr { return inner.node(n.Expr) })
	case *ast.PointerNode:
		if c.item.Kind == 0 {
			fail("# and .field stand for an item, so they belong inside filter, map and the like")
		}
		return derive(c.item, func(e *Env) Value { return e.item })
	case *ast.PredicateNode:
		return c.node(n.Node)
	case *ast.MemberNode:
		return c.member(n)
	case *ast.UnaryNode:
		return c.unary(n)
	case *ast.BinaryNode:
		return c.binary(n)
	case *ast.ConditionalNode:
		return c.conditional(n)
	case *ast.BuiltinNode:
		return c.call(n.Name, n.Arguments)
	case *ast.CallNode:
		return c.call(n.Callee.String(), n.Arguments)
	}
	fail("a formula cannot hold %s", choice.Quote(n.String()))
	return nil
}

func (c *compiler) name(name string) *Expr {
	if x := c.local(name); x != nil {
		return x
	}
	x := c.Lookup(name)
	if x == nil {
		advice := "; a name must be defined above its use, and text needs quotes"
		if strings.HasPrefix(name, "$") {
			advice = "; write money as dollars(25) or cents(1999)"
		}
		fail("unknown name %q%s", name, cmp.Or(choice.Hint(name, c.all()), advice))
	}
	if x.call != nil {
		fail("%s takes %d arguments, in brackets", name, len(x.takes))
	}
	if x.Kind == 0 {
		panic(mistake{ErrBroken})
	}
	return x
}

// of compiles a node that has to be of one kind.
func (c *compiler) of(k Kind, n ast.Node) *Expr {
	x := c.node(n)
	if x.Kind != k {
		fail("%s is %s, not %s", n, x.Type, k)
	}
	return x
}

func (c *compiler) member(n *ast.MemberNode) *Expr {
	name, ok := n.Property.(*ast.StringNode)
	if !ok {
		return c.index(n)
	}
	record := c.of(Row, n.Node)
	if record.Table == nil {
		fail("nil has no fields")
	}
	i := record.Table.Field(name.Value)
	if i < 0 {
		fail("%s", choice.Unknown("field", name.Value, record.Table.FieldNames()))
	}
	field := record.Table.Fields[i]
	if field.Kind == 0 {
		panic(mistake{ErrBroken})
	}
	x := derive(field.Type(), func(e *Env) Value {
		r := record.eval(e).Row
		if r == nil {
			return e.fault(n, "reads a field of no record")
		}
		if i > 0 {
			e.note(r)
		}
		if e.workings != nil {
			e.showField(r, i)
		}
		return r.Values[i]
	}, record)
	if c.TracksFields {
		x.Uses = x.Uses.With(Use{OfField, record.Table.Name + "." + field.Name})
	}
	if field.Secret {
		x.Uses = x.Uses.With(Use{OfSecret, field.Name})
	}
	if variable, ok := n.Node.(*ast.IdentifierNode); ok && i == 0 {
		x.Uses = x.Uses.With(Use{OfID, variable.Value})
	}
	return x
}

func (c *compiler) unary(n *ast.UnaryNode) *Expr {
	if n.Operator == "not" || n.Operator == "!" {
		x := c.of(Bool, n.Node)
		return derive(x.Type, func(e *Env) Value { return Truth(!x.Holds(e)) }, x)
	}
	x := c.node(n.Node)
	if n.Operator != "-" || !x.Kind.isAmount() {
		fail("%s cannot stand before %s", n.Operator, x.Type)
	}
	return derive(x.Type, func(e *Env) Value { return Value{N: -x.eval(e).N} }, x)
}

func (c *compiler) conditional(n *ast.ConditionalNode) *Expr {
	test, branches := c.of(Bool, n.Cond), c.alike(n.Exp1, n.Exp2)
	yes, no := branches[0], branches[1]
	return derive(widest(branches), func(e *Env) Value {
		if test.Holds(e) {
			return yes.eval(e)
		}
		return no.eval(e)
	}, test, yes, no)
}

// alike compiles nodes that have to be of one type.
func (c *compiler) alike(nodes ...ast.Node) []*Expr {
	all := make([]*Expr, len(nodes))
	for i, n := range nodes {
		all[i] = c.node(n)
	}
	for i, x := range all {
		if common := widest(all); !common.Accepts(x.Type) {
			fail("%s is %s, but %s is %s", nodes[slices.IndexFunc(all, func(o *Expr) bool { return o.Type == common })], common, nodes[i], x.Type)
		}
	}
	return all
}

// widest is the type of the first formula, unless that is nil or [] and another says more.
func widest(all []*Expr) Type {
	t := all[0].Type
	for _, x := range all[1:] {
		if x.Accepts(t) {
			t = x.Type
		}
	}
	return t
}
