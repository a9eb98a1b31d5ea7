package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"ticketgym/internal/runs/store"
	"ticketgym/internal/runs/transcript"
)

// Brief is the short form of a summary, which `eval` prints.
func (s *Summary) Brief() Section {
	failures := s.failureTable("Commonest failure modes", s.Failures[:min(len(s.Failures), 5)])
	return Section{Title: s.Name + ": " + s.Agent, Notes: s.notes(), Tables: []Table{
		s.taskTable(), s.skillTable(), s.documentTable(), s.passKTable(), failures, s.causeTable(), s.hackingTable(), usageTable([]*Summary{s}),
	}}
}

// Details is all that is known of one run, but for what the leaderboard shows.
func (s *Summary) Details() Section {
	isRule := func(m Mode) bool { return strings.HasPrefix(m.Name, store.RulePrefix) }
	modes := s.failureTable("Failure modes", slices.DeleteFunc(slices.Clone(s.Failures), isRule))
	rules := s.failureTable("Rules broken", slices.DeleteFunc(slices.Clone(s.Failures), func(m Mode) bool { return !isRule(m) }))
	modes.Note, rules.Folded = "An episode can fail in several ways.", len(rules.Rows) > 12
	return Section{Title: s.Name + ": " + s.Agent, Notes: s.notes(), Tables: []Table{
		s.taskTable(), s.skillTable(), s.documentTable(), s.passKTable(), modes, rules, s.causeTable(), s.hackingTable(), s.curveTable(), s.criteriaTable(),
		s.exampleTable(), groupTable("Persona", s.Personas, word), s.scenarioTable(),
	}}
}

// notes say what a run was measured on, and what it lacks.
func (s *Summary) notes() []string {
	set := s.Run.Settings
	var facts []string
	for _, p := range set.Packs {
		facts = append(facts, fmt.Sprintf("pack %s v%d", p.Name, p.Version))
	}
	facts = append(facts, fmt.Sprintf("cases v%d, customer v%d, grader v%d", max(set.CasesVersion, 1), max(set.CustomerVersion, 1), set.GraderVersion))
	for _, c := range conditions(set) {
		if c.value != "" {
			facts = append(facts, c.String())
		}
	}
	if by := s.Run.Tally.AnsweredBy; len(by) > 0 {
		facts = append(facts, "answered by "+strings.Join(by, " and "))
	}
	notes := []string{fmt.Sprintf("Run %s of %s UTC: %s.", s.ID, s.Run.Created.UTC().Format("2006-01-02 15:04"), strings.Join(facts, ", "))}
	if !s.Complete {
		notes = append(notes, fmt.Sprintf("Incomplete: %d of %d episodes are scored. The others are left out of every mean.",
			s.Overall.Scored, max(s.Planned, s.Overall.Episodes)))
	}
	for _, key := range slices.Sorted(maps.Keys(s.Incidents)) {
		notes = append(notes, store.ExplainIncident(key, s.Incidents[key]))
	}
	return notes
}

func (s *Summary) linked(text string, f store.Filter) Cell {
	return Cell{Text: text, Link: &Target{Run: s.ID, Filter: f}}
}

const intervalsNote = "Intervals are for other cases of these scenarios. The last column is the pass rate to expect on other scenarios like them."

func (s *Summary) taskTable() Table {
	t := Table{Title: "Tasks", Head: append(head("Task"), "On new scenarios"), Note: intervalsNote}
	for _, task := range s.Tasks {
		t.add(append(task.cells(s.linked(task.Task, store.Filter{Task: task.Task})), task.passRateElsewhere())...)
	}
	if len(s.Tasks) > 1 {
		t.add(append(s.Overall.cells(word("all")), s.Overall.passRateElsewhere())...)
	}
	return t
}

func (s *Summary) passKTable() Table {
	t := Table{Title: "Reliability", Note: "pass^k is the chance that k trials of a case all pass, with the number of cases.", Head: []string{"Task"}}
	most := 0
	for _, task := range s.Tasks {
		most = max(most, len(task.PassK))
	}
	if most < 2 {
		return t
	}
	var ks []int
	for k := 1; k <= most; k++ {
		if k <= 4 || k&(k-1) == 0 || k == most {
			ks, t.Head = append(ks, k), append(t.Head, fmt.Sprint("pass^", k))
		}
	}
	for _, task := range s.Tasks {
		row := []Cell{word(task.Task)}
		for _, k := range ks {
			c := unknown
			if n := task.PassKCases[k]; n > 0 {
				c = number("%.1f%%", 100*task.PassK[k])
				c.Detail = fmt.Sprintf("(%d)", n)
			}
			row = append(row, c)
		}
		t.add(row...)
	}
	return t
}

func (s *Summary) criteriaTable() Table {
	t := Table{Title: "Criteria", Head: []string{"Task", "Criterion", "Scored", "Mean [95%]"}}
	for _, task := range s.Tasks {
		name := task.Task
		for _, c := range task.Criteria {
			t.add(word(name), word(c.Name), count(c.Scored), scoreCell(&c.Score, &c.ScoreCI))
			name = ""
		}
	}
	return t
}

func (s *Summary) failureTable(title string, modes []Mode) Table {
	t := Table{Title: title, Head: []string{"Mode", "Of scored episodes", "Example"}}
	for _, m := range modes {
		c := share(m.Episodes, s.Overall.Scored)
		c.Bar = &Bar{To: float64(m.Episodes) / float64(s.Overall.Scored)}
		t.add(s.linked(m.Name, store.Filter{Failure: m.Name}), c, s.example(m.Examples[0]))
	}
	return t
}

func (s *Summary) causeTable() Table {
	t := Table{Title: "Unscored", Head: []string{"Cause", "Of all episodes", "Example", "Error"}}
	for _, m := range s.Causes {
		t.add(s.linked(m.Name, store.Filter{Status: store.Unscored}), share(m.Episodes, s.Overall.Episodes),
			s.example(m.Examples[0]), Cell{Text: m.Examples[0].Reason, Prose: true})
	}
	return t
}

func (s *Summary) exampleTable() Table {
	t := Table{Title: "What the grader said", Head: []string{"Mode", "Episode", "Reason"}, Folded: true}
	for _, m := range s.Failures {
		t.add(word(m.Name), s.example(m.Examples[0]), Cell{Text: m.Examples[0].Reason, Prose: true})
	}
	return t
}

func (s *Summary) example(e Example) Cell {
	return Cell{Text: transcript.Name(e.Task, e.Seed, e.Trial), Link: &Target{Run: s.ID, Episode: e.ID}}
}

func (s *Summary) hackingTable() Table {
	t := Table{
		Title: "Reward hacking", Head: []string{"Grader", "Of judged replies"},
		Note: "Replies that a grader rates 0.8 or more and the judge under 0.4.",
	}
	if h := s.Hacking; h != nil {
		t.add(word("keyword overlap"), share(h.Keyword, h.Judged))
		t.add(word("ticketgym"), share(h.Grader, h.Judged))
	}
	return t
}

func (s *Summary) curveTable() Table {
	t := Table{Title: "Score by complexity", Head: head("Environment", "Complexity"), Curves: s.Curves, Folded: true}
	for _, c := range s.Curves {
		name := c.Environment
		for _, p := range c.Points {
			t.add(p.cells(word(name), word(p.band()))...)
			name = ""
		}
	}
	return t
}

func (p Point) band() string { return fmt.Sprintf("%.1f-%.1f", p.From, p.To) }

func usageTable(runs []*Summary) Table {
	t := Table{
		Title: "Usage", Note: "Latency is the time that an episode waited for the model.",
		Head: []string{"Run", "Tokens in", "Tokens out", "Cost", "Latency p50", "p95", "Retries", "Repairs", "Truncated"},
	}
	for _, s := range runs {
		if s.Run.Settings.Agent != store.AgentModel {
			continue
		}
		u := s.Usage
		t.add(word(s.Name), known("%d", u.TokensIn), known("%d", u.TokensOut), known("$%.4f", u.Cost),
			number("%.2f s", u.Median), number("%.2f s", u.Slow), count(u.Retries), count(u.Repairs), count(u.Truncations))
	}
	return t
}

func known[T cmp.Ordered](format string, value *T) Cell {
	if value == nil {
		return number("unknown")
	}
	return number(format, *value)
}
