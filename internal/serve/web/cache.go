package web

import (
	"sync"
	"time"
)

// A cache keeps what was worked out from whole runs until they change.
type cache[T any] struct {
	mu      sync.Mutex
	entries map[string]*entry[T]
}

type entry[T any] struct {
	mu      sync.Mutex
	version string
	value   T
	rest    time.Time
}

const maxEntries = 256

// get returns the value for key, and the version that it was made from. While a
// large run grows it may be an older one, so that watching takes at most a fifth of a core.
func (c *cache[T]) get(key, version string, work func() (T, error)) (T, string, error) {
	e := c.entry(key)
	e.mu.Lock()
	defer e.mu.Unlock()
	if start := time.Now(); e.version != version && start.After(e.rest) {
		value, err := work()
		if err != nil {
			return value, "", err
		}
		e.version, e.value = version, value
		if took := time.Since(start); took > 100*time.Millisecond {
			e.rest = time.Now().Add(4 * took)
		}
	}
	return e.value, e.version, nil
}

func (c *cache[T]) entry(key string) *entry[T] {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.entries[key] == nil {
		if c.entries == nil || len(c.entries) >= maxEntries {
			c.entries = map[string]*entry[T]{}
		}
		c.entries[key] = new(entry[T])
	}
	return c.entries[key]
}
