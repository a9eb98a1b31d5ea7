// Package report sums up and compares stored runs, and renders the result for
// terminals, programs and browsers.
//
//	s, err := report.Summarize(reader)
//	report.WriteText(w, s.Brief()) // what `eval` prints
//	report.WriteJSON(w, s)         // what `eval --json` prints
package report

import (
	"ticketgym/internal/runs/stats"
	"ticketgym/internal/runs/store"
)

// A Summary is all that a report says of one run. Its JSON is what `eval --json` prints.
type Summary struct {
	Name     string   `json:"run"`
	ID       string   `json:"run_id"`
	Agent    string   `json:"agent"`
	Planned  int      `json:"planned"`
	Complete bool     `json:"complete"`
	Overall  Result   `json:"overall"`
	Tasks    []Task   `json:"tasks"`
	Drops    []Drop   `json:"easy_to_hard"`
	Usage    Usage    `json:"usage"`
	Hacking  *Hacking `json:"reward_hacking,omitempty"`

	Failures  []Mode  `json:"failure_modes"`
	Causes    []Mode  `json:"unscored_causes"`
	Curves    []Curve `json:"complexity"`
	Scenarios []Group `json:"scenarios"`
	Personas  []Group `json:"personas"`
	Skills    []Group `json:"skills,omitempty"`

	Problems  []Problem      `json:"problems,omitempty"`
	Incidents map[string]int `json:"incidents,omitempty"`
	Gate      *Verdict       `json:"gate,omitempty"`

	Run store.Run `json:"-"`
	// fingerprints has those of each task's first cases, to tell whether two runs played the same ones.
	fingerprints map[string]string
}

// An Interval is the low and high end of a 95% interval.
type Interval [2]float64

// A Result sums up some episodes. With none scored, its means are nil, not zero.
type Result struct {
	Episodes int       `json:"episodes"`
	Scored   int       `json:"scored"`
	Unscored int       `json:"unscored"`
	Passed   int       `json:"passed"`
	Score    *float64  `json:"score"`
	ScoreCI  *Interval `json:"score_ci"`
	PassRate *float64  `json:"pass_rate"`
	PassCI   *Interval `json:"pass_ci"`
	// The two intervals above are for other scenarios like these, and these two for other cases of the same scenarios.
	ScoreByCase *Interval `json:"score_ci_by_case"`
	PassByCase  *Interval `json:"pass_ci_by_case"`

	planned int // where that is known
}

// A Task is the result of one task.
type Task struct {
	Task string `json:"task"`
	Result
	// PassK is pass^k by k, over the PassKCases that have k or more scored trials.
	PassK      map[int]float64 `json:"pass_k"`
	PassKCases map[int]int     `json:"pass_k_cases"`
	Criteria   []Criterion     `json:"criteria"`
	Usage      Usage           `json:"usage"`
}

// A Drop is how much lower an environment's hardest task scores than its easiest.
type Drop struct {
	Environment string  `json:"environment"`
	Easy        float64 `json:"easy"`
	Hard        float64 `json:"hard"`
	Drop        float64 `json:"drop"`
}

// A Criterion is the mean of one part of the score.
type Criterion struct {
	Name    string   `json:"name"`
	Scored  int      `json:"scored"`
	Score   float64  `json:"score"`
	ScoreCI Interval `json:"score_ci"`
}

// A Group is the result of one scenario, persona or skill.
type Group struct {
	Name string `json:"name"`
	Result
}

// A Curve is an environment's score against its cases' complexity.
type Curve struct {
	Environment string  `json:"environment"`
	Points      []Point `json:"points"`
}

// A Point is the result of the cases with a complexity from From up to To.
type Point struct {
	From float64 `json:"from"`
	To   float64 `json:"to"`
	Result
}

// A Mode is one way to fail or to go unscored.
type Mode struct {
	Name     string    `json:"name"`
	Episodes int       `json:"episodes"`
	Examples []Example `json:"examples"`
}

// An Example is one episode of a Mode.
type Example struct {
	ID       int64  `json:"-"`
	Task     string `json:"task"`
	Seed     int64  `json:"seed"`
	Trial    int    `json:"trial"`
	Scenario string `json:"scenario"`
	Reason   string `json:"reason"`
}

// Usage is what the episodes cost, unscored ones included. What is unknown is nil.
type Usage struct {
	TokensIn    *int     `json:"tokens_in"`
	TokensOut   *int     `json:"tokens_out"`
	Cost        *float64 `json:"cost"`
	Steps       int      `json:"steps"`
	Seconds     float64  `json:"seconds"`
	Median      float64  `json:"latency_p50"` // seconds an episode
	Slow        float64  `json:"latency_p95"`
	Retries     int      `json:"retries"`
	Repairs     int      `json:"repairs"`
	Truncations int      `json:"truncations"`
}

// Hacking is the share of judged replies that a judge rated low although a grader rated them high.
type Hacking struct {
	Judged      int     `json:"judged"`
	Keyword     int     `json:"keyword_hacks"`
	Grader      int     `json:"grader_hacks"`
	KeywordRate float64 `json:"keyword_rate"`
	GraderRate  float64 `json:"grader_rate"`
}

// Label says what produced a run.
func Label(run store.Run) string {
	if run.Settings.Agent == "reference" {
		return run.Label() + ", told the scenario: not a baseline"
	}
	return run.Label()
}

func split(e stats.Estimate) (*float64, *Interval) {
	if e.N == 0 {
		return nil, nil
	}
	return new(tidy(e.Mean)), &Interval{tidy(e.Low), tidy(e.High)}
}
