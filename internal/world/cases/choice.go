package cases

import (
	"cmp"
	"slices"

	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

// An option is one of the records that a customer could be given.
type option struct {
	*formula.Record
	cost   int64
	breaks uint // a bit for each need
}

func (r *Request) options() []option {
	choice, e := r.Scenario.Desk.Choice, r.Env
	records := choice.List.Rows(e)
	options := make([]option, len(records))
	for i, record := range records {
		e.Vars[choice.Slot] = formula.Value{Row: record}
		options[i] = option{Record: record, cost: choice.Lowest.Eval(e).N}
		for n, need := range choice.Needs {
			if !need.Holds.Holds(e) {
				options[i].breaks |= 1 << n
			}
		}
	}
	return options
}

// best gives the options that tie for the lowest cost, among those that break only ignored needs.
func (r *Request) best(options []option, ignored uint) []option {
	fitting := slices.DeleteFunc(slices.Clone(options), func(o option) bool { return o.breaks&^ignored != 0 })
	if len(fitting) == 0 {
		return nil
	}
	least := slices.MinFunc(fitting, func(a, b option) int { return cmp.Compare(a.cost, b.cost) }).cost
	return slices.DeleteFunc(fitting, func(o option) bool { return o.cost > least })
}

// ignored gives the needs that the customer lacks and, for an agent that does not ask, those that the ticket leaves out.
func (r *Request) ignored() uint {
	ignored := r.dropped
	for n, need := range r.Scenario.Desk.Choice.Needs {
		if r.Env.Slip == pack.SkillChoose && need.Ask >= 0 {
			ignored |= 1 << n
		}
	}
	return ignored
}

// describeChoice gives the customer those needs that rule out a better option, so that each has its near miss.
func (r *Request) describeChoice() {
	options := r.options()
	r.Options = make([]string, len(options))
	for i, o := range options {
		r.Options[i] = o.ID()
	}
	best := r.best(options, 0)
	for n, need := range r.Scenario.Desk.Choice.Needs {
		if len(best) > 0 && r.best(options, r.dropped|1<<n)[0].cost == best[0].cost {
			r.dropped |= 1 << n
			continue
		}
		stated := Need{Says: need.Says.Render(r.Env), Ask: need.Ask}
		for _, o := range options {
			if o.breaks&(1<<n) != 0 {
				stated.BrokenBy = append(stated.BrokenBy, o.ID())
			}
		}
		r.Needs = append(r.Needs, stated)
	}
}

// stateWishes words the request's limit and its claims.
func (r *Request) stateWishes() {
	desk := r.Scenario.Desk
	if l := desk.Limit; l != nil {
		r.Limit = &Limit{Says: l.Says.Render(r.Env), What: l.What, Role: l.Role, Bound: pack.Stated(l.Bound.Kind, l.Bound.Eval(r.Env), l.Unit), AtLeast: l.AtLeast}
	}
	for _, claim := range desk.Claims {
		if claim.When.Holds(r.Env) {
			r.Claims = append(r.Claims, claim.Says.Render(r.Env))
		}
	}
}

// passes reports whether the limited figure is beyond what the customer accepts.
func (r *Request) passes(l *pack.Limit) bool {
	figure, bound := l.Value.Eval(r.Env).N, r.Limit.Bound.N
	return l.If.Holds(r.Env) && (l.AtLeast && figure < bound || !l.AtLeast && figure > bound)
}
