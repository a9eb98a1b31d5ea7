package store

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math"
	"os"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// An exported file is one JSON object, laid out with an episode a line so that
// it streams and diffs well:
//
//	{"format":"ticketgym-run","version":2,"run":{...},"episodes":[
//	{...},
//	{...}
//	]}
const (
	exportFormat  = "ticketgym-run"
	exportVersion = 2
)

var errNotAnExport = errors.New("not a file from `ticketgym export`")

// Export writes the run as a portable file. If complete is not nil, it may add to each episode first.
func (r *Reader) Export(w io.Writer, complete func(*Episode)) error {
	run, err := marshal(r.Run)
	if err != nil {
		return err
	}
	// A bufio.Writer keeps its first error for Flush.
	out := bufio.NewWriterSize(w, 1<<16)
	_, _ = fmt.Fprintf(out, `{"format":%q,"version":%d,"run":%s,"episodes":[`, exportFormat, exportVersion, run)
	separator := "\n"
	err = r.eachEpisode(func(e Episode) error {
		if complete != nil {
			complete(&e)
		}
		e.Transcript = e.Transcript.shallow()
		line, err := marshal(e)
		if err != nil {
			return err
		}
		_, _ = out.WriteString(separator)
		separator = ",\n"
		_, err = out.Write(line)
		return err
	})
	if err != nil {
		return err
	}
	_, _ = out.WriteString("\n]}\n")
	return out.Flush()
}

func (r *Reader) eachEpisode(visit func(Episode) error) error {
	for row, err := range r.Rows(Filter{}) {
		if err != nil {
			return err
		}
		t, err := r.db.transcript(r.db.sql, row.ID)
		if err != nil {
			return r.db.explain(err)
		}
		if err := visit(Episode{row, t}); err != nil {
			return err
		}
	}
	return nil
}

// readFile loads an exported file into a scratch database, so that files and
// stored runs are read by the same code.
func readFile(path string) (*Reader, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }() // only read
	r, err := scratchRun(func(b *batch) (Run, error) {
		// PowerShell's > writes UTF-16, and editors add a byte-order mark.
		text := transform.NewReader(f, unicode.BOMOverride(transform.Nop))
		return decodeExport(jsontext.NewDecoder(bufio.NewReaderSize(text, 1<<16), jsonOptions), b)
	})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return r, nil
}

// decodeExport takes the members in any order, as a JSON formatter may sort them.
func decodeExport(dec *jsontext.Decoder, b *batch) (run Run, err error) {
	if open, err := dec.ReadToken(); err != nil || open.Kind() != '{' {
		return run, errNotAnExport
	}
	var format string
	var version int
	for err == nil && dec.PeekKind() != '}' {
		var name jsontext.Token
		if name, err = dec.ReadToken(); err != nil {
			break
		}
		switch name.String() {
		case "format":
			err = json.UnmarshalDecode(dec, &format)
		case "version":
			err = json.UnmarshalDecode(dec, &version)
		case "run":
			err = json.UnmarshalDecode(dec, &run)
		case "episodes":
			err = decodeEpisodes(dec, b)
		default:
			err = dec.SkipValue()
		}
		if format == exportFormat && version > exportVersion {
			return run, fmt.Errorf("the file is version %d and this ticketgym reads up to %d: upgrade ticketgym", version, exportVersion)
		}
	}
	switch {
	case format != exportFormat:
		return run, errNotAnExport
	case errors.Is(err, io.ErrUnexpectedEOF):
		return run, errors.New("the file is cut short")
	case err != nil:
		return run, err
	case version < 1 || run.ID == "":
		return run, errors.New("the file has no version or no run")
	}
	if _, err := dec.ReadToken(); err != nil {
		return run, err
	}
	if _, err := dec.ReadToken(); !errors.Is(err, io.EOF) {
		return run, errors.New("more follows the run; join runs with `ticketgym export A B`")
	}
	return run, nil
}

// noNullNumbers keeps a null, which data tools write for a missing value, from being read as zero.
var noNullNumbers = json.WithUnmarshalers(json.UnmarshalFromFunc(func(dec *jsontext.Decoder, _ *float64) error {
	if dec.PeekKind() == 'n' {
		return errors.New("want a number, not null")
	}
	return errors.ErrUnsupported // so it is read as usual
}))

func decodeEpisodes(dec *jsontext.Decoder, b *batch) error {
	open, err := dec.ReadToken()
	if err != nil {
		return err
	}
	if open.Kind() != '[' {
		return errors.New("episodes is not a list")
	}
	for dec.PeekKind() != ']' {
		var e struct {
			Row
			Transcript *Transcript `json:"transcript"`
		}
		e.Score = math.NaN()
		if err := json.UnmarshalDecode(dec, &e, noNullNumbers); err != nil {
			return err
		}
		if math.IsNaN(e.Score) {
			return fmt.Errorf("episode %q has no score", e.Case)
		}
		if e.Transcript == nil {
			return fmt.Errorf("episode %q has no transcript", e.Case)
		}
		before := b.added.Episodes
		if _, err := b.put(Episode{e.Row, *e.Transcript}); err != nil {
			return err
		}
		if b.added.Episodes == before {
			return fmt.Errorf("trial %d of %q is there twice", e.Trial, e.Case)
		}
	}
	_, err = dec.ReadToken()
	return err
}

// scratchRun makes a run that lasts until its Reader is closed. fill adds the
// episodes and says what run they are.
func scratchRun(fill func(*batch) (Run, error)) (_ *Reader, err error) {
	db, err := openScratch()
	if err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			err = errors.Join(err, db.Close())
		}
	}()
	w, err := db.Create(Run{})
	if err != nil {
		return nil, err
	}
	var run Run
	var fillErr error // about the input, so not to be blamed on the database
	err = w.batch(func(b *batch) error {
		run, fillErr = fill(b)
		return fillErr
	})
	if fillErr != nil && code(fillErr) == 0 {
		return nil, fillErr
	}
	if err != nil {
		return nil, err
	}
	r, err := db.Find(w.Run.ID)
	if err != nil {
		return nil, err
	}
	run.Tally = r.Run.Tally
	r.Run, r.ownsDB = run, true
	return r, nil
}
