package store

import (
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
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

// Put commits the episodes together. An episode replaces an unscored one of the
// same case and trial, and never a scored one: doing work twice stores it once.
func (w *Writer) Put(episodes ...Episode) error {
	return w.batch(func(b *batch) error {
		for _, e := range episodes {
			if err := b.put(e); err != nil {
				return err
			}
		}
		return nil
	})
}

// Append commits the episodes together, each as the next trial of its case.
func (w *Writer) Append(episodes ...Episode) error {
	return w.batch(func(b *batch) error {
		for _, e := range episodes {
			err := b.tx.QueryRow(`SELECT coalesce(max(trial) + 1, 0) FROM episodes
				WHERE run = ? AND task = ? AND seed = ? AND case_key = ?`, w.key, e.Task, e.Seed, e.Case).Scan(&e.Trial)
			if err != nil {
				return err
			}
			if err := b.put(e); err != nil {
				return err
			}
		}
		return nil
	})
}

// A batch is one transaction's additions to a run.
type batch struct {
	tx                              *sql.Tx
	run                             int64
	find, addTranscript, addEpisode *sql.Stmt
	added                           Tally
	models                          map[string]bool
}

func (w *Writer) batch(fill func(*batch) error) error {
	return w.db.write(func(tx *sql.Tx) error {
		b := &batch{tx: tx, run: w.key, models: map[string]bool{}}
		var errs [3]error
		b.find, errs[0] = tx.Prepare(`SELECT id, status FROM episodes
			WHERE run = ? AND task = ? AND seed = ? AND case_key = ? AND trial = ?`)
		b.addTranscript, errs[1] = tx.Prepare(`REPLACE INTO transcripts (id, body) VALUES (?, ?)`)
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

func (b *batch) put(e Episode) error {
	body, err := marshal(e.Transcript)
	if err != nil {
		return err
	}
	_, err = b.putEncoded(e.Row, body)
	return err
}

// putEncoded returns the id of the scored episode that was there first, if any.
func (b *batch) putEncoded(row Row, transcript []byte) (rival int64, err error) {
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
	result, err := b.addTranscript.Exec(id, string(transcript))
	if err != nil {
		return 0, err
	}
	if row.ID, err = result.LastInsertId(); err != nil {
		return 0, err
	}
	_, err = b.addEpisode.Exec(b.run, row.Task, row.Seed, row.Case, row.Trial, row.ID,
		string(row.Status), fenced(row.Failures...), string(summary))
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
