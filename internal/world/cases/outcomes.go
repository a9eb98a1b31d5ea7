package cases

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"ticketgym/internal/world/dice"
	"ticketgym/internal/world/pack"
)

// An OutcomeIndex learns which keys a pack's scenarios give, by drawing each of them many times.
type OutcomeIndex struct {
	pack   *pack.Pack
	triage func() []OutcomeClass
	desk   [2]func() []OutcomeClass // without and with the exceptions in articles
	routes func() map[string]string

	fixed     bool // the figures are held at their stated values
	whenFixed func() *OutcomeIndex
}

// An OutcomeClass is the draws of a scenario that share a key.
type OutcomeClass struct {
	Scenario *pack.Scenario
	Key      Key
	Rule     *pack.Rule // that decides it in desk
	Share    float64    // of a sampler's cases

	example dice.Dice // a draw known to land here
	upTo    float64   // the shares so far
}

const probes = 96

// NewOutcomeIndex draws nothing until a sampler needs it.
func NewOutcomeIndex(p *pack.Pack) *OutcomeIndex { return newOutcomeIndex(p, false) }

func newOutcomeIndex(p *pack.Pack, fixed bool) *OutcomeIndex {
	v := &OutcomeIndex{pack: p, fixed: fixed, whenFixed: sync.OnceValue(func() *OutcomeIndex { return newOutcomeIndex(p, true) })}
	probed := func(desk, exceptions bool) func() []OutcomeClass {
		return sync.OnceValue(func() []OutcomeClass { return v.probe(desk, exceptions) })
	}
	v.triage, v.desk, v.routes = probed(false, false), [2]func() []OutcomeClass{probed(true, false), probed(true, true)}, sync.OnceValue(v.findRoutes)
	return v
}

func (v *OutcomeIndex) probe(desk, exceptions bool) (classes []OutcomeClass) {
	for _, s := range v.pack.Scenarios {
		first, rolls := len(classes), dice.New(v.pack.Name, s.ID)
		for n := 0; n < probes && v.deals(s, desk); n++ {
			_, landed := v.try(s, rolls.At(n), desk, exceptions)
			if landed.decided() && !slices.ContainsFunc(classes[first:], func(o OutcomeClass) bool { return o.same(&landed) }) {
				classes = append(classes, landed)
			}
		}
	}
	return classes
}

// Flaws lists, once for each scenario, a draw that no case could be made of. The index leaves such draws out in silence.
func (v *OutcomeIndex) Flaws() (flaws []error) {
	for _, s := range v.pack.Scenarios {
		rolls := dice.New(v.pack.Name, s.ID)
		var flaw error
		for n := 0; n < 2*probes && flaw == nil; n++ {
			if desk := n%2 == 0; v.deals(s, desk) {
				r, landed := v.try(s, rolls.At(n/2), desk, false)
				flaw = cmp.Or(r.Env.Fault, landed.gap(r, desk))
			}
		}
		if flaw != nil {
			flaws = append(flaws, fmt.Errorf("in the scenario %s, %w", s.ID, flaw))
		}
	}
	return flaws
}

func (s *OutcomeClass) gap(r *Request, desk bool) error {
	switch {
	case desk && s.Rule == nil && (r.Scenario.Desk.Choice == nil || len(r.best(r.options(), 0)) > 0):
		return fmt.Errorf("no rule of %s decides some cases; add one with no `when`, for the others to override", r.Scenario.Desk.Section.ID)
	case desk:
		return nil
	}
	for i, rule := range []*pack.Rule{s.Key.ByPriority.Rule, s.Key.ByQueue.Rule} {
		if rule == nil {
			return fmt.Errorf("no triage rule gives some customers a %s; add a last one with no `when`", []string{"priority", "queue"}[i])
		}
	}
	return nil
}

func (v *OutcomeIndex) deals(s *pack.Scenario, desk bool) bool {
	return !s.Expert && (desk && s.Desk != nil || !desk && len(v.pack.Triage.Priority) > 0)
}

func (v *OutcomeIndex) try(s *pack.Scenario, roll dice.Dice, desk, exceptions bool) (*Request, OutcomeClass) {
	r := newRequest(v.pack, s, v.newWorld(roll), roll.Fork("request"))
	landed := OutcomeClass{Scenario: s, example: roll}
	if desk {
		landed.Rule = r.decidingRule(exceptions)
	} else {
		landed.Key = label(v.pack, r)
	}
	return r, landed
}

func (s *OutcomeClass) same(o *OutcomeClass) bool {
	return s.Scenario == o.Scenario && s.Rule == o.Rule && s.Key.ByPriority.Rule == o.Key.ByPriority.Rule &&
		s.Key.Queue == o.Key.Queue && s.Key.Escalate == o.Key.Escalate
}

func (s *OutcomeClass) decided() bool {
	return s.Rule != nil || s.Key.Priority != "" && s.Key.Queue != ""
}

func (v *OutcomeIndex) findRoutes() map[string]string {
	routes := map[string]string{}
	for _, s := range v.triage() {
		if department, seen := routes[s.Key.Category]; seen && department != s.Key.Department {
			return nil
		}
		routes[s.Key.Category] = s.Key.Department
	}
	return routes
}
