package envs_test

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"ticketgym/internal/agents"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/world/action"
	"ticketgym/internal/world/cases"
	"ticketgym/packs"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line may still override these
	_ = flag.Set("rapid.checks", "300")
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

var junk = rapid.OneOf(
	rapid.String().AsAny(), rapid.Float64Range(-1e15, 1e15).AsAny(), rapid.Bool().AsAny(), rapid.Just[any](nil),
	rapid.Just[any]([]any{"a", 1.0, nil}), rapid.Just[any](fields{"a": fields{}}), rapid.Just[any](strings.Repeat("long ", 2000)),
)

// anyAction is one of the reference's, a well-formed one with values from the case, or junk.
func anyAction(t *rapid.T, e *episode.Episode, right []action.Action) action.Action {
	switch rapid.IntRange(0, 5).Draw(t, "sort") {
	case 0, 1:
		return rapid.SampledFrom(right).Draw(t, "right")
	case 2:
		return fields{"action_type": junk.Draw(t, "type"), "payload": junk.Draw(t, "payload"), "arguments": junk.Draw(t, "arguments")}
	}
	plausible := []any{e.Case.Ticket.Body, e.Case.Ticket.Email, 12.5, 3.0, "2026-05-05", "I have refunded $5. Shall I go ahead? What is your PIN?"}
	for _, r := range e.Case.Env.Records {
		plausible = append(plausible, r.ID())
	}
	spec, arguments := rapid.SampledFrom(e.Tools()).Draw(t, "spec"), fields{}
	for _, p := range spec.Params {
		values := rapid.SampledFrom(plausible)
		if p.Choices != nil {
			values = rapid.SampledFrom(p.Choices).AsAny()
		}
		arguments[p.Name] = rapid.OneOf(values, values, values, junk).Draw(t, p.Name)
	}
	return e.Call(spec.Tool(), arguments)
}

func TestAnyActionsScoreInRangeAndReplayToTheSameBytes(outer *testing.T) {
	rapid.Check(outer, func(t *rapid.T) {
		p, _ := gym.Pack(rapid.SampledFrom(packs.Names).Draw(t, "pack"))
		o := episode.Options{
			Task: rapid.SampledFrom(gym.Tasks(p)).Draw(t, "task").ID, Pack: p.Name,
			Split: rapid.SampledFrom(cases.Splits).Draw(t, "split"), Seed: rapid.Int64Range(0, 1<<53-1).Draw(t, "seed"),
			RewardMode: rapid.SampledFrom(episode.RewardModes).Draw(t, "mode"), Trial: rapid.IntRange(0, 9).Draw(t, "trial"),
			Noise: new(rapid.Float64Range(0, 1).Draw(t, "noise")), Difficulty: new(rapid.Float64Range(0, 1).Draw(t, "difficulty")),
		}
		solved, e, again := played(outer, agents.Reference, o), reset(outer, o), reset(outer, o)
		for range rapid.IntRange(0, 45).Draw(t, "steps") {
			a := anyAction(t, e, solved.Actions)
			e.Step(a)
			again.Step(decode(outer, a))
			view := func(e *episode.Episode) string {
				return encode(t, []any{e.Observation(), e.State(true), e.RewardObject(), e.Info(), e.Rewards, e.Text()})
			}
			if view(e) != view(again) {
				t.Fatalf("the same actions gave\n%s\nand\n%s", view(e), view(again))
			}
		}
		early, g := !e.Done(), e.Finish()
		if !(g.Score >= 0 && g.Score <= 1) || e.Steps() > e.MaxSteps || early && g.Passed {
			t.Fatalf("after %d steps: %+v", e.Steps(), g)
		}
		if solved.Finish().Score != 1 || e.Return() > solved.Return() {
			t.Fatalf("the reference scores %g and collects %g, against %g", solved.Finish().Score, solved.Return(), e.Return())
		}
	})
}

func TestTheGradeIsTheSameInEveryRewardMode(t *testing.T) {
	for _, task := range allTasks() {
		for _, name := range []string{agents.Reference, "cheat:majority"} {
			var grades []string
			for _, mode := range episode.RewardModes {
				e := played(t, name, episode.Options{Task: task.ID, Seed: 7, RewardMode: mode})
				g, last := e.Finish(), e.Rewards[len(e.Rewards)-1]
				grades = append(grades, encode(t, g))
				want := map[string]float64{episode.Final: g.Score, episode.Pass: map[bool]float64{true: 1}[g.Passed]}[mode]
				if mode != episode.Shaped && (last != want || e.Return() != want) {
					t.Errorf("%s on %s in %s mode: rewards %v, want only %g", name, task.ID, mode, e.Rewards, want)
				}
			}
			if len(slices.Compact(grades)) != 1 {
				t.Errorf("%s on %s: %v", name, task.ID, grades)
			}
		}
	}
}
