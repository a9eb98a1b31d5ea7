package pack

import (
	"bytes"
	"errors"
	"io"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"ticketgym/internal/choice"
)

// A scalar is a YAML scalar exactly as written, so 0123 and 1.10 keep their digits.
type scalar struct {
	Position
	text string
	bare bool // an unquoted number or boolean
}

// given is false of a key that was left out.
func (p Position) given() bool { return p.Line > 0 }

type whole struct {
	Position
	n int
}

type flag struct {
	Position
	on bool
}

// A drawn is a formula, or a list to pick from.
type drawn struct {
	scalar
	list []scalar
}

// A drawSource is a drawn, or the fields of a record.
type drawSource struct {
	drawn
	record mapping[drawn]
}

// A mapping keeps its entries in the order written.
type mapping[T any] []entry[T]

type entry[T any] struct {
	Key   scalar
	Value T
}

func (mapping[T]) isMapping() {}

func (m mapping[T]) keys() []string {
	keys := make([]string, len(m))
	for i, e := range m {
		keys[i] = e.Key.text
	}
	return keys
}

func (m mapping[T]) find(key string) (value T, ok bool) {
	for _, e := range m {
		if e.Key.text == key {
			return e.Value, true
		}
	}
	return value, false
}

func isMapping(t reflect.Type) bool { return t.Implements(reflect.TypeFor[interface{ isMapping() }]()) }

// A key is a field of one of the format's structs.
type key struct {
	name, about string
	required    bool
	recent      bool // it came with format 2
	index       []int
	typ         reflect.Type
}

func keysOf(t reflect.Type) (keys []key) {
	for f := range t.Fields() {
		name, required := strings.CutSuffix(f.Tag.Get("key"), "!")
		if name != "-" {
			keys = append(keys, key{name, f.Tag.Get("about"), required, f.Tag.Get("since") != "", f.Index, f.Type})
			continue
		}
		for _, inner := range keysOf(f.Type) {
			inner.index = slices.Concat(f.Index, inner.index)
			keys = append(keys, inner)
		}
	}
	return keys
}

// A decoder adds files to one document, and goes on after a mistake.
type decoder struct {
	*Problems
	file   string
	keys   map[reflect.Type][]key
	recent scalar // the first key that format 1 lacks
}

// read reports whether the file was YAML at all.
func (d *decoder) read(file string, content []byte, doc *document) bool {
	d.file = file
	for stream := yaml.NewDecoder(bytes.NewReader(content)); ; {
		var root yaml.Node
		err := stream.Decode(&root)
		if errors.Is(err, io.EOF) {
			return true
		}
		if syntax, ok := errors.AsType[*yaml.LoadError](err); ok {
			d.syntax(syntax, content)
			return false
		} else if err != nil {
			d.add(Position{file, 1, 1}, "%v", err)
			return false
		}
		for _, n := range root.Content {
			d.value(n, reflect.ValueOf(doc).Elem())
		}
	}
}

// syntax adds to the parser's message what usually causes it.
func (d *decoder) syntax(err *yaml.LoadError, content []byte) {
	if strings.Contains(err.Message, "UTF-8") {
		valid := content[:max(0, bytes.IndexRune(content, utf8.RuneError))]
		d.add(Position{d.file, bytes.Count(valid, []byte("\n")) + 1, len(valid) - bytes.LastIndexByte(valid, '\n')}, "this is not UTF-8; save the file as UTF-8")
		return
	}
	lines := bytes.Split(content, []byte("\n"))
	for n := max(1, err.Mark.Line-1); n <= min(err.Mark.Line+1, len(lines)); n++ {
		line := lines[n-1]
		if tab := bytes.IndexByte(line, '\t'); tab >= 0 && len(bytes.Trim(line[:tab], " -")) == 0 {
			d.add(Position{d.file, n, tab + 1}, "this line is indented with a tab, which YAML does not allow; use spaces")
			return
		}
	}
	d.add(Position{d.file, max(1, err.Mark.Line), max(1, err.Mark.Column)},
		`%s; here and just above, check the indentation and that quotes close, and quote text that has ": " or starts with { or [`, err.Message)
}

func (d *decoder) at(n *yaml.Node) Position { return Position{d.file, n.Line, n.Column} }

func (d *decoder) is(n *yaml.Node, kind yaml.Kind, want string) bool {
	switch {
	case n.Kind == kind:
		return true
	case n.Kind == yaml.AliasNode:
		d.add(d.at(n), "a pack may not use aliases; write the value out")
	case n.Kind == yaml.MappingNode && n.Style&yaml.FlowStyle != 0 && kind == yaml.ScalarNode:
		d.add(d.at(n), "want %s; put quotes around text that starts with {", want)
	default:
		d.add(d.at(n), "want %s", want)
	}
	return false
}

func (d *decoder) scalar(n *yaml.Node) scalar {
	if !d.is(n, yaml.ScalarNode, "text") {
		return scalar{}
	}
	return scalar{d.at(n), n.Value, n.ShortTag() == "!!int" || n.ShortTag() == "!!bool"}
}

func (d *decoder) drawn(n *yaml.Node) drawn {
	if n.Kind != yaml.SequenceNode {
		return drawn{scalar: d.scalar(n)}
	}
	v := drawn{scalar: scalar{Position: d.at(n)}}
	for _, item := range n.Content {
		v.list = append(v.list, d.scalar(item))
	}
	if len(v.list) == 0 {
		d.add(v.Position, "the list is empty")
		return drawn{}
	}
	return v
}

func (d *decoder) value(n *yaml.Node, v reflect.Value) {
	if n.ShortTag() == "!!null" {
		return
	}
	switch target := v.Addr().Interface().(type) {
	case *scalar:
		d.once(n, target.Position)
		*target = d.scalar(n)
	case *whole:
		d.once(n, target.Position)
		number, err := strconv.ParseUint(n.Value, 10, 31)
		if *target = (whole{d.at(n), int(number)}); err != nil {
			d.add(d.at(n), "want a whole number")
		}
	case *flag:
		on, err := strconv.ParseBool(n.Value)
		if *target = (flag{d.at(n), on}); err != nil {
			d.add(d.at(n), "want true or false")
		}
	case *drawn:
		*target = d.drawn(n)
	case *drawSource:
		if n.Kind != yaml.MappingNode {
			target.drawn = d.drawn(n)
			return
		}
		target.Position = d.at(n)
		d.mapping(n, reflect.ValueOf(&target.record).Elem())
	default:
		d.compound(n, v)
	}
}

func (d *decoder) once(n *yaml.Node, earlier Position) {
	if earlier.given() {
		d.add(d.at(n), "this is already set at %s", earlier)
	}
}

func (d *decoder) compound(n *yaml.Node, v reflect.Value) {
	switch {
	case isMapping(v.Type()):
		d.mapping(n, v)
	case v.Kind() == reflect.Struct:
		d.fields(n, v)
	case d.is(n, yaml.SequenceNode, "a list, such as [a, b]"):
		for _, item := range n.Content {
			d.value(item, grow(v))
		}
	}
}

func grow(slice reflect.Value) reflect.Value {
	slice.Set(reflect.Append(slice, reflect.Zero(slice.Type().Elem())))
	return slice.Index(slice.Len() - 1)
}

func (d *decoder) mapping(n *yaml.Node, v reflect.Value) {
	if !d.is(n, yaml.MappingNode, "names with values") {
		return
	}
	defined := make(map[string]Position, v.Len())
	for i := range v.Len() {
		name := v.Index(i).Field(0).Addr().Interface().(*scalar)
		defined[name.text] = name.Position
	}
	for pair := range slices.Chunk(n.Content, 2) {
		name := d.scalar(pair[0])
		switch earlier, ok := defined[name.text]; {
		case ok:
			d.add(name.Position, "%s is already defined at %s", choice.Quote(name.text), earlier)
		case v.Len() == maxEntries:
			d.add(name.Position, "a section may have at most %d entries", maxEntries)
			return
		case pair[1].ShortTag() == "!!null":
			d.add(name.Position, "%s has no value; inside { }, quote a formula that has a comma", choice.Quote(name.text))
		default:
			defined[name.text] = name.Position
			added := grow(v)
			added.Field(0).Set(reflect.ValueOf(name))
			d.value(pair[1], added.Field(1))
		}
	}
}

func (d *decoder) fields(n *yaml.Node, v reflect.Value) {
	if !d.is(n, yaml.MappingNode, "keys with values") {
		return
	}
	if d.keys[v.Type()] == nil {
		d.keys[v.Type()] = keysOf(v.Type())
	}
	keys, present := d.keys[v.Type()], uint64(0)
	for pair := range slices.Chunk(n.Content, 2) {
		i := slices.IndexFunc(keys, func(k key) bool { return k.name == pair[0].Value })
		if i < 0 {
			names := make([]string, len(keys))
			for j, k := range keys {
				names[j] = k.name
			}
			d.add(d.at(pair[0]), "%s", choice.Unknown("key", pair[0].Value, names))
			continue
		}
		if pair[1].ShortTag() != "!!null" {
			present |= 1 << i
		}
		if keys[i].recent && !d.recent.given() {
			d.recent = d.scalar(pair[0])
		}
		d.value(pair[1], v.FieldByIndex(keys[i].index))
	}
	for i, k := range keys {
		if k.required && present&(1<<i) == 0 {
			d.add(d.at(n), "%q is missing", k.name)
		}
	}
}
