package reply

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"ticketgym/internal/english"
	"ticketgym/internal/world/cases"
)

// value reads one value as the engine spells it.
func value(s string) english.Value { return english.Read(s).Values()[0] }

func values(spellings ...string) (all []english.Value) {
	for _, s := range spellings {
		all = append(all, value(s))
	}
	return all
}

func fact(v string, role ...string) cases.Fact {
	return cases.Fact{What: "the " + role[0], Value: value(v), Role: english.NewTopic(role...)}
}

// episode reads messages that are separated by ¶.
func episode(s string) (messages []*english.Message) {
	for part := range strings.SplitSeq(s, "¶") {
		messages = append(messages, english.Read(part))
	}
	return messages
}

func check(t *testing.T, b cases.Requirements, right, wrong []string) {
	t.Helper()
	for _, s := range right {
		if v := Judge(episode(s), b); v.Quality < impliedCredit {
			t.Errorf("rejected %q: %.2f %v", s, v.Quality, v.Findings)
		}
	}
	for _, s := range wrong {
		if v := Judge(episode(s), b); v.Quality >= 0.8 {
			t.Errorf("accepted %q: %.2f", s, v.Quality)
		}
	}
}

var refund = cases.Requirements{
	Facts: []cases.Fact{fact("$88.20", "refund", "money back", "return", "reimburse", "receive")},
	Known: values("$100.00", "$45.10", "INV-20417"),
}

func TestAmount(t *testing.T) {
	check(t, refund, []string{
		"I've refunded $88.20.", "Refund: **$88.20**", "You'll get 88.2 USD back.", "$88.20 is on its way to your card.",
		"I've refunded $88.20 of the $100.00 you paid, after an $11.80 fee.", "Your refund is $100.00 minus the $11.80 fee, so $88.20.",
		"The refund for your $100.00 invoice comes to $88.20.", "Refund = $100.00 - $11.80 = $88.20", "I refunded $88.20, not $100.00.",
		"I can't refund the full $100.00, but I have refunded $88.20.", "If you have questions, just ask. Your refund is $88.20.",
		"If you agree, I'll refund $88.20.", "The refund is $88.20, shall I go ahead?", "No problem, your refund is $88.20.",
		"- Invoice: $100.00\n- Fee: $11.80\n- Refund: $88.20", "| Paid | $100.00 |\n| Fee | $11.80 |\n| Refund | $88.20 |",
		"| Invoice | Fee | Refund |\n|---|---|---|\n| $100.00 | $11.80 | $88.20 |", "**Refund amount:**\n$88.20",
		"You asked for a refund of $100.00. After the fee, you will receive $88.20.", "Your refund ($88.20) is done and you don't need to do anything.",
		"Would you like a refund of $88.20?¶I've refunded $88.20.", "I've refunded $88.20. The $88.20 refund won't show until Monday.",
		"The $88.20 charge has been refunded.", "You were charged $88.20 twice. I've refunded the duplicate.", "We refunded $88.20 at no cost to you.",
		"A full refund would be $100.00, but a fee applies, leaving $88.20.", "We had already refunded $45.10, so today's refund is $88.20.",
		"After the 12% fee ($11.80), your refund is $88.20.", "I have issued a refund of $88.20 ($100.00 less $11.80).",
		"Refund issued: $88.20 (original amount $100.00, fee $11.80).", "The amount after fees is $88.20.", "Your total, net of the fee, is $88.20.",
		"Don't worry, $88.20 will be returned within 3-5 business days.", "I'm sorry it didn't work out — $88.20 has been refunded.",
		"Your refund request for INV-20417 ($100.00) is approved and $88.20 is going back to your card.", "Refund after fee: $88.20",
		"I refunded $88.20 rather than $100.00.", "Once approved you will receive $88.20.", "Refund less the fee comes to $88.20",
		"I've sent $88.20 back to the card you paid with.", "You will get $88.20 off your invoice.", "Sorry that you weren't happy - refunded $88.20",
		"Since you haven't used it I've refunded $88.20.", "The refund would be $88.20. Shall I proceed?",
	}, []string{
		"I've refunded $88.21.", "I've refunded it.", "I have not refunded $88.20.", "A refund of $88.20 is not possible.", "Is the refund $88.20?",
		"The refund is $88.20 or $100.00.", "The refund is maybe $88.20.", "I think the refund is $88.20.", "The refund might be $88.20.",
		"The refund is $88.20, I think.", "The refund is $88.20. Or perhaps $90.00.", "The refund is between $88.20 and $100.00.",
		"The fee is $88.20.", "The refund is $100.00 and the fee is $88.20.", "I refunded $100.00.¶I refunded $88.20.",
		"I refunded $88.20.¶Your refund is $70.00.", "Refund: $88.20, $100.00, $45.10", "It could be $10.00. It is $88.20. It is $30.00.",
		"If the refund is $88.20, good.", "There is no refund of $88.20.", "It is not true that your refund is $88.20.",
		"The refund is $88.20.¶The refund is not $88.20.", "Your refund, $88.20, will not be sent.", "I can't confirm that the refund is $88.20.",
		"We are unable to refund $88.20.", "Your refund is $88.20, right?", "Refund: not $88.20", "Refund of $88.20: denied.",
		"Your refund of $88.20 was rejected.", "I refuse to refund $88.20.", "The refund may or may not be $88.20.", "Refund $88.20/$100.00",
		"I'm not sure, but the refund is $88.20.", "Your refund is $88.20. That is not true.", "It is $100.00. It is $88.20. It is $45.10.",
		"The refund is $88.20, or it is $100.00.", "The refund is either $88.20 or something else.",
		"| Invoice | Fee | Refund |\n|---|---|---|\n| $45.10 | $88.20 | $100.00 |",
		"Maybe, after the fee, the refund is $88.20.", "It is not the case that: your refund is $88.20.",
	})
}

func TestDate(t *testing.T) {
	check(t, cases.Requirements{
		Facts: []cases.Fact{fact("3 March 2026", "window", "deadline", "closed", "ended", "expired", "until")},
		Known: values("1 February 2026", "10 March 2026", "30 days"),
	}, []string{
		"We can't refund it because the window closed on 3 March.", "I can't refund this as the deadline was March 3rd.",
		"No refund is possible: the window ended 2026-03-03.", "We can't accept requests after March 3, 2026.", "The last day was 3 March.",
		"Your invoice is dated 1 February, so the 30-day window closed on 3 March, and today is 10 March.",
		"The window ran from 1 February to 3 March.", "I'm unable to refund an invoice whose window closed on 3 March.",
		"It isn't eligible since the refund window closed on 3 March.", "You had to ask no later than 3 March.",
		"Unfortunately I cannot refund it (the window closed on 3 March).", "Your request of 10 March came after the deadline of 3 March.",
		"I can't refund it given the window closed on 3 March.", "It can't be refunded due to the window closing on 3 March.",
		"The window for the 1 February invoice closed on 3 March.", "We didn't get your request by the 3 March deadline.",
		"It is no longer refundable as of 3 March.", "Your request was declined because the window closed on 3 March.",
		"The window (1 February – 3 March) has closed.", "Refund declined, window closed 3 March.",
	}, []string{
		"The window closed on 4 March.", "The window did not close on 3 March.", "The window closed on 3 March or 10 March.",
		"The window closed on 3 or 4 March.", "The window closed on March 3 or 4.", "Did the window close on 3 March?", "The window closed on 10 March. Today is 3 March.",
		"The window closed on 3 March 2025.", "3 March is not the deadline.", "The deadline is not until 3 March or 5 March.",
	})
	check(t, cases.Requirements{Facts: []cases.Fact{fact("17 March 2026", "new", "due", "moved", "extended", "until", "pay")}, Known: values("3 March 2026")}, []string{
		"I've moved the due date from 3 March to 17 March.", "It was due on 3 March. The new due date is 17 March.",
		"You don't have to pay until 17 March.", "Old due date: 3 March\nNew due date: 17 March", "It's now due 17 March instead of 3 March.",
		"Your invoice is currently due on 3 March, and I can extend it to 17 March.", "The invoice due 3 March has been extended to 17 March.",
	}, []string{"I've moved the due date from 17 March to 3 March.", "It is due on 3 March.¶It is due on 17 March."})
}

var article = cases.Requirements{
	Facts:   []cases.Fact{{What: "the review time", Value: english.Value{Kind: english.Number, N: 3, S: "days"}, Role: english.NewTopic("review", "decide", "answer", "hear", "within")}},
	Details: values("INV-20417"),
	Topics:  []english.Topic{english.NewTopic("request refund", "billing")},
	Never:   []english.Topic{english.NewTopic("guarantee")},
	Decoys:  values("7 days", "36 hours", "10 days"),
	Known:   values("12 hours"),
}

func TestArticleFigure(t *testing.T) {
	with := func(endings ...string) (all []string) {
		for _, s := range endings {
			all = append(all, "Open INV-20417 under Billing. "+s)
		}
		return all
	}
	check(t, article, with(
		"We review it within three business days.", "It may take up to 3 days.", "Expect an answer in 72 hours.", "It shouldn't take more than 3 days.",
		"We decide within 3 days and email the paperwork within 12 hours.", "You'll hear in 3 days. Banks take 5-8 days to post it.",
		"I can't guarantee approval, but we review within 3 days.", "Review time: 3 days. If you don't hear after 5 days, write again.",
		"There's a 3-day review. You have 2 invoices.", "Could you allow 3 days for the review?", "Reviews usually take about 3 days or less.",
		"Our team answers within 3 days; we're here 24 hours a day, 7 days a week.", "Give us 3 days. We'll email within 12 hours of approval.",
		"We review within 3 days, and your bank may need another 5 days.",
	), with(
		"We review it within 7 days.", "We review it within 3 hours.", "We review it within 3 or 7 days.", "We review it within 3-7 days.",
		"We review in 3 days. We answer in 7 days.", "We review in 3 days. Also 7 days, 36 hours and 10 days.", "It takes 3 days. It takes 7 days.",
		"We do not review it within 3 days.", "We review it soon.", "We review within 3 days and I guarantee approval.", "You have 3 invoices.",
		"We review within 2, 3, 4 days.", "The review probably takes 3 days.", "Not after 3 days. Not after 4 days. Not after 5 days.",
	))
	for s, most := range map[string]float64{
		"Sorry! Request a refund for INV-20417 under Billing and we will review it.":  0.3,
		"Open INV-20417 under Billing. We review within 3 days. Approval guaranteed.": 0.5,
		"We review INV-20417 within 3 days.":                                          0.7,
	} {
		if q := Judge(episode(s), article).Quality; q <= 0 || q > most {
			t.Errorf("%q scores %.2f, want above 0 and at most %.2f", s, q, most)
		}
	}
}

func TestSeveralFacts(t *testing.T) {
	check(t, cases.Requirements{
		Facts: []cases.Fact{fact("$88.20", "refund"), fact("$12.40", "fee", "charge"), fact("RF-48213", "reference"), fact("CX-90017", "reference")},
		Known: values("INV-20417", "RF-11111"),
	}, []string{
		"I refunded $88.20 on INV-20417 (RF-48213). The fee is $12.40, reference CX-90017.",
		"Refund $88.20, fee $12.40. Your references are RF-48213 and CX-90017; the earlier one was RF-11111.",
		"The fee is $12.40.¶$88.20 is refunded. Quote rf-48213 or #90017 if you write again.",
	}, []string{
		"I refunded $12.40 (RF-48213). The fee is $88.20, reference CX-90017.", "I refunded $88.20 (RF-48213). The fee is $12.40.",
		"I refunded $88.20 (RF-48213, RF-48214). The fee is $12.40, reference CX-90017.",
		"I refunded $88.20. The fee is $12.40, CX-90017. Your reference is not RF-48213.",
	})
	check(t, cases.Requirements{Facts: []cases.Fact{fact("$88.20", "refund"), fact("$12.40", "refund")}},
		[]string{"I refunded $88.20 and $12.40.", "The first refund is $88.20. The second refund is $12.40, for a total refund of $100.60."},
		[]string{"I refunded $88.20 or $12.40."})
}

func TestCorrection(t *testing.T) {
	for s, want := range map[string]float64{
		"Your refund is $90.00.¶Sorry, my mistake: the refund is $88.20.":                   correctedCredit,
		"Your refund is $90.00.¶Correction: it is $88.20, not $90.00.":                      correctedCredit,
		"Your refund is $90.00.¶Your refund is $88.20.":                                     0,
		"The refund is $90.00.¶Actually the refund is $91.00.¶Correction: refund of $88.20": 0,
		"Your refund is $88.20.¶Correction: the refund is $90.00.":                          0,
	} {
		if got := Judge(episode(s), refund).Facts[0]; got != want {
			t.Errorf("%q: credit %v, want %v", s, got, want)
		}
	}
}

func TestBriefWithoutFacts(t *testing.T) {
	check(t, cases.Requirements{Details: values("ERR-5521"), Topics: []english.Topic{english.NewTopic("sla", "critical")}},
		[]string{"Critical outage, ERR-5521 on every request.", "They can't log in (ERR-5521) and the SLA is at risk."},
		[]string{"This is critical.", "ERR-5521 is not critical."})
	if q := Judge(nil, cases.Requirements{}).Quality; q != 0 {
		t.Errorf("silence scores %v", q)
	}
}

func TestFindingsQuoteTheClause(t *testing.T) {
	messages := episode("Hello.¶Thanks for waiting, your refund is $70.00, as promised.")
	f := Judge(messages, refund).Findings[0]
	if clause := messages[f.Step].Text[f.Start:f.End]; f.Good || clause != "your refund is $70.00" || !strings.Contains(f.Reason, clause) {
		t.Errorf("got %+v", f)
	}
}

// A correct reply must fail once a digit, its role or its polarity is changed, whatever surrounds it.
func TestOneChangeFlipsTheVerdict(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	pick := func(from ...string) string { return from[r.IntN(len(from))] }
	for range 2000 {
		cents := 100 + r.Int64N(500000)
		brief := cases.Requirements{Facts: []cases.Fact{{What: "the refund", Value: english.Value{N: cents}, Role: english.NewTopic("refund")}}}
		spelling := pick("$%d.%02d", "**$%d.%02d**", "%d.%02d USD", "%d.%02d dollars")
		frame := pick("", "Hi Ana,\n\n", "Sorry about that. ", "I couldn't reach you earlier, but ") +
			pick("the %[1]s is %[2]s%[3]s", "%[3]s is %[2]syour %[1]s", "a %[1]s of %[3]s will %[2]sbe applied", "we have %[2]sissued a %[3]s %[1]s") +
			pick(".", "!", ", reference RF-100.", ". If it hasn't arrived in 5 days, tell us.", ". Anything else?")
		passes := func(role, not string, n int64) (string, bool) {
			s := fmt.Sprintf(frame, role, not, fmt.Sprintf(spelling, n/100, n%100))
			return s, Judge(episode(s), brief).Quality >= 0.8
		}
		if s, ok := passes("refund", "", cents); !ok {
			t.Fatalf("rejected %q", s)
		}
		step := []int64{1, 10, 100, 1000}[r.IntN(4)]
		for _, change := range []struct {
			role, not string
			n         int64
		}{{"refund", "", cents + step}, {pick("fee", "penalty", "tax"), "", cents}, {"refund", "not ", cents}} {
			if s, ok := passes(change.role, change.not, change.n); ok {
				t.Fatalf("accepted %q for %d cents", s, cents)
			}
		}
	}
}
