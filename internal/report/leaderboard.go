package report

import (
	"cmp"
	"slices"

	"ticketgym/internal/store"
)

// Leaderboard ranks runs, over all their tasks and task by task.
func Leaderboard(runs []*Summary) Section {
	runs = slices.Clone(runs)
	slices.SortStableFunc(runs, func(a, b *Summary) int { return cmp.Compare(b.Overall.rank(), a.Overall.rank()) })
	section := Section{Title: "Leaderboard", Notes: []string{"Intervals are 95%, clustered by scenario. Unscored episodes are left out of every mean."}}
	overall := Table{Title: "All tasks", Head: head("Run", "Agent", "Tasks")}
	for _, s := range runs {
		overall.add(s.Overall.cells(s.runCell(store.Filter{}), Cell{Text: s.Agent, Prose: true}, count(len(s.Tasks)))...)
		if !sameWork(runs[0], s) {
			overall.Note = "These runs differ in their tasks or settings, so their means are not like for like."
		}
	}
	section.Tables = []Table{overall, byTaskTable(runs), dropTable(runs), usageTable(runs)}
	return section
}

func (s *Summary) runCell(f store.Filter) Cell {
	c := s.linked(s.Name, f)
	if !s.Complete {
		c.Detail = "(incomplete)"
	}
	return c
}

func sameWork(a, b *Summary) bool {
	return obstacles(a.Run, b.Run) == nil && slices.EqualFunc(a.Tasks, b.Tasks, func(x, y Task) bool { return x.Task == y.Task })
}

func byTaskTable(runs []*Summary) Table {
	t := Table{Title: "By task", Head: head("Task", "Run"), Folded: true}
	if len(runs) < 2 {
		return t // the run's own table says the same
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
		return cmp.Or(taskOrder(a.task.Task, b.task.Task), cmp.Compare(b.task.rank(), a.task.rank()))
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
