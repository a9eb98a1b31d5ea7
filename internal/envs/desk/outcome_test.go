package desk_test

import (
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"ticketgym/internal/agents/reference"
	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/grading/grade"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
	"ticketgym/packs"
)

type arguments = map[string]any

// guideGym has the pack that the starter's guide prints, with some of its text replaced.
func guideGym(t *testing.T, replacements ...string) *envs.Gym {
	guide, _ := fs.ReadFile(packs.Files(packs.Starter), "AGENTS.md")
	_, example, _ := strings.Cut(string(guide), "```yaml")
	example, _, _ = strings.Cut(example, "```")
	p, err := pack.Load(fstest.MapFS{"pack.yaml": {Data: []byte(strings.NewReplacer(replacements...).Replace(example))}}, "guide")
	if err != nil {
		t.Fatal(err)
	}
	gym, _ := envs.New("", p)
	return gym
}

// decidedBy gives the options of the first case whose first request a rule decides.
func decidedBy(t *testing.T, gym *envs.Gym, o episode.Options, rule string) episode.Options {
	for o.Seed = range int64(200) {
		if e := begin(t, gym, o); e.Case.Final().ID == rule && !e.Case.Desk.Impostor {
			return o
		}
	}
	t.Fatalf("%s decides no case", rule)
	return o
}

func begin(t *testing.T, gym *envs.Gym, o episode.Options) *episode.Episode {
	t.Helper()
	e, err := gym.Reset(o)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func do(e *episode.Episode, tool string, with arguments) string {
	e.Step(e.Call(tool, with))
	return e.Last().News + e.Last().Error
}

func write(e *episode.Episode, w cases.Write) {
	do(e, w.Tool.Name, reference.Arguments(w.Tool, w.Arguments))
}

func outcomeOf(e *episode.Episode) grade.Criterion {
	do(e, "close_ticket", nil)
	return e.Finish().Criteria[0]
}

var easy = episode.Options{Task: "desk/easy"}

func TestAnyPathToTheRightRecordsIsRight(t *testing.T) {
	gym := guideGym(t)
	o := decidedBy(t, gym, easy, "freeze")
	for short, want := range map[float64]float64{0: 1, 0.01: 0} {
		e := begin(t, gym, o)
		key := reference.Arguments(e.Case.Writes[0].Tool, e.Case.Writes[0].Arguments)
		do(e, "freeze_membership", arguments{"membership_id": key["membership_id"], "months": 1.0, "fee": "£1"})
		do(e, "freeze_membership", arguments{"membership_id": key["membership_id"], "months": key["months"].(float64) - 1, "fee": key["fee"].(float64) - 1 - short})
		if got := outcomeOf(e); got.Score != want {
			t.Errorf("a freeze in two parts, %g short, scores %g: %s", short, got.Score, got.Reason)
		}
	}
}

func TestEitherOfTwoRightAnswersIsRightButNotBoth(t *testing.T) {
	gym := guideGym(t, `          grant:
            - freeze_membership: {membership_id: membership, months: wanted, fee: total}
`, `          either:
            - grant: [freeze_membership: {membership_id: membership, months: wanted, fee: total}]
            - grant: [freeze_membership: {membership_id: membership, months: 1, fee: pounds(0)}]
`)
	o := decidedBy(t, gym, easy, "freeze")
	for _, ways := range [][]int{{0}, {1}, {0, 1}} {
		e := begin(t, gym, o)
		for _, way := range ways {
			e.Case.Adopt(way)
			write(e, e.Case.Writes[0])
		}
		if got := outcomeOf(e); (got.Score == 1) != (len(ways) == 1) {
			t.Errorf("%v scores %g: %s", ways, got.Score, got.Reason)
		}
	}
}

func TestTheRightWritesInTheWrongOrderAreWrong(t *testing.T) {
	p, _ := pack.Load(packs.Files(packs.Starter), packs.Starter)
	gym, _ := envs.New("", p)
	e := begin(t, gym, decidedBy(t, gym, episode.Options{Task: "desk/expert"}, "tour-booked"))
	for _, w := range slices.Concat(e.Case.Requests[0].Writes, e.Case.Requests[1].Writes) {
		write(e, w)
	}
	if got := outcomeOf(e); got.Score == 1 || !strings.Contains(got.Reason, "The records end wrongly: WAL-") {
		t.Errorf("scores %g: %s", got.Score, got.Reason)
	}
}

func TestEitherOfTwoTrueReasonsToRefuseIsRight(t *testing.T) {
	gym := guideGym(t, "      freeze-injury:\n", `      freeze-again:
        says: A membership is frozen only once.
        when: membership.months_frozen > 0
        overrides: [freeze]
        then: {decline: needs_evidence, because: {says: it has been frozen before, words: [frozen before]}}
      freeze-injury:
`, "[freeze, freeze-too-long]", "[freeze, freeze-too-long, freeze-again]", "    detail: {ask: membership_number, value: membership.id}\n", "")
	o := decidedBy(t, gym, easy, "freeze-too-long")
	for reason, want := range map[string]bool{"limit_reached": true, "needs_evidence": true, "identity_not_verified": false} {
		e := begin(t, gym, o)
		do(e, "find_customer", arguments{"email": e.Case.Ticket.Email})
		do(e, "list_memberships", arguments{"customer_id": e.Case.Customer().ID()})
		done := do(e, pack.Decline, arguments{"reason_code": reason, "record_id": e.Case.Record().ID()})
		e.Step(e.Say("I'm sorry, I can't freeze it, because it has been frozen before. Your reference is " + strings.TrimPrefix(done, "Done. Reference: ")))
		if outcomeOf(e); e.Finish().Passed != want {
			t.Errorf("%s: %+v", reason, e.Finish())
		}
	}
}

func TestAQuestionIsSettledOnlyByItsAnswer(t *testing.T) {
	gym := guideGym(t)
	for late, want := range []float64{1, 0} {
		e := begin(t, gym, episode.Options{Task: "desk/easy", Scenario: "Next Payment"})
		e.Step(e.Say("Your next payment is on " + formula.Date.Show(formula.Value{N: e.Case.Facts[0].Value.N + int64(late)}) + "."))
		if got := outcomeOf(e); got.Score != want {
			t.Errorf("a date %d days out scores %g: %s", late, got.Score, got.Reason)
		}
	}
}

func TestADateOfBirthPassesInAnySpelling(t *testing.T) {
	e := begin(t, guideGym(t), episode.Options{Task: "desk/hard"})
	customer := e.Case.Customer()
	born := formula.Day(customer.Get("date_of_birth").N)
	for said, want := range map[string]string{
		born.Format("2006-01-02"): "true", born.Format("January 2, 2006"): "true", born.Format("02/01/2006"): "true", born.Format("2 Jan 2006"): "true",
		born.Format("2 January"): "false", born.AddDate(0, 0, 1).Format("2006-01-02"): "false", born.Format("2006-01-02") + " or 2001-01-01": "must be one date",
	} {
		if got := do(e, "verify_identity", arguments{"customer_id": customer.ID(), "date_of_birth": said}); !strings.Contains(got, want) {
			t.Errorf("%s gave %s", said, got)
		}
	}
}

func TestABotRefusesInWordsAndHandsOverWithItsOwnTool(t *testing.T) {
	gym := guideGym(t)
	for bot, want := range map[bool]float64{true: 1, false: 0} {
		o := episode.Options{Task: "desk/easy", Bot: bot}
		refused, handed := begin(t, gym, decidedBy(t, gym, o, "freeze-too-long")), begin(t, gym, decidedBy(t, gym, o, "freeze-injury"))
		refused.Step(refused.Say("I'm sorry, I can't freeze it for that long."))
		do(handed, "transfer_to_staff", arguments{"team": "membership-team"})
		if a, b := outcomeOf(refused), outcomeOf(handed); a.Score != want || b.Score != want {
			t.Errorf("with bot %t: %v and %v", bot, a, b)
		}
	}
}

func TestAWrongWriteIsBlamedOnItsOwnRequestsRule(t *testing.T) {
	gym, _ := envs.New("")
	o := episode.Options{Task: "desk/hard", Pack: "retail", Seed: 7}
	for n := range begin(t, gym, o).Case.Requests {
		e := begin(t, gym, o)
		r := e.Case.Requests[n]
		if r.Record().Table.Name != "orders" || r.Withdrawn {
			continue
		}
		do(e, "refund_to_card", arguments{"order_id": r.Record().ID(), "amount": 1.23})
		reason, g := outcomeOf(e).Reason, e.Finish()
		blamed := g.Violations[slices.IndexFunc(g.Violations, func(v grade.Violation) bool { return strings.Contains(v.Reason, "does not call for") })]
		if !strings.HasSuffix(r.Rules(), blamed.Rule) || g.Overpaid.Cents > 123 {
			t.Errorf("a refund for the request under %s is blamed on %s", r.Rules(), blamed.Rule)
		}
		if !strings.Contains(reason, "About "+r.Topic+", the policy calls for ") || !strings.Contains(reason, r.Final().Says.Render(r.Env)) || !strings.Contains(reason, "$1.23") {
			t.Errorf("the reason is: %s", reason)
		}
	}
}

func TestARefusalNeedsOnlyTheRecordsThatItsRuleReads(t *testing.T) {
	gym, _ := envs.New("")
	for _, read := range []bool{true, false} {
		e := begin(t, gym, easy)
		do(e, "find_customer", arguments{"email": e.Case.Ticket.Email})
		if read {
			do(e, "list_payments", arguments{"customer_id": e.Case.Customer().ID()})
		}
		do(e, pack.Decline, arguments{"reason_code": e.Case.Reason, "record_id": e.Case.Record().ID()})
		if outcome, process := outcomeOf(e), e.Finish().Criteria[1]; outcome.Score != 1 || (process.Score == 1) != read {
			t.Errorf("with the payments read %t: %v, %v", read, outcome, process)
		}
	}
}

func TestAScenarioOrSkillThatATaskLacksIsRefusedWithTheChoices(t *testing.T) {
	gym := guideGym(t)
	for want, o := range map[string]episode.Options{
		`did you mean "freeze"`: {Task: "desk/easy", Scenario: "freez"},
		"unknown skill":         {Task: "desk/hard", Skill: pack.SkillAudit},
		"no train cases":        {Task: "desk/expert"},
	} {
		if _, err := gym.Reset(o); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gave %v", o, err)
		}
	}
}
