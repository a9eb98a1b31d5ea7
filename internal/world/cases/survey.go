package cases

import (
	"slices"
	"sync"

	"ticketgym/internal/world/dice"
	"ticketgym/internal/world/pack"
)

// A Survey learns which keys a pack's scenarios give, by drawing each of them many times.
type Survey struct {
	pack   *pack.Pack
	triage func() []Stratum
	desk   [2]func() []Stratum // without and with the exceptions in articles
	routes func() map[string]string
}

// A Stratum is the draws of a scenario that share a key.
type Stratum struct {
	Scenario *pack.Scenario
	Key      Key
	Rule     *pack.Rule // that decides it in desk
	Share    float64    // of a deck's cases

	example dice.Dice // a draw known to land here
	upTo    float64   // the shares so far
}

const probes = 96

// NewSurvey draws nothing until a deck needs it.
func NewSurvey(p *pack.Pack) *Survey {
	v := &Survey{pack: p}
	probed := func(desk, exceptions bool) func() []Stratum {
		return sync.OnceValue(func() []Stratum { return v.probe(desk, exceptions) })
	}
	v.triage, v.desk, v.routes = probed(false, false), [2]func() []Stratum{probed(true, false), probed(true, true)}, sync.OnceValue(v.findRoutes)
	return v
}

func (v *Survey) probe(desk, exceptions bool) (strata []Stratum) {
	for _, s := range v.pack.Scenarios {
		first, rolls := len(strata), dice.New(v.pack.Name, s.ID)
		for n := 0; n < probes && (!desk || s.Desk != nil); n++ {
			_, landed := v.try(s, rolls.At(n), desk, exceptions)
			if landed.decided() && !slices.ContainsFunc(strata[first:], func(o Stratum) bool { return o.same(&landed) }) {
				strata = append(strata, landed)
			}
		}
	}
	return strata
}

func (v *Survey) try(s *pack.Scenario, roll dice.Dice, desk, exceptions bool) (*Request, Stratum) {
	r := newRequest(v.pack, s, newWorld(v.pack, roll), roll.Fork("request"))
	landed := Stratum{Scenario: s, example: roll}
	if desk {
		landed.Rule = s.Desk.Rules.Decide(r.Env, exceptions).Rule
	} else {
		landed.Key = label(v.pack, r)
	}
	return r, landed
}

func (s *Stratum) same(o *Stratum) bool {
	return s.Scenario == o.Scenario && s.Rule == o.Rule && s.Key.ByPriority.Rule == o.Key.ByPriority.Rule &&
		s.Key.Queue == o.Key.Queue && s.Key.Escalate == o.Key.Escalate
}

func (s *Stratum) decided() bool { return s.Rule != nil || s.Key.Priority != "" && s.Key.Queue != "" }

func (v *Survey) findRoutes() map[string]string {
	routes := map[string]string{}
	for _, s := range v.triage() {
		if department, seen := routes[s.Key.Category]; seen && department != s.Key.Department {
			return nil
		}
		routes[s.Key.Category] = s.Key.Department
	}
	return routes
}
