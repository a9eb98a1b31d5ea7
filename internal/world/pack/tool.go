package pack

import (
	"regexp"
	"slices"
	"strings"

	"ticketgym/internal/choice"
	"ticketgym/internal/english"
	"ticketgym/internal/world/formula"
)

// A Tool reads, verifies or writes. In its formulas slot 0 is the owner of its first record, and the arguments follow.
type Tool struct {
	Name, About string
	Arguments   []Argument

	Read, Verify *formula.Expr
	Reference    string // a write's prefix
	NoConsent    bool   // the write is in the customer's favour, and needs no yes
	Refusals     []Refusal
	Sets         []Assignment
	Words        english.Topic // by which claims are read
	Proposed     english.Topic // by which consent is: those, and the words of its name that are no record's
}

// An Argument is a value, or the id of a record.
type Argument struct {
	Name string
	formula.Type
	Choices []string
	Charged bool // money that the customer pays, rather than gets
	Note    bool // free text that is never graded
}

// A Refusal is something that a write cannot do.
type Refusal struct {
	When *formula.Expr
	Says string
}

// An Assignment changes a field of the record in a slot.
type Assignment struct {
	Slot, Field int
	Value       *formula.Expr
}

// Writes reports whether the tool changes anything.
func (t *Tool) Writes() bool { return t.Reference != "" }

// Takes reports whether an argument is of the kind.
func (t *Tool) Takes(k formula.Kind) bool {
	return slices.ContainsFunc(t.Arguments, func(a Argument) bool { return a.Kind == k })
}

// Amount gives the index of the argument through which a write pays the customer, or -1.
func (t *Tool) Amount() int {
	return slices.IndexFunc(t.Arguments, func(a Argument) bool { return t.Writes() && a.Kind == formula.Money && a.Name == "amount" })
}

// Pays reports whether the tool is a write whose point is money.
func (t *Tool) Pays() bool { return t.Amount() >= 0 }

var (
	toolName      = regexp.MustCompile(`^[a-z][a-z0-9_]{0,63}$`)
	reservedTools = []string{"reply", "search_articles", "decline", "escalate", "close_ticket", "get_ticket", "reset", "step", "state", "close"}
	argumentKinds = map[string]formula.Kind{
		"text": formula.Text, "note": formula.Text, "number": formula.Number, "money": formula.Money, "date": formula.Date, "boolean": formula.Bool,
	}
)

func (c *compiler) tools() {
	everyone := c.figures.Inner(false)
	for _, t := range c.tables {
		everyone.Define(t.Name, formula.All(t.Table, true))
	}
	for _, e := range c.doc.Tools {
		if !toolName.MatchString(e.Key.text) || slices.Contains(reservedTools, e.Key.text) {
			c.add(e.Key.Position, "a tool's name is lower-case letters, digits and underscores, and none of: %s", strings.Join(reservedTools, ", "))
		}
		t := c.tool(e.Key, e.Value, everyone.Inner(false))
		if c.Tools = append(c.Tools, t); t.Writes() {
			c.Writes = append(c.Writes, t)
		}
	}
}

func (c *compiler) tool(name scalar, source toolSource, scope *formula.Scope) *Tool {
	t := &Tool{Name: name.text, About: source.About.text, Words: english.NewTopic(texts(source.Words)...)}
	slots := map[string]int{}
	define := func(variable string, typ formula.Type, slot int) {
		slots[variable] = slot
		scope.Define(variable, formula.Variable(variable, typ, slot))
	}
	for i, e := range source.Arguments {
		a, variable := c.argument(e), e.Key.text
		if a.Kind == formula.Row {
			if !t.Takes(formula.Row) && !a.Table.Shared {
				define("customer", c.Customers.row(), SlotCustomer)
			}
			variable = strings.TrimSuffix(variable, "_id")
		}
		define(variable, a.Type, i+1)
		t.Arguments = append(t.Arguments, a)
	}
	switch read, verify, write := source.Read.given(), source.Verify.given(), source.Reference.given(); {
	case read && !verify && !write:
		if t.Read = c.formula(scope, source.Read, 0); t.Read != nil && t.Read.Table == nil {
			c.add(source.Read.Position, "want a record or a list of them, but this is %s", t.Read.Type)
		}
	case verify && !read && !write:
		t.Verify = c.formula(scope, source.Verify, formula.Bool)
		c.checkVerifier(t, name)
	case write && !read && !verify:
		c.write(t, source, scope, slots)
	default:
		c.add(name.Position, "a tool has exactly one of read, verify and reference")
	}
	if !t.Writes() && len(source.Set)+len(source.Refuse) > 0 {
		c.add(name.Position, "set and refuse belong to a write, which has a reference")
	}
	return t
}

func (c *compiler) argument(e entry[drawn]) Argument {
	a := Argument{Name: e.Key.text, Note: e.Value.text == "note", Charged: e.Key.text == "fee" || e.Key.text == "charge"}
	table := c.findTable(e.Value.text)
	switch a.Kind = argumentKinds[e.Value.text]; {
	case e.Value.list != nil:
		a.Kind, a.Choices = formula.Text, texts(e.Value.list)
	case table != nil:
		if a.Type = table.row(); !strings.HasSuffix(a.Name, "_id") {
			c.add(e.Key.Position, "the name of a table argument ends in _id")
		}
	case a.Kind == 0:
		types := append([]string{"text", "number", "money", "date", "boolean", "note"}, c.doc.Tables.keys()...)
		c.add(e.Value.Position, "%s", choice.Unknown("type", e.Value.text, types))
	}
	return a
}

func (c *compiler) checkVerifier(t *Tool, name scalar) {
	if len(t.Arguments) < 2 || t.Arguments[0].Table != c.Customers.Table {
		c.add(name.Position, "a verify tool takes a customer first, and then what the caller knows")
		return
	}
	for _, a := range t.Arguments[1:] {
		field := c.Customers.Field(a.Name)
		if _, known := c.doc.Customer.Knows.find(a.Name); !known || field < 0 || !c.Customers.Fields[field].Secret || a.Kind != formula.Text {
			c.add(name.Position, "the argument %q must be text, a secret field of customers, and in customer.knows", a.Name)
		}
	}
	if c.Unverified == "" {
		c.add(name.Position, "a verify tool needs customer.unverified, the reason code for a caller who fails it")
	}
}

func (c *compiler) write(t *Tool, source toolSource, scope *formula.Scope, slots map[string]int) {
	t.Reference = c.prefix(source.Reference)
	named := slices.DeleteFunc(strings.Split(t.Name, "_"), func(word string) bool {
		return len(english.Stems(word)) == 0 || slices.ContainsFunc(c.tables, func(table *Table) bool { return strings.Contains(table.Name, word+"s") })
	})
	t.Proposed = english.NewTopic(append(texts(source.Words), named...)...)
	if t.Words.Empty() {
		c.add(source.Reference.Position, "a write needs `words`, by which consent and claims are read")
	}
	for _, r := range source.Refuse {
		t.Refusals = append(t.Refusals, Refusal{c.formula(scope, r.When, formula.Bool), r.Says.text})
	}
	for _, set := range source.Set {
		variable, field, _ := strings.Cut(set.Key.text, ".")
		slot, ok := slots[variable]
		if !ok || scope.Lookup(variable).Kind != formula.Row {
			c.add(set.Key.Position, "want RECORD.FIELD, where RECORD_id is one of the tool's arguments")
			continue
		}
		table := scope.Lookup(variable).Table
		if i := c.among(scalar{Position: set.Key.Position, text: field}, "field", table.FieldNames()[1:]) + 1; i > 0 {
			value := c.drawn(scope, drawn{scalar: set.Value}, table.Fields[i].Kind, c.findTable(table.Name).choices[i])
			t.Sets = append(t.Sets, Assignment{slot, i, value})
		}
	}
}
