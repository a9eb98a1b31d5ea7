package cases

import (
	"math"
	"sort"
	"sync"

	"ticketgym/internal/world/dice"
	"ticketgym/internal/world/pack"
)

// A Deck deals one pack's cases to one task, balanced over what the task grades.
//
// A key is computed, so nobody can ask for a label outright. The deck weighs the
// survey's strata until the labels are even. For a case it picks one, and draws
// until it lands there.
type Deck struct {
	*Survey
	recipe *Recipe
	strata [2][2]func() []*Stratum // by whether the split is test, and whether articles hold exceptions
	piles  func() map[string]pile  // by split, in a pack of imported tickets
}

// An Axis is a label to balance. Labels with no share in Shares split the rest evenly.
type Axis struct {
	Of     func(*Stratum) string
	Shares map[string]float64
}

const maxTries = 300

// Deck costs nothing until a case is drawn.
func (v *Survey) Deck(r *Recipe) *Deck {
	d := &Deck{Survey: v, recipe: r}
	d.piles = sync.OnceValue(d.stack)
	for exceptions, probed := range v.desk {
		if !r.Desk {
			probed = v.triage
		}
		for test := range 2 {
			d.strata[test][exceptions] = sync.OnceValue(func() []*Stratum { return balance(d.admit(probed(), test == 1), r.Balance) })
		}
	}
	return d
}

// admit gives each scenario that the task draws the same weight.
func (d *Deck) admit(probed []Stratum, test bool) (strata []*Stratum) {
	count := map[*pack.Scenario]float64{}
	for _, s := range probed {
		if (test || !s.Scenario.HeldOut) && d.Grades(s.Scenario) && (d.recipe.Admit == nil || d.recipe.Admit(&s)) {
			strata = append(strata, &s)
			count[s.Scenario]++
		}
	}
	for _, s := range strata {
		s.Share = 1 / count[s.Scenario]
	}
	return strata
}

// Strata lists what the deck can deal in a split.
func (d *Deck) Strata(split string, exceptions bool) []*Stratum {
	if d.pack.Imported != nil {
		return d.piles()[split].strata
	}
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

// balance rakes the weights over each axis in turn. A tenth of the starting weights
// stays, so that no scenario is raked away.
func balance(strata []*Stratum, axes []Axis) []*Stratum {
	const rounds, kept = 24, 0.1
	var start []float64
	total := 0.0
	for _, s := range strata {
		start, total = append(start, s.Share), total+s.Share
	}
	for range rounds {
		for _, axis := range axes {
			axis.rake(strata)
		}
	}
	raked, upTo := 0.0, 0.0
	for _, s := range strata {
		raked += s.Share
	}
	for i, s := range strata {
		// The conversions stop a fused multiply-add, which would deal other cases on another processor.
		s.Share = float64((1-kept)*s.Share/raked) + float64(kept*start[i]/total)
		upTo += s.Share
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
		weights[label], total = weights[label]+s.Share, total+s.Share
	}
	for _, s := range strata {
		label := a.Of(s)
		share, fixed := a.Shares[label]
		if !fixed {
			share = rest / float64(others)
		}
		s.Share *= math.Sqrt(share * total / weights[label]) // half a step, since axes can pull against each other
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
		if r, landed := d.try(wanted.Scenario, roll, d.recipe.Desk, exceptions); landed.same(wanted) {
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
		r, landed = d.try(t.Scenario, rolls.At(n), d.recipe.Desk, false)
		key = label(d.pack, r)
		ok = landed.decided() && t.When.Holds(r.Env)
	}
	return r, key, ok
}
