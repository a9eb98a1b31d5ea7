package episode

import "testing"

func TestRecordsBecomeATable(t *testing.T) {
	for text, want := range map[string]string{
		`[{"id":"A-1","n":2},{"id":"A-2","n":3}]`:   "id|n\nA-1|2\nA-2|3",
		`[{"id":"A-1"},{"id":"B-1","legs":["x"]}]`:  "id\nA-1\nid|legs\nB-1|[\"x\"]",
		`[{"note":"a|b","more":"x\ny","none":""}]`:  "note|more|none\n\"a|b\"|\"x\\ny\"|",
		"[{\"id\":\"A-1\"}]\nPolicy update: [none]": "id\nA-1\nPolicy update: [none]",
		"[]\nPage 1 of 1.":                          "No records.\nPage 1 of 1.",
		`[{"id":`:                                   `[{"id":`,
		`[{"id":1},2]`:                              `[{"id":1},2]`,
		"Verified: true.":                           "Verified: true.",
	} {
		if got := tabulate(text); got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}
