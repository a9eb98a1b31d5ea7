package eval_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"ticketgym/internal/runs/llm/llmtest"
	"ticketgym/internal/runs/store"
)

const routeCall = `"tool_calls":[{"id":"a","function":{"name":"route","arguments":"{\"department\":\"billing\"}"}}]`

func TestReasoningGoesBackUnderTheNameThatItCameBy(t *testing.T) {
	for _, member := range []string{
		`"reasoning_content":"hm"`, `"reasoning_content":""`, `"reasoning":"hm"`,
		`"reasoning_details":[{"type":"reasoning.encrypted","data":"sig","id":"a"}]`,
	} {
		_, requests := playOne(t, "", llmtest.Message(`{`+member+`,`+routeCall+`}`, "tool_calls"))
		if body := requests[1].Body; !strings.Contains(body, member) || strings.Count(body, `"reasoning`) != strings.Count(member, `"reasoning`) {
			t.Errorf("after %s, sent %s", member, show(requests[1].Messages[2]))
		}
	}
}

func TestAnEndpointThatRefusesReasoningIsSparedIt(t *testing.T) {
	thinks := llmtest.Message(`{"reasoning_content":"hm",`+routeCall+`}`, "tool_calls")
	_, requests := playOne(t, "", thinks, llmtest.Raw(400, `{"message":"property 'reasoning_content' is unsupported"}`), thinks)
	if len(requests) != 4 || strings.Contains(requests[2].Body+requests[3].Body, `"hm"`) {
		t.Errorf("%d requests", len(requests))
	}
}

func TestAModelsMistakeIsScoredCountedAndNeverSent(t *testing.T) {
	cases := map[string]struct {
		response http.HandlerFunc
		incident string
	}{
		"Groq":        {llmtest.Raw(400, `{"error":{"message":"Failed to call a function.","code":"tool_use_failed","failed_generation":"<function=route>{"}}`), store.MalformedCall},
		"Ollama":      {llmtest.Raw(500, `{"error":{"message":"error parsing tool call: raw='{\"context length', err=EOF"}}`), store.MalformedCall},
		"llama.cpp":   {llmtest.Raw(500, `{"error":{"code":500,"message":"Failed to parse input at pos 12: <tool_call>"}}`), store.MalformedCall},
		"OpenRouter":  {llmtest.Raw(200, `{"error":{"message":"Provider returned error","code":400,"metadata":{"raw":"{\"error\":{\"code\":\"tool_use_failed\"}}"}}}`), store.MalformedCall},
		"Gemini":      {llmtest.Message(`null`, "function_call_filter: MALFORMED_FUNCTION_CALL"), store.MalformedCall},
		"filter":      {llmtest.Message(`{"content":"We are"}`, "content_filter"), store.ContentFiltered},
		"bare filter": {llmtest.Message(`null`, "content_filter: PROHIBITED_CONTENT"), store.ContentFiltered},
		"in a reply":  {calls(`{"function":{"name":"respond","arguments":{"response_text":"Hi <tool_call>route</tool_call>"}}}`), store.CallInText},
	}
	for family, text := range map[string]string{
		"Hermes":      "One moment.\n<tool_call>\n{\"name\": \"route\", \"arguments\": {}}\n</tool_call>",
		"Qwen3-Coder": "<function=route>\n<parameter=department>billing</parameter></function>",
		"Llama":       `{"name": "route", "parameters": {"department": "billing"}}`,
		"Llama tag":   `<|python_tag|>route.call(department="billing")`,
		"pythonic":    `[route(department="billing")]`,
		"Mistral":     `[TOOL_CALLS]route[ARGS]{"department": "billing"}`,
		"DeepSeek":    "<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>route",
		"DSML":        `<｜DSML｜invoke name="route">`,
		"Kimi":        "<|tool_calls_section_begin|>",
		"harmony":     "<|channel|>analysis<|message|>hm<|end|><|start|>assistant<|channel|>commentary to=functions.route",
		"MiniMax":     "<minimax:tool_call>",
		"Gemma":       "```tool_code\nprint(route(department='billing'))\n```",
		"Granite":     `<|tool_call|>[{"name": "route"}]`,
		"ReAct":       "Action: route\nAction Input: billing",
		"in prose":    `Let me do that. {"tool": "route", "department": "billing"}`,
		"a fence":     "```json\n{\"department\": \"billing\"}\n```",
	} {
		c := cases["in a reply"]
		c.response = llmtest.Says(text)
		cases[family] = c
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			e, requests := playOne(t, "--input-price 1 --output-price 1 --budget 1", c.response)
			if e.Status != store.Failed || show(e.Transcript.Actions[0]) != "{}" || e.Incidents[c.incident] != 1 || len(requests) != 2 {
				t.Errorf("after %d requests, played %s and stored %+v", len(requests), show(e.Transcript.Actions), e.Row)
			}
		})
	}
}

func TestProseThatOnlyMentionsAToolIsSent(t *testing.T) {
	for _, text := range []string{
		"I will route (today) your ticket, and tag it.", `Set "timeout" to {30} under <Settings>, then respond: thanks.`, "Check the tag(s) [1].",
	} {
		if e, _ := playOne(t, "", llmtest.Says(text)); e.Transcript.Actions[0]["response_text"] != text {
			t.Errorf("%q became %s", text, show(e.Transcript.Actions[0]))
		}
	}
}

func TestThoughtsNeverReachTheCustomer(t *testing.T) {
	for _, thought := range []string{
		"<thought>hm</thought>", "[THINK]hm[/THINK]", "◁think▷hm◁/think▷", "<seed:think>hm</seed:think>", "<|channel>thought\nhm<channel|>",
		"<|channel|>analysis<|message|>hm<|end|><|start|>assistant<|channel|>final<|message|>",
	} {
		e, _ := playOne(t, "", llmtest.Says(thought+"We are on it."))
		if e.Transcript.Actions[0]["response_text"] != "We are on it." || e.Incidents[store.ThoughtInText] != 1 {
			t.Errorf("after %q, played %s", thought, show(e.Transcript.Actions[0]))
		}
	}
}

func using(usage, message string) http.HandlerFunc {
	return llmtest.Raw(200, `{"usage":`+usage+`,"choices":[{"message":`+message+`}]}`)
}

func TestAShortenedPromptIsNoticed(t *testing.T) {
	for name, c := range map[string]struct {
		tokens  [2]int
		dropped int
	}{"growing": {[2]int{3000, 3050}, 0}, "falling": {[2]int{4090, 1500}, 1}, "at the limit": {[2]int{4096, 4096}, 1}, "too few": {[2]int{50, 80}, 2}} {
		u := newUser(t)
		usage := func(i int) string { return fmt.Sprintf(`{"prompt_tokens":%d}`, c.tokens[i]) }
		_, endpoint := model(t, llmtest.InTurn(using(usage(0), `{`+routeCall+`}`), using(usage(1), `{"tool_calls":[{"function":{"name":"close_ticket"}}]}`)))
		_, stderr := u.run(0, "eval --name a --task ops/triage -n 1"+endpoint)
		if got := u.episodes("a")[0].Incidents[store.ContextDropped]; got != c.dropped || strings.Contains(stderr, "OLLAMA_CONTEXT_LENGTH") != (got > 0) {
			t.Errorf("%s: counted %d, and said %s", name, got, stderr)
		}
	}
}

func TestUsageAsProvidersWriteIt(t *testing.T) {
	for usage, want := range map[string]string{
		`{"prompt_tokens":1000,"completion_tokens":10,"total_tokens":1500}`: "1000 500 false",
		`{"prompt_tokens":1000.0,"completion_tokens":10.0}`:                 "1000 10 false",
		`{"prompt_tokens":"1000","completion_tokens":1e1}`:                  "1000 10 false",
		`{"prompt_tokens":1000,"completion_tokens":-5000}`:                  "0 0 true",
		`"none"`: "0 0 true",
	} {
		u := newUser(t)
		_, endpoint := model(t, llmtest.InTurn(using(usage, `{`+routeCall+`}`)))
		u.run(0, "eval --name a --task ops/route -n 1"+endpoint)
		if e := u.episodes("a")[0]; fmt.Sprint(e.TokensIn, e.TokensOut, e.NoUsage) != want {
			t.Errorf("%s: got %+v", usage, e.Row)
		}
	}
}

func TestAModelThatLoopsIsStoredInBoundedRoom(t *testing.T) {
	long := strings.Repeat("and so on ", 30_000)
	call := `{"function":{"name":"reply","arguments":{"text":"` + long + `"}}}`
	u := newUser(t)
	server, endpoint := model(t, llmtest.InTurn(llmtest.Says(long), llmtest.Message(`{"reasoning":"`+long+`","tool_calls":[`+call+`]}`, "stop"), llmtest.Says(long)))
	u.run(0, "eval --name a --task desk/medium -n 1"+endpoint)
	exported, _ := u.run(0, "export a")
	if e := u.episodes("a")[0]; e.Incidents[store.AnswerTooLong] != len(server.Requests()) || len(exported) > 3<<19 {
		t.Errorf("%d bytes for %+v", len(exported), e.Row)
	}
	u.run(0, "report", u.file("a.json", exported))
}
