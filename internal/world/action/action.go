// Package action defines each action once. Its JSON Schema, its tool, its
// signature and the checking of its fields all come from that definition.
package action

import (
	"cmp"
	"strings"
)

// An Action is what an agent sent, as JSON decodes it.
type Action = map[string]any

// The types of parameter, by their names in JSON Schema.
const (
	Text    = "string"
	Integer = "integer"
	Money   = "number"
	Boolean = "boolean"
	List    = "array" // of text
	Object  = "object"
)

// A Param is one field of an action.
type Param struct {
	Name, About string
	Type        string
	Date        bool   // text that holds a date
	Time        bool   // text that holds a time of day
	Currency    string // the name of the money's units, if not dollars
	Choices     []string
	Aliases     map[string]string // other spellings of choices, folded
	Required    bool
}

// A Spec defines an action.
type Spec struct {
	Name, About string
	Params      []Param
	Unlisted    bool // it can be called, but is not offered
}

// Tool is the action's name as a tool. OpenEnv reserves "close".
func (s Spec) Tool() string {
	if s.Name == "close" {
		return "close_ticket"
	}
	return s.Name
}

// Schema is the JSON Schema of the action's fields.
func (s Spec) Schema() map[string]any {
	properties, required := map[string]any{}, []string{}
	for _, p := range s.Params {
		if properties[p.Name] = p.Schema(); p.Required {
			required = append(required, p.Name)
		}
	}
	return map[string]any{"type": "object", "properties": properties, "required": required}
}

// Schema is the JSON Schema of the field.
func (p Param) Schema() map[string]any {
	schema := map[string]any{"type": p.Type}
	labels := schema
	if p.Type == List {
		labels = map[string]any{"type": Text}
		schema["items"] = labels
	}
	if p.Choices != nil {
		labels["enum"] = p.Choices
	}
	if p.Date {
		schema["format"] = "date"
	}
	if p.About != "" {
		schema["description"] = p.About
	}
	return schema
}

// Signature is the action in one line, for an agent that is shown no schemas. Long lists of choices are left to the policy.
func (s Spec) Signature() string {
	const mostChoices = 4
	fields := make([]string, len(s.Params))
	for i, p := range s.Params {
		if fields[i] = p.Name; !p.Required {
			fields[i] += "?"
		}
		switch {
		case p.Type == List:
			fields[i] += ": list"
		case p.Choices != nil && len(p.Choices) <= mostChoices:
			fields[i] += ": " + strings.Join(p.Choices, "|")
		case p.Date:
			fields[i] += ": YYYY-MM-DD"
		case p.Type == Money:
			fields[i] += ": " + p.units()
		case p.Time:
			fields[i] += ": HH:MM"
		case p.Type != Text:
			fields[i] += ": " + p.Type
		}
	}
	return s.Name + "(" + strings.Join(fields, ", ") + "): " + s.About
}

func (p Param) units() string { return cmp.Or(p.Currency, "dollars") }

// ListOf gives items as JSON decodes a list of them.
func ListOf(items []string) []any {
	all := make([]any, len(items))
	for i, item := range items {
		all[i] = item
	}
	return all
}
