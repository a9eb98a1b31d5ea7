package wire

import (
	"encoding"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/go-json-experiment/json"
)

// Append encodes v at the end of b, to the same bytes as Marshal.
//
// Under Marshal, encoding the reply was half of a step's cost. Append writes
// plain structs, lists and scalars itself, and leaves all else to Marshal.
func Append(b []byte, v any) ([]byte, error) {
	return appendDynamic(b, reflect.ValueOf(v))
}

// An appender encodes the values of one type.
type appender func([]byte, reflect.Value) ([]byte, error)

var appenders sync.Map // by reflect.Type

func appendDynamic(b []byte, v reflect.Value) ([]byte, error) {
	if !v.IsValid() {
		return append(b, "null"...), nil
	}
	a, ok := appenders.Load(v.Type())
	if !ok {
		a, _ = appenders.LoadOrStore(v.Type(), appenderFor(v.Type(), nil))
	}
	return a.(appender)(b, v)
}

func appendMarshalled(b []byte, v reflect.Value) ([]byte, error) {
	text, err := Marshal(v.Interface())
	return append(b, text...), err
}

// appenderFor takes the types that t stands within, to notice one that holds itself.
func appenderFor(t reflect.Type, within []reflect.Type) appender {
	if slices.Contains(within, t) || slices.ContainsFunc(selfEncoders, reflect.PointerTo(t).Implements) {
		return appendMarshalled
	}
	within = append(slices.Clip(within), t)
	switch t.Kind() {
	case reflect.String:
		return func(b []byte, v reflect.Value) ([]byte, error) { return appendQuoted(b, v.String()), nil }
	case reflect.Bool:
		return func(b []byte, v reflect.Value) ([]byte, error) { return strconv.AppendBool(b, v.Bool()), nil }
	case reflect.Int, reflect.Int64:
		if t.PkgPath() == "" { // the library has rules for time.Duration
			return func(b []byte, v reflect.Value) ([]byte, error) { return strconv.AppendInt(b, v.Int(), 10), nil }
		}
	case reflect.Float64:
		return appendFloat
	case reflect.Interface:
		return func(b []byte, v reflect.Value) ([]byte, error) { return appendDynamic(b, v.Elem()) }
	case reflect.Pointer:
		return pointerTo(appenderFor(t.Elem(), within))
	case reflect.Slice:
		if t.Elem().Kind() != reflect.Uint8 {
			return listOf(appenderFor(t.Elem(), within))
		}
	case reflect.Map:
		switch t {
		case reflect.TypeFor[map[string]string]():
			return mapOf(func(b []byte, s string) ([]byte, error) { return appendQuoted(b, s), nil })
		case reflect.TypeFor[map[string]any]():
			return mapOf(Append)
		}
	case reflect.Struct:
		if members, ok := membersOf(t, nil, within); ok {
			return members.append
		}
	}
	return appendMarshalled
}

var selfEncoders = []reflect.Type{
	reflect.TypeFor[json.MarshalerTo](), reflect.TypeFor[json.Marshaler](), reflect.TypeFor[encoding.TextAppender](), reflect.TypeFor[encoding.TextMarshaler](),
}

func appendFloat(b []byte, v reflect.Value) ([]byte, error) {
	if size := math.Abs(v.Float()); size == 0 || size >= 1e-6 && size < 1e21 { // written without an exponent
		return strconv.AppendFloat(b, v.Float(), 'f', -1, 64), nil
	}
	return appendMarshalled(b, v)
}

func pointerTo(target appender) appender {
	return func(b []byte, v reflect.Value) ([]byte, error) {
		if v.IsNil() {
			return append(b, "null"...), nil
		}
		return target(b, v.Elem())
	}
}

func listOf(item appender) appender {
	return func(b []byte, v reflect.Value) (_ []byte, err error) {
		b = append(b, '[')
		for i := 0; i < v.Len() && err == nil; i++ {
			b, err = item(separate(b), v.Index(i))
		}
		return append(b, ']'), err
	}
}

func mapOf[V any](value func([]byte, V) ([]byte, error)) appender {
	return func(b []byte, v reflect.Value) (_ []byte, err error) {
		values, names := v.Interface().(map[string]V), make([]string, 0, 16)
		for name := range values {
			names = append(names, name)
		}
		slices.Sort(names)
		b = append(b, '{')
		for i := 0; i < len(names) && err == nil; i++ {
			b, err = value(append(appendQuoted(separate(b), names[i]), ':'), values[names[i]])
		}
		return append(b, '}'), err
	}
}

// separate adds a comma, unless a list or an object has just been opened.
func separate(b []byte) []byte {
	if last := b[len(b)-1]; last == '[' || last == '{' {
		return b
	}
	return append(b, ',')
}

type members []member

type member struct {
	key      string // quoted, with its colon
	index    []int
	omitZero bool
	appender appender
}

// membersOf reports false for a struct that needs any but the plainest of the library's rules.
func membersOf(t reflect.Type, index []int, within []reflect.Type) (all members, ok bool) {
	for f := range t.Fields() {
		tag, at := f.Tag.Get("json"), slices.Concat(index, f.Index)
		name, option, _ := strings.Cut(tag, ",")
		omitZero := option == "omitzero" && !reflect.PointerTo(f.Type).Implements(reflect.TypeFor[interface{ IsZero() bool }]()) ||
			option == "omitempty" && f.Type == reflect.TypeFor[string]()
		switch {
		case tag == "-":
		case tag == "" && f.Anonymous && f.IsExported() && f.Type.Kind() == reflect.Struct:
			embedded, ok := membersOf(f.Type, at, within)
			if !ok {
				return nil, false
			}
			all = append(all, embedded...)
		case name != "" && f.IsExported() && (option == "" || omitZero):
			all = append(all, member{string(appendQuoted(nil, name)) + ":", at, omitZero, appenderFor(f.Type, within)})
		default:
			return nil, false
		}
	}
	keys := map[string]bool{}
	for _, m := range all {
		keys[m.key] = true
	}
	return all, len(keys) == len(all)
}

func (all members) append(b []byte, v reflect.Value) (_ []byte, err error) {
	b = append(b, '{')
	for i := 0; i < len(all) && err == nil; i++ {
		m := &all[i]
		if field := v.FieldByIndex(m.index); !m.omitZero || !field.IsZero() {
			b, err = m.appender(append(separate(b), m.key...), field)
		}
	}
	return append(b, '}'), err
}
