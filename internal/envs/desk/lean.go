package desk

import (
	"slices"
	"strings"

	"ticketgym/internal/world/action"
	"ticketgym/internal/world/pack"
)

// Prune leaves out the writes, reason codes and queues that no rule of the policy's sections calls for.
// Only a policy in the form of rules names them, so under any other they all stay.
func (p *envState) Prune(specs []action.Spec) []action.Spec {
	if p.Form.Policy != pack.RulesForm {
		return specs
	}
	var named strings.Builder
	named.WriteString(p.Pack.Unverified)
	for _, section := range p.Case.Desk.Sections {
		for _, rule := range section.Rules {
			named.WriteString(rule.Terms)
		}
	}
	unnamed := func(name string) bool { return !strings.Contains(named.String(), name) }
	specs = slices.DeleteFunc(specs, func(spec action.Spec) bool {
		return slices.ContainsFunc(p.Pack.Writes, func(t *pack.Tool) bool { return t.Name == spec.Name }) && unnamed(spec.Name)
	})
	for i, spec := range specs {
		if spec.Name == pack.Decline || spec.Name == pack.Escalate {
			specs[i].Params = pruneChoices(spec.Params, unnamed)
		}
	}
	return specs
}

func pruneChoices(params []action.Param, unnamed func(string) bool) []action.Param {
	params = slices.Clone(params)
	for i, param := range params {
		if kept := slices.DeleteFunc(slices.Clone(param.Choices), unnamed); len(kept) > 0 {
			params[i].Choices = kept
		}
	}
	return params
}
