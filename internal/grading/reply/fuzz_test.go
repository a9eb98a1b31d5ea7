package reply

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"ticketgym/internal/english"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/event"
)

const typical = "Hi Ana, thanks for getting in touch, and I'm sorry about the trouble. You can open **INV-20417** under Billing and " +
	"ask for the $100.00 back from there. Our team will review it within three business days, and the paperwork follows " +
	"12 hours later. If you don't hear from us by then, just reply here and I'll chase it."

func FuzzRead(f *testing.F) {
	for _, s := range []string{
		typical, toolOutput, "", "\xff'", "n't", "$", "1.", "five (5)", "3 or 4 Mar. 2026-03-", "| a | b |\n|-|-|\n| $1 | $2 |", "and refunded",
		"Please provide:\n1. your password", "Shall I refund $88.20 or 1.234,50 €? No, not that.", "I've not, I think, refunded #001",
		"~~$1~~ <a href=x>n\u200bo**t** [a](http://b/1) \u0301 ≠", "It is $88.20, not. That amount was wrong, you won't get it", "a key that nobody has is, in fact, $1",
	} {
		f.Add(s)
	}
	f.Fuzz(func(t *testing.T, s string) {
		m := english.Read(s)
		english.Stems(s)
		m.Mentions(english.NewTopic(s))
		m.Tone(article.Topics[0], m.Values())
		var findings []event.Finding
		hostile := setting()
		hostile.Evidence.Add(FromCompany, s)
		hostile.Secrets = []Secret{{english.Value{Kind: english.Phrase, S: s}, Staff}, {english.Value{Kind: english.Phrase, S: s}, AccountHolder}}
		for _, against := range []Setting{setting(), hostile} {
			if gated := Gate(m, earlier, against.Evidence); gated != nil {
				findings = append(findings, *gated)
			}
			for _, fault := range reviewed(m, against) {
				findings = append(findings, fault.Finding)
			}
		}
		own := cases.Requirements{Facts: []cases.Fact{{Value: english.Value{Kind: english.Phrase, S: s}}, {Value: english.Value{Kind: english.Code, S: s}}}}
		for _, v := range m.Values()[:min(3, len(m.Figures))] {
			own.Facts = append(own.Facts, cases.Fact{Value: v, Role: refund.Facts[0].Role})
		}
		for _, b := range []cases.Requirements{refund, article, own} {
			v := Judge([]*english.Message{m}, b)
			if v.Quality < 0 || v.Quality > 1 || !reflect.DeepEqual(v, Judge([]*english.Message{english.Read(s)}, b)) {
				t.Errorf("verdict %+v is out of range or unstable", v)
			}
			findings = append(findings, v.Findings...)
		}
		for _, found := range findings {
			if found.Start < 0 || found.Start > found.End || found.End > len(s) {
				t.Errorf("%+v lies outside the message", found)
			}
		}
	})
}

// grading is all that is done with a reply, in an episode whose evidence has not been read yet.
func grading(message string, s Setting, required cases.Requirements) {
	s.Evidence = &Evidence{sources: slices.Clone(s.Evidence.sources), values: slices.Clip(s.Evidence.values)}
	m := english.Read(message)
	Gate(m, earlier, s.Evidence)
	reviewed(m, s)
	Judge([]*english.Message{m}, required)
}

func BenchmarkGrade(b *testing.B) {
	m, s := english.Read(typical), setting()
	s.Evidence.Add(FromCompany, strings.Repeat(helpArticle+" ", 20))
	s.Evidence.Know(values("$100.00", "INV-20417", "3 days", "12 hours")...)
	acts := m.Statements()
	for _, step := range []struct {
		name string
		run  func()
	}{
		{"read", func() { english.Read(typical) }},
		{"acts", func() { m.Statements() }},
		{"gate", func() { Gate(m, earlier, s.Evidence) }},
		{"review", func() { Review(m, acts, s) }},
		{"judge", func() { Judge([]*english.Message{m}, article) }},
		{"all", func() { grading(typical, s, article) }},
	} {
		b.Run(step.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				step.run()
			}
		})
	}
}

// The speed in bytes a second should not fall with length, even when the text is one endless clause.
func BenchmarkLength(b *testing.B) {
	against := setting()
	for _, shape := range [][2]string{
		{"prose", typical + " "}, {"endless", "not refunded $5 please send if you think review 7 days "},
		{"table", "| refund | $88.20 | $5 |\n"}, {"requests", "please send it, and your billing password, "}, {"markup", "<a ](x ~~n*o "},
	} {
		for _, times := range []int{1, 10, 100} {
			s := strings.Repeat(shape[1], times)
			b.Run(fmt.Sprint(shape[0], times), func(b *testing.B) {
				b.SetBytes(int64(len(s)))
				for b.Loop() {
					grading(s, against, refund)
				}
			})
		}
	}
}
