package pack

import (
	"regexp"
	"slices"

	"ticketgym/internal/world/formula"
)

// A Table is the shape of some records, and how each field but the id is drawn.
type Table struct {
	*formula.Table
	Draws   []*formula.Expr
	choices [][]scalar // of each field that picks from a list
}

// prefix makes ids that the reader of replies takes for ids.
var prefix = regexp.MustCompile(`^[A-Z]{1,8}-$`)

// office compiles the figures, tables and tools, and reports whether there are customers to go on with.
func (c *compiler) office(start Position) bool {
	c.figures = formula.NewScope()
	for _, f := range c.doc.Figures {
		x := c.drawn(c.figures.Inner(true), f.Value, 0, nil)
		if x != nil {
			x = formula.Figure(f.Key.text, x)
		}
		c.figures.Define(f.Key.text, x)
	}
	source, ok := c.doc.Tables.find("customers")
	if !ok {
		c.add(start, "a pack needs the table `customers`, with the fields name and email")
		return false
	}
	c.Customers = c.table("customers", source, c.figures)
	for _, name := range []string{"name", "email"} {
		if i := c.Customers.Field(name); i < 0 || c.Customers.Fields[i].Kind != formula.Text {
			c.add(source.Prefix.Position, "customers need the text field %q", name)
		}
	}
	for _, name := range c.doc.Customer.Shows {
		if i := c.among(name, "field", c.Customers.FieldNames()); i >= 0 {
			c.Shows = append(c.Shows, i)
		}
	}
	c.Unverified = c.label(c.doc.Customer.Unverified, "reason code", c.Reasons.Names)

	c.ticket = c.figures.Inner(false)
	c.ticket.Define("customer", formula.Variable("customer", c.Customers.row(), SlotCustomer))
	c.tables = []*Table{c.Customers}
	for _, t := range c.doc.Tables {
		if t.Key.text != "customers" {
			c.tables = append(c.tables, c.table(t.Key.text, t.Value, c.ticket))
		}
	}
	c.tools()
	for _, t := range c.tables {
		c.ticket.Define(t.Name, formula.All(t.Table, false))
	}
	return true
}

func (t *Table) row() formula.Type { return formula.Type{Kind: formula.Row, Table: t.Table} }

func (c *compiler) findTable(name string) *Table {
	if i := slices.IndexFunc(c.tables, func(t *Table) bool { return t.Name == name }); i >= 0 {
		return c.tables[i]
	}
	return nil
}

func (c *compiler) prefix(s scalar) string {
	if !prefix.MatchString(s.text) {
		c.add(s.Position, "want up to 8 capital letters and a hyphen, such as INV-")
	}
	return s.text
}

func (c *compiler) table(name string, source tableSource, outer *formula.Scope) *Table {
	customers := name == "customers"
	t := &Table{Table: &formula.Table{Name: name, Prefix: c.prefix(source.Prefix), Shared: source.Shared.on && !customers}}
	scope := outer.Inner(true)
	add := func(field string, x *formula.Expr, choices []scalar) {
		var kind formula.Kind
		if scope.Define(field, nil); x != nil {
			kind = x.Kind
			scope.Define(field, formula.Own(kind, len(t.Fields)))
		}
		t.Fields, t.Draws, t.choices = append(t.Fields, formula.Field{Name: field, Kind: kind}), append(t.Draws, x), append(t.choices, choices)
	}
	add("id", formula.Constant(formula.Text, formula.Value{}), nil)
	if t.Owned = !t.Shared && !customers; t.Owned {
		owner, _ := scope.Compile("customer.id") // cannot fail: the customer is defined, and has an id
		add("customer_id", owner, nil)
	}
	for _, f := range source.Fields {
		x := c.drawn(scope, f.Value, 0, nil)
		switch {
		case t.Field(f.Key.text) >= 0:
			c.add(f.Key.Position, "every record has %s already", f.Key.text)
		case x != nil && x.Kind == formula.Row:
			c.add(f.Value.Position, "a field cannot hold a record; use its id")
			add(f.Key.text, nil, nil)
		default:
			add(f.Key.text, x, f.Value.list)
		}
	}
	for _, name := range source.Secret {
		if i := c.among(name, "field", t.FieldNames()); i >= 0 {
			t.Fields[i].Secret = true
		}
	}
	for _, name := range source.Internal {
		if i := c.among(name, "field", t.FieldNames()); i >= 0 {
			t.Fields[i].Internal = true
		}
	}
	return t
}

// record is a table whose fields a scenario draws in its own way.
func (c *compiler) record(outer *formula.Scope, source drawSource) *Table {
	from, ok := source.record.find("from")
	if !ok {
		c.add(source.Position, "a record needs `from: TABLE`")
		return nil
	}
	if c.among(from.scalar, "table", c.doc.Tables.keys()) < 0 {
		return nil
	}
	base := c.findTable(from.text)
	for _, f := range source.record {
		if f.Key.text != "from" {
			c.among(f.Key, "field", base.FieldNames()[1:])
		}
	}
	t, scope := &Table{Table: base.Table, Draws: slices.Clone(base.Draws)}, outer.Inner(true)
	for i, f := range t.Fields {
		if own, ok := source.record.find(f.Name); ok && i > 0 && f.Kind != 0 {
			t.Draws[i] = c.drawn(scope, own, f.Kind, base.choices[i])
		}
		if outer.Lookup(f.Name) == nil || outer.Lookup(f.Name).Kind != formula.Row {
			scope.Define(f.Name, formula.Own(f.Kind, i))
		}
	}
	return t
}
