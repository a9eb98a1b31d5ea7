package report

import (
	"fmt"
	"slices"

	"ticketgym/internal/grading/grade"
	"ticketgym/internal/runs/store"
	"ticketgym/internal/runs/transcript"
)

var (
	better = Cell{Text: "better", Status: store.Passed}
	worse  = Cell{Text: "worse", Status: store.Failed}
)

// Section shows the differences, and a stretch of the cases that changed.
func (c *Comparison) Section(offset, limit int) Section {
	s := Section{Title: c.B.Name + " against " + c.A.Name, Notes: []string{c.A.note("A"), c.B.note("B")}}
	if c.Changed > 0 {
		s.Notes = append(s.Notes, c.changedNote())
	}
	if c.customers[0] != c.customers[1] {
		s.Notes = append(s.Notes, fmt.Sprintf("A talked to version %d of the simulated customer, and B to version %d.", c.customers[0], c.customers[1]))
	}
	if c.Gate != nil {
		s.Notes = append(s.Notes, c.Gate.String())
	}
	s.Tables = []Table{
		c.changeTable("Score", func(p Paired) *Change { return p.Score }),
		c.changeTable("Pass rate", func(p Paired) *Change { return p.Pass }),
		c.scenarioTable(),
		c.flipTable(offset, limit),
	}
	if c.Pairs > 0 && len(c.Flips) == 0 {
		s.Notes = append(s.Notes, "No case flipped.")
	}
	return s
}

func (s Side) note(letter string) string {
	note := fmt.Sprintf("%s is %s: %s. %d of its %d episodes are scored and paired.", letter, s.Name, s.Agent, s.Paired, s.Episodes)
	if s.RescoredFrom != 0 {
		note += fmt.Sprintf(" It was graded by version %d of the grader, and has been scored again by version %d for this comparison.", s.RescoredFrom, grade.Version)
	}
	return note
}

func (c *Comparison) changedNote() string {
	return fmt.Sprintf("Cases left out because they have changed between the runs: %d.", c.Changed)
}

func (c *Comparison) scenarioTable() Table {
	const most = 10
	t := Table{Title: "Scenarios that fell", Head: []string{"Scenario", "Pairs", "Worse", "Better", "B - A", "B is", "Why"}}
	for _, s := range c.Scenarios {
		reading := word("not clearly worse")
		if s.Clear {
			reading = worse
		}
		if s.Difference < 0 && (s.Clear || len(t.Rows) < most) {
			t.add(Cell{Text: s.name(), Link: &Target{Run: c.B.ID, Filter: store.Filter{Scenario: s.Scenario, Environment: s.Environment}}}, count(s.Pairs), count(s.Worse), count(s.Better), number("%+.3f", s.Difference), reading, Cell{Text: s.why(), Prose: true})
		}
	}
	return t
}

// Changes lists the cases that flipped or moved, the largest fall first.
func (c *Comparison) Changes() []Flip {
	all := slices.Concat(c.Flips, c.Moved)
	slices.SortStableFunc(all, largestFallFirst)
	return all
}

// Target is the two episodes that show a change.
func (c *Comparison) Target(f Flip) *Target {
	a, b := f.Episodes()
	return &Target{Run: c.A.ID, Episode: a, Beside: &Target{Run: c.B.ID, Episode: b}}
}

func (c *Comparison) changeTable(title string, pick func(Paired) *Change) Table {
	t := Table{Title: title, Head: []string{"Task", "Pairs", "A", "B", "B - A [95%]", "B is"}}
	add := func(name string, p Paired) {
		change := pick(p)
		difference := number("%+.3f", change.Difference)
		difference.Detail = fmt.Sprintf("[%+.3f, %+.3f]", change.CI[0], change.CI[1])
		middle := func(x float64) float64 { return (x + 1) / 2 }
		difference.Bar = &Bar{0.5, middle(change.Difference), Interval{middle(change.CI[0]), middle(change.CI[1])}, true}
		reading := word("no clear change")
		if change.rose() {
			reading = better
		} else if change.fell() {
			reading = worse
		} else if change.CI[0] > 0 || change.CI[1] < 0 {
			reading = word("too few changes to tell")
		}
		t.add(word(name), count(p.Pairs), number("%.3f", change.A), number("%.3f", change.B), difference, reading)
	}
	for _, p := range c.Tasks {
		add(p.Task, p)
	}
	if len(c.Tasks) > 1 {
		add("all", c.Paired)
	}
	return t
}

func countWorse(flips []Flip) (n int) {
	for _, f := range flips {
		if f.Worse {
			n++
		}
	}
	return n
}

func (c *Comparison) flipTable(offset, limit int) Table {
	t := Table{Title: "Cases that changed", Anchor: "list", Head: []string{"Case", "Scenario", "B is", "A", "B"}}
	all := c.Changes()
	shown := all[min(offset, len(all)):min(offset+limit, len(all))]
	flipped, moved := countWorse(c.Flips), countWorse(c.Moved)
	t.Note = fmt.Sprintf("Between pass and fail, %d got worse and %d better.", flipped, len(c.Flips)-flipped)
	if len(c.Moved) > 0 {
		t.Note += fmt.Sprintf(" Of the others, %d lost score and %d gained.", moved, len(c.Moved)-moved)
	}
	if len(shown) < len(all) {
		t.Note += fmt.Sprintf(" %d are shown, the largest fall first.", len(shown))
	}
	for _, f := range shown {
		name := Cell{Text: transcript.Name(f.Task, f.Seed, 0), Link: c.Target(f)}
		direction := better
		if f.Worse {
			direction = worse
		}
		t.add(name, word(f.Scenario), direction, f.A.cell(), f.B.cell())
	}
	return t
}

func (o Outcome) cell() Cell {
	c := number("%.3f", o.Score)
	switch {
	case o.Trials > 1:
		c.Detail = fmt.Sprintf("%d/%d passed", o.Passes, o.Trials)
	case o.Passes == 1:
		c.Detail = "passed"
	default:
		c.Detail = "failed"
	}
	return c
}
