package eval

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"ticketgym/internal/runs/llm"
)

// A Job produces one episode. Its error is a fault of ours, and ends the work.
type Job func(context.Context) (Result, error)

// Halted is the error for work that stopped early and can be taken up again.
type Halted struct{ Reason error }

func (h *Halted) Error() string { return h.Reason.Error() }
func (h *Halted) Unwrap() error { return h.Reason }

// backlog is how many finished episodes may wait for delivery.
const backlog = 1024

// Work runs the jobs on a number of workers and delivers their results as they
// come, from one goroutine. Results that finish during a delivery share the next.
//
// After a failure that every other job would meet too, no more jobs are started.
// Those under way are paid for, so they are left to end.
func Work(ctx context.Context, jobs []Job, workers int, deliver func([]Result) error) error {
	running, abort := context.WithCancelCause(ctx)
	defer abort(nil)
	starting, halt := context.WithCancelCause(running)
	defer halt(nil)

	results := make(chan Result, backlog)
	breaker := breaker{limit: int64(max(20, 2*workers))}
	var next atomic.Int64
	var working sync.WaitGroup
	for range min(workers, len(jobs)) {
		working.Go(func() {
			for i := int(next.Add(1) - 1); i < len(jobs) && starting.Err() == nil; i = int(next.Add(1) - 1) {
				result, err := jobs[i](running)
				if err != nil {
					abort(err)
					return
				}
				if result.Failure != nil && running.Err() != nil {
					return // being cancelled is no outcome
				}
				if reason := breaker.trips(result.Failure); reason != nil {
					halt(&Halted{reason})
				}
				result.Index = i
				results <- result
			}
		})
	}
	go func() { working.Wait(); close(results) }()

	var undelivered error
	delivered := 0
	inBatches(results, func(batch []Result) {
		if undelivered != nil {
			return
		}
		undelivered = deliver(batch)
		if undelivered != nil {
			abort(undelivered)
		}
		delivered += len(batch)
	})
	switch {
	case undelivered != nil:
		return &Halted{undelivered}
	case ctx.Err() == nil:
		return cmp.Or(context.Cause(running), context.Cause(starting))
	case delivered < len(jobs):
		return &Halted{errors.New("interrupted")}
	}
	return nil
}

// inBatches hands on whatever has queued up, until the queue is closed.
func inBatches[T any](queue <-chan T, take func([]T)) {
	for first := range queue {
		batch := []T{first}
		for range len(queue) {
			batch = append(batch, <-queue)
		}
		take(batch)
	}
}

// A breaker decides when a run is not worth going on with.
type breaker struct {
	limit   int64
	outages atomic.Int64 // in a row
}

func (b *breaker) trips(failure error) error {
	endpoint, ok := errors.AsType[*llm.Error](failure)
	switch {
	case errors.Is(failure, ErrBudget) || ok && endpoint.Fatal():
		return failure
	case !ok || !endpoint.Transient():
		b.outages.Store(0)
	case b.outages.Add(1) >= b.limit:
		return fmt.Errorf("%d episodes in a row went unanswered: %w", b.limit, failure)
	}
	return nil
}
