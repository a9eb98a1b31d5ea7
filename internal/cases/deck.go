package cases

import (
	"math"
	"slices"
	"sort"
	"sync"

	"ticketgym/internal/dice"
	"ticketgym/internal/pack"
)

// A Deck deals one pack's cases to one task, balanced over what the task grades.
//
// A key is computed, so nobody can ask for a label outright. The deck probes each
// scenario to learn which keys it gives, weighs these strata until the labels are
// even, and then, for a case, picks a stratum and draws until it lands there.
type Deck struct {
	pack   *pack.Pack
	recipe *Recipe
	strata [2][2]func() []*Stratum // by whether the split is test, and whether articles hold exceptions
}

// A Stratum is the draws of a scenario that share a key.
type Stratum struct {
	Scenario *pack.Scenario
	Key      Key
	Rule     *pack.Rule // that decides it in desk

	example dice.Dice // a draw known to land here
	weight  float64
	upTo    float64 // the weights so far
}

// An Axis is a label to balance. Labels with no share in Shares split the rest evenly.
type Axis struct {
	Of     func(*Stratum) string
	Shares map[string]float64
}

const (
	probes   = 64
	maxTries = 300
)

// NewDeck costs nothing until a case is drawn.
func NewDeck(p *pack.Pack, r *Recipe) *Deck {
	d := &Deck{pack: p, recipe: r}
	for exceptions := range 2 {
		probed := sync.OnceValue(func() []Stratum { return d.probe(exceptions == 1) })
		for test := range 2 {
			d.strata[test][exceptions] = sync.OnceValue(func() []*Stratum { return balance(probed(), test == 1, r.Balance) })
		}
	}
	return d
}

// Strata lists what the deck can deal in a split.
func (d *Deck) Strata(split string, exceptions bool) []*Stratum {
	return d.strata[index(split == Test)][index(exceptions)]()
}

func index(b bool) int {
	if b {
		return 1
	}
	return 0
}

// Grades reports whether the task can grade a scenario.
func (d *Deck) Grades(s *pack.Scenario) bool { return d.recipe.Needs == nil || d.recipe.Needs(s) }

func (d *Deck) try(s *pack.Scenario, roll dice.Dice, exceptions bool) (*Request, Stratum) {
	r := newRequest(d.pack, s, newWorld(d.pack, roll), roll.Fork("request"))
	landed := Stratum{Scenario: s, example: roll}
	if d.recipe.Desk {
		landed.Rule = s.Desk.Rules.Decide(r.Env, exceptions).Rule
	} else {
		landed.Key = label(d.pack, r)
	}
	return r, landed
}

func (s *Stratum) same(o *Stratum) bool {
	return s.Scenario == o.Scenario && s.Rule == o.Rule && s.Key.ByPriority.Rule == o.Key.ByPriority.Rule &&
		s.Key.Queue == o.Key.Queue && s.Key.Escalate == o.Key.Escalate
}

func (s *Stratum) decided() bool { return s.Rule != nil || s.Key.Priority != "" && s.Key.Queue != "" }

func (d *Deck) probe(exceptions bool) (strata []Stratum) {
	for _, s := range d.pack.Scenarios {
		if !d.Grades(s) {
			continue
		}
		first, rolls := len(strata), dice.New(d.pack.Name, s.ID)
		for n := range probes {
			_, landed := d.try(s, rolls.At(n), exceptions)
			known := slices.ContainsFunc(strata[first:], func(o Stratum) bool { return o.same(&landed) })
			if !known && landed.decided() && (d.recipe.Admit == nil || d.recipe.Admit(&landed)) {
				strata = append(strata, landed)
			}
		}
		for i := first; i < len(strata); i++ {
			strata[i].weight = 1 / float64(len(strata)-first)
		}
	}
	return strata
}

// balance rakes the weights over each axis in turn. A tenth of the starting weights
// stays, so that no scenario is raked away.
func balance(probed []Stratum, test bool, axes []Axis) (strata []*Stratum) {
	const rounds, kept = 24, 0.1
	var start []float64
	total := 0.0
	for _, s := range probed {
		if test || !s.Scenario.HeldOut {
			strata, start, total = append(strata, &s), append(start, s.weight), total+s.weight
		}
	}
	for range rounds {
		for _, axis := range axes {
			axis.rake(strata)
		}
	}
	raked, upTo := 0.0, 0.0
	for _, s := range strata {
		raked += s.weight
	}
	for i, s := range strata {
		// The conversions stop a fused multiply-add, which would deal other cases on another processor.
		upTo += float64((1-kept)*s.weight/raked) + float64(kept*start[i]/total)
		s.upTo = upTo
	}
	return strata
}

func (a Axis) rake(strata []*Stratum) {
	weights, total, rest, others := map[string]float64{}, 0.0, 1.0, 0
	for _, s := range strata {
		label := a.Of(s)
		if share, fixed := a.Shares[label]; weights[label] == 0 && fixed {
			rest -= share
		} else if weights[label] == 0 {
			others++
		}
		weights[label], total = weights[label]+s.weight, total+s.weight
	}
	for _, s := range strata {
		label := a.Of(s)
		share, fixed := a.Shares[label]
		if !fixed {
			share = rest / float64(others)
		}
		s.weight *= math.Sqrt(share * total / weights[label]) // half a step, since axes can pull against each other
	}
}

func pick(strata []*Stratum, d *dice.Dice) *Stratum {
	at := d.Fraction()
	return strata[min(len(strata)-1, sort.Search(len(strata), func(i int) bool { return strata[i].upTo > at }))]
}

// first draws the world of a case, with its first request.
func (d *Deck) first(seed dice.Dice, o Order, exceptions bool) (*Request, Key) {
	if o.Ticket != nil {
		r, key, _ := d.named(o.Ticket)
		return r, key
	}
	rolls := seed.Fork("draws")
	wanted := pick(d.Strata(o.Split, exceptions), &rolls)
	for n := 0; ; n++ {
		roll := rolls.At(n)
		if n == maxTries {
			roll = wanted.example
		}
		if r, landed := d.try(wanted.Scenario, roll, exceptions); landed.same(wanted) {
			return r, landed.Key
		}
	}
}

// Deals reports whether some draw meets a named ticket's condition.
func (d *Deck) Deals(t *pack.Ticket) bool {
	_, _, ok := d.named(t)
	return ok
}

func (d *Deck) named(t *pack.Ticket) (r *Request, key Key, ok bool) {
	rolls := dice.New(d.pack.Name, t.ID).Fork("draws")
	for n := 0; n < 10*maxTries && !ok; n++ {
		var landed Stratum
		r, landed = d.try(t.Scenario, rolls.At(n), false)
		key = label(d.pack, r)
		ok = landed.decided() && t.When.Holds(r.Env)
	}
	return r, key, ok
}
