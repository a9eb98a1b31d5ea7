package report

import (
	"fmt"

	"ticketgym/internal/runs/store"
)

var (
	better = Cell{Text: "better", Status: store.Passed}
	worse  = Cell{Text: "worse", Status: store.Failed}
)

// Section shows the differences, and a stretch of the cases that flipped.
func (c *Comparison) Section(offset, limit int) Section {
	s := Section{Title: c.B.Name + " against " + c.A.Name, Notes: []string{c.A.note("A"), c.B.note("B")}}
	if c.Gate != nil {
		s.Notes = append(s.Notes, c.Gate.String())
	}
	s.Tables = []Table{
		c.changeTable("Score", func(p Paired) *Change { return p.Score }),
		c.changeTable("Pass rate", func(p Paired) *Change { return p.Pass }),
		c.flipTable(offset, limit),
	}
	if c.Pairs > 0 && len(c.Flips) == 0 {
		s.Notes = append(s.Notes, "No case flipped.")
	}
	return s
}

func (s Side) note(letter string) string {
	return fmt.Sprintf("%s is %s: %s. %d of its %d episodes are scored and paired.", letter, s.Name, s.Agent, s.Paired, s.Episodes)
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
		if change.CI[0] > 0 {
			reading = better
		} else if change.CI[1] < 0 {
			reading = worse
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

func (c *Comparison) flipTable(offset, limit int) Table {
	t := Table{Title: "Cases that flipped", Head: []string{"Case", "Scenario", "B is", "A", "B"}}
	lost := 0
	for _, f := range c.Flips {
		if f.Worse {
			lost++
		}
	}
	shown := c.Flips[min(offset, len(c.Flips)):min(offset+limit, len(c.Flips))]
	t.Note = fmt.Sprintf("%d got worse and %d better.", lost, len(c.Flips)-lost)
	if len(shown) < len(c.Flips) {
		t.Note += fmt.Sprintf(" %d are shown, the worst first.", len(shown))
	}
	for _, f := range shown {
		a, b := f.Episodes()
		name := Cell{Text: episodeName(f.Task, f.Seed, 0), Link: &Target{Run: c.A.ID, Episode: a, Beside: &Target{Run: c.B.ID, Episode: b}}}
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
