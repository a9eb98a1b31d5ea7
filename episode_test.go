package ticketgym

import (
	"errors"
	"strings"
	"testing"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func TestTheKeyComesOnlyAtTheEnd(t *testing.T) {
	e := must(must(New(Config{})).Reset(Options{Task: "desk/easy"}))
	must(e.Step(e.Say("Let me look.")))
	shown := func() string { return string(must(e.Log())) + string(must(e.Observation())) + e.Transcript() }
	for _, secret := range []string{`"kind":"revealed"`, `"criteria"`} {
		if strings.Contains(shown(), secret) {
			t.Errorf("%s is shown before the end", secret)
		}
	}
	if e.Grade().Passed || !strings.Contains(shown(), `"kind":"revealed"`) {
		t.Error("an episode that was graded early passed, or has no key")
	}
	if _, err := e.Step(e.Say("One more thing.")); !errors.Is(err, ErrOver) {
		t.Errorf("a step after the key was shown: %v", err)
	}
}

func TestGoValuesMeanWhatTheirJSONDoes(t *testing.T) {
	e := must(must(New(Config{})).Reset(Options{Task: "b2b/medium"}))
	if r := must(e.Step(e.Call("route", map[string]any{"route_queue": "billing-l1", "sla_minutes": 60}))); r.Mistake != "" {
		t.Error(r.Mistake)
	}
	if _, err := e.Step(Action{"action_type": func() {}}); err == nil || len(e.Actions()) != 1 {
		t.Errorf("an action that is not JSON: %v", err)
	}
}
