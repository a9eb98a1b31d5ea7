package server

import (
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
)

func TestASocketPlaysEveryTaskOnItsMount(t *testing.T) {
	s := start(t, Config{})
	for _, task := range allTasks() {
		e := solved(task.ID, 5)
		p := s.dial("/" + task.Env.Name + "/ws")
		_, level, _ := strings.Cut(task.ID, "/")
		last := p.ask("reset", object{"task": level, "seed": 5}).
			has("type", "observation", "data.reward", nil, "data.done", false, "data.metadata.task", task.ID)
		for i, a := range e.Actions {
			last = p.ask("step", a).has("type", "observation", "data.reward", e.Rewards[i])
		}
		last.has("data.done", true, "data.observation", e.Observation())
		p.send(`{"type":"state"}`).has("type", "state", "data", e.State(false))
		p.send(`{"type":"grade"}`).has("type", "grade", "data.grade", e.Finish())
		p.write(`{"type":"close"}`)
		p.closes(websocket.StatusNormalClosure)
	}
	s.await("ticketgym_sessions 0")
}

func TestMistakesLeaveASocketOpen(t *testing.T) {
	p := start(t, Config{}).dial("/ws")
	for _, c := range []struct{ send, code, says string }{
		{`{"type":`, "INVALID_JSON", "invalid JSON"},
		{"\xff\x00", "INVALID_JSON", "invalid JSON"},
		{`{"type":"dance"}`, "UNKNOWN_TYPE", "reset, step"},
		{`{}`, "UNKNOWN_TYPE", "reset, step"},
		{`[1]`, "VALIDATION_ERROR", "object"},
		{`{"type":"step","data":3}`, "VALIDATION_ERROR", "data"},
		{`{"type":"reset","data":{"task":"nope"}}`, "VALIDATION_ERROR", "desk/easy"},
		{`{"type":"step","data":{"action_type":"noop"}}`, "EXECUTION_ERROR", "reset"},
		{`{"type":"state"}`, "EXECUTION_ERROR", "reset"},
		{`{"type":"grade"}`, "EXECUTION_ERROR", "reset"},
	} {
		p.send(c.send).has("type", "error", "data.code", c.code).says("data.message", c.says)
	}
	p.send(`{"type":"reset"}`).has("type", "observation")
}

func TestRepliesComeInOrder(t *testing.T) {
	p := start(t, Config{}).dial("/ops/ws?task=resolve")
	p.write(`{"type":"reset"}`)
	for range 5 {
		p.write(object{"type": "step", "data": noop})
	}
	for i := range 6 {
		p.read().has("data.observation.step_number", i, "data.metadata.task", "ops/resolve")
	}
}

func TestTheFrameLimit(t *testing.T) {
	p := start(t, Config{}).dial("/ws")
	reset := `{"type":"reset"}`
	p.send(reset+strings.Repeat(" ", maxBytes-len(reset))).has("type", "observation")
	p.write(reset + strings.Repeat(" ", maxBytes))
	p.closes(websocket.StatusMessageTooBig)
}

func TestASocketCanJoinAnHTTPSessionAndLeavesItAlive(t *testing.T) {
	s := start(t, Config{})
	id := s.reset(triage)
	p := s.dial("/ws?session_id=" + id)
	p.ask("step", noop).has("data.observation.step_number", 1)
	p.write(`{"type":"close"}`)
	p.closes(websocket.StatusNormalClosure)
	s.step(id, noop).has("observation.step_number", 2)

	p = s.dial("/ws?session_id=nobody")
	p.ask("reset", nil).has("data.code", "SESSION_ERROR")
	p.closes(websocket.StatusNormalClosure)
}

func TestAClientThatAnswersNoPingsIsKept(t *testing.T) {
	p := start(t, Config{StallTimeout: 200 * time.Millisecond}).dial("/ws")
	p.ask("reset", triage)
	time.Sleep(time.Second) // not reading, so no pongs
	p.ask("step", noop).has("data.observation.step_number", 1)
}
