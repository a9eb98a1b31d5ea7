package transcript

import (
	"bytes"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"ticketgym/internal/wire"
)

// A Value is any JSON value, in its own order, ready for the "value" template.
type Value struct {
	Text   string
	Fields []Field
	Items  []Value
}

// A Field is a member of an object.
type Field struct {
	Name string
	Value
}

// ValueOf shows v as a client would receive it.
func ValueOf(v any) Value {
	data, err := wire.Marshal(v)
	if err != nil {
		return Value{Text: err.Error()}
	}
	return readValue(jsontext.NewDecoder(bytes.NewReader(data), wire.Options))
}

// readValue meets no errors, as it reads what was just written.
func readValue(in *jsontext.Decoder) (v Value) {
	token, _ := in.ReadToken()
	switch token.Kind() {
	case 'n':
		return v
	case '{':
		for in.PeekKind() == '"' {
			v.Fields = append(v.Fields, Field{readValue(in).Text, readValue(in)})
		}
	case '[':
		for in.PeekKind() != ']' && in.PeekKind() != 0 {
			v.Items = append(v.Items, readValue(in))
		}
		if v.Items == nil {
			v.Text = "none"
		}
	default:
		return Value{Text: token.String()}
	}
	_, _ = in.ReadToken()
	return v
}

// Empty reports whether there is nothing to show.
func (v Value) Empty() bool { return v.Text == "" && len(v.Fields) == 0 && len(v.Items) == 0 }

// Get is the named member, or an empty Value.
func (v Value) Get(name string) Value {
	if i := slices.IndexFunc(v.Fields, func(f Field) bool { return f.Name == name }); i >= 0 {
		return v.Fields[i].Value
	}
	return Value{}
}

// line is a plain value or a list of them as text, and empty for anything else.
func (v Value) line() string {
	texts := []string{}
	for _, item := range v.Items {
		if item.Text == "" {
			return ""
		}
		texts = append(texts, item.Text)
	}
	return v.Text + strings.Join(texts, ", ")
}

// So many records are easier to read in a table, even one that scrolls.
const manyRecords = 5

// Columns names the members of several flat records that fit a table, and is nil for anything else.
func (v Value) Columns() (names []string) {
	const widest, gap = 90, 3 // characters
	for _, item := range v.Items {
		width := 0
		for _, f := range item.Fields {
			if width += max(len(f.Name), len(f.line())) + gap; f.Fields != nil || width > widest && len(v.Items) < manyRecords {
				return nil
			}
			if !slices.Contains(names, f.Name) {
				names = append(names, f.Name)
			}
		}
		if item.Fields == nil || len(v.Items) == 1 {
			return nil
		}
	}
	return names
}
