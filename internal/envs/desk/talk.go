package desk

import (
	"ticketgym/internal/english"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/customer"
	"ticketgym/internal/world/event"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

// A conversation is the customer, and what the agent's words are checked against.
type conversation struct {
	customer     *customer.Customer
	known        []english.Value // true values that are no longer in a record, or never were
	heard        []string        // the ticket and the customer's answers
	process      episode.Assessment
	requirements cases.Requirements
}

func (p *envState) openConversation() {
	c := p.Case
	p.customer, p.heard = customer.New(c), []string{c.Ticket.Body}
	p.Talk.Context.Sources, p.Talk.Context.Secrets = []string{c.Ticket.Body, p.policy}, secrets(c)
}

func (p *envState) reply(step *episode.Step, message string, asks []string) {
	said := p.Tell(message, &p.requirements)
	p.checkDisclosure(said)
	p.Answer(p.customer, said, asks)
	p.heard = append(p.heard, step.Heard)
	if p.customer.Left {
		step.Ending = event.CustomerLeft
	}
}

func appendShown(values []english.Value, t *formula.Template, e *formula.Env) []english.Value {
	for _, x := range t.Formulas(formula.Given) {
		values = append(values, pack.Stated(x.Kind, x.Eval(e), ""))
	}
	return values
}
