package pack

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"

	"ticketgym/internal/choice"
	"ticketgym/internal/english"
	"ticketgym/internal/world/formula"
)

// A compiler turns a document into a pack. After a mistake it goes on with nil
// in place of the broken part, so that one run reports everything.
type compiler struct {
	*Problems
	*Pack
	doc *document

	slots   *int                      // counts the variables of the scenario or tool being compiled
	shapes  map[string]*formula.Table // of every table, so that a field can link to one that is not yet compiled
	tables  []*Table
	figures *formula.Scope // today and the figures
	ticket  *formula.Scope // those, the customer, the tables and the traits
}

// NameRule says in words what ValidName matches.
const NameRule = "up to 64 letters, digits, dots, hyphens and underscores"

// ValidName matches the names that a pack may have.
var ValidName = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$`)

func compile(doc *document, problems *Problems, start Position, files folder) *Pack {
	c := &compiler{Problems: problems, doc: doc, Pack: &Pack{
		Format: doc.Format.n, Currency: currencies[0], Name: doc.Name.text, Version: doc.Version.n, Company: cmp.Or(doc.Company.text, doc.Name.text), Guidance: texts(doc.Guidance),
	}}
	if doc.Format.n < 1 || doc.Format.n > Format {
		c.add(cmp.Or(doc.Format.Position, start), "this release reads packs with `format: 1` or `format: %d`", Format)
	}
	if !ValidName.MatchString(c.Name) {
		c.add(cmp.Or(doc.Name.Position, start), "a pack needs a `name` of %s", NameRule)
	}
	if c.Version == 0 {
		c.add(cmp.Or(doc.Version.Position, start), "a pack needs a `version` of 1 or more")
	}
	c.vocabularies()
	defer func() { c.Phrasebook = c.phrasebook(doc.Phrasebook) }()
	if doc.Imported.given() {
		c.onlyImported()
		return c.Pack
	}
	if len(doc.Scenarios) == 0 {
		c.add(start, "a pack needs `scenarios`")
	}
	if c.office(start) {
		c.devices()
		c.sla()
		c.triage(start)
		c.scenarios()
		c.together()
		c.pages()
		c.handbook(files)
	}
	return c.Pack
}

func texts(scalars []scalar) []string {
	all := make([]string, len(scalars))
	for i, s := range scalars {
		all[i] = s.text
	}
	return all
}

func topics(lists [][]scalar) []english.Topic {
	all := make([]english.Topic, len(lists))
	for i, synonyms := range lists {
		all[i] = english.NewTopic(texts(synonyms)...)
	}
	return all
}

// among finds a name in a list, or reports it and gives -1.
func (c *compiler) among(name scalar, what string, choices []string) int {
	i := slices.Index(choices, name.text)
	if i < 0 {
		c.add(name.Position, "%s", choice.Unknown(what, name.text, choices))
	}
	return i
}

func (c *compiler) label(name scalar, what string, choices []string) string {
	c.among(name, what, choices)
	return name.text
}

func (c *compiler) report(at Position, err error) {
	if err != nil && !errors.Is(err, formula.ErrBroken) {
		c.add(at, "%v", err)
	}
}

// formula compiles s, which has to be of the kind unless that is 0.
func (c *compiler) formula(scope *formula.Scope, s scalar, kind formula.Kind) *formula.Expr {
	if !s.given() {
		return nil
	}
	x, err := scope.Compile(s.text)
	c.report(s.Position, err)
	return c.ofKind(x, s.Position, kind)
}

func (c *compiler) ofKind(x *formula.Expr, at Position, kind formula.Kind) *formula.Expr {
	if x != nil && kind != 0 && x.Kind != kind {
		c.add(at, "want %s, but this is %s", kind, x.Type)
		return nil
	}
	return x
}

func (c *compiler) ofType(x *formula.Expr, at Position, t formula.Type) *formula.Expr {
	if x != nil && t.Kind != 0 && !t.Accepts(x.Type) {
		c.add(at, "want %s, but this is %s", t, x.Type)
		return nil
	}
	return x
}

// variable gives a name a new slot.
func (c *compiler) variable(scope *formula.Scope, name string, t formula.Type) int {
	slot := *c.slots
	*c.slots++
	scope.Define(name, formula.Variable(name, t, slot))
	return slot
}

// An Each goes through a list, with the item in a slot.
type Each struct {
	Name string
	Slot int
	List *formula.Expr
}

// each compiles NAME in LIST, and defines the name.
func (c *compiler) each(scope *formula.Scope, s scalar) Each {
	name, list, ok := strings.Cut(s.text, " in ")
	if !ok {
		c.add(s.Position, "want NAME in LIST, such as leg in legs")
		return Each{}
	}
	each, item := Each{List: c.formula(scope, scalar{Position: s.Position, text: list}, formula.List)}, formula.Type{}
	if each.List != nil {
		item = each.List.Item()
	}
	each.Name = strings.TrimSpace(name)
	each.Slot = c.variable(scope, each.Name, item)
	return each
}

// template gives an empty template for one that is missing or broken.
func (c *compiler) template(scope *formula.Scope, s scalar) *formula.Template {
	t, err := scope.Template(s.text)
	if c.report(s.Position, err); err != nil {
		return &formula.Template{}
	}
	return t
}

// drawn compiles a formula or a list. Text in literals needs no quotes.
func (c *compiler) drawn(scope *formula.Scope, d drawn, kind formula.Kind, literals []scalar) *formula.Expr {
	var x *formula.Expr
	switch {
	case d.list != nil:
		x = c.list(scope, d, kind)
	case slices.Contains(texts(literals), d.text):
		x = c.item(scope, d.scalar, kind)
	default:
		x = c.formula(scope, d.scalar, kind)
	}
	if x != nil && x.Kind == formula.List && c.Format == 1 {
		c.add(d.Position, "a list cannot be drawn before `format: 2`")
		return nil
	}
	return x
}

func (c *compiler) list(scope *formula.Scope, d drawn, kind formula.Kind) *formula.Expr {
	items := make([]*formula.Expr, len(d.list))
	for i, s := range d.list {
		if items[i] = c.item(scope, s, kind); items[i] == nil {
			return nil
		}
		if !items[i].Accepts(items[0].Type) && !items[0].Accepts(items[i].Type) {
			c.add(s.Position, "this is %s, but the first item is %s", items[i].Type, items[0].Type)
			return nil
		}
	}
	return formula.OneOf(items)
}

func (c *compiler) item(scope *formula.Scope, s scalar, kind formula.Kind) *formula.Expr {
	if kind != formula.Text && (s.bare || kind != 0) {
		return c.formula(scope, s, kind)
	}
	x, err := c.template(scope, s).Expr()
	c.report(s.Position, err)
	return x
}
