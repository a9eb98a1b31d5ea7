package web

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"ticketgym/internal/action"
)

// A form is one action's fields.
type form struct {
	action.Spec
	Fields []field
}

// A field is a parameter and the control that suits it.
type field struct {
	action.Param
	Control string
}

// prose are the parameters that take sentences.
var prose = []string{"text", "message", "note", "reason"}

func formsOf(specs []action.Spec) []form {
	forms := make([]form, len(specs))
	for i, spec := range specs {
		forms[i] = form{Spec: spec}
		for _, p := range spec.Params {
			forms[i].Fields = append(forms[i].Fields, fieldOf(p))
		}
	}
	return forms
}

func fieldOf(p action.Param) field {
	switch {
	case p.Type == "boolean":
		p.Choices = []string{"true", "false"}
		return field{p, "select"}
	case p.Type == "array" && p.Choices != nil:
		return field{p, "checkboxes"}
	case p.Choices != nil:
		return field{p, "select"}
	case p.Type == "string" && slices.Contains(prose, p.Name[strings.LastIndex(p.Name, "_")+1:]):
		return field{p, "textarea"}
	}
	return field{p, "input"}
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
