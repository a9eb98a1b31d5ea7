package queue

import (
	"slices"
	"testing"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/grading/grade"
	"ticketgym/internal/world/action"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/pack"
	"ticketgym/packs"
)

type fields = map[string]any

// A game is an episode that a test can see inside.
type game struct {
	*envState
	t testing.TB
}

// A starter begins episodes of one task under one pack.
type starter func(episode.Options) game

func newStarter(t testing.TB, p *pack.Pack, level string) starter {
	var started *envState
	task, env := *Environment.Tasks[slices.Index(pack.Levels, level)], *Environment
	task.Env, env.Start = &env, func(e *episode.Episode) episode.EnvState {
		started = start(e).(*envState)
		return started
	}
	stage := episode.Bind(&task, p, cases.NewOutcomeIndex(p))
	return func(o episode.Options) game {
		if o.Task = task.ID; o.Split == "" {
			o.Split = cases.Splits[o.Seed%3]
		}
		var named *pack.NamedTicket
		if i := slices.IndexFunc(p.Tickets, func(t pack.NamedTicket) bool { return t.ID == o.TicketID }); i >= 0 {
			named = &p.Tickets[i]
		}
		if _, err := stage.Start(o, "", named); err != nil {
			t.Fatal(err)
		}
		return game{started, t}
	}
}

func builtIn(t testing.TB, name string) *pack.Pack {
	p, err := packs.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// eachTask runs a test on some levels of both built-in packs.
func eachTask(t *testing.T, levels []string, test func(*testing.T, starter)) {
	for _, name := range []string{"saas", "retail"} {
		for _, level := range levels {
			t.Run(name+"/"+level, func(t *testing.T) { test(t, newStarter(t, builtIn(t, name), level)) })
		}
	}
}

func (g game) try(tool string, arguments fields) string {
	g.Step(g.Call(tool, arguments))
	return g.Last().Error
}

func (g game) do(tool string, arguments fields) {
	g.t.Helper()
	if mistake := g.try(tool, arguments); mistake != "" {
		g.t.Fatalf("seed %d: %s %v: %s", g.Options.Seed, tool, arguments, mistake)
	}
}

func (g game) send(i, team int, priority string) {
	g.t.Helper()
	g.do(assign, fields{"ticket_id": g.tickets[i].id(), "queue": g.teams[team].name, "priority": priority})
}

func (g game) fold(i, into int) {
	g.t.Helper()
	g.do(merge, fields{"ticket_id": g.tickets[i].id(), "into": g.tickets[into].id()})
}

func (g game) take(actions []action.Action) grade.Grade {
	g.t.Helper()
	for _, a := range actions {
		g.do(a["action_type"].(string), a["arguments"].(fields))
	}
	return g.Finish()
}

// marks gives each criterion so far.
func (g game) marks() map[string]episode.Mark {
	marks := map[string]episode.Mark{}
	for _, m := range g.Assess().Marks {
		marks[m.Name] = m
	}
	return marks
}
