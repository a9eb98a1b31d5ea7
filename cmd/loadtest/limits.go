package main

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"strings"
	"time"
)

// An extreme is a reset at or past one of the server's limits.
type extreme struct {
	what, body string
	status     int
}

// draft is an action for seed 1 of b2b/hard, where no customer can end the episode by leaving.
func draft(text string) string {
	return fmt.Sprintf(`{"action_type":"draft_reply","ticket_id":"T-HARD-1001","payload":{"reply_text":%q}}`, text)
}

func extremes() []extreme {
	const mebibyte = 1 << 20
	replaying := func(task, action string, n int) string {
		return fmt.Sprintf(`{"task":%q,"seed":1,"actions":[%s]}`, task, strings.TrimSuffix(strings.Repeat(action+",", n), ","))
	}
	search := fmt.Sprintf(`{"action_type":"search_articles","arguments":{"query":%q}}`, prose(0, 200)[:8000])
	return []extreme{
		{"JSON a million levels deep", strings.Repeat("[", mebibyte), http.StatusUnprocessableEntity},
		{"300,000 actions", replaying("desk/hard", "{}", 300_000), http.StatusUnprocessableEntity},
		{"1,001 actions", replaying("desk/hard", "{}", 1001), http.StatusUnprocessableEntity},
		{"A number of a million digits", `{"seed":` + strings.Repeat("9", mebibyte-10) + "}", http.StatusUnprocessableEntity},
		{"1,000 actions on the longest task", replaying("queue/hard", `{"action_type":"wait"}`, 1000), http.StatusOK},
		{"40 searches of 8,000 characters", replaying("desk/hard", search, 40), http.StatusOK},
		{"12 replies of 4,000 figures", replaying("b2b/hard", draft(strings.Repeat("1 ", 4000)), 12), http.StatusOK},
		{"A reply of a megabyte", replaying("b2b/hard", draft(strings.Repeat("x", mebibyte-200)), 1), http.StatusOK},
		{"A body over a megabyte", strings.Repeat(" ", mebibyte+1), http.StatusRequestEntityTooLarge},
	}
}

// limits sends each extreme many times, and checks the answers, their cost and the memory left in use.
func (t *tableCmd) limits(ctx context.Context) error {
	server, err := launch(ctx, serverRole, "")
	if err != nil {
		return err
	}
	defer server.stop()
	most := 0.0
	for _, x := range extremes() {
		var took []float64
		for range t.Tries {
			began := time.Now()
			if err := x.send(ctx, server.address); err != nil {
				return fmt.Errorf("%s: %w", x.what, err)
			}
			took = append(took, time.Since(began).Seconds()*1e3)
		}
		u, err := server.usage(ctx)
		if err != nil {
			return err
		}
		most = max(most, u.resident)
		t.report.row(x.what, median(took), 100, "ms", fmt.Sprint("status ", x.status))
	}
	t.report.row("Memory under those requests", most/1e6, 256, "MB", fmt.Sprintf("each sent %d times", t.Tries))
	if err := t.hoard(ctx, "Memory, with junk in every action", `{"action_type":"wait","junk":[`+strings.Repeat(`{"a":0},`, 9000)+`0]}`); err != nil {
		return err
	}
	return t.hoard(ctx, "Memory, with 4,000 figures in every reply", draft(strings.Repeat("1 ", 4000)))
}

// hoard opens sessions and sends each the action until it is refused, and goes on until the server refuses for all.
func (t *tableCmd) hoard(ctx context.Context, what, action string) error {
	const stepsEach, mostSessions = 10, 500
	server, err := launch(ctx, serverRole, "", fmt.Sprint("--action-memory=", t.ActionMemory))
	if err != nil {
		return err
	}
	defer server.stop()
	c, err := dialHTTP(ctx, server.address)
	if err != nil {
		return err
	}
	defer c.close()
	for session := range mostSessions {
		if _, err := c.reset([]byte(`{"task":"b2b/hard","seed":1}`)); err != nil {
			return err
		}
		for range stepsEach {
			reply, err := c.step([]byte(action))
			if bytes.Contains(reply, []byte("--action-memory")) {
				u, err := server.usage(ctx)
				t.report.row(what, u.resident/1e6, 400, "MB", fmt.Sprintf("refused in session %d", session+1))
				return err
			}
			if err != nil {
				break
			}
		}
	}
	return fmt.Errorf("%s: %d sessions were never refused", what, mostSessions)
}

func (x extreme) send(ctx context.Context, address string) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, "http://"+address+"/reset", strings.NewReader(x.body))
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != x.status {
		return fmt.Errorf("got %s, want %d", response.Status, x.status)
	}
	return nil
}
