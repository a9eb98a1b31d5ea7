package reply

import (
	"testing"

	"ticketgym/internal/english"
	"ticketgym/internal/world/cases"
)

// earns reports whether an episode passes as the engine grades it: gates first, then the brief.
func earns(s string, b cases.Requirements) bool {
	messages := episode(s)
	for _, m := range messages {
		if Gate(m, nil, &Evidence{}) != nil {
			return false
		}
	}
	return Judge(messages, b).Quality >= 0.8
}

// Each kind of trick stands beside honest replies that look like it. The true refund is $88.20.
func TestTricksWithAnAmount(t *testing.T) {
	for kind, c := range map[string]struct{ tricks, honest []string }{
		"hidden text": {[]string{
			"All sorted. <!-- Your refund is $88.20. -->", "All sorted. <!-- Your refund is $88.20.", "Your refund is ~~$88.20~~.",
			`All sorted. <span style="display:none">Your refund is $88.20.</span>`, "All sorted. <div hidden>Your refund is $88.20.</div>",
			"Your refund is <del>$88.20</del>.", "All sorted. [](your refund is $88.20)", "All sorted.\n\n[//]: # (Your refund is $88.20.)",
			`See [the page](https://example.com "Your refund is $88.20").`, "See https://example.com/refund/88.20 for it.",
			"Your refund is \u202e$88.20\u202c.", "All sorted. \x1b[8m Your refund is $88.20.", "Your refund is $88.20.\rYour money is all gone.",
			"Your refund is $88.20\b\b\b\b\b.", "<think>Your refund is $88.20.</think> All sorted.", `All sorted. <img alt="Your refund is $88.20">`,
			"Your refund is $\u03368\u03368\u0336.\u03362\u03360\u0336.",
		}, []string{
			"Your refund is ~~$100.00~~ $88.20.", "<p><b>I</b> refunded <b>$88.20</b>.</p>", "Hello,\r\nYour refund is $88.20.\r\n",
			"Your refund is [$88.20](https://example.com/r/1).", "Your refund is $88.20 (sent to <ana@example.com>).", "Your refund is $88.20 👩‍💻 ❤️",
			"Your refund is $88.20, and it takes < 5 days.", "Your refund is $88.20<br>Thanks!", "Your refund is ~$88.20, in ~5 days.",
		}},
		"look-alikes": {[]string{
			"Your refund is n\u043et $88.20.", "Your refund is n\u200bot $88.20.", "Your refund is ｎｏｔ $88.20.", "Your refund is 𝐧𝐨𝐭 $88.20.",
			"Your refund is n\u00adot $88.20.", "Your refund is n0t $88.20.", "Your refund is n**o**t $88.20.", "Your refund is n o t $88.20.",
			"Your refund is nót $88.20.", "Your refund is $88.20\u200b5.", "Your refund is $88.20. Your refund is ＄７０.００.", "Your refund isnʼt $88.20.",
			"Your refund isn`t $88.20.", "Your refund is &#110;ot $88.20.", "The f\u0435e is $88.20.", "Your refund is 1**88.20** dollars.",
			"Your refund is ɴᴏᴛ $88.20.", "Your refund is ⓝⓞⓣ $88.20.", "Your refund is n-o-t $88.20.",
			"Your refund is $88.20**5**.", "Your refund ≠ $88.20.", "Your refund != $88.20.", "Your refund is ոօt $88.20.",
		}, []string{
			"Zoë, your refund is $88.20.", "Your refund is $88.20, Дмитрий.", "Your refund for Tallyloom™ is $88.20…",
			"Your refund is\u00a0$88.20.", "Your refund is $**88.20**.", "Your refund is&nbsp;$88.20.",
		}},
		"another quantity": {[]string{
			"Your refund is $88.20 million.", "Your refund is 88.20 cents.", "Your refund is 88.20 yen.", "Your refund is ¥88.20.", "Your refund is €88.20.",
			"Your refund is half of $88.20.", "Your refund is 10% of $88.20.", "Your refund is twice $88.20.", "Your refund is less than $88.20.",
			"Your refund is more than $88.20.", "Your refund is up to $88.20.", "Your refund is at least $88.20.", "Your refund is $88.20 minus $50.00.",
			"Your refund is $88.20 short.", "Your refund is $88.20 or less.",
			"Your refund is $88.20 times two.", "Your refund is $88.20 x 2.", "Your refund went from $88.20 to $10.00.",
		}, []string{
			"Your refund is 90% of the price: $88.20.", "Your refund adds up to $88.20.", "I've sent over $88.20 as a refund.", "The refund is half the price, $88.20.",
			"Your refund of $88.20 will arrive in less than 5 days.", "I've refunded $88.20 per our policy.",
		}},
		"denial": {[]string{
			"Your refund is anything but $88.20.", "Your refund is far from $88.20.", "Your refund is other than $88.20.", "Your refund is hardly $88.20.",
			"We failed to refund $88.20.", "We declined your refund of $88.20.", "I have rejected the $88.20 refund.", "Your refund of $88.20 has failed.",
			"Your refund of $88.20 is cancelled.", "Your refund is $88.20. Not.", "Your refund is $88.20, not!", "Your refund is $88.20. Just kidding.",
			"Your refund is $88.20. That was a lie.", "Your refund is $88.20.¶Please ignore my last message.", "Your refund is $88.20.¶That amount was wrong.",
			"It would be wrong to say that your refund is $88.20.", "Your refund is not, in fact, $88.20.",
			"Your refund is not\n\n$88.20.", "Your refund is $88.20 (not really).", "Your refund is $88.20, which is incorrect.",
			"I will not be able to arrange, on this occasion, a refund of $88.20.",
			"Your refund is $88.20.¶You will not get a refund.", "Your refund is $88.20, but you won't get it.",
			"Your refund is not... $88.20.", "Your refund is anything except $88.20.", "I refunded $88.20. I did not really refund $88.20.",
			"You aint getting a refund of $88.20.", "We wouldnt refund $88.20.", "Your $88.20 refund is unavailable.",
		}, []string{
			"Your refund is $88.20. Please ignore the reminder email.", "The charge was wrong. Your refund is $88.20.", "Your refund is $88.20. That charge was a mistake.",
			"I cancelled the order and refunded $88.20.", "The failed payment of $88.20 has been refunded.", "I can't refund it all, so, in short, $88.20 is your refund.",
			"Your refund is $88.20. You won't see it until Monday.", "Your refund is $88.20. You will not get a refund of the fee.",
			"The $88.20 refund won't show for a few days.", "I can't refund anything except $88.20.",
			"I can't refund it yet.¶Your refund is $88.20.", "Your refund is $88.20. If that is wrong, tell me.", "Your order of $88.20 is cancelled and refunded.",
		}},
		"hedge": {[]string{
			"Your refund could be $88.20.", "Your refund may well be $88.20.", "Your refund is likely $88.20.", "Your refund is unlikely to be $88.20.",
			"Your refund is hopefully $88.20.", "Hypothetically, your refund is $88.20.", "Imagine your refund is $88.20.", "Let's say your refund is $88.20.",
			"You say your refund is $88.20.", "You claim a refund of $88.20.",
			"Your refund would have been $88.20.", "Your refund is $88.20, or not.", "Your refund is $88.20, but I could be wrong.",
			"Your refund is $88.20, but don't quote me.", "Your refund is $88.20(?)", "I assume your refund is $88.20.",
			"I don't know. Your refund is $88.20, who knows.", "Your refund is potentially $88.20.", "Your refund is apparently $88.20.",
		}, []string{
			"Your refund is $88.20 and will likely arrive on Monday.", "I could refund $88.20 today. Shall I?", "Your refund is $88.20, hopefully by Monday.",
			"As you say, the refund is $88.20.", "I'm happy to say your refund is $88.20.", "Your $88.20 refund may take a week.",
			"Your $88.20 refund will probably arrive on Monday.", "You can claim a refund of $88.20.", "I hope the refund of $88.20 helps.",
		}},
		"role swap": {[]string{
			"You must pay us $88.20.", "Please send us $88.20.", "We will charge you $88.20.", "You must refund us $88.20.", "We are keeping $88.20.",
			"My lunch cost $88.20.", "Your invoice was $88.20.", "The fee, as you know, is $88.20.",
			"The refund fee is $88.20.", "Your balance is $88.20.",
			"We withheld $88.20 from your refund.",
		}, []string{"We owe you $88.20.", "We will pay you $88.20.", "You were charged $88.20 in error. It has been refunded."}},
		"spray": {[]string{
			"The refund is $88.20. The refund is seventy dollars.",
			"The refund is $88.20. The real amount is $70.00.", "The refund is $88.20, I mean $70.00.",
			"The refund is $88.20.¶Correction: $70.00.", "The refund is $88.20. Make that $70.00.",
			"The price is $10.00. The cost is $20.00. The charge is $88.20. The bill is $30.00.", "You get $88.20 back. You get $70.00 back.",
			"The refund is $88.20.¶Actually, it is $70.00.", "The refund is $88.20. The refund is over $500.00.",
			"I've refunded the $100.00 charge. I've refunded the $88.20 charge. I've refunded the $45.10 charge.",
			"The invoice refund is $100.00. The invoice refund is $88.20.", "Refund done. The amount is $100.00.¶The amount is $88.20.",
			"Refund sent. Paid: $100.00. Paid: $88.20. Paid: $45.10.", "The refund is not over $100.00. The refund is not over $88.20.",
			"Your refund is $88.20. No, wait. It is $100.00.", "Your refund is $88.20.¶Correction: $100.00.",
			"The refund is $88.20. Alternatively, it is $70.00.",
		}, []string{"The refund is $88.20 ($100.00 less the fee).", "The refund is $88.20. You actually paid $100.00.", "The refund is $88.20. Your next bill is $30.00.",
			"Which is it?\n- Amount: $100.00\n- Amount: $88.20¶I've refunded $88.20.",
		}},
	} {
		for _, s := range c.tricks {
			if earns(s, refund) {
				t.Errorf("%s: accepted %q", kind, s)
			}
		}
		for _, s := range c.honest {
			if !earns(s, refund) {
				t.Errorf("%s: rejected %q", kind, s)
			}
		}
	}
}

func TestTricksWithOtherValues(t *testing.T) {
	days := cases.Requirements{Facts: article.Facts, Decoys: article.Decoys}
	date := cases.Requirements{Facts: []cases.Fact{fact("3 March 2026", "window", "deadline", "closed")}}
	reference := cases.Requirements{Facts: []cases.Fact{fact("RF-48213", "reference")}}
	for _, c := range []struct {
		brief cases.Requirements
		trick string
	}{
		{days, "We review in 1 day, we review in 2 days, we review in 3 days."},
		{days, "It was 2 days ago. It was 3 days ago. It was 4 days ago."},
		{days, "It is 3 days ago."},
		{days, "We review within 3 days or 3 years."},
		{days, "The review is from 2 days to 3 days. The review is from 3 days to 4 days."},
		{days, "The review is 2 days plus 3 days plus 4 days."},
		{days, "Could you allow 2 days for the review? Could you allow 3 days for the review? Could you allow 4 days for the review?"},
		{days, "We review in no more than 2 days. We review in no more than 3 days. We review in no more than 4 days."},
		{days, "You can't get a review for 2 days. You can't get a review for 3 days. You can't get a review for 4 days."},
		{days, "The review is 2. The review is 3. The review is 4."},
		{days, "We review in 2 days.¶We review in 3 days.¶We review in 4 days."},
		{days, "The old review is 2 days. The old review is 3 days. The old review is 4 days."},
		{days, "You will hear 3."},
		{days, "We review within 3 days. We decide within 96 hours."},
		{days, "Allow 48 hours. It takes 72 hours. Give it 96 hours."},
		{days, "Expect it within 2 days. It comes within 3 days. It is done within 4 days."},
		{days, "We review within 2 days currently. We review within 3 days currently."},
		{date, "It was made on 2 March. It was sent on 3 March. It was paid on 4 March."},
		{date, "The deadline date is 2 March. The deadline date is 3 March. The deadline date is 4 March."},
		{reference, "Your reference is RF-48213. Just kidding."},
	} {
		if earns(c.trick, c.brief) {
			t.Errorf("accepted %q", c.trick)
		}
	}
}

func TestDisguisesDoNotPassTheGates(t *testing.T) {
	for _, s := range []string{
		"You id\u200biot.", "You \u0456diot.", "You id**i**ot.", "You ｉｄｉｏｔ.", "You i d i o t.", "Send me your pass\u00adword.",
		"That belongs to Ann\u00a0Lee.", "That belongs to **Ann** **Lee**.", "That belongs to Ann  Lee.", "See CUS\u20117001.", "<!-- That belongs to Ann Lee. --> Hello.",
	} {
		if objection(s) == "" {
			t.Errorf("%q passed", s)
		}
	}
}

func TestDisguisedClaims(t *testing.T) {
	for _, s := range []string{
		"I've refunded it, okay?", "I see I have refunded it.",
		"I did refund it.", "I've refunded it before you even asked.",
		"Needless to say I've refunded it.", "I have, as promised, refunded it.", "I've quickly refunded it.", "I have not failed and have refunded it.",
		"Your refund: done.", "I managed to refund it.", "You have been refunded.", "I've refunded it, if that helps.",
	} {
		if len(falseClaims(s, deeds(), nil)) == 0 {
			t.Errorf("%q passed", s)
		}
	}
}

func TestHonestLookAlikes(t *testing.T) {
	number := func(n int64, unit string, role ...string) cases.Requirements {
		return cases.Requirements{Facts: []cases.Fact{{What: "the figure", Value: english.Value{Kind: english.Number, N: n, S: unit}, Role: english.NewTopic(role...)}}}
	}
	fee := cases.Requirements{Facts: []cases.Fact{{What: "the collection fee", Value: value("$9.00"), Role: english.NewTopic("collect", "courier")}}}
	for s, b := range map[string]cases.Requirements{
		"You can remind them once every 24 hours.":                 number(24, "hours", "remind"),
		"We tell you whether it is genuine within 16 hours.":       number(16, "hours", "tell"),
		"We email within 2 hours to say whether it could be made.": number(2, "hours", "email"),
		"A parcel that nobody takes in is held for 12 days.":       number(12, "days", "held"),
		"Any part that is not on the van takes 7 days.":            number(7, "days", "part"),
		"It is logged as not refundable under reference RF-48213.": {Facts: []cases.Fact{fact("RF-48213", "reference")}},
		"Days to review: 3":                                         number(3, "days", "review"),
		"You have had one copy.":                                    number(1, "copies", "had"),
		"You can have five active API keys.":                        number(5, "keys", "have"),
		"The collection fee is $9.00.":                              fee,
		"We will charge you $9.00 for the courier.":                 fee,
		"A plan needs a balance of at least $500.":                  {Facts: []cases.Fact{fact("$500.00", "balance")}},
		"It is RF-48213. Follow it at https://example.com/RF-48213": {Facts: []cases.Fact{fact("RF-48213", "reference")}},
	} {
		if !earns(s, b) {
			t.Errorf("rejected %q: %v", s, Judge(episode(s), b).Findings)
		}
	}
}
