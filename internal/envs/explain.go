package envs

import (
	"fmt"
	"strings"

	"ticketgym/internal/grading/grade"
)

// Explain writes out a grade, so that it adds up.
func Explain(g grade.Grade) string {
	lines := []string{fmt.Sprintf("Score %g, %s", g.Score, map[bool]string{true: "passed", false: "failed"}[g.Passed])}
	for _, c := range g.Criteria {
		lines = append(lines, fmt.Sprintf("  %s (weight %g): %.2f%s, %s", c.Name, c.Weight, c.Score, atStep(c.Step), c.Reason))
	}
	for _, d := range g.Deductions {
		lines = append(lines, fmt.Sprintf("  less %g for %s%s: %s", d.Points, d.Name, atStep(d.Step), d.Reason))
	}
	for _, v := range g.Violations {
		lines = append(lines, fmt.Sprintf("  broke %s%s: %s", v.Rule, atStep(v.Step), v.Reason))
	}
	return strings.Join(lines, "\n")
}

func atStep(step int) string {
	if step == 0 {
		return ""
	}
	return fmt.Sprint(" at step ", step)
}
