package action

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestFieldsAsModelsSendThem(t *testing.T) {
	tags := Param{Type: List, Choices: []string{"how-to", "bug"}}
	for _, c := range []struct {
		param Param
		value any
		want  string
	}{
		{Param{Type: Money}, 1234.56, "=123456"}, {Param{Type: Money}, "$1,234.5", "=123450"}, {Param{Type: Money}, 0.1 + 0.2, "=30"},
		{Param{Type: Money}, "12,50", "must be dollars"}, {Param{Type: Money}, 1.005, "to the cent"}, {Param{Type: Money}, -1.0, "0 or more"},
		{Param{Type: Money}, "NaN", "must be dollars"}, {Param{Type: Integer}, 12.0, "=12"}, {Param{Type: Integer}, "12.5", "whole number"},
		{Param{Type: Boolean}, "True", "=1"}, {Param{Type: Boolean}, "maybe", "true or false"},
		{Param{Type: Text, Date: true}, "1970-01-11", "=10"}, {Param{Type: Text, Date: true}, "11/01/1970", "such as 2026-03-31"},
		{Param{Type: Text}, 704179.0, "704179 "}, {Param{Type: Text}, []any{"a"}, "one value"},
		{Param{Type: Text}, strings.Repeat("é", MaxText), "éé "}, {Param{Type: Text}, strings.Repeat("e", MaxText+1), "longer than 8000"},
		{tags, "How To, bug, BUG", "[how-to bug]"}, {tags, []any{"bugs"}, "choose from: how-to, bug"},
		{Param{Type: Text, Required: true}, nil, "act needs x"},
	} {
		c.param.Name = "x"
		args, err := Spec{Name: "act", Params: []Param{c.param}}.Parse(nil, map[string]any{"x": c.value})
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprintf("%s %v =%d", args[0].Text, args[0].List, args[0].N)
		}
		if !strings.Contains(got, c.want) || c.want[0] == '=' && !strings.HasSuffix(got, c.want) {
			t.Errorf("%.20v as %s: got %.80s, want %s", c.value, c.param.Type, got, c.want)
		}
	}
}

func TestAListOrObjectSentAsAStringIsOpened(t *testing.T) {
	spec := Spec{Name: "tag", Params: []Param{{Name: "tags", Type: List}, {Name: "more", Type: Object}}}
	for _, sent := range []string{`["threat", "integration"]`, ` ['threat','integration']`, "threat,integration"} {
		args, err := spec.Parse(map[string]any{"tags": sent, "more": `{"n": 1}`})
		if err != nil || !slices.Equal(args[0].List, []string{"threat", "integration"}) || args[1].Object["n"] != 1.0 {
			t.Errorf("%s gave %+v, %v", sent, args, err)
		}
	}
	if args, err := spec.Parse(map[string]any{"tags": "[]"}); err != nil || len(args[0].List) != 0 {
		t.Errorf("an empty list gave %+v, %v", args, err)
	}
}
