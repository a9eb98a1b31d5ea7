// Package formula compiles the formulas and templates of a pack.
//
// The syntax is expr's, and so is the parser. The checker and evaluator are our
// own because money and dates are kinds of their own here, every name is resolved
// at load, and the cost of a formula has to be known before it runs.
package formula

import (
	"slices"
	"strconv"
	"time"

	"ticketgym/internal/world/dice"
)

// A Kind is what a value is.
type Kind uint8

// The kinds. A definition that failed to compile has none.
const (
	Number Kind = iota + 1
	Money       // cents
	Date        // days since 1970
	Bool
	Text
	Row
	List
)

func (k Kind) String() string {
	return [...]string{"nothing", "a number", "money", "a date", "a boolean", "text", "a record", "a list of records"}[k]
}

// A Type is a kind and, for records, their table.
type Type struct {
	Kind  Kind
	Table *Table
}

func (t Type) String() string {
	if t.Table != nil {
		return t.Kind.String() + " from " + t.Table.Name
	}
	return t.Kind.String()
}

// A Value is read according to its formula's kind.
type Value struct {
	N   int64
	S   string
	Row *Record
}

// True reads a boolean.
func (v Value) True() bool { return v.N != 0 }

// Truth makes a boolean.
func Truth(b bool) Value {
	if b {
		return Value{N: 1}
	}
	return Value{}
}

// A Table is the shape of one sort of record. Its first field is the id.
type Table struct {
	Name, Prefix string
	Fields       []Field
	Owned        bool // its second field is customer_id
	Shared       bool // every customer's rules see it
}

// A Field is a column of a table.
type Field struct {
	Name             string
	Kind             Kind
	Secret, Internal bool
}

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

// A World is what the formulas of one case share.
type World struct {
	Today   int64
	Records []*Record
	Figures dice.Dice // each figure forks it by name, so none has to be stored
	// Outdated names a figure to draw from Before instead, to show a policy that has since changed.
	Outdated string
	Before   dice.Dice
}

// Find looks a record up by id.
func (w *World) Find(id string) *Record {
	for _, r := range w.Records {
		if r.ID() == id {
			return r
		}
	}
	return nil
}

// An Env is where a formula runs.
type Env struct {
	*World
	Vars []Value
	Dice dice.Dice
	Self *Record // the record being drawn
	item *Record // the record that a predicate is asked about
}

// Day is the date of a Date value.
func Day(days int64) time.Time { return time.Unix(days*86400, 0).UTC() }

// Days is the Date value of a date.
func Days(t time.Time) int64 { return t.Unix() / 86400 }

// Append writes a value as people write it.
func (k Kind) Append(b []byte, v Value) []byte {
	switch k {
	case Number:
		return strconv.AppendInt(b, v.N, 10)
	case Money:
		return appendMoney(b, v.N)
	case Date:
		year, month, day := Day(v.N).Date()
		b = append(append(strconv.AppendInt(b, int64(day), 10), ' '), month.String()...)
		return strconv.AppendInt(append(b, ' '), int64(year), 10)
	case Bool:
		return strconv.AppendBool(b, v.True())
	case Row:
		return append(b, v.Row.ID()...)
	}
	return append(b, v.S...)
}

// Show is a value as people write it.
func (k Kind) Show(v Value) string {
	if k == Text {
		return v.S
	}
	return string(k.Append(make([]byte, 0, 32), v))
}

func appendMoney(b []byte, cents int64) []byte {
	size := uint64(cents)
	if cents < 0 {
		b, size = append(b, '-'), -size
	}
	b = append(b, '$')
	digits := strconv.AppendUint(make([]byte, 0, 20), size/100, 10)
	for i, digit := range digits {
		if i > 0 && (len(digits)-i)%3 == 0 {
			b = append(b, ',')
		}
		b = append(b, digit)
	}
	return append(b, '.', byte('0'+size/10%10), byte('0'+size%10))
}
