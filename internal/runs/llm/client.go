// Package llm talks to OpenAI-compatible chat endpoints, and tells their failures
// apart from the model's: whatever a model says is an Answer, and the rest is an Error.
package llm

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/cenkalti/backoff/v5"

	"ticketgym/internal/wire"
)

// maxBody bounds a response.
const maxBody = 16 << 20

// Config sets up a Client.
type Config struct {
	Endpoint    Endpoint
	Key         string
	Model       string
	Temperature *float64       // not sent if nil
	MaxTokens   int            // not sent if zero
	Extra       map[string]any // further members of every request
	Timeout     time.Duration  // for one try; none if zero
	Retries     int
	FirstWait   time.Duration // before the first retry; half a second if zero
	// OnRetry is told of each failure that will be tried again. Calls are concurrent.
	OnRetry func(err *Error, wait time.Duration)
}

// A Client asks one model. Workers share one, so that they back off together.
type Client struct {
	Config
	http     http.Client
	pause    pause
	answered atomic.Bool // at least once, so the URL and the model's name are right
	renamed  atomic.Bool // max_tokens, to max_completion_tokens
	forgets  atomic.Bool // the endpoint refuses to be sent reasoning
}

// New returns a client.
func New(c Config) *Client {
	c.Key = strings.TrimSpace(c.Key) // as read from a file
	c.FirstWait = cmp.Or(c.FirstWait, 500*time.Millisecond)
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConns, transport.MaxIdleConnsPerHost = 0, 1<<16 // a connection a worker
	return &Client{Config: c, http: http.Client{
		Transport: transport,
		Timeout:   c.Timeout,
		// The key and the conversation go only where the user said.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

// Chat asks for the next message. Its error is an *Error, unless ctx has ended.
func (c *Client) Chat(ctx context.Context, messages []Message, tools []Tool) (Answer, error) {
	waits := backoff.NewExponentialBackOff()
	waits.InitialInterval, waits.Multiplier = c.FirstWait, 2
	retries := 0
	answer, err := backoff.Retry(ctx,
		func() (Answer, error) {
			answer, err := c.try(ctx, messages, tools)
			failure, ok := errors.AsType[*Error](err)
			if !ok || !failure.Transient() {
				return answer, backoff.Permanent(err)
			}
			// Everyone waits a little. Only the request that keeps failing waits ever longer.
			c.pause.extend(max(failure.retryAfter, c.FirstWait))
			return answer, err
		},
		backoff.WithBackOff(waits), backoff.WithMaxTries(uint(c.Retries)+1), backoff.WithMaxElapsedTime(0),
		backoff.WithNotify(func(err error, wait time.Duration) {
			retries++
			if failure, ok := errors.AsType[*Error](err); ok && c.OnRetry != nil {
				c.OnRetry(failure, max(wait, failure.retryAfter, c.FirstWait))
			}
		}))
	answer.Retries = retries
	if failure, ok := errors.AsType[*Error](err); ok {
		return answer, failure
	}
	return answer, err
}

func (c *Client) try(ctx context.Context, messages []Message, tools []Tool) (Answer, error) {
	if err := c.pause.wait(ctx); err != nil {
		return Answer{}, err
	}
	if c.forgets.Load() {
		messages = withoutReasoning(messages)
	}
	renamed := c.renamed.Load()
	body, err := wire.Marshal(c.request(messages, tools, renamed))
	if err != nil {
		return Answer{}, err
	}
	start := time.Now()
	answer, failure := c.post(ctx, body)
	const shortestKey = 6 // below it, a stand-in such as "x" or "EMPTY"
	if failure != nil && len(c.Key) >= shortestKey {
		failure.Message = strings.ReplaceAll(failure.Message, c.Key, "[key]")
	}
	if failure != nil && failure.Cause == malformed {
		answer, failure = Answer{Content: failure.Message, FinishReason: rejectedCall}, nil
	}
	switch {
	case failure == nil:
		c.answered.Store(true)
		answer.Took = time.Since(start)
		return answer, nil
	case ctx.Err() != nil:
		return Answer{}, ctx.Err()
	case failure.Cause != Refused:
	case !renamed && c.MaxTokens > 0 && strings.Contains(failure.Message, "max_tokens"):
		c.renamed.Store(true)
		return c.try(ctx, messages, tools)
	case strings.Contains(failure.Message, "reasoning") && slices.ContainsFunc(messages, hasReasoning):
		if answer, err := c.try(ctx, withoutReasoning(messages), tools); err == nil {
			c.forgets.Store(true)
			return answer, nil
		}
	}
	return Answer{}, failure
}

func hasReasoning(m Message) bool { return m.ReasoningContent != nil || m.Size() > 0 }

func withoutReasoning(messages []Message) []Message {
	messages = slices.Clone(messages)
	for i := range messages {
		messages[i].Thinking = Thinking{}
	}
	return messages
}

func (c *Client) request(messages []Message, tools []Tool, renamed bool) map[string]any {
	request := map[string]any{}
	maps.Copy(request, c.Extra)
	request["model"], request["messages"] = c.Model, messages
	if len(tools) > 0 {
		request["tools"] = tools
	}
	if c.Temperature != nil {
		request["temperature"] = *c.Temperature
	}
	switch {
	case renamed:
		request["max_completion_tokens"] = c.MaxTokens
	case c.MaxTokens > 0:
		request["max_tokens"] = c.MaxTokens
	}
	return request
}

func (c *Client) post(ctx context.Context, body []byte) (Answer, *Error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost,
		c.Endpoint.url.JoinPath("chat/completions").String(), bytes.NewReader(body))
	if err != nil {
		return Answer{}, c.broken(err)
	}
	request.Header.Set("Content-Type", "application/json")
	if c.Key != "" {
		request.Header.Set("Authorization", "Bearer "+c.Key)
	}
	response, err := c.http.Do(request)
	if err != nil {
		return Answer{}, c.broken(err)
	}
	defer func() { _ = response.Body.Close() }() // only read
	body, err = io.ReadAll(io.LimitReader(response.Body, maxBody+1))
	switch {
	case err != nil:
		return Answer{}, c.broken(fmt.Errorf("the answer was cut short: %w", err))
	case len(body) > maxBody:
		return Answer{}, &Error{Cause: Refused, Message: fmt.Sprintf("the answer is larger than %d MiB", maxBody>>20)}
	case response.StatusCode == http.StatusOK:
		return ReadAnswer(body)
	}
	return Answer{}, c.failed(response, body)
}

// failed reads a response whose status is not 200.
func (c *Client) failed(response *http.Response, body []byte) *Error {
	failure := classify(response.StatusCode, body)
	failure.Message = cmp.Or(failure.Message, http.StatusText(response.StatusCode))
	if failure.Transient() {
		failure.retryAfter = max(failure.retryAfter, retryAfter(response.Header))
	}
	if failure.retryAfter > longestPause {
		failure.Message = fmt.Sprintf("it asks for a wait of %s: %s", failure.retryAfter.Round(time.Second), failure.Message)
	}
	if failure.Cause != Refused || c.answered.Load() {
		return failure
	}
	// Before any answer, these speak of the set-up and not of one request.
	switch status := response.StatusCode; {
	case status == http.StatusForbidden:
		failure.Cause = Unauthorized
	case status == http.StatusNotFound || status == http.StatusMethodNotAllowed || status < http.StatusBadRequest:
		failure.Cause = Unreachable
		failure.Message = fmt.Sprintf("check the base URL %s and the model's name: %s", c.Endpoint, failure.Message)
	}
	return failure
}

// broken explains a request that got no whole response. Nobody listening is an
// outage if the endpoint has answered before, and otherwise a wrong address.
func (c *Client) broken(err error) *Error {
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		err = wrapped.Err // without the URL's query
	}
	failure := &Error{Cause: Outage, Message: Plain(fmt.Sprintf("%s: %v", c.Endpoint, err))}
	if op, ok := errors.AsType[*net.OpError](err); ok && op.Op == "dial" && !op.Timeout() && !c.answered.Load() {
		failure.Cause = Unreachable
	}
	return failure
}
