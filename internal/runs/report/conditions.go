package report

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	"ticketgym/internal/grading/grade"
	"ticketgym/internal/runs/store"
)

// A condition is a setting, other than the agent's, that decides what a run measures.
type condition struct {
	name, value string
	ofCase      bool // a recording's clients choose it for each episode
}

func conditions(s store.Settings) []condition {
	number := func(x *float64) string {
		if x == nil {
			return ""
		}
		return fmt.Sprint(*x)
	}
	figures := ""
	if s.FixedFigures {
		figures = "fixed"
	}
	return []condition{
		{"split", s.Split, true}, {"ticket", s.TicketID, true}, {"scenario", s.Scenario, true}, {"skill", s.Skill, true},
		{"difficulty", number(s.Difficulty), true}, {"noise", number(s.Noise), true}, {"policy", s.Policy, true}, {"figures", figures, true},
		{"salt", s.Salt[:min(len(s.Salt), 4)], false}, {"judge", strings.TrimSpace(s.JudgeModel + " " + s.JudgeMode), false},
	}
}

func (c condition) String() string {
	switch {
	case c.value == "" && c.ofCase:
		return "the default " + c.name
	case c.value == "":
		return "no " + c.name
	case c.name == "salt":
		return "a salt (fingerprint " + c.value + ")"
	}
	return c.name + " " + c.value
}

// obstacles says what keeps two runs from being compared.
func obstacles(a, b store.Run) (found []string) {
	recorded := a.Settings.Agent == store.AgentRecorded || b.Settings.Agent == store.AgentRecorded
	theirs := conditions(b.Settings)
	for i, ours := range conditions(a.Settings) {
		if ours != theirs[i] && (!recorded || !ours.ofCase) {
			found = append(found, fmt.Sprintf("%s was played with %s, and %s with %s", a.Name, ours, b.Name, theirs[i]))
		}
	}
	if x, y := a.Settings.GraderVersion, b.Settings.GraderVersion; x != y && max(x, y) > grade.Version {
		found = append(found, fmt.Sprintf("one was graded by version %d of the grader, and this ticketgym has version %d, so upgrade it", max(x, y), grade.Version))
	}
	return found
}

func packNames(packs []store.Pack) string {
	var names []string
	for _, p := range packs {
		names = append(names, fmt.Sprintf("%s v%d with hash %.8s", p.Name, p.Version, p.Hash))
	}
	return strings.Join(names, " and ")
}

// hasFingerprints is false for a run of format 1.
func hasFingerprints(run store.Run) bool { return run.Settings.CasesVersion > 0 }

// pairingKey names a case in both runs. If one's pack has another name, only what a case holds can say that it is the same.
func pairingKey(a, b store.Run) func(*store.Row) string {
	shared := slices.ContainsFunc(a.Settings.Packs, func(p store.Pack) bool {
		return slices.ContainsFunc(b.Settings.Packs, func(q store.Pack) bool { return p.Name == q.Name })
	})
	if shared || !hasFingerprints(a) || !hasFingerprints(b) {
		return func(row *store.Row) string { return row.Case }
	}
	return func(row *store.Row) string {
		return fmt.Sprint(row.Task, " ", row.Seed, " ", cmp.Or(row.Fingerprint, row.Case))
	}
}

// rows gives a run's rows, scored again if that is what it takes to hold them against the other run's.
func (s *Side) rows(r *store.Reader, other store.Run, regrade Regrader) iter.Seq2[store.Row, error] {
	version := r.Run.Settings.GraderVersion
	edited := slices.ContainsFunc(r.Run.Settings.Packs, func(p store.Pack) bool {
		return slices.ContainsFunc(other.Settings.Packs, func(q store.Pack) bool { return p.Name == q.Name && p.Hash != q.Hash })
	})
	outdated := version != other.Settings.GraderVersion && version != grade.Version
	if !outdated && (!edited || hasFingerprints(r.Run)) {
		return r.Rows(store.Filter{})
	}
	s.RescoredFrom = version
	return func(yield func(store.Row, error) bool) {
		for row, err := range r.Rows(store.Filter{}) {
			if err == nil {
				row, err = regrade(r, row)
			}
			if err != nil {
				err = fmt.Errorf("%w: %s must be scored again, which needs its --pack and --salt: %w", ErrNotComparable, r.Run.Name, err)
			}
			if !yield(row, err) {
				return
			}
		}
	}
}
