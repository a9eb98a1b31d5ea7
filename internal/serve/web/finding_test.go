package web

import (
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"ticketgym/internal/agents"
)

func TestOnASmallLaptopThePolicyAndTheInboxHaveRoom(t *testing.T) {
	v := visit(t, start(t, Config{}))
	v.do(chromedp.EmulateViewport(1366, 650))
	v.open("/web/play?task=desk/hard")
	v.script(`document.querySelector(".paper").scrollTop = 700`)
	v.act(reply("One moment, please."))
	v.snap("policy")
	height, place := must(strconv.Atoi(v.script(`document.querySelector(".paper").clientHeight`))), v.script(`document.querySelector(".paper").scrollTop`)
	if height < 450 || place != "700" {
		t.Errorf("the policy has %d pixels, and a step moved it from 700 to %s", height, place)
	}
	v.open("/web/play?task=queue/hard")
	for range 6 {
		v.press("#inbox .unread")
	}
	v.inView(".step:has(.bubble):not(:has(~ .step)) .bubble")
	v.act(map[string]any{"action_type": "list_tickets"})
	v.inView("#inbox")
	if rows := must(strconv.ParseFloat(v.script(`Math.max(innerHeight * 0.36, 220) / document.querySelector("#inbox button").offsetHeight`), 64)); rows < 8 {
		t.Errorf("the inbox has room for %.1f rows", rows)
	}
}

func TestTabReachesTheToolsThatLookUp(t *testing.T) {
	v := visit(t, start(t, Config{}))
	v.open("/web/play?task=desk/easy#now")
	v.do(chromedp.KeyEvent(kb.Tab + kb.Enter + kb.Tab + " "))
	if got := v.script(`document.querySelector(".tools details:has(:checked) summary").innerText + document.querySelectorAll(".tools :checked").length`); !strings.HasPrefix(got, lookUp) || !strings.HasSuffix(got, "1") {
		t.Errorf("the keys chose among %q", got)
	}
}

func TestEpisodesAreFoundAndWalkedThrough(t *testing.T) {
	db := newDB(t)
	const name = "qwen3-32b-instruct-grpo-lr3e-6-kl0.01-curriculum-desk-medium-checkpoint-004500"
	evaluate(t, newRun(db, name, "cheat:insult", "saas", 0), 2, "desk/easy", "desk/hard", "chat/easy")
	onBothScreens(t, start(t, Config{Runs: db}), func(v *visitor) {
		v.open("/web/runs/")
		if v.script(`(a => a.getBoundingClientRect().right <= a.parentNode.getBoundingClientRect().right + 1)(document.querySelector("td a"))`) != "true" {
			v.Error("the run's name is cut")
		}
		v.follow("004500")
		v.follow("Episodes")
		v.set("[name=environment]", "desk")
		v.press(".filters button")
		v.sees("#list h2", "4 episodes")
		v.follow("desk/easy seed 1")
		v.inView(".verdict")
		v.do(v.click("aside .alert a"))
		v.inView(".step.wrong .turn")
		v.follow("Next")
		v.follow("Next")
		v.sees("h1", "desk/hard seed 1")
		if v.text("[rel=next]") != "" {
			v.Error("the walk leaves the filter")
		}
	})
}

func TestAComparisonKeepsThePlace(t *testing.T) {
	db := newDB(t)
	evaluate(t, newRun(db, "right", agents.Reference, "saas", 0), 60, "ops/route")
	evaluate(t, newRun(db, "idle", "cheat:idle", "saas", 0), 60, "ops/route")
	onBothScreens(t, start(t, Config{Runs: db}), func(v *visitor) {
		v.open("/web/compare?a=right&b=idle")
		v.follow("Next")
		v.inView("#list h3")
		v.follow("ops/route seed 55")
		v.follow("Next")
		v.sees("h1", "ops/route seed 56")
		v.follow("Back to the comparison")
		v.sees(".pager", "51 to 60 of 60")
	})
}

func TestThePacksPageHasEveryRuleAndLeadsToCases(t *testing.T) {
	v := visit(t, start(t, Config{}))
	v.open("/web/play?pack=retail")
	v.follow("Pack")
	v.sees("main", "Pack retail")
	v.follow("Rules")
	for _, text := range []string{"SLA minutes", "identity", "consent"} {
		v.sees("main h2, main code", text)
	}
	v.follow("Articles")
	p := must(gym.Pack("retail"))
	v.sees("main", p.Pages[0].Title)
	v.follow("Handbook")
	v.press("td a")
	v.sees(".lines", "")
	v.follow("Scenarios")
	if strings.ContainsAny(v.text("table"), "{[|") {
		t.Error("a description shows its template")
	}
	last := p.Scenarios[len(p.Scenarios)-1].ID
	v.follow(last)
	v.holds("[name=scenario]", last)
	v.sees("#step", "0 of")
}
