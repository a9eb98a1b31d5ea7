package main

import (
	"context"
	"fmt"
	"math"
	"strings"
	"time"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/wire"
	"ticketgym/internal/world/action"
)

// length times steps in this process, since a transport's fixed cost would hide
// growth that is worse than linear.
func (t *tableCmd) length(context.Context) error {
	reply := func(sentences int) []action.Action {
		return []action.Action{{"action_type": "draft_reply", "ticket_id": "T-HARD-1000", "payload": map[string]any{"reply_text": prose(0, sentences)}}}
	}
	// Nine look-ups to a message, so that the customer's patience lasts.
	work := make([]action.Action, 40)
	for i := range work {
		work[i] = action.Action{"action_type": "search_articles", "arguments": map[string]any{"query": prose(i, 1)}}
		if i%10 == 9 {
			work[i] = action.Action{"action_type": "reply", "arguments": map[string]any{"text": prose(i, 2)}}
		}
	}
	for _, c := range []struct {
		what, task, mode string
		short, long      []action.Action
	}{
		{"A reply ten times as long", "b2b/hard", episode.Shaped, reply(2), reply(20)},
		{"An episode ten times as long", "desk/hard", episode.Final, work[6:10], work},
		{"The same, graded at every step", "desk/hard", episode.Shaped, work[6:10], work},
	} {
		short, long := math.Inf(1), math.Inf(1)
		for range 300 { // the fastest of many is the one least disturbed
			for fastest, actions := range map[*float64][]action.Action{&short: c.short, &long: c.long} {
				took, err := t.timeSteps(episode.Options{Task: c.task, RewardMode: c.mode}, actions)
				if err != nil {
					return err
				}
				*fastest = min(*fastest, took.Seconds()*1e6)
			}
		}
		t.report.row(c.what, long/short, 12, "x", fmt.Sprintf("%.0f µs against %.0f µs, on %s", long, short, c.task))
	}
	return nil
}

func (t *tableCmd) timeSteps(options episode.Options, actions []action.Action) (time.Duration, error) {
	e, err := t.gym.Reset(options)
	if err != nil {
		return 0, err
	}
	buffer := make([]byte, 0, 64<<10)
	began := time.Now()
	for i, a := range actions {
		e.Step(a)
		if _, err := wire.Append(buffer, e.Observation()); err != nil {
			return 0, err
		}
		if len(e.Actions) <= i || e.LastError() != "" {
			return 0, fmt.Errorf("%s did not take step %d: %s", options.Task, i+1, e.LastError())
		}
	}
	e.Finish() // so that the short one is graded too
	return time.Since(began), nil
}

// prose is n different sentences of 13 or 14 words.
func prose(from, n int) string {
	subjects := []string{"your latest invoice", "the billing page", "our security team", "that export job", "the account owner"}
	rests := []string{
		"was reviewed today, and a refund of $%d.50 is possible",
		"should have an update for you within %d business days",
		"is mentioned in report %d, which I am reading now",
		"may be affected, so could you confirm reference %d please",
	}
	var text strings.Builder
	for i := from; i < from+n; i++ {
		fmt.Fprintf(&text, "Well, %s "+rests[i%len(rests)]+". ", subjects[i%len(subjects)], i+2)
	}
	return text.String()
}
