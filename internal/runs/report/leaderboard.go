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
	section := Section{Title: "Leaderboard", Notes: []string{"Intervals are 95%, clustered by scenario. Unscored episodes are left out of every mean."}}
	groups := leagues(runs)
	if len(groups) > 1 {
		section.Notes = append(section.Notes, "Runs that differ in their tasks, pack, split or grading are ranked apart.")
	}
	var byTask []Table
	for _, league := range groups {
		slices.SortStableFunc(league, func(a, b *Summary) int { return cmp.Compare(b.Overall.rank(), a.Overall.rank()) })
		work := league[0].work()
		overall := Table{Title: work, Head: head("Run", "Agent")}
		for _, s := range league {
			overall.add(s.Overall.cells(s.runCell(store.Filter{}), Cell{Text: s.Agent, Prose: true})...)
		}
		section.Tables, byTask = append(section.Tables, overall), append(byTask, byTaskTable("By task: "+work, league))
	}
	section.Tables = append(append(section.Tables, byTask...), dropTable(slices.Concat(groups...)), usageTable(runs))
	return section
}

// leagues groups the runs whose means are like for like, the largest group first.
func leagues(runs []*Summary) (groups [][]*Summary) {
	for _, s := range runs {
		i := slices.IndexFunc(groups, func(g []*Summary) bool {
			return obstacles(g[0].Run, s.Run) == nil && slices.Equal(g[0].tasks(), s.tasks())
		})
		if i < 0 {
			i, groups = len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], s)
	}
	slices.SortStableFunc(groups, func(a, b []*Summary) int { return len(b) - len(a) })
	return groups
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
func (s *Summary) work() string {
	ids := s.tasks()
	words := []string{fmt.Sprint(len(ids), " tasks")}
	if n := len(ids); n > 0 && n <= 3 {
		words = ids
	}
	for _, p := range s.Run.Settings.Packs {
		words = append(words, "pack "+p.Name)
	}
	if split := s.Run.Settings.Split; split != "" {
		words = append(words, split+" split")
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
	if len(runs) < 2 || len(runs[0].tasks()) < 2 {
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
