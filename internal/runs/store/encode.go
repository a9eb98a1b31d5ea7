package store

import (
	"bytes"
	"compress/zlib"
	"slices"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Models write broken UTF-8, and it must not cost the episode.
var jsonOptions = json.JoinOptions(json.Deterministic(true), jsontext.AllowInvalidUTF8(true))

func marshal(v any) ([]byte, error) { return json.Marshal(v, jsonOptions) }

func unmarshal(data []byte, v any) error { return json.Unmarshal(data, v, jsonOptions) }

// A compressor's tables are far larger than a log.
var compressors = sync.Pool{New: func() any { return zlib.NewWriter(nil) }}

// encode gives a transcript's two columns. The log is most of it, and repeats itself, so it is compressed.
func (t Transcript) encode() (body string, log []byte, err error) {
	t = t.shallow()
	if t.Log != nil {
		var packed bytes.Buffer
		w := compressors.Get().(*zlib.Writer)
		defer compressors.Put(w)
		w.Reset(&packed)
		if err := json.MarshalWrite(w, t.Log, jsonOptions); err != nil {
			return "", nil, err
		}
		if err := w.Close(); err != nil {
			return "", nil, err
		}
		log = packed.Bytes()
	}
	t.Log = nil
	data, err := marshal(t)
	return string(data), log, err
}

func (db *DB) transcript(q querier, id int64) (t Transcript, err error) {
	columns := "body, log"
	if db.version == 1 {
		columns = "body, NULL"
	}
	var body, log []byte
	if err := q.QueryRow("SELECT "+columns+" FROM transcripts WHERE id = ?", id).Scan(&body, &log); err != nil {
		return t, err
	}
	if err := unmarshal(body, &t); err != nil || len(log) == 0 {
		return t, err
	}
	unpacked, err := zlib.NewReader(bytes.NewReader(log))
	if err != nil {
		return t, err
	}
	err = json.UnmarshalRead(unpacked, &t.Log, jsonOptions)
	return t, err
}

// deepest is how far an action's nesting is kept. A JSON reader has a limit, and an action that came in just
// under it would be over it inside an exported file. No field that an environment reads is nearly this deep.
const deepest = 32

// shallow copies a transcript, with whatever its actions nest too deeply cut off.
func (t Transcript) shallow() Transcript {
	t.Actions, t.Log = slices.Clone(t.Actions), slices.Clone(t.Log)
	for i, a := range t.Actions {
		t.Actions[i] = cutObject(a, deepest)
	}
	for i := range t.Log {
		t.Log[i].Action = cutObject(t.Log[i].Action, deepest)
	}
	return t
}

func cutObject(object map[string]any, levels int) map[string]any {
	if object == nil {
		return nil
	}
	kept := make(map[string]any, len(object))
	for name, member := range object {
		kept[name] = cut(member, levels-1)
	}
	return kept
}

func cut(value any, levels int) any {
	if levels == 0 {
		return "(nested too deeply to store)"
	}
	switch v := value.(type) {
	case map[string]any:
		return cutObject(v, levels)
	case []any:
		kept := make([]any, len(v))
		for i, item := range v {
			kept[i] = cut(item, levels-1)
		}
		return kept
	}
	return value
}
