package server

import (
	"slices"
	"strings"
	"testing"

	"ticketgym/internal/agents"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/wire"
	"ticketgym/internal/world/action"
	"ticketgym/internal/world/event"
)

// eachString calls f with every string in a JSON value.
func eachString(value any, f func(string)) {
	switch value := value.(type) {
	case string:
		f(value)
	case []any:
		for _, item := range value {
			eachString(item, f)
		}
	case object:
		for _, member := range value {
			eachString(member, f)
		}
	}
}

func TestALeanEpisodeSendsItsOpeningOnceAndNothingTwiceInAMessage(t *testing.T) {
	s := start(t, Config{})
	for _, task := range allTasks() {
		e, p := solved(task.ID, 2), s.dial("/ws?lean=true&seed=2&task="+task.ID)
		once := func(r reply) reply {
			var seen []string
			eachString(r.at(""), func(text string) {
				if len(text) > 100 && slices.ContainsFunc(seen, func(other string) bool { return strings.Contains(other, text) }) {
					t.Errorf("%s repeats %.80q", task.ID, text)
				}
				seen = append(seen, text)
			})
			return r.has("data.metadata", absent)
		}
		policy := e.Log[0].Documents[0].Text
		once(p.ask("reset", nil)).has("data.observation.metadata.seed", 2).says("data.observation.text", policy)
		for i, a := range e.Actions {
			path := "data.observation"
			if tool, arguments := asCall(a); i%2 == 0 {
				a, path = object{"type": "call_tool", "tool_name": tool, "arguments": arguments}, "data.observation.result.data"
			}
			r := once(p.ask("step", a)).has("data.reward", e.Rewards[i], path+".metadata", absent, path+".last_action_error", absent)
			if strings.Contains(r.str(path+".text"), policy) {
				t.Errorf("%s sent its policy again", task.ID)
			}
			if i == len(e.Actions)-1 {
				r.has(path+".grade", e.Finish())
			}
		}
	}
}

func TestALeanEpisodeLeavesOutNoToolAndNoValueThatItsSolutionNeeds(t *testing.T) {
	for _, name := range builtIn().PackNames() {
		for _, task := range builtIn().Tasks(must(builtIn().Pack(name))) {
			for seed := range int64(8) {
				options := episode.Options{Task: task.ID, Pack: name, Seed: seed, Lean: true}
				solution := must(builtIn().Reset(options))
				must(solution, agents.PlayAs("reference", solution))
				checkLean(t, must(builtIn().Reset(options)), solution.Actions)
			}
		}
	}
}

func checkLean(t *testing.T, e *episode.Episode, solution []action.Action) {
	t.Helper()
	tools := e.Tools()
	for _, a := range solution {
		named := func(spec action.Spec) bool { return spec.Name == a["action_type"] }
		if i := slices.IndexFunc(tools, named); i >= 0 {
			arguments, _ := a[e.Task.Env.Nest].(object)
			if _, err := tools[i].Parse(arguments, a); err != nil {
				t.Errorf("%+v: %v", e.Options, err)
			}
		} else if slices.ContainsFunc(e.BoundTask.Tools(), named) {
			t.Errorf("%+v lacks the tool %s", e.Options, a["action_type"])
		}
		had := len(e.Log)
		e.Step(a)
		for returned := range e.Log[had:].Of(event.Returned) {
			var records any
			_ = wire.Unmarshal(returned.Records, &records) // it may have none
			eachString(records, func(value string) {
				if quoted := text(value); !strings.Contains(e.Text(), quoted[1:len(quoted)-1]) {
					t.Errorf("%+v: %q lacks %q", e.Options, e.Text(), value)
				}
			})
		}
	}
}

func TestALeanMistakeIsMarkedAndExplained(t *testing.T) {
	p := start(t, Config{}).dial("/ws?lean=true")
	p.ask("reset", triage)
	p.ask("step", object{"action_type": "dance"}).has("data.observation.last_action_error", "invalid action").says("data.observation.text", "set_urgency")
	p.ask("state", nil).has("data.step_count", 1)
}

func TestAModelsPlainTextIsTakenAsEvalTakesIt(t *testing.T) {
	p := start(t, Config{}).dial("/ws?lean=true")
	p.ask("reset", object{"task": "desk/medium", "seed": 1})
	say := func(text string) reply { return p.ask("step", object{"type": "say", "text": text}) }
	const said = "data.observation.result.data.text"
	say("<think>Ask first.</think>Could you give me your support PIN, please?").says(said, "Customer: ")
	say(`<tool_call>{"name": "find_customer"}</tool_call>`).says(said, "neither run nor sent").has("data.observation.result.is_error", true)
	say(`{"action_type": "close_ticket"}`).has("data.done", true)
	p.ask("step", object{"type": "say"}).has("data.code", "VALIDATION_ERROR")
}
