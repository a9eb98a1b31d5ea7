package main

import (
	"context"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"runtime/pprof"
	"strings"

	"github.com/coder/websocket"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"ticketgym/internal/cli"
)

// The servers are this program run again, so that each has a process to itself.
const (
	roleVariable    = "LOADTEST_ROLE"
	profileVariable = "LOADTEST_PROFILE"
	floorRole       = "floor"
	serverRole      = "ticketgym"
)

func runChild(role string) int {
	if role == floorRole {
		log.Print(serveFloor())
		return 1
	}
	if path := os.Getenv(profileVariable); path != "" {
		file, err := os.Create(path)
		if err == nil {
			err = pprof.StartCPUProfile(file)
		}
		if err != nil {
			log.Print(err)
			return 1
		}
		defer pprof.StopCPUProfile()
	}
	return cli.Main(&cli.Context{Context: context.Background(), In: os.Stdin, Out: os.Stdout, Err: os.Stderr}, os.Args[1:])
}

// serveFloor answers every request and message with the same 1,500 bytes: the
// cost of net/http and the WebSocket library, used plainly, with no environment.
func serveFloor() error {
	answer := []byte(`{"text":"` + strings.Repeat("x", 1500-len(`{"text":""}`)) + `"}`)
	routes := http.NewServeMux()
	routes.Handle("/metrics", promhttp.Handler())
	routes.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		if _, err := io.Copy(io.Discard, r.Body); err == nil {
			w.Header().Set("Content-Type", "application/json")
			_, _ = w.Write(answer) // the client reports what it misses
		}
	})
	routes.HandleFunc("/ws", func(w http.ResponseWriter, r *http.Request) {
		ws, err := websocket.Accept(w, r, nil)
		for err == nil {
			var message io.Reader
			if _, message, err = ws.Reader(context.Background()); err != nil {
				_ = ws.CloseNow()
			} else if _, err = io.Copy(io.Discard, message); err == nil {
				err = ws.Write(context.Background(), websocket.MessageText, answer)
			}
		}
	})
	l, err := new(net.ListenConfig).Listen(context.Background(), "tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	fmt.Printf("listening on http://%s\n", l.Addr())
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin) // until the parent is done or dead
		os.Exit(0)
	}()
	return http.Serve(l, routes)
}
