package store

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"
	"iter"
	"math"
	"slices"
	"sync"
)

// ErrNotFound is wrapped by the error for a run or an episode that is not there.
var ErrNotFound = errors.New("not found")

// A Reader reads one run. It is safe for concurrent use.
type Reader struct {
	// Run is the run as it stood when it was found.
	Run Run

	db     *DB
	key    int64
	ownsDB bool
}

// A Filter picks episodes. An empty field picks all.
type Filter struct {
	Environment string
	Task        string
	Scenario    string
	Skill       string
	Status      Status
	Failure     string // one of Row.Failures or Row.Faults
	Case        string
}

// Runs returns every run, newest first. The Readers need no closing.
func (db *DB) Runs() ([]*Reader, error) { return db.runs("true") }

// Find returns the run with a name or an id. The Reader needs no closing.
func (db *DB) Find(ref string) (*Reader, error) {
	found, err := db.runs("? IN (id, name)", ref)
	if err != nil {
		return nil, err
	}
	if len(found) == 0 {
		return nil, fmt.Errorf("run %q %w in %s", ref, ErrNotFound, db.path)
	}
	return found[0], nil
}

func (db *DB) runs(where string, args ...any) ([]*Reader, error) {
	if err := db.stillThere(); err != nil {
		return nil, db.explain(err)
	}
	return query(db, `SELECT key, about, episodes, passed, unscored, revision,
		(SELECT json_group_array(model) FROM answered_by WHERE run = runs.key)
		FROM runs WHERE `+where+` ORDER BY key DESC`, args,
		func(rows *sql.Rows) (*Reader, error) {
			r := &Reader{db: db}
			var t Tally
			var about, models sql.RawBytes
			if err := rows.Scan(&r.key, &about, &t.Episodes, &t.Passed, &t.Unscored, &t.Revision, &models); err != nil {
				return nil, err
			}
			err := errors.Join(unmarshal(about, &r.Run), unmarshal(models, &t.AnsweredBy))
			r.Run.Tally = t
			return r, err
		})
}

// Close releases a Reader that came from Resolve or Merge.
func (r *Reader) Close() error {
	if !r.ownsDB {
		return nil
	}
	return r.db.Close()
}

const readingOrder = " ORDER BY task, seed, case_key, trial"

// Rows streams the rows that pass f, ordered by task, seed, case and trial, so
// a case's trials are adjacent. An error is the last thing yielded.
func (r *Reader) Rows(f Filter) iter.Seq2[Row, error] {
	// Reading in chunks holds no connection while the caller works.
	const chunk = 2048
	where, args := r.where(f)
	return func(yield func(Row, error) bool) {
		last := Row{Seed: math.MinInt64}
		for {
			rows, err := r.rows(where+" AND (task, seed, case_key, trial) > (?, ?, ?, ?)"+readingOrder+" LIMIT ?",
				append(args[:len(args):len(args)], last.Task, last.Seed, last.Case, last.Trial, chunk))
			if err != nil {
				yield(Row{}, err)
				return
			}
			for _, last = range rows {
				if !yield(last, nil) {
					return
				}
			}
			if len(rows) < chunk {
				return
			}
		}
	}
}

// Page returns up to limit of the rows that pass f, and how many pass in all.
func (r *Reader) Page(f Filter, offset, limit int) (rows []Row, total int, err error) {
	where, args := r.where(f)
	if err := r.db.sql.QueryRow("SELECT count(*) FROM episodes WHERE "+where, args...).Scan(&total); err != nil {
		return nil, 0, r.db.explain(err)
	}
	rows, err = r.rows(where+readingOrder+" LIMIT ? OFFSET ?", append(args, max(limit, 0), offset))
	return rows, total, err
}

// Episode returns the whole episode with a Row's ID.
func (r *Reader) Episode(id int64) (Episode, error) {
	// The plus makes SQLite search by id, not scan the run.
	rows, err := r.rows("id = ? AND +run = ?", []any{id, r.key})
	if err != nil {
		return Episode{}, err
	}
	if len(rows) == 0 {
		return Episode{}, fmt.Errorf("episode %d %w in run %q", id, ErrNotFound, r.Run.Name)
	}
	t, err := r.db.transcript(r.db.sql, id)
	return Episode{rows[0], t}, r.db.explain(err)
}

// Neighbours gives the ids of the episodes before and after a row among those that pass f, or 0 where there is none.
func (r *Reader) Neighbours(f Filter, row Row) (previous, next int64, err error) {
	where, args := r.where(f)
	args = append(args, row.Task, row.Seed, row.Case, row.Trial)
	nearest := func(side, order string) string {
		return "coalesce((SELECT id FROM episodes WHERE " + where + " AND (task, seed, case_key, trial) " + side + " (?, ?, ?, ?)" + order + " LIMIT 1), 0)"
	}
	err = r.db.sql.QueryRow("SELECT "+nearest("<", " ORDER BY task DESC, seed DESC, case_key DESC, trial DESC")+", "+nearest(">", readingOrder),
		slices.Concat(args, args)...).Scan(&previous, &next)
	return previous, next, r.db.explain(err)
}

func (r *Reader) where(f Filter) (string, []any) {
	where, args := "run = ?", []any{r.key}
	and := func(test, value string) { where, args = where+" AND "+test, append(args, value) }
	if f.Environment != "" {
		and("instr(task, ?) = 1", f.Environment+"/")
	}
	if f.Scenario != "" {
		and("summary ->> 'scenario' = ?", f.Scenario)
	}
	if f.Skill != "" {
		and("? IN (SELECT value FROM json_each(summary, '$.skills'))", f.Skill)
	}
	if f.Task != "" {
		and("task = ?", f.Task)
	}
	if f.Status != "" {
		and("status = ?", string(f.Status))
	}
	if f.Failure != "" {
		and("instr(failures, ?)", fenced(f.Failure))
	}
	if f.Case != "" {
		and("case_key = ?", f.Case)
	}
	return where, args
}

func (r *Reader) rows(where string, args []any) ([]Row, error) {
	type encoded struct {
		id      int64
		summary []byte
	}
	found, err := query(r.db, "SELECT id, summary FROM episodes WHERE "+where, args, func(rows *sql.Rows) (e encoded, err error) {
		err = rows.Scan(&e.id, &e.summary)
		return e, err
	})
	if err != nil {
		return nil, err
	}
	// Decoding is half the time of a report, so it is spread over the cores.
	const share = 256
	rows, errs := make([]Row, len(found)), make([]error, len(found))
	var decoding sync.WaitGroup
	for from := 0; from < len(found); from += share {
		decoding.Go(func() {
			for i := from; i < min(from+share, len(found)); i++ {
				rows[i].ID = found[i].id
				errs[i] = unmarshal(found[i].summary, &rows[i])
			}
		})
	}
	decoding.Wait()
	return rows, r.db.explain(cmp.Or(errs...))
}

func query[T any](db *DB, text string, args []any, scan func(*sql.Rows) (T, error)) ([]T, error) {
	rows, err := db.sql.Query(text, args...)
	if err != nil {
		return nil, db.explain(err)
	}
	defer func() { _ = rows.Close() }() // Err reports what matters
	var all []T
	for rows.Next() {
		one, err := scan(rows)
		if err != nil {
			return nil, db.explain(err)
		}
		all = append(all, one)
	}
	return all, db.explain(rows.Err())
}
