package server

import "testing"

// benchmarkTasks times the reference agent's episodes, from a message's text to its reply's, with no network.
// Message turns a request into what is sent for it, which reaches this many episodes.
func benchmarkTasks(b *testing.B, lean bool, episodes int, message func(kind string, data any) object) {
	for _, task := range []string{"b2b/hard", "ops/resolve", "desk/medium"} {
		b.Run(task, func(b *testing.B) {
			var messages [][]byte
			steps := 0
			for seed := range 200 / episodes {
				messages = append(messages, []byte(text(message("reset", object{"task": task, "seed": seed, "lean": lean}))))
				for _, a := range solved(task, seed).Actions {
					messages = append(messages, []byte(text(message("step", a))))
					steps += episodes
				}
			}
			s := &socket{mount: must(New(Config{Gym: builtIn()})).root}
			var out encoder
			sent := 0
			for b.Loop() {
				for _, message := range messages {
					if err := s.answer(&out, message); err != nil {
						b.Fatal(err)
					}
					sent += len(out.bytes)
					out.clear()
				}
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*steps), "µs/step")
			b.ReportMetric(float64(sent)/float64(b.N*steps), "sent-B/step")
			b.ReportMetric(float64(steps), "steps/op")
		})
	}
}

func BenchmarkEpisodes(b *testing.B) {
	benchmarkTasks(b, false, 1, func(kind string, data any) object { return object{"type": kind, "data": data} })
}

func BenchmarkLeanGroups(b *testing.B) {
	const group = 8
	benchmarkTasks(b, true, group, func(kind string, data any) object {
		messages := make([]object, group)
		for slot := range messages {
			messages[slot] = inSlot(slot, kind, data)
		}
		return object{"type": "batch", "data": messages}
	})
}
