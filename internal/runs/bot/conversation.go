package bot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/cenkalti/backoff/v5"

	"ticketgym/internal/runs/llm"
	"ticketgym/internal/wire"
	"ticketgym/internal/world/event"
)

// maxBody bounds a response.
const maxBody = 16 << 20

// A conversation is the HTTP side of one episode.
type conversation struct {
	*Bot
	session *session
	http    http.Client
	opened  any // the bot's own id for the conversation, if its API opens one
}

// variables are what a request's template may use. They come from the log, which never holds the key before the end.
func (c *conversation) variables() map[string]any {
	s := c.session
	s.mu.Lock()
	defer s.mu.Unlock()
	var ticket event.Ticket
	var policy []string
	var messages []llm.Message
	for _, e := range s.episode.Log {
		switch {
		case e.Kind == event.Briefed:
			for _, d := range e.Documents {
				policy = append(policy, markdown(d))
			}
		case e.Kind == event.Announced:
			policy = append(policy, e.Text)
		case e.Kind == event.Arrived:
			ticket = e.Tickets[0]
			messages = append(messages, llm.Message{Role: llm.User, Content: strings.TrimSpace(ticket.Subject + "\n\n" + ticket.Body)})
		case e.Kind == event.Said && e.Actor == event.Agent:
			messages = append(messages, llm.Message{Role: llm.Assistant, Content: e.Text})
		case e.Kind == event.Said:
			messages = append(messages, llm.Message{Role: llm.User, Content: e.Text})
		}
	}
	account, _ := wire.Marshal(ticket.Account) // strings always encode
	// OpenAI's schema allows only strings.
	metadata := map[string]any{
		"session_id": s.id, "tools_url": c.Office.address(s, "tools"), "mcp_url": c.Office.address(s, "mcp"),
		"today": ticket.Date, "customer_email": ticket.Email, "customer_name": ticket.Name, "account": string(account),
		"ticket_id": ticket.ID, "policy": strings.Join(policy, "\n\n"),
	}
	all := map[string]any{"metadata": metadata, "messages": messages, "message": messages[len(messages)-1].Content, "session": c.opened}
	maps.Copy(all, metadata)
	return all
}

func markdown(d event.Document) string {
	text := "# " + d.Title + "\n" + d.Text
	if d.AskFor != "" {
		text += "\nAsk first for: " + d.AskFor
	}
	return text
}

// open makes the call that opens a session, if the API has one.
func (c *conversation) open(ctx context.Context) error {
	opening := c.api.Open
	if opening == nil {
		return nil
	}
	r, err := c.post(ctx, opening.Call)
	if err != nil || opening.Session == "" {
		return err
	}
	var answer any
	_ = wire.Unmarshal(r.body, &answer) // what is not JSON has no such member
	found := follow(answer, opening.Session)
	if len(found) == 0 {
		return c.misshapen(opening.Session, r.body)
	}
	c.opened = found[0]
	return nil
}

// ask gives the bot's answer to the conversation so far.
func (c *conversation) ask(ctx context.Context) (string, error) {
	r, err := c.post(ctx, c.api.Call)
	if err != nil {
		return "", err
	}
	text, found, err := c.api.read(r.contentType, r.body)
	switch {
	case err != nil:
		return "", &Fault{Why: c.api.redact(err.Error())}
	case !found:
		return "", c.misshapen(c.api.Answer, r.body)
	}
	c.answered.Store(true)
	return strings.TrimSpace(text), nil
}

func (c *conversation) misshapen(path string, body []byte) error {
	return &Fault{Why: fmt.Sprintf("answered with no text at %s (--bot-config can say where it is): %.300s", path, c.api.redact(llm.Plain(string(body))))}
}

var errBusy = errors.New("busy")

// A response has been read whole.
type response struct {
	status      int
	contentType string
	body        []byte
}

// post sends a call. Only a rate limit is tried again, since a bot that failed may already have acted.
func (c *conversation) post(ctx context.Context, call Call) (response, error) {
	variables, steps := c.variables(), c.session.steps()
	r, err := backoff.Retry(ctx, func() (response, error) {
		r, err := c.send(ctx, call, variables)
		if err == nil && r.status == http.StatusTooManyRequests && c.session.steps() == steps {
			return r, errBusy
		}
		return r, backoff.Permanent(err)
	}, backoff.WithMaxTries(uint(c.Retries)+1), backoff.WithMaxElapsedTime(0))
	switch {
	case ctx.Err() != nil:
		return r, ctx.Err()
	case errors.Is(err, errBusy):
		return r, c.setupError(llm.RateLimited, http.StatusTooManyRequests, "is too busy; try a lower --concurrency")
	case err != nil:
		return r, c.broken(err)
	case r.status/100 != 2:
		return r, c.refused(r.status, r.body)
	}
	return r, nil
}

func (c *conversation) send(ctx context.Context, call Call, variables map[string]any) (response, error) {
	request, err := c.api.request(ctx, c.url, call, variables)
	if err != nil {
		return response{}, err
	}
	r, err := c.http.Do(request)
	if err != nil {
		return response{}, err
	}
	defer func() { _ = r.Body.Close() }() // only read
	body, err := io.ReadAll(io.LimitReader(r.Body, maxBody+1))
	if len(body) > maxBody {
		err = fmt.Errorf("its answer is larger than %d MiB", maxBody>>20)
	}
	return response{r.StatusCode, r.Header.Get("Content-Type"), body}, err
}

// broken explains a request that got no whole response. One that found nobody listening never reached the bot.
func (c *conversation) broken(err error) error {
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		err = wrapped.Err // without the URL's query
	}
	why := c.api.redact(llm.Plain(err.Error()))
	if op, ok := errors.AsType[*net.OpError](err); ok && op.Op == "dial" {
		return c.setupError(llm.Unreachable, 0, "cannot be reached: "+why)
	}
	if slow, ok := errors.AsType[net.Error](err); ok && slow.Timeout() {
		return &Fault{Hung: true, Why: fmt.Sprintf("gave no answer in %s", c.Timeout.Round(time.Millisecond))}
	}
	return &Fault{Why: "broke off: " + why}
}

// refused explains a status that is no success. Before any answer, some speak of the set-up and not of the bot.
func (c *conversation) refused(status int, body []byte) error {
	detail := fmt.Sprintf("%.300s", c.api.redact(llm.Plain(string(body))))
	switch {
	case c.answered.Load():
	case status == http.StatusUnauthorized || status == http.StatusForbidden:
		return c.setupError(llm.Unauthorized, status, "wants a key; set BOT_API_KEY, or headers in --bot-config: "+detail)
	case status == http.StatusNotFound || status == http.StatusMethodNotAllowed || status < http.StatusBadRequest:
		return c.setupError(llm.Unreachable, status, "takes no POST there; give --bot the whole URL: "+detail)
	}
	return &Fault{Why: strings.TrimSuffix(fmt.Sprintf("answered with status %d: %s", status, detail), ": ")}
}
