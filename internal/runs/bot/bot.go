// Package bot plays episodes with a team's own bot, which has its own prompt and its own tool loop.
//
// The bot is sent the conversation over HTTP, once for each turn of the customer's. While it works
// on its answer it calls the episode's tools, which an Office serves.
package bot

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"sync/atomic"
	"time"
	"unicode/utf8"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/runs/llm"
	"ticketgym/internal/world/action"
)

// A Fault is the bot's own failure to answer. It counts against the bot, as an *llm.Error does not.
type Fault struct {
	Hung bool
	Why  string
}

func (f *Fault) Error() string { return "the bot " + f.Why }

// A Bot is the client of one. It is safe for concurrent use.
type Bot struct {
	Office  *Office
	Timeout time.Duration // for one answer; none if zero
	Retries int           // after status 429

	url       *url.URL
	api       *API
	transport http.RoundTripper
	answered  atomic.Bool // at least once, so the address and the key are right
}

// New returns the client of the bot at an address. Set its Office before it plays.
func New(address string, api *API) (*Bot, error) {
	u, err := url.Parse(strings.TrimSpace(address))
	switch {
	case err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https":
		return nil, errors.New("the bot's URL should look like http://127.0.0.1:9000/v1/chat/completions")
	case u.User != nil:
		return nil, errors.New("the bot's URL holds a user or a password; put its key in BOT_API_KEY")
	}
	if path := strings.TrimRight(u.Path, "/"); api.openAI && strings.HasSuffix(path, "/v1") {
		u.Path = path + "/chat/completions"
	}
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.DisableKeepAlives = true // an idle connection that the bot closes must not pass for a crash
	return &Bot{url: u, api: api, transport: transport}, nil
}

// String is the bot's URL as it may be stored and shown: without its query, where some keep a key.
func (b *Bot) String() string {
	u := *b.url
	u.RawQuery = ""
	return u.String()
}

// Converse takes an episode to its end, and gives the time spent waiting for the bot. After each answer of
// the customer's it calls heard, which may reword it. The error is a *Fault, an *llm.Error, heard's or ctx's.
func (b *Bot) Converse(ctx context.Context, e *episode.Episode, heard func() error) (waited time.Duration, err error) {
	s := b.Office.open(e)
	defer b.Office.close(s)
	jar, _ := cookiejar.New(nil) // which has no way to fail
	c := conversation{Bot: b, session: s, http: http.Client{
		Transport: b.transport, Timeout: b.Timeout, Jar: jar,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
	if err := c.open(ctx); err != nil {
		return 0, err
	}
	for done := false; !done; {
		start := time.Now()
		text, err := c.ask(ctx)
		waited += time.Since(start)
		if err != nil {
			return waited, err
		}
		if done, err = s.deliver(text, heard); err != nil {
			return waited, err
		}
	}
	return waited, nil
}

// deliver gives the bot's answer to the customer, and ends the episode if the customer then has all that it came for.
func (s *session) deliver(text string, heard func() error) (done bool, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	e := s.episode
	switch {
	case e.Done(): // its tool calls used up the steps
		return true, nil
	case text == "":
		return true, &Fault{Why: "answered with no text"}
	case utf8.RuneCountInString(text) > action.MaxText:
		return true, &Fault{Why: fmt.Sprintf("answered with more than %d characters", action.MaxText)}
	}
	e.Step(e.Say(text))
	if err := heard(); err != nil {
		return true, err
	}
	if !e.Done() && e.CustomerDone() {
		e.Step(e.Call(e.Task.Env.Ending, nil))
	}
	return e.Done(), nil
}

// setupError is for a failure that says nothing of the bot, and that every conversation would meet. It stops the run.
func (b *Bot) setupError(cause llm.Cause, status int, why string) error {
	return &llm.Error{Cause: cause, Status: status, Message: fmt.Sprintf("the bot at %s %s", b, why)}
}
