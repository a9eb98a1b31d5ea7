package english

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Kind is the kind of a value.
type Kind uint8

// The kinds, and where each keeps its content.
const (
	Money  Kind = iota // N, in cents; S is the symbol before the digits, or "" for dollars
	Date               // N, in days since 1970-01-01
	Number             // N; S is its unit: "", days, hours, percent, seats ...
	Code               // S, an id such as INV-20417
	Phrase             // S, any other text, such as a name or a plan
	Time               // N, in minutes after midnight

	// Kinds counts them.
	Kinds
)

// Value is something that a message can state, apart from how it is spelt.
type Value struct {
	Kind Kind   `json:"kind"`
	N    int64  `json:"n,omitzero"`
	S    string `json:"s,omitzero"`
}

// String spells the value as the engine does.
func (v Value) String() string {
	switch v.Kind {
	case Money:
		sign, cents := "", v.N
		if cents < 0 {
			sign, cents = "-", -cents
		}
		s := fmt.Sprintf("%d.%02d", cents/100, cents%100)
		for i := len(s) - 6; i > 0; i -= 3 {
			s = s[:i] + "," + s[i:]
		}
		return sign + cmp.Or(v.S, "$") + s
	case Date:
		return Day(v.N).Format("2 January 2006")
	case Time:
		return fmt.Sprintf("%02d:%02d", v.N/60, v.N%60)
	case Number:
		return strings.TrimSpace(strconv.FormatInt(v.N, 10) + " " + v.S)
	default:
		return v.S
	}
}

// Mention is a value at its place in a message.
type Mention struct {
	Value
	Span
	Mood Mood

	other     int64 // a date's reading with day and month swapped, or that of a time in the afternoon
	yearless  bool  // N then lies in leapYear
	converted bool  // it was written in a larger unit than S
	bare      bool  // digits with no currency or unit
}

const (
	secondsInDay = 24 * 60 * 60
	leapYear     = 1972
)

// Day is the date that a count of days since 1970 stands for.
func Day(days int64) time.Time { return time.Unix(days*secondsInDay, 0).UTC() }

// Days counts the days from 1970 to a date.
func Days(t time.Time) int64 { return t.Unix() / secondsInDay }

// Is reports whether the mention is a way to write v.
func (x *Mention) Is(v Value) bool {
	switch v.Kind {
	case Money:
		return x.Kind == Money && x.N == max(v.N, -v.N) || x.Kind == Number && x.bare && x.N*100 == v.N
	case Date:
		if x.Kind != Date {
			return false
		}
		if x.yearless {
			_, m, d := Day(v.N).Date()
			v.N, _ = dayNumber(leapYear, int64(m), int64(d))
		}
		return x.N == v.N || x.other == v.N
	case Time:
		return x.Kind == Time && (x.N == v.N || x.other == v.N)
	case Number:
		return x.Kind == Number && x.isNumber(v)
	default:
		return x.isCode(v.S)
	}
}

func (x *Mention) isNumber(v Value) bool {
	if x.S == v.S || v.S == "" || x.S == "" && x.bare {
		return x.N == v.N
	}
	mine, theirs := units[x.S], unitNamed(v.S)
	switch {
	case mine.measure == theirs.measure:
		return x.N*max(1, mine.size) == v.N*max(1, theirs.size)
	case mine.measure == things || theirs.measure == things: // "12 people" for 12 seats
		return x.N == v.N && min(mine.measure, theirs.measure) == none
	}
	return false
}

func (x *Mention) isCode(id string) bool {
	switch x.Kind {
	case Code:
		if isLetter(x.S[0] | 0x20) {
			return sameID(x.S, id)
		}
		return sameID(x.S, id) || sameID(x.S, id[len(prefix(id)):])
	case Number:
		if x.N < 100 || id == "" || int64(id[len(id)-1]-'0') != x.N%10 || units[x.S].measure != none {
			return false
		}
		n, err := strconv.ParseInt(id[len(prefix(id)):], 10, 64)
		return err == nil && n == x.N
	default:
		return false
	}
}

// sameID compares letters and digits only, in either case.
func sameID(a, b string) bool {
	skip := func(s string) string {
		for s != "" && !isLetter(s[0]|0x20) && !isDigit(s[0]) {
			s = s[1:]
		}
		return s
	}
	for a, b = skip(a), skip(b); a != "" && b != ""; a, b = skip(a[1:]), skip(b[1:]) {
		if a[0]|0x20 != b[0]|0x20 {
			return false
		}
	}
	return a == b
}

// prefix returns what comes before an id's first digit.
func prefix(id string) string {
	for i := range len(id) {
		if isDigit(id[i]) {
			return id[:i]
		}
	}
	return id
}

// Foreign reports whether the mention is an amount in a currency other than that of v.
func (x *Mention) Foreign(v Value) bool {
	return x.Kind == Money && v.Kind == Money && !x.bare && strings.TrimSpace(x.S) != strings.TrimSpace(v.S)
}

// Like reports whether the mention could be taken for v: the same kind, and the same unit or id prefix.
func (x *Mention) Like(v Value) bool {
	switch {
	case x.Kind != v.Kind:
		return false
	case v.Kind == Code:
		return sameID(prefix(x.S), prefix(v.S))
	case v.Kind == Number && x.S != v.S:
		mine, theirs := units[x.S], unitNamed(v.S)
		return mine == theirs || x.bare && theirs.measure == things
	}
	return true
}

// Measures reports whether the mention is like v, or is the same quantity in another unit, as hours are to days.
func (x *Mention) Measures(v Value) bool {
	if x.Kind != Number || v.Kind != Number {
		return x.Like(v)
	}
	mine, theirs := units[x.S].measure, unitNamed(v.S).measure
	return mine == theirs || min(mine, theirs) == duration && max(mine, theirs) == months || x.Like(v)
}

// Has reports whether v occurs anywhere, in any spelling.
func (m *Message) Has(v Value) bool {
	_, ok := m.Locate(v)
	return ok
}

// Locate returns the first place where v occurs.
func (m *Message) Locate(v Value) (Span, bool) {
	for i := range m.Figures {
		if m.Figures[i].Is(v) {
			return m.Figures[i].Span, true
		}
	}
	if v.Spelt() {
		for s := range m.Find(NewTopic(v.S)) {
			return s, true
		}
	}
	return Span{}, false
}

// Spelt reports whether the value is found by its words, because it need not look like a figure.
func (v Value) Spelt() bool {
	if v.Kind != Code {
		return v.Kind == Phrase
	}
	return len(v.S)-len(prefix(v.S)) < 3 || strings.ContainsAny(v.S, " @./")
}

// Values returns the amounts, dates, numbers and ids, in order. A date without a year falls in 1972.
func (m *Message) Values() []Value {
	values := make([]Value, len(m.Figures))
	for i := range m.Figures {
		values[i] = m.Figures[i].Value
	}
	return values
}

// figureAt gives the figure that token i is part of.
func (m *Message) figureAt(i int) *Mention {
	n, _ := slices.BinarySearchFunc(m.Figures, i, func(x Mention, i int) int { return x.Last - i })
	return &m.Figures[n]
}
