package web

import (
	"fmt"
	"html"
	"net/http"
	"net/url"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"ticketgym/internal/agents"
	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/runs/replay"
	"ticketgym/internal/runs/report"
	"ticketgym/internal/runs/store"
	"ticketgym/internal/world/action"
)

func expect(t *testing.T, address, body string, status int, text string, header ...string) string {
	t.Helper()
	got, page := fetch(t, address, body, header...)
	if page = html.UnescapeString(page); got != status || !strings.Contains(page, text) {
		t.Errorf("%.100s: status %d, want %d and %q in:\n%.3000s", address, got, status, text, page)
	}
	return page
}

func TestBadRequestsNameTheirCause(t *testing.T) {
	db := newDB(t)
	w := newRun(db, "run", agents.Reference, "saas", 1)
	evaluate(t, w, 1, "ops/route")
	site := start(t, Config{Runs: db})
	huge := must(packSteps([]action.Action{{"text": strings.Repeat("a", 2*maxRequest)}}))
	for _, c := range []struct {
		path, body string
		status     int
		says       string
	}{
		{"/web/play?task=desk/esy", "", 422, "desk/easy"},
		{"/web/play?seed=-1", "", 422, "seed"},
		{"/web/pack?pack=../x", "", 422, "unknown pack"},
		{"/web/play?pack=real&task=desk/easy", "", 422, "ops/route"},
		{"/web/play?steps=1.abc", "", 400, "cut short"},
		{"/web/play?steps=" + huge, "", 413, "1 MiB"},
		{"/web/play", "steps=" + strings.Repeat("a", maxRequest), 413, "1 MiB"},
		{"/web/play", "tool=nothing", 400, "no such action"},
		{"/web/reference", "steps=", 409, "once your episode has ended"},
		{"/web/runs/nobody", "", 404, "no such run"},
		{"/web/runs/run/episodes/99", "", 404, "no such run or episode"},
		{"/web/runs/run/episodes/1/fork?step=2", "", 400, "from 0 to 1"},
		{"/web/play?pack=retail&seed=7&steps=" + must(packSteps([]action.Action{{}})), "", 400, "names no task"},
		{"/web/play?pick=this&seed=99999999999999999999", "", 422, "Choose a case"},
		{"/web/runs/run/", "", 200, "Episodes"},
		{"/web/", "", 200, "End and grade"},
		{"/web/nothing", "", 404, "no such page"},
		{"/web/runs?page=9999", "", 200, "Runs"},
		{"/web/play", "tool=find_customer", 422, "find_customer needs"},
	} {
		expect(t, site+c.path, c.body, c.status, c.says)
	}
}

func TestNoStoredDataWithoutADatabase(t *testing.T) {
	site := start(t, Config{})
	expect(t, site+"/web/runs", "", 200, "shows no stored runs")
	expect(t, site+"/web/runs/x/episodes/1", "", 404, "--db")
}

func TestEveryPageNeedsTheToken(t *testing.T) {
	db := newDB(t)
	evaluate(t, newRun(db, "run", agents.Reference, "saas", 1), 1, "ops/route")
	site := start(t, Config{Runs: db, Token: "s3cret"})
	for _, request := range []string{
		"/web", "/ui", "/web/play", "/web/play end=1", "/web/reference end=1", "/web/pack", "/web/runs", "/web/runs/run", "/web/runs/run/episodes",
		"/web/runs/run/episodes/1", "/web/runs/run/episodes/1/fork?step=0", "/web/compare?a=run&b=run", "/web/compare/case?a=run&b=run&a_episode=1&b_episode=1",
	} {
		path, body, _ := strings.Cut(request, " ")
		expect(t, site+path, body, 401, "Sign in", "Authorization", "Bearer guess")
		expect(t, site+path, body, 200, "ticketgym", "Authorization", "Bearer s3cret")
	}
}

func TestSigningInLeadsOnlyToThePages(t *testing.T) {
	s := &site{Config: Config{Token: "s3cret"}}
	for next, want := range map[string]string{"/web/runs?page=2": "/web/runs?page=2", "//example.invalid": "/web", `/web/../\example.invalid`: "/web"} {
		r := must(http.NewRequestWithContext(t.Context(), http.MethodPost, "/web/sign-in", nil))
		r.PostForm = url.Values{"token": {"s3cret"}, "next": {next}}
		if got := must(s.signIn(r)).redirect; got != want {
			t.Errorf("%s leads to %s", next, got)
		}
	}
}

func TestAnUnfinishedEpisodeShowsNothingOfTheKey(t *testing.T) {
	site := start(t, Config{})
	expect(t, site+after("desk/medium", 1, 0), "", 200, "<mark")
	if page := expect(t, site+after("desk/medium", 1, 1), "", 200, "End and grade"); strings.Contains(page, "<mark") || strings.Contains(page, "earned") {
		t.Error("clauses are marked before the end")
	}
}

func TestASaltedServerKeepsItsSolutions(t *testing.T) {
	private := replay.Replayer{Gym: must(envs.New("pepper")), Salt: "fingerprint"}
	expect(t, start(t, Config{Replayer: private})+"/web/reference", "end=1", 403, "private")
	expect(t, start(t, Config{Replayer: private, Reveal: true})+"/web/reference", "end=1", 200, "The reference")
}

func TestAnEpisodeOfAnotherSaltIsShownWholeButNotContinued(t *testing.T) {
	db := newDB(t)
	episodes := evaluate(t, newRun(db, "same", agents.Reference, "saas", 1), 1, "desk/easy")
	w := must(db.Create(store.Run{Settings: store.Settings{Salt: "other"}}))
	if err := w.Put(episodes...); err != nil {
		t.Fatal(err)
	}
	at := start(t, Config{Runs: db}) + address(&report.Target{Run: w.Run.ID, Episode: 2})
	expect(t, at, "", 200, `class="bubble customer"`)
	expect(t, at+"/fork?step=0", "", 409, "--salt")
}

func TestTheCurlRecipeReachesTheSameGrade(t *testing.T) {
	if _, err := exec.LookPath("curl"); err != nil {
		t.Skip("curl is not installed")
	}
	e := solved(episode.Options{Task: "desk/medium", Seed: 2})
	e.Actions[len(e.Actions)-1] = e.Call("close_ticket", map[string]any{"note": "it's $(exit 1) `done`"})
	page := expect(t, start(t, Config{})+withQuery("/web/play", queryOf(e), "steps", must(packSteps(e.Actions))), "", 200, "passed")
	command := regexp.MustCompile(`(?s)<pre id="curl">(.*?)</pre>`).FindStringSubmatch(page)[1]
	if out := must(exec.CommandContext(t.Context(), "sh", "-c", command+" --noproxy '*'").Output()); !strings.Contains(string(out), `"passed":true`) {
		t.Errorf("%s\ngave %s", command, out)
	}
}

func TestAnEpisodeTooLongForAnAddressGoesOn(t *testing.T) {
	var text strings.Builder
	for i := range 200 {
		text.WriteString(pass(fmt.Sprint(i))[:35] + " ") // which does not compress
	}
	site, steps := start(t, Config{}), ""
	for step := 1; step <= 3; step++ {
		form := url.Values{"steps": {steps}, "tool": {"search_articles"}, "arg.query": {strings.NewReplacer("a", fmt.Sprint(step), "1", "x").Replace(text.String())}}
		page := expect(t, site+"/web/play", form.Encode(), 200, fmt.Sprintf(`id="step">%d of`, step))
		steps = regexp.MustCompile(`name="steps" value="(.*?)"`).FindStringSubmatch(page)[1]
	}
	if len(steps) <= longestAddress {
		t.Errorf("the steps take only %d bytes", len(steps))
	}
}

func TestEpisodesAreFilteredAndPaged(t *testing.T) {
	db := newDB(t)
	evaluate(t, newRun(db, "idle", "cheat:idle", "saas", 0), 60, "ops/route", "b2b/easy")
	list := start(t, Config{Runs: db}) + "/web/runs/idle/episodes"
	if page := expect(t, list+"?task=ops/route&outcome=failed&failure=out+of+steps&page=2", "", 200, "51 to 60 of 60"); strings.Count(page, "ops/route seed") != 10 {
		t.Error("the second page does not have ten episodes")
	}
	expect(t, list+"?outcome=passed", "", 200, "No episode matches")
}

// BenchmarkLargeRun opens a run on a server that has never read it, and then pages through it.
func BenchmarkLargeRun(b *testing.B) {
	const size = 100_000
	db := newDB(b)
	played := evaluate(b, newRun(db, "sample", "heuristic", "saas", 0), 250, "chat/medium", "b2b/hard", "ops/resolve", "desk/medium")
	episodes := make([]store.Episode, size)
	for i := range episodes {
		episodes[i] = played[i%len(played)]
		episodes[i].Seed, episodes[i].Case = int64(i), fmt.Sprint("saas/", episodes[i].Task, "/train/", i)
	}
	if err := newRun(db, "large", "heuristic", "saas", size).Put(episodes...); err != nil {
		b.Fatal(err)
	}
	get := func(b *testing.B, address string) {
		if status, _ := fetch(b, address, ""); status != http.StatusOK {
			b.Fatal(status)
		}
	}
	b.Run("first opening", func(b *testing.B) {
		for b.Loop() {
			get(b, start(b, Config{Runs: db})+"/web/runs/large")
		}
	})
	run := start(b, Config{Runs: db}) + "/web/runs/large"
	get(b, run)
	for _, c := range [][2]string{{"later opening", ""}, {"last page", "/episodes?page=2000"}, {"filtered page", "/episodes?failure=poor+reply&page=500"}} {
		b.Run(c[0], func(b *testing.B) {
			for b.Loop() {
				get(b, run+c[1])
			}
		})
	}
}
