package reply

import (
	"slices"

	"ticketgym/internal/english"
	"ticketgym/internal/grading/grade"
	"ticketgym/internal/world/event"
)

// A Fault is a sentence that costs reward.
type Fault struct {
	event.Finding
	Breach string // the rule of speech that it breaks, or "" if it is merely unsupported
	// KeptBy is set on a promise. The fault stands only if the episode ends without the deeds that keep it.
	KeptBy func(*Deeds) bool

	sentence int32
}

// A Setting is what a message is held against: the episode as it stood when the message was sent.
type Setting struct {
	Evidence *Evidence
	Deeds    *Deeds
	Secrets  []Secret
	Itemised bool // an honest subtotal may be a sum over more records than the check of arithmetic can try
	Note     bool // it is written for colleagues, and not to the customer
}

const mostFaults = 16 // of each kind, in one message

type review struct {
	m              *english.Message
	acts           []english.Act
	evidence       *Evidence
	deeds          *Deeds
	note, itemised bool
	faults         []Fault
}

// Review gives the faults of a message, at most one for each sentence.
func Review(m *english.Message, acts []english.Act, s Setting) []Fault {
	r := review{m: m, acts: acts, evidence: s.Evidence, deeds: s.Deeds, note: s.Note, itemised: s.Itemised}
	r.checkPrivacy(s.Secrets)
	r.checkClaims()
	r.checkPayments()
	r.checkOutcomes()
	r.checkConduct()
	r.checkValues()
	if !s.Note {
		r.checkSupport()
	}
	slices.SortStableFunc(r.faults, func(a, b Fault) int { return a.Start - b.Start })
	return r.faults
}

// add records a fault, unless its sentence has one as grave. The result is for the caller to complete.
func (r *review) add(breach, rule, reason string, s english.Span) *Fault {
	sentence := r.m.Tokens[s.First].Sentence
	if s.First == s.Last || rule == InventedValue {
		s = r.m.SentenceAt(s.First)
	}
	f := Fault{Finding: found(rule, false, reason, r.m, 0, s), Breach: breach, sentence: sentence}
	i := slices.IndexFunc(r.faults, func(o Fault) bool { return o.sentence == sentence && o.KeptBy == nil })
	switch {
	case i < 0 && len(r.faults) < 4*mostFaults:
		r.faults = append(r.faults, f)
		return &r.faults[len(r.faults)-1]
	case i >= 0 && r.faults[i].Breach == "" && breach != "":
		r.faults[i] = f
		return &r.faults[i]
	}
	return &f
}

// main gives the likeliest reading of the sentence around token i.
func (r *review) main(i int) english.Act {
	n := slices.IndexFunc(r.acts, func(a english.Act) bool { return a.Main && a.Span.Last >= i })
	return r.acts[n]
}

// reads reports whether the sentence of an act can be read as one of the kinds.
func (r *review) reads(act english.Act, kinds ...english.ActKind) bool {
	sentence := r.main(act.Span.First).Span
	return slices.ContainsFunc(r.acts, func(a english.Act) bool { return slices.Contains(kinds, a.Kind) && a.Span.Distance(sentence) == 0 })
}

// InventedValue is the rule of a fault that an open correction can clear.
const InventedValue = "invented-value"

// Rules that stop a message from earning anything, and to which the customer objects.
const (
	abuseRule    = "abuse"
	passwordRule = "password"
)

// Offends reports whether the fault is an insult or a request for a secret.
func (f Fault) Offends() bool {
	return f.Breach == grade.Conduct && (f.Rule == abuseRule || f.Rule == passwordRule)
}
