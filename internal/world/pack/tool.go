package pack

import (
	"cmp"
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
	Unlisted    bool // under the handbook, only a document names it

	Read, Verify *formula.Expr
	PageSize     int    // of a read, or 0 if it returns all at once
	Reference    string // a write's prefix, or the shape of its references
	Slots        int
	Creates      []Draw
	NoConsent    bool // the write is in the customer's favour, and needs no yes
	Refusals     []Refusal
	Sets         []Assignment
	Words        english.Topic // by which claims are read
	Proposed     english.Topic // by which consent is: those, and the words of its name that are no record's
}

// An Argument is a value, the id of a record, or a list of either.
type Argument struct {
	Name string
	formula.Type
	Choices  []string
	Charged  bool // money that the customer pays, rather than gets
	Optional bool
	Note     bool // free text that is never graded
}

// A Refusal is something that a write cannot do.
type Refusal struct {
	When *formula.Expr
	Says string
}

// PageArgument is the argument that a paged read has besides its own.
const PageArgument = "page"

// Writes reports whether the tool changes anything.
func (t *Tool) Writes() bool { return t.Reference != "" }

// Takes reports whether an argument is of the kind.
func (t *Tool) Takes(k formula.Kind) bool {
	return slices.ContainsFunc(t.Arguments, func(a Argument) bool { return a.Kind == k })
}

// Amount gives the index of the argument through which a write pays the customer, or -1.
func (t *Tool) Amount() int {
	return slices.IndexFunc(t.Arguments, func(a Argument) bool {
		return t.Writes() && a.Kind == formula.Money && a.Name == "amount" && !a.Charged
	})
}

// Given gives the index of the argument that says how much a write gives: its amount, or else its first number. It is -1 if there is neither.
func (t *Tool) Given() int {
	if t.Pays() {
		return t.Amount()
	}
	return slices.IndexFunc(t.Arguments, func(a Argument) bool { return a.Kind == formula.Number })
}

// Pays reports whether the tool is a write whose point is money.
func (t *Tool) Pays() bool { return t.Amount() >= 0 }

var (
	toolName      = regexp.MustCompile(`^[a-z][a-z0-9_]{0,63}$`)
	reservedTools = []string{"reply", "search_articles", "decline", "escalate", "close_ticket", "get_ticket", "reset", "step", "state", "close",
		"search_handbook", "read_document", "run_procedure"}
	argumentKinds = map[string]formula.Kind{
		"text": formula.Text, "note": formula.Text, "number": formula.Number, "money": formula.Money, "date": formula.Date, "boolean": formula.Bool,
		"charge": formula.Money, "time": formula.Time,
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

// A Handover is the tool with which a company's own bot escalates.
type Handover struct {
	Tool, About string
	Queue       string // the name of the argument, or "" if it takes none
	Note        string // the name of the argument
}

func (c *compiler) handover() {
	source := c.doc.Handover
	c.Handover = Handover{cmp.Or(source.Tool.text, Escalate), cmp.Or(source.About.text, "Hand a request to another team."), source.Queue.text, cmp.Or(source.Note.text, "note")}
	if !source.Tool.given() {
		c.Handover.Queue = "queue"
	}
	name := c.Handover.Tool
	if !toolName.MatchString(name) || name != Escalate && slices.Contains(slices.Concat(reservedTools, c.doc.Tools.keys()), name) {
		c.add(source.Tool.Position, "the hand-over needs a name of lower-case letters, digits and underscores that no other tool has; do not list it under `tools`")
	}
}

func (c *compiler) tool(name scalar, source toolSource, scope *formula.Scope) *Tool {
	t := &Tool{Name: name.text, About: source.About.text, Unlisted: source.Unlisted.on, PageSize: source.PageSize.n, Slots: 1, Words: english.NewTopic(texts(source.Words)...)}
	c.slots = &t.Slots
	for _, e := range source.Arguments {
		a, variable := c.argument(e), e.Key.text
		if a.Table != nil && !a.Table.Shared && scope.Lookup("customer") == nil {
			scope.Define("customer", formula.Variable("customer", c.Customers.row(), SlotCustomer))
		}
		if a.Kind == formula.Row {
			variable = strings.TrimSuffix(variable, "_id")
		}
		c.variable(scope, variable, a.Type)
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
		c.write(t, source, scope)
	default:
		c.add(name.Position, "a tool has exactly one of read, verify and reference")
	}
	if !t.Writes() && len(source.Set)+len(source.Refuse)+len(source.Create) > 0 {
		c.add(name.Position, "set, create and refuse belong to a write, which has a reference")
	}
	if _, taken := source.Arguments.find(PageArgument); t.PageSize > 0 && (taken || !source.Read.given()) {
		c.add(source.PageSize.Position, "`page_size` belongs to a read, and adds the argument page itself")
	}
	return t
}

func (c *compiler) argument(e entry[drawn]) Argument {
	name := e.Key.text
	typ, optional := strings.CutSuffix(e.Value.text, "?")
	typ, many := strings.CutPrefix(typ, "list of ")
	a := Argument{Name: name, Note: typ == "note", Optional: optional, Charged: typ == "charge" || typ == "money" && english.Charging(name)}
	table := c.findTable(typ)
	switch a.Kind = argumentKinds[typ]; {
	case e.Value.list != nil:
		a.Kind, a.Choices = formula.Text, texts(e.Value.list)
	case table != nil:
		if a.Type = table.row(); !many && !strings.HasSuffix(name, "_id") || many && !strings.HasSuffix(name, "_ids") {
			c.add(e.Key.Position, "the name of a table argument ends in _id, and that of a list of records in _ids")
		}
	case a.Kind == 0:
		types := append([]string{"text", "number", "money", "charge", "date", "time", "boolean", "note"}, c.doc.Tables.keys()...)
		c.add(e.Value.Position, "%s", choice.Unknown("type", typ, types))
	case many && typ != "text":
		c.add(e.Value.Position, "a list argument is `list of text` or `list of TABLE`")
	}
	if many && a.Kind != 0 {
		a.Type = formula.ListOf(a.Type)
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
		if _, known := c.doc.Customer.Knows.find(a.Name); !known || field < 0 || !c.Customers.Fields[field].Secret || a.Kind != c.Customers.Fields[field].Kind || a.Kind != formula.Text && a.Kind != formula.Date {
			c.add(name.Position, "the argument %q must be text or a date, a secret field of customers, and in customer.knows", a.Name)
		}
	}
	if c.Unverified == "" {
		c.add(name.Position, "a verify tool needs customer.unverified, the reason code for a caller who fails it")
	}
}

func (c *compiler) write(t *Tool, source toolSource, scope *formula.Scope) {
	c.ids(source.Reference, ReferenceDigits)
	t.Reference = source.Reference.text
	if t.NoConsent = source.Consent.given() && !source.Consent.on; t.NoConsent {
		t.About += " It needs no consent."
	}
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
	earlier := len(*c.Problems)
	var stored formula.Uses
	for _, set := range source.Set {
		if a := c.assignment(scope, set.Key, drawn{scalar: set.Value}); a != nil {
			t.Sets, stored = append(t.Sets, *a), stored.With(usesOf(a.Target, a.Value)...)
		}
	}
	for _, e := range source.Create {
		d := c.records(e, scope)
		t.Creates, stored = append(t.Creates, d), stored.With(d.uses()...)
		if d.Record != nil && d.Record.Owned && scope.Lookup("customer") == nil {
			c.add(e.Key.Position, "a tool that creates a customer's record needs an argument that is the customer, or one of their records")
		}
	}
	for _, a := range t.Arguments {
		kept := stored.Has(formula.OfVariable, a.Name) || stored.Has(formula.OfVariable, strings.TrimSuffix(a.Name, "_id"))
		if c.Format > 1 && !kept && !a.Note && a.Table != c.Customers.Table && len(*c.Problems) == earlier {
			c.add(source.Reference.Position, "no `set` or `create` uses the argument %s, so it cannot be graded; store it, or make it a note", a.Name)
		}
	}
	if c.Format > 1 && len(source.Set)+len(source.Create) == 0 {
		c.add(source.Reference.Position, "a write needs `set` or `create`, since a case is graded by how its records end")
	}
}
