package cli

import (
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"ticketgym/internal/runs/eval"
	"ticketgym/internal/runs/llm"
	"ticketgym/internal/runs/report"
	"ticketgym/internal/runs/store"
)

// A progress shows how a run is going: as a bar on a terminal, and elsewhere as a line now and then.
type progress struct {
	out io.Writer

	mu                      sync.Mutex
	bar                     *progressbar.ProgressBar
	total, done             int
	passed, unscored        int
	retries                 int
	lastLine, lastRetryNote time.Time
	incidents               map[string]int
	explained               map[string]bool
}

const noteEvery = 10 * time.Second

func (p *progress) start(run store.Run, total int) {
	p.note("run %s: %s; episodes to go: %d", run.Name, run.Label(), total)
	p.total, p.lastLine = total, time.Now()
	if f, ok := p.out.(*os.File); ok && total > 0 && term.IsTerminal(int(f.Fd())) {
		p.bar = progressbar.NewOptions(total, progressbar.OptionSetWriter(f), progressbar.OptionShowCount(),
			progressbar.OptionSetWidth(20), progressbar.OptionShowDescriptionAtLineEnd(),
			progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionSetRenderBlankState(true), progressbar.OptionClearOnFinish())
	}
}

// note prints a line above the bar. Nothing depends on progress being seen.
func (p *progress) note(format string, args ...any) {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
	_, _ = fmt.Fprintln(p.out, report.Plain(fmt.Sprintf(format, args...)))
}

func (p *progress) retrying(err *llm.Error, wait time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.retries++
	if time.Since(p.lastRetryNote) >= noteEvery {
		p.lastRetryNote = time.Now()
		p.note("retrying in %s: %v", wait.Round(100*time.Millisecond), err)
	}
	p.show()
}

func (p *progress) add(results []eval.Result) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.done += len(results)
	for _, r := range results {
		switch r.Status {
		case store.Passed:
			p.passed++
		case store.Unscored:
			p.unscored++
			p.explain(r)
		}
		if r.Status != store.Unscored && r.Transcript.Error != "" && p.first("bot") {
			p.note("%s seed %d scores 0: %s", r.Task, r.Seed, r.Transcript.Error)
		}
		p.warn(r.Incidents)
	}
	p.show()
}

// first reports whether a cause or an incident is yet to be explained, which it then will have been.
func (p *progress) first(key string) bool {
	if p.explained == nil {
		p.explained = map[string]bool{}
	}
	seen := p.explained[key]
	p.explained[key] = true
	return !seen
}

// explain gives the first unscored episode of each cause in full.
func (p *progress) explain(r eval.Result) {
	if p.first(r.Cause) {
		p.note("%s seed %d is unscored: %v", r.Task, r.Seed, r.Failure)
	}
}

// warn tells at once of the incidents that suggest a faulty set-up, since a run may take hours and money.
func (p *progress) warn(incidents map[string]int) {
	if p.incidents == nil {
		p.incidents = map[string]int{}
	}
	for key, count := range incidents {
		p.incidents[key] += count
	}
	for _, key := range []string{store.CallInText, store.ContextDropped, store.ContentFiltered, store.VoiceUnanswered} {
		if incidents[key] > 0 && p.first(key) {
			p.note("warning: %s", store.ExplainIncident(key, incidents[key]))
		}
	}
}

// sumUp lists the incidents, for a command that prints no summary.
func (p *progress) sumUp() {
	for _, key := range slices.Sorted(maps.Keys(p.incidents)) {
		p.note("%s", store.ExplainIncident(key, p.incidents[key]))
	}
}

func (p *progress) show() {
	counts := fmt.Sprintf("%d passed, %d unscored, %d retries", p.passed, p.unscored, p.retries)
	if p.bar != nil {
		p.bar.Describe(counts)
		_ = p.bar.Set(p.done)
	} else if p.total > 0 && (p.done == p.total || time.Since(p.lastLine) >= noteEvery) {
		p.lastLine = time.Now()
		p.note("%d/%d episodes: %s", p.done, p.total, counts)
	}
}

func (p *progress) stop() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}
