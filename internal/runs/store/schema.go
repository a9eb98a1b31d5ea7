package store

import (
	"database/sql"
	"errors"
	"fmt"
)

// applicationID marks a SQLite file as ours. It spells "tgym".
const applicationID = 0x7467796d

// migrations[i] takes the schema from version i to i+1. Only ever append.
var migrations = []string{`
CREATE TABLE runs (
	key      INTEGER PRIMARY KEY,
	id       TEXT NOT NULL UNIQUE,
	name     TEXT NOT NULL UNIQUE,
	about    TEXT NOT NULL, -- a Run, as JSON
	episodes INTEGER NOT NULL DEFAULT 0,
	passed   INTEGER NOT NULL DEFAULT 0,
	unscored INTEGER NOT NULL DEFAULT 0,
	revision INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE answered_by (
	run   INTEGER NOT NULL REFERENCES runs,
	model TEXT NOT NULL,
	PRIMARY KEY (run, model)
) WITHOUT ROWID;
CREATE TABLE transcripts (
	id   INTEGER PRIMARY KEY,
	body TEXT NOT NULL -- a Transcript, as JSON
);
-- Clustered in reading order, so that a report is one scan that skips the transcripts.
CREATE TABLE episodes (
	run      INTEGER NOT NULL REFERENCES runs,
	task     TEXT NOT NULL,
	seed     INTEGER NOT NULL,
	case_key TEXT NOT NULL,
	trial    INTEGER NOT NULL,
	id       INTEGER NOT NULL UNIQUE REFERENCES transcripts,
	status   TEXT NOT NULL,
	failures TEXT NOT NULL, -- each between two line feeds
	summary  TEXT NOT NULL, -- a Row, as JSON
	PRIMARY KEY (run, task, seed, case_key, trial)
) WITHOUT ROWID;
`, `
-- The episode's events: JSON, compressed with zlib. NULL where format 1 stored the episode.
ALTER TABLE transcripts ADD COLUMN log BLOB;
`}

// A querier is a database or a transaction.
type querier interface {
	QueryRow(query string, args ...any) *sql.Row
}

// schemaVersion refuses a file that belongs to another program or a later release.
func schemaVersion(q querier) (int, error) {
	var owner, version, tables int
	err := q.QueryRow(`SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`).Scan(&owner, &version, &tables)
	switch {
	case err != nil:
		return 0, err
	case owner != applicationID && (owner != 0 || version != 0 || tables != 0):
		return 0, errors.New("this SQLite file belongs to another program")
	case version > len(migrations):
		return 0, fmt.Errorf("its schema is version %d and this ticketgym reads up to %d: upgrade ticketgym", version, len(migrations))
	}
	return version, nil
}

func migrate(tx *sql.Tx) error {
	// Another process may have migrated since we looked.
	version, err := schemaVersion(tx)
	if err != nil {
		return err
	}
	for _, step := range migrations[version:] {
		if _, err := tx.Exec(step); err != nil {
			return err
		}
	}
	_, err = tx.Exec(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, len(migrations)))
	return err
}
