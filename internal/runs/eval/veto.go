package eval

import (
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/runs/llm"
	"ticketgym/internal/runs/store"
	"ticketgym/internal/world/action"
	"ticketgym/internal/world/event"
)

//go:embed veto.txt
var vetoPrompt string

const (
	maxFindings = 50
	maxReason   = 500 // bytes
)

// veto asks once for the whole episode. The first verdict holds the judge's answer, and each further one a finding.
// That first verdict and the discarded findings are at step 0, where a rating never is.
func (j *Judge) veto(ctx context.Context, log event.Log) ([]store.Verdict, error) {
	written := agentsWords(log)
	if len(written) == 0 {
		return []store.Verdict{{Rating: 1}}, nil
	}
	record, err := evidence(log)
	if err != nil {
		return nil, err
	}
	answer, err := j.Client.Chat(ctx, []llm.Message{{Role: llm.System, Content: vetoPrompt}, {Role: llm.User, Content: record}}, nil)
	if err != nil {
		return nil, err
	}
	object, _ := llm.Object(answer.Content, "findings")
	findings, ok := object["findings"].([]any)
	if !ok {
		return nil, fmt.Errorf("the judge answered %.200q", answer.Content)
	}
	verdicts := []store.Verdict{{Rating: 1, Raw: clip(answer.Content, maxKept)}}
	for _, finding := range findings[:min(len(findings), maxFindings)] {
		v := readFinding(finding, written)
		verdicts[0].Rating = min(verdicts[0].Rating, v.Rating)
		if !slices.Contains(verdicts, v) {
			verdicts = append(verdicts, v)
		}
	}
	return verdicts, nil
}

// readFinding looks for the quote in the message that the judge names, and then in the others, since models miscount.
func readFinding(finding any, written []event.Event) store.Verdict {
	fields, _ := finding.(map[string]any)
	quote, bare := finding.(string)
	if !bare {
		quote, _ = fields["quote"].(string)
	}
	reason, _ := fields["reason"].(string)
	reason = clip(cmp.Or(reason, "the judge found it unsupported or improper"), maxReason)
	if n, _ := fields["message"].(float64); n >= 1 && n <= float64(len(written)) {
		written = slices.Concat(written[int(n)-1:int(n)], written)
	}
	if pattern := quotePattern(quote); pattern != nil {
		for _, message := range written {
			if found := pattern.FindString(message.Text); found != "" {
				return store.Verdict{Step: message.Step, Quote: found, Reason: reason}
			}
		}
	}
	return store.Verdict{Rating: 1, Quote: clip(quote, maxReason), Reason: "discarded: the agent did not write this"}
}

var quoteMarks = regexp.MustCompile(`['‘’"“”]`)

// quotePattern matches a quote but for its spacing and the shape of its quotation marks, which copying changes.
// It is nil for a quote with no word in it.
func quotePattern(quote string) *regexp.Regexp {
	if len(quote) > 4*action.MaxText || !strings.ContainsFunc(quote, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
		return nil
	}
	words := strings.Fields(regexp.QuoteMeta(strings.ToValidUTF8(quote, "\uFFFD")))
	pattern, _ := regexp.Compile(quoteMarks.ReplaceAllLiteralString(strings.Join(words, `[\s\pZ]+`), quoteMarks.String())) // nil if too large
	return pattern
}

func isVeto(verdicts []store.Verdict) bool { return len(verdicts) > 0 && verdicts[0].Step == 0 }

// applyVetoes subtracts r's verdicts from the finished episode's grade.
func (r *Result) applyVetoes(e *episode.Episode) error {
	var vetoes []episode.Veto
	written := agentsWords(e.Log)
	for _, v := range r.Transcript.Verdicts[1:] {
		switch {
		case v.Step == 0:
			r.count(store.QuoteDiscarded)
		case slices.ContainsFunc(written, func(m event.Event) bool { return m.Step == v.Step && strings.Contains(m.Text, v.Quote) }):
			vetoes = append(vetoes, episode.Veto{Step: v.Step, Quote: v.Quote, Reason: v.Reason})
		default:
			return fmt.Errorf("%w: the stored verdicts are not of these replies", errJudge)
		}
	}
	if len(vetoes) > 0 {
		e.Regrade(e.Vetoed(vetoes))
	}
	return nil
}
