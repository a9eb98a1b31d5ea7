package report

import (
	"io"
	"regexp"
	"testing"

	"ticketgym/internal/envs/desk"
	"ticketgym/internal/runs/store"
)

// summed is a run with some cases of each task, all at one score.
func summed(t *testing.T, run store.Run, cases int, score float64, tasks ...string) *Summary {
	var episodes []store.Episode
	for _, task := range tasks {
		for seed := range cases {
			episodes = append(episodes, made(task, seed, 0, string(rune('a'+seed%4)), score))
		}
	}
	return must(Summarize(stored(t, run, episodes...)))
}

func wantMatch(t *testing.T, s Section, pattern string) {
	t.Helper()
	if out := written(t, func(w io.Writer) error { return WriteText(w, s) }); !regexp.MustCompile(pattern).MatchString(out) {
		t.Errorf("%s is missing from:\n%s", pattern, out)
	}
}

func TestAnUnfinishedRunRanksLastAndShowsWhatWasPlanned(t *testing.T) {
	partial := store.Run{Name: "partial", Planned: 200, Plans: []store.Plan{{Tasks: []string{"desk/easy", "desk/hard"}, Cases: 100, Trials: 1}}}
	board := Leaderboard([]*Summary{summed(t, partial, 5, 1, "desk/easy"), summed(t, store.Run{Name: "whole"}, 5, 0.5, "desk/easy", "desk/hard")})
	wantMatch(t, board, `(?s)whole.*partial[^\n]* 5/200 .*By task.*whole.*partial[^\n]* 5/100 `)
}

func TestByTaskHasEveryRunThatPlayedTheTask(t *testing.T) {
	board := Leaderboard([]*Summary{
		summed(t, store.Run{Name: "broad"}, 5, 0.5, "desk/easy", "desk/hard"), summed(t, store.Run{Name: "also"}, 5, 0.4, "desk/easy", "desk/hard"),
		summed(t, store.Run{Name: "narrow"}, 5, 1, "desk/easy"),
	})
	wantMatch(t, board, `(?s)By task.*desk/easy │ narrow`)
}

func TestSeparateRankingsHaveDifferentHeadings(t *testing.T) {
	var runs []*Summary
	for _, s := range []store.Settings{
		{}, {Noise: new(1.0)}, {Salt: "f00d"}, {JudgeModel: "wise"}, {GraderVersion: 1},
		{Packs: []store.Pack{{Name: "mine", Hash: "one"}}}, {Packs: []store.Pack{{Name: "mine", Hash: "two"}}},
	} {
		runs = append(runs, summed(t, store.Run{Settings: s}, 1, 1, "desk/easy"))
	}
	titles := map[string]bool{}
	for _, table := range Leaderboard(runs).Tables[:len(runs)] {
		titles[table.Title] = true
	}
	if len(titles) != len(runs) {
		t.Errorf("got %v", titles)
	}
}

func TestManyPassesOfFewScenariosShowBothIntervals(t *testing.T) {
	wantMatch(t, summed(t, store.Run{}, 400, 1, "desk/easy").Brief(), `100\.0% \[99, 100\] │ +28% to 100%`)
}

func TestTheScoreIsBrokenDownBySkill(t *testing.T) {
	a, b := made("desk/expert", 0, 0, "x", 1), made("desk/expert", 1, 0, "y", 0)
	a.Skills, b.Skills = []string{"audit", "order"}, []string{"audit", "doubt"}
	run := stored(t, store.Run{}, a, b)
	wantMatch(t, must(Summarize(run)).Brief(), `(?s)By skill.*doubt │ +1/1 │ 0\.000.*audit │ +2/2 │ 0\.500.*order │ +1/1 │ 1\.000`)
	if _, total, err := run.Page(store.Filter{Skill: "doubt"}, 0, 9); total != 1 || err != nil {
		t.Errorf("%d episodes have the skill: %v", total, err)
	}
}

func TestWrongOutcomesAreSplitByWhetherTheDocumentWasRead(t *testing.T) {
	episodes := []store.Episode{made("desk/hard", 9, 0, "x", 1)}
	for seed, mode := range []string{desk.NeededNotRead, desk.NeededNotRead, desk.NeededNotRead, desk.NeededRead} {
		episodes = append(episodes, made("desk/hard", seed, 0, "x", 0, "wrong outcome", mode))
	}
	wantMatch(t, must(Summarize(stored(t, store.Run{}, episodes...))).Details(), `(?s)was never read +│ +75\.0% \(3/4\).*still went wrong +│ +25\.0%`)
}
