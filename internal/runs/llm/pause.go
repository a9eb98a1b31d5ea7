package llm

import (
	"context"
	"net/http"
	"sync"
	"time"
)

// longestPause is the most that we wait on an endpoint's say-so. Past it, a run stops.
const longestPause = 10 * time.Minute

// A pause holds back every request of a client.
type pause struct {
	mu    sync.Mutex
	until time.Time
}

func (p *pause) extend(d time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if until := time.Now().Add(d); until.After(p.until) {
		p.until = until
	}
}

func (p *pause) wait(ctx context.Context) error {
	for ctx.Err() == nil {
		p.mu.Lock()
		left := time.Until(p.until)
		p.mu.Unlock()
		if left <= 0 {
			break
		}
		select {
		case <-ctx.Done():
		case <-time.After(left):
		}
	}
	return ctx.Err()
}

// retryAfter reads the wait that a response asks for: in milliseconds, in seconds or as a date.
func retryAfter(h http.Header) time.Duration {
	if d, err := time.ParseDuration(h.Get("Retry-After-Ms") + "ms"); err == nil {
		return d
	}
	if d, err := time.ParseDuration(h.Get("Retry-After") + "s"); err == nil {
		return d
	}
	if date, err := http.ParseTime(h.Get("Retry-After")); err == nil {
		return time.Until(date)
	}
	return 0
}
