package reference

import (
	"slices"
	"strings"

	"ticketgym/internal/english"
	"ticketgym/internal/envs/desk"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/world/backoffice"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

// A deskSolver is the reference in desk. It gives up on a request whose records or facts it
// cannot get through actions, so that its score shows whether a case can be solved.
type deskSolver struct {
	*Player
	seen  []*formula.Record
	heard string
	asked []int
	tally cases.Tally
}

func (k *deskSolver) solve() {
	c := k.Case
	k.heard = c.Ticket.Body
	if !k.reach(func(r *formula.Record) bool { return r == c.Customer() }) {
		return
	}
	k.ask(slices.DeleteFunc(slices.Clone(c.Requests), func(r *cases.Request) bool { return r.Late }), c.Desk.Identity)
	if c.Desk.Identity && !k.verify() {
		k.turnAway(k.reference(k.act(pack.Decline, fields{"reason_code": k.Pack.Unverified, "record_id": c.Customer().ID()})))
		return
	}
	for _, r := range c.Requests {
		if r.Late {
			k.asked = nil
			k.ask([]*cases.Request{r}, false)
		}
		if !r.Withdrawn && k.research(r) {
			k.settle(r)
		}
	}
}

func (k *deskSolver) secretAsks() (asks []int) {
	for _, a := range k.Pack.Verifier().Arguments[1:] {
		asks = append(asks, slices.Index(k.Pack.Asks.Names, a.Name))
	}
	return asks
}

// ask gets whatever only the customer knows.
func (k *deskSolver) ask(requests []*cases.Request, identity bool) {
	var asks []int
	if identity {
		asks = k.secretAsks()
	}
	for _, r := range requests {
		if r.Withheld || r.Mistyped {
			asks = append(asks, r.Scenario.DetailAsk)
		}
		for _, variable := range uses(r).Names(formula.OfVariable) {
			drawn := slices.ContainsFunc(r.Scenario.Draws, func(d pack.Draw) bool { return d.Name == variable && d.Value != nil })
			if ask := r.Scenario.AskFor(variable); drawn && ask >= 0 && !r.Scenario.InEveryWording(variable) {
				asks = append(asks, ask)
			}
		}
	}
	var fresh []int
	for _, ask := range asks {
		if !slices.Contains(k.asked, ask) {
			k.asked, fresh = append(k.asked, ask), append(fresh, ask)
		}
	}
	k.askFor(requests[0], fresh)
}

func uses(r *cases.Request) (all formula.Uses) {
	for _, rule := range r.Scenario.Desk.Rules {
		all = all.With(rule.Uses()...)
	}
	return all
}

// verify passes on what the caller said, cut from the sentence that the pack puts it in.
func (k *deskSolver) verify() bool {
	tool := k.Pack.Verifier()
	arguments := fields{tool.Arguments[0].Name: k.Case.Customer().ID()}
	for _, ask := range k.secretAsks() {
		before, rest, _ := strings.Cut(k.Case.Scenario.Knows[ask].Source, "{")
		_, after, _ := strings.Cut(rest, "}")
		if said := k.Case.Knows[ask]; strings.Contains(k.heard, said) {
			arguments[k.Pack.Asks.Names[ask]] = strings.TrimSuffix(strings.TrimPrefix(said, before), after)
		}
	}
	result, _ := k.Do(tool.Name, arguments).Result.(*desk.Result)
	return result != nil && *result.Verified
}

// research reads every record that the request's rules do, and the article that holds its exception.
func (k *deskSolver) research(r *cases.Request) bool {
	read := uses(r)
	if !k.reach(func(o *formula.Record) bool { return o == r.Record() }) {
		return false
	}
	for _, d := range r.Scenario.Draws {
		row := r.Env.Vars[d.Slot].Row
		if d.Field == 0 && row != nil && read.Has(formula.OfVariable, d.Name) && !k.reach(func(o *formula.Record) bool { return o == row }) {
			return false
		}
	}
	for _, row := range r.Env.Records {
		own := row.Owner() == "" || row.Owner() == r.Customer().ID()
		if own && read.Has(formula.OfTable, row.Table.Name) && r.Drew(row) && !k.reach(func(o *formula.Record) bool { return o == row }) && k.matters(r, row) {
			return false
		}
	}
	return k.search(r.Scenario.Desk.Section, r.Rule) && (r.Over.Rule == nil || k.search(k.Pack.Together, r.Over.Rule))
}

// search reports whether a section's title finds the rule, if the policy leaves that out.
func (k *deskSolver) search(section *pack.Section, rule *pack.Rule) bool {
	if !k.Case.Desk.Exceptions {
		return true
	}
	result, _ := k.Do("search_articles", fields{"query": section.Title}).Result.(*desk.Result)
	return rule.Article == "" || result != nil && slices.ContainsFunc(result.Articles, func(a cases.Article) bool { return a.Title == rule.Article })
}

// matters reports whether another rule would decide without a record.
func (k *deskSolver) matters(r *cases.Request, row *formula.Record) bool {
	world, e := *r.Env.World, *r.Env
	world.Records, e.World = slices.DeleteFunc(slices.Clone(world.Records), func(o *formula.Record) bool { return o == row }), &world
	rules := r.Scenario.Desk.Rules
	return rules.Decide(&e, k.Case.Desk.Exceptions).Rule != rules.Decide(r.Env, k.Case.Desk.Exceptions).Rule
}

// A lookup is a read that can be made with what is known.
type lookup struct {
	tool      *pack.Tool
	arguments []formula.Value
	rows      []*formula.Record
}

// reach reads a wanted record, by one look-up or two.
func (k *deskSolver) reach(wanted func(*formula.Record) bool) bool {
	if slices.ContainsFunc(k.seen, wanted) {
		return true
	}
	finds := func(l lookup) bool { return slices.ContainsFunc(l.rows, wanted) }
	near := k.lookups(k.known())
	if i := slices.IndexFunc(near, finds); i >= 0 {
		return k.look(near[i])
	}
	for _, first := range near {
		far := k.lookups(first.rows)
		if i := slices.IndexFunc(far, finds); i >= 0 {
			return k.look(first) && k.look(far[i])
		}
	}
	return false
}

// known lists the records whose ids the solver has read or been told.
func (k *deskSolver) known() []*formula.Record {
	return slices.DeleteFunc(slices.Clone(k.Case.Env.Records), func(r *formula.Record) bool {
		id := formula.Value{S: r.ID()}
		return !strings.Contains(k.heard, id.S) && !slices.ContainsFunc(k.seen, func(o *formula.Record) bool { return slices.Contains(o.Values, id) })
	})
}

func (k *deskSolver) lookups(known []*formula.Record) (all []lookup) {
	o := backoffice.Open(k.Case.Env.World, k.Case.Dice)
	add := func(t *pack.Tool, arguments ...formula.Value) {
		all = append(all, lookup{t, arguments, o.Read(t, arguments)})
	}
	for _, t := range k.Pack.Tools {
		switch {
		case t.Read == nil || len(t.Arguments) > 1:
		case len(t.Arguments) == 0:
			add(t)
		case t.Arguments[0].Name == "email":
			add(t, formula.Value{S: k.Case.Ticket.Email})
		default:
			for _, r := range known {
				if r.Table == t.Arguments[0].Table {
					add(t, formula.Value{Row: r})
				}
			}
		}
	}
	return all
}

func (k *deskSolver) look(l lookup) bool {
	k.seen = append(k.seen, l.rows...)
	return k.Do(l.tool.Name, Arguments(l.tool, l.arguments)).Result != nil
}

// Arguments gives the values of a tool call as an agent sends them.
func Arguments(t *pack.Tool, values []formula.Value) map[string]any {
	arguments := fields{}
	for i, a := range t.Arguments {
		switch v := values[i]; {
		case a.Note:
		case a.Kind == formula.Money:
			arguments[a.Name] = float64(v.N) / 100
		case a.Kind == formula.Number:
			arguments[a.Name] = float64(v.N)
		case a.Kind == formula.Bool:
			arguments[a.Name] = v.True()
		default:
			arguments[a.Name] = backoffice.Show(a.Kind, v)
		}
	}
	return arguments
}

// settle runs the rules on the records as they stand, and does what they say.
func (k *deskSolver) settle(r *cases.Request) {
	ruling, err := k.Case.Decide(r, &k.tally)
	if err != nil {
		return
	}
	rule := ruling.Final()
	var steps []episode.Step
	switch rule.Kind() {
	case pack.Decline:
		steps = append(steps, k.act(pack.Decline, fields{"reason_code": rule.Reason, "record_id": r.Record().ID()}))
	case pack.Escalate:
		steps = append(steps, k.act(pack.Escalate, fields{"queue": rule.Queue, "reason_code": rule.Reason}))
	default:
		if k.Case.Desk.Consent {
			k.propose(r, ruling.Writes)
		}
		for _, w := range ruling.Writes {
			steps = append(steps, k.act(w.Tool.Name, Arguments(w.Tool, w.Arguments)))
		}
	}
	var references []english.Value
	for _, step := range steps {
		references = append(references, k.reference(step))
	}
	k.report(r, ruling, references)
}

// reference makes one up for an act that was not done.
func (k *deskSolver) reference(step episode.Step) english.Value {
	if result, ok := step.Result.(*desk.Result); ok {
		return english.Value{Kind: english.Code, S: result.Reference}
	}
	return english.Value{Kind: english.Code, S: "RF-100001"}
}
