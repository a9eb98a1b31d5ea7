// Command loadtest measures ticketgym's server against one that does no work,
// and soaks it with ill-behaved clients. It starts both servers itself, on loopback.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/alecthomas/kong"
)

var errMissed = errors.New("a target was missed")

func main() {
	if role := os.Getenv(roleVariable); role != "" {
		os.Exit(runChild(role))
	}
	if err := run(context.Background(), os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "loadtest:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, out io.Writer) error {
	var commands struct {
		Table tableCmd `cmd:"" default:"withargs" help:"Measure CPU, memory and start-up against their targets."`
		Soak  soakCmd  `cmd:"" help:"Serve good clients among bad ones, and watch memory and goroutines."`
	}
	parser := kong.Must(&commands, kong.Name("loadtest"), kong.BindTo(ctx, (*context.Context)(nil)))
	command, err := parser.Parse(args)
	if err != nil {
		return err
	}
	r := &report{out: out}
	if err := command.Run(r); err != nil {
		return err
	}
	if r.missed {
		return errMissed
	}
	return nil
}

// A report prints each row as it is measured.
type report struct {
	out    io.Writer
	missed bool
}

func (r *report) printf(format string, args ...any) {
	_, _ = fmt.Fprintf(r.out, format, args...) // there is nowhere else to say so
}

// row compares a figure with the most that it may be.
func (r *report) row(what string, got, most float64, unit, detail string) {
	verdict := "ok"
	if !(got <= most) { // not a number is a miss too
		verdict, r.missed = "MISSED", true
	}
	r.printf("%-42s %8.2f %-2s  at most %4g %-2s  %-6s  %s\n", what, got, unit, most, unit, verdict, detail)
}
