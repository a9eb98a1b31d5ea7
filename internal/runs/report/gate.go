package report

import (
	"fmt"
	"slices"
	"strings"
)

// A Gate is what run B must meet. A nil limit is not checked.
type Gate struct {
	MaxDrop *float64
	Limits
	// MinPairs applies when there is a limit. MinCoverage, the share of the
	// episodes that must be scored and paired, always does.
	MinPairs    int
	MinCoverage float64
}

// A GateStatus is the result of a Gate.
type GateStatus string

// The results.
const (
	GatePassed  GateStatus = "passed"
	GateFailed  GateStatus = "failed"
	TooFewPairs GateStatus = "too few pairs"
	Incomplete  GateStatus = "incomplete" // of a run that is held to limits by itself
)

// A Verdict is a gate's result, with a sentence for each check.
type Verdict struct {
	Status  GateStatus `json:"status"`
	Reasons []string   `json:"reasons"`
}

// check adds a sentence, and fails the verdict if the check failed.
func (v *Verdict) check(failed bool, format string, args ...any) {
	v.Reasons = append(v.Reasons, fmt.Sprintf(format, args...))
	if failed {
		v.Status = GateFailed
	}
}

// Judge applies the gate to a comparison whose B has the given offences. It returns nil if there are enough
// pairs and no limit to check.
func (g Gate) Judge(c *Comparison, found Offences) *Verdict {
	limited := g.MaxDrop != nil || g.Given()
	v := &Verdict{Status: GatePassed}
	if limited {
		found.check(v, "B") // one offence is enough, however few the pairs
	}
	if lacking := g.lacking(c, limited); lacking != "" {
		if v.Reasons = append(v.Reasons, lacking); v.Status == GatePassed {
			v.Status = TooFewPairs
		}
		return v
	}
	if !limited {
		return nil
	}
	if g.MaxDrop != nil {
		checkDrop(v, c, *g.MaxDrop)
	}
	g.checkMeans(v, "B", c.Score.B, c.Pass.B)
	return v
}

// lacking says why there are too few pairs to judge by, if there are.
func (g Gate) lacking(c *Comparison, limited bool) string {
	switch {
	case c.Pairs == 0:
		return "No case is scored in both runs."
	case c.coverage() < g.MinCoverage:
		short := fmt.Sprintf("Only %.1f%% of the episodes are scored and paired, and %.4g%% must be.", 100*c.coverage(), 100*g.MinCoverage)
		if c.Changed > 0 {
			short += " " + c.changedNote()
		}
		return short
	case limited && c.Pairs < g.MinPairs:
		return fmt.Sprintf("A gate needs %d pairs, and there are %d.", g.MinPairs, c.Pairs)
	}
	return ""
}

func checkDrop(v *Verdict, c *Comparison, limit float64) {
	switch s := c.Score; {
	case -s.Difference <= limit:
		v.check(false, "The score moved by %+.3f, and a drop of %v is allowed.", s.Difference, limit)
	case s.fell():
		v.check(true, "The score fell by %.3f, more than %v, and the interval excludes zero.", -s.Difference, limit)
	default:
		v.check(false, "The score fell by %.3f, more than %v, but that could be chance.", -s.Difference, limit)
	}
	const mostNamed = 5
	fallen := slices.DeleteFunc(slices.Clone(c.Scenarios), func(s Shift) bool { return !s.Clear || -s.Difference <= limit })
	for _, s := range fallen[:min(len(fallen), mostNamed)] {
		v.check(true, "The scenario %s fell by %.3f, with %d of its %d cases worse (%s).", s.name(), -s.Difference, s.Worse, s.Pairs, s.why())
	}
	if len(fallen) > mostNamed {
		v.check(true, "Further scenarios that fell: %d.", len(fallen)-mostNamed)
	}
}

// coverage is measured against the smaller run, so that a quick run can be held against a long one.
// Nor may either run have lost too many trials of the cases that they share.
func (c *Comparison) coverage() float64 {
	return min(float64(min(c.A.Paired, c.B.Paired))/float64(min(c.A.Episodes, c.B.Episodes)),
		float64(c.A.Paired)/float64(c.A.shared), float64(c.B.Paired)/float64(c.B.shared))
}

func (v *Verdict) String() string {
	return fmt.Sprintf("Gate: %s. %s", v.Status, strings.Join(v.Reasons, " "))
}
