package report

import (
	"fmt"
	"math"

	"ticketgym/internal/runs/store"
)

// Limits are what a run must meet by itself. One that is nil is not checked.
type Limits struct {
	MinScore, MinPassRate *float64
	Forbid                []string // rules, faults and failure modes that no episode may have
}

// Given reports whether there is any limit.
func (l Limits) Given() bool { return l.MinScore != nil || l.MinPassRate != nil || len(l.Forbid) > 0 }

// Offences are what fails a gate if it happens even once.
type Offences struct {
	forbidden []Mode
	crashes   int
}

// Offences looks through every episode of a run, whether or not it has a pair.
func (l Limits) Offences(run *store.Reader) (found Offences, err error) {
	if len(l.Forbid) == 0 && run.Run.Settings.Agent != store.AgentBot {
		return found, nil
	}
	for _, name := range l.Forbid {
		found.forbidden = append(found.forbidden, Mode{Name: name})
	}
	for row, err := range run.Rows(store.Filter{}) {
		if err != nil {
			return found, err
		}
		if row.Crashed() {
			found.crashes++
		}
		for i := range found.forbidden {
			if mode := &found.forbidden[i]; row.Has(mode.Name) {
				mode.add(&row)
			}
		}
	}
	return found, nil
}

func (o Offences) check(v *Verdict, who string) {
	if o.crashes > 0 {
		v.check(true, "%s crashed or hung in %s.", who, conversations(o.crashes))
	}
	for _, mode := range o.forbidden {
		if mode.Episodes == 0 {
			v.check(false, "No conversation may fail on %q, and none did.", mode.Name)
		} else {
			v.check(true, "No conversation may fail on %q, and %d did.", mode.Name, mode.Episodes)
		}
	}
}

func conversations(n int) string {
	if n == 1 {
		return "1 conversation"
	}
	return fmt.Sprint(n, " conversations")
}

func (l Limits) checkMeans(v *Verdict, who string, score, passRate float64) {
	switch limit := l.MinPassRate; {
	case limit == nil:
	case passRate < *limit:
		v.check(true, "%s passes %.1f%% of the cases, below the %.4g%% required.", who, 100*passRate, 100**limit)
	default:
		v.check(false, "%s passes %.1f%% of the cases, and %.4g%% is required.", who, 100*passRate, 100**limit)
	}
	switch limit := l.MinScore; {
	case limit == nil:
	case score < *limit:
		v.check(true, "%s scores %v, below %v.", who, math.Floor(score*1e3)/1e3, *limit)
	default:
		v.check(false, "%s scores %.3f, and %v is required.", who, score, *limit)
	}
}

// judge holds a run to the limits. It returns nil if there are none.
func (l Limits) judge(run *store.Reader, s *Summary) (*Verdict, error) {
	if !l.Given() {
		return nil, nil
	}
	found, err := l.Offences(run)
	if err != nil {
		return nil, err
	}
	v := &Verdict{Status: GatePassed}
	found.check(v, "It")
	if s.Complete && s.Overall.Scored > 0 {
		l.checkMeans(v, "It", *s.Overall.Score, *s.Overall.PassRate)
		return v, nil
	}
	v.check(false, "Only %d of %s have a score.", s.Overall.Scored, conversations(max(s.Planned, s.Overall.Episodes)))
	if v.Status == GatePassed {
		v.Status = Incomplete
	}
	return v, nil
}
