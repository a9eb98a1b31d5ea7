package cli

import (
	"fmt"
	"net"
	"net/http"
	"time"
)

type healthCmd struct {
	Addresses
	Timeout time.Duration `help:"How long to wait for an answer." default:"3s"`
}

// Run exits 1 unless a server answers at each address that serve would take
// from the same flags and variables.
func (c *healthCmd) Run(ctx *Context) error {
	for _, address := range c.list() {
		host, port, err := net.SplitHostPort(address)
		if err != nil {
			return fmt.Errorf("--addr must be HOST:PORT: %w", err)
		}
		if host == "" || net.ParseIP(host).IsUnspecified() {
			host = "127.0.0.1" // a bare image has no hosts file
		}
		if err := c.probe(ctx, "http://"+net.JoinHostPort(host, port)+"/health"); err != nil {
			return exit(exitFailed, err)
		}
	}
	_, err := fmt.Fprintln(ctx.Out, "healthy")
	return err
}

func (c *healthCmd) probe(ctx *Context, url string) error {
	request, err := http.NewRequestWithContext(ctx.Context, http.MethodGet, url, nil)
	if err != nil {
		return err
	}
	direct := http.Client{Timeout: c.Timeout, Transport: &http.Transport{DisableKeepAlives: true}} // never through a proxy
	response, err := direct.Do(request)
	if err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s answered %s", url, response.Status)
	}
	_ = response.Body.Close() // the status says it all
	return err
}
