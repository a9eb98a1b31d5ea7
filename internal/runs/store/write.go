package store

import (
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

// ErrTaken is wrapped by the error for a new run whose name is in use.
var ErrTaken = errors.New("there is already a run named")

// A Writer adds episodes to one run, and reads them too.
type Writer struct{ *Reader }

// Create stores a new run, filling in whichever of ID, Name and Created is unset.
func (db *DB) Create(run Run) (*Writer, error) {
	if run.ID == "" {
		run.ID = strings.ToLower(rand.Text()[:10])
	}
	if run.Created.IsZero() {
		run.Created = time.Now().UTC().Truncate(time.Second)
	}
	if run.Name == "" {
		agent := run.Settings.Agent
		if model := run.Settings.Model; model != "" {
			agent = model[strings.LastIndex(model, "/")+1:]
		}
		run.Name = fmt.Sprintf("%s-%.6s", agent, run.ID)
	}
	run.Tally = Tally{}
	about, err := marshal(run)
	if err != nil {
		return nil, err
	}
	err = db.write(func(tx *sql.Tx) error {
		var taken bool
		if err := tx.QueryRow(`SELECT count(*) > 0 FROM runs WHERE ? IN (id, name)`, run.Name).Scan(&taken); err != nil {
			return err
		}
		if taken {
			return fmt.Errorf("%w %q", ErrTaken, run.Name)
		}
		_, err := tx.Exec(`INSERT INTO runs (id, name, about) VALUES (?, ?, ?)`, run.ID, run.Name, string(about))
		return err
	})
	if err != nil {
		return nil, err
	}
	return db.Continue(run.ID)
}

// Continue opens a stored run, by name or id, for more episodes.
func (db *DB) Continue(ref string) (*Writer, error) {
	r, err := db.Find(ref)
	if err != nil {
		return nil, err
	}
	return &Writer{r}, nil
}

// A NewName is for the run with that id.
type NewName struct{ ID, Name string }

// Rename renames runs in order: all of them, or none.
func (db *DB) Rename(names ...NewName) error {
	return db.write(func(tx *sql.Tx) error {
		for _, n := range names {
			if _, err := tx.Exec(`UPDATE runs SET name = ?1, about = json_set(about, '$.name', ?1), revision = revision + 1 WHERE id = ?2`, n.Name, n.ID); err != nil {
				return err
			}
		}
		return nil
	})
}

// Remove deletes runs, by name or id, with their episodes: all of them, or none.
func (db *DB) Remove(refs ...string) error {
	var keys []int64
	for _, ref := range refs {
		r, err := db.Find(ref)
		if err != nil {
			return err
		}
		keys = append(keys, r.key)
	}
	return db.write(func(tx *sql.Tx) error {
		for _, key := range keys {
			_, err := tx.Exec(`DELETE FROM transcripts WHERE id IN (SELECT id FROM episodes WHERE run = ?1);
				DELETE FROM episodes WHERE run = ?1; DELETE FROM answered_by WHERE run = ?1; DELETE FROM runs WHERE key = ?1`, key)
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// Put commits the episodes together. An episode replaces an unscored one of the
// same case and trial, and never a scored one: doing work twice stores it once.
func (w *Writer) Put(episodes ...Episode) error {
	return w.batch(func(b *batch) error {
		for _, e := range episodes {
			if _, err := b.put(e); err != nil {
				return err
			}
		}
		return nil
	})
}

// An Addition is what a recording has seen since its last commit.
type Addition struct {
	Started  int    // episodes, whether or not they have ended
	Packs    []Pack // that those were started on
	Episodes []Episode
}

// Append commits an addition, each episode as the next trial of its case.
func (w *Writer) Append(a Addition) error {
	return w.batch(func(b *batch) error {
		if err := b.plan(a); err != nil {
			return err
		}
		for _, e := range a.Episodes {
			err := b.tx.QueryRow(`SELECT coalesce(max(trial) + 1, 0) FROM episodes
				WHERE run = ? AND task = ? AND seed = ? AND case_key = ?`, w.key, e.Task, e.Seed, e.Case).Scan(&e.Trial)
			if err != nil {
				return err
			}
			if _, err := b.put(e); err != nil {
				return err
			}
		}
		return nil
	})
}

// A batch is one transaction's additions to a run.
type batch struct {
	db                              *DB
	tx                              *sql.Tx
	run                             int64
	find, addTranscript, addEpisode *sql.Stmt
	added                           Tally
	models                          map[string]bool
}

func (w *Writer) batch(fill func(*batch) error) error {
	return w.db.write(func(tx *sql.Tx) error {
		b := &batch{db: w.db, tx: tx, run: w.key, models: map[string]bool{}}
		// A removed run's key may have gone to another run.
		if err := tx.QueryRow(`SELECT 1 FROM runs WHERE key = ? AND id = ?`, w.key, w.Run.ID).Scan(new(int)); errors.Is(err, sql.ErrNoRows) {
			return fmt.Errorf("the run %q has been removed", w.Run.Name)
		}
		var errs [3]error
		b.find, errs[0] = tx.Prepare(`SELECT id, status FROM episodes
			WHERE run = ? AND task = ? AND seed = ? AND case_key = ? AND trial = ?`)
		b.addTranscript, errs[1] = tx.Prepare(`REPLACE INTO transcripts (id, body, log) VALUES (?, ?, ?)`)
		b.addEpisode, errs[2] = tx.Prepare(`REPLACE INTO episodes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`)
		if err := errors.Join(errs[:]...); err != nil {
			return err
		}
		if err := fill(b); err != nil {
			return err
		}
		return b.tally()
	})
}

// plan adds what a recording's clients have started to what the run is expected to hold.
func (b *batch) plan(a Addition) error {
	var about []byte
	var stored int
	var run Run
	if err := b.tx.QueryRow(`SELECT about, episodes FROM runs WHERE key = ?`, b.run).Scan(&about, &stored); err != nil {
		return err
	}
	if err := unmarshal(about, &run); err != nil {
		return err
	}
	run.Planned, run.Settings.Packs = max(run.Planned, stored)+a.Started, WithPacks(run.Settings.Packs, a.Packs...)
	about, err := marshal(run)
	if err != nil {
		return err
	}
	_, err = b.tx.Exec(`UPDATE runs SET about = ? WHERE key = ?`, string(about), b.run)
	return err
}

// put returns the id of the scored episode that was there first, if any.
func (b *batch) put(e Episode) (first int64, err error) {
	row := e.Row
	if err := row.check(); err != nil {
		return 0, err
	}
	var id sql.NullInt64
	var status Status
	err = b.find.QueryRow(b.run, row.Task, row.Seed, row.Case, row.Trial).Scan(&id, &status)
	switch {
	case errors.Is(err, sql.ErrNoRows):
		b.added.Episodes++
	case err != nil:
		return 0, err
	case status == Unscored:
		b.added.Unscored--
	default:
		return id.Int64, nil
	}
	switch row.Status {
	case Passed:
		b.added.Passed++
	case Unscored:
		b.added.Unscored++
	}
	if row.AnsweredBy != "" {
		b.models[row.AnsweredBy] = true
	}
	summary, err := marshal(row)
	if err != nil {
		return 0, err
	}
	body, log, err := e.Transcript.encode()
	if err != nil {
		return 0, err
	}
	result, err := b.addTranscript.Exec(id, body, log)
	if err != nil {
		return 0, err
	}
	if row.ID, err = result.LastInsertId(); err != nil {
		return 0, err
	}
	_, err = b.addEpisode.Exec(b.run, row.Task, row.Seed, row.Case, row.Trial, row.ID,
		string(row.Status), fenced(slices.Concat(row.Failures, row.Faults)...), string(summary))
	return 0, err
}

func (b *batch) tally() error {
	for model := range b.models {
		if _, err := b.tx.Exec(`INSERT OR IGNORE INTO answered_by VALUES (?, ?)`, b.run, model); err != nil {
			return err
		}
	}
	_, err := b.tx.Exec(`UPDATE runs SET episodes = episodes + ?, passed = passed + ?, unscored = unscored + ?,
		revision = revision + 1 WHERE key = ?`, b.added.Episodes, b.added.Passed, b.added.Unscored, b.run)
	return err
}

func (r Row) check() error {
	switch {
	case r.Task == "" || r.Case == "":
		return errors.New("an episode has no task or no case")
	case r.Status != Passed && r.Status != Failed && r.Status != Unscored:
		return fmt.Errorf("episode %q: status %q is not passed, failed or unscored", r.Case, r.Status)
	case r.Score < 0 || r.Score > 1:
		return fmt.Errorf("episode %q: score %v is outside [0, 1]", r.Case, r.Score)
	}
	return nil
}

// fenced joins failure modes so that a substring search matches only whole ones.
func fenced(modes ...string) string { return "\n" + strings.Join(modes, "\n") + "\n" }
