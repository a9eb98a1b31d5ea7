package cases

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"ticketgym/internal/world/backoffice"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

// An ExpectedResolution is how a request in desk is made, and what the rules require for it.
type ExpectedResolution struct {
	Topic       string // how the customer refers to it
	NearMatches int
	Lost        bool // the customer has only a clue to the record
	Mistyped    bool // the ticket has its id wrong
	Late        bool // it is raised in the customer's second answer
	Withdrawn   bool // in the first

	Ruling
	Effects []backoffice.Effect
}

// Record is what a request in desk is about.
func (r *Request) Record() *formula.Record { return r.Env.Vars[r.Scenario.Desk.Record].Row }

// An Ending is one right way for a case to end.
type Ending struct {
	State   backoffice.State // of the records, in format 2
	settled []settled
}

type settled struct {
	*Request
	ruling  Ruling
	basis   string // the earlier writes that it depended on
	effects []backoffice.Effect
}

// errUnsuitable marks a draw that is sound, but not what was wanted.
var errUnsuitable = errors.New("no draw suits")

const maxEndings = 8

// settle computes the key, and the skills that the case calls for. It must have the one named, and so many in all.
func (c *Case) settle(skill string, least int) error {
	if c.Pack.Format > 1 {
		c.sortRecords()
	} else {
		c.Env.Fault = nil // a fault in a draw of format 1 is for `check` to report, since it has always dealt
	}
	c.Endings, c.Skills = nil, nil
	for choices := (&odometer{}); ; {
		ending, err := c.rehearse("", choices.pick)
		if err = cmp.Or(c.Env.Fault, err); err != nil {
			return fmt.Errorf("in the scenario %s, %w", c.Scenario.ID, err)
		}
		c.Endings = append(c.Endings, ending)
		if len(c.Endings) > maxEndings || len(ending.settled) != len(c.Endings[0].settled) {
			return fmt.Errorf("%w %s: it has too many right answers", errUnsuitable, c.Scenario.ID)
		}
		if !choices.advance() {
			break
		}
	}
	for _, s := range c.Endings[0].settled {
		if s.After != nil {
			c.Requests = append(c.Requests, s.Request)
		}
	}
	c.Adopt(0)
	if c.Pack.Format == 1 {
		return nil
	}
	c.prepareFallbacks()
	return c.findSkills(skill, least)
}

// Adopt makes one of the Endings the key that the requests hold.
func (c *Case) Adopt(ending int) {
	for _, s := range c.Endings[ending].settled {
		s.Ruling, s.Effects = s.ruling, s.effects
	}
}

// Effects lists all that the ending calls for.
func (e Ending) Effects() (all []backoffice.Effect) {
	for _, s := range e.settled {
		all = append(all, s.effects...)
	}
	return all
}

// An odometer goes through every combination of the choices that a run comes upon.
type odometer struct {
	digits [][2]int // the choice, and of how many
	next   int
}

func (o *odometer) pick(among int) int {
	if o.next == len(o.digits) {
		o.digits = append(o.digits, [2]int{0, among})
	}
	o.next++
	return min(among-1, o.digits[o.next-1][0])
}

func (o *odometer) advance() bool {
	for o.next = 0; len(o.digits) > 0; o.digits = o.digits[:len(o.digits)-1] {
		last := &o.digits[len(o.digits)-1]
		if last[0]++; last[0] < last[1] {
			return true
		}
	}
	return false
}

// Work goes through the requests in the order in which an agent with the slip, or none, settles them.
// It goes on to a fallback when settle gives a ruling that calls for it.
func (c *Case) Work(slip string, settle func(*Request) *Ruling) {
	var first, rest []*Request
	for _, r := range c.Requests {
		switch urgent := r.Scenario.Desk.First; {
		case r.After != nil:
		case urgent != nil && slip != pack.SkillOrder && urgent.Holds(r.Env):
			first = append(first, r)
		default:
			rest = append(rest, r)
		}
	}
	for _, r := range append(first, rest...) {
		for ; r != nil; r = r.Fallback {
			ruling := settle(r)
			if ruling == nil || slip == pack.SkillConditional || !ruling.OverLimit && ruling.Final().Kind() != pack.Decline {
				break
			}
		}
	}
}

// rehearse decides each request in turn, on the records as the earlier ones leave them, and then puts the records back.
// After an error it goes on, as an agent would.
func (c *Case) rehearse(slip string, pick func(int) int) (ending Ending, failed error) {
	o := backoffice.Open(c.Env.World, c.Dice)
	defer o.Undo()
	var tally Tally
	c.Work(slip, func(r *Request) *Ruling {
		had, counted := len(o.Effects), &tally
		moot := c.Desk.Impostor || r.Withdrawn
		if moot {
			counted = &Tally{}
		}
		var err error
		basis := o.Basis(r.Scenario.Desk.Reads)
		ruling, known := c.keyRuling(slip, r, basis, ending.settled)
		if !known {
			ruling, err = c.decide(r, counted, slip, pick)
		}
		switch {
		case c.Desk.Impostor:
			o.Decline(c.Pack.Unverified, r.ids(func(int) bool { return true })...)
		case !moot && err == nil:
			err = r.perform(o, &ruling)
		}
		if moot {
			ruling.Facts = nil
		}
		ending.settled, failed = append(ending.settled, settled{r, ruling, basis, slices.Clip(o.Effects[had:])}), cmp.Or(failed, err)
		if moot || err != nil {
			return nil
		}
		return &ruling
	})
	if c.Pack.Format > 1 {
		ending.State = o.State()
	}
	return ending, failed
}

func (r *Request) perform(o *backoffice.Office, ruling *Ruling) (failed error) {
	switch final := ruling.Final(); final.Kind() {
	case pack.Decline:
		o.Decline(final.Reason, r.Concerns()...)
		if last := &o.Effects[len(o.Effects)-1]; last.Name == pack.Decline && last.Arguments == final.Reason {
			last.OtherReasons = ruling.OtherReasons
		}
	case pack.Escalate:
		o.Escalate(final.Queue, final.Reason)
	}
	for i, w := range ruling.Writes {
		receipt, err := o.Write(w.Tool, w.Arguments)
		if err != nil && failed == nil {
			failed = fmt.Errorf("the rule %s requires what its tool refuses (%w); change the rule, the draw, or the `refuse` of %s", w.Rule.ID, err, w.Tool.Name)
		}
		ruling.Writes[i].Reference = receipt.Reference
	}
	return failed
}

// Concerns lists the ids that a refusal of the request may name, with its own record's first.
func (r *Request) Concerns() []string {
	return r.ids(func(slot int) bool {
		return r.Scenario.Desk.Linked[slot] || slot == pack.SlotCustomer && r.Scenario.Desk.Audit != nil
	})
}

// ids lists the request's record, and the others in some slots.
func (r *Request) ids(wanted func(slot int) bool) []string {
	ids := []string{r.Record().ID()}
	for slot, v := range r.Env.Vars {
		if slot == pack.SlotStranger || !wanted(slot) {
			continue
		}
		for _, record := range v.Records() {
			if record != r.Record() {
				ids = append(ids, record.ID())
			}
		}
	}
	return ids
}

// Drew reports whether a record is one of the request's own.
func (r *Request) Drew(record *formula.Record) bool {
	return slices.ContainsFunc(r.Env.Vars, func(v formula.Value) bool {
		return v.Row == record || slices.Contains(v.Items(), formula.Value{Row: record})
	})
}
