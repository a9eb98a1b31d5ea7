package pack

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"ticketgym/internal/world/formula"
)

// A Table is the shape of some records, and how each field but the id is drawn.
type Table struct {
	*formula.Table
	Draws   []*formula.Expr
	Lets    []Draw        // hidden values, drawn before the fields
	Keep    *formula.Expr // whether a row is made at all
	choices [][]scalar    // of each field that picks from a list
}

// prefix makes ids that the reader of replies takes for ids.
var prefix = regexp.MustCompile(`^[A-Z]{1,8}-$`)

// office compiles the figures, tables and tools, and reports whether there are customers to go on with.
func (c *compiler) office(start Position) bool {
	c.currency()
	c.figures = formula.NewScope()
	if c.figures.Currency = c.Currency.Symbol; c.Format > 1 {
		c.figures.MaxCost, c.figures.TracksFields = maxCost, true
	}
	for _, f := range c.doc.Formulas {
		c.report(f.Key.Position, c.figures.Name(f.Key.text, f.Value.text))
	}
	c.shapes = map[string]*formula.Table{}
	for _, t := range c.doc.Tables {
		c.shapes[t.Key.text] = &formula.Table{Name: t.Key.text}
	}
	for _, f := range c.doc.Figures {
		x := c.drawn(c.figures.Inner(true), f.Value, 0, nil)
		if stated, ok := c.doc.Fixed.find(f.Key.text); ok && x != nil {
			if fixed := c.drawn(c.figures, drawn{scalar: stated}, x.Kind, f.Value.list); fixed != nil {
				x = formula.Fixable(x, fixed)
			}
		}
		if x != nil {
			x = formula.Figure(f.Key.text, x)
		}
		c.figures.Define(f.Key.text, x)
	}
	for _, f := range c.doc.Fixed {
		c.among(f.Key, "figure", c.doc.Figures.keys())
	}
	c.terms()
	source, ok := c.doc.Tables.find("customers")
	if !ok {
		c.add(start, "a pack needs the table `customers`, with the fields name and email")
		return false
	}
	c.Customers = c.table(scalar{Position: start, text: "customers"}, source, c.figures)
	for _, name := range []string{"name", "email"} {
		if i := c.Customers.Field(name); i < 0 || c.Customers.Fields[i].Kind != formula.Text {
			c.add(cmp.Or(source.Prefix.Position, source.IDs.Position), "customers need the text field %q", name)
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
			c.tables = append(c.tables, c.table(t.Key, t.Value, c.ticket))
		}
	}
	c.tools()
	c.handover()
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

var shape = regexp.MustCompile(`^[A-Z0-9@#][A-Z0-9@#-]{2,22}[A-Z0-9@#]$`)

// ids checks how ids are made: by a prefix, which so many digits follow, or in format 2 by a shape.
func (c *compiler) ids(s scalar, digits int) (start, shaped string) {
	switch drawn := strings.Count(s.text, "#") + strings.Count(s.text, "@"); {
	case prefix.MatchString(s.text):
		c.IDShapes = append(c.IDShapes, s.text+strings.Repeat("#", digits))
		return s.text, ""
	case c.Format == 1 || drawn == 0:
		c.add(s.Position, "want up to 8 capital letters and a hyphen, such as INV-; in format 2, `ids` takes a shape such as \"@@#@##\"")
	case !shape.MatchString(s.text) || drawn < 4 || !strings.Contains(s.text, "#"):
		c.add(s.Position, "a shape is up to 24 capital letters, digits and hyphens, with 4 or more of # (a digit) and @ (a letter), and at least one #")
	}
	c.IDShapes = append(c.IDShapes, s.text)
	return s.text[:max(0, strings.IndexAny(s.text, "#@"))], s.text
}

var declaration = regexp.MustCompile(`^(?:(links?)\((\w+)\)|texts\(\))$`)

// field compiles a field's formula, or the declaration of a link or a list, which starts empty.
func (c *compiler) field(scope *formula.Scope, d drawn) *formula.Expr {
	parts := declaration.FindStringSubmatch(d.text)
	if parts == nil || c.Format == 1 {
		return c.drawn(scope, d, 0, nil)
	}
	empty := formula.Constant(formula.Text, formula.Value{})
	if parts[1] != "" {
		if c.among(scalar{Position: d.Position, text: parts[2]}, "table", c.doc.Tables.keys()) < 0 {
			return nil
		}
		empty.Type = formula.RowOf(c.shapes[parts[2]])
	}
	if parts[1] != "link" {
		empty.Type = formula.ListOf(empty.Type)
	}
	return empty
}

func (c *compiler) table(name scalar, source tableSource, outer *formula.Scope) *Table {
	customers := name.text == "customers"
	t := &Table{Table: c.shapes[name.text]}
	t.Shared = source.Shared.on && !customers
	t.Prefix, t.Shape = c.ids(cmp.Or(source.IDs, source.Prefix), idDigits)
	if source.IDs.given() == source.Prefix.given() {
		c.add(name.Position, "the table %s needs one of `prefix` and `ids`", name.text)
	}
	scope := outer.Inner(true)
	add := func(field string, x *formula.Expr, choices []scalar) {
		var typ formula.Type
		if scope.Define(field, nil); x != nil {
			typ = x.Type
			scope.Define(field, formula.Own(typ, len(t.Fields)))
		}
		t.Fields = append(t.Fields, formula.Field{Name: field, Kind: typ.Kind, Of: typ.Of, Links: typ.Table})
		t.Draws, t.choices = append(t.Draws, x), append(t.choices, choices)
	}
	add("id", formula.Constant(formula.Text, formula.Value{}), nil)
	if t.Owned = !t.Shared && !customers; t.Owned {
		owner, _ := scope.Compile("customer.id") // cannot fail: the customer is defined, and has an id
		add("customer_id", owner, nil)
	}
	for _, f := range source.Fields {
		x := c.field(scope, f.Value)
		switch {
		case t.Field(f.Key.text) >= 0:
			c.add(f.Key.Position, "every record has %s already", f.Key.text)
		case x != nil && x.Kind == formula.Row && (c.Format == 1 || x.Table == nil):
			c.add(f.Value.Position, "a field cannot hold a record; use its id, or in format 2 link(TABLE)")
			add(f.Key.text, nil, nil)
		case x != nil && x.Kind == formula.List && x.Of != formula.Text && x.Of != formula.Row:
			c.add(f.Value.Position, "a field's list holds text or links; write texts() or links(TABLE)")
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
