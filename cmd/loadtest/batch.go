package main

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"time"
)

const (
	batchSize    = 64
	groupSize    = 8
	batchSockets = 8
)

// A batchPlayer plays lean episodes in groups, each of which shares a script, and sends a message for every slot at once.
type batchPlayer struct {
	socket *socketClient
	groups [batchSize / groupSize]place
	batch  []byte
	waits  []time.Duration // for each reply
}

func (p *batchPlayer) close() { p.socket.close() }

func (p *batchPlayer) advance(c *crowd) error {
	p.batch = append(p.batch[:0], '[')
	for slot := range batchSize {
		group, kind := p.groups[slot/groupSize], "step"
		if group.at == 0 {
			kind = "reset"
		}
		p.batch = fmt.Appendf(p.batch, `{"slot":%d,"type":"%s","data":%s},`, slot, kind, group.in(c.scripts).send)
	}
	p.batch[len(p.batch)-1] = ']'
	began := time.Now()
	replies, err := p.socket.call("batch", p.batch)
	if err != nil {
		return err
	}
	p.waits = append(p.waits, time.Since(began))
	for slot := range batchSize {
		x := p.groups[slot/groupSize].in(c.scripts)
		for _, part := range x.want {
			var found bool
			if _, replies, found = bytes.Cut(replies, part); !found {
				return fmt.Errorf("a wrong reply in a batch to %.200s", x.send)
			}
		}
	}
	for i := range p.groups {
		if p.groups[i].at > 0 {
			c.steps.Add(groupSize)
		}
		p.groups[i].next(c.scripts)
	}
	return nil
}

// gatherBatches connects sockets that each hold a batch's worth of episodes, and starts those.
func gatherBatches(ctx context.Context, server *process, scripts []script, sockets int) (*crowd, error) {
	c := &crowd{server: server, scripts: scripts}
	for n := range sockets {
		socket, err := openSocket(ctx, server.address)
		if err != nil {
			c.leave()
			return nil, err
		}
		p := &batchPlayer{socket: socket}
		for i := range p.groups {
			p.groups[i].script = (n*len(p.groups) + i) % len(scripts)
		}
		c.players = append(c.players, p)
		if err := p.advance(c); err != nil {
			c.leave()
			return nil, err
		}
	}
	return c, nil
}

func (t *tableCmd) stageBatches(ctx context.Context, name string, sockets int, tasks ...string) (stage, error) {
	scripts, err := record(t.gym, t.Cases, lean, tasks...)
	if err != nil {
		return stage{}, err
	}
	server, err := launch(ctx, serverRole, t.profile(name))
	if err != nil {
		return stage{}, err
	}
	c, err := gatherBatches(ctx, server, scripts, sockets)
	if err != nil {
		server.stop()
	}
	return stage{crowd: c}, err
}

// batches compares a step's cost in a lean batch with the floor's for one message.
func (t *tableCmd) batches(ctx context.Context) error {
	floor, err := t.stage(ctx, floorRole, "", overSocket, t.mixed, clients)
	if err != nil {
		return err
	}
	defer floor.clear()
	for _, task := range t.Task {
		ours, err := t.stageBatches(ctx, "batch-"+task, batchSockets, task)
		if err != nil {
			return err
		}
		cost, err := compare(ctx, t.Duration, ours.crowd, floor.crowd)
		ours.clear()
		if err != nil {
			return err
		}
		t.report.row("CPU per step, lean batches, "+task, cost[0]/cost[1], 4, "x", fmt.Sprintf("%.0f µs; the floor %.1f µs", cost[0], cost[1]))
	}
	return nil
}

// live keeps a request in flight for every one of many episodes, and times the replies.
func (t *tableCmd) live(ctx context.Context) error {
	sockets := (t.Episodes + batchSize - 1) / batchSize
	ours, err := t.stageBatches(ctx, "live", sockets, t.Task...)
	if err != nil {
		return err
	}
	defer ours.clear()
	if err := ours.play(ctx, 2*t.Duration); err != nil {
		return err
	}
	var waits []time.Duration
	for _, p := range ours.players {
		waits = append(waits, p.(*batchPlayer).waits[1:]...) // the first was sent alone
	}
	slices.Sort(waits)
	u, err := ours.server.usage(ctx)
	t.report.row(fmt.Sprintf("%d live episodes, p99 of a reply", sockets*batchSize), waits[len(waits)*99/100].Seconds(), 1, "s",
		fmt.Sprintf("median %.2f s, of %d batches; %.0f MB", waits[len(waits)/2].Seconds(), len(waits), u.resident/1e6))
	return err
}
