package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	sqlite3 "modernc.org/sqlite/lib"
)

// OpenExisting is Open for readers: it creates nothing, it reads a file that it may not write,
// and its error for a missing file wraps fs.ErrNotExist.
func OpenExisting(path string) (*DB, error) {
	if _, err := os.Stat(path); err != nil {
		return nil, fmt.Errorf("no database of runs (`ticketgym eval` makes one): %w", err)
	}
	db, err := Open(path)
	if c := code(err); c == sqlite3.SQLITE_READONLY || c == sqlite3.SQLITE_CANTOPEN {
		return openReadOnly(path)
	}
	return db, err
}

// Resolve opens ref, which is an exported file or else the name or id of a run
// in the database at dbPath. Close the Reader.
//
// It reads files, so give it only what the user typed: a server uses DB.Find.
func Resolve(dbPath, ref string) (*Reader, error) {
	info, err := os.Stat(ref)
	if err != nil || info.IsDir() {
		return findIn(dbPath, ref)
	}
	r, fileErr := readFile(ref)
	if errors.Is(fileErr, errNotAnExport) {
		// A run may share its name with some other file.
		if r, err := findIn(dbPath, ref); err == nil {
			return r, nil
		}
	}
	return r, fileErr
}

func findIn(dbPath, ref string) (*Reader, error) {
	db, err := OpenExisting(dbPath)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("run %q %w: it is not a file, and there is no database at %s", ref, ErrNotFound, dbPath)
	}
	if err != nil {
		return nil, err
	}
	r, err := db.Find(ref)
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	r.ownsDB = true
	return r, nil
}
