package importer

import (
	"math"

	"ticketgym/internal/english/bayes"
	"ticketgym/internal/world/pack"
)

const (
	fewTickets  = 30     // in a split, below which little can be said
	mostLessons = 10_000 // enough to see whether there is anything to learn
)

// assess warns of what would make a comparison on the pack meaningless.
func (im *Import) assess() {
	if n := im.Splits[pack.Test]; n < fewTickets {
		im.warn("The test split has only %d of the tickets, so a score will have a wide interval.", n)
	}
	if len(im.Labels) == 1 {
		im.warn("Every ticket has the same label, so any agent routes them all rightly. Name another column with --map queue=COLUMN.")
	}
	trials := []*trial{
		{name: "department", of: func(t *pack.ImportedTicket) string { return t.Department }},
		{name: "priority", of: func(t *pack.ImportedTicket) string { return t.Priority }},
	}
	if im.Mapping[fieldCategory] != "" && im.Mapping[fieldQueue] != "" {
		trials = append(trials, &trial{name: "category", of: func(t *pack.ImportedTicket) string { return t.Category }})
	}
	// The tickets are in the order of their hashes, so train comes first, and either end is a fair sample.
	trained := im.Splits[pack.Train]
	for i, t := range im.tickets {
		if i >= min(trained, mostLessons) && i < max(trained, len(im.tickets)-mostLessons) {
			continue
		}
		words := bayes.Words(t.Subject + "\n" + t.Text)
		for _, trial := range trials {
			trial.see(words, trial.of(t), i < trained)
		}
	}
	for _, trial := range trials {
		if right, commonest, hopeless := trial.result(); hopeless {
			im.warn("The %s cannot be predicted from the text: naive Bayes is right on %.0f%% of the tickets outside train, and the commonest label on %.0f%%. "+
				"The labels may be random, or rest on something that the export lacks.", trial.name, 100*right, 100*commonest)
		}
	}
}

// A trial asks whether one kind of label can be learnt.
type trial struct {
	name       string
	of         func(*pack.ImportedTicket) string
	classifier bayes.Classifier

	truths, guesses map[string]int
	tried, right    float64
}

func (t *trial) see(words []string, label string, lesson bool) {
	if lesson || label == "" {
		t.classifier.Learn(words, label)
		return
	}
	if t.truths == nil {
		t.truths, t.guesses = map[string]int{}, map[string]int{}
	}
	guess := t.classifier.Predict(words)
	t.truths[label]++
	t.guesses[guess]++
	if t.tried++; guess == label {
		t.right++
	}
}

// result compares the classifier with the same guesses given to the wrong tickets. To beat the
// commonest label is too much to ask, since on lopsided labels a useful classifier can fail to.
func (t *trial) result() (right, commonest float64, hopeless bool) {
	if t.tried < fewTickets || len(t.truths) < 2 {
		return 0, 0, false
	}
	agreeing := 0
	for label, n := range t.truths {
		agreeing += n * t.guesses[label]
	}
	const errors = 2.5 // standard errors, which random labels pass about once in a hundred
	right, chance := t.right/t.tried, float64(agreeing)/t.tried/t.tried
	return right, float64(t.truths[commonestFirst(t.truths)[0]]) / t.tried, right <= chance+errors*math.Sqrt(chance*(1-chance)/t.tried)
}
