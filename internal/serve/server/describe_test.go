package server

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"

	"ticketgym/internal/envs"
)

func TestEveryMountDescribesItself(t *testing.T) {
	s := start(t, Config{})
	s.get("/").has("status", "ok", "environment", "ticketgym", "version", "1.2.3").says("tasks", "chat/easy").says("tasks", "desk/hard")
	s.get("/schema").has("", s.get("/desk/schema").at(""))
	start(t, Config{Task: "b2b/hard"}).get("/schema").has("", s.get("/b2b/schema").at(""))
	s.get("/ops/tasks").has("tasks.2.id", "ops/resolve", "tasks.2.max_steps", 12, "tasks.2.difficulty", "hard", "tasks.3", absent)
	for _, v := range envs.Environments {
		base := "/" + v.Name
		s.get(base).has("environment", v.Name, "tasks.0", v.Tasks[0].ID)
		s.get(base+"/").has("environment", v.Name)
		s.get(base+"/health").has("", object{"status": "healthy"})
		s.get(base+"/metadata").has("name", v.Name, "description", v.About, "version", "1.2.3")
		s.get(base+"/tasks").has("tasks.0.name", v.Tasks[0].Name, "tasks.0.display_name", v.Tasks[0].DisplayName, "tasks.0.description", v.Tasks[0].Description)
		s.get(base+"/openapi.json").has("openapi", "3.1.0", "info.version", "1.0.0", "servers.0.url", base).
			says("paths./reset", "post").says("paths./step", "post").says("paths./state", "get")
		schema := s.get(base+"/schema").has("action.required", []string{"action_type"})
		if schema.at("action.title") == "Action" {
			t.Errorf("%s: a client would take the action for a tool call", v.Name)
		}
	}
}

func TestWhatIsSentFitsTheSchemas(t *testing.T) {
	s := start(t, Config{})
	for _, task := range allTasks() {
		document, schemas := s.get("/"+task.Env.Name+"/schema"), map[string]*jsonschema.Resolved{}
		for _, name := range []string{"action", "observation", "state", "reset"} {
			var schema jsonschema.Schema
			if err := json.Unmarshal([]byte(text(document.has(name+".$schema", dialect).at(name))), &schema); err != nil {
				t.Fatal(err)
			}
			schemas[name] = must(schema.Resolve(nil)) // fails on a reference that is not local
		}
		fits := func(name string, value any) {
			t.Helper()
			sent := reply{t: t, text: text(value)}
			if err := schemas[name].Validate(sent.at("")); err != nil {
				t.Errorf("%s: %s: %.400v", task.ID, name, err)
			}
		}
		p := s.dial("/ws")
		check := func(r reply) {
			t.Helper()
			observation, state := r.at("data.observation").(object), p.ask("state", nil).at("data").(object)
			for _, key := range []string{"tools", "tool_name", "session_id"} {
				if strings.Contains(text(observation)+text(state), `"`+key+`":`) {
					t.Errorf("%s sends the key %q", task.ID, key)
				}
			}
			observation["reward"], observation["done"] = r.at("data.reward"), r.at("data.done")
			fits("observation", observation)
			fits("state", state)
		}
		options := object{"task": task.ID, "seed": 2}
		fits("reset", options)
		check(p.ask("reset", options))
		for _, a := range solved(task.ID, 2).Actions {
			fits("action", a)
			check(p.ask("step", a))
		}
		p.ask("reset", options)
		check(p.ask("step", object{"action_type": "dance"}))
	}
}

func TestABrowserIsSentToTheWebPages(t *testing.T) {
	pages := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusTeapot) })
	s := start(t, Config{Web: pages, Token: "secret"})
	if to := s.get("/", "Accept", "text/html").is(302).header.Get("Location"); to != "/web" {
		t.Errorf("sent to %q", to)
	}
	for _, path := range []string{"/web", "/web/runs", "/ui"} {
		s.get(path).is(http.StatusTeapot)
	}
	s.get("/website").is(401)
}

func TestTheTaskAPI(t *testing.T) {
	s := start(t, Config{})
	if names := s.get("/list_environments").at("").([]any); len(names) != len(envs.Environments) || !slices.Contains(names, "desk") {
		t.Errorf("the root lists %v", names)
	}
	s.get("/ops/list_environments").has("", []string{"ops"})
	s.get("/ops/chat/splits").is(404)
	for _, base := range []string{"/ops", "/ops/ops"} {
		s.get(base+"/splits").has("0", object{"name": "train", "type": "train"}, "2.name", "test")
		s.post(base+"/num_tasks", `{"split":"test"}`).has("num_tasks", 1000)
		entry := s.post(base+"/task", `{"split":"test","index":999}`).at("task")
		s.post(base+"/tasks", `{"split":"test"}`).has("env_name", "ops", "tasks.999", entry, "tasks.1000", absent)
		s.post(base+"/task_range", `{"split":"test","start":998,"stop":5000}`).has("tasks.1", entry, "tasks.2", absent)
		s.post(base+"/task_range", `{"split":"test","start":-1}`).has("tasks", []any{entry})
		s.post(base+"/task_range", `{"split":"test","start":5,"stop":2}`).has("tasks", []any{})
		s.post(base+"/task", `{"task":"resolve","index":0}`).has("task.task", "ops/resolve")
		s.post("/reset", entry).has("observation", s.post("/ops/reset", `{"split":"test","index":999}`).at("observation"))
		s.post(base+"/task", `{"split":"test","index":1000}`).is(422)
		s.post(base+"/task", `{"split":"test"}`).is(422)
		s.post(base+"/num_tasks", `{"split":"dev"}`).is(422).says("detail.0.msg", "validation")
	}
}
