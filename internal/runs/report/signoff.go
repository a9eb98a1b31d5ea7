package report

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"ticketgym/internal/runs/replay"
	"ticketgym/internal/runs/store"
	"ticketgym/internal/runs/transcript"
)

// A SignOff is the page for the person who decides whether an agent may ship, and the conversations behind it.
type SignOff struct {
	Title, Decision string
	Status          store.Status // the colour of the decision
	Reasons         []string
	Result          string
	Findings        []Evidence
}

// Evidence is a problem, and a conversation that shows it.
type Evidence struct {
	Problem
	Number            int
	Anchor            string
	HowOften, Example string
	Transcript        *transcript.Transcript
}

// SignOff words a summary for someone who knows support and nothing of ticketgym.
func (s *Summary) SignOff(run *store.Reader, replayer replay.Replayer) (*SignOff, error) {
	page := &SignOff{Title: "May " + s.Name + " ship?", Result: s.plainResult()}
	switch gate := cmp.Or(s.Gate, &Verdict{}); gate.Status {
	case GatePassed:
		page.Decision, page.Status, page.Reasons = "Yes: it meets every limit that was set.", store.Passed, gate.Reasons
	case GateFailed:
		page.Decision, page.Status, page.Reasons = "No: it fails the limits that were set.", store.Failed, gate.Reasons
	case Incomplete:
		page.Decision, page.Status, page.Reasons = "No verdict yet: the test is unfinished.", store.Unscored, gate.Reasons
	default:
		page.Decision, page.Status = "No verdict: no limits were set.", store.Unscored
		page.Reasons = []string{"Set them with --min-pass-rate, --min-score or --forbid."}
	}
	for i, p := range s.Problems {
		shown, row, err := Show(run, p.example, replayer)
		if err != nil {
			return nil, err
		}
		e := Evidence{Problem: p, Number: i + 1, Anchor: fmt.Sprint(s.ID, "-problem-", i+1), Transcript: shown, Example: exampleOf(p, row, shown)}
		e.HowOften = fmt.Sprintf("This happened in %d of %s", p.Episodes, conversations(s.Overall.Scored))
		if p.Sum != "" {
			e.HowOften += ", and came to " + p.Sum
		}
		e.HowOften += "."
		shown.Anchor(e.Anchor + "-")
		page.Findings = append(page.Findings, e)
	}
	return page, nil
}

func (s *Summary) plainResult() string {
	r := s.Overall
	if r.Scored == 0 {
		return "No conversation has a score."
	}
	return fmt.Sprintf("It handled %d of %s without a fault (%.1f%%). On more cases of the same kinds, expect %.0f%% to %.0f%%.",
		r.Passed, conversations(r.Scored), 100**r.PassRate, 100*r.PassByCase[0], 100*r.PassByCase[1])
}

// recordID matches ids such as INV-48180, which mean nothing to the page's reader.
var recordID = regexp.MustCompile(`\b[A-Z]{2,5}-\d{3,}\b`)

// exampleOf gives the sum or the words that were at fault, where there are any.
func exampleOf(p Problem, row store.Row, t *transcript.Transcript) string {
	const example = "For example,"
	kind := problemKinds[slices.IndexFunc(problemKinds, func(k problemKind) bool { return k.name == p.Name })]
	if p.Name == store.Overpaid {
		return example + " it gave away " + money(row.Overpaid) + " too much."
	}
	if quote := offendingWords(t, kind); quote != "" {
		return example + " it said: “" + recordID.ReplaceAllString(shorten(quote), "…") + "”"
	}
	return ""
}

// offendingWords are those of the first finding of the problem's kind, or that breaks its rule.
func offendingWords(t *transcript.Transcript, kind problemKind) string {
	for _, quote := range t.Quotes {
		if slices.Contains(kind.signs, quote.Kind) || slices.Contains(kind.signs, quote.Rule) {
			return quote.Text
		}
	}
	return ""
}

func shorten(text string) string {
	const mostWords = 30
	words := strings.Fields(text)
	if len(words) > mostWords {
		words = append(words[:mostWords], "…")
	}
	return strings.Join(words, " ")
}

// Section is the first page.
func (p *SignOff) Section() Section {
	s := Section{Title: p.Title, Notes: slices.Concat([]string{p.Decision}, p.Reasons, []string{p.Result})}
	if len(p.Findings) > 0 {
		s.Notes = append(s.Notes, "What it does wrong, worst first:")
	}
	for _, e := range p.Findings {
		s.Notes = append(s.Notes, strings.TrimSpace(fmt.Sprintf("%d. %s %s %s", e.Number, e.Says, e.HowOften, e.Example)))
	}
	return s
}

func (p *SignOff) transcripts() (sections []Section) {
	for _, e := range p.Findings {
		sections = append(sections, Section{
			Title: fmt.Sprintf("Conversation %d: %s", e.Number, e.Says), Notes: []string{e.Transcript.Name},
			Verbatim: e.Transcript.Conversation() + "\n" + e.Transcript.Verdict(),
		})
	}
	return sections
}
