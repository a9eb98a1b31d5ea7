package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"ticketgym/internal/envs"
)

const clients = 64

type tableCmd struct {
	Rows         []string      `help:"Rows to measure." enum:"batch,live,ws,http,sockets,sessions,start,length,limits" default:"batch,live,ws,http,sockets,sessions,start,length,limits"`
	Task         []string      `help:"Tasks to play." default:"b2b/hard,ops/resolve,desk/medium"`
	Cases        int           `help:"Cases of each task." default:"200"`
	Baseline     string        `help:"An earlier release's binary, to measure beside this one in the rows ws and http." type:"existingfile" placeholder:"FILE"`
	Episodes     int           `help:"Episodes to play at once in the row live." default:"16384"`
	Duration     time.Duration `help:"How long each server plays for one CPU figure." default:"6s"`
	Sockets      int           `help:"Sockets to hold open." default:"10000"`
	Sessions     int           `help:"HTTP sessions to keep live." default:"100000"`
	Expiry       time.Duration `help:"Their idle time-out, which must be enough to open them all." default:"80s"`
	ActionMemory int           `help:"The server's --action-memory in the limits row." default:"128" placeholder:"MIB"`
	Tries        int           `help:"Times to start the server, and to send each extreme request." default:"7"`
	Profile      string        `help:"Write a CPU profile for each CPU figure into this folder." type:"existingdir" placeholder:"DIR"`

	gym    *envs.Gym
	mixed  []script
	report *report
}

func (t *tableCmd) Run(ctx context.Context, r *report) (err error) {
	t.report = r
	if min(t.Cases, t.Episodes, t.Sockets, t.Sessions, t.Tries) < 1 || t.Duration <= 0 {
		return errors.New("--cases, --episodes, --sockets, --sessions, --tries and --duration must be above zero")
	}
	if t.gym, err = envs.New(""); err != nil {
		return err
	}
	if t.mixed, err = record(t.gym, t.Cases, full, t.Task...); err != nil {
		return err
	}
	r.printf("%s, %s/%s, %d cores shared by server and clients\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	rows := map[string]func(context.Context) error{
		"ws":    func(ctx context.Context) error { return t.cpu(ctx, overSocket) },
		"http":  func(ctx context.Context) error { return t.cpu(ctx, overHTTP) },
		"batch": t.batches, "live": t.live, "sockets": t.sockets, "sessions": t.sessions, "start": t.start, "length": t.length, "limits": t.limits,
	}
	for _, name := range t.Rows {
		if err := rows[name](ctx); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

// A stage is a server with a crowd on it.
type stage struct {
	*crowd
	grown float64 // bytes of resident memory that the crowd added
}

// profile is the file for a server's CPU profile, or "" if none is wanted.
func (t *tableCmd) profile(name string) string {
	if t.Profile == "" || name == "" {
		return ""
	}
	return filepath.Join(t.Profile, strings.ReplaceAll(name, "/", "-")+".pprof")
}

func (t *tableCmd) stage(ctx context.Context, role, name string, over transport, scripts []script, n int) (stage, error) {
	server, err := launch(ctx, role, t.profile(name))
	if err != nil {
		return stage{}, err
	}
	before, err := server.usage(ctx)
	var c *crowd
	if err == nil {
		c, err = gather(ctx, server, over, scripts, n)
	}
	if err != nil {
		server.stop()
		return stage{}, err
	}
	after, err := server.usage(ctx)
	return stage{c, after.resident - before.resident}, err
}

func (s stage) clear() {
	s.leave()
	s.server.stop()
}

// cpu measures one message a step.
func (t *tableCmd) cpu(ctx context.Context, over transport) error {
	floor, err := t.stage(ctx, floorRole, "", over, t.mixed, clients)
	if err != nil {
		return err
	}
	defer floor.clear()
	for _, task := range t.Task {
		if err := t.cpuOf(ctx, task, over, floor); err != nil {
			return err
		}
	}
	return nil
}

// cpuOf has a target only if there is a baseline. That is sent the same actions, and its replies are not checked.
func (t *tableCmd) cpuOf(ctx context.Context, task string, over transport, floor stage) error {
	scripts, err := record(t.gym, t.Cases, full, task)
	if err != nil {
		return err
	}
	ours, err := t.stage(ctx, serverRole, over.name+"-"+task, over, scripts, clients)
	if err != nil {
		return err
	}
	defer ours.clear()
	crowds := []*crowd{ours.crowd, floor.crowd}
	if t.Baseline != "" {
		earlier, err := t.stage(ctx, t.Baseline, "", over, scripts, clients)
		if err != nil {
			return err
		}
		defer earlier.clear()
		crowds = append(crowds, earlier.crowd)
	}
	cost, err := compare(ctx, t.Duration, crowds...)
	if err != nil {
		return err
	}
	what := "CPU per step, " + over.name + ", " + task
	detail := fmt.Sprintf("%.0f µs, %.1f x the floor's %.1f µs", cost[0], cost[0]/cost[1], cost[1])
	if t.Baseline == "" {
		t.report.printf("%-42s %s\n", what, detail)
		return nil
	}
	t.report.row(what, cost[0]/cost[2], 1.5, "x", fmt.Sprintf("the baseline's %.0f µs; %s", cost[2], detail))
	return nil
}

func (t *tableCmd) sockets(ctx context.Context) error {
	few, err := t.stage(ctx, serverRole, "", overSocket, t.mixed, clients)
	if err != nil {
		return err
	}
	defer few.clear()
	many, err := t.stage(ctx, serverRole, "sockets", overSocket, t.mixed, t.Sockets)
	if err != nil {
		return err
	}
	defer many.clear()
	cost, err := compare(ctx, t.Duration, many.crowd, few.crowd)
	if err != nil {
		return err
	}
	played, err := many.server.usage(ctx)
	if err != nil {
		return err
	}
	name := fmt.Sprintf("%d sockets", t.Sockets)
	t.report.row(name+", memory each", many.grown/1e3/float64(t.Sockets), 45, "KB",
		fmt.Sprintf("in mid-episode; %.0f MB in all after playing flat out", played.resident/1e6))
	t.report.row(name+", CPU per step", cost[0]/cost[1], 1.6, "x", fmt.Sprintf("%.0f µs; %.0f µs at %d", cost[0], cost[1], clients))
	return nil
}

func (t *tableCmd) sessions(ctx context.Context) error {
	server, err := launch(ctx, serverRole, "", fmt.Sprint("--max-sessions=", t.Sessions), fmt.Sprint("--idle-timeout=", t.Expiry))
	if err != nil {
		return err
	}
	defer server.stop()
	empty, err := server.usage(ctx)
	if err != nil {
		return err
	}
	if err := t.fill(ctx, server); err != nil {
		return err
	}
	full, err := server.usage(ctx)
	if err != nil {
		return err
	}
	if int(full.sessions) != t.Sessions {
		return fmt.Errorf("only %.0f were live at once: raise --expiry", full.sessions)
	}
	name := fmt.Sprintf("%d HTTP sessions", t.Sessions)
	t.report.row(name+", memory", full.resident/1e9, 2, "GB", fmt.Sprintf("in mid-episode; %.1f KB each", (full.resident-empty.resident)/1e3/full.sessions))

	time.Sleep(t.Expiry * 5 / 4)
	after, err := server.usage(ctx)
	t.report.row(name+", kept after expiry", 100*(after.resident-empty.resident)/(full.resident-empty.resident), 10, "%",
		fmt.Sprintf("%.0f MB with %.0f sessions; %.0f MB at the start", after.resident/1e6, after.sessions, empty.resident/1e6))
	return err
}

// fill opens every session and leaves it in mid-episode.
func (t *tableCmd) fill(ctx context.Context, server *process) error {
	var opened atomic.Int64
	var group errgroup.Group
	for range clients {
		group.Go(func() error {
			c, err := dialHTTP(ctx, server.address)
			if err != nil {
				return err
			}
			defer c.close()
			for i := int(opened.Add(1)); i <= t.Sessions && err == nil; i = int(opened.Add(1)) {
				_, err = c.reset(t.mixed[i%len(t.mixed)].halfway())
			}
			return err
		})
	}
	return group.Wait()
}

func (t *tableCmd) start(ctx context.Context) error {
	took := map[string][]float64{}
	for range t.Tries {
		for _, role := range []string{serverRole, floorRole} {
			d, err := firstReset(ctx, role)
			if err != nil {
				return err
			}
			took[role] = append(took[role], d.Seconds()*1e3)
		}
	}
	ours, floor := median(took[serverRole]), median(took[floorRole])
	t.report.row("Start to first reset", ours, 150, "ms", fmt.Sprintf("median of %d; %.1f x the floor's %.0f ms", t.Tries, ours/floor, floor))
	return nil
}

func firstReset(ctx context.Context, role string) (time.Duration, error) {
	began := time.Now()
	server, err := launch(ctx, role, "")
	if err != nil {
		return 0, err
	}
	defer server.stop()
	c, err := dialHTTP(ctx, server.address)
	if err != nil {
		return 0, err
	}
	defer c.close()
	_, err = c.reset(nil)
	return time.Since(began), err
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
