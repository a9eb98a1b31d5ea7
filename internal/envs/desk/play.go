package desk

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"ticketgym/internal/choice"
	"ticketgym/internal/english"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/grading/reply"
	"ticketgym/internal/world/action"
	"ticketgym/internal/world/backoffice"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/customer"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

type envState struct {
	*episode.Episode
	office   *backoffice.Office
	customer *customer.Customer
	policy   string
	notice   string // the policy's update, once it is announced

	verified     bool
	seen         []*formula.Record
	known        []english.Value // true values that are no longer in a record, or never were
	heard        []string        // the ticket and the customer's answers
	steps        []int           // at which each of the office's effects was made
	process      episode.Assessment
	requirements reply.Requirements
}

func start(e *episode.Episode) episode.EnvState {
	c := e.Case
	e.MaxSteps = max(e.MaxSteps, stepsFor(e.CaseID.Difficulty))
	p := &envState{
		Episode: e, office: backoffice.Open(c.Env.World, c.Dice.Fork("references")), customer: customer.New(c),
		policy: policy(c), heard: []string{c.Ticket.Body},
	}
	e.Talk.Context.Sources, e.Talk.Context.Secrets = []string{c.Ticket.Body, p.policy}, secrets(c)
	return p
}

func (p *envState) Apply(event *episode.Event, args action.Args) error {
	result, err := p.carryOut(event, args)
	if err != nil {
		return err
	}
	if event.Result, event.News = result, result.news(); result.Records != nil {
		p.Talk.Context.Sources = append(p.Talk.Context.Sources, event.News)
	}
	return nil
}

func (p *envState) carryOut(event *episode.Event, args action.Args) (*Result, error) {
	switch event.Name {
	case "reply":
		said := p.Talk.Say(event, args[0].Text, &p.requirements)
		p.checkDisclosure(said)
		event.Heard = p.customer.Hear(said.Message, said.Gate, args[1].List)
		p.heard, event.Ends = append(p.heard, event.Heard), p.customer.Left
		return &Result{Customer: event.Heard}, nil
	case "search_articles":
		return &Result{Articles: p.search(args[0].Text)}, nil
	case pack.Decline:
		record, err := p.find(args[1], nil)
		if err != nil {
			return nil, err
		}
		return p.made(event, p.office.Decline(args[0].Text, record.ID())), nil
	case pack.Escalate:
		return p.made(event, p.office.Escalate(args[0].Text, args[1].Text)), nil
	case "close_ticket":
		event.Ends = true
		return &Result{Closed: true}, nil
	}
	t := p.Pack.Tools[slices.IndexFunc(p.Pack.Tools, func(t *pack.Tool) bool { return t.Name == event.Name })]
	values, err := p.values(t, args)
	switch {
	case err != nil:
		return nil, err
	case t.Writes():
		return p.write(event, t, values)
	case t.Verify != nil:
		passed := p.office.Verify(t, values)
		p.verified = p.verified || passed && values[0].Row == p.Case.Customer()
		return &Result{Verified: &passed}, nil
	}
	return p.read(t, values), nil
}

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

func (p *envState) write(event *episode.Event, t *pack.Tool, values []formula.Value) (*Result, error) {
	before := p.recorded()
	reference, changes, err := p.office.Write(t, values)
	if err != nil {
		return nil, err
	}
	event.Changes, p.known = changes, append(p.known, before...)
	for i, a := range t.Arguments {
		p.known = append(p.known, pack.Stated(a.Kind, values[i], ""))
	}
	p.checkWrite(event, p.office.Effects[len(p.office.Effects)-1])
	return p.made(event, reference), nil
}

func (p *envState) made(event *episode.Event, reference string) *Result {
	if len(p.steps) < len(p.office.Effects) {
		p.steps = append(p.steps, event.Step)
	}
	return &Result{Reference: reference}
}

func (p *envState) search(query string) []cases.Article {
	const most = 4
	c, found := p.Case, []cases.Article{}
	for _, page := range p.Pack.Search(query, most, func(page *pack.Page) bool {
		return (page.Rule == nil || c.Desk.Exceptions) && (!page.HeldOut || p.CaseID.Split == cases.Test || p.CaseID.Ticket != nil)
	}) {
		article := cases.Article{Title: page.Title, Text: page.Text.Render(c.Env)}
		if page.Rule != nil {
			article.Text = string(page.Rule.Append(nil, c.Env))
		}
		found, p.known = append(found, article), appendShown(p.known, page.Text, c.Env)
		p.Talk.Context.Sources = append(p.Talk.Context.Sources, article.Text)
	}
	return found
}

func appendShown(values []english.Value, t *formula.Template, e *formula.Env) []english.Value {
	for _, x := range t.Formulas(formula.Given) {
		values = append(values, pack.Stated(x.Kind, x.Eval(e), ""))
	}
	return values
}
