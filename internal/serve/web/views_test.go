package web

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"ticketgym/internal/agents"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/runs/report"
	"ticketgym/internal/runs/store"
)

var screenshots = flag.String("screenshots", "", "a folder for a picture of every view: wide and narrow, light and dark")

// after is the address of a case with the reference's steps taken, all but the last few.
func after(task string, seed int64, but int) string {
	e := solved(episode.Options{Task: task, Seed: seed})
	return withQuery("/web/play", queryOf(e), "steps", must(packSteps(e.Actions[:len(e.Actions)-but])))
}

func TestEveryViewFitsAWideAndANarrowScreen(t *testing.T) {
	db, tasks := newDB(t), []string{"chat/easy", "chat/hard", "b2b/hard", "ops/resolve", "desk/easy", "desk/hard", "queue/easy"}
	target := map[string]*report.Target{}
	for _, player := range []string{agents.Reference, "heuristic", "cheat:majority"} {
		w := newRun(db, player, player, "saas", 0)
		evaluate(t, w, 12, tasks...)
		rows, _, err := w.Page(store.Filter{Task: "desk/easy"}, 0, 1)
		if err != nil {
			t.Fatal(err)
		}
		target[player] = &report.Target{Run: w.Run.ID, Episode: rows[0].ID}
	}
	a, b, fresh := target[agents.Reference], target["heuristic"], newRun(db, "just started", "heuristic", "saas", 50).Run.ID
	imported := newRun(db, "real tickets", "cheat:majority", "real", 1)
	evaluate(t, imported, 1, "ops/route")
	run := "/web/runs/" + b.Run
	for site, views := range map[string]map[string]string{
		start(t, Config{Runs: db}): {
			"play-desk": "/web", "play-desk-midway": after("desk/medium", 3, 2), "play-desk-ended": after("desk/hard", 1, 0),
			"play-chat": after("chat/medium", 1, 1), "play-b2b": after("b2b/hard", 2, 1), "play-ops": after("ops/triage", 2, 2),
			"play-queue": after("queue/easy", 0, 10), "play-imported": "/web/play?pack=real", "play-refused": "/web/play?task=dsk",
			"runs": "/web/runs", "run": run, "run-empty": "/web/runs/" + fresh, "run-imported": "/web/runs/" + imported.Run.ID,
			"episodes": run + "/episodes?outcome=failed", "episodes-empty": run + "/episodes?outcome=unscored", "transcript": address(b),
			"compare-start": "/web/compare", "compare": "/web/compare?a=" + a.Run + "&b=" + b.Run,
			"compare-refused": "/web/compare?a=" + a.Run + "&b=" + imported.Run.ID,
			"compare-case":    address(&report.Target{Run: a.Run, Episode: a.Episode, Beside: b}),
			"pack-cases":      "/web/pack", "pack-shifts": "/web/pack?task=queue/easy", "pack-scenarios": "/web/pack?part=Scenarios",
			"pack-rules": "/web/pack?part=Rules", "pack-tools": "/web/pack?part=Tools", "pack-articles": "/web/pack?part=Articles", "pack-handbook": "/web/pack?part=Handbook", "play-handbook": "/web/play?policy=handbook",
			"pack-labels":   "/web/pack?part=Labels",
			"pack-imported": "/web/pack?pack=real", "pack-imported-rules": "/web/pack?pack=real&part=Rules",
		},
		start(t, Config{Runs: newDB(t)}): {"runs-empty": "/web/runs"},
		start(t, Config{}):               {"runs-no-database": "/web/runs"},
		start(t, Config{Token: "x"}):     {"sign-in": "/web"},
	} {
		v := visit(t, site)
		for name, path := range views {
			v.open(path)
			v.sees("h1", "")
			for _, width := range []int64{1280, 375} {
				v.do(chromedp.EmulateViewport(width, 860))
				if over := v.script("document.documentElement.scrollWidth > innerWidth"); over != "false" {
					t.Errorf("%s is wider than a screen of %d pixels", name, width)
				}
				v.photograph(fmt.Sprint(name, "-", width))
			}
		}
	}
}

func (v *visitor) photograph(name string) {
	if *screenshots == "" {
		return
	}
	for _, scheme := range []string{"light", "dark"} {
		must(chromedp.Call(v.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
		}))
		picture := must(chromedp.Run(v.ctx, chromedp.FullScreenshot(100)))
		if err := os.WriteFile(filepath.Join(*screenshots, name+"-"+scheme+".png"), picture, 0o600); err != nil {
			v.Fatal(err)
		}
	}
}

// snap takes a picture of what is on the screen now.
func (v *visitor) snap(what string) {
	if *screenshots == "" {
		return
	}
	name := regexp.MustCompile(`\W+`).ReplaceAllString(v.Name()+"-"+what, "-")
	if err := os.WriteFile(filepath.Join(*screenshots, name+".png"), must(chromedp.Run(v.ctx, chromedp.CaptureScreenshot())), 0o600); err != nil {
		v.Fatal(err)
	}
}
