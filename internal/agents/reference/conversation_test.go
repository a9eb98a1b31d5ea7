package reference_test

import (
	"regexp"
	"strings"
	"testing"

	"ticketgym/internal/agents/reference"
	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/wire"
	"ticketgym/internal/world/event"
)

var value = regexp.MustCompile(`[A-Z]*-?\$?\d[\d,.]*\d|\d|January|February|March|April|May |June|July|August|September|October|November|December`)

// Run with -v for the figures.
func TestRepliesVaryAndListNoAsks(t *testing.T) {
	gym, _ := envs.New("")
	for name, tasks := range map[string][]string{"desk": {"desk/easy", "desk/medium", "desk/hard"}, "chat": {"chat/easy", "chat/medium", "chat/hard"}} {
		const replies = 2000
		texts, openings, n := map[string]bool{}, map[string]int{}, 0
		for seed := int64(0); n < replies; seed++ {
			e, _ := gym.Reset(episode.Options{Task: tasks[seed%3], Pack: []string{"saas", "retail"}[seed%2], Seed: seed})
			(&reference.Player{Episode: e}).Solve()
			if actions, _ := wire.Marshal(e.Actions); strings.Contains(string(actions), `"asks"`) {
				t.Fatalf("%s", actions)
			}
			first, _, _ := strings.Cut(e.Case.Ticket.Name, " ")
			for said := range e.Log.Of(event.Said) {
				if said.Actor == event.Agent && n < replies {
					masked := strings.Fields(value.ReplaceAllString(strings.ReplaceAll(said.Text, first, "#"), "#"))
					texts[strings.Join(masked, " ")] = true
					openings[strings.Join(masked[:3], " ")]++
					n++
				}
			}
		}
		commonest := ""
		for opening, count := range openings {
			if count > openings[commonest] {
				commonest = opening
			}
		}
		t.Logf("%s: %d distinct texts; %q opens %d", name, len(texts), commonest, openings[commonest])
		if len(texts) < replies/2 || openings[commonest] > replies/20 {
			t.Error("that is too alike")
		}
	}
}
