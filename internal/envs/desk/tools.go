package desk

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"ticketgym/internal/choice"
	"ticketgym/internal/english"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/world/action"
	"ticketgym/internal/world/backoffice"
	"ticketgym/internal/world/event"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

func (p *envState) values(t *pack.Tool, args action.Args) (values []formula.Value, err error) {
	values = make([]formula.Value, len(t.Arguments))
	for i, a := range t.Arguments {
		switch {
		case a.Kind == formula.Money:
			values[i] = formula.Value{N: args[i].N, S: p.Pack.Currency.Symbol}
		case !args[i].Given || a.Optional && a.Kind == formula.Row && args[i].Text == "":
		case a.Kind == formula.List:
			values[i], err = p.list(a, args[i])
		case a.Kind == formula.Row:
			values[i].Row, err = p.find(args[i], a.Table)
		case a.Kind == formula.Date && t.Verify != nil:
			values[i], err = spokenDate(args[i], values[0].Row.Get(a.Name))
		default:
			values[i] = formula.Value{N: args[i].N, S: strings.TrimSpace(args[i].Text)}
		}
		if err != nil {
			return nil, err
		}
	}
	return values, nil
}

func (p *envState) list(a pack.Argument, arg action.Arg) (formula.Value, error) {
	var items []formula.Value
	for _, text := range arg.List {
		item := formula.Value{S: strings.TrimSpace(text)}
		if a.Table != nil {
			record, err := p.find(action.Arg{Name: arg.Name, Text: text}, a.Table)
			if err != nil {
				return item, err
			}
			item = formula.Value{Row: record}
		}
		if !slices.Contains(items, item) {
			items = append(items, item)
		}
	}
	return formula.NewList(items), nil
}

// spokenDate reads a date that proves identity, in any spelling. Where day and month could be either way round, the true one counts.
func spokenDate(arg action.Arg, truth formula.Value) (formula.Value, error) {
	dates := slices.DeleteFunc(english.Read(arg.Text).Figures, func(x english.Mention) bool { return x.Kind != english.Date })
	if len(dates) != 1 {
		return formula.Value{}, fmt.Errorf("%s must be one date with its year, such as 1984-03-31, not %s", arg.Name, choice.Quote(arg.Text))
	}
	is := func(day int64) bool { return dates[0].Is(english.Value{Kind: english.Date, N: day}) }
	if is(truth.N) && !is(formula.Days(formula.Day(truth.N).AddDate(4, 0, 0))) { // with no year it would be that one too
		return truth, nil
	}
	return formula.Value{N: truth.N + 1}, nil
}

// find looks up an id, which has to be from the table unless that is nil.
func (p *envState) find(id action.Arg, table *formula.Table) (*formula.Record, error) {
	r := p.office.Find(strings.ToUpper(strings.TrimSpace(id.Text)))
	switch {
	case r != nil && (table == nil || r.Table == table):
		return r, nil
	case table == nil:
		return nil, errors.New("no record has the id " + choice.Quote(id.Text))
	}
	if table.Shape != "" {
		return nil, fmt.Errorf("%s: %s has no record %s; its ids look like %s", id.Name, table.Name, choice.Quote(id.Text), example.Replace(table.Shape))
	}
	return nil, fmt.Errorf("%s: %s has no record %s; its ids start with %s", id.Name, table.Name, choice.Quote(id.Text), table.Prefix)
}

var example = strings.NewReplacer("#", "0", "@", "X")

func (p *envState) read(t *pack.Tool, values []formula.Value, page action.Arg) (*Result, error) {
	number := int(max(1, min(page.N, math.MaxInt16)))
	records, pages := backoffice.Page(t, p.office.Read(t, values), number)
	if number > pages {
		return nil, fmt.Errorf("there is no page %d; the last is page %d", page.N, pages)
	}
	result := &Result{Records: p.show(records)}
	if t.PageSize > 0 {
		result.Page, result.Pages = number, pages
	}
	return result, nil
}

func (p *envState) show(records []*formula.Record) jsontext.Value {
	for _, r := range records {
		if !slices.Contains(p.seen, r) {
			p.seen = append(p.seen, r)
		}
	}
	return backoffice.View(records)
}

func (p *envState) write(step *episode.Step, t *pack.Tool, values []formula.Value) (*Result, error) {
	receipt, err := p.office.Write(t, values)
	if err != nil {
		return nil, err
	}
	if receipt.Changes != nil {
		p.Emit(event.Event{Actor: event.BackOffice, Kind: event.Changed, Changes: receipt.Changes})
	}
	p.checkWrite(step, p.office.Effects[len(p.office.Effects)-1])
	result := p.made(step, receipt.Reference)
	if len(receipt.Created) > 0 {
		result.Records = p.show(receipt.Created)
	}
	return result, nil
}

func (p *envState) made(step *episode.Step, reference string) *Result {
	if len(p.steps) < len(p.office.Effects) {
		p.steps = append(p.steps, step.Number)
	}
	return &Result{Reference: reference}
}
