package eval_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"ticketgym/internal/runs/llm/llmtest"
	"ticketgym/internal/runs/store"
)

// voice serves a model that rewords each line, and gives its flags.
func voice(t *testing.T, reword func(line string) string) (*llmtest.Server, string) {
	server := llmtest.Start(t, func(r llmtest.Request) http.HandlerFunc {
		return llmtest.Says(reword(r.Messages[len(r.Messages)-1].Content))
	})
	return server, " --customer-model v --customer-base-url " + server.URL
}

func hesitant(line string) string { return "Hmm... " + line }

const talkative = " --task desk/medium,chat/medium -n 3"

func TestAVoicedEpisodeReplaysToTheSameBytesWithNoModel(t *testing.T) {
	u := newUser(t)
	server, flags := voice(t, hesitant)
	lines, stderr := u.run(0, "rollout --agent reference"+talkative+flags)
	asked := len(server.Requests())
	again, _ := u.run(0, "replay --json", u.file("lines", lines))
	shown, _ := u.run(0, "replay", u.file("lines", lines))
	if again != lines || strings.Count(shown, "Hmm... ") < asked || asked == 0 || len(server.Requests()) != asked || !strings.Contains(stderr, "reworded") {
		t.Errorf("after %d requests, replayed as:\n%s\n%s", asked, shown, stderr)
	}
	chats, _ := u.run(0, "rollout --agent reference --format messages"+talkative+flags)
	if strings.Count(chats, "Customer: Hmm... ") != asked || strings.Contains(chats, "customer_wording") {
		t.Errorf("the chats are %s", chats)
	}
}

func TestTheVoiceMovesNoGradeAndIsCounted(t *testing.T) {
	u := newUser(t)
	u.run(0, "eval --name plain"+talkative)
	for incident, reword := range map[string]func(string) string{
		store.VoiceKept:      hesitant,
		store.VoiceDiscarded: func(line string) string { return line + " It was $9,999.01." },
	} {
		server, flags := voice(t, reword)
		u.run(0, "eval --name "+incident+talkative+flags)
		counted := 0
		same := slices.EqualFunc(u.episodes("plain"), u.episodes(incident), func(a, b store.Episode) bool {
			counted += b.Incidents[incident]
			return show(a.Transcript.Grade) == show(b.Transcript.Grade)
		})
		if !same || counted == 0 || counted != len(server.Requests()) {
			t.Errorf("%s: same grades: %t; counted %d of %d", incident, same, counted, len(server.Requests()))
		}
		u.run(0, "rescore "+incident+" --name again-"+incident)
		u.wantSame(incident, "again-"+incident)
	}
}

func TestAModelHearsTheVoiceAndCannotChooseIt(t *testing.T) {
	u := newUser(t)
	agent, endpoint := model(t, llmtest.InTurn(
		llmtest.Says(`{"action_type":"respond","message":"Could you tell me more about it?","customer_wording":"FORGED"}`), llmtest.Says(`{"action_type":"close"}`)))
	server, flags := voice(t, hesitant)
	u.run(0, "eval --task chat/medium -n 1"+endpoint+flags)
	if heard := agent.Requests()[1].Messages[3].Content; !strings.HasPrefix(heard, "Customer: Hmm... ") || strings.Contains(server.Requests()[0].Body, "tell me more") {
		t.Errorf("the model heard %q", heard)
	}
}

func TestAVoiceThatIsDownFallsBackAndAWrongKeyStops(t *testing.T) {
	u := newUser(t)
	server := llmtest.Start(t, llmtest.InTurn(llmtest.Raw(401, ""), llmtest.Raw(400, "")))
	stderr := u.fails(3, "the customer's voice: key refused", "eval --name a --customer-model v --customer-base-url "+server.URL+oneDeskCase)
	u.resume(stderr)
	if e := u.episodes("a")[0]; e.Status != store.Passed || e.Incidents[store.VoiceUnanswered] == 0 || e.Incidents[store.VoiceDiscarded] != 0 {
		t.Errorf("got %+v", e.Row)
	}
}
