package english

import (
	"slices"
	"strings"
	"testing"
)

func TestStems(t *testing.T) {
	for _, family := range []string{
		"refund refunds refunded refunding", "cancel cancelled canceled cancellation cancelling", "waive waived waiver waivers",
		"decide decided decision", "send sent sending", "apply applied applies", "verify verified verification", "owe owed owes owing",
		"add added adding", "use used using", "guarantee guaranteed guarantees", "escalate escalated escalation", "pay paid payment payments",
		"approve approval approved", "apologise apologize apologies apologized", "access accessed accesses", "reply replied replies",
		"investigate investigating investigation", "confirm confirmation confirmed", "need needed needs", "stop stopped", "enrol enrolled enrolment",
		"expire expired expiry expiration", "key keys", "fee fees", "write written writing", "address addresses", "promise promised",
	} {
		if stems := slices.Compact(Stems(family)); len(stems) != 1 {
			t.Errorf("%q gives %q", family, stems)
		}
	}
	if got := Stems("I can't find the **invoices** for INV-204!"); !slices.Equal(got, []string{"find", "invoic", "inv-204"}) {
		t.Errorf("got %q", got)
	}
}

func TestAffirms(t *testing.T) {
	for _, c := range []struct{ topic, affirms, onlyMentions, lacks string }{
		{"export", "Please export first.|Export it so you don't lose it.|Don't forget to export.|No problem, exports are free.|" +
			"I can't undo it, but you can export.|If you don't need it, export it.|At no cost you can export it",
			"You can't export.|Exporting is not possible.|Have you exported?|There is no export.|I can't offer a copy, a backup, or an export.|" +
				"It is not true that, today, you can export.|We are unable to export it", "An expert will help."},
		{"write off", "I've written it off.|We wrote the late fee off.", "We won't write that off.", "Write to us. Off we go."},
		{"request a refund", "Choose Request refund.|Request your refund there.", "", "Request it, refund pending."},
		{"do not click", "Don't click the link.|Please do not click it.", "", "Do click it."},
		{"no data was taken", "No data was taken.|No customer data was taken.", "I can't say that no data was taken.", "Data was taken."},
		{"data is safe", "Your data is completely safe.", "I cannot yet confirm whether your data is safe.", "Your data is not safe."},
		{"two-factor", "Turn on two factor sign-in.|Use Two‑Factor.", "", "Two things matter."},
	} {
		topic := NewTopic(c.topic)
		for want, list := range []string{c.lacks, c.onlyMentions, c.affirms} {
			for s := range strings.SplitSeq(list, "|") {
				if m := Read(s); s != "" && (m.Mentions(topic) != (want > 0) || m.Affirms(topic) != (want > 1)) {
					t.Errorf("%q in %q: mentions %v, affirms %v", topic, s, m.Mentions(topic), m.Affirms(topic))
				}
			}
		}
	}
}

func TestWords(t *testing.T) {
	if n := Read("I can't refund **$1,234.50** -- sorry!").Words(); n != 5 {
		t.Errorf("got %d words", n)
	}
}
