// Package grade says how well an episode went, and why.
package grade

// Version rises with every change to the graders that can move a score.
const Version = 1

// A Grade is the verdict on an episode. Score is in [0, 1].
type Grade struct {
	Score      float64     `json:"score"`
	Passed     bool        `json:"passed"`
	Criteria   []Criterion `json:"criteria"`
	Violations []Violation `json:"violations"`
}

// A Criterion is one weighted part of the score.
type Criterion struct {
	Name   string  `json:"name"`
	Weight float64 `json:"weight"`
	Score  float64 `json:"score"`
	Reason string  `json:"reason"`
}

// A Violation is a rule broken at a step.
type Violation struct {
	Rule   string `json:"rule"`
	Step   int    `json:"step"`
	Reason string `json:"reason"`
}
