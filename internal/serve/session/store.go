package session

import (
	"container/list"
	"crypto/rand"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
)

// Errors that each transport translates.
var (
	ErrUnknown = errors.New("unknown or expired session")
	ErrFull    = errors.New("the server holds as many live sessions as --max-sessions allows; try again shortly")
)

// grace is how long a session that was never stepped is safe from eviction,
// and how long any may lie idle before its episode becomes a snapshot.
const grace = 5 * time.Minute

// room is how many unfinished episodes are held whole. Further ones are snapshots
// between calls, which trades a replay at each step for a bound on memory.
const room = 30_000

// A Store holds sessions. It is safe for concurrent use.
type Store struct {
	// Budget is the most that the actions of all episodes may weigh, beyond each one's allowance.
	Budget int64
	// OnAbandon, if set, is given each episode that is dropped before its end.
	OnAbandon func(*episode.Episode)

	gym    *envs.Gym
	limit  int
	idle   time.Duration
	start  time.Time
	byID   sync.Map // lock-free to read, and shrinks as it empties
	shards [16]shard

	room     int
	finished atomic.Int64 // sessions of that standing
	charged  atomic.Int64 // against Budget

	mu        sync.Mutex
	byAddress map[string]*list.List // oldest first
	stats     Stats
	abandoned []LiveEpisode // to be reported once mu is released
}

// Stats counts sessions: those live now, and the others since the start.
type Stats struct{ Live, Opened, Evicted, Expired int }

// NewStore returns a store of at most limit sessions, in which Expire frees
// those unused for idle.
func NewStore(gym *envs.Gym, limit int, idle time.Duration) *Store {
	return &Store{gym: gym, room: room, limit: limit, idle: idle, start: time.Now(), byAddress: map[string]*list.List{}}
}

func (st *Store) now() time.Duration { return time.Since(st.start) }

// Open starts a session under an id that cannot be guessed. Unless address is
// empty, Newest finds it by that too.
func (st *Store) Open(address string) (*Session, error) {
	id := rand.Text()
	st.mu.Lock()
	defer st.unlock()
	return st.add(id, address)
}

// Named returns the session with this id, and starts it if there is none.
func (st *Store) Named(id string) (*Session, error) {
	st.mu.Lock()
	defer st.unlock()
	if s, err := st.Get(id); err == nil {
		return s, nil
	}
	return st.add(id, "")
}

// Get returns the session with this id. From then on Newest passes over it.
func (st *Store) Get(id string) (*Session, error) {
	found, ok := st.byID.Load(id)
	if !ok {
		return nil, ErrUnknown
	}
	s := found.(*Session)
	s.claimed.Store(true)
	return s, nil
}

// Newest returns the latest session opened from address that was never asked
// for by id, or nil.
func (st *Store) Newest(address string) *Session {
	st.mu.Lock()
	defer st.mu.Unlock()
	for st.byAddress[address] != nil {
		s := st.byAddress[address].Back().Value.(*Session)
		if !s.claimed.Load() {
			return s
		}
		st.forgetAddress(s)
	}
	return nil
}

// Expire frees the sessions that have lain idle too long, and takes snapshots of those that may yet.
func (st *Store) Expire() {
	now := st.now()
	for _, value := range st.byID.Range {
		s := value.(*Session)
		if !s.mu.TryLock() {
			continue // in use, so not idle
		}
		if idle := now - s.used; idle > st.idle && !s.freed {
			st.mu.Lock()
			st.free(s)
			st.stats.Expired++
			st.unlock()
		} else if idle > grace {
			s.play.takeSnapshot()
			s.recharge()
		}
		s.mu.Unlock()
	}
}

// Begin puts e in place of whatever a session held.
func (st *Store) Begin(p *LiveEpisode, e *episode.Episode) {
	before := *p
	*p = LiveEpisode{Episode: e, Weight: Weigh(e.Actions...)}
	if st.OnAbandon != nil && before.underWay() {
		st.report(before)
	}
}

// Close frees every session.
func (st *Store) Close() {
	for _, s := range st.byID.Range {
		s.(*Session).Close()
	}
}

// unlock releases the store's lock, and only then reports what was abandoned under it, since that may be slow.
func (st *Store) unlock() {
	abandoned := st.abandoned
	st.abandoned = nil
	st.mu.Unlock()
	for _, p := range abandoned {
		st.report(p)
	}
}

func (st *Store) report(abandoned LiveEpisode) {
	if err := abandoned.restore(st.gym); err == nil { // it was played once, so it replays
		st.OnAbandon(abandoned.Episode)
	}
}

// Stats returns the current counts.
func (st *Store) Stats() Stats {
	st.mu.Lock()
	defer st.mu.Unlock()
	return st.stats
}

func (st *Store) add(id, address string) (*Session, error) {
	now := st.now()
	if st.stats.Live >= st.limit && !st.evict(finished, now) && !st.evict(unstepped, now-grace) {
		return nil, ErrFull
	}
	s := &Session{ID: id, store: st, shard: &st.shards[st.stats.Opened%len(st.shards)], used: now, standing: kept}
	s.overflow = st.stats.Live-int(st.finished.Load()) >= st.room
	s.requeue(unstepped)
	if address != "" {
		if st.byAddress[address] == nil {
			st.byAddress[address] = list.New()
		}
		s.address, s.atAddress = address, st.byAddress[address].PushBack(s)
	}
	st.byID.Store(id, s)
	st.stats.Live++
	st.stats.Opened++
	return s, nil
}

// evict frees the session that has had this standing longest, if it has had it
// since cutoff or earlier. It looks only at the head of each shard's queue.
func (st *Store) evict(from standing, cutoff time.Duration) bool {
	var oldest *Session
	for i := range st.shards {
		if s := st.shards[i].lockOldest(from, cutoff); s != nil {
			if oldest != nil {
				oldest.mu.Unlock()
			}
			oldest, cutoff = s, s.since
		}
	}
	if oldest == nil {
		return false
	}
	defer oldest.mu.Unlock()
	st.free(oldest)
	st.stats.Evicted++
	return true
}

// lockOldest locks and returns the first queued session that is not in use.
func (sh *shard) lockOldest(from standing, cutoff time.Duration) *Session {
	sh.mu.Lock()
	defer sh.mu.Unlock()
	for at := sh.queues[from].Front(); at != nil; at = at.Next() {
		s := at.Value.(*Session)
		if s.since > cutoff {
			break
		}
		if s.mu.TryLock() {
			return s
		}
	}
	return nil
}

// free needs both the store's lock and the session's.
func (st *Store) free(s *Session) {
	if s.freed {
		return
	}
	if st.OnAbandon != nil && s.play.underWay() {
		st.abandoned = append(st.abandoned, s.play)
	}
	s.freed, s.play = true, LiveEpisode{}
	s.recharge()
	s.requeue(kept)
	st.forgetAddress(s)
	st.byID.Delete(s.ID)
	st.stats.Live--
}

func (st *Store) forgetAddress(s *Session) {
	if s.atAddress == nil {
		return
	}
	opened := st.byAddress[s.address]
	opened.Remove(s.atAddress)
	if opened.Len() == 0 {
		delete(st.byAddress, s.address)
	}
	s.atAddress = nil
}
