package web

import (
	"net/url"
	"slices"
	"strings"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/runs/transcript"
	"ticketgym/internal/world/action"
	"ticketgym/internal/world/pack"
)

// A form is one action's fields.
type form struct {
	action.Spec
	Fields []field
	Chosen bool
	Group  string // of a back-office tool
}

// A field is a parameter and the control that suits it.
type field struct {
	action.Param
	Control, Problem string
	Values           []string
}

// Value is the text in the control.
func (f field) Value() string { return strings.Join(f.Values, ", ") }

// Has reports whether a choice is among the values.
func (f field) Has(choice string) bool { return slices.Contains(f.Values, choice) }

// prose are the parameters that take sentences.
var prose = []string{"text", "message", "note", "reason"}

// formsOf chooses the draft's action, or else the first. In a shift, it is ready to assign the ticket just opened.
func formsOf(e *episode.Episode, steps []transcript.Step, typed draft) []form {
	specs := e.Tools()
	if n := len(steps); typed.Tool == "" && n > 0 && steps[n-1].Opened != nil {
		typed = draft{Tool: "assign", Values: url.Values{fieldPrefix + "ticket_id": {steps[n-1].Opened.ID}}}
	}
	chosen := max(slices.IndexFunc(specs, func(s action.Spec) bool { return s.Tool() == typed.Tool }), 0)
	forms := make([]form, len(specs))
	for i, spec := range specs {
		forms[i] = form{Spec: spec, Chosen: i == chosen, Group: groupOf(e, spec.Name)}
		for _, p := range spec.Params {
			f := fieldOf(p)
			if spec.Tool() == typed.Tool || p.Name == "ticket_id" {
				f.Values = typed.Values[fieldPrefix+p.Name]
			}
			if spec.Tool() == typed.Tool && p.Name == typed.Field {
				f.Problem = typed.Problem
			}
			forms[i].Fields = append(forms[i].Fields, f)
		}
	}
	return forms
}

// The groups that keep a back office's many tools out of the way.
const (
	lookUp = "Look up"
	change = "Change"
)

func groupOf(e *episode.Episode, tool string) string {
	i := slices.IndexFunc(e.Pack.Tools, func(t *pack.Tool) bool { return t.Name == tool })
	switch {
	case i < 0 || !e.Task.Sampling.Desk:
		return ""
	case e.Pack.Tools[i].Writes():
		return change
	}
	return lookUp
}

// A menu is a group's forms.
type menu struct {
	Name  string
	Forms []form
	Open  bool
}

// Menus has first the actions that are in no group.
func (p playPage) Menus() (menus []menu) {
	for _, name := range []string{"", lookUp, change} {
		m := menu{Name: name}
		for _, f := range p.Forms {
			if f.Group == name {
				m.Forms, m.Open = append(m.Forms, f), m.Open || f.Chosen
			}
		}
		if m.Forms != nil {
			menus = append(menus, m)
		}
	}
	return menus
}

func fieldOf(p action.Param) field {
	switch {
	case p.Type == "boolean":
		p.Choices = []string{"true", "false"}
		return field{Param: p, Control: "select"}
	case p.Type == "array" && p.Choices != nil:
		return field{Param: p, Control: "checkboxes"}
	case p.Choices != nil:
		return field{Param: p, Control: "select"}
	case p.Type == action.Object, p.Type == "string" && slices.Contains(prose, p.Name[strings.LastIndex(p.Name, "_")+1:]):
		return field{Param: p, Control: "textarea"}
	}
	return field{Param: p, Control: "input"}
}
