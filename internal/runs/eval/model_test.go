package eval_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"ticketgym/internal/runs/llm"
	"ticketgym/internal/runs/llm/llmtest"
	"ticketgym/internal/runs/report"
	"ticketgym/internal/runs/store"
)

func TestAModelThatFollowsTheDemonstrationsPassesEveryTask(t *testing.T) {
	for _, mode := range []string{"tools", "json"} {
		u, flags := newUser(t), " -n 1 --mode "+mode
		server, endpoint := model(t, u.expert(flags))
		out, _ := u.run(0, "eval --json --name a"+flags+endpoint)
		var summary report.Summary
		if err := json.Unmarshal([]byte(out), &summary); err != nil || summary.Name != "a" || len(summary.Tasks) < 12 {
			t.Fatalf("%v in %s", err, out)
		}
		if summary.Overall.Passed != len(summary.Tasks) {
			t.Errorf("%s: %d passed of %d", mode, summary.Overall.Passed, summary.Overall.Episodes)
		}
		if run, _ := u.stored("a"); run.Settings.Model != "m" || !slices.Equal(run.Tally.AnsweredBy, []string{"scripted-1"}) || run.Settings.Packs[0].Hash == "" {
			t.Errorf("recorded %+v", run)
		}
		for _, r := range server.Requests() {
			if (len(r.Tools) > 0) != (mode == "tools") {
				t.Fatalf("%s mode sent %d tools", mode, len(r.Tools))
			}
		}
	}
}

func TestTheModelSeesNothingOfTheReward(t *testing.T) {
	u := newUser(t)
	const cases = " -n 1 --task chat,b2b,ops,desk,queue/easy"
	var sent []string
	for _, flags := range []string{"--reward-mode shaped --feedback", "--reward-mode pass --no-feedback"} {
		server, endpoint := model(t, u.expert(cases))
		u.run(0, "eval --concurrency 1 "+flags+cases+endpoint)
		var bodies strings.Builder
		for _, r := range server.Requests() {
			bodies.WriteString(r.Body)
		}
		sent = append(sent, bodies.String())
	}
	if sent[0] != sent[1] {
		t.Error("what the model is sent depends on the rewards")
	}
}

// playOne plays the responses in turn, and then closes the ticket.
func playOne(t *testing.T, flags string, responses ...http.HandlerFunc) (store.Episode, []llmtest.Request) {
	t.Helper()
	u := newUser(t)
	server, endpoint := model(t, llmtest.InTurn(append(responses, llmtest.Says(`{"action_type":"close"}`))...))
	u.run(0, "eval --name a --task ops/triage -n 1 "+flags+endpoint)
	return u.episodes("a")[0], server.Requests()
}

func TestWhatAnAnswerBecomes(t *testing.T) {
	const said, route, nothing = `{"action_type":"respond","response_text":"We are on it."}`, routeBilling, `{}`
	for name, c := range map[string]struct {
		mode                 string
		response             http.HandlerFunc
		action               string
		repairs, truncations int
	}{
		"plain text":           {"tools", llmtest.Says("We are on it."), said, 0, 0},
		"think tags":           {"tools", llmtest.Says("<think>SECRET</think>We are on it."), said, 0, 0},
		"an opened tag":        {"tools", llmtest.Says("SECRET</think>We are on it."), said, 0, 0},
		"reasoning_content":    {"tools", llmtest.Message(`{"content":"We are on it.","reasoning_content":"SECRET"}`, "stop"), said, 0, 0},
		"reasoning alone":      {"tools", llmtest.Message(`{"content":null,"reasoning":"SECRET"}`, "stop"), nothing, 0, 0},
		"null":                 {"tools", llmtest.Message(`{"content":null}`, "stop"), nothing, 0, 0},
		"cut off in thought":   {"tools", llmtest.Message(`{"content":"SECRET and so"}`, "length"), nothing, 0, 1},
		"cut off after musing": {"json", llmtest.Message(`{"content":`+show("Maybe "+route+", or")+`}`, "length"), nothing, 0, 1},
		"cut off after acting": {"json", llmtest.Message(`{"content":`+show(route+" and then")+`}`, "length"), route, 1, 1},
		"an action in thought": {"json", llmtest.Says(`<think>SECRET {"action_type":"close"}</think>` + route), route, 0, 0},
		"thought in a field":   {"json", llmtest.Says(`{"action_type":"respond","response_text":"<think>SECRET</think>We are on it."}`), said, 0, 0},
		"thought in arguments": {"tools", calls(`{"id":"a","function":{"name":"respond","arguments":{"response_text":"<think>SECRET</think>We are on it."}}}`), said, 0, 0},
		"a fence":              {"json", llmtest.Says("```json\n" + route + "\n```"), route, 1, 0},
		"prose":                {"json", llmtest.Says("I will do " + route + " now."), route, 1, 0},
		"no JSON":              {"json", llmtest.Says("Billing, I think."), nothing, 0, 0},
	} {
		t.Run(name, func(t *testing.T) {
			e, requests := playOne(t, "--mode "+c.mode, c.response)
			if got := show(e.Transcript.Actions[0]); got != c.action || e.Repairs != c.repairs || e.Truncations != c.truncations || e.Status != store.Failed {
				t.Errorf("got %s, and %+v", got, e.Row)
			}
			if invalid := slices.Contains(e.Failures, "invalid actions"); invalid != (c.action == nothing) {
				t.Errorf("failures: %q", e.Failures)
			}
			if name != "cut off in thought" && strings.Contains(requests[1].Messages[2].Content+show(requests[1].Messages[2].Calls), "SECRET") {
				t.Errorf("reasoning went back as text: %s", show(requests[1].Messages[2]))
			}
		})
	}
}

func TestPlainTextIsInvalidWhereThereIsNoCustomer(t *testing.T) {
	u := newUser(t)
	server, endpoint := model(t, llmtest.InTurn(llmtest.Says("Hello."), calls(`{"function":{"name":"end_shift"}}`)))
	u.run(0, "eval --name a --task queue/easy -n 1"+endpoint)
	if e := u.episodes("a")[0]; show(e.Transcript.Actions[0]) != "{}" || !strings.Contains(server.Requests()[1].Body, "Call a tool") {
		t.Errorf("played %s", show(e.Transcript.Actions))
	}
}

func calls(list string) http.HandlerFunc {
	return llmtest.Message(`{"content":null,"tool_calls":[`+list+`]}`, "tool_calls")
}

func TestSeveralCallsRunInOrderAndEachIsAnswered(t *testing.T) {
	e, requests := playOne(t, "", calls(`
		{"function":{"name":"route","arguments":"{\"department\":\"billing\"}"}},
		{"id":"twice","function":{"name":"tag","arguments":"{\"tags\": [\"bil"}},
		{"id":"twice","function":{"name":"set_urgency","arguments":{"urgency":"low"}}},
		{"id":"d","function":{"name":"dance","arguments":""}}`))
	want := `[` + routeBilling + `,{},{"action_type":"set_urgency","urgency":"low"},{"action_type":"dance"},{"action_type":"close"}]`
	if got := show(e.Transcript.Actions); got != want {
		t.Errorf("played %s", got)
	}
	if raw := e.Transcript.Turns[0].Calls[1].Arguments; raw != `{"tags": ["bil` {
		t.Errorf("stored %q as the raw output", raw)
	}
	history, ids := requests[1].Messages[2:], map[string]bool{"": true}
	if len(history) != 5 {
		t.Fatalf("sent %s", show(history))
	}
	for i, call := range history[0].Calls {
		result := history[1+i]
		if ids[call.ID] || result.Role != llm.ToolRole || result.ToolCallID != call.ID || !json.Valid([]byte(call.Function.Arguments)) {
			t.Errorf("sent %s, then %s", show(call), show(result))
		}
		ids[call.ID] = true
	}

	e, _ = playOne(t, "", calls(`{"function":{"name":"close_ticket"}},{"function":{"name":"noop"}}`))
	if e.Steps != 1 {
		t.Errorf("a call ran after the end: %s", show(e.Transcript.Actions))
	}
}

func TestARetriedOutageIsShownAndCostsNothing(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	_, endpoint := model(t, llmtest.InTurn(llmtest.Raw(429, `{"error":"slow down"}`), llmtest.Says(routeBilling)))
	u.fails(0, "rate limited (status 429): slow down", "eval --name a --task ops/route -n 1"+endpoint)
	if e := u.episodes("a")[0]; e.Retries != 1 || e.Steps != 1 {
		t.Errorf("got %+v", e.Row)
	}
}

func TestTheEndpointsFailuresAreUnscored(t *testing.T) {
	for cause, c := range map[llm.Cause]struct {
		response http.HandlerFunc
		flags    string
	}{
		llm.Outage:   {llmtest.Raw(200, `{"error":"overloaded"}`), " --retries 0"},
		llm.Overflow: {llmtest.Raw(400, `{"error":{"code":"context_length_exceeded"}}`), ""},
		llm.Refused:  {llmtest.Raw(400, `{"error":"no"}`), ""},
	} {
		t.Run(string(cause), func(t *testing.T) {
			t.Parallel()
			u := newUser(t)
			server, endpoint := model(t, llmtest.InTurn(c.response, llmtest.Says(routeBilling)))
			stderr := u.fails(3, "2 of 3 episodes are scored", "eval --name a --task ops/route -n 3 --concurrency 1"+c.flags+endpoint)
			if e := u.episodes("a")[0]; e.Status != store.Unscored || e.Cause != string(cause) || e.Steps != 0 || e.Transcript.Grade != nil {
				t.Errorf("got %+v", e)
			}
			if u.resume(stderr); len(server.Requests()) != 4 {
				t.Errorf("%d requests", len(server.Requests()))
			}
		})
	}
}

func TestAKeyOrQuotaFailureStopsTheRun(t *testing.T) {
	const key = "sk-very-secret"
	t.Setenv("API_KEY", key)
	for status, body := range map[int]string{401: "bad key " + key, 402: "pay up", 429: `{"error":{"code":"insufficient_quota"}}`} {
		u, route := newUser(t), llmtest.Says(routeBilling)
		server, endpoint := model(t, llmtest.InTurn(route, route, llmtest.Raw(status, body), route))
		stderr := u.fails(3, "ticketgym eval --resume a", "eval --name a --task ops/route -n 9 --concurrency 1"+endpoint+"?key="+key)
		if run, _ := u.stored("a"); run.Tally.Scored() != 2 || len(server.Requests()) != 3 {
			t.Errorf("%d: %+v after %d requests", status, run.Tally, len(server.Requests()))
		}
		if strings.Contains(stderr+string(must(os.ReadFile(u.db))), key) {
			t.Errorf("%d: the key was printed or stored", status)
		}
		if u.resume(stderr); len(server.Requests()) != 10 {
			t.Errorf("%d: %d requests", status, len(server.Requests()))
		}
	}
}

func TestAnEndpointThatStaysDownStopsTheRun(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	server, endpoint := model(t, llmtest.InTurn(llmtest.Raw(503, "")))
	u.fails(3, "in a row went unanswered", "eval --task ops/route -n 1000 --retries 0 --concurrency 32"+endpoint)
	if n := len(server.Requests()); n > 200 {
		t.Errorf("%d requests", n)
	}
}

func TestCostAndBudget(t *testing.T) {
	u := newUser(t)
	const flags = "eval --task ops/route -n 9 --concurrency 1 --input-price 5000 --output-price 50000" // a dollar an answer
	server, endpoint := model(t, llmtest.InTurn(llmtest.Says(routeBilling)))
	u.fails(3, "--budget MORE_DOLLARS", flags+" --name a --budget 3"+endpoint)
	u.fails(3, "$3 of $3", "eval --resume a")
	u.fails(3, "$5 of $5", "eval --resume a --budget 5 --concurrency 1")
	if n := len(server.Requests()); n != 5 {
		t.Errorf("%d requests for $5", n)
	}
	if out, _ := u.run(0, "eval --resume a --budget 9 --json"); !strings.Contains(out, `"cost": 9,`) {
		t.Errorf("got %s", out)
	}

	server, endpoint = model(t, llmtest.InTurn(llmtest.Raw(200, `{"choices":[{"message":{"content":`+show(routeBilling)+`}}]}`)))
	if out, _ := u.run(0, flags+" --json"+endpoint); !strings.Contains(out, `"cost": null`) || !strings.Contains(out, `"tokens_in": null`) {
		t.Errorf("without usage, got %s", out)
	}
	if u.fails(3, "does not report tokens", flags+" --budget 100"+endpoint); len(server.Requests()) != 10 {
		t.Errorf("%d requests", len(server.Requests()))
	}
}

func TestTheEnvironmentNamesTheModel(t *testing.T) {
	u := newUser(t)
	server, _ := model(t, llmtest.InTurn(llmtest.Says(routeBilling)))
	t.Setenv("API_BASE_URL", server.URL)
	t.Setenv("MODEL_NAME", "named")
	t.Setenv("HF_TOKEN", "token")
	u.run(0, "eval --task ops/route -n 1 --agent reference --name a")
	u.run(0, "eval --resume a")
	u.run(0, "eval --task ops/route -n 1 --temperature 0 --prompt", u.file("prompt", "\ufeffBe\r\nbrief.\r\n"))
	r := server.Requests()
	if len(r) != 1 || r[0].Model != "named" || r[0].Header.Get("Authorization") != "Bearer token" ||
		r[0].Messages[0].Content != "Be\nbrief." || !strings.Contains(r[0].Body, `"temperature":0`) {
		t.Errorf("sent %+v", r)
	}
}

func TestBadFlagsStoreNothing(t *testing.T) {
	u := newUser(t)
	_, endpoint := model(t, llmtest.InTurn(llmtest.Says("")))
	for flags, words := range map[string]string{
		"--agent nobody":                                "reference",
		"--agent cheat:grant --task ops":                "applies to none",
		"--agent reference" + endpoint:                  "not both",
		"--temperature 0":                               "needs --model",
		"--concurrency 0":                               "from 1 to",
		"--budget 1" + endpoint:                         "needs --input-price",
		"--extra-body [1]" + endpoint:                   "a JSON object",
		"--model m --base-url localhost:1":              "should look like",
		"--prompt " + u.file("a", " ") + endpoint:       "is empty",
		"--prompt " + u.file("b", "caf\xe9") + endpoint: "not UTF-8",
		"--resume a":                                    "no database",
	} {
		u.fails(2, words, "eval "+flags)
	}
	if _, err := os.Stat(u.db); err == nil {
		t.Error("a database was made")
	}
}

func TestRolloutWithAModelKeepsTheOrderAndReplays(t *testing.T) {
	u := newUser(t)
	_, endpoint := model(t, func(r llmtest.Request) http.HandlerFunc {
		time.Sleep(time.Duration(8-r.N%8) * 3 * time.Millisecond)
		return llmtest.Says(routeBilling)
	})
	lines, _ := u.run(0, "rollout --task ops/route -n 16"+endpoint)
	for seed, line := range strings.Split(strings.TrimSpace(lines), "\n") {
		if !strings.Contains(line, fmt.Sprintf(`"seed":%d}`, seed)) {
			t.Errorf("line %d is %s", seed, line)
		}
	}
	if again, _ := u.run(0, "replay --json", u.file("lines", lines)); again != lines {
		t.Errorf("replayed as %s", again)
	}

	_, endpoint = model(t, llmtest.InTurn(llmtest.Raw(400, ""), llmtest.Says(routeBilling)))
	if lines, _ = u.run(3, "rollout --task ops/route -n 3 --format messages"+endpoint); strings.Count(lines, "\n") != 2 {
		t.Errorf("with one episode unscored, printed %s", lines)
	}
}
