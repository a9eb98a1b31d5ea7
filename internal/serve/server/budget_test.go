package server

import (
	"strings"
	"testing"
)

// junk is 80 KB of text, and 4 MB once it is decoded.
var junk = `{"action_type":"noop","junk":[` + strings.Repeat(`{"a":0},`, 9000) + `0]}`

func (s site) stepJunk(id string) reply { return s.post("/step?session_id="+id, `{"action":`+junk+`}`) }

func TestAnEpisodeRefusesActionsPastItsBudgetAndGoesOn(t *testing.T) {
	s := start(t, Config{})
	id := s.reset(triage)
	for range 3 {
		s.stepJunk(id).is(200)
	}
	s.stepJunk(id).is(413).says("detail", "16 MiB")
	s.step(id, noop).is(200).has("observation.step_number", 4)

	p := s.dial("/ws")
	p.ask("reset", triage)
	for range 3 {
		p.send(`{"type":"step","data":`+junk+`}`).has("type", "observation")
	}
	p.send(`{"type":"step","data":`+junk+`}`).has("data.code", "VALIDATION_ERROR")
	p.ask("grade", nil).has("type", "grade")
}

func TestTheServerRefusesHeavyActionsPastItsBudgetAndStillTakesOrdinaryOnes(t *testing.T) {
	s := start(t, Config{ActionMemory: 6 << 20})
	first, second := s.reset(triage), s.reset(triage)
	s.stepJunk(first).is(200)
	s.stepJunk(second).is(503).says("detail", "--action-memory")
	s.post("/reset", `{"task":"ops/triage","actions":[`+junk+`]}`).is(503)
	s.step(second, noop).is(200)

	s.post("/reset?session_id="+first, triage).is(200)
	s.await("ticketgym_action_memory_bytes 0")
	s.stepJunk(second).is(200)
}
