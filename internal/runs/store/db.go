package store

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"strings"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// lockWait is how long we wait for another process to let go of the file.
var lockWait = 10 * time.Second

// A DB is a file of runs. Goroutines and processes may share one.
type DB struct {
	sql     *sql.DB
	path    string
	file    os.FileInfo // as it was opened; nil for a scratch database
	version int         // of the schema, which is an older one only if the file cannot be written
}

// Open opens the database at path, creating or migrating it as needed.
func Open(path string) (*DB, error) {
	if path == "" {
		return nil, errors.New("the database's path is empty")
	}
	return open(path, "_pragma=synchronous(FULL)")
}

// openScratch opens a private database that SQLite deletes when it is closed.
func openScratch() (*DB, error) { return open("", "_pragma=synchronous(OFF)") }

const readOnly = "mode=ro"

// openReadOnly reads a file as it stands, in whichever format, and writes nothing beside it.
func openReadOnly(path string) (*DB, error) {
	if log, err := os.Stat(path + "-wal"); err == nil && log.Size() > 0 {
		return open(path, readOnly) // the log holds commits, which an immutable database would not read
	}
	return open(path, readOnly+"&immutable=1")
}

func open(path, parameters string) (*DB, error) {
	conn, err := sql.Open("sqlite", fmt.Sprintf(
		"file:%s?_txlock=immediate&_pragma=busy_timeout(%d)&%s",
		url.PathEscape(path), lockWait.Milliseconds(), parameters))
	if err != nil {
		return nil, err
	}
	db := &DB{sql: conn, path: path}
	if path == "" {
		conn.SetMaxOpenConns(1) // a second connection would get a database of its own
		db.path = "in the temporary folder"
	}
	db.version, err = schemaVersion(db.sql)
	if err == nil && db.version < len(migrations) && !strings.HasPrefix(parameters, readOnly) {
		err = db.upgrade()
	} else {
		err = db.explain(err)
	}
	if err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	db.file, _ = os.Stat(path) // a scratch database has no file
	return db, nil
}

// upgrade is one transaction, so a process that is killed leaves the old format whole.
func (db *DB) upgrade() (err error) {
	db.version = len(migrations)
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
	if err := db.stillThere(); err != nil {
		return db.explain(err)
	}
	tx, err := db.sql.Begin()
	if err != nil {
		return db.explain(err)
	}
	defer func() { _ = tx.Rollback() }() // fails harmlessly after a commit
	if err := change(tx); err != nil {
		return db.explain(err)
	}
	if err := tx.Commit(); err != nil {
		return db.explain(err)
	}
	return db.explain(db.stillThere())
}

// ErrGone is wrapped by the error for a database whose file is no longer at its path.
var ErrGone = errors.New("the file was deleted or replaced while it was open; start the command again")

// stillThere is needed because SQLite goes on writing to a deleted file, where nobody will find the runs.
func (db *DB) stillThere() error {
	if db.file == nil {
		return nil
	}
	now, err := os.Stat(db.path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && !os.SameFile(now, db.file) {
		return ErrGone
	}
	return nil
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
	err = cmp.Or(db.stillThere(), err)
	if cause, ok := causes[code(err)]; ok {
		return fmt.Errorf("database %s: %s: %w", db.path, cause, err)
	}
	return fmt.Errorf("database %s: %w", db.path, err)
}
