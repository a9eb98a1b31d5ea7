package wire

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strconv"
	"sync"

	"github.com/go-json-experiment/json/jsontext"
)

// Decode is Unmarshal into an any, for text from a stranger: it gives up at a
// depth and at a number of values. Of two members with one name it keeps the last.
func Decode(text []byte, maxDepth, maxValues int) (any, error) {
	d := decoders.Get().(*decoder)
	defer decoders.Put(d)
	d.text, d.maxDepth, d.maxValues, d.values = *bytes.NewBuffer(text), maxDepth, maxValues, 0
	d.Reset(&d.text, Options)
	value, err := d.value()
	if err != nil {
		return nil, err
	}
	if _, err := d.ReadToken(); !errors.Is(err, io.EOF) {
		return nil, errors.New("there is more after the first value")
	}
	return value, nil
}

type decoder struct {
	jsontext.Decoder
	text                        bytes.Buffer // which the library reads in place
	maxDepth, maxValues, values int
}

var decoders = sync.Pool{New: func() any { return new(decoder) }}

func (d *decoder) value() (any, error) {
	token, err := d.ReadToken()
	switch d.values++; {
	case err != nil:
		return nil, err
	case d.StackDepth() > d.maxDepth:
		return nil, fmt.Errorf("nested more than %d levels deep", d.maxDepth)
	case d.values > d.maxValues:
		return nil, fmt.Errorf("more than %d values", d.maxValues)
	}
	switch token.Kind() {
	case '{':
		return d.members()
	case '[':
		return d.items()
	case '"':
		return token.String(), nil
	case '0':
		number, err := strconv.ParseFloat(token.String(), 64)
		if err != nil {
			return nil, errors.New("a number is out of range")
		}
		return number, nil
	case 'n':
		return nil, nil
	}
	return token.Bool(), nil
}

func (d *decoder) members() (any, error) {
	members := map[string]any{}
	for {
		token, err := d.ReadToken()
		if err != nil || token.Kind() == '}' {
			return members, err
		}
		name := token.String()
		if members[name], err = d.value(); err != nil {
			return nil, err
		}
	}
}

func (d *decoder) items() (any, error) {
	items := []any{}
	for d.PeekKind() != ']' {
		item, err := d.value()
		if err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	_, err := d.ReadToken()
	return items, err
}
