package episode

// The reward modes.
const (
	Shaped = "shaped"
	Final  = "final"
	Pass   = "pass"
)

// RewardModes lists them.
var RewardModes = []string{Shaped, Final, Pass}

// Options choose an episode. With its actions they are the whole of it.
type Options struct {
	Task         string   `json:"task"`
	Pack         string   `json:"pack,omitzero"`
	Split        string   `json:"split,omitzero"`
	Seed         int64    `json:"seed"`
	Trial        int      `json:"trial,omitzero"`
	TicketID     string   `json:"ticket_id,omitzero"`
	Scenario     string   `json:"scenario,omitzero"`
	Skill        string   `json:"skill,omitzero"`
	Difficulty   *float64 `json:"difficulty,omitzero"`
	Noise        *float64 `json:"noise,omitzero"`
	RewardMode   string   `json:"reward_mode,omitzero"`
	Feedback     *bool    `json:"feedback,omitzero"`
	Policy       string   `json:"policy,omitzero"`
	FixedFigures bool     `json:"fixed_figures,omitzero"`
	Bot          bool     `json:"bot,omitzero"`
	Lean         bool     `json:"lean,omitzero"`
	EpisodeID    string   `json:"episode_id,omitzero"`
}

// Metadata is the options as they were resolved.
type Metadata struct {
	Task           string   `json:"task"`
	Pack           string   `json:"pack"`
	PackVersion    int      `json:"pack_version"`
	GraderVersion  int      `json:"grader_version"`
	Split          string   `json:"split"`
	Seed           int64    `json:"seed"`
	Trial          int      `json:"trial"`
	TicketID       string   `json:"ticket_id,omitzero"`
	Difficulty     float64  `json:"difficulty"`
	Noise          float64  `json:"noise"`
	RewardMode     string   `json:"reward_mode"`
	Feedback       bool     `json:"feedback"`
	Scenario       string   `json:"scenario,omitzero"`
	Skill          string   `json:"skill,omitzero"`
	Policy         string   `json:"policy,omitzero"`
	FixedFigures   bool     `json:"fixed_figures,omitzero"`
	Bot            bool     `json:"bot,omitzero"`
	Lean           bool     `json:"lean,omitzero"`
	IgnoredOptions []string `json:"ignored_options"`
}

func or[T any](given *T, otherwise T) T {
	if given == nil {
		return otherwise
	}
	return *given
}
