package report

import (
	"bytes"
	"slices"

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
	return readValue(jsontext.NewDecoder(bytes.NewReader(data), jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true)))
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

// Columns names the members of a list of several short, flat records, and is nil for anything else.
func (v Value) Columns() (names []string) {
	const longestCell = 100
	for _, item := range v.Items {
		if item.Fields == nil || len(v.Items) == 1 {
			return nil
		}
		for _, f := range item.Fields {
			if f.Fields != nil || len(f.Text) > longestCell {
				return nil
			}
			if !slices.Contains(names, f.Name) {
				names = append(names, f.Name)
			}
		}
	}
	return names
}
