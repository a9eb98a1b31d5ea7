package report

import (
	"fmt"
	"strconv"

	"ticketgym/internal/runs/store"
)

// A Section is a heading and its tables. Text, Markdown and HTML are three renderings of sections.
type Section struct {
	Title    string
	Notes    []string
	Tables   []Table
	Verbatim string // lines to be shown as they are
}

// A Table is one table of a report. One without rows is not shown.
type Table struct {
	Title, Note string
	Anchor      string // its id on a page
	Head        []string
	Rows        [][]Cell
	Curves      []Curve // drawn above the table, where there can be charts
	Folded      bool    // closed at first, where a table can be
}

// A Cell is plain text, never markup.
type Cell struct {
	Text   string
	Detail string // lesser text that follows
	Number bool
	Prose  bool         // may be long, and wraps
	Status store.Status // colours the text
	Bar    *Bar
	Link   *Target
}

// A Bar is a value and its interval, on a scale from 0 to 1.
type Bar struct {
	From, To float64
	Interval Interval
	Signed   bool // it starts in the middle
}

// A Target is what a cell is about: a run, some of its episodes, or one of them.
type Target struct {
	Run     string
	Filter  store.Filter
	Episode int64
	Address string  // of a page that is about no run
	Beside  *Target // a second episode, to read side by side
}

func (t *Table) add(cells ...Cell) { t.Rows = append(t.Rows, cells) }

func (c Cell) String() string {
	if c.Detail == "" {
		return c.Text
	}
	return c.Text + " " + c.Detail
}

// unknown stands where there is no number. It is never a zero.
var unknown = Cell{Text: "-", Number: true}

func word(text string) Cell { return Cell{Text: text} }

func number(format string, args ...any) Cell {
	return Cell{Text: fmt.Sprintf(format, args...), Number: true}
}

func count(n int) Cell { return Cell{Text: strconv.Itoa(n), Number: true} }

func share(part, whole int) Cell {
	c := number("%.1f%%", 100*float64(part)/float64(max(whole, 1)))
	c.Detail = fmt.Sprintf("(%d/%d)", part, whole)
	return c
}

func (r Result) scored() Cell { return number("%d/%d", r.Scored, max(r.Episodes, r.planned)) }

// finished reports whether every episode that was planned has a score.
func (r Result) finished() bool { return r.Scored >= max(r.Episodes, r.planned) }

func (r Result) score() Cell { return scoreCell(r.Score, r.ScoreByCase) }

func scoreCell(score *float64, ci *Interval) Cell {
	if score == nil {
		return unknown
	}
	c := number("%.3f", *score)
	c.Detail, c.Bar = fmt.Sprintf("[%.2f, %.2f]", ci[0], ci[1]), &Bar{To: *score, Interval: *ci}
	return c
}

func (r Result) passRate() Cell {
	if r.PassRate == nil {
		return unknown
	}
	c := number("%.1f%%", 100**r.PassRate)
	c.Detail = fmt.Sprintf("[%.0f, %.0f]", 100*r.PassByCase[0], 100*r.PassByCase[1])
	return c
}

func (r Result) passRateElsewhere() Cell {
	if r.PassCI == nil {
		return unknown
	}
	return number("%.0f%% to %.0f%%", 100*r.PassCI[0], 100*r.PassCI[1])
}

// resultHead names the columns of cells.
var resultHead = []string{"Scored", "Score [95%]", "Pass rate [95%]"}

func (r Result) cells(first ...Cell) []Cell {
	return append(first, r.scored(), r.score(), r.passRate())
}

func head(first ...string) []string { return append(first, resultHead...) }
