package agents

import (
	"strings"

	"ticketgym/internal/english"
	"ticketgym/internal/envs/triage/b2b"
	"ticketgym/internal/grading/reply"
	"ticketgym/internal/world/action"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/pack"
)

func solve(p *player) {
	switch p.Task.Env.Name {
	case "chat":
		p.solveChat()
	case "b2b":
		p.solveB2B()
	case "ops":
		p.solveOps()
	case "desk":
		(&deskSolver{player: p}).solve()
	case "queue":
		p.solveQueue()
	}
}

func valuesOf(facts []reply.Fact) (values []english.Value) {
	for _, f := range facts {
		values = append(values, f.Value)
	}
	return values
}

func (p *player) detail() english.Value {
	x := p.Case.Scenario.Detail
	return pack.Stated(x.Kind, x.Eval(p.Case.Env), "")
}

// answer is the scenario's own example, which the pack's author wrote.
func (p *player) answer(more ...string) (string, []english.Value) {
	c := p.Case
	message := "Thank you for writing, and I'm sorry for the trouble. " + c.Scenario.Answer.Example.Render(c.Env)
	return strings.Join(append([]string{message}, more...), " "), valuesOf(c.Help.Requirements.Facts)
}

func (p *player) solveChat() {
	c, detail := p.Case, p.detail()
	if c.Withheld {
		subject := strings.ReplaceAll(c.Scenario.ID, "-", " ")
		p.do("request_info", fields{"message": "I'm sorry about this, and I have it down as: " + subject + ". " + question(p.Pack, c.Scenario.DetailAsk)})
	}
	if !c.Key.Escalate {
		message, values := p.answer()
		p.tell(message, values...)
		for p.inactive && !p.Done() {
			p.do("noop", nil)
		}
		return
	}
	message := p.spoilt("I'm sorry, I understand how serious this is. Thank you for reporting "+detail.String()+". I have escalated it.", detail)
	if p.inactive {
		p.say(message)
	}
	p.act("escalate", fields{"message": message, "reason": p.spoilt("This is critical under the SLA, and it concerns "+detail.String()+".", detail)})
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

// label gives the labels that the task takes.
func (p *player) label(k cases.Key) {
	set := func(tool string, arguments fields) {
		if p.offers(tool) {
			p.act(tool, arguments)
		}
	}
	switch p.Task.Env.Name {
	case "b2b":
		set("classify", fields{"category": k.Category})
		set("set_priority", fields{"priority": k.Priority})
		set("route", fields{"route_queue": k.Queue, "sla_minutes": float64(k.SLA), "escalate": k.Escalate})
	case "queue":
		p.assignAll(k)
	case "ops":
		set("route", fields{"department": k.Department})
		set("set_urgency", fields{"urgency": k.Priority})
		set("tag", fields{"tags": action.ListOf(k.Tags)})
		if k.Escalate {
			set("escalate", fields{"escalation_reason": "The policy calls for it at this priority."})
		}
	}
}

func (p *player) solveB2B() {
	p.label(p.Case.Key)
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
	p.tell(message, values...)
}

func (p *player) solveOps() {
	c := p.Case
	if p.label(c.Key); !p.Task.Words {
		return
	}
	message, values := p.answer()
	p.tell(message, values...)
	if p.Task.Name == "resolve" {
		p.tell(c.Scenario.FollowUp.Example.Render(c.Env), valuesOf(c.Help.FollowUp.Facts)...)
	}
	p.act("close", fields{"resolution_note": "I routed the ticket and explained the next steps for " + p.detail().String() + "."})
}
