package llm_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"ticketgym/internal/runs/llm"
	"ticketgym/internal/runs/llm/llmtest"
)

var hello = []llm.Message{{Role: llm.User, Content: "hello"}}

func hang(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }

func cutBody(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Length", "500")
	_, _ = io.WriteString(w, `{"choices":[{"mess`)
}

func failure(t *testing.T, err error) *llm.Error {
	t.Helper()
	e, ok := errors.AsType[*llm.Error](err)
	if !ok {
		t.Fatalf("got %v, want an *llm.Error", err)
	}
	return e
}

func TestPassingFailuresAreRetried(t *testing.T) {
	for name, c := range map[string]struct {
		response http.HandlerFunc
		words    string
	}{
		"408":             {llmtest.Raw(408, ""), "Request Timeout"},
		"429":             {llmtest.Raw(429, `{"error":{"message":"slow down"}}`), "rate limited (status 429): slow down"},
		"500":             {llmtest.Raw(500, `{"detail":"oops"}`), "oops"},
		"503 page":        {llmtest.Raw(503, "<html><style>p{}</style><h1>Down\x1b[2J</h1>\n<p>sorry</p>"), "503): Down [2J sorry"},
		"OpenRouter":      {llmtest.Raw(502, `{"error":{"message":"Provider returned error","metadata":{"raw":"{\"error\":{\"message\":\"no capacity\"}}"}}}`), "error: no capacity"},
		"time-out":        {hang, "Timeout"},
		"cut body":        {cutBody, "cut short"},
		"cut JSON":        {llmtest.Raw(200, `{"choices":[{"mess`), "not a chat completion"},
		"dropped":         {func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }, "outage"},
		"200 string":      {llmtest.Raw(200, `{"error":"overloaded"}`), "overloaded"},
		"200 object":      {llmtest.Raw(200, `{"error":{"message":"upstream","code":502},"choices":[{"message":{"content":"x"}}]}`), "upstream"},
		"200 HTML error":  {llmtest.Raw(200, `{"error":"<h1>Bad gateway</h1>"}`), ": Bad gateway"},
		"200 page":        {llmtest.Raw(200, `<html>Sign in</html>`), "Sign in"},
		"no choices":      {llmtest.Raw(200, `{"choices":[]}`), "no choices"},
		"no message":      {llmtest.Raw(200, `{"choices":[{}]}`), "no finished message"},
		"a failed choice": {llmtest.Message(`{"content":"half"}`, "error"), "no finished message"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var shown []string
			server := llmtest.Start(t, llmtest.InTurn(c.response, llmtest.Says("hi"), c.response))
			client := server.Client(llm.Config{Retries: 1, Timeout: time.Second, OnRetry: func(err *llm.Error, _ time.Duration) {
				shown = append(shown, err.Error())
			}})
			answer, err := client.Chat(t.Context(), hello, nil)
			if err != nil || answer.Content != "hi" || answer.Retries != 1 || !strings.Contains(shown[0], c.words) {
				t.Fatalf("got %+v, %v, after %q", answer, err, shown)
			}
			answer, err = client.Chat(t.Context(), hello, nil)
			if failure(t, err).Fatal() || answer.Retries != 1 || len(server.Requests()) != 4 {
				t.Errorf("gave up with %v after %d requests", err, len(server.Requests()))
			}
		})
	}
}

func TestLastingFailuresAreNot(t *testing.T) {
	for name, c := range map[string]struct {
		response http.HandlerFunc
		cause    llm.Cause
		fatal    bool
	}{
		"401":             {llmtest.Raw(401, `{"error":"bad key sk-secret-1"}`), llm.Unauthorized, true},
		"402":             {llmtest.Raw(402, `{"error":"credits used up"}`), llm.NoQuota, true},
		"402 as 200":      {llmtest.Raw(200, `{"error":{"code":402,"message":"pay"}}`), llm.NoQuota, true},
		"quota as 429":    {llmtest.Raw(429, `{"error":{"message":"pay","code":"insufficient_quota"}}`), llm.NoQuota, true},
		"come tomorrow":   {llmtest.Raw(429, "", "Retry-After", "86400"), llm.RateLimited, true},
		"403":             {llmtest.Raw(403, ""), llm.Unauthorized, true},
		"404":             {llmtest.Raw(404, `{"detail":"Not Found"}`), llm.Unreachable, true},
		"redirect":        {llmtest.Raw(307, "", "Location", "/v1/chat/completions"), llm.Unreachable, true},
		"400":             {llmtest.Raw(400, `[{"error":{"message":"no tools here"}}]`), llm.Refused, false},
		"Gemini's key":    {llmtest.Raw(400, `[{"error":{"code":400,"message":"API key not valid. Please pass a valid API key."}}]`), llm.Unauthorized, true},
		"Gemini tomorrow": {llmtest.Raw(429, `[{"error":{"details":[{"retryDelay": "7200s"}]}}]`), llm.RateLimited, true},
		"Azure's filter":  {llmtest.Raw(400, `{"error":{"message":"filtered","code":"content_filter"}}`), llm.Filtered, false},
		"moderation":      {llmtest.Raw(403, `{"error":{"message":"This model requires moderation, and your input was flagged"}}`), llm.Filtered, false},
		"huge":            {llmtest.Raw(200, strings.Repeat(" ", 17<<20)), llm.Refused, false},
		"overflow code":   {llmtest.Raw(400, `{"error":{"message":"long","code":"context_length_exceeded"}}`), llm.Overflow, false},
		"overflow vLLM":   {llmtest.Raw(400, `{"message":"'max_tokens' is too large. This model's maximum context length is 6048 tokens."}`), llm.Overflow, false},
		"overflow llama":  {llmtest.Raw(500, `{"error":{"message":"the request exceeds the available context size"}}`), llm.Overflow, false},
		"overflow TGI":    {llmtest.Raw(422, "{\"error\":\"`inputs` tokens + `max_new_tokens` must be <= 4096\"}"), llm.Overflow, false},
	} {
		t.Run(name, func(t *testing.T) {
			server := llmtest.Start(t, llmtest.InTurn(c.response))
			_, err := server.Client(llm.Config{Retries: 3, MaxTokens: 9, Key: "sk-secret-1\n"}).Chat(t.Context(), hello, nil)
			if e := failure(t, err); e.Cause != c.cause || e.Fatal() != c.fatal || len(server.Requests()) != 1 {
				t.Errorf("got %v (fatal: %t) after %d requests", e, e.Fatal(), len(server.Requests()))
			}
			if strings.Contains(err.Error(), "sk-secret") || server.Requests()[0].Header.Get("Authorization") != "Bearer sk-secret-1" {
				t.Errorf("the key was shown or not sent: %v", err)
			}
		})
	}
}

func TestNobodyListening(t *testing.T) {
	for want, answersFirst := range map[llm.Cause]bool{llm.Unreachable: false, llm.Outage: true} {
		server := httptest.NewServer(llmtest.Says("hi"))
		endpoint, _ := llm.ParseEndpoint(server.URL + "?key=hidden")
		client := llm.New(llm.Config{Endpoint: endpoint, Retries: 1, FirstWait: time.Millisecond})
		if answersFirst {
			_, _ = client.Chat(t.Context(), hello, nil)
		}
		server.Close()
		if _, err := client.Chat(t.Context(), hello, nil); failure(t, err).Cause != want || strings.Contains(err.Error(), "hidden") {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestRetryAfterHoldsEveryWorker(t *testing.T) {
	date := time.Now().Add(3 * time.Second).Truncate(time.Second)
	for _, header := range [][]string{{"Retry-After", "0.3"}, {"Retry-After-Ms", "300"}, {"Retry-After", date.UTC().Format(http.TimeFormat)}} {
		server := llmtest.Start(t, llmtest.InTurn(llmtest.Raw(429, "", header...), llmtest.Says("hi")))
		var client *llm.Client
		var others sync.WaitGroup
		client = server.Client(llm.Config{Retries: 1, OnRetry: func(*llm.Error, time.Duration) {
			for range 4 {
				others.Go(func() { _, _ = client.Chat(t.Context(), hello, nil) })
			}
		}})
		_, err := client.Chat(t.Context(), hello, nil)
		others.Wait()
		requests := server.Requests()
		if err != nil || len(requests) != 6 {
			t.Fatalf("%v after %d requests", err, len(requests))
		}
		allowed := requests[0].At.Add(300 * time.Millisecond)
		if strings.HasSuffix(header[1], "GMT") {
			allowed = date
		}
		for _, r := range requests[1:] {
			if r.At.Before(allowed) {
				t.Errorf("%q: a request came %s early", header, allowed.Sub(r.At))
			}
		}
	}
}

func TestAWaitInTheBodyIsKept(t *testing.T) {
	for _, response := range []http.HandlerFunc{
		llmtest.Raw(429, `[{"error":{"code":429,"details":[{"@type":"type.googleapis.com/google.rpc.RetryInfo","retryDelay":"0.2s"}]}}]`),
		llmtest.Raw(200, `{"error":{"code":429,"metadata":{"raw":"{\"retryDelay\": \"0.2s\"}"}}}`),
	} {
		server := llmtest.Start(t, llmtest.InTurn(response, llmtest.Says("hi")))
		_, err := server.Client(llm.Config{Retries: 1}).Chat(t.Context(), hello, nil)
		if r := server.Requests(); err != nil || r[1].At.Sub(r[0].At) < 200*time.Millisecond {
			t.Errorf("asked again too soon, or got %v", err)
		}
	}
}

func TestCancellingEndsTheWait(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	server := llmtest.Start(t, llmtest.InTurn(llmtest.Raw(429, "", "Retry-After", "500")))
	client := server.Client(llm.Config{Retries: 1, OnRetry: func(*llm.Error, time.Duration) { time.AfterFunc(50*time.Millisecond, cancel) }})
	if _, err := client.Chat(ctx, hello, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestParameters(t *testing.T) {
	refusal := llmtest.Raw(400, `{"error":{"message":"Unsupported parameter: 'max_tokens'."}}`)
	server := llmtest.Start(t, llmtest.InTurn(refusal, llmtest.Says("hi"), refusal))
	client := server.Client(llm.Config{Model: "m", MaxTokens: 9, Temperature: new(0.0), Extra: map[string]any{"top_p": 0.5}})
	_, first := client.Chat(t.Context(), hello, nil)
	_, second := client.Chat(t.Context(), hello, nil)
	if first != nil || failure(t, second).Cause != llm.Refused {
		t.Errorf("got %v, then %v", first, second)
	}
	_, _ = server.Client(llm.Config{Model: "m"}).Chat(t.Context(), hello, nil)

	const chat = `"messages":[{"role":"user","content":"hello"}],"model":"m"`
	const renamed = `{"max_completion_tokens":9,` + chat + `,"temperature":0,"top_p":0.5}`
	want := []string{`{"max_tokens":9,` + chat + `,"temperature":0,"top_p":0.5}`, renamed, renamed, `{` + chat + `}`}
	var got []string
	for _, r := range server.Requests() {
		got = append(got, r.Body)
	}
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("sent %s", strings.Join(got, "\n"))
	}
}

func TestReasoningIsSetApart(t *testing.T) {
	for message, want := range map[string][2]string{
		`{"content":null}`:                                                          {"", ""},
		`{"content":null,"reasoning":"hm"}`:                                         {"", "hm"},
		`{"content":"hi","reasoning_content":"hm"}`:                                 {"hi", "hm"},
		`{"content":"<think>hm</think>\n\nhi"}`:                                     {"hi", "hm"},
		`{"content":"hm</think>hi"}`:                                                {"hi", "hm"},
		`{"content":"hi <THINKING>hm, cut sh"}`:                                     {"hi", "hm, cut sh"},
		`{"content":"<think>a</think>h<think>b</think>i"}`:                          {"hi", "ab"},
		`{"content":[{"type":"thinking","text":"hm"},{"type":"text","text":"hi"}]}`: {"hi", ""},
	} {
		server := llmtest.Start(t, llmtest.InTurn(llmtest.Message(message, "stop")))
		answer, err := server.Client(llm.Config{}).Chat(t.Context(), hello, nil)
		if err != nil || [2]string{answer.Content, answer.Reasoning} != want {
			t.Errorf("%s: got %+v, %v", message, answer, err)
		}
	}
}

func TestObject(t *testing.T) {
	for _, c := range []struct{ text, key, want string }{
		{` {"a": 1} `, "a", "map[a:1] false"},
		{"```json\n{\"a\": 1}\n```", "a", "map[a:1] true"},
		{`Use {braces}, {"b": 2} or {"a": "}"} then {"a": 3}.`, "a", "map[a:}] true"},
		{"Not {\"a\": 1} but\n```\n{\"a\": 2}\n```", "a", "map[a:2] true"},
		{`{"action": {"a": 1}}`, "a", "map[a:1] true"},
		{`{"a": {"b": 1}`, "a", "map[] false"},
		{`{"a": {"b": 1}`, "", "map[] false"},
		{`null`, "", "map[] false"},
		{strings.Repeat(`{"b":`, 100_000), "a", "map[] false"},
	} {
		if got := fmt.Sprint(llm.Object(c.text, c.key)); got != c.want {
			t.Errorf("%.40q: got %s, want %s", c.text, got, c.want)
		}
	}
}

func TestKeys(t *testing.T) {
	for _, c := range []struct{ url, set, want string }{
		{"http://127.0.0.1:1/v1", "API_KEY HF_TOKEN OPENAI_API_KEY", "API_KEY"},
		{"http://127.0.0.1:1/v1", "HF_TOKEN OPENAI_API_KEY", "HF_TOKEN"},
		{"http://127.0.0.1:1/v1", "OPENAI_API_KEY", ""},
		{"https://api.openai.com/v1", "HF_TOKEN OPENAI_API_KEY", "OPENAI_API_KEY"},
		{"http://api.openai.com/v1", "OPENAI_API_KEY", ""},
		{"https://api.openai.com.example.com/v1", "OPENAI_API_KEY", ""},
	} {
		variables := map[string]string{}
		for name := range strings.FieldsSeq(c.set) {
			variables[name] = name
		}
		endpoint, err := llm.ParseEndpoint(c.url)
		if got := endpoint.Key(func(name string) string { return variables[name] }); err != nil || got != c.want {
			t.Errorf("%+v: got %q, %v", c, got, err)
		}
	}
	for _, bad := range []string{"", "localhost:8000/v1", "ftp://example.com", "http://me:secret@example.com"} {
		if _, err := llm.ParseEndpoint(bad); err == nil || strings.Contains(err.Error(), "secret") {
			t.Errorf("%q: got %v", bad, err)
		}
	}
}
