package backoffice

import (
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"ticketgym/internal/world/formula"
)

// Show is a value as tools give and take it.
func Show(k formula.Kind, v formula.Value) string {
	if k == formula.Date {
		return formula.Day(v.N).Format(time.DateOnly)
	}
	return k.Show(v)
}

// View is records as JSON, as they stand now and without their secret fields.
func View(records []*formula.Record) jsontext.Value {
	b := append(make([]byte, 0, 2+300*len(records)), '[')
	for n, r := range records {
		if n > 0 {
			b = append(b, ',')
		}
		opener := byte('{')
		for i, f := range r.Table.Fields {
			if !f.Secret {
				b, opener = appendField(append(b, opener), f, r.Values[i]), ','
			}
		}
		b = append(b, '}')
	}
	return append(b, ']')
}

// appendField ignores AppendQuote's only error, since it replaces invalid UTF-8 all the same.
func appendField(b []byte, f formula.Field, v formula.Value) []byte {
	name := f.Name
	if f.Internal {
		name = "internal_" + name
	}
	b, _ = jsontext.AppendQuote(b, name)
	switch b = append(b, ':'); f.Kind {
	case formula.Number, formula.Bool:
		return f.Kind.Append(b, v)
	case formula.Money:
		return append(f.Kind.Append(append(b, '"'), v), '"')
	case formula.Date:
		return append(formula.Day(v.N).AppendFormat(append(b, '"'), time.DateOnly), '"')
	}
	b, _ = jsontext.AppendQuote(b, v.S)
	return b
}
