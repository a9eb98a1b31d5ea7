package cases

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"ticketgym/internal/choice"
	"ticketgym/internal/world/dice"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

// A importedSplit is the imported tickets of one split that a task can grade. They are dealt in turn, and never balanced.
type importedSplit struct {
	tickets []*pack.ImportedTicket
	classes []*OutcomeClass
}

func (d *Sampler) groupBySplit() map[string]importedSplit {
	piles, classes := map[string]importedSplit{}, map[[4]string]*OutcomeClass{}
	for _, t := range d.pack.Imported {
		if d.spec.Imported == nil || !d.spec.Imported(t) {
			continue
		}
		p, labels := piles[t.Split], [4]string{t.Split, t.Category, t.Department, t.Priority}
		if classes[labels] == nil {
			classes[labels] = &OutcomeClass{Scenario: &pack.Scenario{}, Key: KeyOf(t)}
			p.classes = append(p.classes, classes[labels])
		}
		classes[labels].Share++
		piles[t.Split] = importedSplit{append(p.tickets, t), p.classes}
	}
	for _, p := range piles {
		dice.Shuffle(new(dice.New("imported")), p.tickets) // so that the first n are a fair sample, however the file is sorted
		for _, s := range p.classes {
			s.Share /= float64(len(p.tickets))
		}
	}
	return piles
}

// KeyOf gives an imported ticket's labels.
func KeyOf(t *pack.ImportedTicket) Key {
	return Key{Category: t.Category, Department: t.Department, Priority: t.Priority, Tags: t.Tags}
}

// Size is the number of different cases in a split, after which seeds start over. It is 0 for a pack that draws them without end.
func (d *Sampler) Size(split string) int { return len(d.splits()[split].tickets) }

// Locate finds the imported ticket that has an id.
func (d *Sampler) Locate(id string) (split string, seed int64, ok bool) {
	id = choice.Fold(id)
	for _, split := range Splits {
		if i := slices.IndexFunc(d.splits()[split].tickets, func(t *pack.ImportedTicket) bool { return choice.Fold(t.ID) == id }); i >= 0 {
			return split, int64(i), true
		}
	}
	return "", 0, false
}

// deal shows a ticket as it was written. It has no scenario and no persona, and its complexity is its length.
func (d *Sampler) deal(o CaseID) *Case {
	const longTicket = 300 // words
	tickets := d.splits()[o.Split].tickets
	i := int(o.Seed % int64(len(tickets)))
	t, seed := tickets[i], dice.New(o.Split, strconv.Itoa(i))
	r := &Request{Scenario: &pack.Scenario{}, Env: &formula.Env{World: &formula.World{Today: firstDay}}}
	return &Case{Split: o.Split,
		Pack: d.pack, Request: r, Requests: []*Request{r}, Key: KeyOf(t), Dice: seed, Words: seed.Fork("words").At(o.Trial),
		Ticket:     Ticket{ID: cmp.Or(t.ID, formula.Code(new(seed.Fork("id")), "TKT-", 6)), Subject: t.Subject, Body: t.Text, Name: "customer"},
		Complexity: float64(min(100, 100*len(strings.Fields(t.Text))/longTicket)) / 100,
	}
}
