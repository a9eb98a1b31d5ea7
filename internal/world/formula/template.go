package formula

import (
	"errors"
	"fmt"
	"strings"
)

// A Template is text with formulas in braces, and with [[given|withheld]] alternatives.
type Template struct {
	Source  string
	Uses    Uses // by every form of it
	parts   []part
	maxCost int
}

type part struct {
	form    Form
	literal string
	expr    *Expr
}

// A Form picks between a template's alternatives.
type Form uint8

// The forms.
const (
	Either Form = iota // outside any alternative
	Given
	Withheld
)

// Template compiles a template. {{ is a brace.
func (s *Scope) Template(source string) (*Template, error) {
	t, form := &Template{Source: source, maxCost: s.MaxCost}, Either
	for rest := source; rest != ""; {
		var found bool
		switch {
		case strings.HasPrefix(rest, "{{"):
			t.parts, rest = append(t.parts, part{form: form, literal: "{"}), rest[2:]
		case rest[0] == '{':
			var inner string
			if inner, rest, found = strings.Cut(rest[1:], "}"); !found {
				return nil, errors.New("a { is never closed; write {{ for a brace")
			}
			if err := t.add(s, form, inner); err != nil {
				return nil, err
			}
		case form == Either && strings.HasPrefix(rest, "[["):
			form, rest = Given, rest[2:]
		case form == Given && rest[0] == '|':
			form, rest = Withheld, rest[1:]
		case form == Withheld && strings.HasPrefix(rest, "]]"):
			form, rest = Either, rest[2:]
		default:
			end := strings.IndexAny(rest[1:], "{[|]") + 1
			if end == 0 {
				end = len(rest)
			}
			t.parts, rest = append(t.parts, part{form: form, literal: rest[:end]}), rest[end:]
		}
	}
	if form != Either {
		return nil, errors.New("an alternative is written [[given|withheld]]")
	}
	return t, nil
}

func (t *Template) add(s *Scope, form Form, source string) error {
	x, err := s.Compile(source)
	if err != nil {
		return err
	}
	if x.Kind == List {
		return fmt.Errorf("{%s} is a list, which text cannot show; use join(...)", source)
	}
	t.parts, t.Uses = append(t.parts, part{form: form, expr: x}), t.Uses.With(x.Uses...)
	return nil
}

// Append writes one form of the template. If restyle is not nil, it rewrites the fixed text, and never a value.
func (t *Template) Append(b []byte, e *Env, form Form, restyle func(string) string) []byte {
	for _, p := range t.parts {
		switch {
		case p.form != Either && p.form != form:
		case p.expr != nil:
			b = p.expr.Kind.Append(b, p.expr.eval(e))
		case restyle != nil:
			b = append(b, restyle(p.literal)...)
		default:
			b = append(b, p.literal...)
		}
	}
	return b
}

// Render gives the template with nothing withheld.
func (t *Template) Render(e *Env) string {
	if len(t.parts) == 1 && t.parts[0].expr == nil && t.parts[0].form == Either {
		return t.parts[0].literal
	}
	return string(t.Append(make([]byte, 0, 1024), e, Given, nil))
}

// Formulas lists those that one form shows.
func (t *Template) Formulas(form Form) (shown []*Expr) {
	for _, p := range t.parts {
		if p.expr != nil && (p.form == Either || p.form == form) {
			shown = append(shown, p.expr)
		}
	}
	return shown
}

// Prose is the fixed text alone.
func (t *Template) Prose() string {
	var b strings.Builder
	for _, p := range t.parts {
		if p.form != Withheld {
			b.WriteString(p.literal)
		}
	}
	return b.String()
}

// Expr is the template as a formula.
func (t *Template) Expr() (*Expr, error) {
	x := derive(Type{Kind: Text}, func(e *Env) Value { return cut(t.Render(e)) }, t.Formulas(Given)...)
	if x.cost > max(t.maxCost, usualMaxCost) {
		return nil, errors.New("the template is too costly")
	}
	return x, nil
}
