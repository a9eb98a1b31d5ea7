package main

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"ticketgym/internal/envs"
	ticketgym "ticketgym/internal/serve/server"
)

const (
	samples = 20
	ofAKind = 8 // clients
	// Long beside a visit, so that the number of abandoned sessions does not follow the machine's speed.
	restTime = 200 * time.Millisecond
)

type soakCmd struct {
	Duration time.Duration `help:"How long to go on." default:"10m"`
	Timeout  time.Duration `help:"The server's idle and stall time-outs: short, so that they pass many times." default:"5s"`
}

func (s *soakCmd) Run(ctx context.Context, r *report) error {
	scripts, err := everyTask()
	if err != nil {
		return err
	}
	server, err := launch(ctx, serverRole, "", fmt.Sprint("--idle-timeout=", s.Timeout), fmt.Sprint("--stall-timeout=", s.Timeout))
	if err != nil {
		return err
	}
	defer server.stop()
	before, err := server.usage(ctx)
	if err != nil {
		return err
	}
	series, err := s.soak(ctx, r, server, scripts)
	if err != nil {
		return err
	}
	time.Sleep(2 * s.Timeout)
	after, err := server.usage(ctx)
	if err != nil {
		return err
	}
	// The first quarter is left out: sessions pile up until the first of them expire.
	growth := func(what string, of func(usage) float64) {
		var values []float64
		for _, u := range series {
			values = append(values, of(u))
		}
		early, late := median(values[samples/4:samples/2]), median(values[samples*3/4:])
		r.row(what+", last quarter to second", late/early, 1.2, "x", fmt.Sprintf("%.0f; before, %.0f", late, early))
	}
	growth("Memory in MB", func(u usage) float64 { return u.resident / 1e6 })
	growth("Goroutines", func(u usage) float64 { return u.goroutines })
	idleWorkers := float64(ticketgym.IdleWorkers())
	r.row("Goroutines left behind", after.goroutines-before.goroutines, 2+idleWorkers, "",
		fmt.Sprintf("%.0f at the start; up to %.0f workers are kept by design", before.goroutines, idleWorkers))
	r.row("Sessions and sockets left behind", after.sessions+after.sockets, 0, "", fmt.Sprintf("%.0f MB resident", after.resident/1e6))
	return nil
}

func everyTask() ([]script, error) {
	gym, err := envs.New("")
	if err != nil {
		return nil, err
	}
	usual, err := gym.Pack("")
	if err != nil {
		return nil, err
	}
	var tasks []string
	for _, t := range gym.Tasks(usual) {
		tasks = append(tasks, t.ID)
	}
	return record(gym, 10, full, tasks...)
}

// soak runs good and bad clients together, and samples the server. It fails as
// soon as a good client gets a wrong reply or none, or a bad one is not dropped.
func (s *soakCmd) soak(ctx context.Context, r *report, server *process, scripts []script) ([]usage, error) {
	group, failed := errgroup.WithContext(ctx)
	running, stop := context.WithCancel(failed)
	defer stop()
	var crowds []*crowd
	for _, over := range []transport{overSocket, overHTTP} {
		c, err := gather(ctx, server, over, scripts, ofAKind)
		if err != nil {
			return nil, err
		}
		crowds = append(crowds, c)
		group.Go(func() error { defer c.leave(); return c.play(running, 2*s.Duration) })
	}
	visits := make([]atomic.Int64, len(nuisances))
	for i, n := range nuisances {
		for range ofAKind {
			group.Go(func() error {
				for ; running.Err() == nil; time.Sleep(restTime) {
					v := visit{running, server.address, scripts[int(visits[i].Add(1))%len(scripts)], 4 * s.Timeout}
					if err := n.act(v); err != nil && running.Err() == nil {
						return fmt.Errorf("%s: %w", n.name, err)
					}
				}
				return nil
			})
		}
	}

	var series []usage
	group.Go(func() error {
		defer stop()
		r.printf("%8s %8s %11s %9s %8s %14s\n", "time", "MB", "goroutines", "sessions", "sockets", "steps checked")
		for began := time.Now(); len(series) < samples && running.Err() == nil; {
			time.Sleep(s.Duration / samples)
			u, err := server.usage(ctx)
			if err != nil {
				return err
			}
			series = append(series, u)
			r.printf("%8s %8.0f %11.0f %9.0f %8.0f %14d\n", time.Since(began).Round(time.Second),
				u.resident/1e6, u.goroutines, u.sessions, u.sockets, crowds[0].steps.Load()+crowds[1].steps.Load())
		}
		return nil
	})
	if err := group.Wait(); err != nil {
		return nil, err
	}
	for i, n := range nuisances {
		r.printf("%8d %s\n", visits[i].Load(), n.name)
	}
	r.printf("No good client had a wrong or missing reply.\n")
	return series, nil
}
