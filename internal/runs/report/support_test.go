package report

import (
	"fmt"
	"path/filepath"
	"testing"

	"ticketgym/internal/grading/grade"
	"ticketgym/internal/runs/store"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// made is a made-up episode that passes at a score of 1.
func made(task string, seed, trial int, scenario string, score float64, failures ...string) store.Episode {
	e := store.Episode{Row: store.Row{
		Task: task, Seed: int64(seed), Trial: trial, Case: fmt.Sprint(task, "/", seed), Scenario: scenario, Persona: "polite",
		Status: store.Failed, Score: score, Failures: failures, Criteria: []store.Criterion{{Name: "outcome", Score: score}},
	}}
	if score == 1 {
		e.Status = store.Passed
	}
	e.Transcript.Grade = &grade.Grade{Score: score, Passed: score == 1, Criteria: []grade.Criterion{{Name: "outcome", Weight: 1, Score: score, Reason: "why"}}}
	return e
}

func unscored(e store.Episode) store.Episode {
	e.Status, e.Score, e.Criteria, e.Failures, e.Cause = store.Unscored, 0, nil, nil, "outage"
	e.Transcript.Grade, e.Transcript.Error = nil, "status 503"
	return e
}

// stored puts a run in a database of its own.
func stored(t testing.TB, run store.Run, episodes ...store.Episode) *store.Reader {
	t.Helper()
	db := must(store.Open(filepath.Join(t.TempDir(), "runs.db")))
	t.Cleanup(func() { _ = db.Close() })
	run.Planned = max(run.Planned, len(episodes))
	w := must(db.Create(run))
	if err := w.Put(episodes...); err != nil {
		t.Fatal(err)
	}
	return must(db.Find(w.Run.ID))
}

// scored is a run of n cases, each of its own scenario.
func scored(t testing.TB, n int, score func(seed int) float64) *store.Reader {
	t.Helper()
	var episodes []store.Episode
	for seed := range n {
		e := made("desk/easy", seed, 0, fmt.Sprint("scenario-", seed), max(score(seed), 0))
		if score(seed) < 0 {
			e = unscored(e)
		}
		episodes = append(episodes, e)
	}
	return stored(t, store.Run{}, episodes...)
}

func always(score float64) func(int) float64 { return func(int) float64 { return score } }
