package backoffice

import (
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"ticketgym/internal/world/formula"
)

// Show is a value as tools give and take it.
func Show(k formula.Kind, v formula.Value) string {
	switch k {
	case formula.Date:
		return formula.Day(v.N).Format(time.DateOnly)
	case formula.Moment:
		return time.Unix(v.N*60, 0).UTC().Format("2006-01-02 15:04")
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
	case formula.List:
		b = append(b, '[')
		for i, item := range v.Items() {
			if i > 0 {
				b = append(b, ',')
			}
			b, _ = jsontext.AppendQuote(b, f.Of.Show(item))
		}
		return append(b, ']')
	case formula.Row:
		if v.Row == nil {
			return append(b, "null"...)
		}
	}
	b, _ = jsontext.AppendQuote(b, Show(f.Kind, v))
	return b
}
