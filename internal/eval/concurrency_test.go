package eval_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"ticketgym/internal/llm/llmtest"
)

// BenchmarkConcurrency times the whole command, from loading the pack to the summary,
// against an endpoint that takes 200 ms. Ideally all 256 workers are always waiting for it.
func BenchmarkConcurrency(b *testing.B) {
	const latency, workers = 200 * time.Millisecond, 256
	for _, c := range []struct {
		name, flags string
		answer      http.HandlerFunc
	}{
		{"one step", "--task ops/route -n 12800", llmtest.Says(routeBilling)},
		{"twelve steps", "--task desk/easy -n 1024", calls(`{"function":{"name":"search_articles","arguments":"{\"query\":\"refund\"}"}}`)},
	} {
		b.Run(c.name, func(b *testing.B) {
			var requests atomic.Int64
			server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				_, _ = io.Copy(io.Discard, r.Body)
				requests.Add(1)
				time.Sleep(latency)
				c.answer(w, r)
			}))
			defer server.Close()
			for b.Loop() {
				newUser(b).run(0, "eval --model m --concurrency 256 --base-url "+server.URL+" "+c.flags)
			}
			rate := float64(requests.Load()) / b.Elapsed().Seconds()
			b.ReportMetric(rate, "requests/s")
			b.ReportMetric(100*rate*latency.Seconds()/workers, "%ideal")
		})
	}
}
