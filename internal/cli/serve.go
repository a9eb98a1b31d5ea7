package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"time"

	"ticketgym/internal/runs/eval"
	"ticketgym/internal/runs/replay"
	"ticketgym/internal/runs/store"
	"ticketgym/internal/serve/server"
	"ticketgym/internal/serve/web"
)

// Addresses says where serve listens, and so where health looks for it.
type Addresses struct {
	Addr []string `help:"Address to listen on; port 0 picks a free one. Repeatable. Default: 127.0.0.1 and --port." placeholder:"HOST:PORT"`
	Port uint16   `help:"Port on 127.0.0.1, if there is no --addr." default:"8000" env:"TICKETGYM_PORT,PORT"`
}

func (a Addresses) list() []string {
	if len(a.Addr) > 0 {
		return a.Addr
	}
	return []string{fmt.Sprintf("127.0.0.1:%d", a.Port)}
}

// listen opens every address, or none.
func (a Addresses) listen(ctx context.Context) ([]net.Listener, error) {
	var listeners []net.Listener
	for _, address := range a.list() {
		l, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
		if err != nil {
			for _, open := range listeners {
				_ = open.Close() // the first error is the one to report
			}
			return nil, fmt.Errorf("%w; choose another address with --addr HOST:PORT", err)
		}
		listeners = append(listeners, l)
	}
	return listeners, nil
}

type serveCmd struct {
	Addresses
	Pack           []string      `help:"Pack to serve: a folder or a name. Repeatable; the first is the default." sep:"none" placeholder:"DIR"`
	Task           string        `help:"Default task at the root; a bare level means chat. Default: desk/easy." env:"TICKETGYM_TASK,TASK"`
	Salt           string        `help:"Private text mixed into every case, so that nobody else can draw the same ones."`
	Token          string        `help:"Require this bearer token everywhere but /health."`
	AllowHost      []string      `help:"Host name that a loopback listener answers to besides localhost, as behind a proxy. Repeatable." placeholder:"NAME"`
	RequireSession bool          `help:"Accept only the session ids that the server generates."`
	Reveal         bool          `help:"Show ground_truth in the state before an episode ends."`
	MaxSessions    int           `help:"Most live sessions." default:"100000"`
	ActionMemory   int64         `help:"Most memory for the actions that all episodes keep, beyond 64 KiB each." default:"128" placeholder:"MIB"`
	IdleTimeout    time.Duration `help:"Free a session that has been idle this long." default:"1h"`
	StallTimeout   time.Duration `help:"Drop a client that takes this long to send or read one message." default:"30s"`
	DB             string        `help:"SQLite file of runs to show on the web page, and for --record. Without it the page shows no stored data." placeholder:"FILE"`
	ExitWithStdin  bool          `help:"Stop when standard input closes, as it does when the parent process dies."`
	Recording
}

func (c *serveCmd) Validate() error {
	if c.MaxSessions <= 0 || c.ActionMemory <= 0 || c.IdleTimeout <= 0 || c.StallTimeout <= 0 {
		return fmt.Errorf("--max-sessions, --action-memory, --idle-timeout and --stall-timeout must be above zero")
	}
	return nil
}

func (c *serveCmd) Run(ctx *Context) error {
	gym, err := openGym(c.Salt, c.Pack...)
	if err != nil {
		return err
	}
	config := server.Config{
		Gym: gym, Version: Version, Task: c.Task, Log: slog.New(slog.NewTextHandler(ctx.Err, nil)),
		Token: c.Token, AllowHosts: c.AllowHost, RequireSession: c.RequireSession, Reveal: c.Reveal,
		MaxSessions: c.MaxSessions, ActionMemory: min(c.ActionMemory, 1<<40) << 20, IdleTimeout: c.IdleTimeout, StallTimeout: c.StallTimeout,
	}
	pages := web.Config{
		Replayer: replay.Replayer{Gym: gym, Salt: eval.Fingerprint(c.Salt)}, Task: c.Task, Token: c.Token, Reveal: c.Reveal, Log: config.Log,
	}
	if c.DB != "" {
		open := store.OpenExisting // a mistyped name must not make an empty file
		if c.Record {
			open = store.Open
		}
		if pages.Runs, err = open(c.DB); err != nil {
			return err
		}
		defer pages.Runs.Close()
	}
	config.Web = web.New(pages)
	stopRecording, err := c.hook(&config, c.DB, c.Salt)
	if err != nil {
		return err
	}
	return errors.Join(c.serve(ctx, config), stopRecording())
}

// serve runs a server until a signal or, if asked, the end of standard input.
func (c *serveCmd) serve(ctx *Context, config server.Config) error {
	s, err := server.New(config)
	if err != nil {
		return err
	}
	running, stop := ctx.interruptible()
	defer stop()
	context.AfterFunc(running, stop) // a second signal does not wait for calls in flight
	listeners, err := c.listen(running)
	if err != nil {
		return err
	}
	for _, l := range listeners {
		_, _ = fmt.Fprintf(ctx.Out, "listening on http://%s\n", l.Addr()) // serving does not depend on it
	}
	if c.ExitWithStdin {
		go func() {
			_, _ = io.Copy(io.Discard, ctx.In) // a broken input has ended too
			stop()
		}()
	}
	return s.Serve(running, listeners...)
}
