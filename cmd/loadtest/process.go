package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strings"

	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"
)

// A process is a running server.
type process struct {
	address string
	role    string
	command *exec.Cmd
	stdin   io.Closer
}

// launch starts a server in a role, or the binary at that path.
// Flags are those of serve; profile, if not empty, names
// a file for its CPU profile.
func launch(ctx context.Context, role, profile string, flags ...string) (*process, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	if role != floorRole && role != serverRole {
		self = role
	}
	command := exec.CommandContext(ctx, self, slices.Concat([]string{"serve", "--addr=127.0.0.1:0", "--exit-with-stdin"}, flags)...)
	command.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "TICKETGYM_") })
	command.Env = append(command.Env, roleVariable+"="+role, profileVariable+"="+profile)
	command.Stderr = os.Stderr
	stdin, err := command.StdinPipe()
	if err != nil {
		return nil, err
	}
	stdout, err := command.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := command.Start(); err != nil {
		return nil, err
	}
	p := &process{role: role, command: command, stdin: stdin}
	if _, err := fmt.Fscanf(bufio.NewReader(stdout), "listening on http://%s", &p.address); err != nil {
		p.stop()
		return nil, fmt.Errorf("%s did not start: %w", role, err)
	}
	return p, nil
}

// stop ends the server, which reports its own errors.
func (p *process) stop() {
	_ = p.stdin.Close()
	_ = p.command.Wait()
}

// usage is what a server's /metrics says of it.
type usage struct{ cpuSeconds, resident, goroutines, sessions, sockets float64 }

func (p *process) usage(ctx context.Context) (usage, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+p.address+"/metrics", nil)
	if err != nil {
		return usage{}, err
	}
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return usage{}, err
	}
	defer func() { _ = response.Body.Close() }()
	parser := expfmt.NewTextParser(model.UTF8Validation)
	families, err := parser.TextToMetricFamilies(response.Body)
	if err != nil {
		return usage{}, err
	}
	value := func(name string) (sum float64) {
		for _, m := range families[name].GetMetric() {
			sum += m.GetGauge().GetValue() + m.GetCounter().GetValue()
		}
		return sum
	}
	return usage{
		value("process_cpu_seconds_total"), value("process_resident_memory_bytes"),
		value("go_goroutines"), value("ticketgym_sessions"), value("ticketgym_sockets"),
	}, nil
}
