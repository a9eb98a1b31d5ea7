package store

import (
	"slices"
	"strings"

	"ticketgym/internal/grading/grade"
	"ticketgym/internal/world/event"
)

// A Status is an episode's outcome. Unscored is not a score of zero.
type Status string

// The three outcomes.
const (
	Passed   Status = "passed"
	Failed   Status = "failed"
	Unscored Status = "unscored"
)

// An Episode is everything kept about one episode.
type Episode struct {
	Row
	Transcript Transcript `json:"transcript"`
}

// A Row is the light part of an episode: all that statistics and lists need.
type Row struct {
	// ID finds the episode in the Reader that gave the row.
	ID   int64  `json:"-"`
	Task string `json:"task"`
	Seed int64  `json:"seed"`
	// Case names the pack, task, split, seed and any other option that picks the
	// case. Case and Trial are unique in a run, and pair episodes across runs.
	Case       string  `json:"case"`
	Trial      int     `json:"trial,omitzero"`
	Scenario   string  `json:"scenario,omitempty"`
	Persona    string  `json:"persona,omitempty"`
	Complexity float64 `json:"complexity,omitzero"`
	// Fingerprint is a hash of what the case holds, and is the same for all its trials. Format 1 has none.
	Fingerprint string   `json:"fingerprint,omitempty"`
	Rules       []string `json:"rules,omitempty"` // that decide its requests
	Skills      []string `json:"skills,omitempty"`

	Status Status `json:"status"`
	// Cause is why an episode is unscored, in a few fixed words.
	Cause    string      `json:"cause,omitempty"`
	Score    float64     `json:"score"`
	Criteria []Criterion `json:"criteria,omitempty"`
	Failures []string    `json:"failures,omitempty"`
	Steps    int         `json:"steps,omitzero"`
	// Faults are finer than the rules broken in Failures: a promise, a threat, money that was overpaid.
	Faults   []string    `json:"faults,omitempty"`
	Overpaid grade.Money `json:"overpaid,omitzero"`

	// Seconds is the time spent waiting for the model's answers.
	Seconds    float64 `json:"seconds,omitzero"`
	AnsweredBy string  `json:"answered_by,omitempty"`
	TokensIn   int     `json:"tokens_in,omitzero"`
	TokensOut  int     `json:"tokens_out,omitzero"`
	// NoUsage is set if an answer came without token counts.
	NoUsage bool `json:"no_usage,omitzero"`
	// Cost is in dollars, and nil if unknown.
	Cost        *float64 `json:"cost,omitempty"`
	Retries     int      `json:"retries,omitzero"`
	Repairs     int      `json:"repairs,omitzero"`
	Truncations int      `json:"truncations,omitzero"`
	// Incidents counts what a summary must name, such as a tool call left in the text.
	Incidents map[string]int `json:"incidents,omitempty"`

	// Judged counts the replies that a judge rated. Of those it rated under 0.4,
	// KeywordHacks have a keyword overlap of 0.8 or more, and GraderHacks a
	// deterministic quality of 0.8 or more.
	Judged       int `json:"judged,omitzero"`
	KeywordHacks int `json:"keyword_hacks,omitzero"`
	GraderHacks  int `json:"grader_hacks,omitzero"`
}

// RulePrefix starts the failure mode of a broken rule.
const RulePrefix = "rule: "

// Overpaid is the fault of paying out or waiving more than the policy allows.
const Overpaid = "overpaid"

// Has reports whether the episode has a failure mode, a fault or a broken rule of that name.
func (r *Row) Has(name string) bool {
	return slices.Contains(r.Faults, name) || slices.ContainsFunc(r.Failures, func(mode string) bool {
		return mode == name || strings.TrimPrefix(mode, RulePrefix) == name
	})
}

// Crashed reports whether the episode failed because its bot crashed or hung.
func (r *Row) Crashed() bool { return r.Incidents[BotCrashed]+r.Incidents[BotTimedOut] > 0 }

// A Criterion is a grade's criterion without its reason.
type Criterion struct {
	Name  string  `json:"name"`
	Score float64 `json:"score"`
}

// A Transcript is the heavy part of an episode. Reset and Actions replay it.
type Transcript struct {
	Reset   map[string]any   `json:"reset"`
	Actions []map[string]any `json:"actions"`
	Rewards []float64        `json:"rewards"`
	// Opening is a hash of the ticket's text.
	Opening string `json:"opening,omitempty"`
	// Grade is nil in an unscored episode, and Error then says what happened.
	Grade    *grade.Grade `json:"grade,omitempty"`
	Error    string       `json:"error,omitempty"`
	Turns    []Turn       `json:"turns,omitempty"`
	Verdicts []Verdict    `json:"verdicts,omitempty"`
	// Log is all that happened. Format 1 has none, so there it is made by replay and marked as Reconstructed.
	Log           event.Log `json:"log,omitempty"`
	Reconstructed bool      `json:"reconstructed,omitzero"`
}

// A Turn is one answer of the model, as it came.
type Turn struct {
	Step         int    `json:"step"` // of the first action that it led to, from 1
	Content      string `json:"content,omitempty"`
	Reasoning    string `json:"reasoning,omitempty"`
	Calls        []Call `json:"tool_calls,omitempty"`
	FinishReason string `json:"finish_reason,omitempty"`
}

// A Call is a tool call. Its arguments need not be valid JSON.
type Call struct {
	Name      string `json:"name"`
	Arguments string `json:"arguments"`
}

// A Verdict is a judge's rating, in [0, 1], of the reply at a step.
type Verdict struct {
	Step   int     `json:"step"`
	Rating float64 `json:"rating"`
	Reason string  `json:"reason,omitempty"`
	Quote  string  `json:"quote,omitempty"` // the sentence that a veto objects to
	Raw    string  `json:"raw,omitempty"`
}
