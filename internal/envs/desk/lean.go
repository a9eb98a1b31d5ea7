package desk

import (
	"slices"
	"strings"

	"ticketgym/internal/world/pack"
)

// Unneeded reports whether an action is a write that no rule of the policy's sections calls for.
// Only a policy in the form of rules names its tools, so under any other nothing is unneeded.
func (p *envState) Unneeded(name string) bool {
	if p.Form.Policy != pack.RulesForm || !slices.ContainsFunc(p.Pack.Writes, func(t *pack.Tool) bool { return t.Name == name }) {
		return false
	}
	for _, section := range p.Case.Desk.Sections {
		for _, rule := range section.Rules {
			if strings.Contains(rule.Terms, name) {
				return false
			}
		}
	}
	return true
}
