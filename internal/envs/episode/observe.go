package episode

import (
	"cmp"
	"strconv"

	"ticketgym/internal/grading/grade"
)

// Common is in every observation.
type Common struct {
	LastActionError *string      `json:"last_action_error"`
	Grade           *grade.Grade `json:"grade"`
	Metadata        *Metadata    `json:"metadata"`
	// CustomerWording is set if a model was asked to reword the customer's answer. Sent back in the action, it replays the step.
	CustomerWording *string `json:"customer_wording,omitzero"`
}

// CommonState is in every state.
type CommonState struct {
	EpisodeID   string `json:"episode_id"`
	StepCount   int    `json:"step_count"`
	GroundTruth any    `json:"ground_truth,omitzero"`
}

// Metadata gives the resolved options.
func (e *Episode) Metadata() *Metadata { return &e.metadata }

// Feedback reports whether what depends on the key may be shown.
func (e *Episode) Feedback() bool { return e.metadata.Feedback || e.done }

// Progress is the running score, where it may be shown.
func (e *Episode) Progress() float64 { return e.shown(e.running) }

// Return is the sum of the rewards, where it may be shown.
func (e *Episode) Return() float64 {
	sum := 0.0
	for _, r := range e.Rewards {
		sum += r
	}
	return e.shown(Round(sum))
}

func (e *Episode) shown(x float64) float64 {
	if !e.Feedback() {
		return 0
	}
	return x
}

// LastError says what was wrong with the latest action, or is "".
func (e *Episode) LastError() string {
	if e.late && e.Task.Env.LateError != "" {
		return e.Task.Env.LateError
	}
	return e.Last().Error
}

func (e *Episode) lastError() *string {
	if mistake := e.LastError(); mistake != "" {
		return &mistake
	}
	return nil
}

// Observation is what the agent sees now. It shares memory with the episode, so encode it before the next step.
func (e *Episode) Observation() any {
	return e.env.Observation(Common{e.lastError(), e.grade, &e.metadata, e.wording()})
}

func (e *Episode) wording() *string {
	if text, ok := e.last.Action[WordingField].(string); ok {
		return new(text)
	}
	return nil
}

// State gives the key too, after the end or if reveal is set.
func (e *Episode) State(reveal bool) any {
	o := e.Options
	common := CommonState{EpisodeID: cmp.Or(o.EpisodeID, o.Task+"/"+o.Split+"/"+strconv.FormatInt(o.Seed, 10)), StepCount: e.Steps()}
	if reveal || e.done {
		common.GroundTruth = e.env.Key()
	}
	return e.env.State(common)
}

// Text is the observation for a model: everything at first, and then what is new. It never holds a reward.
func (e *Episode) Text() string {
	if e.Steps() == 0 {
		return e.opening(e.shownInstructions())
	}
	step := e.Last()
	news := step.News
	if e.Options.Lean {
		news = tabulate(news)
	}
	switch {
	case step.Error != "":
		news = joinLines("Error: "+step.Error, news)
	case step.Heard != "":
		news = joinLines("Customer: "+step.Heard, news)
	case news == "":
		news = "Recorded."
	}
	switch {
	case e.done:
		return news + "\nThe episode is over."
	case e.Options.Lean && e.MaxSteps-step.Number > fewSteps:
		return news
	}
	return news + "\nStep " + strconv.Itoa(step.Number) + " of " + strconv.Itoa(e.MaxSteps) + "."
}

// ToolText is Text for a model that is given Tools, and so must not be told to write actions as JSON.
func (e *Episode) ToolText() string {
	if e.Steps() == 0 {
		return e.opening(e.Job())
	}
	return e.Text()
}

func (e *Episode) opening(instructions string) string {
	return instructions + "\nYou have " + strconv.Itoa(e.MaxSteps) + " steps.\n\n" + e.env.Opening()
}

func joinLines(first, rest string) string {
	if rest == "" {
		return first
	}
	return first + "\n" + rest
}

// A PlainReward is the reward object of an environment that has none of its own.
type PlainReward struct {
	Value float64 `json:"value"`
}

// RewardObject is the latest reward as a flat step gives it.
func (e *Episode) RewardObject() any {
	if e.late {
		return PlainReward{e.lateReward()}
	}
	reward := 0.0
	if n := len(e.Rewards); n > 0 {
		reward = e.Rewards[n-1]
	}
	if shaper, ok := e.env.(Shaper); ok {
		return shaper.RewardObject(reward)
	}
	return PlainReward{reward}
}

// Info stands beside the observation of a flat step.
type Info struct {
	Error       *string `json:"error"`
	Step        int     `json:"step"`
	Truncated   bool    `json:"truncated"`
	FinalReward any     `json:"final_grader_reward,omitzero"`
}

// Info describes the latest step.
func (e *Episode) Info() Info {
	info := Info{Error: e.lastError(), Step: e.Steps(), Truncated: e.Truncated()}
	if e.done && !e.late {
		info.FinalReward = e.RewardObject()
	}
	return info
}
