// Package pack loads one company from YAML, checks it, and compiles its formulas.
// A loaded pack never changes, so every episode shares it.
package pack

import (
	"slices"
	"strings"

	"ticketgym/internal/english"
	"ticketgym/internal/world/formula"
)

// The vocabularies that no pack changes.
var (
	Priorities     = []string{"low", "medium", "high", "critical"}
	Personas       = []string{"polite", "impatient", "confused", "angry"}
	Levels         = []string{"easy", "medium", "hard"}
	ChatCategories = []string{"billing", "technical", "account", "general"}
)

// The forms in which an agent can be given the policy.
const (
	RulesForm    = "rules"
	ProseForm    = "prose"
	HandbookForm = "handbook"
)

// PolicyForms lists them.
var PolicyForms = []string{RulesForm, ProseForm, HandbookForm}

// Consent is the ask that every pack has: a go-ahead for what the message proposes.
const Consent = "consent"

// The variables that every case has, by slot. The traits follow, and then a scenario's own.
const (
	SlotCustomer = iota
	SlotStranger
	SlotCategory
	SlotImpact
	SlotPriority
	SlotQueue
	firstTrait
)

// A Pack is one company.
type Pack struct {
	Name, Company, Hash string
	Format, Version     int
	Currency            Currency
	IDShapes            []string // of its ids and references, with # for a digit and @ for a capital letter
	Guidance            []string

	Categories, Departments, Queues, Impacts, Tags, Reasons Vocabulary
	SLA                                                     SLA
	Phrasebook                                              *Phrasebook
	Asks                                                    Asks

	Customers  *Table
	Common     []bool // for each ask, whether every customer can answer it
	Shows      []int  // the fields of a customer that every ticket shows
	Unverified string // the reason code for a caller who fails the identity check
	Handover   Handover
	Devices    []*Device
	Tools      []*Tool
	Writes     []*Tool // those that change something

	Traits     []Draw
	Triage     Triage
	ReplyRules []*ReplyRule
	Sections   []*Section
	Together   *Section // the last of Sections, or nil: it applies to a grant that follows other requests
	Scenarios  []*Scenario
	Handbook   Handbook
	Pages      []Page
	Tickets    []NamedTicket

	Imported []*ImportedTicket // in place of the scenarios, the rules and the back office
}

// A Vocabulary is a list of labels.
type Vocabulary struct {
	Names []string
	About []string
	Under []string // a category's chat category; a queue's department
}

// Parent gives what a label is under.
func (v Vocabulary) Parent(name string) string { return v.Under[slices.Index(v.Names, name)] }

// An SLA gives the minutes allowed, by priority and by one field of the customer.
type SLA struct {
	By      string
	Values  []string
	Minutes map[string][]int // for each priority, one for each value
}

// For gives the minutes for a customer, or 0 if there is no table.
func (s SLA) For(priority string, customer *formula.Record) int {
	if s.By == "" {
		return 0
	}
	if i := slices.Index(s.Values, customer.Get(s.By).S); i >= 0 {
		return s.Minutes[priority][i]
	}
	return 0
}

// Asks are the things that a customer can be asked for.
type Asks struct {
	Names   []string
	Phrases []english.Ask
}

// Say is an ask as it reads in a sentence.
func (a Asks) Say(ask int) string { return strings.ReplaceAll(a.Names[ask], "_", " ") }

// A NamedTicket is the first draw of a scenario that meets a condition.
type NamedTicket struct {
	ID       string
	Scenario *Scenario
	When     *formula.Expr
}

// Verifier is the tool that checks identity, or nil.
func (p *Pack) Verifier() *Tool {
	for _, t := range p.Tools {
		if t.Verify != nil {
			return t
		}
	}
	return nil
}

// Stated is a value in the form that the reader of replies compares.
func Stated(k formula.Kind, v formula.Value, unit string) english.Value {
	switch k {
	case formula.Time, formula.Moment:
		return english.Value{Kind: english.Time, N: v.N % (24 * 60)}
	case formula.Duration:
		return english.Value{Kind: english.Number, N: v.N, S: "minutes"}
	case formula.Money:
		return english.Value{Kind: english.Money, N: v.N, S: v.S}
	case formula.Date:
		return english.Value{Kind: english.Date, N: v.N}
	case formula.Number:
		return english.Value{Kind: english.Number, N: v.N, S: unit}
	}
	s := k.Show(v)
	if strings.ContainsAny(s, "0123456789") && !strings.Contains(s, " ") {
		return english.Value{Kind: english.Code, S: s}
	}
	return english.Value{Kind: english.Phrase, S: s}
}
