package cases

import (
	"fmt"
	"slices"

	"ticketgym/internal/english"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

// A Ruling is what the rules require for one request.
type Ruling struct {
	pack.Decision               // by its own section
	Over          pack.Decision // by the rules for several requests; its Rule is nil if none applies
	Because       *pack.Because // that the customer must hear, or nil
	OtherReasons  []string      // the codes of other refusals that hold too, and are as right
	OverLimit     bool          // the customer drops the request, on hearing the one fact
	Writes        []Write
	Facts         []Fact
	Rows          []RowRuling     // of an audit, those to which a rule applies
	Chosen        *formula.Record // the option, if there is a choice
	Read          []string        // what it looked up in the handbook
}

// A Write is a call with its arguments worked out.
type Write struct {
	Tool      *pack.Tool
	Arguments []formula.Value
	Rule      *pack.Rule // that calls for it
	Workings  string     // its rule's condition and its arithmetic, in a world that is Explained
	Reference string     // of its effect in the key
}

// A RowRuling is the rule that decides one row of an audit.
type RowRuling struct {
	pack.Decision
	Record *formula.Record
}

// A Tally is how the earlier requests of a ticket were settled.
type Tally [pack.TogetherSlots]formula.Value

// Final is the rule that says whether the request is granted, declined or escalated.
func (r *Ruling) Final() *pack.Rule {
	if r.Over.Rule != nil && r.Over.Kind() != pack.Grant {
		return r.Over.Rule
	}
	return r.Rule
}

// Rules names every rule that had a part, with the deciding one last.
func (r *Ruling) Rules() string {
	if r.Over.Rule == nil {
		return r.Chain()
	}
	return r.Chain() + " > " + r.Over.Chain()
}

// Applied lists every rule that applied, to the request or to a row, whether or not it was overridden.
func (r *Ruling) Applied() pack.Rules {
	all := slices.Concat(r.Decision.Applied(), r.Over.Applied())
	for _, row := range r.Rows {
		for _, rule := range row.Applied() {
			if !slices.Contains(all, rule) {
				all = append(all, rule)
			}
		}
	}
	return all
}

// Decide runs the rules for a request on the records as they stand, and adds it to the tally. Of several right answers it gives the first.
func (c *Case) Decide(r *Request, t *Tally) (Ruling, error) { return c.DecideWith("", r, t) }

// DecideWith decides as an agent does that lacks one skill.
func (c *Case) DecideWith(slip string, r *Request, t *Tally) (Ruling, error) {
	return c.decide(r, t, slip, firstChoice)
}

// Reads lists the records on which deciding a request depends, as they stand now.
func (c *Case) Reads(slip string, r *Request) (records []*formula.Record) {
	r.Env.Watch(collect(&records), func() { _, _ = c.DecideWith(slip, r, &Tally{}) }) // the caller meets any error when it decides
	return records
}

// Grounds lists the records that the deciding rule itself reads.
func (r *Request) Grounds() (records []*formula.Record) {
	r.Env.Watch(collect(&records), func() {
		for _, rule := range append(slices.Clip(r.Requires), r.Rule) {
			rule.When.Holds(r.Env)
		}
		factsIn(r.Tell, r.Env)
		appendWrites(nil, r.Rule, r.Grant, r.Env)
	})
	r.Env.Forget()
	return records
}

func collect(records *[]*formula.Record) func(*formula.Record) {
	seen := map[*formula.Record]bool{}
	return func(r *formula.Record) {
		if !seen[r] {
			seen[r] = true
			*records = append(*records, r)
		}
	}
}

func firstChoice(int) int { return 0 }

// decidingRule is the rule of the request's own section that would decide it now, or nil.
func (r *Request) decidingRule(exceptions bool) *pack.Rule {
	r.Env.Remember(formula.PerRequest)
	defer r.Env.Forget()
	ruling, _ := r.apply(exceptions, firstChoice)
	return ruling.Rule
}

// apply makes the request's choice, decides the rows of its audit, and finds its rule.
func (r *Request) apply(exceptions bool, pick func(int) int) (ruling Ruling, mends []Write) {
	desk := r.Scenario.Desk
	if desk.Choice != nil {
		best := r.best(r.options(), r.ignored())
		if len(best) == 0 {
			return ruling, nil
		}
		ruling.Chosen = best[pick(len(best))].Record
		r.Env.Vars[desk.Choice.Slot] = formula.Value{Row: ruling.Chosen}
	}
	if desk.Audit != nil {
		ruling.Rows, mends = audit(desk.Audit, r.Env, exceptions)
	}
	ruling.Decision = desk.Rules.Decide(r.Env, exceptions)
	return ruling, mends
}

func (c *Case) decide(r *Request, t *Tally, slip string, pick func(int) int) (ruling Ruling, err error) {
	e, desk := r.Env, r.Scenario.Desk
	var read []string
	if c.Pack.Format > 1 {
		e.Remember(formula.PerRequest)
		e.Slip, e.Trace = slip, func(name string) {
			if !slices.Contains(read, name) {
				read = append(read, name)
			}
		}
		defer func() {
			e.Forget()
			e.Slip, e.Trace, ruling.Read = "", nil, read
		}()
	}
	if desk.Choice != nil && r.Options == nil {
		r.describeChoice()
	}
	ruling, mends := r.apply(c.Desk.Exceptions && slip != pack.SkillSearch, pick)
	switch {
	case desk.Choice != nil && ruling.Chosen == nil:
		return ruling, fmt.Errorf("%w: no option meets every need", errUnsuitable)
	case ruling.Rule == nil:
		return ruling, fmt.Errorf("no rule of %s decides a case of %s", desk.Section.ID, r.Scenario.ID)
	}
	ways := ruling.Ways()
	way := ways[pick(len(ways))]
	if ruling.Mends != nil {
		ruling.Writes = mends
	}
	ruling.Writes, ruling.Facts = appendWrites(ruling.Writes, ruling.Rule, way.Grant, e), factsIn(way.Tell, e)
	if desk.Repair != nil {
		r.mendAll(&ruling)
	}
	if l := desk.Limit; l != nil && slip != pack.SkillConditional && ruling.Kind() == pack.Grant && r.passes(l) {
		ruling.Decision, ruling.OverLimit, ruling.Writes, ruling.Facts = ruling.Instead(l.Rule), true, nil, factsIn(l.Rule.Tell, e)
	}
	ruling.Because = ruling.Rule.Because
	if refusals := ruling.Refusals(); c.Pack.Format > 1 && len(refusals) > 1 {
		ruling.Because = refusals.AnyReason()
		for _, other := range refusals[1:] {
			ruling.OtherReasons = append(ruling.OtherReasons, other.Reason)
		}
	}
	if ruling.Kind() == pack.Answered {
		return ruling, nil
	}
	follows := t[pack.SlotGranted].N+t[pack.SlotDeclined].N+t[pack.SlotEscalated].N > 0
	if follows && ruling.Kind() == pack.Grant && c.Pack.Together != nil && c.Scenario.Parts == nil {
		t[pack.SlotCustomer].Row, t[pack.SlotPayout].N = r.Customer(), ruling.payout()
		err = ruling.review(c, &formula.Env{World: e.World, Vars: t[:]})
	}
	t[pack.SlotPaid].N += ruling.payout()
	t[map[string]int{pack.Grant: pack.SlotGranted, pack.Decline: pack.SlotDeclined, pack.Escalate: pack.SlotEscalated}[ruling.Final().Kind()]].N++
	return ruling, err
}

func factsIn(facts []pack.Fact, e *formula.Env) (told []Fact) {
	for _, f := range facts {
		if f.If.Holds(e) {
			told = append(told, factIn(f, e))
		}
	}
	return told
}

func appendWrites(writes []Write, rule *pack.Rule, calls []pack.Call, e *formula.Env) []Write {
	for _, call := range calls {
		items := []formula.Value{{}}
		if call.For.List != nil {
			items = call.For.List.Eval(e).Items()
		}
		for _, item := range items {
			if call.For.List != nil {
				e.Vars[call.For.Slot] = item
			}
			if !call.If.Holds(e) {
				continue
			}
			w := Write{Tool: call.Tool, Arguments: make([]formula.Value, len(call.Arguments)), Rule: rule}
			for i, x := range call.Arguments {
				if x != nil {
					w.Arguments[i] = x.Eval(e)
				}
			}
			if e.Explained {
				w.Workings = formula.Workings(e, append([]*formula.Expr{rule.When}, call.Arguments...)...)
			}
			writes = append(writes, w)
		}
	}
	return writes
}

func (r *Ruling) amounts() (all []*formula.Value) {
	for _, w := range r.Writes {
		if w.Tool.Pays() {
			all = append(all, &w.Arguments[w.Tool.Amount()])
		}
	}
	return all
}

func (r *Ruling) payout() (cents int64) {
	for _, amount := range r.amounts() {
		cents += amount.N
	}
	return cents
}

// review applies the rules for several requests to a grant.
func (r *Ruling) review(c *Case, e *formula.Env) error {
	r.Over = c.Pack.Together.Rules.Decide(e, c.Desk.Exceptions)
	if r.Final() != r.Rule {
		r.Writes, r.Facts = nil, nil
	}
	if r.Over.Rule == nil || r.Over.Less == nil {
		return nil
	}
	largest, less := &formula.Value{}, r.Over.Less.Eval(e).N
	for _, amount := range r.amounts() {
		if amount.N > largest.N {
			largest = amount
		}
	}
	if less < 0 || less >= largest.N {
		return fmt.Errorf("the rule %s leaves nothing of a grant of %s", r.Over.ID, r.ID)
	}
	for i, f := range r.Facts {
		if f.Value.Kind == english.Money && f.Value.N == largest.N {
			r.Facts[i].Value.N -= less
		}
	}
	largest.N -= less
	return nil
}
