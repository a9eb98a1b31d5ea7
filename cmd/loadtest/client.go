package main

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/coder/websocket"
)

// patience is how long a client waits before it calls a reply missing.
const patience = time.Minute

// A client has one connection. A reply is valid until the next call.
type client interface {
	reset(options []byte) ([]byte, error)
	step(action []byte) ([]byte, error)
	close()
}

type transport struct {
	name string
	dial func(ctx context.Context, address string) (client, error)
}

var (
	overSocket = transport{"WebSocket", dialSocket}
	overHTTP   = transport{"HTTP", dialHTTP}
)

func dialTCP(ctx context.Context, address string) (net.Conn, error) {
	return new(net.Dialer).DialContext(ctx, "tcp", address)
}

type socketClient struct {
	ws      *websocket.Conn
	conn    net.Conn
	request []byte
	reply   bytes.Buffer
}

func dialSocket(ctx context.Context, address string) (client, error) { return openSocket(ctx, address) }

func openSocket(ctx context.Context, address string) (*socketClient, error) {
	conn, err := dialTCP(ctx, address)
	if err != nil {
		return nil, err
	}
	dialled := &http.Transport{DialContext: func(context.Context, string, string) (net.Conn, error) { return conn, nil }}
	ws, _, err := websocket.Dial(ctx, "ws://"+address+"/ws", &websocket.DialOptions{HTTPClient: &http.Client{Transport: dialled}}) //nolint:bodyclose // Dial does
	if err != nil {
		return nil, err
	}
	ws.SetReadLimit(-1)
	return &socketClient{ws: ws, conn: conn}, nil
}

func (c *socketClient) reset(options []byte) ([]byte, error) { return c.call("reset", options) }
func (c *socketClient) step(action []byte) ([]byte, error)   { return c.call("step", action) }
func (c *socketClient) close()                               { _ = c.ws.CloseNow() }

func (c *socketClient) call(kind string, data []byte) ([]byte, error) {
	if err := c.conn.SetDeadline(time.Now().Add(patience)); err != nil {
		return nil, err
	}
	c.request = fmt.Appendf(c.request[:0], `{"type":"%s","data":%s}`, kind, data)
	if err := c.ws.Write(context.Background(), websocket.MessageText, c.request); err != nil {
		return nil, err
	}
	_, message, err := c.ws.Reader(context.Background())
	if err != nil {
		return nil, err
	}
	c.reply.Reset()
	_, err = c.reply.ReadFrom(message)
	return c.reply.Bytes(), err
}

// An httpClient writes its own requests, so as to leave the CPU to the server.
// Each reset starts a new session, as most users' do.
type httpClient struct {
	conn          net.Conn
	in            *bufio.Reader
	session       string
	body, request []byte
	reply         bytes.Buffer
}

func dialHTTP(ctx context.Context, address string) (client, error) {
	conn, err := dialTCP(ctx, address)
	return &httpClient{conn: conn, in: bufio.NewReader(conn)}, err
}

func (c *httpClient) close() { _ = c.conn.Close() }

func (c *httpClient) reset(options []byte) ([]byte, error) {
	reply, err := c.post("/reset", options)
	_, id, _ := bytes.Cut(reply[max(len(reply)-64, 0):], []byte(`"session_id":"`))
	c.session = string(bytes.TrimSuffix(id, []byte(`"}`)))
	return reply, err
}

func (c *httpClient) step(action []byte) ([]byte, error) {
	c.body = fmt.Appendf(c.body[:0], `{"session_id":"%s","action":%s}`, c.session, action)
	return c.post("/step", c.body)
}

const requestHead = "POST %s HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n"

func (c *httpClient) post(path string, body []byte) ([]byte, error) {
	if err := c.conn.SetDeadline(time.Now().Add(patience)); err != nil {
		return nil, err
	}
	c.request = append(fmt.Appendf(c.request[:0], requestHead, path, len(body)), body...)
	if _, err := c.conn.Write(c.request); err != nil {
		return nil, err
	}
	response, err := http.ReadResponse(c.in, nil)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	c.reply.Reset()
	if _, err = c.reply.ReadFrom(response.Body); err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s answered %s: %.300s", path, response.Status, c.reply.Bytes())
	}
	return c.reply.Bytes(), err
}
