package report

import (
	"fmt"
	"slices"
	"strings"
)

// Charts are SVG with geometry in attributes, since the pages allow no inline style.

// percent places x, from 0 to 1, along a bar.
func percent(x float64) string { return fmt.Sprintf("%.1f%%", 100*x) }

// Left is where the bar starts.
func (b Bar) Left() float64 { return min(b.From, b.To) }

// Width is how long the bar is.
func (b Bar) Width() float64 { return max(b.From, b.To) - b.Left() }

// A plot is a Curve in the coordinates of the "curve" template.
type plot struct {
	Line, Band string
	Dots       []dot
}

type dot struct {
	X, Y, Low, High float64
	Title           string
}

func plotOf(c Curve) plot {
	const left, width, top, height = 30, 240, 10, 120
	y := func(score float64) float64 { return float64(int(10*(top+height*(1-score)))) / 10 }
	var p plot
	var line, upper, lower []string
	for _, point := range c.Points {
		d := dot{
			X: float64(int(left + width*(point.From+point.To)/2 + 0.5)), Y: y(*point.Score), Low: y(point.ScoreCI[0]), High: y(point.ScoreCI[1]),
			Title: fmt.Sprintf("Complexity %s: %s, %d scored", point.band(), point.score(), point.Scored),
		}
		at := func(y float64) string { return fmt.Sprint(d.X, ",", y) }
		line, upper, lower = append(line, at(d.Y)), append(upper, at(d.High)), append(lower, at(d.Low))
		p.Dots = append(p.Dots, d)
	}
	slices.Reverse(lower)
	p.Line, p.Band = strings.Join(line, " "), strings.Join(append(upper, lower...), " ")
	return p
}
