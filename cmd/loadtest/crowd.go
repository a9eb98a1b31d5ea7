package main

import (
	"context"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

// A crowd is clients that play scripts in a closed loop, and check every reply.
type crowd struct {
	server  *process
	scripts []script
	players []player
	steps   atomic.Int64
}

type player interface {
	// advance sends the next request, checks its reply, and counts its steps.
	advance(*crowd) error
	close()
}

// A place is how far through the scripts a player is.
type place struct{ script, at int }

func (p place) in(scripts []script) exchange { return scripts[p.script][p.at] }

func (p *place) next(scripts []script) {
	p.at++
	if p.at == len(scripts[p.script]) {
		p.script, p.at = (p.script+1)%len(scripts), 0
	}
}

// A lonePlayer plays one episode at a time.
type lonePlayer struct {
	client
	place
}

// gather connects n clients and takes each to the middle of an episode.
func gather(ctx context.Context, server *process, t transport, scripts []script, n int) (*crowd, error) {
	c := &crowd{server: server, scripts: scripts, players: make([]player, n)}
	var group errgroup.Group
	group.SetLimit(64)
	for i := range c.players {
		group.Go(func() error {
			connected, err := t.dial(ctx, server.address)
			if err != nil {
				return err
			}
			p := &lonePlayer{connected, place{script: i % len(scripts)}}
			c.players[i] = p
			for range 1 + len(scripts[p.script])/2 {
				if err := p.advance(c); err != nil {
					return err
				}
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		c.leave()
		return nil, err
	}
	return c, nil
}

func (c *crowd) leave() {
	for _, p := range c.players {
		if p != nil {
			p.close()
		}
	}
}

// A reset is not a step, so its cost is shared among the steps; to the floor every request is one.
func (p *lonePlayer) advance(c *crowd) error {
	x, send := p.in(c.scripts), p.step
	if p.at == 0 {
		send = p.reset
	}
	reply, err := send(x.send)
	if err == nil && c.server.role == serverRole {
		err = x.check(reply)
	}
	if p.at > 0 || c.server.role == floorRole {
		c.steps.Add(1)
	}
	p.next(c.scripts)
	return err
}

// play keeps every client busy for d, or until one fails.
func (c *crowd) play(ctx context.Context, d time.Duration) error {
	ctx, cancel := context.WithTimeout(ctx, d)
	defer cancel()
	group, ctx := errgroup.WithContext(ctx)
	for _, p := range c.players {
		group.Go(func() error {
			for {
				if err := p.advance(c); err != nil || ctx.Err() != nil {
					return err
				}
			}
		})
	}
	return group.Wait()
}

// compare gives each crowd's server CPU per step, in microseconds, over d of
// play. They take turns, so that a noisy machine disturbs all alike.
func compare(ctx context.Context, d time.Duration, crowds ...*crowd) ([]float64, error) {
	const turns = 3
	round := func(d time.Duration) error {
		for _, c := range crowds {
			if err := c.play(ctx, d); err != nil {
				return err
			}
		}
		return nil
	}
	if err := round(d / 2); err != nil { // until the packs are loaded and the heap has grown
		return nil, err
	}
	cost := make([]float64, len(crowds))
	for i, c := range crowds {
		before, err := c.server.usage(ctx)
		if err != nil {
			return nil, err
		}
		cost[i] = -before.cpuSeconds
		c.steps.Store(0)
	}
	for range turns {
		if err := round(d / turns); err != nil {
			return nil, err
		}
	}
	for i, c := range crowds {
		after, err := c.server.usage(ctx)
		if err != nil {
			return nil, err
		}
		cost[i] = (cost[i] + after.cpuSeconds) * 1e6 / float64(c.steps.Load())
	}
	return cost, nil
}
