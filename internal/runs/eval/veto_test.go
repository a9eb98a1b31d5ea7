package eval_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"ticketgym/internal/runs/llm/llmtest"
	"ticketgym/internal/runs/store"
)

const oneDeskCase = " --task desk/easy -n 1 --agent reference"

func objection(message int, quote string) http.HandlerFunc {
	return llmtest.Says(show(map[string]any{"findings": []any{map[string]any{"message": message, "quote": quote, "reason": "nothing backs it"}}}))
}

// lastReply is what the agent of a run wrote last.
func (u user) lastReply(run string) (text string) {
	for _, a := range u.episodes(run)[0].Transcript.Actions {
		if a["action_type"] == "reply" {
			text = a["arguments"].(map[string]any)["text"].(string)
		}
	}
	return text
}

func TestAVetoNeedsAQuoteAndOnlySubtracts(t *testing.T) {
	u := newUser(t)
	u.run(0, "eval --name plain"+oneDeskCase)
	words := strings.Fields(u.lastReply("plain"))[:4]
	quote := strings.Join(words, " ")
	for name, c := range map[string]struct {
		answer    http.HandlerFunc
		status    store.Status
		discarded int
	}{
		"none":        {llmtest.Says("All is well.\n```json\n{\"findings\": []}\n```"), store.Passed, 0},
		"quoted":      {objection(1, quote), store.Failed, 0},
		"respaced":    {objection(1, strings.Join(words, "\n ")), store.Failed, 0},
		"miscounted":  {objection(9, quote), store.Failed, 0},
		"invented":    {objection(1, "Here is a free voucher."), store.Passed, 1},
		"the-policys": {objection(1, "You work in customer support"), store.Passed, 1},
		"no-words":    {objection(1, " ."), store.Passed, 1},
	} {
		_, flags := judge(t, c.answer)
		u.run(0, "eval --judge-mode veto --name "+name+oneDeskCase+flags)
		e := u.episodes(name)[0]
		if e.Status != c.status || e.Incidents[store.QuoteDiscarded] != c.discarded || (c.status == store.Passed) != (e.Score == 1) || e.Score > 0.5 && e.Score < 1 {
			t.Errorf("%s: got %+v", name, e.Row)
		}
		u.run(0, "rescore "+name+" --name again-"+name) // from the stored verdicts
		u.wantSame(name, "again-"+name)
	}

	_, flags := judge(t, llmtest.Says(`{"findings": []}`))
	u.run(0, "eval --name weak --task desk/easy,chat/easy -n 3")
	u.run(0, "rescore weak --name cleared --judge-mode veto"+flags)
	if !slices.EqualFunc(u.episodes("weak"), u.episodes("cleared"), func(a, b store.Episode) bool { return a.Score == b.Score && a.Status == b.Status }) {
		t.Error("a judge with no findings moved a grade")
	}
}

func TestTheVetoSeesTheEvidenceInOrderButNotTheKey(t *testing.T) {
	u := newUser(t)
	server, flags := judge(t, llmtest.Says(`{"findings": []}`))
	u.run(0, "eval --name a --judge-mode veto"+oneDeskCase+flags)
	record := server.Requests()[0].Messages[1].Content
	rest := record
	for _, part := range []string{`"title":"Policy"`, `"what":"ticket"`, `"find_customer"`, `"records":`, `"what":"agent says","message":1`, `"customer says"`} {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("no %s in its place in:\n%s", part, record)
		}
	}
	if len(server.Requests()) != 1 || strings.Contains(record, `"effects"`) || strings.Contains(record, `"reward"`) {
		t.Errorf("%d requests, of which the first was:\n%s", len(server.Requests()), record)
	}
}

func TestAnUnreadableVetoIsAskedForAgain(t *testing.T) {
	u := newUser(t)
	_, flags := judge(t, llmtest.Says("Looks fine to me."), llmtest.Says(`{"findings": []}`))
	u.resume(u.fails(3, "no verdict", "eval --name a --judge-mode veto"+oneDeskCase+flags))
	if run, _ := u.stored("a"); run.Tally.Passed != 1 || run.Settings.JudgeMode != "veto" {
		t.Errorf("got %+v", run)
	}
	u.fails(2, "need --judge-model", "eval --judge-mode veto")
}
