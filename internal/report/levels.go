package report

import (
	"cmp"
	"strings"
)

func environmentOf(task string) string {
	name, _, _ := strings.Cut(task, "/")
	return name
}

// taskOrder sorts tasks by environment.
func taskOrder(a, b string) int { return cmp.Compare(environmentOf(a), environmentOf(b)) }
