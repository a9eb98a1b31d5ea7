package desk

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"ticketgym/internal/choice"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/world/action"
	"ticketgym/internal/world/backoffice"
	"ticketgym/internal/world/event"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

func (p *envState) values(t *pack.Tool, args action.Args) (values []formula.Value, err error) {
	values = make([]formula.Value, len(args))
	for i, a := range t.Arguments {
		if values[i] = (formula.Value{N: args[i].N, S: strings.TrimSpace(args[i].Text)}); a.Kind == formula.Row {
			if values[i].Row, err = p.find(args[i], a.Table); err != nil {
				return nil, err
			}
		}
	}
	return values, nil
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
	return nil, fmt.Errorf("%s: %s has no record %s; its ids start with %s", id.Name, table.Name, choice.Quote(id.Text), table.Prefix)
}

func (p *envState) read(t *pack.Tool, values []formula.Value) *Result {
	records := p.office.Read(t, values)
	for _, r := range records {
		if !slices.Contains(p.seen, r) {
			p.seen = append(p.seen, r)
		}
	}
	return &Result{Records: backoffice.View(records)}
}

func (p *envState) write(step *episode.Step, t *pack.Tool, values []formula.Value) (*Result, error) {
	reference, changes, err := p.office.Write(t, values)
	if err != nil {
		return nil, err
	}
	if changes != nil {
		p.Emit(event.Event{Actor: event.BackOffice, Kind: event.Changed, Changes: changes})
	}
	p.checkWrite(step, p.office.Effects[len(p.office.Effects)-1])
	return p.made(step, reference), nil
}

func (p *envState) made(step *episode.Step, reference string) *Result {
	if len(p.steps) < len(p.office.Effects) {
		p.steps = append(p.steps, step.Number)
	}
	return &Result{Reference: reference}
}
