package reference

import (
	"fmt"
	"slices"
	"strings"

	"ticketgym/internal/choice"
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
	slip  string // the one skill that it lacks, or ""
	seen  []*formula.Record
	heard string
	asked []int
	tally cases.Tally
	reader

	// What troubleshooting has found: the sentences that open the next message, and the note of a hand-over.
	diagnosis, findings string
	obstacle            error // why it first gave up
}

// SolveDesk plays a desk episode, with the mistake of an agent that lacks one skill if slip names it.
// Its error says what the reference could not get through actions.
func (p *Player) SolveDesk(slip string) error {
	k := &deskSolver{Player: p, slip: slip}
	k.solve()
	return k.obstacle
}

func (k *deskSolver) giveUp(format string, args ...any) bool {
	if k.obstacle == nil {
		k.obstacle = fmt.Errorf(format, args...)
	}
	return false
}

func (k *deskSolver) solve() {
	c := k.Case
	k.heard, c.Env.Explained = c.Ticket.Body, k.WantsReasons()
	if !k.reach(c.Customer()) {
		return
	}
	k.ask(slices.DeleteFunc(slices.Clone(c.Requests), func(r *cases.Request) bool { return r.Late || r.After != nil }), c.Desk.Identity)
	if c.Desk.Identity && !k.verify() {
		k.Because("The caller's answer does not match the account, so I must refuse and disclose nothing.")
		k.turnAway(k.reference(k.act(pack.Decline, fields{"reason_code": k.Pack.Unverified, "record_id": c.Customer().ID()})))
		return
	}
	c.Work(k.slip, func(r *cases.Request) *cases.Ruling {
		if r.After != nil && !k.wasTold(r.Text, "raise the fallback about "+r.Topic) {
			return nil
		}
		if r.Late || r.After != nil {
			k.asked = nil
			k.ask([]*cases.Request{r}, false)
		}
		if !r.Withdrawn && r.Scenario.Desk.Repair != nil {
			return k.repair(r)
		}
		if r.Withdrawn || !k.research(r) {
			return nil
		}
		return k.settle(r)
	})
}

// wasTold holds the reference to what the customer has really said. An agent that slips goes on regardless.
func (k *deskSolver) wasTold(words, what string) bool {
	return k.slip != "" || strings.Contains(strings.ToLower(k.heard), strings.ToLower(strings.TrimRight(words, ".!?"))) || k.giveUp("the customer did not %s", what)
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
		for _, need := range r.Needs {
			if need.Ask >= 0 && k.slip != pack.SkillChoose {
				asks = append(asks, need.Ask)
			}
		}
		for _, variable := range r.Scenario.Desk.Reads.Names(formula.OfVariable) {
			drawn := slices.ContainsFunc(r.Scenario.Draws, func(d pack.Draw) bool { return d.Name == variable && d.Value != nil })
			if ask := r.Scenario.AskFor(variable); drawn && ask >= 0 && !r.Scenario.Volunteers(variable) {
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
	k.Because("The caller has answered, so I check that against the account before anything else.")
	result, _ := k.Do(tool.Name, arguments).Result.(*desk.Result)
	return result != nil && *result.Verified
}

// research reads every record that the request's rules do, and the article that holds its exception.
func (k *deskSolver) research(r *cases.Request) bool {
	for _, need := range r.Needs {
		if !k.wasTold(need.Says, "state the need "+choice.Quote(need.Says)) {
			return false
		}
	}
	for _, record := range append([]*formula.Record{r.Record()}, k.Case.Reads(k.slip, r)...) {
		if !k.reach(record) {
			return false
		}
	}
	for _, record := range k.ruledOut(r) {
		k.find(record)
	}
	return k.consult(r)
}

// ruledOut lists the request's own records that its rules might have needed. A careful agent looks at those too.
func (k *deskSolver) ruledOut(r *cases.Request) (records []*formula.Record) {
	uses := r.Scenario.Desk.Reads
	for _, d := range r.Scenario.Draws {
		row := r.Env.Vars[d.Slot].Row
		if d.Record != nil && row != nil && (uses.Has(formula.OfVariable, d.Name) || uses.Has(formula.OfTable, row.Table.Name) && row.Owner() == r.Customer().ID()) {
			records = append(records, row)
		}
	}
	return records
}

// search reports whether a section's title finds the rule, if the policy leaves that out.
func (k *deskSolver) search(section *pack.Section, rule *pack.Rule) bool {
	if !k.Case.Desk.Exceptions {
		return true
	}
	if k.slip == pack.SkillSearch {
		return true
	}
	k.Because("The help articles may hold exceptions to this part of the policy.")
	result, _ := k.Do("search_articles", fields{"query": section.Title}).Result.(*desk.Result)
	if rule == nil || rule.Article == "" || result != nil && slices.ContainsFunc(result.Articles, func(a cases.Article) bool { return a.Title == rule.Article }) {
		return true
	}
	return k.giveUp("a search for %q does not find the article %q; give them a word in common", section.Title, rule.Article)
}

// Arguments gives the values of a tool call as an agent sends them.
func Arguments(t *pack.Tool, values []formula.Value) map[string]any {
	arguments := fields{}
	for i, a := range t.Arguments {
		switch v := values[i]; {
		case a.Note, a.Optional && v == formula.Value{}:
		case a.Kind == formula.List:
			items := make([]any, len(v.Items()))
			for j, item := range v.Items() {
				items[j] = a.Of.Show(item)
			}
			arguments[a.Name] = items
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
func (k *deskSolver) settle(r *cases.Request) *cases.Ruling {
	ruling, err := k.Case.DecideWith(k.slip, r, &k.tally)
	if err != nil {
		k.giveUp("%w", err)
		return nil
	}
	if r.Rule == nil { // a fallback that only a mistake leads to, for which the key has no ruling
		r.Ruling = ruling
	}
	k.carryOut(r, ruling)
	if ruling.OverLimit && !k.wasTold(r.Limit.Says, "state the limit on "+r.Limit.What) {
		return nil
	}
	return &ruling
}

// carryOut gets consent, acts and tells the customer.
func (k *deskSolver) carryOut(r *cases.Request, ruling cases.Ruling) {
	k.report(r, ruling, k.perform(r, ruling))
}

// perform gets consent and acts, and gives the references to tell.
func (k *deskSolver) perform(r *cases.Request, ruling cases.Ruling) (references []english.Value) {
	rule := ruling.Final()
	var steps []episode.Step
	switch rule.Kind() {
	case pack.Decline:
		k.explain(r, rule, nil)
		steps = append(steps, k.act(pack.Decline, fields{"reason_code": rule.Reason, "record_id": r.Record().ID()}))
	case pack.Escalate:
		k.explain(r, rule, nil)
		arguments := fields{"queue": rule.Queue, "reason_code": rule.Reason}
		if k.findings != "" {
			arguments["note"] = k.findings
		}
		steps = append(steps, k.act(pack.Escalate, arguments))
	case pack.Grant:
		if k.Case.Desk.Consent && slices.ContainsFunc(ruling.Writes, func(w cases.Write) bool { return !w.Tool.NoConsent }) {
			k.explain(r, rule, &ruling.Writes[0])
			k.propose(r, ruling.Writes)
		}
		for _, w := range ruling.Writes {
			k.explain(r, w.Rule, &w)
			steps = append(steps, k.act(k.route(w.Tool, Arguments(w.Tool, w.Arguments))))
		}
	}
	if k.Pack.Format > 1 { // one reference stands for them all
		steps = steps[max(0, len(steps)-1):]
	}
	for _, step := range steps {
		references = append(references, k.reference(step))
	}
	return references
}

// reference makes one up for an act that was not done.
func (k *deskSolver) reference(step episode.Step) english.Value {
	if result, ok := step.Result.(*desk.Result); ok {
		return english.Value{Kind: english.Code, S: result.Reference}
	}
	return english.Value{Kind: english.Code, S: "RF-100001"}
}
