// Package episode is the state machine that every environment shares: it checks an
// action, logs what came of it, pays the reward and ends the episode.
package episode

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"ticketgym/internal/choice"
	"ticketgym/internal/grading/grade"
	"ticketgym/internal/world/action"
	"ticketgym/internal/world/backoffice"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/pack"
)

// An EnvState is an environment's side of one episode.
type EnvState interface {
	// Apply carries out an action. Its error is the agent's mistake, and must not depend on the key.
	Apply(*Event, action.Args) error
	// Assess marks the episode so far, and changes nothing that Apply reads.
	Assess() Assessment

	Observation(Common) any
	State(CommonState) any
	Opening() string // the first observation, for a model
	Key() any
}

// A Shaper is a Play with a dense reward of its own. It is called after every step, in every mode.
type Shaper interface {
	Shape(*Event, Assessment) float64
	RewardObject(reward float64) any
}

// An Announcer is a Play in which things happen whatever the action was, even a mistake.
type Announcer interface{ Announce(*Event) }

// An Event is one step, and what came of it.
type Event struct {
	Step    int                 `json:"step"`
	Action  action.Action       `json:"action"`
	Name    string              `json:"name"`
	Error   string              `json:"error,omitzero"`
	Said    string              `json:"said,omitzero"`  // to the customer
	Heard   string              `json:"heard,omitzero"` // from the customer
	Result  any                 `json:"result,omitzero"`
	News    string              `json:"-"` // the result, for a model
	Changes []backoffice.Change `json:"changes,omitzero"`
	Reward  float64             `json:"reward"`
	Ends    bool                `json:"-"`
}

// An Episode is a case, a task and the actions taken. It is not safe for concurrent use.
type Episode struct {
	*BoundTask
	Options  Options
	CaseID   cases.CaseID
	Case     *cases.Case
	MaxSteps int

	Actions []action.Action
	Rewards []float64
	Log     []Event
	Talk    Talk

	env      EnvState
	metadata Metadata
	running  float64 // the score so far
	done     bool
	early    bool // it was graded before it ended
	late     bool // it was stepped after it ended
	grade    *grade.Grade
}

// Start begins an episode. The options must have been checked, and name their task, pack and split.
func (s *BoundTask) Start(o Options, salt string, ticket *pack.NamedTicket) (*Episode, error) {
	m := Metadata{
		Task: o.Task, Pack: o.Pack, PackVersion: s.Pack.Version, GraderVersion: grade.Version,
		Split: o.Split, Seed: o.Seed, Trial: o.Trial, TicketID: o.TicketID,
		Difficulty: or(o.Difficulty, s.Task.Difficulty), Noise: or(o.Noise, s.Task.Noise),
		RewardMode: cmp.Or(o.RewardMode, s.Task.Env.RewardMode), Feedback: or(o.Feedback, true),
	}
	if s.Pack.Imported != nil { // real tickets are shown as they were written
		m.Noise = 0
	}
	e := &Episode{BoundTask: s, Options: o, metadata: m, MaxSteps: s.Task.MaxSteps, CaseID: cases.CaseID{
		Task: o.Task, Split: o.Split, Salt: salt, Seed: o.Seed, Trial: o.Trial, Ticket: ticket, Noise: m.Noise, Difficulty: m.Difficulty,
	}}
	if e.Case = s.Sampler.Draw(e.CaseID); e.Case.Desk.Err != nil {
		return nil, e.Case.Desk.Err
	}
	e.env = s.Task.Env.Start(e)
	return e, nil
}

// Step takes an action and gives its reward. A mistake in the action uses the step, and is shown in the next observation.
func (e *Episode) Step(a action.Action) float64 {
	if e.done {
		e.late = true
		return e.lateReward()
	}
	if e.Log == nil {
		usual := min(e.MaxSteps, 8)
		e.Log, e.Actions, e.Rewards = make([]Event, 0, usual), make([]action.Action, 0, usual), make([]float64, 0, usual)
	}
	e.Log = append(e.Log, Event{Step: len(e.Log) + 1, Action: a})
	event := &e.Log[len(e.Log)-1]
	if err := e.apply(event); err != nil {
		event.Error = err.Error()
	}
	if announcer, ok := e.env.(Announcer); ok {
		announcer.Announce(event)
	}
	e.done = event.Ends || event.Step >= e.MaxSteps
	event.Reward = e.pay(event)
	e.Actions, e.Rewards = append(e.Actions, a), append(e.Rewards, event.Reward)
	return event.Reward
}

func (e *Episode) apply(event *Event) error {
	name, _ := event.Action["action_type"].(string)
	known, ok := choice.Match(e.actionFor(name), e.names)
	if name == "" {
		return errors.New("an action is a JSON object with an action_type; choose from: " + strings.Join(e.names, ", "))
	} else if !ok {
		return errors.New(choice.Unknown("action_type", name, e.names))
	}
	event.Name = known
	nested, ok := event.Action[e.Task.Env.Nest].(map[string]any)
	if !ok && e.Task.Env.Nest != "" && event.Action[e.Task.Env.Nest] != nil {
		return errors.New(e.Task.Env.Nest + " must be an object")
	}
	args, err := e.specs[slices.Index(e.names, known)].Parse(nested, event.Action)
	if err != nil {
		return err
	}
	return e.env.Apply(event, args)
}

func (e *Episode) pay(event *Event) float64 {
	shaper, shapes := e.env.(Shaper)
	mode := e.metadata.RewardMode
	if !e.done && !shapes && mode != Shaped {
		return 0
	}
	assessment, before := e.env.Assess(), e.running
	e.running = assessment.Score()
	reward := e.running - before
	if shapes {
		reward = shaper.Shape(event, assessment)
	}
	if e.done {
		e.grade = new(assessment.grade())
	}
	switch {
	case mode == Shaped:
		return Round(reward)
	case e.done && mode == Final:
		return e.grade.Score
	case e.done && e.grade.Passed:
		return 1
	}
	return 0
}

func (e *Episode) lateReward() float64 {
	if e.metadata.RewardMode != Shaped {
		return 0
	}
	return e.Task.Env.LateReward
}

// Done reports whether the episode has ended.
func (e *Episode) Done() bool { return e.done }

// Truncated reports whether it ended by running out of steps.
func (e *Episode) Truncated() bool { return e.done && !e.early && !e.Last().Ends }

// Last is the latest event, which is blank before the first step.
func (e *Episode) Last() *Event {
	if len(e.Log) == 0 {
		return &Event{}
	}
	return &e.Log[len(e.Log)-1]
}

// Call makes the action for a call to one of Tools.
func (e *Episode) Call(tool string, arguments map[string]any) action.Action {
	a := make(action.Action, len(arguments)+1)
	if nest := e.Task.Env.Nest; nest == "" {
		maps.Copy(a, arguments)
	} else if len(arguments) > 0 {
		a[nest] = arguments
	}
	for _, p := range e.Task.Env.Envelope { // the ticket's id, which a tool call need not repeat
		a[p.Name] = e.Case.Ticket.ID
	}
	a["action_type"] = e.actionFor(tool)
	return a
}

// Say makes the action for a message to the customer.
func (e *Episode) Say(message string) action.Action {
	return e.Call(e.Task.Env.Speech[0], map[string]any{e.Task.Env.Speech[1]: message})
}
