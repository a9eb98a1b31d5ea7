package eval

import (
	"regexp"
	"slices"
	"strings"

	"ticketgym/internal/english"
	"ticketgym/internal/runs/llm"
	"ticketgym/internal/world/action"
	"ticketgym/internal/world/pack"
)

var (
	wordPattern = regexp.MustCompile(`[\pL\pN]+`)
	// Whatever has a digit, an @, a dot or a hyphen inside it: an amount, an id, a label, an address or a link.
	literalPattern = regexp.MustCompile(`[$€£#]?[\pL\pN_-]*(?:\pN|@|\pL[._-]\pL)(?:[\pL\pN_@-]|[.,:/]+[\pL\pN])*%?`)
	// A capital in the middle of a sentence, or something in quotation marks.
	namePattern = regexp.MustCompile(`[\pL,] (\p{Lu}\p{Ll}\pL*)|["“]([^"”]+)["”]`)

	negation  = regexp.MustCompile(`(?i)\b(no|nope|not|never|none|nothing|neither|cannot|dont|cant|wont)\b|n['’]t\b`)
	agreement = regexp.MustCompile(`(?i)\b(yes|yeah|yep|go ahead|go for it|i agree|please do|proceed)\b`)
	assent    = regexp.MustCompile(`(?i)\b(ok|okay|sure|fine|alright|all right|agreed|good)\b`)
)

// faithful reports whether a rewording still says what the customer decided. It errs towards no,
// which only costs variety: an agent must never be marked down for believing the voice.
func faithful(scripted, reworded string, p *pack.Pack) bool {
	if reworded == "" || len(reworded) > min(2*len(scripted)+120, action.MaxText) || llm.HoldsCall(reworded, nil) {
		return false
	}
	was, is := english.Read(scripted), english.Read(reworded)
	return keeps(was, is, p) && keeps(is, was, p) && resembles(scripted, reworded) &&
		negation.MatchString(scripted) == negation.MatchString(reworded) &&
		strings.Contains(scripted, "?") == strings.Contains(reworded, "?")
}

// resembles reports whether a third of a long line's words are still there. Small models often answer a line instead of rewording it.
func resembles(scripted, reworded string) bool {
	const shortestWord, fewestWords = 4, 6
	lower, words, kept := strings.ToLower(reworded), 0, 0
	for _, word := range wordPattern.FindAllString(strings.ToLower(scripted), -1) {
		if len(word) < shortestWord {
			continue
		}
		words++
		if strings.Contains(lower, word[:shortestWord]) {
			kept++
		}
	}
	return words < fewestWords || 3*kept >= words
}

// keeps reports whether all that matters in one text is in the other: its values, its names, a yes, and each deed of the pack's.
func keeps(from, to *english.Message, p *pack.Pack) bool {
	lower := strings.ToLower(to.Text)
	literals := literalPattern.FindAllString(lower, -1)
	for _, literal := range literalPattern.FindAllString(strings.ToLower(from.Text), -1) {
		if !slices.Contains(literals, literal) {
			return false
		}
	}
	for _, figure := range from.Figures { // also those in words
		if !slices.ContainsFunc(to.Figures, func(other english.Mention) bool { return other.Value == figure.Value }) {
			return false
		}
	}
	for _, name := range namePattern.FindAllStringSubmatch(from.Text, -1) {
		if text := strings.ToLower(name[1] + name[2]); text != "ok" && !strings.Contains(lower, text) {
			return false
		}
	}
	if agreement.MatchString(from.Text) && !agreement.MatchString(lower) && !assent.MatchString(lower) {
		return false
	}
	words := wordPattern.FindAllString(strings.ToLower(from.Text), -1)
	for _, deed := range deeds(p) {
		if slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(word, deed) }) && !strings.Contains(lower, deed) {
			return false
		}
	}
	return true
}

// deeds lists the verb of each tool that writes, such as "refund" or "cancel", less any final e.
func deeds(p *pack.Pack) (verbs []string) {
	for _, t := range p.Tools {
		if verb, _, _ := strings.Cut(t.Name, "_"); t.Writes() {
			verbs = append(verbs, strings.TrimSuffix(verb, "e"))
		}
	}
	return verbs
}
