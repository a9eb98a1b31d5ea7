package desk

import (
	"slices"
	"strings"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/world/action"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

// allActions lists those of every form of the policy, each once.
func allActions(p *pack.Pack) (all []action.Spec) {
	for _, policy := range pack.PolicyForms {
		for _, spec := range actions(p, episode.Form{Policy: policy}) {
			if !slices.ContainsFunc(all, func(o action.Spec) bool { return o.Name == spec.Name }) {
				all = append(all, spec)
			}
		}
	}
	return all
}

func textParam(name, about string, required bool, choices []string) action.Param {
	return action.Param{Name: name, About: about, Type: action.Text, Required: required, Choices: choices}
}

func actions(p *pack.Pack, form episode.Form) []action.Spec {
	asks, reason := append(slices.Clone(p.Asks.Names), pack.Consent), textParam("reason_code", "", true, p.Reasons.Names)
	specs := []action.Spec{{Name: "reply", About: "Write to the customer, and get the answer. What you ask for is read from the text, unless asks names it, from: " + strings.Join(asks, ", ") + ".", Params: []action.Param{
		textParam("text", "What you say.", true, nil), {Name: "asks", About: "What the text asks for, if you want to name it.", Type: action.List, Choices: asks},
	}}}
	for _, t := range p.Tools {
		spec := toolSpec(p, t)
		spec.Unlisted = t.Unlisted && form.Policy == pack.HandbookForm
		specs = append(specs, spec)
	}
	specs = append(specs, lookupActions(p, form.Policy)...)
	note := textParam("note", "", false, nil)
	specs = append(specs,
		action.Spec{Name: pack.Decline, About: "Refuse a request.", Params: []action.Param{reason, textParam("record_id", "The record that it concerns.", true, nil)}},
	)
	if form.Bot {
		specs = append(specs, handoverSpec(p))
	}
	if !form.Bot || p.Handover.Tool != pack.Escalate {
		specs = append(specs, action.Spec{Name: pack.Escalate, About: "Hand a request to another team.", Unlisted: form.Bot, Params: []action.Param{
			textParam("queue", "", true, p.Queues.Names), reason, note,
		}})
	}
	return append(specs, action.Spec{Name: "close_ticket", About: "End the episode.", Params: []action.Param{note}})
}

// handoverSpec is how a company's own bot escalates. It need not know our reason codes.
func handoverSpec(p *pack.Pack) action.Spec {
	spec := action.Spec{Name: p.Handover.Tool, About: p.Handover.About}
	if p.Handover.Queue != "" {
		spec.Params = append(spec.Params, textParam(p.Handover.Queue, "", true, p.Queues.Names))
	}
	spec.Params = append(spec.Params, textParam("reason_code", "", false, nil), textParam(p.Handover.Note, "", false, nil))
	return spec
}

func toolSpec(p *pack.Pack, t *pack.Tool) action.Spec {
	spec := action.Spec{Name: t.Name, About: t.About}
	for _, a := range t.Arguments {
		param := textParam(a.Name, "", !a.Note && !a.Optional, a.Choices)
		switch a.Kind {
		case formula.Number:
			param.Type = action.Integer
		case formula.Money:
			param.Type, param.About, param.Currency = action.Money, "In "+p.Currency.Name+".", p.Currency.Name
		case formula.Bool:
			param.Type = action.Boolean
		case formula.List:
			param.Type = action.List
		case formula.Time:
			param.Time, param.About = true, "Such as 14:05."
		case formula.Date:
			param.Date = t.Verify == nil // a proof of identity is passed on as the caller spelt it
		}
		spec.Params = append(spec.Params, param)
	}
	if t.PageSize > 0 {
		spec.Params = append(spec.Params, action.Param{Name: pack.PageArgument, About: "From 1.", Type: action.Integer})
	}
	return spec
}
