// Package choice matches a name against a list, and words the refusal.
package choice

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
)

// Fold removes what a label is matched without: case, spaces, hyphens and underscores.
func Fold(label string) string {
	return strings.Map(func(r rune) rune {
		if r == '-' || r == '_' || unicode.IsSpace(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, label)
}

// Match finds label among choices, and returns it as they spell it.
func Match(label string, choices []string) (string, bool) {
	if i := slices.Index(choices, label); i >= 0 {
		return choices[i], true
	}
	folded := Fold(label)
	for _, c := range choices {
		if Fold(c) == folded {
			return c, true
		}
	}
	return "", false
}

// Quote quotes input for a message, cut short if it is long.
func Quote(input string) string {
	if short := fmt.Sprintf("%.60s", input); len(short) < len(input) {
		input = short + "..."
	}
	return fmt.Sprintf("%q", input)
}

// Hint suggests the choice nearest to a misspelt name, if one is near.
func Hint(name string, choices []string) string {
	if len(name) > 60 {
		return ""
	}
	best, least := "", len(name)/3+1
	for _, c := range choices {
		if distance := levenshtein.ComputeDistance(Fold(name), Fold(c)); distance < least {
			best, least = c, distance
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf(" (did you mean %q?)", best)
}

// Unknown says that name is no known what, and lists the choices.
func Unknown(what, name string, choices []string) string {
	refusal := fmt.Sprintf("unknown %s %s%s", what, Quote(name), Hint(name, choices))
	if len(choices) == 0 {
		return refusal + "; none is defined"
	}
	return refusal + "; choose from: " + strings.Join(choices, ", ")
}
