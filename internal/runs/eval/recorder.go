package eval

import (
	"context"
	"fmt"
	"log/slog"
	"sync"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/grading/grade"
	"ticketgym/internal/runs/store"
)

// A Recorder adds to a run the episodes that others play. It commits in the
// background, so that a client's last step does not wait for the disk.
type Recorder struct {
	run   *store.Writer
	log   *slog.Logger
	queue chan store.Episode
	done  chan struct{}
	lost  error

	mu     sync.RWMutex // guards sending against closing
	closed bool
}

// NewRecorder starts recording into run. Close it.
func NewRecorder(run *store.Writer, log *slog.Logger) *Recorder {
	r := &Recorder{run: run, log: log, queue: make(chan store.Episode, backlog), done: make(chan struct{})}
	go r.commit()
	return r
}

// mostHeld is how many episodes are kept for another try while the database refuses them.
const mostHeld = 10_000

func (r *Recorder) commit() {
	defer close(r.done)
	var held []store.Episode
	var refusal error
	lost := 0
	try := func(batch []store.Episode) {
		held = append(held, batch...)
		if err := r.run.Append(held...); err != nil {
			kept := min(len(held), mostHeld)
			refusal, lost, held = err, lost+len(held)-kept, held[:kept]
			r.log.Error("episodes could not be recorded", "held", kept, "lost", lost, "error", err)
		} else {
			held = nil
		}
	}
	inBatches(r.queue, try)
	if len(held) > 0 {
		try(nil)
	}
	if lost += len(held); lost > 0 {
		r.lost = fmt.Errorf("%d episodes were not recorded: %w", lost, refusal)
	}
}

// Close commits what is waiting, and says if anything could not be.
func (r *Recorder) Close() error {
	r.mu.Lock()
	r.closed = true
	close(r.queue)
	r.mu.Unlock()
	<-r.done
	return r.lost
}

// Conclude gives the grade of an episode that was played elsewhere and has ended.
// It asks the judge and tells the recorder, either of which may be nil.
func Conclude(ctx context.Context, e *episode.Episode, judge *Judge, recorder *Recorder) (grade.Grade, error) {
	var r Result
	if judge != nil {
		r.Transcript.Verdicts, r.Failure = judge.rate(ctx, e)
	}
	r.Transcript.Opening = opening(e)
	if err := r.conclude(e, judge != nil); err != nil {
		return grade.Grade{}, err
	}
	if recorder != nil {
		recorder.add(r.Episode)
	}
	return e.Finish(), r.Failure
}

func (r *Recorder) add(e store.Episode) {
	r.mu.RLock()
	defer r.mu.RUnlock()
	if !r.closed {
		r.queue <- e
	}
}
