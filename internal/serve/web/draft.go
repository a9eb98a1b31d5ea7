package web

import (
	"net/url"
	"strconv"
	"strings"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/wire"
	"ticketgym/internal/world/action"
)

// fieldPrefix keeps an action's fields apart from the form's own.
const fieldPrefix = "arg."

// A draft is what was typed into one action's form.
type draft struct {
	Tool           string
	Values         url.Values
	Field, Problem string // if it was refused
}

// draftOf fills a form from an action that was sent.
func draftOf(e *episode.Episode, a action.Action) draft {
	name, _ := a["action_type"].(string)
	d := draft{Tool: action.Spec{Name: name}.Tool(), Values: url.Values{}}
	if nested, ok := a[e.Task.Env.Nest].(map[string]any); ok {
		a = nested
	}
	for name, value := range a {
		items, isList := value.([]any)
		if !isList {
			items = []any{value}
		}
		for _, item := range items {
			text, isText := item.(string)
			if !isText && item != nil {
				data, _ := wire.Marshal(item) // it was read from JSON
				text = string(data)
			}
			d.Values.Add(fieldPrefix+name, text)
		}
	}
	return d
}

// check gives the draft's arguments, or sets its Problem. A slip of the finger should cost no step.
func (d *draft) check(spec action.Spec) map[string]any {
	arguments := map[string]any{}
	for _, p := range spec.Params {
		if value := typedAs(p, d.Values[fieldPrefix+p.Name]); value != nil {
			arguments[p.Name] = value
		}
		if _, err := (action.Spec{Name: spec.Name, Params: []action.Param{p}}).Parse(arguments); err != nil {
			d.Field, d.Problem = p.Name, err.Error()
			return nil
		}
	}
	return arguments
}

// typedAs is nil for a field left blank. A value that will not take its type is left as text.
func typedAs(p action.Param, values []string) any {
	// A browser sends a text area's line ends as CRLF.
	given := strings.ReplaceAll(strings.Join(values, "\n"), "\r\n", "\n")
	if strings.TrimSpace(given) == "" {
		return nil
	}
	switch p.Type {
	case action.Boolean:
		return given == "true"
	case action.Integer, action.Money:
		if n, err := strconv.ParseFloat(strings.TrimSpace(given), 64); err == nil && n-n == 0 { // JSON has no NaN or infinity
			return n
		}
	case action.Object:
		var object map[string]any
		if wire.Unmarshal([]byte(given), &object) == nil {
			return object
		}
	case action.List:
		var list []any
		for item := range strings.FieldsFuncSeq(given, func(r rune) bool { return r == '\n' || r == ',' && p.Choices == nil }) {
			if item = strings.TrimSpace(item); item != "" {
				list = append(list, item)
			}
		}
		return list
	}
	return given
}
