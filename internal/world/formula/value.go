// Package formula compiles the formulas and templates of a pack.
//
// The syntax is expr's, and so is the parser. The checker and evaluator are our
// own because money and dates are kinds of their own here, every name is resolved
// at load, and the cost of a formula has to be known before it runs.
package formula

import (
	"cmp"
	"strconv"
	"time"

	"ticketgym/internal/english"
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
	Time     // minutes after midnight
	Duration // minutes
	Moment   // minutes since 1970
)

const minutesInDay = 24 * 60

func (k Kind) String() string {
	return [...]string{"nothing", "a number", "money", "a date", "a boolean", "text", "a record", "a list", "a time of day", "a duration", "a moment"}[k]
}

// A Type is a kind and, for records, their table.
type Type struct {
	Kind  Kind
	Table *Table
	Of    Kind // of a list's items
}

// RowOf is the type of a table's records.
func RowOf(t *Table) Type { return Type{Kind: Row, Table: t} }

// ListOf is the type of a list.
func ListOf(item Type) Type { return Type{List, item.Table, item.Kind} }

// Item is the type of a list's items.
func (t Type) Item() Type { return Type{Kind: t.Of, Table: t.Table} }

// Accepts reports whether a value of another type will do: nil does for any record, and [] for any list.
func (t Type) Accepts(o Type) bool { return t == o || t.Kind == o.Kind && o == Type{Kind: o.Kind} }

func (t Type) String() string {
	switch {
	case t.Of == Row:
		return "a list of records from " + t.Table.Name
	case t.Of != 0:
		return "a list of which each is " + t.Of.String()
	case t.Table != nil:
		return "a record from " + t.Table.Name
	}
	return t.Kind.String()
}

// A Value is read according to its formula's kind.
type Value struct {
	N    int64
	S    string   // for money, the symbol of its currency, or "" for the dollar sign
	Row  *Record  // nil is no record
	list *[]Value // behind a pointer, so that values can be compared
}

// NewList makes a list. Nothing may change its items afterwards.
func NewList(items []Value) Value { return Value{list: &items} }

// Items reads a list.
func (v Value) Items() []Value {
	if v.list == nil {
		return nil
	}
	return *v.list
}

// Records reads a list of records, or a record as a list of one.
func (v Value) Records() []*Record {
	if v.Row != nil {
		return []*Record{v.Row}
	}
	records := make([]*Record, 0, len(v.Items()))
	for _, item := range v.Items() {
		if item.Row != nil {
			records = append(records, item.Row)
		}
	}
	return records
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

// Day is the date of a Date value.
func Day(days int64) time.Time { return english.Day(days) }

// Days is the Date value of a date.
func Days(t time.Time) int64 { return english.Days(t) }

// Append writes a value as people write it.
func (k Kind) Append(b []byte, v Value) []byte {
	switch k {
	case Number:
		return strconv.AppendInt(b, v.N, 10)
	case Money:
		return appendMoney(b, v)
	case Date:
		year, month, day := Day(v.N).Date()
		b = append(append(strconv.AppendInt(b, int64(day), 10), ' '), month.String()...)
		return strconv.AppendInt(append(b, ' '), int64(year), 10)
	case Bool:
		return strconv.AppendBool(b, v.True())
	case Row:
		if v.Row != nil {
			return append(b, v.Row.ID()...)
		}
	case List: // of text or records, as a field holds
		for i, item := range v.Items() {
			if i > 0 {
				b = append(b, ", "...)
			}
			b = Row.Append(b, item)
		}
	case Time:
		hour, minute := v.N%minutesInDay/60, v.N%60
		return append(b, byte('0'+hour/10), byte('0'+hour%10), ':', byte('0'+minute/10), byte('0'+minute%10))
	case Moment:
		return Time.Append(append(Date.Append(b, Value{N: v.N / minutesInDay}), " at "...), v)
	case Duration:
		return appendDuration(b, v.N)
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

func appendDuration(b []byte, minutes int64) []byte {
	counted := func(n int64, unit string) {
		b = append(strconv.AppendInt(b, n, 10), unit...)
		if n != 1 {
			b = append(b, 's')
		}
	}
	if minutes >= 60 {
		counted(minutes/60, " hour")
		if minutes %= 60; minutes == 0 {
			return b
		}
		b = append(b, ' ')
	}
	counted(minutes, " minute")
	return b
}

func appendMoney(b []byte, v Value) []byte {
	size := uint64(v.N)
	if v.N < 0 {
		b, size = append(b, '-'), -size
	}
	b = append(b, cmp.Or(v.S, "$")...)
	digits := strconv.AppendUint(make([]byte, 0, 20), size/100, 10)
	for i, digit := range digits {
		if i > 0 && (len(digits)-i)%3 == 0 {
			b = append(b, ',')
		}
		b = append(b, digit)
	}
	return append(b, '.', byte('0'+size/10%10), byte('0'+size%10))
}
