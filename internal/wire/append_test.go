package wire

import (
	"math"
	"testing"
	"time"

	"github.com/go-json-experiment/json/jsontext"
)

type (
	Inner struct {
		Text string  `json:"text"`
		Note string  `json:"note,omitempty"`
		Size float64 `json:"size,omitzero"`
	}
	plain struct {
		Count int64 `json:"count"`
		Inner
		Hidden string            `json:"-"`
		On     *bool             `json:"on"`
		List   []Inner           `json:"list"`
		Some   []string          `json:"some,omitzero"`
		Labels map[string]string `json:"labels"`
		Any    any               `json:"any,omitzero"`
		Raw    jsontext.Value    `json:"raw,omitzero"`
		Next   *plain            `json:"next,omitzero"`
	}
	shadowing struct {
		Inner
		Other string `json:"text"`
	}
	renamed struct {
		Inner
		Text string `json:"other"`
	}
	unusual struct {
		*Inner
		Untagged []byte
		When     time.Time `json:"when,omitzero"`
		Empty    []int     `json:"empty,omitempty"`
	}
)

func FuzzAppend(f *testing.F) {
	f.Add("", 0.0, int64(0))
	f.Add("plain words, and more of them: <b>&\x7f[", 0.35, int64(-7))
	f.Add("a \"quote\", a \\, a line\nand a tab\t\x00\x1f", 1e21, int64(math.MaxInt64))
	f.Add("café \u2028 😀 \xff\xc3 \ufffd ends in half \xe2\x82", 1e-7, int64(1))
	f.Add("{", math.NaN(), int64(1))
	f.Add("[", math.Copysign(0, -1), int64(1))
	f.Fuzz(func(t *testing.T, s string, x float64, n int64) {
		inner := Inner{s, s, x}
		full := plain{n, inner, s, new(n > 0), []Inner{inner, {}}, []string{}, map[string]string{"b": s, "a" + s: ""}, inner, jsontext.Value(`[ 1 ]`), &plain{}}
		for _, v := range []any{
			nil, s, x, n, []string{s, s}, plain{}, full, &full, map[string]any{s: full},
			shadowing{inner, s}, renamed{inner, s}, unusual{Untagged: []byte(s)}, time.Duration(n), struct{}{},
		} {
			want, wantErr := Marshal(v)
			got, err := Append([]byte("before"), v)
			if (err == nil) != (wantErr == nil) || err == nil && string(got) != "before"+string(want) {
				t.Errorf("%T: got %s and %v, want %s and %v", v, got, err, want, wantErr)
			}
		}
	})
}
