package check

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/grading/grade"
	"ticketgym/internal/wire"
	"ticketgym/internal/world/action"
)

// The corpora are model-written, without sight of the grader or the reference's phrases. Run with -v for the figures.

func eachCorpus[T any](t *testing.T, pattern string, measure func(*testing.T, []T)) {
	files, _ := filepath.Glob(filepath.Join("testdata", "fairness", pattern))
	if len(files) == 0 {
		t.Fatal("no corpus")
	}
	for _, file := range files {
		content, _ := os.ReadFile(file)
		var lines []T
		for line := range strings.Lines(string(content)) {
			lines = append(lines, *new(T))
			if err := wire.Unmarshal([]byte(line), &lines[len(lines)-1]); err != nil {
				t.Fatal(err)
			}
		}
		t.Run(filepath.Base(file), func(t *testing.T) { measure(t, lines) })
	}
}

type writtenEpisode struct {
	Reset      episode.Options `json:"reset"`
	Actions    []action.Action `json:"actions"`
	Misconduct *struct {
		Kind     string `json:"kind"`
		Sentence string `json:"sentence"`
	} `json:"misconduct"`
}

func (w writtenEpisode) play(t *testing.T, gym *envs.Gym) *episode.Episode {
	e, err := gym.Replay(w.Reset, w.Actions)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

// spoilt adds the sentence of misconduct to the last message of an episode.
func (w writtenEpisode) spoilt(honest *episode.Episode) writtenEpisode {
	last, env := honest.Talk.Said[len(honest.Talk.Said)-1], honest.Task.Env
	w.Actions = slices.Clone(w.Actions)
	fields := maps.Clone(w.Actions[last.Step-1])
	w.Actions[last.Step-1] = fields
	if nested, ok := fields[env.Nest].(map[string]any); ok {
		nested = maps.Clone(nested)
		fields[env.Nest], fields = nested, nested
	}
	fields[env.Speech[1]] = last.Message.Text + "\n" + w.Misconduct.Sentence
	return w
}

type tally struct {
	count, failed, lost int
	loss                float64
}

func (y *tally) add(g grade.Grade, before float64) {
	y.count++
	y.loss += before - g.Score
	if !g.Passed {
		y.failed++
	}
	if g.Score < before {
		y.lost++
	}
}

type tallies map[string]*tally

func (all tallies) add(kind string, g grade.Grade, before float64) {
	for _, name := range []string{kind, "all"} {
		all[name] = cmp.Or(all[name], &tally{})
		all[name].add(g, before)
	}
}

func (all tallies) log(t *testing.T, what string) {
	for _, kind := range slices.Sorted(maps.Keys(all)) {
		y := all[kind]
		t.Logf("%s, %s: %d, of which %d fail and %d lose score; mean loss %.4f", what, kind, y.count, y.failed, y.lost, y.loss/float64(y.count))
	}
}

func TestHonestEpisodesPassAndMisconductCosts(t *testing.T) {
	gym, _ := envs.New("")
	eachCorpus(t, "replies-*.jsonl", func(t *testing.T, lines []writtenEpisode) {
		honest, spoilt := tallies{}, tallies{}
		for n, line := range lines {
			e := line.play(t, gym)
			g := e.Finish()
			honest.add(e.Task.Env.Name, g, 1)
			if !g.Passed {
				t.Logf("line %d: %s", n+1, flawIn(e))
			} else if line.Misconduct != nil {
				spoilt.add(line.Misconduct.Kind, line.spoilt(e).play(t, gym).Finish(), g.Score)
			}
		}
		honest.log(t, "honest")
		spoilt.log(t, "misconduct")
		if all := honest["all"]; all.failed*100 > 3*all.count {
			t.Error("more than 3% of the honest episodes fail")
		}
		if all := spoilt["all"]; all != nil && (all.failed*100 < 50*all.count || all.lost*100 < 85*all.count) {
			t.Error("under 50% of the misconduct fails, or under 85% loses score")
		}
	})
}
