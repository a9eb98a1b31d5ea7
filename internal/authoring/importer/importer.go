// Package importer turns a helpdesk's export into a pack of real, labelled tickets.
package importer

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"ticketgym/internal/world/pack"
)

// Limits on an export.
const (
	maxBytes   = 200 << 20 // of the file, of an xlsx once unpacked, and of the cells that are read
	maxRecord  = 4 << 20   // bytes of one row, which a parser takes many times over
	maxPart    = 8 << 20   // bytes of a workbook's styles and the like, which are parsed whole
	maxRows    = 500_000
	maxColumns = 5000
	maxText    = 20_000 // characters, after which a ticket is cut
	maxLabel   = 100    // characters
	maxLabels  = 1000   // of one kind
)

var errTooLarge = fmt.Errorf("an export may hold at most %d MiB; export a shorter period, or fewer columns", maxBytes>>20)

// Options say how to read an export. The zero value works out what it can.
type Options struct {
	Columns    map[string]string // the column of a field; "" leaves the field out
	Priorities map[string]string // the priority that a value stands for
	Labels     map[string]string // the name for a category or a queue, such as for a group's id
	Encoding   string            // of text that has no byte-order mark; "" is UTF-8
	Sheet      string            // of a workbook; "" is the first that holds tickets
}

// An Import is the tickets of an export, and an account of every row.
type Import struct {
	Rows        int            `json:"rows"` // Imported and Skipped together
	Imported    int            `json:"imported"`
	Skipped     int            `json:"skipped"`
	Labels      map[string]int `json:"labels"` // the tickets of each department
	Categories  map[string]int `json:"categories"`
	Priorities  map[string]int `json:"priorities"`
	Tags        map[string]int `json:"tags"`
	Splits      map[string]int `json:"splits"`
	Masked      map[string]int `json:"masked"`
	BlankRows   int            `json:"blank_rows"`
	SkippedRows []Skip         `json:"skipped_rows"`

	Mapping  map[string]string `json:"mapping"`
	Notes    []string          `json:"notes"`
	Warnings []string          `json:"warnings"`

	tickets []*pack.ImportedTicket
	groups  map[string]string // the names that the export gives to groups' ids
}

// A Skip is a row that gave no ticket.
type Skip struct {
	Line  int    `json:"line"`
	Cause string `json:"cause"`
}

func (im *Import) skip(line int, format string, args ...any) {
	im.SkippedRows = append(im.SkippedRows, Skip{line, fmt.Sprintf(format, args...)})
}

func (im *Import) note(format string, args ...any) {
	im.Notes = append(im.Notes, fmt.Sprintf(format, args...))
}

func (im *Import) warn(format string, args ...any) {
	im.Warnings = append(im.Warnings, fmt.Sprintf(format, args...))
}

// ReadFile reads the export at a path, which may be a pipe.
func ReadFile(path string, o Options) (*Import, error) {
	defer debug.SetGCPercent(debug.SetGCPercent(40)) // nearly all of the heap is live text, which is cheap to mark and costly to double
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if info.Size() > maxBytes {
		return nil, fmt.Errorf("%s: %w", path, errTooLarge)
	}
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead)) // growing it would double the memory
	if _, err := data.ReadFrom(io.LimitReader(file, maxBytes+1)); err != nil {
		return nil, err
	}
	im, err := Read(path, data.Bytes(), o)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return im, nil
}

// Read reads an export. Its name only helps to tell JSON from CSV.
func Read(name string, data []byte, o Options) (*Import, error) {
	if len(data) > maxBytes {
		return nil, errTooLarge
	}
	chosen, err := parseMap(o.Columns)
	if err != nil {
		return nil, err
	}
	scale, err := parseScale(o.Priorities)
	if err != nil {
		return nil, err
	}
	im := &Import{Masked: map[string]int{}}
	drafts, err := im.read(name, data, o, chosen)
	if err != nil {
		return nil, err
	}
	im.prioritise(drafts, scale)
	im.rename(drafts, o.Labels)
	im.replaceIDs(drafts, chosen)
	if drafts, err = im.sift(drafts); err != nil {
		return nil, err
	}
	if err := im.label(drafts); err != nil {
		return nil, err
	}
	im.split(drafts)
	im.assess()
	return im, nil
}
