package server

import (
	"context"
	"slices"
	"sync"
	"testing"
	"time"

	"ticketgym/internal/envs/episode"
)

func TestEveryAbandonedEpisodeIsReportedOnce(t *testing.T) {
	var mu sync.Mutex
	var seeds []int64
	s := start(t, Config{IdleTimeout: time.Second, OnAbandon: func(e *episode.Episode) {
		mu.Lock()
		defer mu.Unlock()
		seeds = append(seeds, e.Options.Seed)
	}})
	seed := func(n int) object { return object{"task": "ops/triage", "seed": n} }
	id := s.reset(seed(1))
	s.post("/reset?session_id="+id, seed(2)) // which expires
	s.post("/grade?session_id="+s.reset(seed(99)), "")
	p := s.dial("/ws")
	p.ask("reset", seed(3))
	p.ask("reset", seed(4))
	p.write(object{"type": "close"})
	s.await("ticketgym_sessions 0")
	s.reset(seed(5))
	if err := s.stop(); err != nil {
		t.Fatal(err)
	}
	mu.Lock()
	defer mu.Unlock()
	if slices.Sort(seeds); !slices.Equal(seeds, []int64{1, 2, 3, 4, 5}) {
		t.Errorf("the abandoned seeds are %v", seeds)
	}
}

func TestAVoicedStepReplaysOnAServerWithNoVoice(t *testing.T) {
	const wording = "Right you are."
	voiced := start(t, Config{Voice: func(_ context.Context, e *episode.Episode) { e.Reword(wording) }}).dial("/ws")
	plain := start(t, Config{}).dial("/ws")
	options := object{"task": "desk/easy", "seed": 1}
	call := object{"type": "call_tool", "tool_name": "reply", "arguments": object{"text": "Hello, how can I help?"}}
	voiced.ask("reset", options)
	heard := voiced.ask("step", call).says("data.observation.result.data.text", wording)

	call[episode.WordingField] = heard.at("data.observation.result.data.observation.customer_wording")
	plain.ask("reset", options)
	if again := plain.ask("step", call); again.text != heard.text {
		t.Errorf("the replay gave %s, not %s", again.text, heard.text)
	}
}
