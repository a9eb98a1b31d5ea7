package web

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"ticketgym/internal/envs"
	"ticketgym/internal/runs/replay"
)

// onBothScreens runs a flow on a small laptop and on a phone.
func onBothScreens(t *testing.T, site string, flow func(v *visitor)) {
	for _, size := range [][2]int64{{1366, 650}, {375, 667}} {
		t.Run(fmt.Sprint(size[0]), func(t *testing.T) {
			v := visit(t, site)
			v.do(chromedp.EmulateViewport(size[0], size[1]))
			flow(v)
		})
	}
}

func (v *visitor) inView(selector string) {
	v.Helper()
	if v.script(`(r => r.top >= 0 && r.bottom <= innerHeight && r.height > 0)(document.querySelector(%s).getBoundingClientRect())`, selector) != "true" {
		v.Errorf("%s is out of view", selector)
	}
	v.snap(selector)
}

func (v *visitor) holds(selector, want string) {
	v.Helper()
	if got := v.script(`(e => e.checkVisibility() ? e.value : "hidden")(document.querySelector(%s))`, selector); got != want {
		v.Errorf("%s holds %q, want %q", selector, got, want)
	}
}

func (v *visitor) address() string { return strings.TrimPrefix(v.script("location"), v.site) }

func reply(text string) map[string]any { return map[string]any{"action_type": "reply", "text": text} }

const replyBox = `[data-tool=reply] textarea`

func TestASlipOfTheFingerCostsNoStepAndNoText(t *testing.T) {
	onBothScreens(t, start(t, Config{}), func(v *visitor) {
		v.open("/web/play?task=desk/easy&pack=retail")
		v.act(reply("One moment, please."))
		v.act(reply(" "))
		v.sees("[role=alert]", "needs text")
		v.inView("[role=alert]")
		tool := v.script(`document.querySelector("[name='arg.amount']").form.dataset.tool`)
		form := fmt.Sprintf("[data-tool=%s] ", tool)
		v.script(`document.querySelectorAll(%s).forEach(e => e.value = e.options?.[1].value ?? "ORD-1")`, form+"[name^=arg]")
		v.act(map[string]any{"action_type": tool, "amount": "4o.23"})
		v.sees("[role=alert]", "4o.23")
		v.inView("[role=alert]")
		v.holds(form+"[name='arg.amount']", "4o.23")
		v.holds(form+"input[name$=_id]", "ORD-1")
		v.sees("#step", "1 of")

		v.set("[name=seed]", "99999999999999999999")
		v.do(v.click(".picker button"))
		v.sees("#step", "1 of")
		if v.script(`document.activeElement.matches("[name=seed]:invalid")`) != "true" {
			v.Error("the form took a huge seed")
		}
	})
}

func TestUndoGivesTheTextBack(t *testing.T) {
	v := visit(t, start(t, Config{}))
	v.open("/web/play?task=desk/easy")
	v.act(reply("First line.\nSecond line."))
	v.press("#undo")
	v.sees("#step", "0 of")
	v.holds(replyBox, "First line.\nSecond line.")
}

func TestSigningInAgainKeepsTheEpisodeAndSendsWhatWasTyped(t *testing.T) {
	v := visit(t, start(t, Config{Token: "s3cret"}))
	signIn := func() {
		v.set("[name=token]", "s3cret")
		v.press("main button")
	}
	v.open("/web/play?task=desk/easy")
	signIn()
	v.act(reply("One moment, please."))
	must(chromedp.Call(v.ctx, network.ClearBrowserCookies, struct{}{}))
	v.act(reply("Sorry to keep you waiting."))
	signIn()
	v.sees("#step", "2 of")
	v.press("header button")
	signIn()
	v.sees(".bubble.agent", "Sorry to keep you waiting.")
}

func TestALongEpisodesAddressKeepsItsSteps(t *testing.T) {
	site := start(t, Config{})
	v := visit(t, site)
	v.open("/web/play?task=desk/hard")
	for step := range 3 {
		var text strings.Builder
		for i := range 60 {
			text.WriteString(pass(fmt.Sprint(step, i)) + " ") // which does not compress
		}
		v.act(map[string]any{"action_type": "search_articles", "query": text.String()})
	}
	v.press("#end")
	copied := v.address()
	if len(copied) < longestAddress || v.script(`document.querySelector("#with-steps").href`) != site+copied {
		t.Fatalf("the address has %d characters, or Reproduce gives another", len(copied))
	}
	v.press("#reference")
	other := visit(t, site)
	other.open(v.address())
	other.do(chromedp.WaitVisible(chromedp.CSS(".pair")))
	other.open("/web/pack")
	other.open(copied)
	other.do(chromedp.WaitVisible(chromedp.CSS(".verdict")))
	other.sees("#step", "4 of")
	other.press("#undo")
	other.sees("#step", "3 of")
}

func TestOptionsStayInTheAddress(t *testing.T) {
	v := visit(t, start(t, Config{}))
	kept := func() {
		t.Helper()
		for _, option := range []string{"feedback=false", "noise=0.7", "reward_mode=pass"} {
			if !strings.Contains(v.address(), option) || !strings.HasPrefix(v.address(), "/web/play?task=") {
				t.Fatalf("%s lacks %s, or does not start with its task", v.address(), option)
			}
		}
	}
	v.open("/web/play?task=desk/easy&feedback=false&noise=0.7&reward_mode=pass")
	v.act(reply("One moment, please."))
	kept()
	v.press(".picker button")
	kept()
	v.set("[name=pack]", "retail")
	v.set("[name=task]", "chat/hard")
	v.press("#another")
	kept()
	if !strings.Contains(v.address(), "task=chat%2Fhard&pack=retail") {
		t.Errorf("another case is %s", v.address())
	}
}

func TestEndAndGradeSendsTheTasksOwnEnding(t *testing.T) {
	site := start(t, Config{})
	onBothScreens(t, site, func(v *visitor) {
		for _, task := range []string{"desk/medium", "b2b/hard"} {
			v.open(after(task, 2, 1))
			v.press("#end")
			v.sees(".verdict", "passed")
			v.inView(".verdict")
		}
		v.press("#reference")
		expect(t, site+v.address(), "", 200, "The reference")

		v.open("/web/play?task=desk/easy&end=1")
		v.sees("#now", "graded before the agent had ended it")
	})
}

func TestAPrivateCasesGradeGivesNoAnswersAndNoSecondTry(t *testing.T) {
	v := visit(t, start(t, Config{Replayer: replay.Replayer{Gym: must(envs.New("pepper")), Salt: "fingerprint"}}))
	v.open("/web/play?task=desk/easy")
	v.act(reply("I have refunded $10.00."))
	v.press("#end")
	v.sees(".verdict", "failed")
	if told := strings.TrimSpace(v.text(".criteria p, #now .alert.failed, .findings, .step .alert, #undo")); told != "" {
		t.Errorf("the page shows %q", told)
	}
}

func TestAnAddressFromTheFirstReleaseStillOpens(t *testing.T) {
	address := must(os.ReadFile("../../../cmd/ticketgym/testdata/release-0.1/page-address.txt"))
	expect(t, start(t, Config{})+strings.TrimSpace(string(address)), "", 200, "1.000, passed")
}
