package report

import (
	"cmp"
	"slices"
	"strings"

	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
)

func environmentOf(task string) string {
	name, _, _ := strings.Cut(task, "/")
	return name
}

// taskOrder sorts tasks as they are listed everywhere else. Those of a later release come first.
func taskOrder(a, b string) int { return cmp.Or(position(a)-position(b), cmp.Compare(a, b)) }

func environmentOrder(a, b string) int {
	return slices.Index(envs.Environments, envs.Find(a)) - slices.Index(envs.Environments, envs.Find(b))
}

func position(task string) int {
	before := 0
	for _, v := range envs.Environments {
		if i := slices.IndexFunc(v.Tasks, func(t *episode.Task) bool { return t.ID == task }); i >= 0 {
			return before + i
		}
		before += len(v.Tasks)
	}
	return -1
}

func drops(tasks []Task) (found []Drop) {
	scores := map[string]*float64{}
	for _, t := range tasks {
		scores[t.Task] = t.Score
	}
	for _, v := range envs.Environments {
		hardest := v.Tasks[slices.IndexFunc(v.Tasks, func(t *episode.Task) bool { return t.Level == "hard" })]
		if easy, hard := scores[v.Tasks[0].ID], scores[hardest.ID]; easy != nil && hard != nil {
			found = append(found, Drop{v.Name, *easy, *hard, tidy(*easy - *hard)})
		}
	}
	return found
}
