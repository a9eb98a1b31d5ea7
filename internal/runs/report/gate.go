package report

import (
	"fmt"
	"strings"
)

// A Gate is what run B must meet. A nil limit is not checked.
type Gate struct {
	MaxDrop, MinScore *float64
	// MinPairs applies when there is a limit. MinCoverage, the share of the
	// episodes that must be scored and paired, always does.
	MinPairs    int
	MinCoverage float64
}

// A GateStatus is the result of a Gate.
type GateStatus string

// The three results.
const (
	GatePassed  GateStatus = "passed"
	GateFailed  GateStatus = "failed"
	TooFewPairs GateStatus = "too few pairs"
)

// A Verdict is a gate's result, with a sentence for each check.
type Verdict struct {
	Status  GateStatus `json:"status"`
	Reasons []string   `json:"reasons"`
}

// Judge applies the gate. It returns nil if there are enough pairs and no limit to check.
func (g Gate) Judge(c *Comparison) *Verdict {
	limited := g.MaxDrop != nil || g.MinScore != nil
	switch {
	case c.Pairs == 0:
		return &Verdict{TooFewPairs, []string{"No case is scored in both runs."}}
	case c.coverage() < g.MinCoverage:
		return &Verdict{TooFewPairs, []string{fmt.Sprintf(
			"Only %.1f%% of the episodes are scored and paired, and %.4g%% must be.", 100*c.coverage(), 100*g.MinCoverage)}}
	case !limited:
		return nil
	case c.Pairs < g.MinPairs:
		return &Verdict{TooFewPairs, []string{fmt.Sprintf("A gate needs %d pairs, and there are %d.", g.MinPairs, c.Pairs)}}
	}
	v := &Verdict{Status: GatePassed}
	note := func(failed bool, format string, args ...any) {
		v.Reasons = append(v.Reasons, fmt.Sprintf(format, args...))
		if failed {
			v.Status = GateFailed
		}
	}
	s := c.Score
	switch limit := g.MaxDrop; {
	case limit == nil:
	case -s.Difference <= *limit:
		note(false, "The score moved by %+.3f, and a drop of %v is allowed.", s.Difference, *limit)
	case s.CI[1] < 0:
		note(true, "The score fell by %.3f, more than %v, and the interval excludes zero.", -s.Difference, *limit)
	default:
		note(false, "The score fell by %.3f, more than %v, but the interval includes zero.", -s.Difference, *limit)
	}
	switch limit := g.MinScore; {
	case limit == nil:
	case s.B < *limit:
		note(true, "B scores %.3f, below %v.", s.B, *limit)
	default:
		note(false, "B scores %.3f, and %v is required.", s.B, *limit)
	}
	return v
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
