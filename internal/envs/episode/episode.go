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
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/event"
	"ticketgym/internal/world/pack"
)

// An EnvState is an environment's side of one episode.
type EnvState interface {
	// Apply carries out an action. Its error is the agent's mistake, and must not depend on the key.
	Apply(*Step, action.Args) error
	// Assess marks the episode so far, and changes nothing that Apply reads.
	Assess() Assessment

	Observation(Common) any
	State(CommonState) any
	Opening() string // the first observation, for a model
	Key() any
}

// A Shaper is an EnvState with a dense reward of its own, from what an assessment has Earned. It is called after every step, in every mode.
type Shaper interface {
	Shape(*Step, Assessment) float64
	RewardObject(reward float64) any
}

// An Announcer is an EnvState in which things happen whatever the action was, even a mistake.
type Announcer interface{ Announce(*Step) }

// A Step is an action, and what the next observation shows of it. The log has the rest.
type Step struct {
	Number int
	Action action.Action
	Name   string
	Error  string
	Heard  string // from the customer
	Result any    // as the environment's observation gives it
	News   string // the result, for a model
	Ending string // one of the log's endings, if the step ends the episode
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
	Log     event.Log
	Talk    Talk
	// Reasons holds a built-in agent's rationale for each step. It is nil unless they are wanted.
	Reasons map[int]string

	env      EnvState
	last     Step
	metadata Metadata
	running  float64 // the score so far
	earned   float64 // the same, before what the words cost
	charge   float64 // what they cost in the latest step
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
		Scenario: o.Scenario, Skill: o.Skill, Policy: o.Policy, FixedFigures: o.FixedFigures, Bot: o.Bot, Lean: o.Lean,
	}
	policy := s.Form.Policy
	if o.Bot && policy == pack.HandbookForm { // a bot has the policy already, and no tool to search for it
		policy = pack.ProseForm
	}
	s = s.In(Form{Policy: cmp.Or(o.Policy, policy), Bot: o.Bot})
	if s.Form.Policy != pack.RulesForm {
		m.Policy = s.Form.Policy
	}
	if s.Pack.Imported != nil { // real tickets are shown as they were written
		m.Noise = 0
	}
	e := &Episode{BoundTask: s, Options: o, metadata: m, MaxSteps: s.Task.MaxSteps, CaseID: cases.CaseID{
		Task: o.Task, Split: o.Split, Salt: salt, Seed: o.Seed, Trial: o.Trial, Ticket: ticket, Noise: m.Noise, Difficulty: m.Difficulty,
		Scenario: o.Scenario, Skill: o.Skill, FixedFigures: o.FixedFigures,
	}}
	if e.Case = s.Sampler.Draw(e.CaseID); e.Case.Desk.Err != nil {
		return nil, e.Case.Desk.Err
	}
	e.Log = make(event.Log, 0, 16)
	e.env = s.Task.Env.Start(e)
	return e, nil
}

// Step takes an action and gives its reward. A mistake in the action uses the step, and is shown in the next observation.
func (e *Episode) Step(a action.Action) float64 {
	if e.done {
		e.late = true
		return e.lateReward()
	}
	e.last = Step{Number: len(e.Actions) + 1, Action: a}
	step, acted := &e.last, len(e.Log)
	e.Actions = append(e.Actions, a)
	e.Emit(event.Event{Actor: event.Agent, Kind: event.Acted, Action: a})
	if err := e.apply(step); err != nil {
		step.Error = err.Error()
		e.Emit(event.Event{Actor: event.Environment, Kind: event.Failed, Text: step.Error})
	}
	if wording, ok := a[WordingField].(string); ok && len(wording) <= action.MaxText {
		e.Reword(wording)
	}
	if announcer, ok := e.env.(Announcer); ok {
		announcer.Announce(step)
	}
	if step.Ending == "" && step.Number >= e.MaxSteps {
		step.Ending = event.OutOfSteps
	}
	if step.Ending != "" {
		e.end(step.Ending)
	}
	reward := e.pay(step)
	e.Log[acted].Name, e.Log[acted].Reward, e.Rewards = step.Name, reward, append(e.Rewards, reward)
	return reward
}

func (e *Episode) end(ending string) {
	e.done = true
	e.Emit(event.Event{Actor: event.Environment, Kind: event.Ended, Name: ending})
}

func (e *Episode) apply(step *Step) error {
	name, _ := step.Action["action_type"].(string)
	known, ok := choice.Match(e.actionFor(name), e.names)
	if name == "" {
		return errors.New("an action is a JSON object with an action_type; choose from: " + strings.Join(e.names, ", "))
	} else if !ok {
		return errors.New(choice.Unknown("action_type", name, e.names))
	}
	step.Name = known
	nested, ok := step.Action[e.Task.Env.Nest].(map[string]any)
	if !ok && e.Task.Env.Nest != "" && step.Action[e.Task.Env.Nest] != nil {
		return errors.New(e.Task.Env.Nest + " must be an object")
	}
	args, err := e.specs[slices.Index(e.names, known)].Parse(nested, step.Action)
	if err != nil {
		return err
	}
	return e.env.Apply(step, args)
}

func (e *Episode) pay(step *Step) float64 {
	shaper, shapes := e.env.(Shaper)
	mode := e.metadata.RewardMode
	if !e.done && !shapes && mode != Shaped {
		return 0
	}
	assessment := e.assess()
	earned, score := assessment.Earned(), assessment.Score()
	e.charge = Round((earned - score) - (e.earned - e.running))
	reward := earned - e.earned
	e.earned, e.running = earned, score
	if shapes {
		reward = shaper.Shape(step, assessment)
	}
	reward -= e.charge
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

// Charge is what the agent's words took off the latest shaped reward. It is already counted in that reward.
func (e *Episode) Charge() float64 { return e.charge }

func (e *Episode) lateReward() float64 {
	if e.metadata.RewardMode != Shaped {
		return 0
	}
	return e.Task.Env.LateReward
}

// Done reports whether the episode has ended.
func (e *Episode) Done() bool { return e.done }

// Truncated reports whether it ended by running out of steps.
func (e *Episode) Truncated() bool { return e.last.Ending == event.OutOfSteps }

// Steps counts the actions taken.
func (e *Episode) Steps() int { return len(e.Actions) }

// Last is the latest step, which is blank before the first. The next step overwrites it.
func (e *Episode) Last() *Step { return &e.last }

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

// WantsReasons reports whether a rationale is worth writing.
func (e *Episode) WantsReasons() bool { return e.Reasons != nil }

// Because gives the rationale for the next step.
func (e *Episode) Because(why string) {
	if e.WantsReasons() {
		e.Reasons[e.Steps()+1] = why
	}
}
