package server

import (
	"fmt"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"

	"ticketgym/internal/envs/episode"
)

func TestPlainCurlNeedsNoSessionID(t *testing.T) {
	s := start(t, Config{})
	form := []string{"Content-Type", "application/x-www-form-urlencoded"} // what curl -d sends
	s.post("/reset", `{"task_id":"easy","seed":1}`, form...).is(200).
		has("observation.visible_ticket.ticket_id", "T-EASY-1001", "reward", nil, "done", false)
	s.post("/step", `{"action":{"action_type":"classify","ticket_id":"T-EASY-1001","payload":{"category":"billing"}}}`, form...).is(200).
		has("observation.last_action_error", nil, "observation.progress_score", 0.6, "done", false)
	s.get("/state").is(200).has("step_count", 1, "applied_decisions.category", "billing")

	id := s.reset(`{"task_name":"route","ticket_id":"TKT-001","seed":42}`)
	s.post("/step", `{"session_id":"`+id+`","action_type":"route","department":"billing"}`).is(200).
		has("reward.value", 1, "done", true, "info.final_grader_reward.value", 1, "session_id", id)

	s.post("/reset?task=hard", "").is(200).has("metadata.task", "chat/hard")
	s.post("/step", `{"action_type":"escalate","reason":"The SLA is about to be missed."}`).is(200).has("done", true)
}

func TestResetOptionsChooseTheTask(t *testing.T) {
	s := start(t, Config{})
	for _, c := range []struct{ path, body, task string }{
		{"/reset", "", "desk/easy"},
		{"/reset", "null", "desk/easy"},
		{"/reset", `{"task":null,"seed":null}`, "desk/easy"},
		{"/reset", `{"task":"medium"}`, "chat/medium"},
		{"/reset", `{"task_id":"medium"}`, "b2b/medium"},
		{"/reset", `{"task_name":"resolve"}`, "ops/resolve"},
		{"/reset", `{"task_name":"b2b/hard"}`, "b2b/hard"},
		{"/reset?task=desk/hard", "", "desk/hard"},
		{"/reset?task=desk/hard", `{"task":"ops/route"}`, "ops/route"},
		{"/ops/reset", "", "ops/route"},
		{"/desk/reset", `{"task_id":"hard"}`, "desk/hard"},
		{"/b2b/reset?task=hard", "", "b2b/hard"},
	} {
		s.post(c.path, c.body).is(200).has("metadata.task", c.task, "observation.metadata.task", c.task)
	}
	start(t, Config{Task: "hard"}).post("/reset", "").has("metadata.task", "chat/hard")
	if _, err := New(Config{Gym: builtIn(), Task: "desk/impossible"}); err == nil {
		t.Error("an unknown default task was accepted")
	}
}

func TestMetadataHoldsTheResolvedOptions(t *testing.T) {
	s := start(t, Config{})
	r := s.post("/reset?index=7&split=test&feedback=false&noise=0.5", object{"task": "ops/triage", "episode_id": "e1", "colour": "red", "pack": "retail"})
	r.is(200).has("metadata.seed", 7, "metadata.split", "test", "metadata.pack", "retail",
		"metadata.ignored_options", []string{"colour"}, "observation.metadata", r.at("metadata"))
	s.get("/state").has("episode_id", "e1", "step_count", 0)

	drawn, another := s.post("/reset", ""), s.post("/reset", "")
	if drawn.at("metadata.seed") == another.at("metadata.seed") {
		t.Error("two resets drew one seed")
	}
	s.post("/reset", object{"seed": drawn.at("metadata.seed")}).has("observation", drawn.at("observation"))
}

func TestAChatResetAlsoSpreadsItsObservation(t *testing.T) {
	r := start(t, Config{}).post("/chat/reset", "").has("reward", nil, "done", false)
	for key, value := range r.at("observation").(object) {
		r.has(key, value)
	}
	r.says("metadata.task", "chat/easy")
}

func TestActionsResumeAnEpisodeOnAnotherServer(t *testing.T) {
	e := solved("desk/medium", 3)
	last := len(e.Actions) - 1
	s := start(t, Config{})
	id := s.reset(object{"task": "desk/medium", "seed": 3, "actions": e.Actions[:last]})
	s.step(id, e.Actions[last]).has("done", true, "observation", e.Observation())
	s.post("/reset", object{"task": "desk/medium", "seed": 3, "actions": e.Actions}).has("done", true, "observation.grade.score", 1)
}

func TestCallsWithoutAnID(t *testing.T) {
	s := start(t, Config{})
	older, newer := s.reset(triage), s.reset(triage)
	s.reset(object{"task": "ops/triage", "session_id": "named"})
	s.post("/step", noop).has("session_id", newer)
	s.get("/state?session_id="+newer).has("step_count", 1)
	s.post("/step", noop).has("session_id", older)

	elsewhere := s
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, 2)}}
	probe, err := dialer.DialContext(t.Context(), "tcp", strings.TrimPrefix(s.url, "http://"))
	if err != nil {
		t.Skip("this system has one loopback address")
	}
	_ = probe.Close()
	elsewhere.client = &http.Client{Transport: &http.Transport{DialContext: dialer.DialContext, DisableKeepAlives: true}}
	elsewhere.post("/step", noop).is(409)
}

func TestAResetOnAnIDReplacesItsEpisodeUnlessRefused(t *testing.T) {
	s := start(t, Config{})
	s.post("/reset?session_id=mine", triage).has("session_id", "mine", "metadata.ignored_options", []string{})
	s.step("mine", noop).is(200)
	s.post("/reset?session_id=mine", object{"task": "nonsense"}).is(422)
	s.get("/state?session_id=mine").has("step_count", 1)
	s.post("/reset?session_id=mine", triage).is(200)
	s.get("/state?session_id=mine").has("step_count", 0)
}

func TestRequireSessionTakesOnlyGeneratedIDs(t *testing.T) {
	s := start(t, Config{RequireSession: true})
	id := s.reset(triage)
	s.post("/step", noop).is(422).says("detail.0.msg", "session_id")
	s.post("/reset?session_id=mine", triage).is(422)
	s.step(id, noop).is(200)
	s.post("/reset?session_id="+id, triage).has("session_id", id)
}

func TestARepeatedRequestIDActsOnce(t *testing.T) {
	s := start(t, Config{})
	s.reset(triage)
	first := s.post("/step", object{"action": routeBilling, "request_id": "a", "timeout_s": 5})
	if again := s.post("/step", object{"action": routeBilling, "request_id": "a"}); again.text != first.text {
		t.Errorf("the replies differ:\n%s\n%s", first.text, again.text)
	}
	s.get("/state").has("step_count", 1)
	s.post("/step", object{"action": noop, "request_id": "b"})
	s.post("/step", object{"action": noop, "request_id": "a"})
	s.get("/state").has("step_count", 3)
}

func TestAStepAfterTheEndChangesNothing(t *testing.T) {
	s := start(t, Config{})
	id := s.reset(paidTwice)
	s.step(id, routeBilling).has("done", true)
	before := s.get("/state?session_id=" + id).at("")
	s.step(id, object{"action_type": "route", "department": "legal"}).is(200).has("reward", 0, "done", true, "observation.grade.score", 1)
	s.get("/state?session_id="+id).has("step_count", 1, "ground_truth", before.(object)["ground_truth"])

	id = s.reset(object{"task": "b2b/easy"})
	s.step(id, object{"action_type": "submit"})
	s.step(id, object{"action_type": "submit"}).has("reward", -0.1, "observation.last_action_error", "episode_already_done")
}

func TestAModelsMistakeIsAnObservation(t *testing.T) {
	s := start(t, Config{})
	id := s.reset(triage)
	s.step(id, object{"action_type": "dance"}).is(200).says("observation.last_action_error", "set_urgency")
	s.step(id, object{}).is(200).says("observation.last_action_error", "action_type")
	s.step(id, object{"action_type": "respond", "response_text": strings.Repeat("é", 8001)}).is(200).says("observation.last_action_error", "characters")
	flat := s.post("/step", object{"session_id": id, "action_type": "route", "department": "moon"})
	flat.says("info.error", "billing").has("info.error", flat.at("observation.last_action_error"))
	s.step(id, object{"action_type": "noop", "metadata": object{"a": 1}, "tags": nil}).has("observation.last_action_error", nil)
	s.post("/step?session_id="+id, `{"action":{"action_type":"respond","response_text":"lone \ud83d half"}}`).is(200)
	s.get("/state?session_id="+id).has("step_count", 6)
}

func TestGradeEndsTheEpisodeAndOnlyThenIsTheKeyShown(t *testing.T) {
	hidden, revealed := start(t, Config{}), start(t, Config{Reveal: true})
	for _, task := range allTasks() {
		hidden.reset(object{"task": task.ID, "seed": 1})
		hidden.get("/state").has("ground_truth", absent)
		hidden.post("/grade", "").is(200).has("grade.passed", false, "grade.violations", []string{})
		truth := hidden.get("/state").at("ground_truth")
		if truth == absent {
			t.Errorf("%s: no ground_truth after the end", task.ID)
		}
		revealed.reset(object{"task": task.ID, "seed": 1})
		revealed.get("/state").has("ground_truth", truth)
	}
}

func TestErrors(t *testing.T) {
	s := start(t, Config{})
	s.post("/step", noop).is(409).says("detail", "reset")
	s.get("/state").is(409)
	s.post("/grade", "").is(409)
	s.step("nobody", noop).is(404).says("detail", "session")
	s.get("/nowhere").is(404).says("detail", "route")
	if allowed := s.get("/reset").is(405).header.Get("Allow"); allowed != "POST" {
		t.Errorf("Allow: %q", allowed)
	}
	s.post("/reset", strings.Repeat(" ", maxBytes+1)).is(413)
	s.post("/reset", strings.Repeat(" ", maxBytes)).is(200)

	long := strings.Repeat("x", 500_000)
	for _, c := range []struct{ path, body, field, says string }{
		{"/reset", `{"task":`, absent, "invalid JSON"},
		{"/reset", `{} {}`, absent, "invalid JSON"},
		{"/reset", `{"` + long + `":tru}`, absent, "invalid JSON"},
		{"/reset", strings.Repeat("[", 100_000), absent, "nested"},
		{"/reset", `[]`, absent, "object"},
		{"/reset?a=%zz", ``, absent, "query"},
		{"/reset", `{"task":"ops/rout"}`, "task", "ops/route"},
		{"/reset", `{"task":"` + long + `"}`, "task", "255"},
		{"/ops/reset", `{"task":"chat/easy"}`, "task", "route"},
		{"/reset", `{"split":"dev"}`, "split", "validation"},
		{"/reset", `{"reward_mode":"dense"}`, "reward_mode", "shaped"},
		{"/reset", `{"pack":"../packs/saas"}`, "pack", "retail"},
		{"/reset", `{"seed":"soon"}`, "seed", "seed"},
		{"/reset", `{"noise":2}`, "noise", "noise"},
		{"/reset", `{"episode_id":"` + long[:256] + `"}`, "episode_id", "255"},
		{"/reset", `{"session_id":"` + long + `"}`, "session_id", "255"},
		{"/reset", `{"actions":[` + strings.Repeat("{},", 1000) + `{}]}`, "actions", "at most"},
		{"/reset", `{"actions":[` + strings.Repeat("{},", 100_000) + `{}]}`, absent, "more than 20000 values"},
		{"/step", `{}`, "action", "missing"},
		{"/step", `{"action":"route"}`, "action", "object"},
	} {
		r := s.post(c.path, c.body).is(422).has("detail.0.loc.0", "body", "detail.0.loc.1", c.field).says("detail.0.msg", c.says)
		if r.at("detail.0.type") == absent || len(r.text) > 2000 {
			t.Errorf("%.40s: %d bytes: %.200s", c.body, len(r.text), r.text)
		}
	}
}

func TestTwoHundredClientsNeverSeeEachOthersEpisodes(t *testing.T) {
	s := start(t, Config{})
	tasks := allTasks()
	var ready, clients sync.WaitGroup
	ready.Add(200)
	for client := range 200 {
		task, name := tasks[client%len(tasks)].ID, fmt.Sprint("client-", client)
		actions := solved(task, client).Actions
		twin := must(builtIn().Reset(episode.Options{Task: task, Seed: int64(client), EpisodeID: name}))
		clients.Go(func() {
			id := s.reset(object{"task": task, "seed": client, "episode_id": name})
			ready.Done()
			ready.Wait()
			for _, a := range actions {
				reward := twin.Step(a)
				s.step(id, a).has("reward", reward, "observation", twin.Observation(), "done", twin.Done(), "session_id", id)
			}
			s.get("/state?session_id="+id).has("episode_id", name, "step_count", len(actions))
		})
	}
	clients.Wait()
}
