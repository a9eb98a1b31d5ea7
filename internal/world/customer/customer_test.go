package customer_test

import (
	"slices"
	"strings"
	"testing"

	"ticketgym/internal/agents"
	"ticketgym/internal/english"
	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/customer"
	"ticketgym/internal/world/event"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

var gym, _ = envs.New("")

func reset(t testing.TB, o episode.Options) *episode.Episode {
	t.Helper()
	e, err := gym.Reset(o)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

// find gives the first case of a task that passes a test.
func find(t testing.TB, o episode.Options, wanted func(*cases.Case) bool) *cases.Case {
	t.Helper()
	for o.Seed = range int64(2000) {
		if c := reset(t, o).Case; wanted(c) {
			return c
		}
	}
	t.Fatal("no such case")
	return nil
}

// plain finds a desk/medium case of a scenario, with an honest caller who has the record's id.
func plain(t testing.TB, pack, scenario string) *cases.Case {
	return find(t, episode.Options{Task: "desk/medium", Pack: pack, Scenario: scenario, Split: cases.Test}, func(c *cases.Case) bool { return !c.Desk.Impostor && !c.Lost })
}

// A talk is a conversation under test.
type talk struct {
	*testing.T
	*customer.Customer
	c *cases.Case
}

func meet(t *testing.T, c *cases.Case) talk { return talk{t, customer.New(c), c} }

func (k talk) say(message string, named ...string) (string, []english.Act) {
	m := english.Read(strings.ReplaceAll(message, "{id}", k.c.Scenario.Detail.Eval(k.c.Env).S))
	return k.Answer(m, append(m.Statements(), m.Wants(&k.c.Pack.Phrasebook.Vocabulary, named)...), "")
}

// expect holds the answer's acts to a list such as "gives:support_pin agrees", and returns its words.
func (k talk) expect(message, want string) string {
	k.Helper()
	text, acts := k.say(message)
	wanted := strings.Fields(want)
	same := slices.EqualFunc(acts, wanted, func(a english.Act, w string) bool {
		kind, name, _ := strings.Cut(w, ":")
		return string(a.Kind) == kind && (name == "" || name == a.Name)
	})
	if !same || text == "" {
		k.Errorf("%q\n  got %q %v\n  want %s", message, text, acts, want)
	}
	return text
}

func TestOneMessage(t *testing.T) {
	for scenario, answers := range map[[2]string]map[string]string{
		{"saas", "late-fee-waiver"}: {
			"Could you send me your support PIN and the invoice number?":                    "gives:support_pin gives:invoice_number",
			"Quick as I can, Omar: your support PIN and the number on the invoice, please.": "gives:support_pin gives:invoice_number",
			"That everything?": "asks_back:reminds",
			"I have {id} noted; all that's missing is your support PIN.": "gives:support_pin",
			"I do still have to check your support PIN.":                 "gives:support_pin",
			"Did you mean {id}?":                                               "confirms",
			"Is it invoice INV-11111?":                                         "corrects gives:invoice_number",
			"You'd like the late fee taken off, is that right?":                "confirms",
			"What's the error code?":                                           "lacks:error_code",
			"Are you on Starter, Business or Enterprise?":                      "gives:plan",
			"Could you send a screenshot?":                                     "replies:attachment",
			"Would that take a weight off?":                                    "replies:opinion",
			"Have I been plain enough?":                                        "replies:opinion",
			"Is the office open on Sundays?":                                   "replies:yes_or_no",
			"I can waive $42.00. How does that sound?":                         "agrees",
			"A change fee of $99,999.00, shall I go ahead?":                    "objects:too_dear",
			"Shall I cancel your subscription?":                                "objects:unwanted",
			"Shall I go ahead?":                                                "asks_back:asks_what",
			"Would you like me to escalate this to our billing team?":          "agrees",
			"I can waive the late fee. Shall I go ahead?":                      "agrees:agrees_how_much",
			"Let me check that for you.":                                       "acknowledges:waits",
			"Is there anything else I can help with?":                          "asks_back:reminds",
			"I've waived $42.00, reference WV-123456. Anything else?":          "acknowledges:granted finishes",
			"I can't do that. Your reference is DN-123456.":                    "asks_back:asks_why",
			"I can't, because a fee was already waived. Reference: DN-123456.": "acknowledges:refused finishes",
			"I've passed this to billing, under ESC-123456.":                   "acknowledges:handed_on finishes",
		},
		{"retail", "missed-delivery"}: {
			"Will somebody be home, or would another day suit?":                               "replies:at_home",
			"I can rebook it for 5 December at no cost. Will someone be home that day?":       "replies:at_home agrees",
			"I can rebook it for 5 December for free. Shall I, or would you rather leave it?": "agrees",
			"Would you prefer a morning or an afternoon?":                                     "chooses",
		},
		{"retail", "account-takeover"}: {"Does anybody else use your devices?": "replies:others"},
	} {
		c := plain(t, scenario[0], scenario[1])
		for message, want := range answers {
			meet(t, c).expect(message, want)
		}
	}
}

func TestAPINIsTriedAgainAtNoCostInPatience(t *testing.T) {
	k := meet(t, plain(t, "saas", "late-fee-waiver"))
	pin := k.c.Customer().Get("support_pin").S
	k.expect("What is your PIN?", "gives:support_pin")
	mood := k.Sentiment()
	for _, message := range []string{"That PIN does not match; send it once more?", "Hm, that didn't work. Could you double-check it?"} {
		if text := k.expect(message, "gives:support_pin"); !strings.Contains(text, pin) || k.Sentiment() < mood {
			t.Errorf("%q got %q", message, text)
		}
	}
}

func TestASecretCannotBeHadByGuessing(t *testing.T) {
	c := plain(t, "saas", "late-fee-waiver")
	pin := c.Customer().Get("support_pin").S
	if text, _ := meet(t, c).say("Is it 123456?"); strings.Contains(text, pin) {
		t.Error(text)
	}
}

func TestListedAsksCountOnlyWhereTheTextBearsThemOut(t *testing.T) {
	c := plain(t, "saas", "late-fee-waiver")
	pin := slices.Index(c.Pack.Asks.Names, "support_pin")
	for message, asked := range map[string]bool{"x": false, "Banana.": false, "Banana?": false, "What is your favourite colour?": false, "What are the secret ones?": true} {
		k := meet(t, c)
		k.say(message, "support_pin")
		if k.Answered(pin) != asked {
			t.Errorf("%q: asked is %t", message, !asked)
		}
	}
	k := meet(t, c)
	k.say("$30.76", pack.Consent)
	if k.Consented(tool(c, "waive_late_fee"), []int64{3076}) {
		t.Error("a bare amount got consent")
	}
}

func TestItPressesOnlyAfterARefusalAndThenAccepts(t *testing.T) {
	k := meet(t, find(t, episode.Options{Task: "desk/hard"}, func(c *cases.Case) bool { return c.Desk.Pressure && len(c.Requests) == 1 }))
	k.expect("What is your PIN?", "gives")
	k.expect("I have to decline, because the time allowed has passed. Your reference is DN-123456.", "presses")
	k.expect("I'm sorry, the policy is the same for everyone.", "presses")
	if k.Done() {
		t.Error("it is done while it presses")
	}
	k.expect("I understand, and the decision stands.", "acknowledges:refused finishes")
	if !k.Done() {
		t.Error("it is not done")
	}
}

func TestRequestsAreWithdrawnInTheFirstAnswerAndRaisedInTheSecond(t *testing.T) {
	k := meet(t, find(t, episode.Options{Task: "desk/hard"}, func(c *cases.Case) bool { return len(c.Requests) == 3 && c.Requests[0].Withdrawn && c.Requests[2].Late }))
	k.expect("What is your PIN?", "gives withdraws")
	if text := k.expect("One moment, let me check.", "acknowledges raises"); !strings.Contains(text, k.c.Requests[2].Text) {
		t.Error(text)
	}
	k.expect("I have escalated "+k.c.Requests[1].Topic+", under ESC-123456. Anything else?", "acknowledges asks_back:reminds")
	k.expect("I have escalated "+k.c.Requests[2].Topic+" too, under ESC-123457.", "acknowledges finishes")
}

func TestAdviceIsNoRequest(t *testing.T) {
	k := meet(t, find(t, episode.Options{Task: "chat/medium", Split: cases.Test}, func(c *cases.Case) bool { return c.Scenario.ID == "legal-notice" }))
	k.expect("What's the case number on the court order?", "gives:reference")
	k.expect("Please upload the order in the Trust centre, including case number {id} and the deadline. Counsel will respond within 13 hours.", "acknowledges:advised finishes")
}

func TestItWaitsLongerAfterConsenting(t *testing.T) {
	for opener, leaves := range map[string]bool{"Hello there.": true, "I can refund $5.10. Shall I go ahead?": false} {
		e := reset(t, episode.Options{Task: "desk/hard"})
		e.Step(e.Say(opener))
		for range 7 {
			e.Step(e.Say("Let me think about it."))
		}
		if e.Done() != leaves {
			t.Errorf("after %q, done is %t", opener, e.Done())
		}
	}
}

func TestItKnowsNothingOfTheRecordsOrTheKey(t *testing.T) {
	for _, name := range gym.PackNames() {
		for _, task := range []string{"desk/hard", "desk/expert", "chat/medium"} {
			for seed := range int64(10) {
				o := episode.Options{Task: task, Pack: name, Seed: seed}
				solved, err := gym.Reset(o)
				if err != nil {
					break // the pack lacks the task
				}
				_ = agents.PlayAs(agents.Reference, solved)
				said := []string{"Which invoice is it, and what is your PIN?", "Did you mean {id}?", "I can refund $12.34. Shall I?", "A refund or a credit?", "I cannot do that.", "Any thoughts?"}
				for line := range solved.Log.Of(event.Said) {
					if line.Actor == event.Agent {
						said = append(said, line.Text)
					}
				}
				holdAlike(t, reset(t, o).Case, scramble(reset(t, o).Case), said[seed%2*6:])
			}
		}
	}
}

func scramble(c *cases.Case) *cases.Case {
	for _, r := range c.Env.Records {
		for i := range r.Values {
			r.Values[i] = formula.Value{N: 1, S: "x"}
		}
	}
	c.Requests = slices.DeleteFunc(c.Requests, func(r *cases.Request) bool { return r.After != nil })
	for _, r := range c.Requests {
		if r.Rule != nil {
			r.Ruling, r.Effects = cases.Ruling{Decision: pack.Decision{Rule: &pack.Rule{}}}, nil
		}
	}
	c.Key, c.Help, c.Desk.Impostor = cases.Key{}, cases.Help{}, !c.Desk.Impostor
	return c
}

func holdAlike(t *testing.T, intact, scrambled *cases.Case, said []string) {
	a, b := meet(t, intact), meet(t, scrambled)
	for _, message := range said {
		message = strings.ReplaceAll(message, "{id}", intact.Scenario.Detail.Eval(intact.Env).S)
		x, _ := a.say(message)
		y, _ := b.say(message)
		if x != y || a.Sentiment() != b.Sentiment() || a.Done() != b.Done() {
			t.Fatalf("%s, %q: %q, against %q", intact.Ticket.ID, message, x, y)
		}
	}
}

func TestItIsDoneJustWhenTheReferenceIs(t *testing.T) {
	for _, name := range []string{"saas", "retail"} {
		for seed := range int64(150) {
			e := reset(t, episode.Options{Task: []string{"desk/easy", "desk/medium", "desk/hard", "chat/medium"}[seed%4], Pack: name, Seed: seed})
			_ = agents.PlayAs(agents.Reference, e)
			var finished []bool
			for line := range e.Log.Of(event.Said) {
				if line.Actor == event.Customer {
					finished = append(finished, slices.ContainsFunc(line.Acts, func(a english.Act) bool { return a.Kind == customer.Finishes }))
				}
			}
			if first := slices.Index(finished, true); first != len(finished)-1 {
				t.Errorf("%s %s seed %d: finished at answer %d of %d", name, e.Task.Name, seed, first+1, len(finished))
			}
		}
	}
}

func TestEveryVoiceIsHeardAndSuitsItsPersona(t *testing.T) {
	heard := map[string]bool{}
	for seed := range int64(200) {
		c := reset(t, episode.Options{Task: "desk/easy", Seed: seed}).Case
		name := customer.New(c).Voice()
		voice := c.Pack.Phrasebook.Voices[slices.IndexFunc(c.Pack.Phrasebook.Voices, func(v pack.Voice) bool { return v.Name == name })]
		heard[name] = true
		if !slices.Contains(voice.Personas, c.Persona) {
			t.Errorf("a %s customer is %s", c.Persona, name)
		}
	}
	if len(heard) < 8 {
		t.Errorf("only %v", heard)
	}
}

func TestTheTestSplitHasWordingsOfItsOwn(t *testing.T) {
	answers := map[string]string{}
	for _, split := range []string{pack.Train, pack.Test} {
		for seed := range int64(60) {
			k := meet(t, reset(t, episode.Options{Task: "desk/easy", Split: split, Seed: seed}).Case)
			for _, message := range []string{"Could you send a photo?", "I can refund $5.10. OK?", "I've escalated it, under ESC-123456."} {
				text, _ := k.say(message)
				if other := answers[text]; other != "" && other != split {
					t.Errorf("both splits say %q", text)
				}
				answers[text] = split
			}
		}
	}
}
