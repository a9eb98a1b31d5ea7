package store

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"ticketgym/internal/grading/grade"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Fatalf("got error %v, want one with %q", err, words)
	}
}

func newDB(t testing.TB) *DB {
	db := must(Open(filepath.Join(t.TempDir(), "odd ?#% name.db")))
	t.Cleanup(func() { _ = db.Close() })
	return db
}

// sample gives episodes over two tasks; every third seed fails.
func sample(from, to int) (episodes []Episode) {
	for seed := from; seed < to; seed++ {
		task := []string{"ops/route", "desk/easy"}[seed%2]
		row := Row{
			Task: task, Seed: int64(seed), Case: fmt.Sprintf("saas/%s/test/%d", task, seed), Status: Passed, Score: 1,
			Scenario: "duplicate_charge", Persona: "terse", Complexity: 0.4, Steps: 4, AnsweredBy: "m-1",
			Criteria: []Criterion{{"outcome", 1}, {"procedure", 0.5}, {"facts", 1}, {"tone", 0.75}},
		}
		if seed%3 == 0 {
			row.Status, row.Score, row.Failures = Failed, 0.25, []string{"misrouted", "rule broken: R10"}
		}
		episodes = append(episodes, Episode{row, Transcript{
			Actions: []map[string]any{{"action_type": "reply", "text": strings.Repeat("words ", 200)}},
			Grade:   &grade.Grade{Score: row.Score},
		}})
	}
	return episodes
}

func newRun(db *DB, name string, episodes []Episode) *Reader {
	plan := Plan{Tasks: []string{"either"}, Seed: episodes[0].Seed, Cases: len(episodes), Trials: 1}
	w := must(db.Create(Run{Name: name, Settings: Settings{Agent: "heuristic"}, Plans: []Plan{plan}, Planned: len(episodes)}))
	if err := w.Put(episodes...); err != nil {
		panic(err)
	}
	return must(db.Find(name))
}

func allRows(r *Reader, f Filter) (rows []Row) {
	for row, err := range r.Rows(f) {
		rows = append(rows, must(row, err))
	}
	return rows
}

func exported(t testing.TB, r *Reader) string {
	var out bytes.Buffer
	check(t, r.Export(&out, nil))
	return out.String()
}

func file(t testing.TB, text string) string {
	path := filepath.Join(t.TempDir(), "run.json")
	check(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func TestFiltersAndPages(t *testing.T) {
	db := newDB(t)
	other := newRun(db, "other", sample(0, 5))
	r := newRun(db, "a", sample(0, 4500))
	for f, want := range map[Filter]int{
		{}:                                  4500,
		{Task: "ops/route"}:                 2250,
		{Status: Failed}:                    1500,
		{Failure: "rule broken: R10"}:       1500,
		{Failure: "rule broken: R1"}:        0,
		{Task: "desk/easy", Status: Failed}: 750,
		{Case: "saas/ops/route/test/2"}:     1,
	} {
		rows := allRows(r, f)
		page, total, err := r.Page(f, 10, 5)
		check(t, err)
		if len(rows) != want || total != want {
			t.Errorf("%+v: streamed %d and counted %d, want %d", f, len(rows), total, want)
		}
		if want > 15 && show(page) != show(rows[10:15]) {
			t.Errorf("%+v: the page is not a slice of the stream", f)
		}
	}
	first := allRows(r, Filter{})[0]
	if got := must(r.Episode(first.ID)); show(got) != show(sample(1, 2)[0]) {
		t.Errorf("read back %s", show(got))
	}
	if _, err := other.Episode(first.ID); !errors.Is(err, ErrNotFound) {
		t.Errorf("another run's episode: %v", err)
	}
}

func TestPutReplacesOnlyUnscored(t *testing.T) {
	db := newDB(t)
	w := must(db.Create(Run{Name: "a", Planned: 1}))
	scored := sample(1, 2)[0]
	unscored, failed := scored, scored
	unscored.Status, failed.Status = Unscored, Failed
	for i, e := range []Episode{unscored, unscored, scored, failed, unscored} {
		check(t, w.Put(e))
		run := must(db.Find("a")).Run
		if run.Tally.Episodes != 1 || run.Complete() != (i >= 2) || (run.Tally.Passed == 1) != (i >= 2) {
			t.Fatalf("after put %d: %+v", i, run.Tally)
		}
	}
	check(t, w.Append(Addition{Episodes: []Episode{failed, failed}}))
	if rows := allRows(w.Reader, Filter{}); len(rows) != 3 || rows[0].Status != Passed || rows[2].Trial != 2 {
		t.Errorf("got %+v", rows)
	}
	_, err := db.Create(Run{Name: "a"})
	wantError(t, err, `already a run named "a"`)
}

func TestResolve(t *testing.T) {
	db := newDB(t)
	r := newRun(db, "a", sample(0, 7))
	text := exported(t, r)
	utf16 := must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text))
	t.Chdir(t.TempDir())
	check(t, os.WriteFile("a", []byte("some other file"), 0o600))
	for _, ref := range []string{"a", r.Run.ID, file(t, text), file(t, "\ufeff"+text), file(t, utf16)} {
		got := must(Resolve(db.path, ref))
		if exported(t, got) != text {
			t.Errorf("%s reads as another run", ref)
		}
		check(t, got.Close())
	}
	_, err := Resolve("missing.db", "b")
	wantError(t, err, "no database at missing.db")
	if _, err := os.Stat("missing.db"); err == nil {
		t.Error("reading made a database")
	}

	line := strings.Split(text, "\n")[1] + "\n"
	for words, bad := range map[string]string{
		"not a file from":   `{"hello": 1}`,
		"cut short":         text[:len(text)/2],
		"upgrade ticketgym": strings.Replace(text, `"version":2`, `"version":3`, 1),
		"more follows":      text + text,
		"is there twice":    strings.Replace(text, line, line+line, 1),
		"outside [0, 1]":    strings.Replace(text, `"score":1`, `"score":7`, 1),
		"not null":          strings.Replace(text, `"score":1`, `"score":null`, 1),
		"has no score":      strings.Replace(text, `"score":1,`, ``, 1),
		`status "won"`:      strings.Replace(text, `"status":"passed"`, `"status":"won"`, 1),
	} {
		_, err := Resolve(db.path, file(t, bad))
		wantError(t, err, words)
	}
}

func TestMerge(t *testing.T) {
	db := newDB(t)
	holed := sample(0, 6)
	holed[5].Status = Unscored
	whole, a, b := newRun(db, "whole", sample(0, 10)), newRun(db, "a", holed), newRun(db, "b", sample(4, 10))
	killed := newRun(db, "killed", sample(4, 5)) // the first try at b
	killed.Run.Plans, killed.Run.Planned = b.Run.Plans, b.Run.Planned
	if short := must(Merge("", a, killed)); short.Run.Complete() || short.Run.Planned != 10 {
		t.Errorf("without b, merged to %+v", short.Run)
	}
	for _, shards := range [][]*Reader{{a, b}, {b, a}, {a, killed, b, b}} {
		merged := must(Merge("", shards...))
		if show(allRows(merged, Filter{})) != show(allRows(whole, Filter{})) || !merged.Run.Complete() || merged.Run.Planned != 10 {
			t.Errorf("merged to %+v", merged.Run)
		}
		check(t, merged.Close())
	}

	rival := sample(4, 5)
	rival[0].Transcript.Actions = nil
	_, err := Merge("", a, newRun(db, "rival", rival))
	wantError(t, err, "another result")

	b.Run.Settings.Split = "train"
	_, err = Merge("", a, b)
	wantError(t, err, `split ("train", not unset)`)
}

func TestPlannedCountsOverlapOnce(t *testing.T) {
	plans := []Plan{
		{Tasks: []string{"a", "b"}, Seed: 0, Cases: 10, Trials: 1},
		{Tasks: []string{"a"}, Seed: 5, Cases: 10, Trials: 3},
		{Tasks: []string{"b"}, Seed: 100, Cases: 2, Trials: 1},
	}
	if got, want := Planned(plans), 5+30+10+2; got != want {
		t.Errorf("got %d, want %d", got, want)
	}
}

func TestSharedFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "shared.db")
	var writers sync.WaitGroup
	for range 8 {
		writers.Go(func() {
			db := must(Open(path))
			w := must(db.Create(Run{}))
			for _, e := range sample(0, 5) {
				if err := w.Put(e); err != nil {
					t.Error(err)
				}
			}
			_ = db.Close()
		})
	}
	writers.Wait()
	runs := must(must(Open(path)).Runs())
	if len(runs) != 8 || slices.ContainsFunc(runs, func(r *Reader) bool { return r.Run.Tally.Episodes != 5 }) {
		t.Errorf("%d runs, or one is short", len(runs))
	}
}

func TestFullDiskLosesNothing(t *testing.T) {
	db := newDB(t)
	db.sql.SetMaxOpenConns(1) // the limit below is a connection's
	newRun(db, "a", sample(0, 10))
	w := must(db.Continue("a"))
	must(db.sql.Exec("PRAGMA max_page_count = 1"))
	wantError(t, w.Put(sample(10, 200)...), "the disk is full")
	if r := must(db.Find("a")); r.Run.Tally.Episodes != 10 || len(allRows(r, Filter{})) != 10 {
		t.Errorf("left %+v", r.Run.Tally)
	}
	must(db.sql.Exec("PRAGMA max_page_count = 100000"))
	check(t, w.Put(sample(10, 200)...))
}

func TestLockedLosesNothing(t *testing.T) {
	defer func(d time.Duration) { lockWait = d }(lockWait)
	lockWait = 50 * time.Millisecond
	db := newDB(t)
	newRun(db, "a", sample(0, 10))
	w := must(db.Continue("a"))
	lock := must(must(Open(db.path)).sql.Begin())
	wantError(t, w.Put(sample(10, 11)...), "another process has it locked")
	if n := len(allRows(w.Reader, Filter{})); n != 10 {
		t.Errorf("read %d episodes under the lock", n)
	}
	check(t, lock.Rollback())
	check(t, w.Put(sample(10, 11)...))
}

func TestMigrations(t *testing.T) {
	db := newDB(t)
	newRun(db, "a", sample(0, 3))
	released := migrations
	defer func() { migrations = released }()

	migrations = append(slices.Clone(released), "ALTER TABLE runs ADD note TEXT; nonsense")
	_, err := Open(db.path)
	wantError(t, err, "syntax error")

	migrations = append(slices.Clone(released), "ALTER TABLE runs ADD note TEXT")
	if n := len(allRows(must(must(Open(db.path)).Find("a")), Filter{})); n != 3 {
		t.Errorf("%d episodes after migrating", n)
	}

	migrations = released
	_, err = Open(db.path)
	wantError(t, err, "upgrade ticketgym")

	must(db.sql.Exec("PRAGMA application_id = 7"))
	_, err = Open(db.path)
	wantError(t, err, "another program")
	_, err = Open(file(t, strings.Repeat("text ", 100)))
	wantError(t, err, "not a SQLite file")
}

func BenchmarkRead(b *testing.B) {
	for _, n := range []int{10_000, 100_000} {
		r := newRun(newDB(b), "a", sample(0, n))
		b.Run(fmt.Sprint("stream/", n), func(b *testing.B) {
			for b.Loop() {
				for _, err := range r.Rows(Filter{}) {
					check(b, err)
				}
			}
		})
		b.Run(fmt.Sprint("last page/", n), func(b *testing.B) {
			for b.Loop() {
				_, _, err := r.Page(Filter{Failure: "misrouted"}, n/3-50, 50)
				check(b, err)
			}
		})
		b.Run(fmt.Sprint("open file/", n), func(b *testing.B) {
			path := file(b, exported(b, r))
			for b.Loop() {
				check(b, must(readFile(path)).Close())
			}
		})
	}
}
