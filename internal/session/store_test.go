package session

import (
	"errors"
	"fmt"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"ticketgym/internal/action"
	"ticketgym/internal/env"
	"ticketgym/internal/episode"
)

var gym = sync.OnceValues(func() (*env.Gym, error) { return env.New("") })

func fresh(t *testing.T) *episode.Episode {
	t.Helper()
	g, err := gym()
	if err != nil {
		t.Fatal(err)
	}
	e, err := g.Reset(episode.Options{Task: "ops/triage"})
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func leave(*episode.Episode)    {}
func step(e *episode.Episode)   { e.Step(action.Action{"action_type": "noop"}) }
func finish(e *episode.Episode) { e.Finish() }

// open starts a session, plays in it, and lets a second pass.
func open(t *testing.T, st *Store, play func(*episode.Episode)) *Session {
	t.Helper()
	s, err := st.Open("")
	if err != nil {
		t.Fatal(err)
	}
	if err := s.Use(func(p *Play) error { p.Episode = fresh(t); play(p.Episode); return nil }); err != nil {
		t.Fatal(err)
	}
	time.Sleep(time.Second)
	return s
}

func live(st *Store, s *Session) bool {
	_, err := st.Get(s.ID)
	return err == nil
}

func TestEvictionTakesFinishedThenAbandonedAndNothingElse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		st := NewStore(5, time.Hour)
		underWay, abandoned, held := open(t, st, step), open(t, st, leave), open(t, st, finish)
		if err := held.Attach(); err != nil {
			t.Fatal(err)
		}
		older, newer := open(t, st, finish), open(t, st, finish)

		open(t, st, step)
		if live(st, older) || !live(st, newer) {
			t.Error("the oldest finished session should go first")
		}
		open(t, st, step)
		if _, err := st.Open(""); !errors.Is(err, ErrFull) {
			t.Errorf("within the grace period: %v", err)
		}
		time.Sleep(grace)
		open(t, st, step)
		if live(st, abandoned) {
			t.Error("a session never stepped in five minutes should go")
		}
		if _, err := st.Open(""); !errors.Is(err, ErrFull) || !live(st, underWay) || !live(st, held) {
			t.Errorf("an episode under way, or held by a socket, should stay: %v", err)
		}
		held.Detach()
		open(t, st, step)
		if got := st.Stats(); got != (Stats{Live: 5, Opened: 9, Evicted: 4}) {
			t.Errorf("%+v", got)
		}
	})
}

func TestAResetRenewsTheGracePeriod(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		st := NewStore(1, time.Hour)
		s := open(t, st, leave)
		time.Sleep(grace)
		if err := s.Use(func(p *Play) error { p.Episode = fresh(t); return nil }); err != nil {
			t.Fatal(err)
		}
		if _, err := st.Open(""); !errors.Is(err, ErrFull) {
			t.Errorf("got %v", err)
		}
	})
}

func TestOnlyIdleSessionsExpire(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		st := NewStore(5, time.Hour)
		idle, busy := open(t, st, step), open(t, st, step)
		nothing := func(*Play) error { return nil }
		for range 3 {
			time.Sleep(40 * time.Minute)
			st.Expire()
			if err := busy.Use(nothing); err != nil {
				t.Fatal(err)
			}
		}
		if err := idle.Use(nothing); !errors.Is(err, ErrUnknown) || st.Stats().Expired != 1 {
			t.Errorf("%v, %+v", err, st.Stats())
		}
	})
}

func TestNewestPassesOverOtherAddressesAndClaimedSessions(t *testing.T) {
	st := NewStore(5, time.Hour)
	first, _ := st.Open("a")
	second, _ := st.Open("a")
	other, _ := st.Open("b")
	if st.Newest("a") != second || st.Newest("b") != other || st.Newest("c") != nil {
		t.Error("each address should get its own newest")
	}
	if !live(st, second) || st.Newest("a") != first {
		t.Error("a session asked for by id should be passed over")
	}
	first.Close()
	other.Close()
	if st.Newest("a") != nil || len(st.byAddress) != 0 {
		t.Errorf("closed sessions left %v", st.byAddress)
	}
}

func TestTheCountsAddUpUnderContention(t *testing.T) {
	st := NewStore(8, time.Millisecond)
	ended := fresh(t)
	finish(ended)
	var clients sync.WaitGroup
	for client := range 16 {
		clients.Go(func() {
			for i := range 2000 {
				s, err := st.Named(fmt.Sprint((client + i) % 24))
				if err != nil {
					continue
				}
				_ = s.Use(func(p *Play) error { p.Episode = ended; return nil }) // it may be gone already
				if i%50 == 0 {
					st.Expire()
				}
			}
		})
	}
	clients.Wait()
	held := 0
	for range st.byID.Range {
		held++
	}
	if got := st.Stats(); got.Live != held || held > 8 || got.Opened != got.Live+got.Evicted+got.Expired {
		t.Errorf("%d held, %+v", held, got)
	}
}
