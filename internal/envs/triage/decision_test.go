package triage

import "testing"

func TestEachRevisionHalvesADecision(t *testing.T) {
	var d Decision
	if m := d.Mark("high", "", "misjudged"); m.Score != 0 || m.Failure != "misjudged" {
		t.Errorf("with no decision: %+v", m)
	}
	for _, step := range []struct {
		value string
		score float64
	}{{"high", 1}, {"high", 1}, {"low", 0}, {"high", 0.25}} {
		d.Decide(step.value)
		if m := d.Mark("high", "", "misjudged"); m.Score != step.score || (m.Failure == "") != (step.score == 1) {
			t.Errorf("after %s: %+v", step.value, m)
		}
	}
}
