package pack

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"ticketgym/internal/world/dice"
	"ticketgym/internal/world/formula"
)

// The lengths of ids that are a prefix and digits.
const (
	idDigits        = 5
	ReferenceDigits = 6
)

const maxRecords = 2000 // in one case

// A Draw fills a variable with a value, a new record or a list of new records, or else sets a field.
type Draw struct {
	Name   string
	Slot   int
	Field  int // of the customer, which Value sets; or 0
	Value  *formula.Expr
	Record *Table
	Rows   *Rows       // if there are many of Record
	Set    *Assignment // of another record's field
}

// Rows say how many records to draw: a count, or one for each item of a list.
type Rows struct {
	Count *formula.Expr
	Each
	n, previous int // slots
}

// An Assignment changes a field of a record, or of each record in a list. Its value reads that record as #.
type Assignment struct {
	Target, Value *formula.Expr
	Field         int
}

// Run makes the draw.
func (d *Draw) Run(e *formula.Env) {
	if d.Rows != nil || d.Set != nil { // each row may read the same tables
		e.Remember(formula.PerRequest)
		defer e.Forget()
	}
	switch {
	case d.Rows != nil:
		e.Vars[d.Slot] = d.drawRows(e)
	case d.Record != nil:
		e.Vars[d.Slot].Row = d.Record.Draw(e)
	case d.Set != nil:
		for _, r := range d.Set.Target.Rows(e) {
			r.Values[d.Set.Field] = e.With(formula.Value{Row: r}, d.Set.Value)
		}
	case d.Field > 0:
		e.Vars[d.Slot].Row.Values[d.Field] = d.Value.Eval(e)
	default:
		e.Vars[d.Slot] = d.Value.Eval(e)
	}
}

func (d *Draw) drawRows(e *formula.Env) formula.Value {
	var items, rows []formula.Value
	var count int64
	if d.Rows.Count != nil {
		count = d.Rows.Count.Eval(e).N
	} else {
		items = d.Rows.List.Eval(e).Items()
		count = int64(len(items))
	}
	if count > int64(maxRecords-len(e.Records)) {
		e.Fail(fmt.Errorf("the draw %s takes the case past %d records", d.Name, maxRecords))
		count = 0
	}
	e.Vars[d.Rows.previous], e.Growing, rows = formula.Value{}, d.Record.Table, make([]formula.Value, 0, max(0, count))
	for n := range count {
		if e.Vars[d.Rows.n].N = n; items != nil {
			e.Vars[d.Rows.Slot] = items[n]
		}
		if r := d.Record.Draw(e); r != nil {
			rows = append(rows, formula.Value{Row: r})
			e.Vars[d.Rows.previous].Row = r
		}
	}
	e.Growing = nil
	return formula.NewList(rows)
}

// Draw adds a record to the world, or gives nil if the draw does not keep it.
func (t *Table) Draw(e *formula.Env) *formula.Record {
	for i := range t.Lets {
		t.Lets[i].Run(e)
	}
	if !t.Keep.Holds(e) {
		return nil
	}
	r := &formula.Record{Table: t.Table, Values: make([]formula.Value, len(t.Fields))}
	r.Values[0].S = NewID(t.Table, e.World, &e.Dice)
	e.Self = r
	for i, draw := range t.Draws[1:] {
		r.Values[i+1] = draw.Eval(e)
	}
	e.Records = append(e.Records, r)
	return r
}

// NewID draws an id that no record has.
func NewID(t *formula.Table, w *formula.World, d *dice.Dice) (id string) {
	for range 1000 {
		if t.Shape != "" {
			id = formula.Shaped(d, t.Shape)
		} else {
			id = formula.Code(d, t.Prefix, idDigits)
		}
		if !taken(w, id) {
			return id
		}
	}
	w.Fail(errors.New("the ids of " + t.Name + " have run out; give them a longer shape"))
	return id
}

// taken looks only at the tables whose ids start as this one does.
func taken(w *formula.World, id string) bool {
	var table *formula.Table
	alike := false
	for _, r := range w.Records {
		if r.Table != table {
			table, alike = r.Table, strings.HasPrefix(id, r.Table.Prefix)
		}
		if alike && r.ID() == id {
			return true
		}
	}
	return false
}

func (d Draw) define(scope *formula.Scope) {
	switch {
	case d.Record != nil && d.Rows != nil:
		scope.Define(d.Name, formula.Variable(d.Name, formula.ListOf(d.Record.row()), d.Slot))
	case d.Record != nil:
		scope.Define(d.Name, formula.Variable(d.Name, d.Record.row(), d.Slot))
	case d.Value != nil:
		scope.Define(d.Name, formula.Variable(d.Name, d.Value.Type, d.Slot))
	default:
		scope.Define(d.Name, nil)
	}
}

// uses lists what a draw of records reads.
func (d Draw) uses() (uses formula.Uses) {
	if d.Record == nil {
		return nil
	}
	parts := append(slices.Clip(d.Record.Draws), d.Record.Keep)
	for _, let := range d.Record.Lets {
		parts = append(parts, let.Value)
	}
	if d.Rows != nil {
		parts = append(parts, d.Rows.Count, d.Rows.List)
	}
	return usesOf(parts...)
}

func (c *compiler) draw(e entry[drawSource], scope *formula.Scope) Draw {
	d := Draw{Name: e.Key.text}
	field, ofCustomer := strings.CutPrefix(d.Name, "customer.")
	trait := slices.IndexFunc(c.Traits, func(t Draw) bool { return t.Name == d.Name && t.Value != nil })
	switch {
	case ofCustomer:
		if d.Field = c.among(scalar{Position: e.Key.Position, text: field}, "field", c.Customers.FieldNames()[1:]) + 1; d.Field > 0 {
			d.Value = c.fieldValue(scope.Inner(true), e.Value.drawn, c.Customers, d.Field)
		}
	case strings.Contains(d.Name, ".") && c.Format > 1:
		d.Set = c.assignment(scope.Inner(true), e.Key, e.Value.drawn)
	case d.Name == "customer" || d.Name == "stranger":
		c.add(e.Key.Position, "every case has a %s already; set its fields as customer.FIELD", d.Name)
	case trait >= 0:
		d.Slot, d.Value = c.Traits[trait].Slot, c.drawn(scope.Inner(true), e.Value.drawn, c.Traits[trait].Value.Kind, nil)
	case e.Value.record != nil:
		d = c.records(e, scope)
	default:
		d = c.value(d.Name, e.Value.drawn, scope)
	}
	return d
}

func (c *compiler) value(name string, source drawn, scope *formula.Scope) Draw {
	d := Draw{Name: name, Slot: *c.slots, Value: c.drawn(scope.Inner(true), source, 0, nil)}
	*c.slots++
	d.define(scope)
	return d
}

func (c *compiler) fieldValue(scope *formula.Scope, source drawn, t *Table, field int) *formula.Expr {
	f := t.Fields[field]
	return c.ofType(c.drawn(scope, source, f.Kind, t.choices[field]), source.Position, f.Type())
}

// assignment compiles TARGET.FIELD and its value.
func (c *compiler) assignment(scope *formula.Scope, key scalar, value drawn) *Assignment {
	dot := max(0, strings.LastIndex(key.text, "."))
	target, err := scope.Compile(key.text[:dot])
	if errors.Is(err, formula.ErrBroken) {
		return nil
	}
	if err != nil || target.Table == nil {
		c.add(key.Position, "want RECORD.FIELD, where RECORD is a drawn record or list, or RECORD_id is one of the tool's arguments")
		return nil
	}
	table := c.findTable(target.Table.Name)
	field := c.among(scalar{Position: key.Position, text: key.text[dot+1:]}, "field", table.FieldNames()[1:]) + 1
	if field == 0 {
		return nil
	}
	inner := scope.Inner(scope.Draws)
	inner.Item = table.row()
	return &Assignment{target, c.fieldValue(inner, value, table, field), field}
}

// records compiles a draw of one record or many, whose fields it draws in its own way, and defines its name.
func (c *compiler) records(e entry[drawSource], outer *formula.Scope) Draw {
	d, source := Draw{Name: e.Key.text, Slot: *c.slots}, e.Value.record
	*c.slots++
	switch from, ok := source.find("from"); {
	case !ok:
		c.add(e.Value.Position, "a record needs `from: TABLE`")
	case c.among(from.scalar, "table", c.doc.Tables.keys()) >= 0:
		base, scope := c.findTable(from.text), outer.Inner(true)
		own := slices.DeleteFunc(slices.Clone(source), func(f entry[drawn]) bool { return base.Field(f.Key.text) >= 0 || c.Format == 1 })
		d.Rows = c.rows(own, base, scope)
		d.Record = c.record(source, own, base, scope)
	}
	d.define(outer)
	return d
}

func (c *compiler) rows(keys mapping[drawn], base *Table, scope *formula.Scope) *Rows {
	count, counted := keys.find("count")
	each, listed := keys.find("each")
	if !counted && !listed {
		return nil
	}
	rows := &Rows{}
	if counted {
		rows.Count = c.drawn(scope, count, formula.Number, nil)
	} else {
		rows.Each = c.each(scope, each.scalar)
	}
	if counted && listed {
		c.add(each.Position, "a draw has `count` or `each`, and not both")
	}
	rows.n, rows.previous = c.variable(scope, "n", formula.Type{Kind: formula.Number}), c.variable(scope, "previous", base.row())
	return rows
}

// record compiles a draw's fields. Its keys are the entries that name no field.
func (c *compiler) record(source, keys mapping[drawn], base *Table, outer *formula.Scope) *Table {
	t := &Table{Table: base.Table, Draws: slices.Clone(base.Draws)}
	for _, f := range source {
		_, isKey := keys.find(f.Key.text)
		name, isLet := strings.CutPrefix(f.Key.text, "let ")
		switch {
		case isKey && isLet:
			t.Lets = append(t.Lets, c.value(name, f.Value, outer))
		case f.Key.text != "from" && (!isKey || !slices.Contains([]string{"count", "each", "keep"}, name)):
			c.among(f.Key, "field", base.FieldNames()[1:])
		}
	}
	keep, _ := keys.find("keep")
	t.Keep = c.formula(outer, keep.scalar, formula.Bool)
	scope := outer.Inner(true)
	for i, f := range t.Fields {
		if own, ok := source.find(f.Name); ok && i > 0 && f.Kind != 0 {
			t.Draws[i] = c.fieldValue(scope, own, base, i)
		}
		if x := outer.Lookup(f.Name); x == nil || x.Table == nil || x.Uses.Has(formula.OfTable, f.Name) {
			scope.Define(f.Name, formula.Own(f.Type(), i))
		}
	}
	return t
}
