package server

import "testing"

// BenchmarkEpisodes is the reference agent's episodes, from a message's text to its reply's, with no network.
func BenchmarkEpisodes(b *testing.B) {
	for _, task := range []string{"b2b/hard", "ops/resolve", "desk/medium"} {
		var messages [][]byte
		steps := 0
		for seed := range 200 {
			messages = append(messages, []byte(text(object{"type": "reset", "data": object{"task": task, "seed": seed}})))
			for _, a := range solved(task, seed).Actions {
				messages, steps = append(messages, []byte(text(object{"type": "step", "data": a}))), steps+1
			}
		}
		b.Run(task, func(b *testing.B) {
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
