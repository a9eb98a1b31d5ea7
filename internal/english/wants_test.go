package english

import (
	"fmt"
	"strings"
	"testing"
)

var vocabulary = Vocabulary{
	Asks: asks, AskNames: askNames,
	Actions:   []Action{{Name: "refund", Words: NewTopic("refund"), Verbs: NewTopic("refund"), Object: NewTopic("invoice")}},
	Questions: []QuestionKind{{Name: "at_home", Cues: NewTopic("be home")}},
}

func TestWants(t *testing.T) {
	for message, want := range map[string]string{
		"What's your PIN, and what colour is the lamp?":          "requests:pin enquires:open",
		"That PIN was wrong. Could you send your PIN again?":     "requests:pin doubts",
		"Did you mean INV-59707?":                                "checks INV-59707",
		"Would you prefer a voucher or cash?":                    "seeks_consent gives_choice:a voucher gives_choice:cash",
		"Will somebody be home?":                                 "enquires:at_home",
		"That everything?":                                       "offers_more",
		"I can refund the invoice, less a $5 fee. Is that OK?":   "seeks_consent proposes:refund proposes charges $5.00",
		"That is $20 back to you. Apply it?":                     "seeks_consent offers $20.00 proposes",
		"I will not refund $20. OK?":                             "seeks_consent withholds:refund",
		"I have refunded $20, and you were charged $30 in June.": "offers $20.00 quotes $30.00",
	} {
		var got []string
		for _, a := range Read(message).Wants(&vocabulary, nil) {
			got = append(got, strings.TrimSuffix(fmt.Sprint(a.Kind, ":", a.Name), ":"))
			for _, v := range a.Values {
				got = append(got, v.String())
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q: got %q, want %q", message, strings.Join(got, " "), want)
		}
	}
}

func FuzzWants(f *testing.F) {
	for _, s := range []string{"", "?", "or?", "$5?", "Which would you prefer?", "A, or B, and which?", "Shall I", "I can", "Is that right?", "confirm: $5 or"} {
		f.Add(s)
	}
	f.Fuzz(func(t *testing.T, s string) {
		m := Read(s)
		for _, a := range m.Wants(&vocabulary, []string{"pin", Consent}) {
			if a.Span.First < 0 || a.Span.First > a.Span.Last || a.Span.Last >= len(m.Tokens) {
				t.Errorf("%+v in %q", a, s)
			}
		}
	})
}

// The time for each copy should not grow with their number.
func BenchmarkWants(b *testing.B) {
	for _, copies := range []int{1, 10, 100} {
		m := Read(strings.Repeat("Thanks for waiting. I can refund $12.50 on the invoice, or would you prefer a voucher? What is your PIN? ", copies))
		b.Run(fmt.Sprint(copies), func(b *testing.B) {
			for b.Loop() {
				m.Wants(&vocabulary, nil)
			}
		})
	}
}
