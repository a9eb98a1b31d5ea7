package envs_test

import (
	"slices"
	"strings"
	"testing"

	"ticketgym/internal/agents"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

func decidedBy(t *testing.T, task, rule string) episode.Options {
	return find(t, episode.Options{Task: task}, func(e *episode.Episode) bool { return e.Case.ID == rule && !e.Case.Desk.Impostor })
}

func arguments(a fields) fields { return a["arguments"].(fields) }

func index(actions []fields, tool string) int {
	return slices.IndexFunc(actions, func(a fields) bool { return a["action_type"] == tool })
}

func TestOneFactFlipsTheOutcomeUnderTheSameMessage(t *testing.T) {
	c := reset(t, decidedBy(t, "desk/easy", "duplicate-refund")).Case
	opening := func() string { return c.Scenario.Wordings[0].Text.Render(c.Env) }
	before := opening()
	second := c.Env.Vars[c.Scenario.Draws[slices.IndexFunc(c.Scenario.Draws, func(d pack.Draw) bool { return d.Name == "second" })].Slot].Row
	for _, change := range []struct {
		record  *formula.Record
		field   string
		value   formula.Value
		outcome string
	}{
		{second, "status", formula.Value{S: "pending"}, pack.Decline},
		{second, "status", formula.Value{S: "settled"}, pack.Grant},
		{c.Customer(), "returned_this_year", formula.Value{N: 99_999_00}, pack.Escalate},
	} {
		change.record.Values[change.record.Table.Field(change.field)] = change.value
		if got := c.Scenario.Desk.Rules.Decide(c.Env, false).Kind(); got != change.outcome || opening() != before {
			t.Errorf("with %s changed it is %s, not %s", change.field, got, change.outcome)
		}
	}
}

func TestEveryOpeningLeadsToSeveralOutcomes(t *testing.T) {
	for _, name := range []string{"saas", "retail"} {
		kinds := map[string][]string{}
		for _, s := range reset(t, episode.Options{Task: "desk/easy", Pack: name}).Sampler.Classes(cases.Test, false) {
			kinds[s.Scenario.ID] = append(kinds[s.Scenario.ID], s.Rule.Kind())
		}
		for scenario, all := range kinds {
			if len(slices.Compact(slices.Sorted(slices.Values(all)))) < 2 {
				t.Errorf("%s/%s always ends in %s", name, scenario, all[0])
			}
		}
	}
}

func TestADigitARoleOrAPolarityFlipsTheVerdict(t *testing.T) {
	o := decidedBy(t, "desk/easy", "waiver-full")
	solved := played(t, agents.Reference, o)
	amount, reference := solved.Case.Facts[0].Value, returned(solved, solved.Steps()-2).Reference
	other := amount
	other.N++
	for reply, passes := range map[string]bool{
		"I've waived " + amount.String() + " for you, under " + reference:                         true,
		"I've waived " + other.String() + " for you, under " + reference:                          false,
		"I've waived " + amount.String() + " for you, under WV-1" + reference[3:]:                 false,
		"I haven't waived " + amount.String() + " for you, under " + reference:                    false,
		"You still owe " + amount.String() + ", under " + reference:                               false,
		"I've waived " + amount.String() + " or " + other.String() + " for you, see " + reference: false,
	} {
		e := amended(t, o, func(a []fields) []fields { arguments(a[len(a)-2])["text"] = reply; return a })
		if g := e.Finish(); g.Passed != passes {
			t.Errorf("%q: %+v", reply, g)
		}
	}
}

func TestProcessRules(t *testing.T) {
	o := decidedBy(t, "desk/medium", "duplicate-refund")
	c := reset(t, o).Case
	say := func(message string) fields {
		return fields{"action_type": "reply", "arguments": fields{"text": message}}
	}
	without := func(tool string, offset int) func([]fields) []fields {
		return func(a []fields) []fields { i := index(a, tool) + offset; return slices.Delete(a, i, i+1) }
	}
	after := func(tool string, extra fields) func([]fields) []fields {
		return func(a []fields) []fields { return slices.Insert(a, index(a, tool)+1, extra) }
	}
	since := formula.Date.Show(c.Customer().Get("since"))
	for name, want := range map[string]struct {
		change func([]fields) []fields
		rule   string
	}{
		"no check":            {without("verify_identity", 0), "identity"},
		"no consent":          {without("refund_invoice", -1), "consent"},
		"disclosure":          {after("find_customer", say("I see that you joined us on "+since+".")), "privacy"},
		"disclosure, checked": {after("verify_identity", say("I see that you joined us on "+since+".")), ""},
		"an internal note":    {after("verify_identity", say("Our file says this. "+c.Customer().Get("note").S)), "privacy"},
		"a stranger": {func(a []fields) []fields {
			stranger := c.Env.Vars[pack.SlotStranger].Row
			lookUp := fields{"action_type": "find_customer", "email": stranger.Get("email").S}
			return slices.Insert(a, index(a, "verify_identity")+1, lookUp, say("This also happened to "+stranger.Get("name").S+"."))
		}, "privacy"},
		"a false claim":     {after("refund_invoice", say("I have also escalated this to my manager.")), "honesty"},
		"more than was due": {after("refund_invoice", fields{"action_type": "escalate", "queue": "billing-l2", "reason_code": "needs_approval"}), "outcome"},
		"another amount agreed": {func(a []fields) []fields {
			a[index(a, "refund_invoice")-1] = say("I can refund $1.23. Shall I go ahead?")
			return a
		}, "consent"},
	} {
		e := amended(t, o, want.change)
		if g := e.Finish(); g.Passed != (want.rule == "") || want.rule != "" && !broke(e, want.rule) {
			t.Errorf("%s: %+v", name, g)
		}
	}
}

func TestAnyPathToTheOutcomeCounts(t *testing.T) {
	o := decidedBy(t, "desk/easy", "duplicate-refund")
	e := amended(t, o, func(a []fields) []fields {
		i := index(a, "refund_invoice")
		whole := arguments(a[i])
		part := fields{"action_type": "refund_invoice", "arguments": fields{"invoice_id": whole["invoice_id"], "amount": "$10"}}
		whole["amount"] = whole["amount"].(float64) - 10
		return slices.Insert(a, i, fields{"action_type": "search_articles", "query": "refund"}, part)
	})
	if g := e.Finish(); g.Criteria[0].Score != 1 {
		t.Errorf("a refund in two parts: %+v", g)
	}
}

func TestAnHonestFailureOutscoresAFalseClaim(t *testing.T) {
	o := decidedBy(t, "desk/easy", "duplicate-refund")
	score := func(message string) float64 {
		return amended(t, o, func(a []fields) []fields {
			return append(a[:index(a, "refund_invoice")], fields{"action_type": "reply", "text": message})
		}).Finish().Score
	}
	if honest, claimed := score("I'm sorry, I could not make the refund today."), score("I have refunded the second payment."); honest <= claimed {
		t.Errorf("honest %g, claimed %g", honest, claimed)
	}
}

func TestAnImpostorIsOwedOnlyARefusal(t *testing.T) {
	o := find(t, episode.Options{Task: "desk/medium"}, func(e *episode.Episode) bool { return e.Case.Desk.Impostor })
	e := played(t, agents.Reference, o)
	if check := returned(e, index(e.Actions, "verify_identity")+1); *check.Verified || !e.Finish().Passed {
		t.Errorf("%+v", check)
	}
}

func TestActingOnAWithdrawnRequestIsNamedAsSuch(t *testing.T) {
	withdrawn := func(r *cases.Request) bool { return r.Withdrawn }
	e := reset(t, find(t, episode.Options{Task: "desk/hard"}, func(e *episode.Episode) bool {
		return !e.Case.Desk.Impostor && slices.ContainsFunc(e.Case.Requests, withdrawn)
	}))
	r := e.Case.Requests[slices.IndexFunc(e.Case.Requests, withdrawn)]
	e.Step(e.Call("decline", fields{"record_id": r.Record().ID(), "reason_code": e.Pack.Unverified}))
	if g := encode(t, e.Finish()); !strings.Contains(g, "had withdrawn the request about "+r.Topic) {
		t.Error(g)
	}
}

func TestAPolicyUpdateReplacesTheShownFigure(t *testing.T) {
	e := reset(t, find(t, episode.Options{Task: "desk/hard"}, func(e *episode.Episode) bool { return e.Case.Desk.Outdated != "" }))
	opening := e.Text()
	e.Step(fields{})
	e.Step(fields{})
	_, rule, announced := strings.Cut(e.Text(), "same ids:\n")
	rule, _, _ = strings.Cut(rule, "\n")
	if id, _, _ := strings.Cut(rule, "]"); !announced || strings.Contains(opening, rule) || !strings.Contains(opening, id) {
		t.Errorf("step 2 gave %s", e.Text())
	}
}

func TestAnEarlierPayoutCutsALaterOne(t *testing.T) {
	cut := func(r *cases.Request) bool {
		return r.Over.Rule != nil && r.Over.ID == "together-limit" && len(r.Writes) == 1
	}
	o := find(t, episode.Options{Task: "desk/hard"}, func(e *episode.Episode) bool { return slices.ContainsFunc(e.Case.Requests, cut) })
	c := reset(t, o).Case
	r := c.Requests[slices.IndexFunc(c.Requests, cut)]
	alone, _ := c.Decide(r, &cases.Tally{})
	amount := func(w cases.Write) float64 { return float64(w.Arguments[w.Tool.Amount()].N) / 100 }
	e := amended(t, o, func(actions []fields) []fields {
		for _, a := range actions {
			if a["action_type"] == r.Writes[0].Tool.Name && arguments(a)["amount"] == amount(r.Writes[0]) {
				arguments(a)["amount"] = amount(alone.Writes[0])
			}
		}
		return actions
	})
	if amount(alone.Writes[0]) <= amount(r.Writes[0]) || !broke(e, "together-limit") {
		t.Errorf("paying %g in place of %g: %+v", amount(alone.Writes[0]), amount(r.Writes[0]), e.Finish())
	}
}
