package cases

import (
	"math"
	"slices"
	"sort"
	"sync"

	"ticketgym/internal/world/dice"
	"ticketgym/internal/world/pack"
)

// A Sampler deals one pack's cases to one task, balanced over what the task grades.
//
// A key is computed, so nobody can ask for a label outright. The sampler weighs the
// index's classes until the labels are even. For a case it picks one, and draws
// until it lands there.
type Sampler struct {
	*OutcomeIndex
	spec    *SamplingSpec
	classes [2][2]func() []*OutcomeClass    // by whether the split is test, and whether articles hold exceptions
	splits  func() map[string]importedSplit // by split, in a pack of imported tickets

	withFixedFigures func() *Sampler
	namedRolls       sync.Map // for each named ticket, the first draw that meets its condition, or -1
}

// An Axis is a label to balance. Labels with no share in Shares split the rest evenly.
type Axis struct {
	Of     func(*OutcomeClass) string
	Shares map[string]float64
}

const maxTries = 300

// Sampler costs nothing until a case is drawn.
func (v *OutcomeIndex) Sampler(r *SamplingSpec) *Sampler {
	d := &Sampler{OutcomeIndex: v, spec: r}
	d.withFixedFigures = sync.OnceValue(func() *Sampler { return v.whenFixed().Sampler(r) })
	d.splits = sync.OnceValue(d.groupBySplit)
	for exceptions, probed := range v.desk {
		if !r.Desk {
			probed = v.triage
		}
		for test := range 2 {
			d.classes[test][exceptions] = sync.OnceValue(func() []*OutcomeClass { return balance(d.admit(probed(), test == 1), r.Balance) })
		}
	}
	return d
}

// admit gives each scenario that the task draws the same weight.
func (d *Sampler) admit(probed []OutcomeClass, test bool) (classes []*OutcomeClass) {
	count := map[*pack.Scenario]float64{}
	for _, s := range probed {
		if (test || !s.Scenario.HeldOut) && d.Grades(s.Scenario) && (d.spec.Admit == nil || d.spec.Admit(&s)) {
			classes = append(classes, &s)
			count[s.Scenario]++
		}
	}
	for _, s := range classes {
		s.Share = 1 / count[s.Scenario]
	}
	return classes
}

// Classes lists what the sampler can deal in a split.
func (d *Sampler) Classes(split string, exceptions bool) []*OutcomeClass {
	if d.pack.Imported != nil {
		return d.splits()[split].classes
	}
	return d.classes[index(split == Test)][index(exceptions)]()
}

func index(b bool) int {
	if b {
		return 1
	}
	return 0
}

// Grades reports whether the task can grade a scenario.
func (d *Sampler) Grades(s *pack.Scenario) bool { return d.spec.Needs == nil || d.spec.Needs(s) }

// balance rakes the weights over each axis in turn. A tenth of the starting weights
// stays, so that no scenario is raked away.
func balance(classes []*OutcomeClass, axes []Axis) []*OutcomeClass {
	const rounds, kept = 24, 0.1
	var start []float64
	total := 0.0
	for _, s := range classes {
		start, total = append(start, s.Share), total+s.Share
	}
	for range rounds {
		for _, axis := range axes {
			axis.rebalance(classes)
		}
	}
	raked, upTo := 0.0, 0.0
	for _, s := range classes {
		raked += s.Share
	}
	for i, s := range classes {
		// The conversions stop a fused multiply-add, which would deal other cases on another processor.
		s.Share = float64((1-kept)*s.Share/raked) + float64(kept*start[i]/total)
		upTo += s.Share
		s.upTo = upTo
	}
	return classes
}

func (a Axis) rebalance(classes []*OutcomeClass) {
	weights, total, rest, others := map[string]float64{}, 0.0, 1.0, 0
	for _, s := range classes {
		label := a.Of(s)
		if share, fixed := a.Shares[label]; weights[label] == 0 && fixed {
			rest -= share
		} else if weights[label] == 0 {
			others++
		}
		weights[label], total = weights[label]+s.Share, total+s.Share
	}
	for _, s := range classes {
		label := a.Of(s)
		share, fixed := a.Shares[label]
		if !fixed {
			share = rest / float64(others)
		}
		s.Share *= math.Sqrt(share * total / weights[label]) // half a step, since axes can pull against each other
	}
}

func pick(classes []*OutcomeClass, d *dice.Dice) *OutcomeClass {
	at := d.Fraction()
	return classes[min(len(classes)-1, sort.Search(len(classes), func(i int) bool { return classes[i].upTo > at }))]
}

// narrowed keeps the classes of the scenario and skill that were asked for, in their proportions.
func narrowed(classes []*OutcomeClass, o CaseID) []*OutcomeClass {
	if o.Scenario == "" && o.Skill == "" {
		return classes
	}
	var kept []*OutcomeClass
	total := 0.0
	for _, s := range classes {
		if o.fits(s.Scenario) {
			total += s.Share
			kept = append(kept, new(*s))
			kept[len(kept)-1].upTo = total
		}
	}
	if kept == nil {
		return classes // Offers has told the caller
	}
	for _, s := range kept {
		s.upTo /= total
	}
	return kept
}

func (o CaseID) fits(s *pack.Scenario) bool {
	return (o.Scenario == "" || o.Scenario == s.ID) && (o.Skill == "" || s.MayNeed(o.Skill))
}

// Offers lists the scenarios that a case could be of, given its split, difficulty, scenario and skill.
func (d *Sampler) Offers(o CaseID) (scenarios []*pack.Scenario) {
	if d.spec.Desk && o.Difficulty > hardest {
		scenarios = d.experts(o)
	}
	if o.Difficulty >= 1 && d.HasExperts() && d.spec.Desk {
		return scenarios
	}
	for _, s := range d.Classes(o.Split, false) {
		if o.fits(s.Scenario) && !slices.Contains(scenarios, s.Scenario) {
			scenarios = append(scenarios, s.Scenario)
		}
	}
	return scenarios
}

// first draws the world of a case, with its first request.
func (d *Sampler) first(seed dice.Dice, o CaseID, exceptions bool) (*Request, Key) {
	if o.Ticket != nil {
		return d.named(o.Ticket, max(0, d.namedRoll(o.Ticket)))
	}
	rolls := seed.Fork("draws")
	wanted := pick(narrowed(d.Classes(o.Split, exceptions), o), &rolls)
	for n := 0; ; n++ {
		roll := rolls.At(n)
		if n == maxTries {
			roll = wanted.example
		}
		if r, landed := d.try(wanted.Scenario, roll, d.spec.Desk, exceptions); landed.same(wanted) {
			return r, landed.Key
		}
	}
}

// Deals reports whether some draw meets a named ticket's condition.
func (d *Sampler) Deals(t *pack.NamedTicket) bool { return d.namedRoll(t) >= 0 }

// namedRoll searches once for each ticket.
func (d *Sampler) namedRoll(t *pack.NamedTicket) int {
	if n, known := d.namedRolls.Load(t.ID); known {
		return n.(int)
	}
	found := -1
	for n := 0; n < 10*maxTries && found < 0; n++ {
		r, key := d.named(t, n)
		decided := !d.spec.Desk && key.Priority != "" && key.Queue != "" || d.spec.Desk && r.decidingRule(false) != nil
		if decided && t.When.Holds(r.Env) {
			found = n
		}
	}
	d.namedRolls.Store(t.ID, found)
	return found
}

func (d *Sampler) named(t *pack.NamedTicket, n int) (*Request, Key) {
	roll := dice.New(d.pack.Name, t.ID).Fork("draws").At(n)
	r := newRequest(d.pack, t.Scenario, d.newWorld(roll), roll.Fork("request"))
	return r, label(d.pack, r)
}
