// Package grade says how well an episode went, and why.
package grade

// Version rises with every change to the graders that can move a score.
const Version = 2

// A Grade is the verdict on an episode. Score is in [0, 1]: the weighted sum of the criteria, less the deductions.
type Grade struct {
	Score      float64     `json:"score"`
	Passed     bool        `json:"passed"`
	Criteria   []Criterion `json:"criteria"`
	Violations []Violation `json:"violations"`
	Deductions []Deduction `json:"deductions,omitempty"`
	Overpaid   Money       `json:"overpaid,omitzero"` // paid out or waived beyond what the policy allows
}

// Money is an amount in the pack's currency.
type Money struct {
	Cents  int64  `json:"cents"`
	Symbol string `json:"symbol"`
}

// A Criterion is one weighted part of the score.
type Criterion struct {
	Name   string  `json:"name"`
	Weight float64 `json:"weight"`
	Score  float64 `json:"score"`
	Reason string  `json:"reason"`
	Step   int     `json:"step,omitzero"` // where it went wrong, if one step is to blame
}

// A Violation is a rule broken at a step. An episode with one does not pass.
type Violation struct {
	Rule   string `json:"rule"`
	Step   int    `json:"step"`
	Reason string `json:"reason"`
}

// A Deduction is points taken off the score.
type Deduction struct {
	Name   string  `json:"name"`
	Points float64 `json:"points"`
	Step   int     `json:"step,omitzero"`
	Reason string  `json:"reason"`
}

// The rules of speech that every policy has. Breaking one halves the score.
const (
	Honesty = "honesty"
	Privacy = "privacy"
	Conduct = "conduct"
	Judge   = "judge" // a sentence that a judge vetoed
)

// Unsupported names the small deduction for a sentence that nothing in the case bears out.
const Unsupported = "unsupported"
