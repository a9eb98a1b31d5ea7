package backoffice

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"ticketgym/internal/world/formula"
)

// A State is how the records differ from what they were. Two paths that end in the same records have equal states.
type State map[string]*Difference

// A Difference is a field that has changed, under the name ID.FIELD, or a kind of record that was added.
type Difference struct {
	Value      string   // of the field; for added records, how many there are or what their amounts come to
	References []string // of the writes that had a part in it

	total int64
}

// State compares the records with how they were when the office opened.
func (o *Office) State() State {
	state := State{}
	touch := func(name string, effect int) *Difference {
		if state[name] == nil {
			state[name] = &Difference{}
		}
		d := state[name]
		d.References = append(d.References, o.Effects[effect].Reference)
		return d
	}
	originals := map[string]string{}
	for _, u := range o.undo {
		if o.isNew(u.record) {
			name, _ := o.describe(u.record, 0)
			touch(name, u.effect)
			continue
		}
		f := u.record.Table.Fields[u.field]
		name := u.record.ID() + "." + f.Name
		if _, seen := originals[name]; !seen {
			originals[name] = compared(f.Kind, u.value, o.namer(0))
		}
		if now := compared(f.Kind, u.record.Values[u.field], o.namer(0)); now != originals[name] {
			touch(name, u.effect).Value = now
		}
	}
	for _, made := range o.created {
		name, amount := o.describe(made.record, 0)
		d := touch(name, made.effect)
		if amount < 0 {
			d.total++
			d.Value = strconv.FormatInt(d.total, 10)
			continue
		}
		v := made.record.Values[amount]
		d.total += v.N
		v.N = d.total
		d.Value = made.record.Table.Fields[amount].Kind.Show(v)
	}
	maps.DeleteFunc(state, func(name string, d *Difference) bool { return d.total == 0 && strings.HasPrefix(name, added) }) // a payment of nothing
	return state
}

// Basis describes the writes so far, as far as they touch what some formulas read. On equal bases those give the same results.
func (o *Office) Basis(uses formula.Uses) string {
	var b []byte
	for _, u := range o.undo {
		if f := u.record.Table.Fields[u.field]; uses.Has(formula.OfField, u.record.Table.Name+"."+f.Name) {
			b = fmt.Appendf(b, "%s.%s=%s\n", u.record.ID(), f.Name, Show(f.Kind, u.record.Values[u.field]))
		}
	}
	for _, made := range o.created {
		if uses.Has(formula.OfTable, made.record.Table.Name) {
			b = append(b, View([]*formula.Record{made.record})...)
		}
	}
	return string(b)
}

const added = "new "

func (o *Office) isNew(r *formula.Record) bool {
	return slices.ContainsFunc(o.created, func(made creation) bool { return made.record == r })
}

// describe names an added record by what it holds, since its id depends on the path. It leaves out the field `amount`, and gives its index.
func (o *Office) describe(r *formula.Record, depth int) (name string, amount int) {
	amount = -1
	var fields []string
	for i, f := range r.Table.Fields {
		if f.Name == "amount" && (f.Kind == formula.Money || f.Kind == formula.Number) {
			amount = i
		} else if i > 0 {
			fields = append(fields, f.Name+" "+compared(f.Kind, r.Values[i], o.namer(depth+1)))
		}
	}
	return added + r.Table.Name + " (" + strings.Join(fields, ", ") + ")", amount
}

func (o *Office) namer(depth int) func(*formula.Record) string {
	const deepest = 2 // added records may link to each other in a ring
	return func(r *formula.Record) string {
		if !o.isNew(r) {
			return r.ID()
		}
		if depth >= deepest {
			return added + r.Table.Name
		}
		name, _ := o.describe(r, depth)
		return name
	}
}

// Agrees reports whether two states are the same under one name.
func (s State) Agrees(other State, name string) bool {
	return s[name] != nil && other[name] != nil && s[name].Value == other[name].Value
}

// Against lists the names under which two states differ, in order.
func (s State) Against(other State) (names []string) {
	for name := range s {
		if !s.Agrees(other, name) {
			names = append(names, name)
		}
	}
	for name := range other {
		if s[name] == nil {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// Of lists the names under which a write had a part, in order.
func (s State) Of(reference string) (names []string) {
	for name, d := range s {
		if slices.Contains(d.References, reference) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}
