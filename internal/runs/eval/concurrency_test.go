package eval_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"ticketgym/internal/runs/llm/llmtest"
)

const latency, workers = 200 * time.Millisecond, 256

// BenchmarkConcurrency times the whole command, from loading the pack to the summary,
// against an endpoint that takes 200 ms. Ideally all 256 workers are always waiting for it.
// The bare client does nothing but ask, and so shows what the machine allows.
func BenchmarkConcurrency(b *testing.B) {
	evaluate := func(flags string) func(*testing.B, string) {
		return func(b *testing.B, url string) {
			newUser(b).run(0, "eval --model m --concurrency 256 --base-url "+url+" "+flags)
		}
	}
	route := llmtest.Says(routeBilling)
	search := calls(`{"function":{"name":"search_articles","arguments":"{\"query\":\"refund\"}"}}`)
	for _, c := range []struct {
		name   string
		answer http.HandlerFunc
		ask    func(*testing.B, string)
	}{
		{"bare client", route, askBare},
		{"one step", route, evaluate("--task ops/route -n 25600")},
		{"twelve steps", search, evaluate("--task desk/easy -n 2048")},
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
				c.ask(b, server.URL)
			}
			rate := float64(requests.Load()) / b.Elapsed().Seconds()
			b.ReportMetric(rate, "requests/s")
			b.ReportMetric(100*rate*latency.Seconds()/workers, "%ideal")
		})
	}
}

func askBare(b *testing.B, url string) {
	client := http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: workers}}
	var workerPool sync.WaitGroup
	for range workers {
		workerPool.Go(func() {
			for range 100 {
				response, err := client.Get(url)
				if err != nil {
					b.Error(err)
					return
				}
				_, _ = io.Copy(io.Discard, response.Body)
				_ = response.Body.Close()
			}
		})
	}
	workerPool.Wait()
}
