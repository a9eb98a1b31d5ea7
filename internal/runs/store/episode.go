package store

import (
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"ticketgym/internal/grading/grade"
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

	Status Status `json:"status"`
	// Cause is why an episode is unscored, in a few fixed words.
	Cause    string      `json:"cause,omitempty"`
	Score    float64     `json:"score"`
	Criteria []Criterion `json:"criteria,omitempty"`
	Failures []string    `json:"failures,omitempty"`
	Steps    int         `json:"steps,omitzero"`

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
	// Opening is a fingerprint of the case as the agent first saw it.
	Opening string `json:"opening,omitempty"`
	// Grade is nil in an unscored episode, and Error then says what happened.
	Grade    *grade.Grade `json:"grade,omitempty"`
	Error    string       `json:"error,omitempty"`
	Turns    []Turn       `json:"turns,omitempty"`
	Verdicts []Verdict    `json:"verdicts,omitempty"`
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

// Models write broken UTF-8, and it must not cost the episode.
var jsonOptions = json.JoinOptions(json.Deterministic(true), jsontext.AllowInvalidUTF8(true))

func marshal(v any) ([]byte, error) { return json.Marshal(v, jsonOptions) }

func unmarshal(data []byte, v any) error { return json.Unmarshal(data, v, jsonOptions) }
