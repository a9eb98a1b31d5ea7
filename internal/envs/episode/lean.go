package episode

import (
	"slices"
	"strings"

	"ticketgym/internal/grading/grade"
	"ticketgym/internal/world/action"
)

// Lean is the observation of every environment under the option of that name. All that a model needs is in its text.
type Lean struct {
	Text            string       `json:"text"`
	LastActionError string       `json:"last_action_error,omitzero"` // a mark only: the text says what was wrong
	Grade           *grade.Grade `json:"grade,omitzero"`
	Metadata        *Metadata    `json:"metadata,omitzero"` // before the first step
	CustomerWording *string      `json:"customer_wording,omitzero"`
}

// A Pruner is an EnvState that can tell, from what the agent is shown and never from the key, which actions have no use in a case.
type Pruner interface {
	// Prune may change the list, but not the specs' own lists, which episodes share.
	Prune([]action.Spec) []action.Spec
}

// fewSteps is how many steps are left when a lean episode starts to count them down.
const fewSteps = 3

// Sent is the observation that a client is sent.
func (e *Episode) Sent() any {
	if e.Options.Lean {
		return e.Lean()
	}
	return e.Observation()
}

// Lean gives the observation in its lean form, whatever the options.
func (e *Episode) Lean() *Lean {
	o := &Lean{Text: e.Text(), Grade: e.grade, CustomerWording: e.wording()}
	if e.LastError() != "" {
		o.LastActionError = "invalid action"
	}
	if e.Steps() == 0 {
		o.Metadata = &e.metadata
	}
	return o
}

// Tools lists the actions that the episode offers. A lean one offers fewer, in fewer words, and still accepts them all.
func (e *Episode) Tools() []action.Spec {
	offered := e.BoundTask.Tools()
	if !e.Options.Lean {
		return offered
	}
	lean := slices.Clone(offered)
	if pruner, ok := e.env.(Pruner); ok {
		lean = pruner.Prune(lean)
	}
	for i, spec := range lean {
		lean[i] = e.shorten(spec)
	}
	return lean
}

// shorten cuts the action for speech down to its text, since what a message asks for is read from that.
func (e *Episode) shorten(spec action.Spec) action.Spec {
	speech, field := e.Task.Env.Speech[0], e.Task.Env.Speech[1]
	if spec.Name != speech {
		return spec
	}
	spec.Params = slices.DeleteFunc(slices.Clone(spec.Params), func(p action.Param) bool { return p.Name == "asks" })
	for i := range spec.Params {
		if spec.Params[i].Name == field {
			spec.Params[i].About = ""
		}
	}
	spec.About, _, _ = strings.Cut(spec.About, " What you ask for")
	return spec
}

// shownInstructions are Instructions with only the actions of Tools.
func (e *Episode) shownInstructions() string {
	full := e.Instructions()
	if !e.Options.Lean {
		return full
	}
	preamble, _, _ := strings.Cut(full, ":\n- ")
	lines := []string{preamble + ":"}
	for _, spec := range e.Tools() {
		lines = append(lines, spec.Signature())
	}
	return strings.Join(lines, "\n- ")
}
