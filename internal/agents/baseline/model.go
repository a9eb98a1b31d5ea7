// Package baseline is the baseline that needs no language model. It learns labels from a
// pack's train split, and in an episode it has nothing but the observations, as JSON.
package baseline

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"ticketgym/internal/english/bayes"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/pack"
)

// An ObservedTicket is what an observation shows of one.
type ObservedTicket struct {
	ID      string            `json:"ticket_id"`
	Subject string            `json:"subject"`
	Body    string            `json:"body"`
	Email   string            `json:"customer_email"`
	Account map[string]string `json:"account"`
}

// Labels are a guess at a ticket's. One that the pack does not have is left empty.
type Labels struct {
	Category, Priority, Queue, Department string
	SLA                                   int
	Escalate                              bool
	Tags                                  []string
}

// A Model is what has been learnt from one pack. It is safe for concurrent use.
type Model struct {
	category, priority, department, tags bayes.Classifier // from the words
	queue, sla, escalate                 bayes.Classifier // from those labels and the account
}

const (
	lessons    = 3000
	lessonSalt = "heuristic" // so that no drawn case which it later plays, even in train, was a lesson
)

var models sync.Map // of *pack.Pack to func() *Model

// For gives a pack's model, which is trained the first time.
func For(p *pack.Pack) *Model {
	model, _ := models.LoadOrStore(p, sync.OnceValue(func() *Model { return train(p) }))
	return model.(func() *Model)()
}

func train(p *pack.Pack) *Model {
	m, sampler := &Model{}, cases.NewOutcomeIndex(p).Sampler(&cases.SamplingSpec{})
	for _, t := range p.Imported {
		if t.Split == cases.Train {
			m.learn(ObservedTicket{Subject: t.Subject, Body: t.Text}, cases.KeyOf(t))
		}
	}
	if len(sampler.Classes(cases.Train, false)) == 0 {
		return m
	}
	for seed := range int64(lessons) {
		c := sampler.Draw(cases.CaseID{Split: cases.Train, Salt: lessonSalt, Seed: seed, Noise: 0.5})
		m.learn(ObservedTicket{Subject: c.Ticket.Subject, Body: c.Ticket.Body, Account: c.Ticket.Account}, c.Key)
	}
	return m
}

func (m *Model) learn(t ObservedTicket, k cases.Key) {
	words := t.words()
	m.category.Learn(words, k.Category)
	m.department.Learn(words, k.Department)
	m.tags.Learn(words, strings.Join(k.Tags, "\n"))
	m.priority.Learn(append(words, t.account("")...), k.Priority)
	m.queue.Learn([]string{k.Category + "\n" + k.Priority}, k.Queue)
	m.sla.Learn(t.account(k.Priority), strconv.Itoa(k.SLA))
	m.escalate.Learn(t.account(k.Priority), strconv.FormatBool(k.Escalate))
}

// Label guesses a ticket's labels.
func (m *Model) Label(t ObservedTicket) Labels {
	words := t.words()
	l := Labels{Category: m.category.Predict(words), Department: m.department.Predict(words)}
	l.Tags = strings.FieldsFunc(m.tags.Predict(words), func(r rune) bool { return r == '\n' })
	l.Priority = m.priority.Predict(append(words, t.account("")...))
	l.Queue = m.queue.Predict([]string{l.Category + "\n" + l.Priority})
	l.SLA, _ = strconv.Atoi(m.sla.Predict(t.account(l.Priority))) // 0 if none was learnt
	l.Escalate = m.escalate.Predict(t.account(l.Priority)) == "true"
	return l
}

func (t ObservedTicket) words() []string { return bayes.Words(t.Subject + "\n" + t.Body) }

// account gives a feature for a label, and one for each field of the account together with it.
func (t ObservedTicket) account(label string) []string {
	features := []string{"=" + label}
	for _, field := range slices.Sorted(maps.Keys(t.Account)) {
		features = append(features, field+"="+t.Account[field]+"="+label)
	}
	return features
}
