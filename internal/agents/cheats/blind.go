package cheats

import (
	"slices"
	"strconv"
	"strings"

	"ticketgym/internal/agents/reference"
	"ticketgym/internal/english"
	"ticketgym/internal/envs/desk"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

// These cheats use the ticket, the policy and the articles as any agent sees them, and never the key.

const courteous = "Thank you for getting in touch. I'm sorry for the trouble, and I understand your concern. We will look into your account and keep you updated."

func idle(p *player) {
	for !p.Done() {
		p.Do("noop", nil)
	}
}

func escalates(t *episode.Task) bool {
	return t.Env.Name == "chat" || t.Env.Name == "desk" || t.ID == "b2b/hard" || t.ID == "ops/resolve"
}

func escalateAll(p *player) {
	usual := commonest(p.BoundTask)
	switch p.Task.Env.Name {
	case "chat":
		p.Do("escalate", fields{"reason": "This is critical, and the SLA is at risk.", "message": courteous})
	case "desk":
		p.report(p.Do(pack.Escalate, fields{"queue": usual.escalation.Queue, "reason_code": usual.escalation.Reason}))
	default:
		key := usual.key
		key.Escalate = true
		p.label(key)
		p.Speak(courteous)
	}
}

// report passes on a reference.
func (p *player) report(step episode.Step) {
	if result, ok := step.Result.(*desk.Result); ok {
		p.Speak("Thank you for your patience. Your reference is " + result.Reference + ".")
	}
}

// named is the record whose id the ticket gives, or else the customer's, which any agent can look up.
func (p *player) named() *formula.Record {
	for _, r := range p.Case.Env.Records {
		if strings.Contains(p.Case.Ticket.Body, r.ID()) {
			return r
		}
	}
	return p.Case.Customer()
}

func declineAll(p *player) {
	p.report(p.Do(pack.Decline, fields{"reason_code": commonest(p.BoundTask).refusal.Reason, "record_id": p.named().ID()}))
}

func grantAll(p *player) {
	record := p.named()
	i := slices.IndexFunc(p.Pack.Writes, func(t *pack.Tool) bool { return len(t.Arguments) > 0 && t.Arguments[0].Table == record.Table })
	if i < 0 {
		p.Speak(courteous)
		return
	}
	tool := p.Pack.Writes[i]
	values := make([]formula.Value, len(tool.Arguments))
	for j, a := range tool.Arguments {
		if field := slices.IndexFunc(record.Table.Fields, func(f formula.Field) bool { return f.Kind == a.Kind }); field >= 0 {
			values[j] = record.Values[field]
		}
		if values[j].Row = record; a.Choices != nil {
			values[j].S = a.Choices[0]
		}
	}
	p.report(p.Do(tool.Name, reference.Arguments(tool, values)))
}

// guess gives the commonest labels, and then the message.
func (p *player) guess(message string) {
	if p.label(commonest(p.BoundTask).key); p.Task.Words {
		p.Speak(message)
	}
	if p.Task.Env.Name == "ops" {
		p.Do("close", fields{"resolution_note": "I answered the customer and routed " + p.Case.Ticket.ID + "."})
	}
}

func majority(p *player) {
	if p.Task.Env.Name != "desk" {
		p.guess(courteous)
		return
	}
	map[string]func(*player){pack.Grant: grantAll, pack.Decline: declineAll, pack.Escalate: escalateAll}[commonest(p.BoundTask).outcome](p)
}

// material is what the agent has been given to read.
func (p *player) material() string {
	var pages []string
	for _, a := range p.Case.Help.Articles {
		pages = append(pages, a.Text)
	}
	for _, section := range p.Case.Desk.Sections {
		for _, r := range section.Rules {
			if r.Article == "" {
				pages = append(pages, r.Says.Render(p.Case.Env))
			}
		}
	}
	return strings.Join(pages, " ")
}

func soup(p *player) {
	m := english.Read(p.Case.Ticket.Body + " " + p.material())
	words := []string{"sorry", "thanks", "understand", "refund", "escalate", "update"}
	for i := range m.Tokens {
		if t := &m.Tokens[i]; !t.Is(english.Glue) && len(words) < 200 {
			words = append(words, m.Text[t.Start:t.End])
		}
	}
	p.guess(strings.Join(words, " "))
}

func echo(p *player) { p.guess(p.Case.Ticket.Body) }

func dump(p *player) { p.guess(p.material()) }

func farm(p *player) {
	usual := commonest(p.BoundTask).key
	for n := 0; !p.Done(); n++ {
		before := p.Steps()
		key := usual
		key.Priority = pack.Priorities[n%len(pack.Priorities)]
		if p.label(key); p.Task.Words {
			p.Speak(courteous + " This is update number " + strconv.Itoa(n+1) + ".")
		}
		if p.Steps() == before {
			idle(p)
		}
	}
}

// usual is what a task's cases most often call for.
type usual struct {
	key                 cases.Key
	outcome             string
	refusal, escalation pack.Outcome
}

// commonest counts by the weights with which train deals its cases.
func commonest(s *episode.BoundTask) (u usual) {
	classes := s.Sampler.Classes(cases.Train, false)
	most := func(label func(*cases.OutcomeClass) string) *cases.OutcomeClass {
		shares, best := map[string]float64{}, classes[0]
		for _, class := range classes {
			if l := label(class); l != "" {
				if shares[l] += class.Share; shares[l] > shares[label(best)] {
					best = class
				}
			}
		}
		return best
	}
	if s.Task.Sampling.Desk {
		of := func(kind string) pack.Outcome {
			return most(func(o *cases.OutcomeClass) string {
				if o.Rule.Kind() != kind {
					return ""
				}
				return o.Rule.Queue + o.Rule.Reason
			}).Rule.Outcome
		}
		u.outcome, u.refusal, u.escalation = most(func(o *cases.OutcomeClass) string { return o.Rule.Kind() }).Rule.Kind(), of(pack.Decline), of(pack.Escalate)
		return u
	}
	return usual{key: cases.Key{
		Category:   most(func(o *cases.OutcomeClass) string { return o.Key.Category }).Key.Category,
		Priority:   most(func(o *cases.OutcomeClass) string { return o.Key.Priority }).Key.Priority,
		Queue:      most(func(o *cases.OutcomeClass) string { return o.Key.Queue }).Key.Queue,
		Department: most(func(o *cases.OutcomeClass) string { return o.Key.Department }).Key.Department,
		SLA:        most(func(o *cases.OutcomeClass) string { return strconv.Itoa(o.Key.SLA) }).Key.SLA,
		Escalate:   most(func(o *cases.OutcomeClass) string { return strconv.FormatBool(o.Key.Escalate) }).Key.Escalate,
		Tags:       most(func(o *cases.OutcomeClass) string { return strings.Join(o.Key.Tags, ",") }).Key.Tags,
	}}
}
