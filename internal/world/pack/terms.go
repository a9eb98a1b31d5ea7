package pack

import (
	"fmt"
	"slices"
	"strconv"

	"ticketgym/internal/choice"
	"ticketgym/internal/world/dice"
	"ticketgym/internal/world/formula"
)

type termsSource struct {
	Catalogues mapping[mapping[mapping[scalar]]] `key:"catalogues" since:"2" about:"Products, regions and the like: for each catalogue its entries by name, each with its fields. The field like names a look-alike."`
	Editions   mapping[[]scalar]                 `key:"editions" since:"2" about:"For each set of terms that is revised, the days on which its editions take effect, earliest first."`
	Terms      mapping[termSource]               `key:"terms" since:"2" about:"Figures that differ by product, by edition, or both. A formula calls one as NAME(product, day)."`
}

type termSource struct {
	About    scalar `key:"about!" about:"What it is, as a heading."`
	By       scalar `key:"by" about:"The catalogue for whose entries it differs."`
	Editions scalar `key:"editions" about:"The editions in which it differs."`
	Value    drawn  `key:"value!" about:"How each value is drawn. It may read the entry's name and fields, and edition (1, 2, ...)."`
}

// A family is what a term or a document comes in: one for each entry of a catalogue, in each of some editions. It may lack either.
type family struct {
	entries []catalogueEntry // one with no name, if there is no catalogue
	dates   []*formula.Expr  // none, if there are no editions
	scope   *formula.Scope
}

type catalogueEntry struct {
	name   string
	like   int // the index of its look-alike, or its own
	fields []formula.Value
}

// The variables of a family. The fields of the entry follow.
const (
	slotEdition = iota
	slotEntry
	firstField
)

func (f *family) hasCatalogue() bool { return f.entries[0].name != "" }

func (f *family) editions() int { return max(1, len(f.dates)) }

func (f *family) vars(entry, edition int) []formula.Value {
	return append([]formula.Value{slotEdition: {N: int64(edition + 1)}, slotEntry: {S: f.entries[entry].name}}, f.entries[entry].fields...)
}

// inForce gives the latest edition that had taken effect by a day, or else the first.
func (f *family) inForce(e *formula.Env, day int64) int {
	edition := f.editions() - 1
	for edition > 0 && f.dates[edition].Eval(e).N > day {
		edition--
	}
	return edition
}

// period says when an edition is in force.
func (f *family) period(e *formula.Env, edition int) string {
	from := "from " + formula.Date.Show(f.dates[edition].Eval(e))
	if edition == len(f.dates)-1 {
		return from + " until further notice"
	}
	return from + " to " + formula.Date.Show(formula.Value{N: f.dates[edition+1].Eval(e).N - 1}) + " inclusive"
}

// family gives nil after a mistake.
func (c *compiler) family(catalogue, editions scalar) *family {
	source, f := c.doc.Terms, &family{entries: []catalogueEntry{{}}, scope: c.figures.Inner(false)}
	if catalogue.given() {
		i := c.among(catalogue, "catalogue", source.Catalogues.keys())
		if i < 0 || !c.catalogue(f, source.Catalogues[i]) {
			return nil
		}
	}
	if editions.given() {
		i := c.among(editions, "set of editions", source.Editions.keys())
		if i < 0 || !c.editions(f, source.Editions[i]) {
			return nil
		}
	}
	return f
}

func (c *compiler) catalogue(f *family, source entry[mapping[mapping[scalar]]]) bool {
	if len(source.Value) == 0 {
		c.add(source.Key.Position, "a catalogue needs entries")
		return false
	}
	isLike := func(field entry[scalar]) bool { return field.Key.text == "like" }
	first, sound := slices.DeleteFunc(slices.Clone(source.Value[0].Value), isLike), true
	f.entries = make([]catalogueEntry, len(source.Value))
	f.scope.Define("name", formula.Variable("name", formula.Type{Kind: formula.Text}, slotEntry))
	for n, field := range first {
		kind, _ := fieldValue(field.Value)
		f.scope.Define(field.Key.text, formula.Variable(field.Key.text, formula.Type{Kind: kind}, firstField+n))
	}
	for i, e := range source.Value {
		f.entries[i] = catalogueEntry{name: e.Key.text, like: i}
		if like, ok := e.Value.find("like"); ok {
			f.entries[i].like = max(0, c.among(like, "entry", source.Value.keys()))
		}
		for _, field := range first {
			given, ok := e.Value.find(field.Key.text)
			kind, value := fieldValue(given)
			if want, _ := fieldValue(field.Value); !ok || kind != want {
				c.add(e.Key.Position, "it needs %s as %s, as the first entry has it", field.Key.text, want)
				sound = false
			}
			f.entries[i].fields = append(f.entries[i].fields, value)
		}
	}
	return sound
}

func fieldValue(s scalar) (formula.Kind, formula.Value) {
	if n, err := strconv.ParseInt(s.text, 10, 64); s.bare && err == nil {
		return formula.Number, formula.Value{N: n}
	}
	if on, err := strconv.ParseBool(s.text); s.bare && err == nil {
		return formula.Bool, formula.Truth(on)
	}
	return formula.Text, formula.Value{S: s.text}
}

func (c *compiler) editions(f *family, source entry[[]scalar]) bool {
	for _, s := range source.Value {
		f.dates = append(f.dates, c.formula(c.figures, s, formula.Date))
	}
	if len(f.dates) == 0 || slices.Contains(f.dates, nil) {
		return false
	}
	const samples = 50
	for n := range samples {
		e := &formula.Env{World: sampleWorld(n)}
		for i := 1; i < len(f.dates); i++ {
			if f.dates[i].Eval(e).N <= f.dates[i-1].Eval(e).N {
				c.add(source.Value[i].Position, "an edition must always take effect after the one before it")
				return false
			}
		}
	}
	dated := func(name string, kind formula.Kind, eval func(e *formula.Env, edition int) formula.Value) {
		f.scope.Define(name, formula.Computed(formula.Type{Kind: kind}, formula.Uses{{Of: formula.OfFigure, Name: name}}, func(e *formula.Env) formula.Value {
			return eval(e, int(e.Vars[slotEdition].N-1))
		}))
	}
	f.scope.Define("edition", formula.Variable("edition", formula.Type{Kind: formula.Number}, slotEdition))
	dated("effective", formula.Date, func(e *formula.Env, edition int) formula.Value { return f.dates[edition].Eval(e) })
	dated("period", formula.Text, func(e *formula.Env, edition int) formula.Value { return formula.Value{S: f.period(e, edition)} })
	return true
}

// sampleWorld stands in for a case while a pack is loaded.
func sampleWorld(n int) *formula.World {
	const someDay = 20_500
	return &formula.World{Today: someDay + 11*int64(n), Figures: dice.New("sample").At(n)}
}

// A term is a figure with a value for each member of a family.
type term struct {
	name, about string
	*family
	value *formula.Expr
	cells [][]cell // by entry and edition
}

// A cell is one value of a term. Documents and keys both report its name when they read it, which is how they are matched.
type cell struct {
	name string
	vars []formula.Value
}

// terms compiles the pack's terms into the scope of its figures.
func (c *compiler) terms() {
	for _, e := range c.doc.Terms.Terms {
		t := &term{name: e.Key.text, about: e.Value.About.text, family: c.family(e.Value.By, e.Value.Editions)}
		if !e.Value.By.given() && !e.Value.Editions.given() {
			c.add(e.Key.Position, "a term needs `by` or `editions`; with neither it is a figure")
		} else if t.family != nil {
			t.value = c.drawn(t.scope.Inner(true), e.Value.Value, 0, nil)
		}
		if t.value == nil {
			c.figures.Define(t.name, nil)
			continue
		}
		t.cells = make([][]cell, len(t.entries))
		for i, entry := range t.entries {
			for edition := range t.editions() {
				t.cells[i] = append(t.cells[i], cell{t.cellName(entry.name, edition), t.vars(i, edition)})
			}
		}
		var params []formula.Kind
		if t.hasCatalogue() {
			params = append(params, formula.Text)
		}
		if t.dates != nil {
			params = append(params, formula.Date)
		}
		c.Handbook.terms = append(c.Handbook.terms, t)
		c.figures.Define(t.name, formula.Function(t.value.Type, params, formula.Uses{{Of: formula.OfTerm, Name: t.name}}, t.call))
	}
}

func (t *term) cellName(entry string, edition int) string {
	name := t.name
	if entry != "" {
		name += " for " + entry
	}
	if t.dates != nil {
		name += fmt.Sprintf(" in edition %d", edition+1)
	}
	return name
}

// call gives the value for an entry on a day. A slip reads the look-alike's, or today's.
func (t *term) call(e *formula.Env, args []formula.Value) formula.Value {
	entry, day := 0, args[len(args)-1].N
	if t.hasCatalogue() {
		entry = slices.IndexFunc(t.entries, func(o catalogueEntry) bool { return o.name == args[0].S })
	}
	switch {
	case entry < 0:
		e.Fail(fmt.Errorf("%s has no value for %s", t.name, choice.Quote(args[0].S)))
		return formula.Value{}
	case e.Slip == SkillSearch:
		entry = t.entries[entry].like
	case e.Slip == SkillVersion:
		day = e.Today
	}
	return t.read(e, t.cells[entry][t.inForce(e, day)])
}

func (t *term) read(e *formula.Env, c cell) formula.Value {
	if e.Trace != nil {
		e.Trace(c.name)
	}
	// Tracing pauses, since a value that is drawn from other terms is still the only one that a reader needs.
	vars, rolls, trace, slip := e.Vars, e.Dice, e.Trace, e.Slip
	e.Vars, e.Dice, e.Trace, e.Slip = c.vars, e.Figures.Fork(c.name), nil, ""
	v := t.value.Eval(e)
	e.Vars, e.Dice, e.Trace, e.Slip = vars, rolls, trace, slip
	return v
}
