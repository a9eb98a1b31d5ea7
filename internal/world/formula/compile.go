package formula

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/parser"

	"ticketgym/internal/choice"
)

// Limits on one formula.
const (
	maxSource = 2000
	maxCost   = 20_000
	maxText   = 8000 // bytes; longer text is cut
	usualRows = 20
)

// ErrBroken means that a formula uses a name whose own mistake has been reported.
var ErrBroken = errors.New("uses a broken definition")

// A mistake unwinds the compiler.
type mistake struct{ error }

func fail(format string, args ...any) { panic(mistake{fmt.Errorf(format, args...)}) }

// Compile checks a formula and prepares it to run.
func (s *Scope) Compile(source string) (x *Expr, err error) {
	if len(source) > maxSource {
		return nil, fmt.Errorf("a formula may be at most %d characters", maxSource)
	}
	tree, err := parser.Parse(source)
	if err != nil {
		message, _, _ := strings.Cut(err.Error(), "\n")
		return nil, fmt.Errorf("%s is not a formula: %s", choice.Quote(source), message)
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
	compiled := *(&compiler{Scope: s}).node(tree.Node)
	compiled.Source = strings.TrimSpace(source)
	return &compiled, nil
}

type compiler struct {
	*Scope
	item *Table // inside a predicate
}

func (c *compiler) node(n ast.Node) *Expr {
	x := c.unlimited(n)
	if x.cost > maxCost {
		fail("the formula is too costly: it may take at most %d operations", maxCost)
	}
	return x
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
	case *ast.PointerNode:
		if c.item != nil {
			return derive(Type{Row, c.item}, func(e *Env) Value { return Value{Row: e.item} })
		}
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
	x := c.Lookup(name)
	if x == nil {
		advice := "; a name must be defined above its use, and text needs quotes"
		if strings.HasPrefix(name, "$") {
			advice = "; write money as dollars(25) or cents(1999)"
		}
		fail("unknown name %q%s", name, cmp.Or(choice.Hint(name, c.all()), advice))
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
	record := c.of(Row, n.Node)
	name, ok := n.Property.(*ast.StringNode)
	if !ok {
		fail("%s does not name a field", n)
	}
	i := record.Table.Field(name.Value)
	if i < 0 {
		fail("%s", choice.Unknown("field", name.Value, record.Table.FieldNames()))
	}
	field := record.Table.Fields[i]
	if field.Kind == 0 {
		panic(mistake{ErrBroken})
	}
	x := derive(Type{Kind: field.Kind}, func(e *Env) Value { return record.eval(e).Row.Values[i] }, record)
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
	if n.Operator != "-" || x.Kind != Number && x.Kind != Money {
		fail("%s cannot stand before %s", n.Operator, x.Type)
	}
	return derive(x.Type, func(e *Env) Value { return Value{N: -x.eval(e).N} }, x)
}

func (c *compiler) conditional(n *ast.ConditionalNode) *Expr {
	test, branches := c.of(Bool, n.Cond), c.alike(n.Exp1, n.Exp2)
	yes, no := branches[0], branches[1]
	return derive(yes.Type, func(e *Env) Value {
		if test.Holds(e) {
			return yes.eval(e)
		}
		return no.eval(e)
	}, test, yes, no)
}

// alike compiles nodes that have to be of one type, other than a list.
func (c *compiler) alike(nodes ...ast.Node) []*Expr {
	all := make([]*Expr, len(nodes))
	for i, n := range nodes {
		switch all[i] = c.node(n); {
		case all[i].Kind == List:
			fail("%s is a list; count it, or ask about it with any or all", n)
		case all[i].Type != all[0].Type:
			fail("%s is %s, but %s is %s", nodes[0], all[0].Type, n, all[i].Type)
		}
	}
	return all
}
