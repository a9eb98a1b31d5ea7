package action

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"ticketgym/internal/choice"
	"ticketgym/internal/english"
	"ticketgym/internal/wire"
)

// Limits on a field.
const (
	MaxText   = 8000 // characters
	maxItems  = 100
	maxNumber = 1e12
)

// An Arg is a checked field. N is an integer, cents, days since 1970, minutes after midnight, or 1 for true.
type Arg struct {
	Name   string
	Given  bool
	Text   string
	N      int64
	List   []string
	Object map[string]any
}

// Args are an action's fields, in the order of its Params.
type Args []Arg

// Get gives the field of that name, which is not Given if the action has none.
func (args Args) Get(name string) Arg {
	for _, a := range args {
		if a.Name == name {
			return a
		}
	}
	return Arg{}
}

// Parse checks an action's fields, each taken from the first source that has it. Its error is for the agent to read.
func (s Spec) Parse(sources ...map[string]any) (Args, error) {
	args := make(Args, len(s.Params))
	for i, p := range s.Params {
		var value any
		for _, fields := range sources {
			if value == nil {
				value = fields[p.Name]
			}
		}
		args[i] = Arg{Name: p.Name, Given: value != nil}
		if value == nil && p.Required {
			return nil, fmt.Errorf("%s needs %s%s", s.Name, p.Name, p.allowed())
		}
		if value == nil {
			continue
		}
		if err := p.read(value, &args[i]); err != nil {
			return nil, err
		}
	}
	return args, nil
}

func (p Param) allowed() string {
	if p.Choices == nil {
		return ""
	}
	return "; choose from: " + strings.Join(p.Choices, ", ")
}

func (p Param) read(value any, arg *Arg) (err error) {
	if p.Type == List {
		arg.List, err = p.list(value)
		return err
	}
	if p.Type == Object {
		arg.Object, _ = unquoted(value).(map[string]any)
		if arg.Object == nil {
			return fmt.Errorf("%s must be an object", p.Name)
		}
		return nil
	}
	s, err := p.scalar(value)
	if err != nil {
		return err
	}
	switch {
	case p.Type == Boolean:
		on, err := strconv.ParseBool(strings.ToLower(s))
		if on {
			arg.N = 1
		}
		return p.want(err, "true or false", s)
	case p.Type == Integer:
		arg.N, err = scaled(s, 1)
		return p.want(err, "a whole number, 0 or more", s)
	case p.Type == Money:
		arg.N, err = scaled(strings.TrimFunc(s, func(r rune) bool { return unicode.Is(unicode.Sc, r) }), 100)
		return p.want(err, p.units()+" to the cent, 0 or more, such as 12.50", s)
	case p.Time:
		clock, err := time.Parse("15:04", strings.TrimSpace(s))
		arg.N = int64(clock.Hour()*60 + clock.Minute())
		return p.want(err, "a time of day, such as 14:05", s)
	case p.Date:
		day, err := time.Parse(time.DateOnly, strings.TrimSpace(s))
		arg.N = english.Days(day)
		return p.want(err, "a date, such as 2026-03-31", s)
	}
	arg.Text, err = p.label(s)
	return err
}

func (p Param) want(err error, want, got string) error {
	if err != nil {
		return fmt.Errorf("%s must be %s, not %s", p.Name, want, choice.Quote(got))
	}
	return nil
}

// scalar takes a number for text and text for a number, since models send either.
func (p Param) scalar(value any) (string, error) {
	switch v := value.(type) {
	case string:
		if len(v) > MaxText && utf8.RuneCountInString(v) > MaxText {
			return "", fmt.Errorf("%s is longer than %d characters", p.Name, MaxText)
		}
		return v, nil
	case float64:
		return strconv.FormatFloat(v, 'f', -1, 64), nil
	case bool:
		return strconv.FormatBool(v), nil
	}
	return "", fmt.Errorf("%s must be one value, not a list or an object%s", p.Name, p.allowed())
}

var thousands = strings.NewReplacer(",", "", " ", "")

// scaled reads a number in units of 1/scale.
func scaled(s string, scale float64) (int64, error) {
	if whole, _, _ := strings.Cut(s, "."); strings.Contains(whole, ",") && strings.LastIndex(whole, ",") != len(whole)-4 {
		return 0, errors.New("a decimal comma")
	}
	n, err := strconv.ParseFloat(thousands.Replace(s), 64)
	units := float64(n * scale)
	if err != nil || !(n >= 0 && n <= maxNumber) || math.Abs(units-math.Round(units)) > 1e-3 {
		return 0, errors.New("out of range")
	}
	return int64(math.Round(units)), nil
}

func (p Param) label(s string) (string, error) {
	if p.Choices == nil {
		return s, nil
	}
	if label, ok := choice.Match(s, p.Choices); ok {
		return label, nil
	}
	if label, ok := p.Aliases[choice.Fold(s)]; ok {
		return label, nil
	}
	return "", errors.New(choice.Unknown(p.Name, s, p.Choices))
}

// unquoted opens a list or an object that was sent as a string, as many models do. Some quote as Python does.
func unquoted(value any) any {
	s, _ := value.(string)
	if s = strings.TrimSpace(s); len(s) > MaxText || !strings.HasPrefix(s, "[") && !strings.HasPrefix(s, "{") {
		return value
	}
	var opened any
	if wire.Unmarshal([]byte(s), &opened) != nil && wire.Unmarshal([]byte(strings.ReplaceAll(s, "'", `"`)), &opened) != nil {
		return value
	}
	return opened
}

// list reads a list, or text with commas, and drops repeats.
func (p Param) list(value any) ([]string, error) {
	items, ok := unquoted(value).([]any)
	if !ok {
		s, err := p.scalar(value)
		if err != nil {
			return nil, fmt.Errorf("%s must be a list%s", p.Name, p.allowed())
		}
		for item := range strings.FieldsFuncSeq(s, func(r rune) bool { return r == ',' }) {
			items = append(items, item)
		}
	}
	if len(items) > maxItems {
		return nil, fmt.Errorf("%s may have at most %d items", p.Name, maxItems)
	}
	labels := make([]string, 0, len(items))
	for _, item := range items {
		s, err := p.scalar(item)
		if err == nil {
			s, err = p.label(s)
		}
		if err != nil {
			return nil, err
		}
		if !slices.Contains(labels, s) {
			labels = append(labels, s)
		}
	}
	return labels, nil
}
