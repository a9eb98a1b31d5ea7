package web

import (
	"net/url"
	"slices"
	"strconv"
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
	Control, Value string
}

// prose are the parameters that take sentences.
var prose = []string{"text", "message", "note", "reason"}

// formsOf chooses the first action, or one to try again. In a shift, it is ready to assign the ticket just opened.
func formsOf(e *episode.Episode, steps []transcript.Step) []form {
	specs := e.Tools()
	chosen, opened := specs[0].Name, ""
	if n := len(steps); n > 0 && slices.ContainsFunc(specs, func(s action.Spec) bool { return s.Name == steps[n-1].Name }) && steps[n-1].Error != "" {
		chosen = steps[n-1].Name
	}
	if n := len(steps); n > 0 && steps[n-1].Opened != nil {
		chosen, opened = "assign", steps[n-1].Opened.ID
	}
	forms := make([]form, len(specs))
	for i, spec := range specs {
		forms[i] = form{Spec: spec, Chosen: spec.Name == chosen, Group: groupOf(e, spec.Name)}
		for _, p := range spec.Params {
			f := fieldOf(p)
			if p.Name == "ticket_id" {
				f.Value = opened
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
	case p.Type == "string" && slices.Contains(prose, p.Name[strings.LastIndex(p.Name, "_")+1:]):
		return field{Param: p, Control: "textarea"}
	}
	return field{Param: p, Control: "input"}
}

// argumentsOf types a form's values. One that will not take its type goes as
// it is, for the environment to refuse as it would a model's.
func argumentsOf(spec action.Spec, values url.Values) map[string]any {
	arguments := map[string]any{}
	for _, p := range spec.Params {
		// A browser sends a text area's line ends as CRLF.
		given := strings.ReplaceAll(values.Get("arg."+p.Name), "\r\n", "\n")
		if given == "" {
			continue
		}
		arguments[p.Name] = given
		switch p.Type {
		case "boolean":
			arguments[p.Name] = given == "true"
		case "integer", "number":
			if n, err := strconv.ParseFloat(strings.TrimSpace(given), 64); err == nil && n-n == 0 { // JSON has no NaN or infinity
				arguments[p.Name] = n
			}
		case "array":
			items := values["arg."+p.Name]
			if p.Choices == nil {
				items = strings.Split(given, ",")
			}
			var list []any
			for _, item := range items {
				list = append(list, strings.TrimSpace(item))
			}
			arguments[p.Name] = list
		}
	}
	return arguments
}
