package desk

import (
	"cmp"
	"slices"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/envs/triage"
	"ticketgym/internal/world/action"
	"ticketgym/internal/world/backoffice"
	"ticketgym/internal/world/event"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/handbook"
	"ticketgym/internal/world/pack"
)

type envState struct {
	*episode.Episode
	office   *backoffice.Office
	policy   string
	notice   string // the policy's update, once it is announced
	verified bool
	seen     []*formula.Record
	steps    []int // at which each of the office's effects was made

	documentsRead []*handbook.Document
	conversation
	watch
}

func start(e *episode.Episode) episode.EnvState {
	c := e.Case
	e.MaxSteps = max(e.MaxSteps, stepsFor(e))
	p := &envState{Episode: e, office: backoffice.Open(c.Env.World, c.Dice.Fork("references"))}
	p.policy = p.briefing()
	e.Brief(p.policy, nil)
	e.Arrive(triage.Logged(c))
	p.openConversation()
	p.openDevice()
	return p
}

func (p *envState) Apply(step *episode.Step, args action.Args) error {
	result, err := p.carryOut(step, step.Name, args)
	if err != nil {
		return err
	}
	step.Result, step.News = result, result.news()
	if step.Name != "reply" && !result.Closed {
		p.Emit(result.event())
	}
	return nil
}

func (p *envState) carryOut(step *episode.Step, name string, args action.Args) (*Result, error) {
	switch name {
	case "reply":
		p.reply(step, args[0].Text, args[1].List)
		p.watchDevice(step)
		return &Result{}, nil
	case SearchArticles, SearchHandbook, ReadDocument, RunProcedure:
		return p.lookUp(step, name, args)
	case pack.Decline:
		record, err := p.find(args[1], nil)
		if err != nil {
			return nil, err
		}
		return p.made(step, p.office.Decline(args[0].Text, record.ID())), nil
	case pack.Escalate, p.Pack.Handover.Tool:
		queue := cmp.Or(args.Get("queue").Text, args.Get(p.Pack.Handover.Queue).Text)
		result := p.made(step, p.office.Escalate(queue, args.Get("reason_code").Text))
		p.Note(cmp.Or(args.Get("note").Text, args.Get(p.Pack.Handover.Note).Text))
		return result, nil
	case "close_ticket":
		p.Note(args.Get("note").Text)
		step.Ending = event.Closed
		return &Result{Closed: true}, nil
	}
	t := p.Pack.Tools[slices.IndexFunc(p.Pack.Tools, func(t *pack.Tool) bool { return t.Name == name })]
	values, err := p.values(t, args)
	switch {
	case err != nil:
		return nil, err
	case t.Writes():
		return p.write(step, t, values)
	case t.Verify != nil:
		passed := p.office.Verify(t, values)
		p.verified = p.verified || passed && values[0].Row == p.Case.Customer()
		return &Result{Verified: &passed}, nil
	}
	return p.read(t, values, args.Get(pack.PageArgument))
}
