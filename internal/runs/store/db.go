package store

import (
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// lockWait is how long we wait for another process to let go of the file.
var lockWait = 10 * time.Second

// A DB is a file of runs. Goroutines and processes may share one.
type DB struct {
	sql  *sql.DB
	path string
}

// Open opens the database at path, creating or migrating it as needed.
func Open(path string) (*DB, error) {
	if path == "" {
		return nil, errors.New("the database's path is empty")
	}
	return open(path, "FULL")
}

// openScratch opens a private database that SQLite deletes when it is closed.
func openScratch() (*DB, error) { return open("", "OFF") }

func open(path, synchronous string) (*DB, error) {
	conn, err := sql.Open("sqlite", fmt.Sprintf(
		"file:%s?_txlock=immediate&_pragma=busy_timeout(%d)&_pragma=synchronous(%s)",
		url.PathEscape(path), lockWait.Milliseconds(), synchronous))
	if err != nil {
		return nil, err
	}
	db := &DB{conn, path}
	if path == "" {
		conn.SetMaxOpenConns(1) // a second connection would get a database of its own
		db.path = "in the temporary folder"
	}
	if err := db.prepare(); err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	return db, nil
}

func (db *DB) prepare() error {
	version, err := schemaVersion(db.sql)
	if err != nil || version == len(migrations) {
		return db.explain(err)
	}
	// With a write-ahead log, readers and the writer never wait for each other.
	// SQLite does not wait for the lock that the switch needs, so we do.
	for start := time.Now(); ; time.Sleep(10 * time.Millisecond) {
		_, err = db.sql.Exec("PRAGMA journal_mode = WAL")
		if code(err) != sqlite3.SQLITE_BUSY || time.Since(start) > lockWait {
			break
		}
	}
	if err != nil {
		return db.explain(err)
	}
	return db.write(migrate)
}

// Close closes the database.
func (db *DB) Close() error { return db.explain(db.sql.Close()) }

// write commits all that change does, or nothing.
func (db *DB) write(change func(*sql.Tx) error) error {
	tx, err := db.sql.Begin()
	if err != nil {
		return db.explain(err)
	}
	defer func() { _ = tx.Rollback() }() // fails harmlessly after a commit
	if err := change(tx); err != nil {
		return db.explain(err)
	}
	return db.explain(tx.Commit())
}

// code is an error's primary SQLite result code, or 0.
func code(err error) int {
	if e, ok := errors.AsType[*sqlite.Error](err); ok {
		return e.Code() & 0xff
	}
	return 0
}

var causes = map[int]string{
	sqlite3.SQLITE_BUSY:     "another process has it locked",
	sqlite3.SQLITE_FULL:     "the disk is full",
	sqlite3.SQLITE_IOERR:    "the disk is full or failing",
	sqlite3.SQLITE_CANTOPEN: "cannot open it; check that its folder exists and is writable",
	sqlite3.SQLITE_READONLY: "it or its folder is read-only",
	sqlite3.SQLITE_NOTADB:   "it is not a SQLite file",
	sqlite3.SQLITE_CORRUPT:  "it is damaged",
}

// explain names the file and, where it can, the cause in plain words.
func (db *DB) explain(err error) error {
	if err == nil {
		return nil
	}
	if cause, ok := causes[code(err)]; ok {
		return fmt.Errorf("database %s: %s: %w", db.path, cause, err)
	}
	return fmt.Errorf("database %s: %w", db.path, err)
}
