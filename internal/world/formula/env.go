package formula

import (
	"fmt"

	"github.com/expr-lang/expr/ast"

	"ticketgym/internal/choice"
	"ticketgym/internal/world/dice"
)

// A World is what the formulas of one case share.
type World struct {
	Today     int64
	Records   []*Record
	Figures   dice.Dice    // each figure forks it by name, so none has to be stored
	Fixed     bool         // the figures have the values that the pack states
	Trace     func(string) // if set, a Function reports to it what it looked up
	Explained bool         // rulings carry their workings
	// Outdated names a figure to draw from Before instead, to show a policy that has since changed.
	Outdated string
	Before   dice.Dice
	// Fault is the first formula that had no answer, such as a division by zero. It is the pack's mistake.
	Fault error
}

// Fail records a fault, unless there is one already.
func (w *World) Fail(err error) {
	if w.Fault == nil {
		w.Fault = err
	}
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
	Vars    []Value
	Dice    dice.Dice
	Self    *Record // the record being drawn
	Growing *Table  // whose rows are being drawn, so that it cannot be remembered
	Slip    string  // the skill whose mistake is being made, or ""

	item      Value // that a query is asked about
	locals    []Value
	arguments []Value // of the Functions under way
	memos     [2]memo // by Span
	visited   int     // items, since Remember

	workings *[]string // while they are wanted
	watched  func(*Record)
	reading  []*Record // read, unless the query that is under way comes to nothing
}

// A Span is how long a formula keeps its value.
type Span uint8

// The spans.
const (
	PerRequest Span = iota
	PerRow          // of an audit
)

// A memo holds so few formulas that a list is quicker than a map.
type memo struct {
	open     bool
	formulas []*Expr
	values   []Value
}

// Remember starts a span afresh. Nothing that it remembers may change until Forget.
func (e *Env) Remember(span Span) {
	m := &e.memos[span]
	m.open, m.formulas, m.values = true, m.formulas[:0], m.values[:0]
}

// Forget ends every span.
func (e *Env) Forget() { e.memos, e.visited = [2]memo{}, 0 }

// With computes a formula in which # is the item.
func (e *Env) With(item Value, x *Expr) Value {
	outer, workings := e.item, e.workings
	e.item, e.workings = item, nil
	v := x.eval(e)
	e.item, e.workings = outer, workings
	return v
}

// Watch reports the records on which run's formulas depend: those whose fields they read, other than to rule them out of a query.
func (e *Env) Watch(report func(*Record), run func()) {
	e.watched = report
	run()
	e.keepRead(0)
	e.watched = nil
}

func (e *Env) note(r *Record) {
	if e.watched != nil && r != nil {
		e.reading = append(e.reading, r)
	}
}

func (e *Env) keepRead(from int) {
	if e.watched == nil {
		return
	}
	for _, r := range e.reading[from:] {
		e.watched(r)
	}
	e.reading = e.reading[:from]
}

// maxVisited bounds the work of queries, whose cost at load is only an estimate.
const maxVisited = 5_000_000

func (e *Env) items(list *Expr) []Value {
	items := list.eval(e).Items()
	if e.visited += len(items); e.visited <= maxVisited {
		return items
	}
	if e.Fault == nil {
		e.Fault = fmt.Errorf("the formulas of one request go through more than %d items; name the inner query with let", maxVisited)
	}
	return nil
}

func (e *Env) fault(n ast.Node, what string) Value {
	if e.Fault == nil {
		e.Fault = fmt.Errorf("the formula %s %s", choice.Quote(n.String()), what)
	}
	return Value{}
}
