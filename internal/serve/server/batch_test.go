package server

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"ticketgym/internal/envs/episode"
)

func inSlot(slot any, kind string, data any) object {
	return object{"slot": slot, "type": kind, "data": data}
}

func (p peer) batch(messages ...object) reply {
	p.Helper()
	return p.ask("batch", messages).has("type", "batch")
}

// Each pair of slots is a group, whose second member takes each action one batch late.
func TestABatchAnswersAsSocketsOfTheirOwnWould(t *testing.T) {
	s := start(t, Config{})
	batched := s.dial("/ws")
	for _, task := range allTasks() {
		for _, lean := range []bool{false, true} {
			alone, options := s.dial("/ws"), object{"task": task.ID, "seed": 5, "lean": lean}
			opening := alone.ask("reset", options).at("")
			batched.batch(inSlot(0, "reset", options), inSlot(1, "reset", options)).has("data.0", opening, "data.1", opening)
			var behind []object
			var before any
			for _, a := range solved(task.ID, 5).Actions {
				want := alone.ask("step", a).at("")
				got := batched.batch(append([]object{inSlot(0, "step", a)}, behind...)...).has("data.0", want)
				if behind != nil {
					got.has("data.1", before)
				}
				behind, before = []object{inSlot(1, "step", a)}, want
			}
			batched.batch(behind[0], inSlot(1, "grade", nil)).has("data.0", before, "data.1.data.grade.passed", true)
		}
	}
}

func TestOneSlotsErrorIsThatSlotsAlone(t *testing.T) {
	p := start(t, Config{MaxSessions: 4}).dial("/ws")
	p.batch(
		inSlot(0, "reset", triage), inSlot(1, "step", noop), inSlot(2, "reset", object{"task": "nope"}), inSlot(3, "reset", triage),
		inSlot(-1, "state", nil), inSlot("0", "state", nil), nil, inSlot(0, "dance", nil), inSlot(0, "batch", nil), inSlot(0, "step", noop),
	).has(
		"data.0.type", "observation", "data.1.data.code", "EXECUTION_ERROR", "data.2.data.code", "VALIDATION_ERROR", "data.3.data.code", "CAPACITY_REACHED",
		"data.4.data.code", "VALIDATION_ERROR", "data.5.data.code", "VALIDATION_ERROR", "data.6.data.code", "VALIDATION_ERROR",
		"data.7.data.code", "UNKNOWN_TYPE", "data.8.data.code", "VALIDATION_ERROR", "data.9.data.observation.step_number", 1,
	)
	deep := strings.Repeat("[", 100) + strings.Repeat("]", 100)
	p.send(`{"type":"batch","data":[{"slot":0,"type":"step","data":{"x":`+deep+`}},{"slot":0,"type":"state"}]}`).
		has("data.0.data.code", "INVALID_JSON", "data.1.data.step_count", 1)
	p.batch(inSlot(1, "close", nil), inSlot(3, "reset", triage)).has("data.0.type", "closed", "data.1.type", "observation")
}

func TestTheLimitsOfABatch(t *testing.T) {
	s := start(t, Config{})
	p := s.dial("/ws")
	p.ask("batch", object{}).has("data.code", "VALIDATION_ERROR")
	p.batch().has("data", []any{})
	messages := make([]object, maxBatch+1)
	for i := range messages {
		messages[i] = inSlot(i, "reset", object{"task": "ops/route", "lean": true, "seed": i / 8})
	}
	p.ask("batch", messages).says("data.message", "1024")
	p.batch(messages[:maxBatch]...).has(fmt.Sprint("data.", maxBatch-1, ".type"), "observation")
	s.await("ticketgym_sessions 1025")
	p.write(object{"type": "close"})
	s.await("ticketgym_sessions 0")
}

func TestASlotThatExpiredSaysSoAndCanBeReset(t *testing.T) {
	s := start(t, Config{IdleTimeout: 300 * time.Millisecond})
	p := s.dial("/ws")
	p.batch(inSlot(0, "reset", triage))
	s.await("ticketgym_sessions 0")
	p.batch(inSlot(0, "step", noop), inSlot(0, "reset", triage)).has("data.0.data.code", "SESSION_ERROR", "data.1.type", "observation")
}

func TestTheSlotsOfABatchWaitForTheJudgeTogether(t *testing.T) {
	judge, entered, release := slowJudge()
	p := start(t, Config{Judge: judge}).dial("/ws?reward_mode=final")
	go func() {
		<-entered
		<-entered
		close(release)
	}()
	p.batch(inSlot(0, "reset", paidTwice), inSlot(1, "reset", paidTwice), inSlot(0, "step", routeBilling), inSlot(1, "step", routeBilling)).
		has("data.2.data.reward", 0.5, "data.3.data.reward", 0.5)
}

func TestAGroupSharesACaseButNothingThatHappensToIt(t *testing.T) {
	var started []*episode.Episode
	s := start(t, Config{OnStart: func(e *episode.Episode) { started = append(started, e) }})
	named := func(id string) object { return object{"task": "desk/easy", "seed": 1, "episode_id": id} }
	s.dial("/ws").batch(
		inSlot(0, "reset", named("a")), inSlot(1, "reset", named("b")), inSlot(2, "reset", object{"task": "desk/easy", "seed": 1, "trial": 1}),
		inSlot(0, "grade", nil), inSlot(3, "reset", named("c")), inSlot(1, "state", nil),
	).has("data.5.data.episode_id", "b", "data.5.data.done", false)
	if err := s.stop(); err != nil {
		t.Fatal(err)
	}
	for slot, want := range []bool{true, true, false, false} {
		if shares := &started[slot].Case.Knows[0] == &started[0].Case.Knows[0]; shares != want {
			t.Errorf("slot %d shares the first one's case: %t", slot, shares)
		}
	}
}

func TestALargeBatchKeepsEachSlotsOrderAcrossCores(t *testing.T) {
	const slots = 100
	var messages []object
	for _, message := range []object{inSlot(0, "reset", triage), inSlot(0, "step", noop), inSlot(0, "state", nil)} {
		for slot := range slots {
			messages = append(messages, inSlot(slot, message["type"].(string), message["data"]))
		}
	}
	for i, answer := range start(t, Config{}).dial("/ws?lean=true").batch(messages...).at("data").([]any)[2*slots:] {
		if steps := answer.(object)["data"].(object)["step_count"]; steps != 1.0 {
			t.Errorf("slot %d has taken %v steps", i, steps)
		}
	}
}
