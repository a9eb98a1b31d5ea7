package cases

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"ticketgym/internal/world/formula"
)

// Version rises when a pack, task, split and seed deal another case than they did. Published tasks are frozen, so it should not.
const Version = 1

// Contents writes out what a case holds: its ticket, records, figures and key. Stored runs keep a hash of this text,
// so what it writes for an existing case must never change. A new feature adds lines only to the cases that use it.
func (c *Case) Contents() string {
	var b strings.Builder
	t, k := c.Ticket, c.Key
	fmt.Fprintf(&b, "ticket %q %q %q %q %q %q %v day %d\n", t.ID, t.Subject, t.Body, t.Name, t.Email, t.Filed, t.Account, c.Env.Today)
	for _, r := range c.Env.Records {
		b.WriteString("record " + r.Table.Name)
		for i, f := range r.Table.Fields {
			fmt.Fprintf(&b, " %s=%q", f.Name, f.Kind.Show(r.Values[i]))
		}
		b.WriteByte('\n')
	}
	figures := c.figures()
	for _, name := range slices.Sorted(maps.Keys(figures)) {
		fmt.Fprintf(&b, "figure %s=%s\n", name, figures[name])
	}
	fmt.Fprintf(&b, "labels %q %q %q %q %d %t %q\n", k.Category, k.Priority, k.Queue, k.Department, k.SLA, k.Escalate, k.Tags)
	for _, f := range slices.Concat(c.Help.Requirements.Facts, c.Help.FollowUp.Facts) {
		fmt.Fprintf(&b, "fact %s\n", f.Value)
	}
	if c.Rule == nil {
		return b.String()
	}
	d := c.Desk
	fmt.Fprintf(&b, "desk identity=%t consent=%t exceptions=%t impostor=%t outdated=%q\n", d.Identity, d.Consent, d.Exceptions, d.Impostor, d.Outdated)
	for _, r := range c.Requests {
		fmt.Fprintf(&b, "request %q late=%t withdrawn=%t\n", r.Text, r.Late, r.Withdrawn)
		for _, need := range r.Needs {
			fmt.Fprintf(&b, "need %q\n", need.Says)
		}
		if r.Limit != nil {
			fmt.Fprintf(&b, "limit %s\n", r.Limit.Bound)
		}
		if repair := r.Scenario.Desk.Repair; repair != nil {
			fmt.Fprintf(&b, "repair %s patience %d\n", repair.Test.ID, c.Patience(repair))
		}
		for _, e := range r.Effects {
			fmt.Fprintf(&b, "effect %s %q %d %q\n", e.Name, e.Arguments, e.Amounts, e.Records)
		}
		for _, f := range r.Facts {
			fmt.Fprintf(&b, "fact %s\n", f.Value)
		}
	}
	return b.String()
}

// figures gives the value of each figure in the rules that decide the case, and in the article that answers it.
func (c *Case) figures() map[string]string {
	var texts []*formula.Template
	for _, r := range c.Requests {
		if c.Rule != nil {
			for _, rule := range r.Scenario.Desk.Section.Stated() {
				texts = append(texts, rule.Says)
			}
		}
	}
	if c.Rule == nil {
		for _, rule := range c.Pack.Triage.All() {
			texts = append(texts, rule.Says)
		}
	} else if len(c.Requests) > 1 && c.Pack.Together != nil {
		for _, rule := range c.Pack.Together.Rules {
			texts = append(texts, rule.Says)
		}
	}
	if c.Help.Articles != nil {
		texts = append(texts, c.Scenario.Article.Text)
	}
	figures := map[string]string{}
	for _, t := range texts {
		for _, x := range t.Formulas(formula.Given) {
			figures[x.Source] = x.Kind.Show(x.Eval(c.Env))
		}
	}
	return figures
}
