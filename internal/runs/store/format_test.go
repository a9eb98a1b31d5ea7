package store

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// The files in testdata are real runs from the first release. Every later one must open them, so never write them anew.
func TestFormat1StillOpens(t *testing.T) {
	const smol = "HuggingFaceTB/SmolLM2-135M-Instruct"
	path := filepath.Join(t.TempDir(), "runs.db") // a copy, as opening may migrate it
	check(t, os.WriteFile(path, must(os.ReadFile("testdata/format1.sqlite")), 0o600))
	first := func(ref string) (Run, Episode) {
		r := must(Resolve(path, ref))
		defer r.Close()
		rows := allRows(r, Filter{})
		if len(rows) != 2 || !r.Run.Complete() {
			t.Fatalf("%s has %d episodes, and %+v", ref, len(rows), r.Run)
		}
		return r.Run, must(r.Episode(rows[0].ID))
	}

	for _, ref := range []string{"judged", "fkhwsw2pkx", "testdata/format1.json"} {
		run, e := first(ref)
		if run.Name != "judged" || run.Settings.JudgeModel != smol || run.Settings.Packs[0] != (Pack{"saas", 1, "41e88db6d5fc185d"}) || run.Plans[0].Cases != 2 {
			t.Errorf("%s is %+v", ref, run)
		}
		if e.Case != "saas/ops/triage/test/0" || e.Status != Failed || e.Score != 0.645833 || e.Criteria[3] != (Criterion{"response", 0.85}) ||
			!slices.Contains(e.Failures, "tags missed") || e.Judged != 1 {
			t.Errorf("%s starts with %+v", ref, e.Row)
		}
		if s := e.Transcript; s.Reset["split"] != "test" || s.Actions[1]["urgency"] != "low" || s.Rewards[0] != 0.3 || s.Grade.Score != e.Score ||
			s.Verdicts[0].Step != 4 || s.Verdicts[0].Rating != 1 {
			t.Errorf("%s starts with %+v", ref, s)
		}
	}

	run, e := first("model")
	if s := run.Settings; s.Model != smol || *s.Temperature != 0 || s.MaxTokens != 40 || s.Prompt == "" ||
		*run.Plans[0].Prices != (Prices{1, 2}) || run.Tally.AnsweredBy[0] != smol+"@main" {
		t.Errorf("model is %+v", run)
	}
	if e.TokensIn != 1755 || *e.Cost != 0.001867 || e.Truncations != 1 || !strings.HasPrefix(e.Transcript.Turns[0].Content, "Olga") {
		t.Errorf("model starts with %+v", e)
	}

	db := must(Open(path))
	defer db.Close()
	check(t, must(db.Continue("model")).Put(sample(5, 6)...))
}
