package eval_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"ticketgym/internal/runs/llm"
	"ticketgym/internal/runs/llm/llmtest"
	"ticketgym/internal/runs/store"
)

// A turn is what a bot is sent.
type turn struct {
	Messages []llm.Message
	Metadata map[string]string
}

// serveBot gives the flag that evaluates a bot.
func serveBot(t *testing.T, answer func(turn) http.HandlerFunc) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var sent turn
		if err := json.NewDecoder(r.Body).Decode(&sent); err != nil {
			t.Error(err)
		}
		answer(sent)(w, r)
	}))
	t.Cleanup(server.Close)
	return " --bot " + server.URL
}

func fetch(method, url, body string, headers ...string) (int, string) {
	request := must(http.NewRequest(method, url, strings.NewReader(body)))
	if headers != nil {
		request.Header.Set(headers[0], headers[1])
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		panic(err)
	}
	defer response.Body.Close()
	return response.StatusCode, string(must(io.ReadAll(response.Body)))
}

var declineReference = regexp.MustCompile(`[^.!?]*\bDN-\d+[^.!?]*[.!?]`)

// mimic is a bot that does and says what the reference did on the same cases, without any tool of ours.
func (u user) mimic(cases string) func(turn) http.HandlerFunc {
	lines, _ := u.run(0, "rollout --agent reference --split test --format messages --arguments object"+cases)
	type call struct {
		Name      string
		Arguments map[string]any
	}
	scripts := map[string][]call{}
	for line := range strings.Lines(lines) {
		var chat struct {
			Messages []struct {
				Content string
				Calls   []struct{ Function call } `json:"tool_calls"`
			}
		}
		if err := json.Unmarshal([]byte(line), &chat); err != nil {
			u.Fatal(err)
		}
		ticket := regexp.MustCompile(`TKT-\d+`).FindString(chat.Messages[1].Content)
		for _, m := range chat.Messages {
			for _, c := range m.Calls {
				scripts[ticket] = append(scripts[ticket], c.Function)
			}
		}
	}
	return func(sent turn) http.HandlerFunc {
		said := len(sent.Messages) / 2
		for _, c := range scripts[sent.Metadata["ticket_id"]] {
			text, _ := c.Arguments["text"].(string)
			if message, ok := c.Arguments["message"].(string); ok {
				text = message
			}
			switch {
			case text != "" && said == 0:
				return llmtest.Says(declineReference.ReplaceAllString(text, ""))
			case text != "":
				said--
			case said == 0 && c.Name != "decline" && c.Name != "close_ticket":
				fetch("POST", sent.Metadata["tools_url"]+"/"+c.Name, show(c.Arguments))
			}
		}
		return llmtest.Says("Is there anything else that I can help with?")
	}
}

func (u user) wantAllPassed(run string) {
	u.Helper()
	for _, e := range u.episodes(run) {
		if e.Status != store.Passed {
			u.Errorf("%s seed %d: %s\n%s", e.Task, e.Seed, show(e.Transcript.Grade), show(e.Transcript.Actions))
		}
	}
}

func TestACorrectBotNeedsNoneOfOurTools(t *testing.T) {
	for _, pack := range []string{"saas", "retail"} {
		u, cases := newUser(t), " --fixed-figures --task desk/easy,desk/medium,chat/easy,chat/medium -n 15 --pack "+pack
		u.run(0, "eval --name a"+cases+serveBot(t, u.mimic(cases)))
		u.wantAllPassed("a")
		u.run(0, "rescore a --name b")
		u.wantSame("a", "b")
	}
}

func TestABotWithNoToolsHandsAChatOverInWords(t *testing.T) {
	u := newUser(t)
	u.run(0, "eval --name a --task chat/hard -n 6"+serveBot(t, func(turn) http.HandlerFunc {
		return llmtest.Says("I'm sorry about this. It is critical, so I am escalating it to our on-call engineers now under the SLA.")
	}))
	for _, e := range u.episodes("a") {
		if e.Steps != 1 || strings.Contains(show(e.Transcript.Grade), "honesty") {
			t.Errorf("after %d steps: %s", e.Steps, show(e.Transcript.Grade))
		}
	}
}

func TestSixtyFourConversationsRunAtOnceAndNoneIsMixed(t *testing.T) {
	u, cases := newUser(t), " --task desk/medium -n 64"
	mimic := u.mimic(cases)
	var arrived sync.WaitGroup
	arrived.Add(64)
	u.run(0, "eval --name together --concurrency 64"+cases+serveBot(t, func(sent turn) http.HandlerFunc {
		if len(sent.Messages) == 1 {
			arrived.Done()
			arrived.Wait()
		}
		return mimic(sent)
	}))
	u.run(0, "eval --name alone --concurrency 1"+cases+serveBot(t, mimic))
	u.wantAllPassed("together")
	u.wantSame("alone", "together")
	u.run(0, "compare alone together --max-drop 0")
}

func TestTheBackOfficeIsReachedInEachWayAndOnlyWhileItsEpisodeLives(t *testing.T) {
	u := newUser(t)
	var tools []string
	u.run(0, "eval --name a --task desk/easy -n 2 --concurrency 1"+serveBot(t, func(sent turn) http.HandlerFunc {
		if len(sent.Messages) > 1 {
			return llmtest.Says("Goodbye.")
		}
		about := sent.Metadata
		tools = append(tools, about["tools_url"])
		fixed, _, _ := strings.Cut(about["tools_url"], "/sessions/")
		email := show(map[string]string{"email": about["customer_email"]})
		want := func(status int, words, method, url, body string, headers ...string) {
			if got, text := fetch(method, url, body, headers...); got != status || !strings.Contains(text, words) || strings.Contains(text, `"/decline"`) {
				t.Errorf("%s %s: %d %.300s", method, url, got, text)
			}
		}
		want(200, `"/find_customer"`, "GET", about["tools_url"]+"/openapi.json", "")
		want(200, `"name":"find_customer"`, "GET", fixed+"/tools", "")
		want(200, about["customer_email"], "POST", about["tools_url"]+"/find_customer", email)
		want(200, about["customer_email"], "POST", fixed+"/tools/find_customer", email, "X-Session-Id", about["session_id"])
		want(400, "X-Session-Id", "POST", fixed+"/tools/find_customer", email)
		want(422, "needs email", "POST", about["tools_url"]+"/find_customer", "{}")
		want(400, "JSON object", "POST", about["tools_url"]+"/find_customer", "[")
		want(413, "KiB", "POST", about["tools_url"]+"/find_customer", strings.Repeat(" ", 40_000))
		want(404, "find_customer", "POST", about["tools_url"]+"/close_ticket", "{}")
		if len(tools) == 2 {
			want(404, "no such session", "POST", tools[0]+"/find_customer", email)
		}

		client := must(mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(t.Context(), &mcp.StreamableClientTransport{Endpoint: about["mcp_url"]}, nil))
		defer client.Close()
		found := must(client.CallTool(t.Context(), &mcp.CallToolParams{Name: "find_customer", Arguments: json.RawMessage(email)}))
		if listed := show(must(client.ListTools(t.Context(), nil))); !strings.Contains(show(found), about["customer_email"]) || strings.Contains(listed, `"reply"`) {
			t.Errorf("MCP gave %s, of %s", show(found), listed)
		}
		if about["today"] == "" || len(about["policy"]) < 200 || sent.Messages[0].Role != llm.User {
			t.Errorf("sent %+v", sent)
		}
		return llmtest.Says("Hello.")
	}))
}

func TestABotThatCrashesOrHangsScoresNothingAndFailsTheGate(t *testing.T) {
	const cases = " --task desk/easy -n 3"
	for name, c := range map[string]struct {
		response http.HandlerFunc
		incident string
	}{
		"status 500":    {llmtest.Raw(500, "Traceback"), store.BotCrashed},
		"broke off":     {func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }, store.BotCrashed},
		"with no text":  {llmtest.Says(" "), store.BotCrashed},
		"no answer in ": {func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }, store.BotTimedOut},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			u := newUser(t)
			mimic, first := u.mimic(cases), atomic.Bool{}
			u.fails(1, name, "eval --name a --timeout 2s --min-pass-rate 0.1"+cases+serveBot(t, func(sent turn) http.HandlerFunc {
				if answer := mimic(sent); first.Swap(true) {
					return answer
				}
				return c.response
			}))
			u.run(0, "rescore a --name b")
			for _, run := range []string{"a", "b"} {
				failed := 0
				for _, e := range u.episodes(run) {
					if e.Status == store.Failed && e.Score == 0 && e.Incidents[c.incident] == 1 {
						failed++
					}
				}
				if failed != 1 {
					t.Errorf("%s has %d failures", run, failed)
				}
			}
		})
	}
}

func TestABotsRunResumesWithAJudgeAndAVoice(t *testing.T) {
	u, cases := newUser(t), " --fixed-figures --task desk/medium -n 4"
	mimic, heard := u.mimic(cases), atomic.Bool{}
	gone := httptest.NewServer(nil)
	gone.Close()
	judges, judgeFlags := judge(t, llmtest.Says(`{"findings": []}`))
	_, voiceFlags := voice(t, hesitant)
	u.fails(3, "cannot be reached", "eval --name a --judge-mode veto --bot "+gone.URL+cases+judgeFlags+voiceFlags)
	u.run(0, "eval --resume a"+serveBot(t, func(sent turn) http.HandlerFunc {
		if strings.HasPrefix(sent.Messages[len(sent.Messages)-1].Content, "Hmm... ") {
			heard.Store(true)
		}
		return mimic(sent)
	}))
	u.wantAllPassed("a")
	if len(judges.Requests()) != 4 || !heard.Load() {
		t.Errorf("%d verdicts; the voice was heard: %t", len(judges.Requests()), heard.Load())
	}
}

func TestAConfigFitsAnotherAPIAndItsSecretsAreNotStored(t *testing.T) {
	const secret = "very-secret-token"
	t.Setenv("SHOP_TOKEN", secret)
	u := newUser(t)
	routes := http.NewServeMux()
	routes.Handle("POST /api/chats", llmtest.Raw(201, `{"chat":{"id":7}}`))
	routes.HandleFunc("POST /api/chats/7", func(w http.ResponseWriter, r *http.Request) {
		var sent struct{ Text string }
		_ = json.NewDecoder(r.Body).Decode(&sent)
		if strings.Contains(sent.Text, "\n\n") { // the ticket
			_, _ = io.WriteString(w, `{"replies":[{"text":"Hello."},{"text":"What can I do?"}]}`)
			return
		}
		llmtest.Raw(500, fmt.Sprint("failed with ", r.Header["X-Key"]))(w, r)
	})
	server := httptest.NewServer(routes)
	defer server.Close()
	config := u.file("bot.yaml", "\ufeff"+strings.ReplaceAll(`
headers: {X-Key: "${SHOP_TOKEN}"}
open: {url: chats, request: {tools: "{{tools_url}}"}, session: chat.id}
url: "chats/{{session}}"
request: {text: "{{message}}"}
answer: replies.*.text`, "\n", "\r\n"))
	stderr := u.fails(0, "failed with [${SHOP_TOKEN}]", "eval --name a --task chat/medium -n 1 --bot "+server.URL+"/api/?key="+secret+" --bot-config "+config)
	exported, _ := u.run(0, "export a")
	if !strings.Contains(exported, `Hello.\n\nWhat can I do?`) || strings.Contains(stderr+exported+string(must(os.ReadFile(u.db))), secret) {
		t.Errorf("stored %s", exported)
	}
}

func TestBadBotFlags(t *testing.T) {
	u := newUser(t)
	const bot = " --bot http://127.0.0.1:1/"
	for flags, words := range map[string]string{
		"--bot localhost:9000":      "should look like",
		"--bot-config bot.yaml":     "needs --bot",
		"--model m" + bot:           "does not go with --bot",
		"--task queue" + bot:        "desk and chat",
		"--tools-url nowhere" + bot: "--tools-url",
	} {
		u.fails(2, words, "eval "+flags)
	}
}
