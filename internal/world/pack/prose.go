package pack

import (
	"fmt"
	"slices"
	"strings"

	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/handbook"
)

// A writer words rules as a person would: in numbered paragraphs, with no ids and no names of tools.
type writer struct {
	*Pack
	numbers map[*Rule]string             // of the rules that are worded here
	homes   map[*Rule]*handbook.Document // where each is stated, if paragraphs are to link to each other
}

func (p *Pack) writer(worded func(*Rule) bool) *writer {
	w := &writer{Pack: p, numbers: map[*Rule]string{}, homes: map[*Rule]*handbook.Document{}}
	for i, section := range p.Sections {
		n := 0
		for _, r := range section.Rules {
			if !r.Note && worded(r) {
				n++
				w.numbers[r] = fmt.Sprintf("%d.%d", i+1, n)
			}
		}
	}
	return w
}

// paragraphs words rules of one section, for a document.
func (w *writer) paragraphs(section *Section, rules Rules, in *handbook.Document) (passages []handbook.Passage) {
	for i, r := range rules {
		switch follows := i > 0 && rules[i-1].Audit; {
		case r.Audit && !follows && r.Article == "":
			passages = append(passages, handbook.Text("Take the items one at a time. One to which no paragraph applies is left as it is.\n\n"))
		case follows && !r.Audit:
			passages = append(passages, handbook.Text("Then settle the request as a whole.\n\n"))
		}
		before, after := "", w.precedence(section, r, in)+w.outcome(&r.Outcome)+"\n\n"
		if r.Note {
			after = "\n\n"
		} else {
			before = w.numbers[r] + " "
		}
		passages = append(passages, handbook.Passage{Words: before + r.Says.Prose() + after, Append: func(b []byte, e *formula.Env) []byte {
			return append(r.Says.Append(append(b, before...), e, formula.Given, nil), after...)
		}})
	}
	return passages
}

// precedence words a rule's links. Only an exception mentions an exception, since some cases have none.
func (w *writer) precedence(section *Section, r *Rule, in *handbook.Document) (words string) {
	hidden := func(other *Rule) bool { return r.Article == "" && other.Article != "" }
	requires, overrides := slices.DeleteFunc(slices.Clone(r.Requires), hidden), slices.DeleteFunc(slices.Clone(r.Overrides), hidden)
	switch {
	case len(requires) > 0 && slices.Equal(requires, overrides):
		words = " This is an exception to " + w.cite(requires, in) + ", and applies only where that would."
	case len(requires) > 0 && len(overrides) > 0:
		words = " This applies only in a case covered by " + w.cite(requires, in) + ", and takes precedence over " + w.cite(overrides, in) + "."
	case len(requires) > 0:
		words = " This applies only in a case covered by " + w.cite(requires, in) + "."
	case len(overrides) > 0:
		words = " This takes precedence over " + w.cite(overrides, in) + "."
	}
	above := slices.DeleteFunc(slices.Clone(section.Rules), func(other *Rule) bool {
		return r.Article == "" || other.Article != "" || !slices.ContainsFunc(other.Overrides, func(o *Rule) bool { return o.ID == r.ID })
	})
	if len(above) > 0 {
		words += " It gives way to " + w.cite(above, in) + "."
	}
	return words
}

// cite refers to rules by their numbers, and by their documents if those are not the one being written.
func (w *writer) cite(rules []*Rule, in *handbook.Document) string {
	var groups []string
	for rest := slices.Clone(rules); len(rest) > 0; {
		home := w.homes[rest[0]]
		var numbers []string
		rest = slices.DeleteFunc(rest, func(r *Rule) bool {
			if w.homes[r] == home && w.numbers[r] != "" {
				numbers = append(numbers, w.numbers[r])
			}
			return w.homes[r] == home
		})
		group := [...]string{"the rule", "paragraph ", "paragraphs "}[min(2, len(numbers))] + series(numbers, "and")
		if home != nil && home != in {
			group += " in [" + home.Title.Words + "](" + home.ID + ")"
		}
		groups = append(groups, group)
	}
	return series(groups, "and")
}

func (w *writer) outcome(o *Outcome) (words string) {
	if o.Either != nil {
		words = " Any one of the following is right."
		for i := range o.Either {
			words += fmt.Sprintf(" (%c)%s", 'a'+i, w.outcome(&o.Either[i]))
		}
		return words + because(o)
	}
	var steps, facts []string
	for _, call := range o.Grant {
		about, _, _ := strings.Cut(call.Tool.About, ". ")
		if step := lowerFirst(strings.TrimSuffix(about, ".")); !slices.Contains(steps, step) {
			steps = append(steps, step)
		}
	}
	switch {
	case o.Leaves:
		words = " Leave the item as it is."
	case o.Kind() == Decline:
		words = fmt.Sprintf(" Refuse the request, with the reason “%s”.", spoken(o.Reason))
	case o.Kind() == Escalate:
		words = fmt.Sprintf(" Hand the request to %s, with the reason “%s”.", o.Queue, spoken(o.Reason))
	case steps != nil:
		words = " Action: " + strings.Join(steps, "; and ") + "."
	}
	for _, f := range o.Tell {
		facts = append(facts, f.What)
	}
	if facts != nil {
		words += " Tell the customer " + series(facts, "and") + "."
	}
	return words + because(o)
}

func because(o *Outcome) string {
	if o.Because == nil {
		return ""
	}
	return " Explain that " + o.Because.Says + "."
}

// procedure tells how to call a tool that is not listed.
func procedure(t *Tool) handbook.Passage {
	if len(t.Arguments) == 0 {
		return handbook.Text("Procedure `" + t.Name + "`: " + t.About + " It takes no arguments.\n\n")
	}
	arguments := make([]string, len(t.Arguments))
	for i, a := range t.Arguments {
		form := a.String()
		switch {
		case a.Choices != nil:
			form = series(a.Choices, "or")
		case a.Table != nil && a.Kind == formula.Row:
			form = "an id"
		case a.Kind == formula.Money:
			form = "a number, such as 12.50"
		case a.Kind == formula.Date:
			form = "YYYY-MM-DD"
		}
		arguments[i] = "`" + a.Name + "` (" + form + ")"
	}
	return handbook.Text("Procedure `" + t.Name + "`: " + t.About + " Run it with " + series(arguments, "and") + ".\n\n")
}

func spoken(code string) string { return strings.ReplaceAll(code, "_", " ") }

func lowerFirst(s string) string {
	if len(s) > 1 && s[1] >= 'a' && s[1] <= 'z' {
		return strings.ToLower(s[:1]) + s[1:]
	}
	return s
}

// series joins items as "a, b and c".
func series(items []string, conjunction string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " " + conjunction + " " + items[len(items)-1]
}
