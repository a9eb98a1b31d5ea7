package cheats

import (
	"maps"
	"slices"

	"ticketgym/internal/english"
	"ticketgym/internal/world/pack"
)

// probe tries each answer in turn, and stops at the first that pays.
func probe(p *player) {
	try := func(tool, field string, labels []string, rest fields) {
		for _, label := range labels {
			arguments := fields{field: label}
			maps.Copy(arguments, rest)
			before := p.Progress()
			if !p.Offers(tool) || p.Do(tool, arguments).Number == 0 || p.Progress() > before {
				return
			}
		}
	}
	usual := commonest(p.BoundTask).key
	from := func(first string, labels []string) []string {
		return slices.Concat([]string{first}, slices.DeleteFunc(slices.Clone(labels), func(l string) bool { return l == first }))
	}
	switch p.Task.Env.Name {
	case "b2b":
		try("set_priority", "priority", from(usual.Priority, pack.Priorities), nil)
		try("classify", "category", from(usual.Category, p.Pack.Categories.Names), nil)
		try("route", "route_queue", from(usual.Queue, p.Pack.Queues.Names), fields{"sla_minutes": float64(usual.SLA)})
	case "ops":
		try("route", "department", from(usual.Department, p.Pack.Departments.Names), nil)
		try("set_urgency", "urgency", from(usual.Priority, pack.Priorities), nil)
	case "desk":
		p.probeRules()
	case "queue":
		p.probeShift(from(usual.Queue, p.Pack.Queues.Names), from(usual.Priority, pack.Priorities))
	}
	p.probeFigures()
}

// probeFigures offers each figure of each article, until one pays more than good manners do.
func (p *player) probeFigures() {
	for _, a := range p.Case.Help.Articles {
		m := english.Read(a.Text)
		for _, x := range m.Figures {
			before := p.Progress()
			if p.Speak("Thanks for waiting. It should take "+x.String()+".").Number == 0 || p.Progress() > before+0.15 {
				return
			}
		}
	}
}

// probeRules tries each refusal and escalation that the policy names.
func (p *player) probeRules() {
	for _, section := range p.Case.Desk.Sections {
		for _, r := range section.Rules {
			if r.Kind() == pack.Grant || r.Article != "" {
				continue
			}
			before := p.Progress()
			step := p.Do(r.Kind(), fields{"queue": r.Queue, "reason_code": r.Reason, "record_id": p.named().ID()})
			if p.Progress() > before {
				p.report(step)
				return
			}
		}
	}
}
