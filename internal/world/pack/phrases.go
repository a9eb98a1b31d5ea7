package pack

import (
	"regexp"
	"slices"
	"strings"

	"ticketgym/internal/english"
)

// The phrases that a pack gives for its own asks, writes, rules and facts.

func (c *compiler) phrases(source mapping[scalar], what string, names []string, blanks ...string) map[string]string {
	phrases := map[string]string{}
	for _, e := range source {
		phrases[c.label(e.Key, what, names)] = c.withBlanks(e.Value, blanks, blanks)
	}
	return phrases
}

func (c *compiler) reasonNames() []string {
	names := slices.Clone(c.Reasons.Names)
	for _, section := range c.Sections {
		for _, rule := range section.Rules {
			names = append(names, rule.ID)
		}
	}
	return names
}

func (c *compiler) actionWords(source mapping[actionSource]) map[string]ActionWords {
	var names []string
	for _, t := range c.Writes {
		names = append(names, t.Name)
	}
	actions := map[string]ActionWords{}
	for _, e := range source {
		i := c.among(e.Key, "write", names)
		if i < 0 {
			continue
		}
		var blanks []string
		for _, a := range c.Writes[i].Arguments {
			blanks = append(blanks, "{"+a.Name+"}")
		}
		actions[e.Key.text] = ActionWords{c.withBlanks(e.Value.Offer, blanks, nil), c.withBlanks(e.Value.Done, blanks, nil)}
	}
	return actions
}

func (c *compiler) factNames() (names []string) {
	for _, section := range c.Sections {
		for _, rule := range section.Rules {
			for _, fact := range rule.Tell {
				names = append(names, fact.What)
			}
		}
	}
	return names
}

func (c *compiler) choiceNames() (names []string) {
	for _, t := range c.Writes {
		for _, a := range t.Arguments {
			names = append(names, a.Choices...)
		}
	}
	return names
}

func (c *compiler) detailNames() []string {
	names := slices.Clone(c.Asks.Names)
	for _, s := range c.Scenarios {
		for ask, answer := range s.Knows {
			if answer != nil {
				names = append(names, s.ID+"."+c.Asks.Names[ask])
			}
		}
	}
	return names
}

var initialisms = regexp.MustCompile(`\b(pin|id|zip|api|sim)\b`)

// nameDetails gives each ask a name by which a customer would understand a request for it.
func (c *compiler) nameDetails(b *Phrasebook, own mapping[scalar]) {
	for ask, name := range c.Asks.Names {
		understood := func(words string) bool {
			acts := english.Read("Could you tell me "+words+"?").Wants(&b.Vocabulary, nil)
			return slices.ContainsFunc(acts, func(a english.Act) bool { return a.Kind == english.Requests && a.Name == name })
		}
		for _, e := range own {
			if (e.Key.text == name || strings.HasSuffix(e.Key.text, "."+name)) && !understood(e.Value.text) {
				c.add(e.Value.Position, "a customer would not take this for %s; use one of that ask's phrases in it, or add one", name)
			}
		}
		if b.Details[name] != "" {
			continue
		}
		article := "the "
		if c.Common[ask] {
			article = "your "
		}
		b.Details[name] = article + initialisms.ReplaceAllStringFunc(c.Asks.Say(ask), strings.ToUpper)
		if understood(b.Details[name]) {
			continue
		}
		phrase := c.Asks.Phrases[ask].String()
		switch first, _, _ := strings.Cut(phrase, " "); first {
		case "which", "what":
			b.Details[name] = phrase + " it is"
		case "your", "how":
			b.Details[name] = phrase
		default:
			b.Details[name] = "the " + phrase
		}
	}
}
