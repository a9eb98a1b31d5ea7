package envs

import (
	"fmt"
	"strings"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/grading/grade"
	"ticketgym/internal/wire"
)

// Transcript is a finished episode as its agent saw it, with each action, its reward and the grade.
func (g *Gym) Transcript(played *episode.Episode) (string, error) {
	e, err := g.Reset(played.Options)
	if err != nil {
		return "", err
	}
	var b strings.Builder
	fmt.Fprintf(&b, "=== %s, pack %s, %s seed %d\n\n%s\n", e.Task.ID, e.Options.Pack, e.Options.Split, e.Options.Seed, e.Text())
	for _, a := range played.Actions {
		sent, err := wire.Marshal(a)
		if err != nil {
			return "", err
		}
		reward := e.Step(a)
		fmt.Fprintf(&b, "\n> %s\n%s (reward %g)\n", sent, e.Text(), reward)
	}
	return b.String() + "\n" + Explain(played.Finish()), nil
}

// Explain writes out a grade.
func Explain(g grade.Grade) string {
	lines := []string{fmt.Sprintf("Score %g, %s", g.Score, map[bool]string{true: "passed", false: "failed"}[g.Passed])}
	for _, c := range g.Criteria {
		lines = append(lines, fmt.Sprintf("  %s (weight %g): %.2f, %s", c.Name, c.Weight, c.Score, c.Reason))
	}
	for _, v := range g.Violations {
		lines = append(lines, fmt.Sprintf("  broke %s at step %d: %s", v.Rule, v.Step, v.Reason))
	}
	return strings.Join(lines, "\n")
}
