package desk

import (
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/envs/triage"
	"ticketgym/internal/world/backoffice"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/event"
	"ticketgym/internal/world/formula"
)

// ShownTicket is the visible part of a case.
type ShownTicket struct {
	ID      string            `json:"ticket_id"`
	Date    string            `json:"date"` // today, to the policy
	Name    string            `json:"customer_name"`
	Email   string            `json:"customer_email"`
	Account map[string]string `json:"account"`
	Subject string            `json:"subject"`
	Body    string            `json:"body"`
}

// A Result is what an action brought. A write that adds records has those as well as its reference.
type Result struct {
	Customer  string           `json:"customer,omitzero"`
	Records   jsontext.Value   `json:"records,omitzero"`
	Page      int              `json:"page,omitzero"`
	Pages     int              `json:"pages,omitzero"`
	Articles  []cases.Article  `json:"articles,omitzero"`
	Matches   []event.Document `json:"matches,omitzero"`
	Document  *event.Document  `json:"document,omitzero"`
	Verified  *bool            `json:"verified,omitzero"`
	Reference string           `json:"reference,omitzero"`
	Closed    bool             `json:"closed,omitzero"`
}

// news is the result for a model. The episode adds what the customer said.
func (r *Result) news() string {
	switch {
	case r.Records != nil && r.Reference != "":
		return string(r.Records) + "\nDone, and that was added. Reference: " + r.Reference + "."
	case r.Pages > 1:
		return string(r.Records) + "\n" + r.pageLine()
	case r.Records != nil:
		return string(r.Records)
	case r.documents() != nil:
		return r.handbookNews()
	case r.Verified != nil:
		return "Verified: " + strconv.FormatBool(*r.Verified) + "."
	case r.Reference != "":
		return "Done. Reference: " + r.Reference + "."
	case r.Articles != nil && len(r.Articles) == 0:
		return "No article matches."
	}
	pages := make([]string, len(r.Articles))
	for i, a := range r.Articles {
		pages[i] = "## " + a.Title + "\n" + a.Text
	}
	return strings.Join(pages, "\n")
}

func (r *Result) pageLine() string {
	return "Page " + strconv.Itoa(r.Page) + " of " + strconv.Itoa(r.Pages) + "."
}

func (r *Result) event() event.Event {
	e := event.Event{Actor: event.BackOffice, Kind: event.Returned, Records: r.Records, Documents: r.documents(), Verified: r.Verified, Reference: r.Reference}
	if r.Pages > 1 {
		e.Text = r.pageLine()
	}
	if r.Articles != nil {
		e.Documents = episode.Documents(r.Articles)
	}
	return e
}

// Observation is desk's. Only the first has the instructions, the policy and the ticket.
type Observation struct {
	Instructions string       `json:"instructions,omitzero"`
	Policy       string       `json:"policy,omitzero"`
	Ticket       *ShownTicket `json:"ticket,omitzero"`
	Result       *Result      `json:"result"`
	PolicyUpdate string       `json:"policy_update,omitzero"`
	Step         int          `json:"step"`
	MaxSteps     int          `json:"max_steps"`
	Sentiment    float64      `json:"customer_sentiment"`
	Text         string       `json:"text"`
	episode.Common
}

// State is desk's.
type State struct {
	episode.CommonState
	Ticket   *ShownTicket `json:"ticket"`
	MaxSteps int          `json:"max_steps"`
	Verified bool         `json:"verified"`
	Effects  []string     `json:"effects"`
	Done     bool         `json:"done"`
}

func (p *envState) ticket() *ShownTicket {
	t := p.Case.Ticket
	return &ShownTicket{t.ID, backoffice.Show(formula.Date, formula.Value{N: p.Case.Env.Today}), t.Name, t.Email, t.Account, t.Subject, t.Body}
}

// Announce adds the policy's update to its step, whatever the action was.
func (p *envState) Announce(step *episode.Step) {
	if step.Number == updateStep && p.Case.Desk.Outdated != "" {
		p.notice = p.update()
		p.Emit(event.Event{Actor: event.Environment, Kind: event.Announced, Text: p.notice})
		step.News = strings.TrimPrefix(step.News+"\n"+p.notice, "\n")
	}
}

func (p *envState) Observation(common episode.Common) any {
	o := &Observation{Step: p.Steps(), MaxSteps: p.MaxSteps, Sentiment: p.customer.Sentiment(), Text: p.Text(), Common: common}
	if o.Result, _ = p.Last().Result.(*Result); o.Step == 0 {
		o.Instructions, o.Policy, o.Ticket = p.Instructions(), p.policy, p.ticket()
	}
	if o.Result != nil {
		o.Result.Customer = p.Last().Heard
	}
	if o.Step == updateStep {
		o.PolicyUpdate = p.notice
	}
	return o
}

func (p *envState) Opening() string { return "# Policy\n" + p.policy + "\n\n" + triage.Render(p.Case) }

func (p *envState) State(common episode.CommonState) any {
	return &State{common, p.ticket(), p.MaxSteps, p.verified, describe(p.office.Effects), p.Done()}
}

func describe(effects []backoffice.Effect) (all []string) {
	for _, e := range effects {
		all = append(all, e.String())
	}
	return all
}

func (p *envState) Key() any {
	type request struct {
		Scenario string            `json:"scenario"`
		Rules    string            `json:"rules"`
		Effects  []string          `json:"effects"`
		Facts    map[string]string `json:"facts"`
	}
	var requests []request
	for _, r := range p.Case.Requests {
		facts := map[string]string{}
		for _, f := range r.Facts {
			facts[f.What] = f.Value.String()
		}
		requests = append(requests, request{r.Scenario.ID, p.ruleOf(r), describe(r.Effects), facts})
	}
	key := map[string]any{"requests": requests, "persona": p.Case.Persona, "complexity": p.Case.Complexity}
	if p.Case.Skills != nil {
		key["skills"] = p.Case.Skills
	}
	return key
}
