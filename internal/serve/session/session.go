// Package session keeps live episodes under ids, within limits on their number,
// on the memory that their actions take, and on the time they may lie idle.
//
// A step takes its own session's lock, and a shard's lock if it is the first or
// last of an episode. Only opening and freeing take the store's lock. Whoever
// holds the store's or a shard's lock may try a session's, but never waits for it.
package session

import (
	"container/list"
	"sync"
	"sync/atomic"
	"time"

	"ticketgym/internal/envs/episode"
)

// LiveEpisode is what a session holds. A reset replaces all of it.
type LiveEpisode struct {
	Episode   *episode.Episode // nil before the first reset
	Weight    int              // of its actions
	Unscored  error            // why the finished episode has no grade
	RequestID string           // of the latest step, if it had one
	Reply     []byte           // to that request

	snapshot   []byte // in place of Episode, between uses
	unfinished bool   // whether the snapshot's episode is
}

// A Session is one client's place on the server.
type Session struct {
	ID string

	store    *Store
	shard    *shard
	overflow bool        // opened past the store's room for whole episodes
	claimed  atomic.Bool // addressed by id, so no longer reached by address

	// Guarded by the store's lock.
	address   string
	atAddress *list.Element

	mu      sync.Mutex
	play    LiveEpisode
	used    time.Duration // on the store's clock
	charge  int           // to the store's budget
	sockets int
	freed   bool

	// Written under both mu and the shard's lock.
	standing standing
	since    time.Duration
	inQueue  *list.Element
}

// standing says whether, and how soon, a session may be evicted.
type standing int

const (
	finished standing = iota
	unstepped
	kept // under way, or held by a socket
)

// A shard queues its evictable sessions by standing, oldest first.
type shard struct {
	mu     sync.Mutex
	queues [kept]list.List
}

// Use calls f with sole access to what the session holds.
func (s *Session) Use(f func(*LiveEpisode) error) error {
	return s.use(func(p *LiveEpisode) error {
		if err := p.restore(s.store.gym); err != nil {
			return err
		}
		return f(p)
	})
}

// Replace is Use for a reset, which needs nothing that the session held.
// F must call the store's Begin, and read nothing before that.
func (s *Session) Replace(f func(*LiveEpisode) error) error { return s.use(f) }

func (s *Session) use(f func(*LiveEpisode) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.freed {
		return ErrUnknown
	}
	before := s.play.Episode
	defer func() {
		s.used = s.store.now()
		if now := s.currentStanding(); now != s.standing || s.play.Episode != before {
			s.requeue(now)
		}
		if s.standing == finished || s.overflow && s.sockets == 0 { // HTTP clients never say that they have left
			s.play.takeSnapshot()
		}
		s.recharge()
	}()
	return f(&s.play)
}

// Attach keeps the session from eviction, though not from expiry, until Detach.
func (s *Session) Attach() error {
	return s.Use(func(*LiveEpisode) error { s.sockets++; return nil })
}

// Detach undoes one Attach.
func (s *Session) Detach() {
	_ = s.Use(func(*LiveEpisode) error { s.sockets--; return nil }) // a freed session has nothing to undo
}

// Close frees the session.
func (s *Session) Close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.store.mu.Lock()
	defer s.store.unlock()
	s.store.free(s)
}

func (s *Session) currentStanding() standing {
	switch e := s.play.Episode; {
	case s.sockets > 0:
		return kept
	case e != nil && e.Done():
		return finished
	case e == nil || len(e.Actions) == 0:
		return unstepped
	}
	return kept
}

func (s *Session) requeue(to standing) {
	if s.standing == kept && to == kept {
		return
	}
	s.shard.mu.Lock()
	defer s.shard.mu.Unlock()
	if s.standing != kept {
		s.shard.queues[s.standing].Remove(s.inQueue)
	}
	if s.standing == finished {
		s.store.finished.Add(-1)
	}
	if to == finished {
		s.store.finished.Add(1)
	}
	s.standing, s.since, s.inQueue = to, s.used, nil
	if to != kept {
		s.inQueue = s.shard.queues[to].PushBack(s)
	}
}
