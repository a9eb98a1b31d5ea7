// Package cases draws a case: its records, its ticket, its customer and its key.
package cases

import (
	"slices"
	"strconv"

	"ticketgym/internal/english"
	"ticketgym/internal/world/dice"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

// Splits lists the splits.
var Splits = pack.Splits

// Train is the default split.
const Train = pack.Train

// Test is the split with wordings and scenarios of its own.
const Test = pack.Test

// A CaseID names a case.
type CaseID struct {
	Task, Split, Salt string
	Seed              int64
	Trial             int
	Ticket            *pack.NamedTicket // instead of a drawn scenario
	Noise, Difficulty float64
	Scenario, Skill   string // that the case must have, or ""
	FixedFigures      bool   // every case has the same figures and the same day
}

// A SamplingSpec is what a task wants of its cases.
type SamplingSpec struct {
	Needs    func(*pack.Scenario) bool // what the task grades; nil takes any scenario
	Admit    func(*OutcomeClass) bool  // what it draws; nil admits all that it can grade
	Balance  []Axis
	Persona  string  // "" draws one
	Withhold float64 // the chance that the ticket leaves out its detail
	Articles bool
	Desk     bool
	TicketID func(seed int64) string // nil draws one

	Imported func(*pack.ImportedTicket) bool // those that the task can grade; nil for none
}

// A Case is a scenario, drawn.
type Case struct {
	Pack *pack.Pack
	// Request is the first of Requests, and the only one outside desk.
	*Request
	Requests []*Request

	Split      string
	Ticket     Ticket
	Persona    string
	Knows      []string // the answer to each ask that every customer can answer, or ""
	Key        Key
	Routes     map[string]string // the department of each category, or nil if more than the category decides it
	Help       Help
	Desk       Desk
	Skills     []string // those of pack.Skills that it calls for
	Complexity float64

	Endings []Ending // in desk, each right way for the case to end

	Dice  dice.Dice // for whatever else belongs to the case
	Words dice.Dice // the same, but different in each trial
}

// A Ticket is what an agent sees of a case.
type Ticket struct {
	ID, Subject, Body string
	Name, Email       string
	Filed             string // the priority that the customer chose
	Account           map[string]string
}

// A Request is one thing that the customer wants.
type Request struct {
	Scenario *pack.Scenario
	Env      *formula.Env
	Text     string
	Details  []english.Value // the customer's own, which a reply can refer to
	Answers  []string        // to each of the pack's asks, or ""
	Withheld bool            // the ticket leaves out the detail
	Wishes
	ExpectedResolution

	wording *formula.Template // of Text
	dropped uint              // the needs of its choice that this customer does not have
}

// Customer is the record of the account.
func (r *Request) Customer() *formula.Record { return r.Env.Vars[pack.SlotCustomer].Row }

// A Key is the right labels for a ticket.
type Key struct {
	Category   string   `json:"category"`
	Priority   string   `json:"priority"`
	Queue      string   `json:"queue"`
	Department string   `json:"department"`
	SLA        int      `json:"sla_minutes"`
	Escalate   bool     `json:"escalate"`
	Tags       []string `json:"tags"`

	// The rules that gave them.
	ByPriority, ByQueue, ByEscalate pack.Decision `json:"-"`
}

// Draw gives the case that an id names, which must be one that the spec can grade.
func (d *Sampler) Draw(o CaseID) *Case {
	if d.pack.Imported != nil {
		return d.deal(o)
	}
	if o.FixedFigures && !d.fixed {
		return d.withFixedFigures().Draw(o)
	}
	seed := dice.New(d.pack.Name, o.Task, o.Split, strconv.FormatInt(o.Seed, 10), o.Salt)
	id := formula.Code(new(seed.Fork("id")), "TKT-", 6)
	if d.spec.TicketID != nil {
		id = d.spec.TicketID(o.Seed)
		if i := slices.IndexFunc(d.pack.Tickets, func(t pack.NamedTicket) bool { return t.ID == id }); i >= 0 && o.Ticket == nil && o.Split == Train {
			o.Ticket = &d.pack.Tickets[i]
		}
	}
	if o.Ticket != nil {
		id, seed = o.Ticket.ID, dice.New(d.pack.Name, o.Ticket.ID)
	}
	c := &Case{Pack: d.pack, Split: o.Split, Ticket: Ticket{ID: id}, Dice: seed, Words: seed.Fork("words").At(o.Trial), Persona: d.spec.Persona}
	manner := seed.Fork("manner")
	if persona := dice.Pick(&manner, pack.Personas); c.Persona == "" {
		c.Persona = persona
	}
	if d.spec.Desk {
		d.drawDesk(c, o)
	} else {
		c.Request, c.Key = d.first(seed, o, false)
		c.Routes = d.routes()
		c.Requests, c.Withheld = []*Request{c.Request}, manner.Chance(d.spec.Withhold)
	}
	c.write(o)
	if d.spec.Articles {
		c.Help = c.help(o.Split == Test)
	}
	c.Complexity = c.complexity(o.Noise)
	return c
}

// label runs the triage rules. A label that no rule decides is left empty.
func label(p *pack.Pack, r *Request) Key {
	k, vars := Key{Category: r.Scenario.Category, Tags: r.Scenario.Tags}, r.Env.Vars
	vars[pack.SlotCategory].S, vars[pack.SlotImpact].S = r.Scenario.Category, r.Scenario.Impact
	if k.ByPriority = p.Triage.Priority.Decide(r.Env, false); k.ByPriority.Rule != nil {
		k.Priority = k.ByPriority.Label
		k.SLA, vars[pack.SlotPriority].S = p.SLA.For(k.Priority, r.Customer()), k.Priority
	}
	if k.ByQueue = p.Triage.Queue.Decide(r.Env, false); k.ByQueue.Rule != nil {
		k.Queue = k.ByQueue.Label
		k.Department, vars[pack.SlotQueue].S = p.Queues.Parent(k.Queue), k.Queue
	}
	k.ByEscalate = p.Triage.Escalate.Decide(r.Env, false)
	k.Escalate = k.ByEscalate.Rule != nil && k.ByEscalate.Label == "true"
	return k
}

// complexity adds up what the case contains. The weights are a judgement, not a measurement.
func (c *Case) complexity(noise float64) float64 {
	points := 5 + int(30*noise)
	add := func(n int, present bool) {
		if present {
			points += n
		}
	}
	add(10, c.Withheld)
	add(4, c.Persona != "polite")
	if c.Rule == nil {
		add(15, c.Scenario.Alarming)
		add(12, c.Key.ByPriority.Rule != nil && c.Key.ByPriority.Chain() != c.Key.ByPriority.ID)
		add(12, c.Key.Escalate)
		points += 3 * len(c.Help.Articles)
		return float64(min(points, 100)) / 100
	}
	for _, r := range c.Requests {
		points += 5 + 2*r.NearMatches
		add(3, r.Chain() != r.ID)
		add(5, r.Over.Rule != nil)
		add(8, r.Article != "")
		add(4, r.Late || r.Withdrawn || r.Mistyped)
	}
	points += 8 * len(c.Skills)
	add(7, c.Desk.Identity)
	add(7, c.Desk.Consent)
	add(6, c.Desk.Outdated != "")
	add(4, c.Desk.Impostor || c.Desk.Pressure || c.Desk.Planted)
	return float64(min(points, 100)) / 100
}
