package server

import (
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/world/action"
)

func request(method string, params any) object {
	return object{"jsonrpc": "2.0", "id": 7, "method": method, "params": params}
}

func (s site) rpc(path, method string, params any) reply {
	s.Helper()
	return s.post(path, request(method, params)).is(200).has("jsonrpc", "2.0", "id", 7)
}

// asCall turns any environment's action into the tool call that means it.
func asCall(a action.Action) (tool string, arguments object) {
	arguments = maps.Clone(a)
	for _, nested := range []string{"arguments", "payload"} {
		inner, _ := a[nested].(object)
		maps.Copy(arguments, inner)
		delete(arguments, nested)
	}
	delete(arguments, "action_type")
	return action.Spec{Name: a["action_type"].(string)}.Tool(), arguments
}

func connect(t *testing.T, transport mcp.Transport) *mcp.ClientSession {
	t.Helper()
	client, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(t.Context(), transport, nil)
	if err != nil {
		t.Fatal(err)
	}
	return client
}

func useTool(t *testing.T, client *mcp.ClientSession, name string, arguments object) reply {
	t.Helper()
	result, err := client.CallTool(t.Context(), &mcp.CallToolParams{Name: name, Arguments: arguments})
	if err != nil {
		t.Fatal(err)
	}
	return reply{t: t, text: string(must(result.MarshalJSON()))}
}

// playStandard plays a solved episode again through the official client.
func playStandard(t *testing.T, client *mcp.ClientSession, e *episode.Episode) {
	t.Helper()
	opening := must(builtIn().Reset(e.Options)).ToolText()
	instructions := client.InitializeResult().Instructions
	kept := instructions[:min(len(instructions), 2048)] // by some clients
	if !strings.HasSuffix(instructions, opening) || !strings.Contains(kept, "get_ticket") || !strings.Contains(kept, opening[len(opening)-40:]) {
		t.Errorf("%s: the instructions begin %q", e.Task.ID, kept)
	}
	var offered []string
	for _, tool := range must(client.ListTools(t.Context(), nil)).Tools {
		offered = append(offered, tool.Name)
		if slices.Contains([]string{"reset", "step", "state", "close"}, tool.Name) {
			t.Errorf("%s offers the reserved name %s", e.Task.ID, tool.Name)
		}
	}
	for i, a := range e.Actions {
		useTool(t, client, "get_ticket", nil).has("content.0.text", opening)
		tool, arguments := asCall(a)
		if !slices.Contains(offered, tool) {
			t.Errorf("%s does not offer %s", e.Task.ID, tool)
		}
		useTool(t, client, tool, arguments).
			has("structuredContent.reward", e.Rewards[i], "structuredContent.done", i == len(e.Actions)-1, "structuredContent.error", nil)
	}
	if err := client.Close(); err != nil {
		t.Error(err)
	}
}

func TestTheOfficialClientOverHTTP(t *testing.T) {
	s := start(t, Config{})
	for _, task := range allTasks() {
		playStandard(t, connect(t, &mcp.StreamableClientTransport{Endpoint: s.url + "/mcp?seed=4&task=" + task.ID}), solved(task.ID, 4))
	}
	s.await("ticketgym_sessions 0")
}

func TestTheOfficialClientOverStdio(t *testing.T) {
	for _, v := range envs.Environments {
		task := v.Tasks[1].ID
		serverIn, clientOut := io.Pipe()
		clientIn, serverOut := io.Pipe()
		ended := make(chan error)
		go func() {
			ended <- must(New(Config{Gym: builtIn()})).ServeMCP(t.Context(), episode.Options{Task: task, Seed: 4}, serverIn, serverOut)
		}()
		playStandard(t, connect(t, &mcp.IOTransport{Reader: clientIn, Writer: clientOut}), solved(task, 4))
		if err := <-ended; err != nil {
			t.Error(err)
		}
	}
}

func TestAStandardClientReachesAnHTTPSessionAndItsMistakesUseSteps(t *testing.T) {
	s := start(t, Config{})
	id := s.reset(object{"task": "ops/triage", "feedback": false})
	client := connect(t, &mcp.StreamableClientTransport{Endpoint: s.url + "/mcp?session_id=" + id})
	useTool(t, client, "reset", nil).has("isError", true).says("content.0.text", "set_urgency")
	useTool(t, client, "route", object{"department": "moon"}).has("isError", true)
	useTool(t, client, "route", object{"department": "billing"}).has("structuredContent.reward", nil)
	if err := client.Close(); err != nil {
		t.Error(err)
	}
	s.get("/state?session_id="+id).has("step_count", 3)
}

func TestStandardMCPErrors(t *testing.T) {
	s := start(t, Config{})
	s.post("/mcp?task=nope", request("initialize", nil)).is(422).says("detail.0.msg", "desk/easy")
	s.post("/mcp", request("tools/list", nil), sessionHeader, "nobody").is(404)
	s.do("DELETE", "/mcp", "", sessionHeader, "nobody").is(404)
	s.get("/mcp", "Accept", "text/event-stream").is(405)
}

func TestAClientOfSessionlessMCPIsSentBackToTheHandshake(t *testing.T) {
	s := start(t, Config{})
	params := object{"_meta": object{versionMember: "2026-07-28"}}
	for _, method := range []string{"server/discover", "tools/list"} {
		s.post("/mcp", request(method, params)).is(400).has("id", 7, "error.code", -32600).says("error.message", "initialize")
		s.post("/mcp", request(method, nil), versionHeader, "2026-07-28").is(400)
	}
	s.post("/mcp", request("tools/list", nil), versionHeader, "2025-06-18").is(200)
}

func TestOpenEnvsDialect(t *testing.T) {
	s := start(t, Config{})
	s.rpc("/ops/mcp", "tools/list", nil).says("result.tools", "close_ticket").has("result.tools.1.inputSchema.type", "object")
	id := s.rpc("/ops/mcp", "openenv/session/create", nil).str("result.session_id")
	p := s.dial("/ops/ws?session_id=" + id)
	p.ask("reset", paidTwice).has("type", "observation")
	s.rpc("/ops/mcp", "tools/list", object{"session_id": id}).says("result.tools", "route")
	s.rpc("/ops/mcp", "tools/call", object{"session_id": id, "name": "route"}).has("result.isError", true, "result.is_error", true)
	r := s.rpc("/ops/mcp", "tools/call", object{"session_id": id, "name": "route", "arguments": object{"department": "billing"}})
	r.has("result.isError", false, "result.is_error", false, "result.structured_content", r.at("result.structuredContent"),
		"result.content.0.type", "text", "result.data.done", true, "result.data.observation.grade.score", 1)
	p.ask("state", nil).has("data.step_count", 2)
	s.rpc("/ops/mcp", "openenv/session/close", object{"session_id": id}).has("result.closed", true)
	s.rpc("/ops/mcp", "tools/call", object{"session_id": id, "name": "noop"}).has("error.code", -32602)
	p.ask("state", nil).has("data.code", "SESSION_ERROR")

	id = s.rpc("/mcp", "openenv/session/create", nil).str("result.session_id")
	s.rpc("/mcp", "tools/call", object{"session_id": id, "name": "get_ticket"}).has("result.data.observation.metadata.task", "desk/easy")
}

func TestBareJSONRPCAlwaysGetsStatus200(t *testing.T) {
	s := start(t, Config{})
	long := strings.Repeat("x", 100_000)
	for sent, code := range map[string]int{
		`{}`: -32600, ``: -32600, `[]`: -32600, `{`: -32700,
		`{"jsonrpc":"2.0","id":"` + long + `","method":"ping"}`: -32600,
		text(request(long, nil)):                                -32600,
		text(request("dance", nil)):                             -32601,
		text(request("tools/call", 3)):                          -32602,
		text(request("tools/call", nil)):                        -32602,
		text(request("openenv/session/close", nil)):             -32602,
	} {
		if r := s.post("/mcp", sent).is(200).has("jsonrpc", "2.0", "error.code", code); len(r.text) > 1000 {
			t.Errorf("a reply of %d bytes", len(r.text))
		}
	}
}

func TestToolsOverSockets(t *testing.T) {
	s := start(t, Config{})
	call := request("tools/call", object{"name": "route", "arguments": object{"department": "billing"}})
	p := s.dial("/ops/ws")
	p.ask("reset", paidTwice)
	p.ask("mcp", call).has("type", "mcp", "data.id", 7, "data.result.data.done", true)

	bare := s.dial("/ops/mcp?ticket_id=TKT-001")
	bare.send("{").has("error.code", -32700)
	bare.send(call).has("id", 7, "result.data.observation.grade.score", 1)
}

func TestToolsAsSteps(t *testing.T) {
	s := start(t, Config{})
	list := object{"type": "list_tools"}
	s.post("/ops/step", object{"action": list}).is(200).says("observation.tools", "close_ticket")
	p := s.dial("/ops/ws")
	p.ask("step", list).has("data.observation.tools.1.input_schema.type", "object", "data.done", false).says("data.observation.tools", "close_ticket")
	p.ask("reset", paidTwice)
	p.ask("step", list)
	p.ask("step", object{"type": "call_tool", "tool_name": "route", "arguments": object{"department": "billing"}}).
		has("data.observation.tool_name", "route", "data.observation.error", nil, "data.observation.result.data.done", true, "data.done", true)
	p.ask("state", nil).has("data.step_count", 1)
}
