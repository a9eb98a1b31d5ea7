package formula

import (
	"maps"
	"slices"
)

// An Expr is a compiled formula.
type Expr struct {
	Type
	Source string
	Uses   Uses

	eval  func(*Env) Value
	takes []Kind // of a Function
	call  func(*Env, []Value) Value
	cost  int // in operations, with tables taken to be of a usual size
}

// Eval computes the formula.
func (x *Expr) Eval(e *Env) Value { return x.eval(e) }

// Holds computes a condition. No condition always holds.
func (x *Expr) Holds(e *Env) bool { return x == nil || x.eval(e).True() }

// Rows computes a list of records, or a record as a list of one.
func (x *Expr) Rows(e *Env) []*Record { return x.eval(e).Records() }

// A Use is something that a formula reads.
type Use struct {
	Of   Source
	Name string
}

// A Source is where a name gets its value.
type Source uint8

// The sources.
const (
	OfFigure Source = iota
	OfVariable
	OfTable
	OfSecret // a secret field
	OfField  // TABLE.FIELD, in a dialect that tracks them
	OfTerm   // a Function
	OfID     // the id of the record in this variable
)

// Uses lists what a formula reads, each thing once.
type Uses []Use

// With adds more, leaving u as it is.
func (u Uses) With(more ...Use) Uses {
	u = slices.Clip(u)
	for _, use := range more {
		if !slices.Contains(u, use) {
			u = append(u, use)
		}
	}
	return u
}

// Names lists the names with one source.
func (u Uses) Names(of Source) (names []string) {
	for _, use := range u {
		if use.Of == of {
			names = append(names, use.Name)
		}
	}
	return names
}

// Has reports whether a name is read.
func (u Uses) Has(of Source, name string) bool { return slices.Contains(u, Use{of, name}) }

// A Scope gives names their meaning.
type Scope struct {
	// Draws allows the functions that draw.
	Draws bool
	// Item is the type of # outside any query, if it has one. Env.With gives it a value.
	Item Type
	*Dialect

	parent *Scope
	names  map[string]*Expr
}

// A Dialect is what all the scopes of a pack share.
type Dialect struct {
	Currency     string // its symbol, or "" for the dollar sign
	MaxCost      int    // of one formula
	TracksFields bool
	macros       map[string]*macro
}

// NewScope holds only `today`.
func NewScope() *Scope {
	today := &Expr{Type: Type{Kind: Date}, eval: func(e *Env) Value { return Value{N: e.Today} }}
	return &Scope{Dialect: &Dialect{MaxCost: usualMaxCost, macros: map[string]*macro{}}, names: map[string]*Expr{"today": today}}
}

// Inner starts a scope whose names hide those of s.
func (s *Scope) Inner(draws bool) *Scope {
	return &Scope{Draws: draws, Dialect: s.Dialect, parent: s, names: map[string]*Expr{}}
}

// Define names a formula. With nil, formulas that use the name fail with ErrBroken.
func (s *Scope) Define(name string, x *Expr) {
	if x == nil {
		x = &Expr{}
	}
	s.names[name] = x
}

// Lookup finds a name, or gives nil.
func (s *Scope) Lookup(name string) *Expr {
	for ; s != nil; s = s.parent {
		if x, ok := s.names[name]; ok {
			return x
		}
	}
	return nil
}

func (s *Scope) all() (names []string) {
	for ; s != nil; s = s.parent {
		names = append(names, slices.Sorted(maps.Keys(s.names))...)
	}
	return names
}

// Constant is a fixed value.
func Constant(k Kind, v Value) *Expr {
	return &Expr{Type: Type{Kind: k}, cost: 1, eval: func(*Env) Value { return v }}
}

// Variable reads a slot of Env.Vars.
func Variable(name string, t Type, slot int) *Expr {
	return &Expr{Type: t, Source: name, Uses: Uses{{OfVariable, name}}, cost: 1, eval: func(e *Env) Value { return e.Vars[slot] }}
}

// Own reads a field of the record being drawn.
func Own(t Type, field int) *Expr {
	return &Expr{Type: t, cost: 1, eval: func(e *Env) Value { return e.Self.Values[field] }}
}

// Figure draws x the same way each time it is read in a case.
func Figure(name string, x *Expr) *Expr {
	return &Expr{Type: x.Type, Uses: Uses{{OfFigure, name}}, cost: x.cost + 1, eval: func(e *Env) Value {
		outer, source := e.Dice, e.Figures
		if name == e.Outdated {
			source = e.Before
		}
		workings := e.workings // how a figure is drawn is no part of them
		e.Dice, e.workings = source.Fork(name), nil
		v := x.eval(e)
		e.Dice, e.workings = outer, workings
		return v
	}}
}

// Fixable is x, except in a world whose figures are fixed.
func Fixable(x, fixed *Expr) *Expr {
	return derive(x.Type, func(e *Env) Value {
		if e.Fixed {
			return fixed.eval(e)
		}
		return x.eval(e)
	}, x, fixed)
}

// Function is computed in Go. Once a scope defines it, formulas call it by that name.
func Function(result Type, takes []Kind, uses Uses, call func(*Env, []Value) Value) *Expr {
	return &Expr{Type: result, Uses: uses, takes: takes, call: call, cost: usualRows}
}

// All reads a table: everyone's records, or the shared ones and those of the customer in the first variable.
func All(t *Table, everyone bool) *Expr {
	x := &Expr{Type: ListOf(RowOf(t)), Uses: Uses{{OfTable, t.Name}}, cost: usualRows, eval: func(e *Env) Value {
		var rows []Value
		for _, r := range e.Records {
			if r.Table == t && (everyone || t.Shared || r.Owner() == e.Vars[0].Row.ID()) {
				rows = append(rows, Value{Row: r})
			}
		}
		return NewList(rows)
	}}
	once := Once(x, PerRequest)
	return &Expr{Type: x.Type, Uses: x.Uses, cost: x.cost, eval: func(e *Env) Value {
		if e.Growing == t {
			return x.eval(e)
		}
		return once.eval(e)
	}}
}

// Once is x, computed at most once in a span of Env.Remember.
func Once(x *Expr, span Span) *Expr {
	return &Expr{Type: x.Type, Source: x.Source, Uses: x.Uses, cost: 1, eval: func(e *Env) Value {
		m := &e.memos[span]
		if !m.open {
			return x.eval(e)
		}
		if i := slices.Index(m.formulas, x); i >= 0 {
			return m.values[i]
		}
		before := len(e.reading)
		v := x.eval(e)
		m.formulas, m.values = append(m.formulas, x), append(m.values, v)
		e.keepRead(before) // or a query that finds nothing would drop them, and they are not read again
		return v
	}}
}

// Slipped is x, except for an agent that makes the slip, who takes the other value when the condition holds.
func Slipped(x *Expr, slip string, when, other *Expr) *Expr {
	slipped := *x
	slipped.eval = func(e *Env) Value {
		if e.Slip == slip && when.Holds(e) {
			return other.eval(e)
		}
		return x.eval(e)
	}
	return &slipped
}

// A Running value is carried from each row of a list to the next, in a slot of Env.Vars.
type Running struct {
	Slot        int
	Start, Next *Expr
}

// Walk visits each item of a list, with the item and the running values in their slots. It gives their values after the last.
func (e *Env) Walk(list *Expr, slot int, running []Running, visit func(Value)) []Value {
	carried := make([]Value, len(running))
	for i, r := range running {
		carried[i] = r.Start.eval(e)
	}
	for _, item := range e.items(list) {
		e.Vars[slot] = item
		for i, r := range running {
			e.Vars[r.Slot] = carried[i]
		}
		e.Remember(PerRow)
		visit(item)
		for i, r := range running {
			carried[i] = r.Next.eval(e)
		}
	}
	return carried
}

// Tally gives a formula for the last value of each running one. They share one walk.
func Tally(list *Expr, slot int, running []Running) []*Expr {
	parts := []*Expr{list}
	for _, r := range running {
		parts = append(parts, r.Start, r.Next)
	}
	walk := Once(derive(Type{Kind: List}, func(e *Env) Value {
		workings := e.workings
		e.workings = nil
		last := e.Walk(list, slot, running, func(Value) {})
		e.workings = workings
		return NewList(last)
	}, parts...), PerRequest)
	results := make([]*Expr, len(running))
	for i, r := range running {
		results[i] = derive(r.Start.Type, func(e *Env) Value { return walk.eval(e).Items()[i] }, walk)
	}
	return results
}

// OneOf draws one of several formulas of one type.
func OneOf(items []*Expr) *Expr {
	return derive(widest(items), func(e *Env) Value { return items[e.Dice.Below(len(items))].eval(e) }, items...)
}

// derive makes a formula that reads, and costs, what its parts do.
func derive(t Type, eval func(*Env) Value, parts ...*Expr) *Expr {
	x := &Expr{Type: t, eval: eval, cost: 1}
	for _, part := range parts {
		x.Uses, x.cost = x.Uses.With(part.Uses...), x.cost+part.cost
	}
	return x
}
