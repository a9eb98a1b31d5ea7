package formula

import "slices"

// A Table is the shape of one sort of record. Its first field is the id.
type Table struct {
	Name, Prefix string
	Shape        string // of its ids, if they are not the prefix and five digits
	Fields       []Field
	Owned        bool // its second field is customer_id
	Shared       bool // every customer's rules see it
}

// A Field is a column of a table.
type Field struct {
	Name             string
	Kind             Kind
	Of               Kind   // of a list's items: text or records
	Links            *Table // whose records it holds
	Secret, Internal bool
}

// Type is the type of the field's values.
func (f Field) Type() Type { return Type{f.Kind, f.Links, f.Of} }

// Field gives the index of a field, or -1.
func (t *Table) Field(name string) int {
	return slices.IndexFunc(t.Fields, func(f Field) bool { return f.Name == name })
}

// FieldNames lists the fields.
func (t *Table) FieldNames() []string {
	names := make([]string, len(t.Fields))
	for i, f := range t.Fields {
		names[i] = f.Name
	}
	return names
}

// A Record is a row of a table.
type Record struct {
	Table  *Table
	Values []Value
}

// ID is the record's id.
func (r *Record) ID() string { return r.Values[0].S }

// Get reads a field that the table is known to have.
func (r *Record) Get(field string) Value { return r.Values[r.Table.Field(field)] }

// Owner is the id of the customer whose record this is, or "" if it is shared.
func (r *Record) Owner() string {
	switch {
	case r.Table.Shared:
		return ""
	case r.Table.Owned:
		return r.Values[1].S
	}
	return r.ID()
}

// Each visits the record's plain values: each item of a list, a link as the text of its id, and a moment as a date and a time.
func (r *Record) Each(visit func(Field, Kind, Value)) {
	for i, f := range r.Table.Fields {
		values := r.Values[i : i+1]
		if f.Kind == List {
			values = r.Values[i].Items()
		}
		for _, v := range values {
			switch {
			case v.Row != nil:
				visit(f, Text, Value{S: v.Row.ID()})
			case f.Kind == Moment:
				visit(f, Date, Value{N: v.N / minutesInDay})
				visit(f, Time, timeOfDay(v.N))
			case f.Kind == List:
				visit(f, Text, v)
			case f.Kind != Row:
				visit(f, f.Kind, v)
			}
		}
	}
}
