package reference

import (
	"slices"
	"strings"

	"ticketgym/internal/world/backoffice"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

// The reference reaches a record backwards: it finds a read that would return it, and then reaches
// whatever shows the arguments of that read, until all of them have been seen or heard.

const (
	longestRoute = 6   // reads
	mostTrials   = 600 // of one tool's arguments
)

// reach reads a record, or gives up and says which.
func (k *deskSolver) reach(wanted *formula.Record) bool {
	return k.find(wanted) || k.giveUp("no read tool leads to the record %s of %s from what an agent has seen or been told; "+
		"add one that returns %[2]s and takes only the customer, or values that their other records show", wanted.ID(), wanted.Table.Name)
}

// find tries the short routes first.
func (k *deskSolver) find(wanted *formula.Record) bool {
	for depth := 1; depth <= longestRoute && !slices.Contains(k.seen, wanted); depth++ {
		if route, ok := (&router{k, backoffice.Open(k.Case.Env.World, k.Case.Dice), map[*formula.Record]int{}}).to(wanted, depth); ok {
			for _, l := range route {
				k.look(l)
			}
			break
		}
	}
	return slices.Contains(k.seen, wanted)
}

// A lookup is a read, and the page of it that has the record for which it is made.
type lookup struct {
	tool      *pack.Tool
	arguments []formula.Value
	rows      []*formula.Record
	page      int
}

// look reads the pages up to the one that it needs, as an agent would have to.
func (k *deskSolver) look(l lookup) {
	for page := 1; page <= l.page; page++ {
		rows, _ := backoffice.Page(l.tool, l.rows, page)
		if !slices.ContainsFunc(rows, func(r *formula.Record) bool { return !slices.Contains(k.seen, r) }) {
			continue
		}
		arguments := Arguments(l.tool, l.arguments)
		if page > 1 {
			arguments[pack.PageArgument] = float64(page)
		}
		k.explainLookup(l.tool, page)
		if k.Do(k.route(l.tool, arguments)).Result != nil {
			k.seen = append(k.seen, rows...)
		}
	}
}

type router struct {
	*deskSolver
	office *backoffice.Office
	tried  map[*formula.Record]int // the greatest depth at which a record is being sought, or was not found
}

func (r *router) to(wanted *formula.Record, depth int) ([]lookup, bool) {
	if slices.Contains(r.seen, wanted) {
		return nil, true
	}
	if depth <= r.tried[wanted] {
		return nil, false
	}
	r.tried[wanted] = depth
	var best []lookup
	for _, t := range r.Pack.Tools {
		if t.Read == nil || t.Read.Table != wanted.Table {
			continue
		}
		// Of equally short routes, the one that shows most saves later reads.
		route := r.through(t, wanted, depth)
		if route != nil && (best == nil || len(route) < len(best) || len(route) == len(best) && len(route[len(route)-1].rows) > len(best[len(best)-1].rows)) {
			best = route
		}
	}
	if best != nil {
		delete(r.tried, wanted)
	}
	return best, best != nil
}

// through tries each combination of likely arguments for a tool.
func (r *router) through(t *pack.Tool, wanted *formula.Record, depth int) []lookup {
	candidates, combinations := make([][]formula.Value, len(t.Arguments)), 1
	for i, a := range t.Arguments {
		candidates[i] = r.candidates(a, wanted, depth)
		combinations = min(mostTrials, combinations*len(candidates[i]))
	}
	for n := range combinations {
		arguments := make([]formula.Value, len(t.Arguments))
		for i, values := range candidates {
			arguments[i], n = values[n%len(values)], n/len(values)
		}
		rows := r.office.Read(t, arguments)
		at := slices.Index(rows, wanted)
		if at < 0 {
			continue
		}
		if route, ok := r.learn(t, arguments, depth-1); ok {
			l := lookup{t, arguments, rows, 1}
			if t.PageSize > 0 {
				l.page += at / t.PageSize
			}
			return append(route, l)
		}
	}
	return nil
}

// candidates lists the values worth trying for an argument, the likeliest first.
func (r *router) candidates(a pack.Argument, wanted *formula.Record, depth int) (values []formula.Value) {
	add := func(v formula.Value) {
		if !slices.Contains(values, v) {
			values = append(values, v)
		}
	}
	switch {
	case a.Note || a.Optional:
		add(formula.Value{})
	case a.Kind == formula.Bool:
		return []formula.Value{formula.Truth(false), formula.Truth(true)}
	}
	for _, choice := range a.Choices {
		add(formula.Value{S: choice})
	}
	if a.Table != nil {
		for _, record := range slices.Concat([]*formula.Record{wanted}, r.Case.Env.Records) {
			if record.Table == a.Table && (depth > 1 || r.knows(record.ID())) {
				add(formula.Value{Row: record})
			}
		}
		if a.Kind == formula.List {
			for i, v := range values {
				values[i] = formula.NewList([]formula.Value{v})
			}
		}
		return values
	}
	if a.Name == "email" {
		add(formula.Value{S: r.Case.Ticket.Email})
	}
	if a.Choices != nil {
		return values
	}
	sources := []*formula.Record{wanted}
	for _, v := range wanted.Values {
		sources = append(sources, v.Records()...)
	}
	for _, source := range sources {
		source.Each(func(f formula.Field, k formula.Kind, v formula.Value) {
			if k == a.Kind && !f.Secret && (f.Name == a.Name || k != formula.Text || source.Table.Field(a.Name) < 0) {
				add(v)
			}
		})
	}
	return values
}

// learn finds reads that show the ids and text among some arguments. Dates and numbers an agent can simply try.
func (r *router) learn(t *pack.Tool, arguments []formula.Value, depth int) (route []lookup, ok bool) {
	for i, a := range t.Arguments {
		text := a.Kind.Show(arguments[i])
		if a.Table == nil && (a.Kind != formula.Text || a.Choices != nil) || r.knows(text) {
			continue
		}
		found := false
		for _, record := range r.Case.Env.Records {
			if !found && depth > 0 && shows(record, text) {
				var more []lookup
				more, found = r.to(record, depth)
				route = append(route, more...)
			}
		}
		if !found {
			return nil, false
		}
	}
	return route, true
}

func (k *deskSolver) knows(text string) bool {
	return text == k.Case.Ticket.Email || strings.Contains(k.heard, text) || slices.ContainsFunc(k.seen, func(r *formula.Record) bool { return shows(r, text) })
}

func shows(r *formula.Record, text string) (found bool) {
	r.Each(func(f formula.Field, k formula.Kind, v formula.Value) {
		found = found || k == formula.Text && v.S == text && !f.Secret
	})
	return found
}
