package session

import (
	"errors"
	"fmt"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/grading/grade"
	"ticketgym/internal/wire"
	"ticketgym/internal/world/action"
)

var gym, _ = envs.New("") // it fails only on packs that are given to it

func fresh(t *testing.T) *episode.Episode {
	t.Helper()
	e, err := gym.Reset(episode.Options{Task: "ops/triage"})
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
	if err := s.Use(func(p *LiveEpisode) error { p.Episode = fresh(t); play(p.Episode); return nil }); err != nil {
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
		st := NewStore(gym, 5, time.Hour)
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
		st := NewStore(gym, 1, time.Hour)
		s := open(t, st, leave)
		time.Sleep(grace)
		if err := s.Use(func(p *LiveEpisode) error { p.Episode = fresh(t); return nil }); err != nil {
			t.Fatal(err)
		}
		if _, err := st.Open(""); !errors.Is(err, ErrFull) {
			t.Errorf("got %v", err)
		}
	})
}

func TestOnlyIdleSessionsExpire(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		st := NewStore(gym, 5, time.Hour)
		idle, busy := open(t, st, step), open(t, st, step)
		nothing := func(*LiveEpisode) error { return nil }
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

func TestAShelvedEpisodeComesBackTheSame(t *testing.T) {
	show := func(e *episode.Episode) string {
		text, err := wire.Marshal([]any{e.Observation(), e.State(true), e.Log, e.Rewards, e.Done(), e.Truncated()})
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	endings := map[string]func(*episode.Episode){
		"under way":    leave,
		"graded early": finish,
		"played out":   func(e *episode.Episode) { playOut(e) },
		"judged": func(e *episode.Episode) {
			playOut(e)
			e.Regrade(grade.Grade{Score: 0.123})
		},
	}
	synctest.Test(t, func(t *testing.T) {
		st := NewStore(gym, 100, time.Hour)
		for _, v := range envs.Environments {
			for name, end := range endings {
				e, err := gym.Reset(episode.Options{Task: v.Tasks[2].ID, Seed: 3, Noise: new(0.9), EpisodeID: "mine"})
				if err != nil {
					t.Fatal(err)
				}
				e.Metadata().IgnoredOptions = []string{"colour"}
				e.Step(e.Say("Hello, could you tell me your email address?"))
				end(e)
				s := open(t, st, leave)
				if err := s.Replace(func(p *LiveEpisode) error { p.Episode = e; return nil }); err != nil {
					t.Fatal(err)
				}
				if !e.Done() {
					time.Sleep(grace + time.Second)
					st.Expire()
				}
				err = s.Use(func(p *LiveEpisode) error {
					if got, want := show(p.Episode), show(e); p.Episode == e || got != want {
						t.Errorf("%s, %s: never shelved, or\n%s\nin place of\n%s", v.Name, name, got, want)
					}
					return nil
				})
				if err != nil {
					t.Fatal(err)
				}
			}
		}
	})
}

func TestOnlyUnfinishedEpisodesTakeUpRoom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		st := NewStore(gym, 10, time.Hour)
		st.room = 1
		open(t, st, finish)
		within, past := open(t, st, step), open(t, st, step)
		if within.play.Episode == nil || past.play.Episode != nil {
			t.Error("the first unfinished episode should be whole, and the second shelved")
		}
		for steps := 2; steps < 4; steps++ {
			err := past.Use(func(p *LiveEpisode) error {
				if step(p.Episode); len(p.Episode.Actions) != steps {
					t.Errorf("%d steps, want %d", len(p.Episode.Actions), steps)
				}
				return nil
			})
			if err != nil {
				t.Fatal(err)
			}
		}
	})
}

func TestNewestPassesOverOtherAddressesAndClaimedSessions(t *testing.T) {
	st := NewStore(gym, 5, time.Hour)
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
	st := NewStore(gym, 8, time.Millisecond)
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
				_ = s.Use(func(p *LiveEpisode) error { p.Episode = ended; return nil }) // it may be gone already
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

func playOut(e *episode.Episode) {
	step(e)
	for !e.Done() {
		e.Step(e.Call(e.Task.Env.Ending, nil))
	}
}
