package wire

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"
)

// FuzzDecode holds Decode to the standard library.
func FuzzDecode(f *testing.F) {
	for _, seed := range []string{
		``, `null`, `{"a":[1,-2.5e3,true,false,null,{},[]],"b":"\u00e9\n"}`, `{"a":{"b":1},"a":{"c":2}}`,
		`"\ud83d"`, "\"\xff\"", `1e999`, `{} {}`, `{}]`, `[1,]`, `{"a"}`, `[`,
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		var want any
		wantErr := json.Unmarshal(text, &want)
		got, err := Decode(text, 10_000, len(text))
		if (err == nil) != (wantErr == nil) || err == nil && !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %#v and %v, want %#v and %v", text, got, err, want, wantErr)
		}
	})
}

func TestDecodeStopsAtItsLimits(t *testing.T) {
	for text, want := range map[string]string{`[[1,2]]`: "", `[[[]]]`: "2 levels", `[{"a":{}}]`: "2 levels", `[[1,2],3]`: "4 values"} {
		if _, err := Decode([]byte(text), 2, 4); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}
