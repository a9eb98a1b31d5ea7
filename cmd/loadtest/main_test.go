package main

import (
	"errors"
	"os"
	"strings"
	"testing"

	"ticketgym/internal/envs"
)

func TestMain(m *testing.M) {
	if role := os.Getenv(roleVariable); role != "" {
		os.Exit(runChild(role))
	}
	m.Run()
}

// Runs this short measure nothing, so a missed target does not fail them.
func TestEveryRowRuns(t *testing.T) {
	for flags, rows := range map[string]int{
		"table --task=desk/medium --duration=90ms --sockets=20 --sessions=50 --expiry=2s --tries=1 --action-memory=8 --cases=20 --episodes=128": 22,
		"soak --duration=2s": 4,
	} {
		t.Run(strings.Fields(flags)[0], func(t *testing.T) {
			t.Parallel()
			var out strings.Builder
			if err := run(t.Context(), strings.Fields(flags), &out); err != nil && !errors.Is(err, errMissed) {
				t.Error(err)
			}
			if got := strings.Count(out.String(), "at most"); got != rows {
				t.Errorf("%d rows, want %d:\n%s", got, rows, &out)
			}
		})
	}
}

func TestAWrongReplyIsCaught(t *testing.T) {
	gym, err := envs.New("")
	if err != nil {
		t.Fatal(err)
	}
	scripts, err := record(gym, 1, full, "ops/resolve")
	if err != nil {
		t.Fatal(err)
	}
	server, err := launch(t.Context(), serverRole, "", "--salt=other cases")
	if err != nil {
		t.Fatal(err)
	}
	defer server.stop()
	for _, over := range []transport{overSocket, overHTTP} {
		if _, err := gather(t.Context(), server, over, scripts, 1); err == nil || !strings.Contains(err.Error(), "wrong reply") {
			t.Errorf("%s: %v", over.name, err)
		}
	}
	if _, err := gatherBatches(t.Context(), server, scripts, 1); err == nil || !strings.Contains(err.Error(), "wrong reply") {
		t.Errorf("in a batch: %v", err)
	}
}
