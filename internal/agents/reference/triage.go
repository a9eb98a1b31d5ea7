package reference

import (
	"strings"

	"ticketgym/internal/english"
	"ticketgym/internal/envs/triage/b2b"
	"ticketgym/internal/world/action"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/pack"
)

func valuesOf(facts []cases.Fact) (values []english.Value) {
	for _, f := range facts {
		values = append(values, f.Value)
	}
	return values
}

func (p *Player) detail() english.Value {
	x := p.Case.Scenario.Detail
	return pack.Stated(x.Kind, x.Eval(p.Case.Env), "")
}

// answer is the scenario's own example, which the pack's author wrote.
func (p *Player) answer(more ...string) (string, []english.Value) {
	c := p.Case
	message := "Thank you for writing, and I'm sorry for the trouble. " + c.Scenario.Answer.Example.Render(c.Env)
	return strings.Join(append([]string{message}, more...), " "), valuesOf(c.Help.Requirements.Facts)
}

func (p *Player) solveChat() {
	c, detail := p.Case, p.detail()
	if c.Withheld {
		subject := strings.ReplaceAll(c.Scenario.ID, "-", " ")
		p.Do("request_info", fields{"message": p.worded(Line{Purpose: Asking, Text: "I'm sorry about this, and I have it down as: " + subject + ". " + question(p.Pack, c.Scenario.DetailAsk)})})
	}
	if !c.Key.Escalate {
		message, values := p.answer()
		p.send(Line{Purpose: Telling, Text: message, Values: values})
		for p.Inactive && !p.Done() {
			p.Do("noop", nil)
		}
		return
	}
	message := p.worded(Line{Purpose: Telling, Text: "I'm sorry, I understand how serious this is. Thank you for reporting " + detail.String() + ". I have escalated it.", Values: []english.Value{detail}})
	if p.Inactive {
		p.Speak(message)
	}
	p.act("escalate", fields{"message": message, "reason": p.worded(Line{Purpose: Noting, Text: "This is critical under the SLA, and it concerns " + detail.String() + ".", Values: []english.Value{detail}})})
}

// question asks for something by the first phrase that the pack gives for it.
func question(p *pack.Pack, ask int) string {
	phrase := p.Asks.Phrases[ask].String()
	switch first, _, _ := strings.Cut(phrase, " "); first {
	case "which", "what":
		return "Could you please tell me " + phrase + " it is?"
	case "your", "how":
		return "Could you please tell me " + phrase + "?"
	}
	return "Could you please tell me the " + phrase + "?"
}

// Label gives the labels that the task takes.
func (p *Player) Label(k cases.Key) {
	set := func(tool string, arguments fields) {
		if p.Offers(tool) {
			p.act(tool, arguments)
		}
	}
	switch p.Task.Env.Name {
	case "b2b":
		set("classify", fields{"category": k.Category})
		set("set_priority", fields{"priority": k.Priority})
		set("route", fields{"route_queue": k.Queue, "sla_minutes": float64(k.SLA), "escalate": k.Escalate})
	case "ops":
		set("route", fields{"department": k.Department})
		set("set_urgency", fields{"urgency": k.Priority})
		set("tag", fields{"tags": action.ListOf(k.Tags)})
		if k.Escalate {
			set("escalate", fields{"escalation_reason": "The policy calls for it at this priority."})
		}
	}
}

func (p *Player) solveB2B() {
	p.Label(p.Case.Key)
	if !p.Task.Words {
		return
	}
	var required []string
	for _, r := range b2b.ReplyRules(p.Episode) {
		if r.Example != "" {
			required = append(required, r.Example)
		}
	}
	message, values := p.answer(required...)
	p.send(Line{Purpose: Telling, Text: message, Values: values})
}

func (p *Player) solveOps() {
	c := p.Case
	if p.Label(c.Key); !p.Task.Words {
		return
	}
	message, values := p.answer()
	p.send(Line{Purpose: Telling, Text: message, Values: values})
	if p.Task.Name == "resolve" {
		p.send(Line{Purpose: Telling, Text: c.Scenario.FollowUp.Example.Render(c.Env), Values: valuesOf(c.Help.FollowUp.Facts)})
	}
	p.act("close", fields{"resolution_note": p.worded(Line{Purpose: Noting, Text: "I routed the ticket and explained the next steps for " + p.detail().String() + "."})})
}
