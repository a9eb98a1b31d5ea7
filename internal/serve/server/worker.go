package server

import (
	"iter"
	"runtime"
)

// A worker is a coroutine that lends its stack. Answering needs a deep one: if
// each socket grew its own, that would be a third of its memory, and the
// collector would shrink it again between any two steps.
type worker struct {
	job    func()
	resume func() (struct{}, bool)
	stop   func()
}

// A workerPool holds idle workers. Any number may be busy.
type workerPool chan *worker

// IdleWorkers is the most goroutines that a server keeps for reuse.
func IdleWorkers() int { return 4 * runtime.GOMAXPROCS(0) }

func newWorker() *worker {
	w := &worker{}
	w.resume, w.stop = iter.Pull(func(yield func(struct{}) bool) {
		for more := true; more; more = yield(struct{}{}) {
			w.job()
		}
	})
	return w
}

// do calls job on a worker's stack, and returns when it has.
func (c workerPool) do(job func()) {
	var w *worker
	select {
	case w = <-c:
	default:
		w = newWorker()
	}
	w.job = job
	w.resume()
	w.job = nil
	select {
	case c <- w:
	default:
		w.stop()
	}
}

// dismiss ends the idle workers, once no more jobs can come.
func (c workerPool) dismiss() {
	for len(c) > 0 {
		(<-c).stop()
	}
}
