package server

import (
	"bufio"
	"bytes"
	"context"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
)

// sockets watches the open WebSockets, which net/http no longer does.
type sockets struct {
	all   sync.Map     // of *socketConn
	open  atomic.Int64 // counts from the upgrade on
	clock atomic.Int64 // nanoseconds, advanced by cutOverdue
}

func (ss *sockets) add(c *socketConn) {
	ss.allow(c, time.Hour) // until the first exchange
	ss.all.Store(c, nil)
}

func (ss *sockets) remove(c *socketConn) {
	ss.all.Delete(c)
	ss.open.Add(-1)
}

// allow gives c this long for what it does next.
func (ss *sockets) allow(c *socketConn, d time.Duration) {
	c.due.Store(ss.clock.Load() + int64(d))
}

// cutOverdue fails the read or write of each socket that has used up its allowance.
func (ss *sockets) cutOverdue(elapsed time.Duration) {
	now := ss.clock.Add(int64(elapsed))
	for key := range ss.all.Range {
		if c := key.(*socketConn); c.due.Load() < now {
			_ = c.SetDeadline(time.Now()) // fails only if already closed
		}
	}
}

// drain stops every socket's reading, and waits for the replies in flight.
func (ss *sockets) drain(tick time.Duration) {
	pause := min(tick, 20*time.Millisecond)
	for ss.open.Load() > 0 {
		for key := range ss.all.Range {
			_ = key.(*socketConn).SetReadDeadline(time.Now()) // fails only if already closed
		}
		time.Sleep(pause)
		ss.cutOverdue(pause)
	}
}

// A socketConn is a WebSocket's connection. It keeps no buffer for writing, yet
// sends a frame in one system call.
type socketConn struct {
	net.Conn
	due atomic.Int64 // on the sockets' clock

	mu    sync.Mutex    // a pong may come from another goroutine
	frame *bytes.Buffer // collects writes during writeFrame
}

func (c *socketConn) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.frame != nil {
		return c.frame.Write(p)
	}
	return c.Conn.Write(p)
}

// writeFrame sends one text message, using the empty buffer that it is lent.
func (c *socketConn) writeFrame(ws *websocket.Conn, text []byte, buffer *bytes.Buffer) error {
	c.mu.Lock()
	c.frame = buffer
	c.mu.Unlock()
	err := ws.Write(context.Background(), websocket.MessageText, text)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.frame = nil
	if err == nil {
		_, err = c.Conn.Write(buffer.Bytes())
	}
	return err
}

// hijacker hands the WebSocket library a socketConn, with buffers smaller than
// the 8 KB of net/http's.
type hijacker struct {
	http.ResponseWriter
	conn *socketConn
}

func (h hijacker) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(h.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	h.conn.Conn = conn
	reader := buffers.Reader
	if reader.Buffered() == 0 { // else the client has sent ahead, into this one
		reader = bufio.NewReaderSize(conn, 1024)
	}
	return h.conn, bufio.NewReadWriter(reader, bufio.NewWriterSize(h.conn, 128)), nil
}
