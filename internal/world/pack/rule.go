package pack

import (
	"slices"
	"strings"

	"ticketgym/internal/english"
	"ticketgym/internal/world/formula"
)

// A Rule is a sentence of policy, and the condition and outcome that it states.
type Rule struct {
	ID      string
	At      Position
	Says    *formula.Template
	Terms   string // its links and its outcome, in words
	Article string // the title under which it is found, if the policy leaves it out
	Note    bool   // it defines something for other rules, and decides nothing
	When    *formula.Expr
	Outcome

	Requires, Overrides Rules // those that it names
	Audit               bool  // it decides one row of an audit

	requires, overrides uint64 // sets of indexes into its Rules
}

// An Outcome is a label in triage. In desk it is a grant, an escalation to Queue or a refusal, with facts to tell.
type Outcome struct {
	Label         string
	Grant         []Call
	Queue, Reason string
	Tell          []Fact
	Either        []Outcome // grants of which any one is right; Grant and Tell are those of the first
	Mends         Rules     // the rules of the audit whose writes it makes, before its own
	Leaves        bool      // in an audit, the row only seems wrong
	Answers       bool      // it only tells
	reasonPhrases []string  // of Because
	Because       *Because
	Less          *formula.Expr // what a rule for several requests takes off a grant
}

// A Because is a reason that the customer must hear.
type Because struct {
	Says  string
	Words english.Topic // any of which gives it
}

// The kinds of outcome in desk.
const (
	Grant    = "grant"
	Decline  = "decline"
	Escalate = "escalate"
	Answered = "answer"
)

// Kind is Grant, Decline, Escalate or Answered.
func (o *Outcome) Kind() string {
	switch {
	case o.Answers:
		return Answered
	case o.Queue != "":
		return Escalate
	case o.Reason != "":
		return Decline
	}
	return Grant
}

// Append writes the rule as agents read it.
func (r *Rule) Append(b []byte, e *formula.Env) []byte {
	b = append(append(append(b, '['), r.ID...), "] "...)
	return append(r.Says.Append(b, e, formula.Given, nil), r.Terms...)
}

// Rules decide one thing.
type Rules []*Rule

// A Decision is a rule, and the rules that applied along with it.
type Decision struct {
	*Rule
	rules   Rules
	applied uint64
}

// Decide finds the first rule that applies and that no other overrides. Its Rule is nil if there is none.
func (rs Rules) Decide(e *formula.Env, articles bool) Decision {
	var applied, overridden uint64
	for i, r := range rs {
		if (articles || r.Article == "") && r.When.Holds(e) {
			applied |= 1 << i
		}
	}
	for i, r := range rs {
		if applied&r.requires != r.requires { // requires is transitive, so one pass will do
			applied &^= 1 << i
		} else if applied&(1<<i) != 0 {
			overridden |= r.overrides
		}
	}
	for i, r := range rs {
		if applied&^overridden&(1<<i) != 0 {
			return Decision{r, rs, applied}
		}
	}
	return Decision{}
}

// Chain names the deciding rule, after those that it builds on or sets aside.
func (d Decision) Chain() string {
	if d.Rule == nil {
		return ""
	}
	return strings.Join(append(d.rules.ids(d.applied&(d.requires|d.overrides), true), d.ID), " > ")
}

// Refusals lists the rules that refuse and that no other overrides, the deciding one first. Any of their reasons is true.
// It is empty unless the deciding rule refuses.
func (d Decision) Refusals() Rules {
	if d.Kind() != Decline {
		return nil
	}
	standing := d.applied
	for _, r := range d.Applied() {
		standing &^= r.overrides
	}
	return slices.DeleteFunc(d.rules.in(standing), func(r *Rule) bool { return r.Kind() != Decline })
}

// AnyReason is a reason that any of the rules' own reasons gives. It is nil if one of them asks for none.
func (rs Rules) AnyReason() *Because {
	var phrases []string
	for _, r := range rs {
		if r.Because == nil {
			return nil
		}
		phrases = append(phrases, r.reasonPhrases...)
	}
	return &Because{rs[0].Because.Says, english.NewTopic(phrases...)}
}

// Instead is the decision with another rule in the deciding one's place.
func (d Decision) Instead(r *Rule) Decision { return Decision{r, d.rules, d.applied} }

// Applied lists the rules that applied, whether or not they were overridden.
func (d Decision) Applied() Rules { return d.rules.in(d.applied) }

func (rs Rules) in(set uint64) (some Rules) {
	for i, r := range rs {
		if set&(1<<i) != 0 {
			some = append(some, r)
		}
	}
	return some
}

func (rs Rules) ids(set uint64, articles bool) (ids []string) {
	for i, r := range rs {
		if set&(1<<i) != 0 && (articles || r.Article == "") {
			ids = append(ids, r.ID)
		}
	}
	return ids
}

func (c *compiler) rule(id scalar, source ruleSource, scope *formula.Scope) *Rule {
	return &Rule{ID: id.text, At: id.Position, Says: c.template(c.figures, source.Says), When: c.formula(scope, source.When, formula.Bool)}
}

// link joins rules that decide one thing into a graph. The sentences beside them may state their figures.
func (c *compiler) link(rules Rules, sources []entry[ruleSource], beside Rules) {
	if len(rules) > maxRules {
		c.add(sources[maxRules].Key.Position, "at most %d rules may decide one thing", maxRules)
		return
	}
	ids := mapping[ruleSource](sources).keys()
	set := func(names []scalar) (s uint64) {
		for _, name := range names {
			if i := c.among(name, "rule", ids); i >= 0 {
				s |= 1 << i
			}
		}
		return s
	}
	requires, linked := make([]uint64, len(rules)), make([]uint64, len(rules))
	for i, r := range rules {
		requires[i], r.overrides = set(sources[i].Value.Requires), set(sources[i].Value.Overrides)
		linked[i] = requires[i] | r.overrides
		r.Requires, r.Overrides = rules.in(requires[i]), rules.in(r.overrides)
		r.Terms = linkTerms(rules.ids(requires[i], r.Article != ""), rules.ids(r.overrides, r.Article != "")) + r.Terms
	}
	closure(requires)
	closure(linked)
	for i, r := range rules {
		if r.requires = requires[i]; linked[i]&(1<<i) != 0 {
			c.add(sources[i].Key.Position, "%s requires or overrides itself, through a cycle", r.ID)
		}
		c.checkFigures(r, slices.Concat(rules, beside), sources[i].Value.Says.Position)
	}
}

func linkTerms(requires, overrides []string) (terms string) {
	if len(requires) > 0 {
		terms = " Only where " + strings.Join(requires, " and ") + " applies."
	}
	if len(overrides) > 0 {
		terms += " Overrides " + strings.Join(overrides, ", ") + "."
	}
	return terms
}

// closure makes a relation transitive.
func closure(edges []uint64) {
	for via := range edges {
		for i := range edges {
			if edges[i]&(1<<via) != 0 {
				edges[i] |= edges[via]
			}
		}
	}
}

// Uses lists what the rule's condition and outcome read.
func (r *Rule) Uses() formula.Uses {
	parts := []*formula.Expr{r.When, r.Less}
	for _, o := range r.Ways() {
		for _, call := range o.Grant {
			parts = append(append(parts, call.For.List, call.If), call.Arguments...)
		}
		for _, fact := range o.Tell {
			parts = append(parts, fact.Value, fact.If)
		}
	}
	return usesOf(parts...)
}

// Ways lists the right ways to carry the rule out.
func (r *Rule) Ways() []Outcome {
	if r.Either != nil {
		return r.Either
	}
	return []Outcome{r.Outcome}
}

func usesOf(parts ...*formula.Expr) (uses formula.Uses) {
	for _, x := range parts {
		if x != nil {
			uses = uses.With(x.Uses...)
		}
	}
	return uses
}

// checkFigures holds that an agent can read whatever a rule depends on.
func (c *compiler) checkFigures(r *Rule, rules Rules, at Position) {
	if r.Says.Source == "" {
		return
	}
	for _, figure := range r.Uses().Names(formula.OfFigure) {
		if !slices.ContainsFunc(rules, func(o *Rule) bool {
			return (o == r || o.Article == "") && (o.Says.Source == "" || o.Says.Uses.Has(formula.OfFigure, figure))
		}) {
			c.add(at, "the rule uses the figure %s, which no sentence shows", figure)
		}
	}
	for _, field := range r.Uses().Names(formula.OfSecret) {
		c.add(at, "the rule reads the field %s, which the agent cannot see", field)
	}
}
