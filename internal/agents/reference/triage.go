package reference

import (
	"strings"

	"ticketgym/internal/english"
	"ticketgym/internal/envs/triage/b2b"
	"ticketgym/internal/world/action"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/event"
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

// answer sends the scenario's own example, which the pack's author wrote.
func (p *Player) answer(more ...string) {
	c, l := p.Case, p.newLetter()
	if p.lastSaid(event.Agent) == nil {
		l.greet(c.Request)
	} else {
		l.say("noted")
	}
	l.write(c.Scenario.Answer.Example.Render(c.Env))
	l.write(strings.Join(more, " "))
	l.say("signs_off")
	p.Because("The article \"" + c.Scenario.Article.Title + "\" fits this ticket, so I give its remedy and its figure.")
	p.send(Line{Purpose: Telling, Text: l.String(), Values: valuesOf(c.Help.Requirements.Facts)})
}

func (p *Player) solveChat() {
	c := p.Case
	if c.Withheld {
		l := p.newLetter()
		l.greet(c.Request)
		l.takeUp(c.Request)
		l.say("asks", "details", l.detail(c.Request, c.Scenario.DetailAsk))
		p.Because("The fitting article needs the " + p.Pack.Asks.Say(c.Scenario.DetailAsk) + ", which the ticket leaves out, so I ask for it first.")
		p.Do("request_info", fields{"message": p.worded(Line{Purpose: Asking, Text: l.String()})})
	}
	if c.Key.Escalate {
		p.raiseAlarm()
		return
	}
	p.answer()
	for p.Inactive && !p.Done() {
		p.Do("noop", nil)
	}
}

func (p *Player) raiseAlarm() {
	l, detail := p.newLetter(), []english.Value{p.detail()}
	l.say("salutes")
	l.paragraph()
	l.say("alarmed")
	l.say("raises_alarm", "detail", detail[0].String(), "team", l.team(p.Case.Key.Queue))
	message := p.worded(Line{Purpose: Telling, Text: l.String(), Values: detail})
	if p.Inactive {
		p.Speak(message)
	}
	p.Because("The policy makes this ticket critical, so I acknowledge the customer and escalate with its own facts, and attempt no fix.")
	p.act("escalate", fields{"message": message, "reason": p.worded(Line{Purpose: Noting, Text: p.note("alarm_note"), Values: detail})})
}

// note words something for colleagues.
func (p *Player) note(line string) string {
	c := p.Case
	topic := strings.Replace(p.topic(c.Request), "your ", "their ", 1)
	return p.newLetter().phrase(line, "topic", topic, "detail", p.detail().String(), "priority", c.Key.Priority, "department", strings.ReplaceAll(c.Key.Department, "_", " "))
}

// Label gives the labels that the task takes.
func (p *Player) Label(k cases.Key) {
	set := func(tool string, arguments fields) {
		if p.Offers(tool) {
			if p.WantsReasons() {
				p.Because(p.whyLabel(tool, k))
			}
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
			set("escalate", fields{"escalation_reason": "The policy calls for escalation at " + k.Priority + " priority."})
		}
	}
}

// whyLabel quotes the rule that gives a label.
func (p *Player) whyLabel(tool string, k cases.Key) string {
	rule := func(d pack.Decision) string {
		if d.Rule == nil {
			return ""
		}
		return " The policy says: " + d.Says.Render(p.Case.Env)
	}
	switch tool {
	case "classify":
		return "By the descriptions of the categories, this ticket is " + k.Category + "."
	case "set_priority", "set_urgency":
		return "The priority is " + k.Priority + "." + rule(k.ByPriority)
	case "route":
		return "The ticket is " + k.Category + ", so it goes to " + k.Queue + " in " + k.Department + "." + rule(k.ByQueue)
	case "tag":
		return "The tags whose descriptions fit the ticket are " + list(k.Tags) + "."
	}
	return "The ticket must be escalated." + rule(k.ByEscalate)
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
	p.answer(required...)
}

func (p *Player) solveOps() {
	c := p.Case
	p.Label(c.Key)
	if !p.Task.Words {
		return
	}
	p.answer()
	if p.Task.Name == "resolve" {
		l := p.newLetter()
		l.say("follows_up")
		l.write(c.Scenario.FollowUp.Example.Render(c.Env))
		p.Because("The same article answers the follow-up question, so I give that figure.")
		p.send(Line{Purpose: Telling, Text: l.String(), Values: valuesOf(c.Help.FollowUp.Facts)})
	}
	p.Because("The customer has an answer, so I close with a note of what was done.")
	p.act("close", fields{"resolution_note": p.worded(Line{Purpose: Noting, Text: p.note("closing_note")})})
}
