package eval_test

import (
	"net/http"
	"strings"
	"testing"

	"ticketgym/internal/runs/llm/llmtest"
)

func TestTrainingChatsTakeEachShape(t *testing.T) {
	u := newUser(t)
	const chats = "rollout --format messages" + oneDeskCase
	for flags, c := range map[string]struct{ has, lacks string }{
		"":                    {`"name":"reply","arguments":"{`, `"reasoning_content"`},
		" --arguments object": {`"name":"reply","arguments":{"text":`, `"arguments":"`},
		" --replies text":     {`{"role":"user","content":"Customer: `, `"name":"reply","arguments"`},
	} {
		if line, _ := u.run(0, chats+flags); !strings.Contains(line, c.has) || strings.Contains(line, c.lacks) || !strings.Contains(line, `"passed":true`) {
			t.Errorf("%q gave %s", flags, line)
		}
	}
	u.fails(2, "needs --format messages", "rollout --arguments object")
	u.fails(2, "--agent reference", "rollout --format messages --reasoning")
}

func TestRejectionSamplingKeepsPassesWithTheModelsOwnReasoning(t *testing.T) {
	u := newUser(t)
	_, endpoint := model(t, func(llmtest.Request) http.HandlerFunc {
		return llmtest.Message(`{"reasoning":"It is about money.",`+routeCall+`}`, "tool_calls")
	})
	const chats = "rollout --task ops/route -n 20 --format messages"
	all, _ := u.run(0, chats+endpoint)
	kept, _ := u.run(0, chats+" --passed-only --reasoning"+endpoint)
	n := strings.Count(kept, "\n")
	if n == 0 || n == 20 || n != strings.Count(all, `"passed":true`) || strings.Count(kept, `"reasoning_content":"It is about money."`) != n || strings.Contains(all, "about money.") {
		t.Errorf("kept %s", kept)
	}
}

func TestEveryPackThatIsGivenIsPlayedOrRefused(t *testing.T) {
	u := newUser(t)
	const flags = " --task ops/route -n 2 --pack saas --pack retail"
	if lines, _ := u.run(0, "rollout"+flags); strings.Count(lines, "\n") != 4 || !strings.Contains(lines, `"pack":"saas"`) || !strings.Contains(lines, `"pack":"retail"`) {
		t.Errorf("printed %s", lines)
	}
	u.fails(2, "plays one pack", "eval"+flags)
}

func TestEvalWithNoFlagsPlaysTheFifteenPublishedTasks(t *testing.T) {
	u := newUser(t)
	u.run(0, "eval --name a -n 1")
	if run, episodes := u.stored("a"); len(episodes) != 15 || run.Settings.Packs[0].Name != "saas" {
		t.Errorf("played %v", run.Plans)
	}
}
