package bot

import (
	"io"
	"net/url"
	"strings"
	"testing"
)

func environment(name string) string { return map[string]string{"TOKEN": "very-secret"}[name] }

func TestAnAnswerIsFoundInEachShape(t *testing.T) {
	const delta = `data: {"choices":[{"delta":{"content":"Hel"}}]}` + "\r\n\r\n: ping\r\n\r\n" + `data:{"choices":[{"delta":{"content":"lo"}}]}`
	for _, c := range []struct{ config, contentType, body, want string }{
		{"", "application/json", `{"error":null,"choices":[{"message":{"content":"Hello"}}]}`, "Hello"},
		{"", "application/json", `{"choices":[{"message":{"content":[{"type":"text","text":"Hello"}]}}]}`, "Hello"},
		{"", "text/event-stream", delta + "\n\n" + `data: {"choices":[]}` + "\n\ndata: [DONE]\n\n", "Hello"},
		{"", "text/event-stream", delta + "\n\n" + `data: {"error":{"message":"boom"}}`, "answered with an error"},
		{"", "application/json", `{"choices":[{"message":{"tool_calls":[{"id":"a"}]}}]}`, "answered with a tool call"},
		{"", "text/html", `<p>Hello`, "not found"},
		{"answer: '*.text'", "application/json", `[{"text":"Hello"},{"image":"x"},{"text":"Bye"}]`, "Hello\n\nBye"},
		{"answer: turns.-1.text", "application/json", `{"turns":[{"text":"Hi"},{"text":"Hello"}]}`, "Hello"},
		{"answer: .", "text/plain", `Hello`, "Hello"},
		{"{answer: text, chunk: piece}", "application/x-ndjson", "{\"piece\":\"Hel\"}\n{\"piece\":\"lo\"}\n", "Hello"},
	} {
		api, err := ReadAPI([]byte(c.config), environment)
		if err != nil {
			t.Fatal(err)
		}
		got, found, err := api.read(c.contentType, []byte(c.body))
		switch {
		case err != nil:
			got = err.Error()[:len(c.want)]
		case !found:
			got = "not found"
		}
		if got != c.want {
			t.Errorf("%s: got %q", c.body, got)
		}
	}
}

func TestACustomersWordsStayTextInARequest(t *testing.T) {
	api, err := ReadAPI([]byte(`
headers: {Authorization: "Bearer ${TOKEN}", X-Said: "{{message}}"}
url: "chats/{{message}}"
request: {text: "They say: {{ message }}", all: "{{messages}}", n: 1}
`), environment)
	if err != nil {
		t.Fatal(err)
	}
	base, _ := url.Parse("http://127.0.0.1:1/api/")
	r, err := api.request(t.Context(), base, api.Call, map[string]any{"message": "\"/?\r\n${TOKEN} {{policy}}", "messages": []string{"a"}, "policy": "NO"})
	if err != nil {
		t.Fatal(err)
	}
	body, _ := io.ReadAll(r.Body)
	got := strings.Join([]string{r.URL.String(), r.Header.Get("Authorization"), r.Header.Get("X-Said"), string(body)}, "\n")
	const want = `http://127.0.0.1:1/api/chats/%22%2F%3F%0D%0A%24%7BTOKEN%7D%20%7B%7Bpolicy%7D%7D
Bearer very-secret
"/? ${TOKEN} {{policy}}
{"all":["a"],"n":1,"text":"They say: \"/?\r\n${TOKEN} {{policy}}"}`
	if got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestAMistakeInAConfigIsNamed(t *testing.T) {
	for config, words := range map[string]string{
		`anser: text`:                  "its keys are",
		`request: {t: "{{mesage}}"}`:   "message",
		`request: {t: {{message}}}`:    "in quotes",
		`url: "/{{session}}"`:          "open.session",
		`headers: {A: "${UNSET_ONE}"}`: "UNSET_ONE",
		`version: 2`:                   "reads up to 1",
	} {
		if _, err := ReadAPI([]byte(config), environment); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("%s: got %v", config, err)
		}
	}
}
