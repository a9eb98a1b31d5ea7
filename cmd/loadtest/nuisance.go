package main

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"time"

	"github.com/coder/websocket"
)

// nuisances are the ways in which a client can behave badly.
var nuisances = []struct {
	name string
	act  func(visit) error
}{
	{"episodes abandoned over HTTP", func(v visit) error { return v.abandon(overHTTP) }},
	{"sockets cut in mid-episode", func(v visit) error { return v.abandon(overSocket) }},
	{"connections that send nothing", func(v visit) error { return v.onTCP(awaitDrop) }},
	{"half-open sockets", func(v visit) error { return v.onSocket(func(c *socketClient) error { return awaitDrop(c.conn) }) }},
	{"slow senders over HTTP", func(v visit) error { return v.onTCP(trickleRequest) }},
	{"slow senders over a socket", func(v visit) error { return v.onSocket(trickleFrame) }},
	{"HTTP clients that never read", func(v visit) error { return v.onTCP(floodRequests) }},
	{"sockets that never read", func(v visit) error { return v.onSocket(floodMessages) }},
	{"sockets that send garbage", func(v visit) error { return v.onSocket(sendGarbage) }},
}

// A visit is one bad client's connection.
type visit struct {
	context.Context
	address string
	script  script
	limit   time.Duration // by which the server must have dropped it
}

func (v visit) abandon(over transport) error {
	c, err := over.dial(v, v.address)
	if err != nil {
		return err
	}
	defer c.close()
	_, err = c.reset(v.script.halfway())
	return err
}

func (v visit) onTCP(misbehave func(net.Conn) error) error {
	conn, err := dialTCP(v, v.address)
	if err != nil {
		return err
	}
	return v.untilDropped(conn, func() error { return misbehave(conn) })
}

func (v visit) onSocket(misbehave func(*socketClient) error) error {
	c, err := openSocket(v, v.address)
	if err != nil {
		return err
	}
	defer c.close()
	if _, err := c.reset(v.script.halfway()); err != nil {
		return err
	}
	return v.untilDropped(c.conn, func() error { return misbehave(c) })
}

// untilDropped runs a misbehaviour, which ends when its connection fails.
func (v visit) untilDropped(conn net.Conn, misbehave func() error) error {
	hangUp := func() { _ = conn.Close() }
	defer hangUp()
	defer context.AfterFunc(v, hangUp)()
	if err := conn.SetDeadline(time.Now().Add(v.limit)); err != nil {
		return err
	}
	if errors.Is(misbehave(), os.ErrDeadlineExceeded) {
		return fmt.Errorf("the server still held one after %s", v.limit)
	}
	return nil
}

func awaitDrop(conn net.Conn) error {
	_, err := io.Copy(io.Discard, conn)
	return err
}

// trickle sends the start of something long, and the rest a byte at a time.
func trickle(conn net.Conn, start []byte) error {
	_, err := conn.Write(start)
	for ; err == nil; time.Sleep(100 * time.Millisecond) {
		_, err = conn.Write([]byte{' '})
	}
	return err
}

func trickleRequest(conn net.Conn) error {
	return trickle(conn, fmt.Appendf(nil, requestHead, "/reset", 60_000))
}

func trickleFrame(c *socketClient) error {
	return trickle(c.conn, []byte{0x81, 0xfe, 0xea, 0x60, 0, 0, 0, 0}) // text, 60,000 bytes, a mask of zeros
}

func floodRequests(conn net.Conn) (err error) {
	for err == nil {
		_, err = io.WriteString(conn, "GET /schema HTTP/1.1\r\nHost: localhost\r\n\r\n")
	}
	return err
}

func floodMessages(c *socketClient) (err error) {
	for err == nil {
		err = c.ws.Write(context.Background(), websocket.MessageText, []byte(`{"type":"step","data":{"type":"list_tools"}}`))
	}
	return err
}

// sendGarbage sends noise, first inside frames and then in place of them.
func sendGarbage(c *socketClient) error {
	noise := make([]byte, 2000)
	rand.Read(noise)
	for _, data := range [][]byte{noise, noise[:7], []byte("[[[[")} {
		if _, err := c.step(data); err != nil {
			return err
		}
	}
	if _, err := c.conn.Write(noise); err != nil {
		return err
	}
	return awaitDrop(c.conn)
}
