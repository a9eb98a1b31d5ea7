package web

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"ticketgym/internal/agents"
	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/runs/replay"
	"ticketgym/internal/runs/report"
)

func TestPlayEveryEnvironmentThroughItsForms(t *testing.T) {
	site := start(t, Config{})
	tasks := map[string]string{"chat": "chat/medium", "b2b": "b2b/hard", "ops": "ops/triage", "desk": "desk/medium", "queue": "queue/easy"}
	for _, e := range envs.Environments {
		t.Run(e.Name, func(t *testing.T) {
			v := visit(t, site)
			v.open("/ui")
			v.set("[name=pack]", "retail")
			v.set("[name=task]", tasks[e.Name])
			v.set("[name=seed]", "7")
			v.press(".controls button")
			v.sees(".paper", "Policy")
			right := solved(episode.Options{Task: tasks[e.Name], Pack: "retail", Seed: 7})
			for _, a := range right.Actions {
				v.act(a)
			}
			v.sees(".verdict", "1.000\npassed")
			v.sees("#return", fmt.Sprintf("%.3f", right.Return()))
			for _, c := range right.Finish().Criteria {
				v.sees(".criteria", c.Reason)
			}
			v.press("#reference")
			v.sees(".pair > :last-child .verdict", "passed")
		})
	}
}

func TestAnExpertCaseOfEachPackIsPlayedToAPass(t *testing.T) {
	site, played := start(t, Config{}), 0
	for _, name := range gym.PackNames() {
		options := episode.Options{Task: "desk/expert", Pack: name, Seed: 1}
		if _, err := gym.Reset(options); err != nil {
			continue // it has no such cases
		}
		played++
		t.Run(name, func(t *testing.T) {
			v := visit(t, site)
			v.open("/web/play?task=desk/expert&seed=1&pack=" + name)
			for _, a := range solved(options).Actions {
				v.act(a)
			}
			v.sees(".verdict", "passed")
			v.photograph("expert-" + name)
		})
	}
	if played == 0 {
		t.Error("no pack has expert cases")
	}
}

func TestFromTheLeaderboardToAFailedTranscriptToAFork(t *testing.T) {
	db := newDB(t)
	evaluate(t, newRun(db, "right", agents.Reference, "saas", 3), 3, "desk/easy")
	evaluate(t, newRun(db, "rude", "cheat:insult", "saas", 3), 3, "desk/easy")
	v := visit(t, start(t, Config{Runs: db}))
	v.open("/web")
	v.follow("Runs")
	v.sees("tbody tr:first-child", "right")
	v.follow("rude")
	v.follow("rule: conduct")
	v.sees("tbody", "failed")
	v.follow("desk/easy seed 1")
	v.sees(".verdict", "failed")
	v.sees("mark.failed", "")

	// The first step is the reference's, so its other steps pass from there.
	v.follow("Continue from this step")
	v.sees("#step", "1 of")
	for _, a := range solved(episode.Options{Task: "desk/easy", Seed: 1}).Actions[1:] {
		v.act(a)
	}
	v.sees(".verdict", "passed")
	v.sees("mark.passed", "")

	v.follow("Compare")
	v.press(".controls button")
	v.sees("main", "3 got worse and 0 better")
	v.follow("desk/easy seed 2")
	v.sees(".pair > :first-child .verdict", "passed")
	v.sees(".pair > :last-child .verdict", "failed")
}

func TestAShiftIsWorkedFromItsInboxAndByKeyboard(t *testing.T) {
	v := visit(t, start(t, Config{}))
	v.open("/web/play?task=queue/easy")
	id := v.script(`document.querySelector(".inbox button").value`)
	v.script(`document.querySelector(".paper").scrollTop = 200`)
	v.press(".inbox button")
	if place := v.script(`document.querySelector(".paper").scrollTop`); place != "200" {
		t.Errorf("a step moved the policy from 200 to %s", place)
	}
	v.sees(".bubble.customer", "")
	v.do(chromedp.KeyEvent(kb.Tab + kb.Tab + kb.ArrowDown + kb.Tab + kb.ArrowDown + kb.Tab))
	v.load(chromedp.KeyEvent(kb.Enter))
	v.sees(".inbox .assigned", id)
	v.press("#undo")
	v.sees("#step", "1 of")
}

func TestMarkupShowsAsText(t *testing.T) {
	db := newDB(t)
	w := newRun(db, markup, "cheat:idle", "marked", 1)
	evaluate(t, w, 1, "ops/route")
	v := visit(t, start(t, Config{Runs: db}))
	plain := func(selector string) {
		t.Helper()
		v.sees(selector, markup)
		if n := v.script(`document.querySelectorAll("main img, main script").length`); n != "0" {
			t.Errorf("%s: markup made %s elements", selector, n)
		}
	}
	v.open("/web/play?task=chat/easy")
	v.act(map[string]any{"action_type": "respond", "message": markup})
	plain(".bubble.agent")
	v.set("[name=pack]", "marked") // which lacks the task that is picked
	v.press(".controls button")
	for _, selector := range []string{".ticket h2", ".bubble.customer", ".paper"} {
		plain(selector)
	}
	v.act(map[string]any{"action_type": "route", "department": markup})
	plain(".step")
	v.sees(".verdict", "passed")
	for _, path := range []string{"/web/pack?pack=marked", "/web/pack?pack=marked&part=Labels", "/web/compare", "/web/runs", "/web/runs/" + w.Run.ID + "/episodes/1"} {
		v.open(path)
		plain("main")
	}

	file := filepath.Join(t.TempDir(), "report.html")
	out := must(os.Create(file))
	defer out.Close()
	if err := must(report.New(must(db.Runs()), report.Limits{})).WriteHTML(out, replay.Replayer{Gym: gym}); err != nil {
		t.Fatal(err)
	}
	v = visit(t, "file://"+file)
	v.open("")
	plain("td")
	v.do(v.click(".example summary"))
	plain(".bubble.customer")
}

func TestThePolicyStopsAnInlineScript(t *testing.T) {
	site := start(t, Config{})
	v := visit(t, site)
	v.expected = "Content Security Policy"
	v.open("/web")
	if ran := v.script(`(document.body.append(Object.assign(document.createElement("script"), {text: "window.ran = true"})), window.ran)`); ran != "undefined" {
		t.Error("an inline script ran")
	}
}

func TestTheTokenIsEnteredOnce(t *testing.T) {
	site := start(t, Config{Token: "s3cret", Runs: newDB(t)})
	v := visit(t, site)
	v.open("/web/play?task=ops/route&seed=4")
	v.set("[name=token]", "guess")
	v.press("main button")
	v.sees("[role=alert]", "not this server's token")
	v.set("[name=token]", "s3cret")
	v.press("main button")
	v.sees("h1", "ops/route seed 4")
	v.press("#end")
	v.sees(".verdict", "failed")
	if page := v.script("document.documentElement.outerHTML + document.cookie + location"); strings.Contains(page, "s3cret") {
		t.Error("the page shows the token")
	}

	other := visit(t, site)
	other.open("/web/runs")
	other.sees("h1", "Sign in")
	v.press("header button")
	v.sees("h1", "Sign in")
}

func TestTwoVisitorsNeverShareAnEpisode(t *testing.T) {
	site := start(t, Config{})
	visitors := []*visitor{visit(t, site), visit(t, site)}
	for _, v := range visitors {
		v.open("/web/play?task=chat/medium&seed=1")
	}
	for i, v := range visitors {
		v.act(map[string]any{"action_type": "respond", "message": fmt.Sprint("Hello from visitor ", i)})
	}
	for i, v := range visitors {
		v.load(chromedp.Reload())
		if got := v.text(".bubble.agent"); got != fmt.Sprint("Hello from visitor ", i) {
			t.Errorf("visitor %d sees %q", i, got)
		}
	}
}

func TestARunInProgressUpdatesByItself(t *testing.T) {
	db := newDB(t)
	w := newRun(db, "growing", agents.Reference, "saas", 4)
	v := visit(t, start(t, Config{Runs: db}))
	v.open(address(&report.Target{Run: w.Run.ID}))
	v.sees("main", "No episodes yet")
	evaluate(t, w, 3, "ops/route")
	v.do(chromedp.WaitVisible(chromedp.CSS("table")))
	v.sees(".progress", "3 of 4")
}
