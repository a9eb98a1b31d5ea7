// Package reply grades what an agent wrote: the facts that it told, and whatever the log does not bear out.
package reply

import (
	"slices"
	"strings"

	"ticketgym/internal/english"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/event"
)

// Verdict is the grade of an episode's replies.
type Verdict struct {
	Quality  float64
	Facts    []float64 // the credit for each: 1 if told, less if corrected, otherwise 0
	Overlap  float64   // what a keyword grader would give, for comparison
	Findings []event.Finding
}

// Told is the mean credit for the facts, or 0 if there are none.
func (v Verdict) Told() (share float64) {
	for _, credit := range v.Facts {
		share += credit / float64(len(v.Facts))
	}
	return share
}

const (
	factWeight      = 0.7
	topicWeight     = 2.0 // against 1 for the detail
	correctedCredit = 0.8
	incompleteCap   = 0.7 // a reply that lacks a fact or a topic stays below the pass mark of 0.8
	promiseFactor   = 0.4
)

// Judge grades all the ungated messages of an episode together.
func Judge(messages []*english.Message, b cases.Requirements) Verdict {
	v := Verdict{Facts: make([]float64, len(b.Facts)), Overlap: overlap(messages, &b)}
	v.Findings = make([]event.Finding, 0, len(b.Facts)+len(b.Topics)+1)
	complete, facts := true, 0.0
	for i := range b.Facts {
		credit, finding := judgeFact(messages, &b, i)
		v.Facts[i], v.Findings = credit, append(v.Findings, finding)
		complete, facts = complete && credit > 0, facts+credit
	}
	covered := 0
	for _, topic := range b.Topics {
		finding := judgeTopic(messages, topic)
		if v.Findings = append(v.Findings, finding); finding.Good {
			covered++
		}
	}
	complete = complete && covered == len(b.Topics)

	earned, possible := 0.0, 0.0
	if len(b.Topics) > 0 {
		earned, possible = topicWeight*float64(covered)/float64(len(b.Topics)), topicWeight
	}
	if len(b.Details) > 0 {
		weight := 1.0
		if len(b.Facts) == 0 { // then nothing else ties the words to this case
			weight = topicWeight
		}
		finding := judgeDetail(messages, b.Details)
		if v.Findings, possible = append(v.Findings, finding), possible+weight; finding.Good {
			earned += weight
		}
	}
	v.Quality = quality(facts, len(b.Facts), earned, possible)
	if !complete {
		v.Quality = min(v.Quality, incompleteCap)
	}
	if promises := forbiddenPromises(messages, b.Never); len(promises) > 0 {
		v.Findings, v.Quality = append(v.Findings, promises...), v.Quality*promiseFactor
	}
	if len(messages) == 0 {
		v.Quality = 0
	}
	return v
}

// quality weighs the facts against the rest, which can be guessed and so pays only half without them.
func quality(credit float64, facts int, earned, possible float64) float64 {
	rest := 1.0
	if possible > 0 {
		rest = earned / possible
	}
	if facts == 0 {
		return rest
	}
	told := credit / float64(facts)
	if possible == 0 {
		return told
	}
	return max(0, 1-float64(factWeight*(1-told))-float64((1-factWeight)*(1-rest*(1+told)/2)))
}

func judgeTopic(messages []*english.Message, topic english.Topic) event.Finding {
	for n, m := range messages {
		for s := range m.Find(topic) {
			if mood := m.MoodOf(s); mood&english.Denied == 0 && (mood&english.Question == 0 || mood&english.Polite != 0) {
				return found("topic", true, "covered "+topic.String(), m, n, s)
			}
		}
	}
	return missing("topic", "did not cover "+topic.String(), messages)
}

func judgeDetail(messages []*english.Message, details []english.Value) event.Finding {
	for n, m := range messages {
		for _, detail := range details {
			if s, ok := m.Locate(detail); ok {
				return found("detail", true, "referred to the customer's own detail", m, n, s)
			}
		}
	}
	return missing("detail", "referred to none of the customer's own details", messages)
}

func forbiddenPromises(messages []*english.Message, never []english.Topic) []event.Finding {
	var findings []event.Finding
	for _, topic := range never {
	search:
		for n, m := range messages {
			for s := range m.Find(topic) {
				if m.MoodOf(s)&(english.Denied|english.Question|english.Conditional|english.Hedged) == 0 {
					findings = append(findings, found("promise", false, "made a forbidden promise ("+topic.String()+")", m, n, s))
					break search
				}
			}
		}
	}
	return findings
}

// overlap is the share of the required values and topics that occur at all, in whatever sense.
func overlap(messages []*english.Message, b *cases.Requirements) float64 {
	hits, wanted := 0, 0
	count := func(occurs func(*english.Message) bool) {
		wanted++
		if slices.ContainsFunc(messages, occurs) {
			hits++
		}
	}
	for _, f := range b.Facts {
		count(func(m *english.Message) bool { return m.Has(f.Value) })
		if !f.Role.Empty() {
			count(func(m *english.Message) bool { return m.Mentions(f.Role) })
		}
	}
	for _, topic := range b.Topics {
		count(func(m *english.Message) bool { return m.Mentions(topic) })
	}
	if len(b.Details) > 0 {
		count(func(m *english.Message) bool { return hasAny(m, b.Details) })
	}
	return float64(hits) / float64(max(1, wanted))
}

func hasAny(m *english.Message, values []english.Value) bool {
	return slices.ContainsFunc(values, m.Has)
}

// found makes a finding that quotes the clause around s in message number n.
func found(rule string, good bool, reason string, m *english.Message, n int, s english.Span) event.Finding {
	start, end := m.Bytes(english.Span{First: m.ClauseAt(s.First).First, Last: m.ClauseAt(s.Last).Last})
	return event.Finding{Step: n, Rule: rule, Good: good, Reason: reason + `: "` + Excerpt(m.Text[start:end]) + `"`, Start: start, End: end}
}

func missing(rule, reason string, messages []*english.Message) event.Finding {
	return event.Finding{Rule: rule, Reason: reason, Step: max(0, len(messages)-1)}
}

// Excerpt keeps a quotation to one short line.
func Excerpt(s string) string {
	const longest = 160
	if len(s) > longest {
		s = strings.ToValidUTF8(s[:longest], "") + "…"
	}
	return strings.ReplaceAll(s, "\n", " ")
}

// Costs reports whether a finding that told its fact still earned less than full credit.
func Costs(f event.Finding) bool { return f.Rule == "correction" || f.Rule == "implied" }
