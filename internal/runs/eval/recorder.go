package eval

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/grading/grade"
	"ticketgym/internal/runs/store"
)

// A Recorder adds to a run the episodes that others play. It commits in the
// background, so that a client's last step does not wait for the disk.
type Recorder struct {
	run  *store.Writer
	log  *slog.Logger
	wake chan struct{}
	stop chan struct{}
	done chan struct{}

	mu         sync.Mutex
	room       *sync.Cond // signalled after each try at a commit
	waiting    store.Addition
	held, lost int   // held counts the episodes that wait, and those being committed
	refusal    error // of the latest try
	closed     bool
}

// mostHeld is how many episodes are kept while the database refuses them. Further ones are lost.
const mostHeld = 10_000

// retryEvery is how often a database that has refused is tried again.
const retryEvery = time.Second

// Abandoned is the cause of a recorded episode whose client left before its end. It has no score, since the
// network may be to blame, but it keeps the run from being complete.
const Abandoned = "abandoned"

// NewRecorder starts recording into run. Close it.
func NewRecorder(run *store.Writer, log *slog.Logger) *Recorder {
	r := &Recorder{run: run, log: log, wake: make(chan struct{}, 1), stop: make(chan struct{}), done: make(chan struct{})}
	r.room = sync.NewCond(&r.mu)
	go r.keepCommitting()
	return r
}

func (r *Recorder) keepCommitting() {
	defer close(r.done)
	var retry <-chan time.Time
	for wake := r.wake; ; {
		select {
		case <-wake:
		case <-retry:
		case <-r.stop:
			r.commit()
			return
		}
		if r.commit() {
			wake, retry = r.wake, nil
		} else {
			wake, retry = nil, time.After(retryEvery)
		}
	}
}

// commit tries to store all that is waiting, and keeps it for another try if the database refuses.
func (r *Recorder) commit() bool {
	r.mu.Lock()
	batch := r.waiting
	r.waiting = store.Addition{}
	r.mu.Unlock()
	if batch.Started == 0 && len(batch.Episodes) == 0 {
		return true
	}
	err := r.run.Append(batch)

	r.mu.Lock()
	defer r.mu.Unlock()
	defer r.room.Broadcast()
	if err == nil {
		r.held, r.refusal = r.held-len(batch.Episodes), nil
		return true
	}
	if r.refusal == nil || r.refusal.Error() != err.Error() {
		r.log.Error("episodes cannot be recorded; they are held and tried again", "held", r.held, "error", err)
	}
	r.refusal, r.waiting = err, store.Addition{
		Started: batch.Started + r.waiting.Started, Packs: store.WithPacks(batch.Packs, r.waiting.Packs...),
		Episodes: append(batch.Episodes, r.waiting.Episodes...),
	}
	return false
}

func (r *Recorder) nudge() {
	select {
	case r.wake <- struct{}{}:
	default:
	}
}

// Start counts an episode that a client has begun, so that the run is not complete until it has a score.
func (r *Recorder) Start(e *episode.Episode) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.waiting.Started++
	r.waiting.Packs = store.WithPacks(r.waiting.Packs, store.Pack{Name: e.Pack.Name, Version: e.Pack.Version, Hash: e.Pack.Hash})
	r.nudge()
}

// Abandon stores an episode that its client left.
func (r *Recorder) Abandon(e *episode.Episode) {
	result := Result{Failure: fmt.Errorf("the client left after %d of its %d steps", e.Steps(), e.MaxSteps)}
	if err := result.describe(e); err != nil {
		r.log.Error("an episode was not recorded", "error", err)
		return
	}
	result.Cause = Abandoned
	r.add(result.Episode)
}

func (r *Recorder) add(e store.Episode) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for r.held >= mostHeld && r.refusal == nil && !r.closed {
		r.room.Wait() // the database is slow, but has not refused
	}
	if r.held >= mostHeld || r.closed {
		r.lost++
		return
	}
	r.held++
	r.waiting.Episodes = append(r.waiting.Episodes, e)
	r.nudge()
}

// Unrecorded counts the episodes that wait to be stored, and those that never will be.
func (r *Recorder) Unrecorded() (held, lost int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.held, r.lost
}

// Close commits what is waiting, and says if anything could not be.
func (r *Recorder) Close() error {
	r.mu.Lock()
	r.closed = true
	r.mu.Unlock()
	close(r.stop)
	<-r.done
	if held, lost := r.Unrecorded(); held+lost > 0 {
		return fmt.Errorf("%d episodes were not recorded: %w", held+lost, cmp.Or(r.refusal, errors.New("the database refused them for too long")))
	}
	return nil
}

// Conclude gives the grade of an episode that was played elsewhere and has ended.
// It asks the judge and tells the recorder, either of which may be nil.
func Conclude(ctx context.Context, e *episode.Episode, judge *Judge, recorder *Recorder) (grade.Grade, error) {
	var r Result
	if judge != nil {
		r.Transcript.Verdicts, r.Failure = judge.rate(ctx, e)
	}
	if err := r.conclude(e, judge != nil); err != nil {
		return grade.Grade{}, err
	}
	if recorder != nil {
		recorder.add(r.Episode)
	}
	return e.Finish(), r.Failure
}
