// Package cli is the command line: flags in, calls down.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os/signal"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"ticketgym/internal/runs/report"
	"ticketgym/internal/wire"
)

// Version is this release's.
const Version = "0.2.0"

// The exit codes, besides 0.
const (
	exitFailed     = 1 // a check or a gate
	exitUsage      = 2 // bad usage or input
	exitIncomplete = 3 // a run with episodes missing or unscored
)

type commands struct {
	Serve  serveCmd  `cmd:"" help:"Serve every environment over HTTP, WebSocket and MCP."`
	MCP    mcpCmd    `cmd:"" name:"mcp" help:"Serve one episode to an MCP client on standard input and output."`
	Health healthCmd `cmd:"" help:"Exit 1 unless a server answers."`

	Tasks   tasksCmd   `cmd:"" help:"List tasks, packs and agents."`
	Play    playCmd    `cmd:"" help:"Work a ticket by hand in the terminal."`
	Rollout rolloutCmd `cmd:"" help:"Play episodes and print them, one JSON object a line."`
	Act     actCmd     `cmd:"" help:"Read a chat, b2b or ops observation, and print the heuristic agent's action."`
	Replay  replayCmd  `cmd:"" help:"Play such lines again, and show each as a transcript."`

	Eval    evalCmd    `cmd:"" help:"Play episodes, store them as a run, and print the summary."`
	Runs    runsCmd    `cmd:"" help:"List stored runs."`
	Report  reportCmd  `cmd:"" help:"Sum up stored runs: leaderboard, criteria, failure modes and curves."`
	Compare compareCmd `cmd:"" help:"Pair two runs by case, and gate a release on the difference."`
	Rescore rescoreCmd `cmd:"" help:"Grade a stored run's actions again, as a new run."`
	Export  exportCmd  `cmd:"" help:"Print a run, or several shards merged, as one portable file."`
	Remove  removeCmd  `cmd:"" help:"Delete stored runs."`

	Check  checkCmd  `cmd:"" help:"Check that a pack's cases can be solved, and that no cheat pays."`
	Pack   packCmd   `cmd:"" help:"Start a pack, or read what one draws."`
	Import importCmd `cmd:"" help:"Turn a helpdesk's export into a pack of real tickets."`

	Version kong.VersionFlag `help:"Print the version." env:"-"`
}

// Context is what a command runs in.
type Context struct {
	context.Context
	In       io.Reader
	Out, Err io.Writer
}

// interruptible ends when the user, or whatever started the process, asks it to stop.
func (ctx *Context) interruptible() (context.Context, context.CancelFunc) {
	return signal.NotifyContext(ctx.Context, syscall.SIGINT, syscall.SIGTERM)
}

// printJSON writes one line.
func (ctx *Context) printJSON(v any) error {
	line, err := wire.Marshal(v)
	if err == nil {
		_, err = ctx.Out.Write(append(line, '\n'))
	}
	return err
}

// print writes text that users or models had a part in, so that it cannot steer the terminal.
func (ctx *Context) print(text string) error {
	_, err := io.WriteString(ctx.Out, printable(text)+"\n")
	return err
}

func printable(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = report.Plain(line)
	}
	return strings.Join(lines, "\n")
}

type exitError struct {
	code int
	error
}

func (e exitError) Unwrap() error { return e.error }

// exit gives an error an exit code other than exitUsage.
func exit(code int, err error) error { return exitError{code, err} }

// Main runs a command line, and gives its exit code.
func Main(ctx *Context, args []string) int {
	exited := -1
	parser := kong.Must(&commands{},
		kong.Name("ticketgym"), kong.Description("A customer-support environment for training and evaluating language-model agents."),
		kong.Vars{"version": Version}, kong.DefaultEnvars("TICKETGYM"), kong.Writers(ctx.Out, ctx.Err),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}), kong.Exit(func(code int) { exited = code }))
	if len(args) == 0 || args[0] == "help" {
		args = append(args[min(1, len(args)):], "--help")
	}
	command, err := parser.Parse(args)
	if exited >= 0 {
		return exited
	}
	if err == nil {
		err = command.Run(ctx)
	}
	if err == nil {
		return 0
	}
	_, _ = fmt.Fprintln(ctx.Err, "ticketgym: "+printable(err.Error())) // there is nowhere else to report to
	if coded, ok := errors.AsType[exitError](err); ok {
		return coded.code
	}
	return exitUsage
}
