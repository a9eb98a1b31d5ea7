package report

import (
	"fmt"
	"slices"
	"strings"

	"ticketgym/internal/envs/desk"
	"ticketgym/internal/runs/store"
)

// longestTable bounds the tables that grow with a run. JSON and CSV are never cut.
const longestTable = 100

func (s *Summary) scenarioTable() Table {
	return groupTable("Scenario", s.Scenarios, func(name string) Cell { return s.linked(name, store.Filter{Scenario: name}) })
}

func (s *Summary) skillTable() Table {
	t := groupTable("Skill", s.Skills, func(name string) Cell { return s.linked(name, store.Filter{Skill: name}) })
	t.Note = "A case counts under each skill that it needs."
	return t
}

func groupTable(kind string, groups []Group, label func(name string) Cell) Table {
	t := Table{Title: "By " + strings.ToLower(kind), Head: head(kind), Folded: len(groups) > 12}
	if len(groups) > longestTable {
		t.Note = fmt.Sprintf("The lowest %d of %d.", longestTable, len(groups))
		groups = groups[:longestTable]
	}
	for _, g := range groups {
		t.add(g.cells(label(g.Name))...)
	}
	return t
}

// documentTable tells a failure to search the handbook from a failure to reason.
func (s *Summary) documentTable() Table {
	t := Table{Title: "Wrong outcomes, by what was read", Head: []string{"The document that the case needed", "Of those episodes", "Example"}}
	says := map[string]string{desk.NeededNotRead: "was never read", desk.NeededRead: "was read, and it still went wrong"}
	modes, total := slices.DeleteFunc(slices.Clone(s.Failures), func(m Mode) bool { return says[m.Name] == "" }), 0
	for _, m := range modes {
		total += m.Episodes
	}
	for _, m := range modes {
		t.add(s.linked(says[m.Name], store.Filter{Failure: m.Name}), share(m.Episodes, total), s.example(m.Examples[0]))
	}
	return t
}
