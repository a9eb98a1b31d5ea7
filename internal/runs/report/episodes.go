package report

import (
	"strings"

	"ticketgym/internal/runs/store"
	"ticketgym/internal/runs/transcript"
)

// EpisodeTable lists some of a run's episodes, which are among those that pass a filter.
func EpisodeTable(run store.Run, rows []store.Row, among store.Filter) Table {
	t := Table{Title: "Episodes", Head: []string{"Episode", "Scenario", "Outcome", "Score", "Steps", "What went wrong"}}
	for _, row := range rows {
		score, wrong := number("%.3f", row.Score), strings.Join(row.Failures, ", ")
		if row.Status == store.Unscored {
			score, wrong = unknown, row.Cause
		}
		t.add(Cell{Text: transcript.Name(row.Task, row.Seed, row.Trial), Link: &Target{Run: run.ID, Episode: row.ID, Filter: among}},
			word(row.Scenario), Cell{Text: string(row.Status), Status: row.Status}, score, count(row.Steps), Cell{Text: wrong, Prose: true})
	}
	return t
}
