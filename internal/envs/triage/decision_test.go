package triage

import (
	"testing"

	"ticketgym/internal/world/pack"
)

func TestEachRevisionHalvesADecision(t *testing.T) {
	var d Decision
	if m := d.Mark("high", pack.Decision{}, "misjudged"); m.Score != 0 || m.Failure != "misjudged" {
		t.Errorf("with no decision: %+v", m)
	}
	for _, step := range []struct {
		value string
		score float64
	}{{"high", 1}, {"high", 1}, {"low", 0}, {"high", 0.25}} {
		d.Decide(step.value, 1)
		if m := d.Mark("high", pack.Decision{}, "misjudged"); m.Score != step.score || (m.Failure == "") != (step.score == 1) {
			t.Errorf("after %s: %+v", step.value, m)
		}
	}
}
