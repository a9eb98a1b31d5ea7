// Package store keeps runs: in SQLite, and as portable files.
//
// Open gives a database to write to. Resolve gives a Reader for a run's name,
// its id or an exported file.
package store

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"
)

// The agents that are not built in.
const (
	AgentModel    = "model"    // a language model; Settings.Model names it
	AgentBot      = "bot"      // a team's own bot; Settings.Bot names it
	AgentRecorded = "recorded" // whoever connected to `serve --record`
)

// A Run is a stored set of episodes by one agent.
type Run struct {
	ID       string    `json:"id"`
	Name     string    `json:"name"`
	Created  time.Time `json:"created"`
	Settings Settings  `json:"settings"`
	// Plans has one entry for an evaluation, one a shard for a merged run, and
	// none for a recording.
	Plans []Plan `json:"plans,omitempty"`
	// Planned is how many episodes the plans hold, or how many a recording's clients have started.
	Planned int `json:"planned"`
	// RescoredFrom is the id of the run whose actions this one grades again.
	RescoredFrom string `json:"rescored_from,omitempty"`
	// Tally is kept by the store, and ignored when a run is created.
	Tally Tally `json:"tally"`
}

// Settings are what can move a score. Shards of one run have equal settings.
type Settings struct {
	Agent         string         `json:"agent"` // a built-in agent, AgentModel, AgentBot or AgentRecorded
	Model         string         `json:"model,omitempty"`
	Mode          string         `json:"mode,omitempty"`
	Prompt        string         `json:"prompt,omitempty"`
	Temperature   *float64       `json:"temperature,omitempty"`
	MaxTokens     int            `json:"max_tokens,omitzero"`
	Extra         map[string]any `json:"extra_body,omitempty"` // further request parameters
	JudgeModel    string         `json:"judge_model,omitempty"`
	JudgeExtra    map[string]any `json:"judge_extra_body,omitempty"`
	JudgeMode     string         `json:"judge_mode,omitempty"`     // "veto", or empty for the blend
	CustomerModel string         `json:"customer_model,omitempty"` // rewords the customer's lines
	Bot           string         `json:"bot,omitempty"`            // its address without the query, or a function's name
	BotConfig     string         `json:"bot_config,omitempty"`     // a fingerprint

	Packs         []Pack `json:"packs"`
	GraderVersion int    `json:"grader_version"`
	// Format 1 recorded neither of these two. Both were at version 1.
	CasesVersion    int      `json:"cases_version,omitzero"`
	CustomerVersion int      `json:"customer_version,omitzero"`
	Salt            string   `json:"salt,omitempty"` // a fingerprint, never the salt itself
	Split           string   `json:"split,omitempty"`
	TicketID        string   `json:"ticket_id,omitempty"`
	Difficulty      *float64 `json:"difficulty,omitempty"`
	Noise           *float64 `json:"noise,omitempty"`
	RewardMode      string   `json:"reward_mode,omitempty"`
	Feedback        *bool    `json:"feedback,omitempty"`
	Scenario        string   `json:"scenario,omitempty"`
	Skill           string   `json:"skill,omitempty"`
	Policy          string   `json:"policy,omitempty"`
	FixedFigures    bool     `json:"fixed_figures,omitzero"`
	Lean            bool     `json:"lean,omitzero"`
}

// A Pack identifies the contents of a pack.
type Pack struct {
	Name    string `json:"name"`
	Version int    `json:"version"`
	Hash    string `json:"hash"`
}

// WithPacks adds to a list the packs that it lacks.
func WithPacks(list []Pack, more ...Pack) []Pack {
	for _, p := range more {
		if !slices.Contains(list, p) {
			list = append(slices.Clip(list), p)
		}
	}
	return list
}

// A Tally sums up a run's episodes without reading them.
type Tally struct {
	Episodes int `json:"episodes"`
	Passed   int `json:"passed"`
	Unscored int `json:"unscored"`
	// AnsweredBy lists the models that the endpoint said had answered.
	AnsweredBy []string `json:"answered_by,omitempty"`
	// Revision rises with every write, so it can key a cache.
	Revision int64 `json:"-"`
}

// Scored is how many episodes have a score.
func (t Tally) Scored() int { return t.Episodes - t.Unscored }

// Complete reports whether every planned episode is there, and all have a score.
func (r Run) Complete() bool { return r.Tally.Unscored == 0 && r.Tally.Episodes >= r.Planned }

// Label says what produced the run.
func (r Run) Label() string {
	s := r.Settings
	label := s.Agent + " (built in)"
	switch s.Agent {
	case AgentModel:
		label = fmt.Sprintf("%s (%s mode)", s.Model, s.Mode)
	case AgentBot:
		label = "bot at " + s.Bot
	case AgentRecorded:
		label = "recorded clients"
	}
	switch {
	case s.JudgeModel != "" && s.JudgeMode == "veto":
		label += ", vetoed by " + s.JudgeModel
	case s.JudgeModel != "":
		label += ", judged by " + s.JudgeModel
	}
	if s.CustomerModel != "" {
		label += ", customer voiced by " + s.CustomerModel
	}
	return label
}

// Differences describes what keeps r, which need not have a name, from being a continuation of stored.
func (r Run) Differences(stored Run) []string {
	found := r.Settings.Differences(stored.Settings)
	if r.Name != "" && r.Name != stored.Name {
		found = append(found, "name")
	}
	if r.RescoredFrom != stored.RescoredFrom || len(r.Plans) != len(stored.Plans) {
		return append(found, "source")
	}
	for i, p := range r.Plans {
		found = append(found, p.differences(stored.Plans[i])...)
	}
	return found
}

// Differences describes each setting in which s and other differ.
func (s Settings) Differences(other Settings) []string {
	s.Bot = other.Bot // a bot that is restarted may have a new port
	for _, version := range []*int{&s.CasesVersion, &s.CustomerVersion, &other.CasesVersion, &other.CustomerVersion} {
		*version = max(*version, 1)
	}
	return differences(s, other)
}

func differences[T any](ours, theirs T) (found []string) {
	a, b := reflect.ValueOf(ours), reflect.ValueOf(theirs)
	for i := range a.NumField() {
		x, y := show(a.Field(i).Interface()), show(b.Field(i).Interface())
		if x != y {
			name, _, _ := strings.Cut(a.Type().Field(i).Tag.Get("json"), ",")
			found = append(found, fmt.Sprintf("%s (%.120s, not %.120s)", name, x, y))
		}
	}
	return found
}

func show(setting any) string {
	text, err := marshal(setting)
	if err != nil {
		return fmt.Sprint(setting)
	}
	if s := string(text); s == "null" || s == `""` {
		return "unset"
	}
	return string(text)
}
