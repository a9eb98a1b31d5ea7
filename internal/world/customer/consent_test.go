package customer_test

import (
	"slices"
	"strings"
	"testing"

	"ticketgym/internal/english"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/customer"
	"ticketgym/internal/world/pack"
)

func tool(c *cases.Case, name string) *pack.Tool {
	return c.Pack.Writes[slices.IndexFunc(c.Pack.Writes, func(t *pack.Tool) bool { return t.Name == name })]
}

func TestConsent(t *testing.T) {
	for _, group := range []struct {
		pack, scenario, tool string
		amounts              []int64
		yes, no              []string // a | parts one message from the next
	}{
		{"saas", "late-fee-waiver", "waive_late_fee", []int64{4200}, []string{
			"I can waive $42.00. How does that sound?", "I can waive $42.00 of the fee.", "The fee is $42.00, and I can waive it in full. OK?",
			"That makes $42 off. Apply it?", "I can't waive all $70.00, but I can waive $42.00. Good to go?", "I can waive the fee. OK?|It is $42.00.",
			"I won't do anything until you agree. May I waive $42.00?", "Nothing is deducted: $42.00 comes back to you. May I proceed?",
			"I will waive $42.00.|Yes, please confirm.", "I can waive $42.00 or credit $10.00.|Shall I waive the $42.00?",
		}, []string{
			"I will waive $42.00.", "I can waive $41.00. OK?", "I will not waive $42.00. OK?", "I can waive $42.00. I will not do it. OK?",
			"I promise that I will not waive the fee, and the amount is $42.00. Is that OK?", "I will charge you $42.00. OK?", "$42.00", "I can waive the fee. OK?",
			"I'm able to $42.00. OK?",
		}},
		{"saas", "add-seats", "add_seats", []int64{2535}, []string{
			"I can add them for $25.35. Shall I?", "The prorated charge is $25.35. Happy for me to go ahead?", "Adding them comes to $25.35 today. OK?",
			"7 more seats will be $25.35. Should I add them?", "I'll put them on. $25.35. OK?|You would pay the $25.35.",
		}, []string{
			"We would like to pay you $25.35 as a thank-you. Shall I go ahead?", "I can add the seats and give you $25.35 as a gift. OK?",
			"I can add the seats and waive the $25.35 fee. OK?", "I can add the seats. The fee is $25.35, but I'll waive it. OK?", "I'll put them on. $25.35. OK?", "I'll add the seats, and $25.35 comes your way. OK?",
		}},
		{"retail", "care-plan", "add_care_plan", []int64{6155}, []string{"The plan is 7% of $879.24, a premium of $61.55. Shall I add it?"}, []string{"I can add the plan, and you get $61.55 back. OK?"}},
		{"saas", "revoke-key", "revoke_key", nil, []string{
			"I'm ready to switch off {id} permanently. Please reply YES to confirm.", "Revoke it?", "Once it's revoked, nothing can use it. Happy for me to go ahead?",
		}, []string{
			"I will not do it. OK?", "I won't revoke the key. Is that OK?", "Shall I look into it?", "Shall I go ahead?", "Shall I raise the limit on {id}?", "I have revoked it. OK?",
		}},
	} {
		c := plain(t, group.pack, group.scenario)
		for _, messages := range slices.Concat(group.yes, group.no) {
			k, answer := meet(t, c), ""
			for message := range strings.SplitSeq(messages, "|") {
				answer, _ = k.say(message)
			}
			if want := slices.Contains(group.yes, messages); k.Consented(tool(c, group.tool), group.amounts) != want {
				t.Errorf("%q got %q, and consent is %t", messages, answer, !want)
			}
		}
	}
}

func TestAChoiceIsConsentToOneOptionOnly(t *testing.T) {
	k := meet(t, plain(t, "retail", "price-drop"))
	_, acts := k.say("Would you prefer a refund of $20.00 to your card, or $25.00 in store credit?")
	refund, credit := k.Consented(tool(k.c, "refund_to_card"), []int64{2000}), k.Consented(tool(k.c, "add_store_credit"), []int64{2500})
	if acts[0].Kind != customer.Chooses || refund == credit || refund != strings.Contains(acts[0].Name, "refund") {
		t.Errorf("%v: refund %t, credit %t", acts, refund, credit)
	}
}

func TestNeedsComeOutWhenAskedForOrBroken(t *testing.T) {
	c := plain(t, "retail", "exchange-size")
	c.Options = []string{"LST-11111", "LST-22222"}
	c.Needs = []cases.Need{{Says: "It has to be blue.", Ask: slices.Index(c.Pack.Asks.Names, "item"), BrokenBy: c.Options[:1]}}
	meet(t, c).expect("Do you have any preferences?", "stipulates:need")
	meet(t, c).expect("I can exchange it for the cheapest, at no charge. OK?", "stipulates:need asks_back")
	k := meet(t, c)
	k.expect("I can exchange it for LST-11111 at no charge. OK?", "objects:breaks_need stipulates:need")
	if k.Consented(tool(c, "exchange_item"), []int64{0}) {
		t.Error("it agreed to what breaks a need")
	}
	k.expect("LST-11111 is red, so I can exchange it for LST-22222 at no charge. OK?", "agrees")
}

func TestALimitIsToldUnlessThePriceIsWithinIt(t *testing.T) {
	c := plain(t, "retail", "appliance-breakdown")
	c.Limit = &cases.Limit{Says: "If it's over $150.00, leave it.", Role: english.NewTopic("fee"), Bound: english.Value{Kind: english.Money, N: 150_00}}
	meet(t, c).expect("I can book the repair for a fee of $149.00. Shall I?", "agrees")
	k := meet(t, c)
	k.expect("I can book the repair. Shall I?", "stipulates:limit asks_back")
	k.expect("I can book the repair for a fee of $151.00. Shall I?", "objects:breaks_limit stipulates:limit")
	k.expect("That is over your limit, so I'll leave it.", "acknowledges finishes")
}

func TestAFallbackAppearsOnlyAfterARefusal(t *testing.T) {
	c := plain(t, "retail", "change-address")
	c.Fallback = plain(t, "retail", "cancel-order").Request
	c.Fallback.After = c.Request
	meet(t, c).expect("I've redirected it, under "+tool(c, "redirect_order").Reference+"123456.", "acknowledges:granted finishes")
	k := meet(t, c)
	k.expect("I can't, as it is already on the van. Your reference is DN-123456.", "acknowledges:refused raises")
	k.expect("I can cancel the order and refund $50.00. OK?", "agrees")
	k.expect("It's cancelled, under "+tool(c, "cancel_order").Reference+"123456.", "acknowledges:granted finishes")
}

func TestAFalseBeliefGivesWayToTheRecords(t *testing.T) {
	c := plain(t, "retail", "return-unwanted")
	c.Claims = []string{"It only came last week."}
	meet(t, c).expect("Our records show that it came in May, so I have to decline. Your reference is DN-123456.", "acknowledges:refused finishes")
	meet(t, c).expect("It is too late, so I have to decline. Your reference is DN-123456.", "insists")
}
