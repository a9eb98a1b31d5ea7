package formula

import (
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/expr-lang/expr/ast"

	"ticketgym/internal/choice"
	"ticketgym/internal/world/dice"
)

// amount stands for a number, money or a duration, and as a result for whichever was given.
const amount Kind = 0

type arguments = [3]Value

type function struct {
	takes []Kind
	gives Kind
	draws bool
	run   func(d *dice.Dice, k Kind, a arguments) Value
}

func numeric(gives Kind, f func(a, b, c int64) int64, takes ...Kind) function {
	return function{takes, gives, false, func(_ *dice.Dice, _ Kind, v arguments) Value { return Value{N: f(v[0].N, v[1].N, v[2].N)} }}
}

func times(gives Kind, factor int64) function {
	return numeric(gives, func(n, _, _ int64) int64 { return n * factor }, Number)
}

func textual(takes Kind, f func(Value) string) function {
	return function{[]Kind{takes}, Text, false, func(_ *dice.Dice, _ Kind, a arguments) Value { return Value{S: f(a[0])} }}
}

func drawing(gives Kind, f func(*dice.Dice, arguments) Value, takes ...Kind) function {
	return function{takes, gives, true, func(d *dice.Dice, _ Kind, a arguments) Value { return f(d, a) }}
}

func invented(f func(*dice.Dice) string) function {
	return drawing(Text, func(d *dice.Dice, _ arguments) Value { return Value{S: f(d)} })
}

var functions = map[string]function{
	"dollars": times(Money, 100), "euros": times(Money, 100), "pounds": times(Money, 100), "cents": times(Money, 1),
	"hours": times(Duration, 60), "minutes": times(Duration, 1),

	"percent":    numeric(amount, func(n, p, _ int64) int64 { return rounded(n*p, 100) }, amount, Number),
	"share":      numeric(amount, func(n, part, whole int64) int64 { return rounded(n*part, whole) }, amount, Number, Number),
	"abs":        numeric(amount, func(n, _, _ int64) int64 { return max(n, -n) }, amount),
	"round_down": numeric(amount, func(n, step, _ int64) int64 { return floored(n, step) }, amount, amount),
	"round_up":   numeric(amount, func(n, step, _ int64) int64 { return -floored(-n, step) }, amount, amount),
	"lower":      textual(Text, func(v Value) string { return strings.ToLower(v.S) }),
	"upper":      textual(Text, func(v Value) string { return strings.ToUpper(v.S) }),

	"month":       textual(Date, func(v Value) string { return Day(v.N).Month().String() }),
	"weekday":     textual(Date, func(v Value) string { return Day(v.N).Weekday().String() }),
	"day":         numeric(Number, func(d, _, _ int64) int64 { return int64(Day(d).Day()) }, Date),
	"year":        numeric(Number, func(d, _, _ int64) int64 { return int64(Day(d).Year()) }, Date),
	"years":       numeric(Number, wholeYears, Date, Date),
	"month_start": numeric(Date, func(d, _, _ int64) int64 { return d + 1 - int64(Day(d).Day()) }, Date),
	"add_months":  numeric(Date, addMonths, Date, Number),
	"at":          numeric(Moment, func(d, t, _ int64) int64 { return d*minutesInDay + t }, Date, Time),
	"date":        numeric(Date, func(m, _, _ int64) int64 { return m / minutesInDay }, Moment),
	"time":        numeric(Time, func(m, _, _ int64) int64 { return timeOfDay(m).N }, Moment),

	"between": drawing(Number, func(d *dice.Dice, a arguments) Value { return Value{N: d.Between(a[0].N, a[1].N)} }, Number, Number),
	"chance":  drawing(Bool, func(d *dice.Dice, a arguments) Value { return Truth(d.Between(0, 99) < a[0].N) }, Number),
	"money": drawing(Money, func(d *dice.Dice, a arguments) Value {
		return Value{N: d.Between(a[0].N, a[1].N-1)*100 + d.Between(1, 99)}
	}, Number, Number),
	"near":        {[]Kind{amount}, amount, true, near},
	"code":        drawing(Text, func(d *dice.Dice, a arguments) Value { return cut(Code(d, a[0].S, a[1].N)) }, Text, Number),
	"shaped":      drawing(Text, func(d *dice.Dice, a arguments) Value { return Value{S: Shaped(d, a[0].S)} }, Text),
	"email":       drawing(Text, func(d *dice.Dice, a arguments) Value { return cut(email(d, a[0].S)) }, Text),
	"person":      invented(person),
	"given_name":  invented(func(d *dice.Dice) string { return dice.Pick(d, givenNames) }),
	"family_name": invented(func(d *dice.Dice) string { return dice.Pick(d, familyNames) }),
	"company":     invented(company),
	"street":      invented(street),
}

// A flaw is what can be wrong with a function's arguments.
type flaw struct {
	in   func(arguments) bool
	what string
}

var (
	noStep   = &flaw{func(a arguments) bool { return a[1].N == 0 }, "divides by zero"}
	reversed = &flaw{func(a arguments) bool { return a[0].N > a[1].N }, "has its lower bound above its upper one"}
	flaws    = map[string]*flaw{
		"share": {func(a arguments) bool { return a[2].N == 0 }, "divides by zero"}, "round_down": noStep, "round_up": noStep, "between": reversed, "money": reversed,
	}
)

func floored(n, step int64) int64 {
	if step == 0 {
		return 0
	}
	return n - (n%step+step)%step
}

// addMonths keeps the day of the month, or gives the last day of a month that lacks it.
func addMonths(days, months, _ int64) int64 {
	year, month, day := Day(days).Date()
	last := time.Date(year, month+time.Month(months)+1, 0, 0, 0, 0, 0, time.UTC)
	return Days(last) - int64(max(0, last.Day()-day))
}

func wholeYears(from, to, _ int64) int64 {
	years := int64(Day(to).Year() - Day(from).Year())
	if addMonths(from, 12*years, 0) > to {
		years--
	}
	return years
}

// near draws on a limit, just beside it, or well clear of it.
func near(d *dice.Dice, k Kind, a arguments) Value {
	limit, beside := a[0].N, int64(1)
	switch k {
	case Money:
		beside = d.Between(1, 250)
	case Duration:
		beside = d.Between(1, 10)
	}
	far := beside + 1 + max(limit, -limit)*d.Between(15, 60)/100
	offsets := [...]int64{0, 0, -beside, beside, beside, -far, far, far}
	return Value{N: limit + offsets[d.Below(len(offsets))]}
}

func (c *compiler) call(name string, args []ast.Node) *Expr {
	if m := c.macros[name]; m != nil {
		return c.expand(name, m, args)
	}
	if x := c.Lookup(name); x != nil && x.call != nil {
		return c.invoke(name, x, args)
	}
	f, ok := functions[name]
	if (f.draws || name == "pick" || name == "shuffled") && !c.Draws {
		fail("%s draws, so it belongs in figures, fields or a scenario's draw", name)
	}
	switch written := quoted(args); {
	case slices.Contains(queries, name):
		return c.query(name, args)
	case reshapers[name] > 0:
		return c.reshape(name, args)
	case name == "pick" || name == "min" || name == "max":
		return c.among(name, args)
	case name == "match":
		return c.match(args)
	case name == "given" && len(args) == 1:
		x := c.node(args[0])
		return derive(boolean, func(e *Env) Value { return Truth(isGiven(x.Kind, x.eval(e))) }, x)
	case written != nil && (name == "date" || name == "time"):
		return literal(name, written.Value)
	case !ok:
		names := slices.Concat(slices.Collect(maps.Keys(functions)), slices.Collect(maps.Keys(reshapers)), slices.Collect(maps.Keys(c.macros)), queries)
		fail("%s", choice.Unknown("function", name, slices.Sorted(slices.Values(append(names, "pick", "min", "max", "match", "given")))))
	}
	return c.apply(name, f, args)
}

func (c *compiler) invoke(name string, f *Expr, args []ast.Node) *Expr {
	if len(args) != len(f.takes) {
		fail("%s takes %d arguments, not %d", name, len(f.takes), len(args))
	}
	parts := make([]*Expr, len(args))
	for i, k := range f.takes {
		parts[i] = c.of(k, args[i])
	}
	return derive(f.Type, func(e *Env) Value {
		base := len(e.arguments)
		for _, part := range parts {
			v := part.eval(e)
			e.arguments = append(e.arguments, v)
		}
		v := f.call(e, e.arguments[base:])
		e.arguments = e.arguments[:base]
		return v
	}, append(slices.Clip(parts), f)...)
}

func isGiven(k Kind, v Value) bool {
	return v.N != 0 || k == Text && v.S != "" || v.Row != nil || len(v.Items()) > 0
}

// quoted gives the only argument, if it is text in quotes.
func quoted(args []ast.Node) *ast.StringNode {
	if len(args) != 1 {
		return nil
	}
	written, _ := args[0].(*ast.StringNode)
	return written
}

func literal(name, written string) *Expr {
	if day, err := time.Parse(time.DateOnly, written); name == "date" && err == nil {
		return Constant(Date, Value{N: Days(day)})
	}
	clock, err := time.Parse("15:04", written)
	if name == "date" || err != nil {
		fail(`write a date as date("2026-03-31"), and a time as time("14:05")`)
	}
	return Constant(Time, Value{N: int64(clock.Hour()*60 + clock.Minute())})
}

func (c *compiler) apply(name string, f function, args []ast.Node) *Expr {
	if len(args) != len(f.takes) {
		fail("%s takes %d arguments, not %d", name, len(f.takes), len(args))
	}
	parts, gives := make([]*Expr, len(args)), f.gives
	for i, k := range f.takes {
		switch {
		case k != amount:
			parts[i] = c.of(k, args[i])
		case i > 0:
			parts[i] = c.of(gives, args[i])
		default:
			parts[i] = c.node(args[i])
			if gives = parts[i].Kind; !gives.isAmount() {
				fail("%s is %s, but %s needs a number or money", args[i], gives, name)
			}
		}
	}
	flaw := flaws[name]
	return derive(Type{Kind: gives}, func(e *Env) Value {
		var values arguments
		for i, part := range parts {
			values[i] = part.eval(e)
		}
		if flaw != nil && flaw.in(values) {
			e.fault(&ast.BuiltinNode{Name: name, Arguments: args}, flaw.what)
		}
		v := f.run(&e.Dice, gives, values)
		if e.workings != nil {
			e.showPart(name, gives, values, v)
		}
		return v
	}, parts...)
}

func (c *compiler) among(name string, args []ast.Node) *Expr {
	if len(args) == 0 {
		fail("%s needs something to choose from", name)
	}
	items := c.alike(args...)
	if list := items[0]; name == "pick" && len(items) == 1 && list.Of != 0 {
		return derive(list.Item(), func(e *Env) Value {
			all := e.items(list)
			if len(all) == 0 {
				return e.fault(args[0], "has nothing to pick from")
			}
			return dice.Pick(&e.Dice, all)
		}, list)
	}
	if name == "pick" {
		return OneOf(items)
	}
	mustOrder(items[0])
	return derive(items[0].Type, func(e *Env) Value {
		best := items[0].eval(e).N
		for _, item := range items[1:] {
			if n := item.eval(e).N; (n < best) == (name == "min") {
				best = n
			}
		}
		return Value{N: best}
	}, items...)
}

// match compiles match(x, key, result, key, result, ..., default).
func (c *compiler) match(args []ast.Node) *Expr {
	if len(args) < 4 || len(args)%2 == 1 {
		fail(`match takes a value, pairs of a key and its result, and a default, such as match(tier, "gold", 2, "silver", 1, 0)`)
	}
	keyNodes, resultNodes := args[:1:1], []ast.Node{args[len(args)-1]}
	for pair := range slices.Chunk(args[1:len(args)-1], 2) {
		keyNodes, resultNodes = append(keyNodes, pair[0]), append(resultNodes, pair[1])
	}
	keys, results := c.alike(keyNodes...), c.alike(resultNodes...)
	mustCompare(keys[0].Type)
	return derive(widest(results), func(e *Env) Value {
		v := keys[0].eval(e)
		return results[1+slices.IndexFunc(keys[1:], func(key *Expr) bool { return key.eval(e) == v })].eval(e)
	}, slices.Concat(keys, results)...)
}
