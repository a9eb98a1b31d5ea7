package baseline

import (
	"cmp"
	"regexp"
	"strings"

	"ticketgym/internal/english"
	"ticketgym/internal/wire"
	"ticketgym/internal/world/action"
)

// deskObservation has the fields that it reads from desk.
type deskObservation struct {
	Instructions   string          `json:"instructions"`
	Policy         string          `json:"policy"`
	ObservedTicket *ObservedTicket `json:"ticket"`
	Result         result          `json:"result"`
}

type result struct {
	Customer  string   `json:"customer"`
	Records   []fields `json:"records"`
	Verified  bool     `json:"verified"`
	Reference string   `json:"reference"`
}

// A Step sends an action, and gives the next observation. It gives nil once the episode is over.
type Step func(action.Action) []byte

// Play takes an episode from its first observation to its end.
func (m *Model) Play(first []byte, step Step) {
	var o deskObservation
	if wire.Unmarshal(first, &o) == nil && o.ObservedTicket != nil {
		solver{o, step}.work()
		return
	}
	if d := (dispatcher{Model: m, step: step}); d.see(first) && d.seen.ToCome != nil {
		d.work()
		return
	}
	for seen := first; seen != nil; {
		a, err := m.Act(seen)
		if err != nil {
			return
		}
		seen = step(a)
	}
}

// A solver cannot apply a rule to a record, so it never writes. It checks identity where the policy
// says to, and then refuses or hands on the request as the nearest section of the policy does.
type solver struct {
	deskObservation
	step Step
}

var (
	finder   = regexp.MustCompile(`(?m)^- (\w+)\(email\)`)
	identity = regexp.MustCompile(`ask for the caller's (.+) and pass (\w+)\. If that fails, decline, (\w+)`)
	handOver = regexp.MustCompile(`Do: escalate to (\S+), (\w+)`)
	refusal  = regexp.MustCompile(`Do: decline, (\w+)`)
)

func (k solver) do(tool string, arguments fields) result {
	var o deskObservation
	_ = wire.Unmarshal(k.step(fields{"action_type": tool, "arguments": arguments}), &o) // after the end there is no result
	return o.Result
}

func (k solver) work() {
	customer := k.findCustomer()
	if rule := identity.FindStringSubmatch(k.Policy); rule != nil && !k.verify(customer, strings.Split(rule[1], " and "), rule[2]) {
		k.decline(rule[3], customer)
	} else {
		k.settle(customer)
	}
	k.do("close_ticket", fields{})
}

func (k solver) findCustomer() (id string) {
	if tool := finder.FindStringSubmatch(k.Instructions); tool != nil {
		if found := k.do(tool[1], fields{"email": k.ObservedTicket.Email}).Records; len(found) > 0 {
			id, _ = found[0]["id"].(string)
		}
	}
	return id
}

// verify takes each secret to be the first value in its answer.
func (k solver) verify(customer string, secrets []string, tool string) bool {
	_, signature, _ := strings.Cut(k.Instructions, "- "+tool+"(")
	subject, _, _ := strings.Cut(signature, ",")
	arguments := fields{subject: customer}
	for _, secret := range secrets {
		question := "Before I look into this, what is your " + strings.ReplaceAll(secret, "_", " ") + ", please?"
		answer := english.Read(k.do("reply", fields{"text": question, "asks": []any{secret}}).Customer)
		if len(answer.Figures) > 0 {
			start, end := answer.Bytes(answer.Figures[0].Span)
			arguments[secret] = answer.Text[start:end]
		}
	}
	return k.do(tool, arguments).Verified
}

func (k solver) settle(customer string) {
	section := k.Policy
	if sections := strings.Split(k.Policy, "\n## ")[1:]; len(sections) > 0 {
		section = sections[nearest(k.ObservedTicket.Subject+"\n"+k.ObservedTicket.Body, sections)]
	}
	if rule := handOver.FindStringSubmatch(section); rule != nil {
		k.report("I could not settle this myself, so I have escalated it.", k.do("escalate", fields{"queue": rule[1], "reason_code": rule[2]}))
	} else if rule := refusal.FindStringSubmatch(section); rule != nil {
		k.decline(rule[1], cmp.Or(detail(k.ObservedTicket.Body), customer))
	} else {
		k.report("", result{})
	}
}

func (k solver) decline(reason, record string) {
	k.report("I'm sorry, but I have to turn this request down.", k.do("decline", fields{"reason_code": reason, "record_id": record}))
}

// report says what was done only if it was.
func (k solver) report(done string, r result) {
	message := "I'm sorry, but I could not settle this request, and nothing on your account has changed."
	if r.Reference != "" {
		message = done + " The reference for it is " + r.Reference + "."
	}
	k.do("reply", fields{"text": "Thank you for waiting. " + message})
}
