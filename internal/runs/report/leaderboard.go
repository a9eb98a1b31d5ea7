package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"ticketgym/internal/runs/store"
)

// Leaderboard ranks runs, over all their tasks and task by task. Only runs that did like work are ranked together.
func Leaderboard(runs []*Summary) Section {
	section := Section{Title: "Leaderboard", Notes: []string{
		"Intervals are 95%, for other cases of the same scenarios. Unscored episodes are left out of every mean, and unfinished runs are ranked last.",
	}}
	leagues := groupRuns(runs, func(a, b *Summary) bool { return alike(a, b) && slices.Equal(a.tasks(), b.tasks()) })
	if len(leagues) > 1 {
		section.Notes = append(section.Notes, "Runs that differ in their tasks, cases or grading are ranked apart.")
	}
	for i, title := range headings(leagues, true) {
		slices.SortStableFunc(leagues[i], func(a, b *Summary) int { return bestFirst(a.Overall, b.Overall) })
		overall := Table{Title: title, Head: head("Run", "Agent")}
		for _, s := range leagues[i] {
			overall.add(s.Overall.cells(s.runCell(store.Filter{}), Cell{Text: s.Agent, Prose: true})...)
		}
		section.Tables = append(section.Tables, overall)
	}
	// On one task, runs are rivals whatever else each has played.
	rivals := groupRuns(runs, alike)
	for i, title := range headings(rivals, false) {
		section.Tables = append(section.Tables, byTaskTable("By task: "+title, rivals[i]))
	}
	section.Tables = append(section.Tables, dropTable(slices.Concat(leagues...)), usageTable(runs))
	return section
}

// bestFirst puts unfinished results last, since the episodes that they lack may be the hard ones.
func bestFirst(a, b Result) int {
	switch {
	case a.finished() == b.finished():
		return cmp.Compare(b.rank(), a.rank())
	case a.finished():
		return -1
	}
	return 1
}

// alike reports whether two runs' scores on a task mean the same.
func alike(a, b *Summary) bool {
	x, y := a.Run.Settings, b.Run.Settings
	if obstacles(a.Run, b.Run) != nil || x.GraderVersion != y.GraderVersion || max(x.CustomerVersion, 1) != max(y.CustomerVersion, 1) {
		return false
	}
	if slices.Equal(x.Packs, y.Packs) {
		return true
	}
	shared := 0
	for key, ours := range a.fingerprints {
		if theirs, ok := b.fingerprints[key]; ok && theirs != ours {
			return false
		} else if ok {
			shared++
		}
	}
	return shared > 0
}

// groupRuns puts each run with the first that it belongs with. The largest group comes first.
func groupRuns(runs []*Summary, together func(a, b *Summary) bool) (groups [][]*Summary) {
	for _, s := range runs {
		i := slices.IndexFunc(groups, func(g []*Summary) bool { return together(g[0], s) })
		if i < 0 {
			i, groups = len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], s)
	}
	slices.SortStableFunc(groups, func(a, b []*Summary) int { return len(b) - len(a) })
	return groups
}

// headings say what each group was measured on, in just enough detail that no two are the same.
func headings(groups [][]*Summary, withTasks bool) []string {
	titles := make([]string, len(groups))
	for i, g := range groups {
		titles[i] = g[0].work(withTasks)
	}
	for _, detail := range []func(*Summary) string{
		func(s *Summary) string {
			return fmt.Sprintf("grader v%d, customer v%d", s.Run.Settings.GraderVersion, max(s.Run.Settings.CustomerVersion, 1))
		},
		func(s *Summary) string { return packNames(s.Run.Settings.Packs) },
		func(s *Summary) string { return strings.Join(s.tasks(), " ") },
		func(s *Summary) string { return "as played by " + s.Name },
	} {
		before := slices.Clone(titles)
		for i, g := range groups {
			for j, other := range groups {
				if before[i] == before[j] && detail(g[0]) != detail(other[0]) {
					titles[i] = before[i] + " (" + detail(g[0]) + ")"
				}
			}
		}
	}
	return titles
}

// tasks are those that a run has played or is still to play.
func (s *Summary) tasks() (ids []string) {
	for _, t := range s.Tasks {
		ids = append(ids, t.Task)
	}
	for _, plan := range s.Run.Plans {
		ids = append(ids, plan.Tasks...)
	}
	slices.SortFunc(ids, taskOrder)
	return slices.Compact(ids)
}

// work says in a few words what a run was measured on.
func (s *Summary) work(withTasks bool) string {
	var words []string
	if ids := s.tasks(); withTasks && len(ids) > 0 && len(ids) <= 3 {
		words = ids
	} else if withTasks {
		words = []string{fmt.Sprint(len(ids), " tasks")}
	}
	for _, p := range s.Run.Settings.Packs {
		words = append(words, "pack "+p.Name)
	}
	for _, c := range conditions(s.Run.Settings) {
		if c.value != "" {
			words = append(words, c.String())
		}
	}
	return strings.Join(words, ", ")
}

func (s *Summary) runCell(f store.Filter) Cell {
	c := s.linked(s.Name, f)
	if !s.Complete {
		c.Detail = "(incomplete)"
	}
	return c
}

func byTaskTable(title string, runs []*Summary) Table {
	t := Table{Title: title, Head: head("Task", "Run")}
	if len(runs) < 2 || !slices.ContainsFunc(runs, func(s *Summary) bool { return len(s.tasks()) > 1 }) {
		return t // other tables say the same
	}
	type entry struct {
		run  *Summary
		task Task
	}
	var entries []entry
	for _, s := range runs {
		for _, task := range s.Tasks {
			entries = append(entries, entry{s, task})
		}
	}
	slices.SortStableFunc(entries, func(a, b entry) int {
		return cmp.Or(taskOrder(a.task.Task, b.task.Task), bestFirst(a.task.Result, b.task.Result))
	})
	for i, e := range entries {
		name := e.task.Task
		if i > 0 && entries[i-1].task.Task == name {
			name = ""
		}
		t.add(e.task.cells(word(name), e.run.runCell(store.Filter{Task: e.task.Task}))...)
	}
	t.Folded = len(t.Rows) > 60
	return t
}

func dropTable(runs []*Summary) Table {
	t := Table{Title: "From easy to hard", Head: []string{"Run", "Environment", "Easy", "Hard", "Drop"}}
	for _, s := range runs {
		name := s.Name
		for _, d := range s.Drops {
			t.add(word(name), word(d.Environment), number("%.3f", d.Easy), number("%.3f", d.Hard), number("%.3f", d.Drop))
			name = ""
		}
	}
	t.Folded = len(t.Rows) > 12
	return t
}
