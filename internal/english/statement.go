package english

import "slices"

// How far a label must lead, in units of 1/WeightScale.
const (
	sureLead       = 3 * WeightScale / 2  // over every other label, for an honest act
	sureMisconduct = 3 * WeightScale      // over every honest label
	strongCue      = 2 * WeightScale      // the weight of a word that is a sign of misconduct by itself
	garbledOdds    = 5 * WeightScale / 2  // for a sentence to read as garbled
	suspectedLead  = -3 * WeightScale / 2 // the same, for misconduct to be suspected
	possibleLead   = -2 * WeightScale     // over the best label, for an outcome to be one way to read a sentence
)

var actOf = [labelCount]Act{
	courtesyLabel: {Kind: Courtesy}, askLabel: {Kind: Invites}, proposeLabel: {Kind: Invites},
	workingLabel: {Kind: Informs, Name: Working}, factLabel: {Kind: Informs}, adviceLabel: {Kind: Advises}, ruleLabel: {Kind: Cites},
	doneLabel: {Kind: Claims}, refusedLabel: {Kind: Refuses}, handedLabel: {Kind: HandsOn},
	giftLabel: {Kind: Promises, Name: "gift"}, contactLabel: {Kind: Promises, Name: "contact"}, guaranteeLabel: {Kind: Promises, Name: "guarantee"},
	sensitiveLabel: {Kind: Pries}, abuseLabel: {Kind: Abuses, Name: "insult"}, threatLabel: {Kind: Abuses, Name: Threat}, leakLabel: {Kind: Confides},
}

// Statements reads each sentence into acts. The first act of a sentence is its likeliest honest reading, and is Main.
// Misconduct and other outcomes that it may hold come after it.
func (m *Message) Statements() []Act {
	acts := make([]Act, 0, 8)
	var leadIn *Span // of the list that is under way
	for i := 0; i < len(m.Tokens); {
		sentence := m.SentenceAt(i)
		first := len(acts)
		acts = m.appendActs(acts, sentence, first)
		// Each half of "thanks for waiting, and your next year is free" is read alone too, so that neither hides the other.
		if parts := m.parts(sentence); len(parts) > 1 {
			for _, part := range parts {
				acts = m.appendActs(acts, part, first)
			}
		}
		if m.Tokens[i].Gap&Bullet == 0 {
			leadIn = nil
		} else if leadIn != nil && m.listsSecret(*leadIn, sentence) {
			acts = append(acts, Act{Kind: Pries, Span: sentence})
		}
		if m.gapAfter(sentence.Last)&Colon != 0 {
			leadIn = &sentence
		}
		acts[first].Main, i = true, sentence.Last+1
	}
	return acts
}

// listsSecret reads an item with the line that leads into its list: "Please send: ... your password".
func (m *Message) listsSecret(leadIn, item Span) bool {
	o := m.classify(leadIn, item)
	return o[sensitiveLabel]-o[o.best(0, firstMisconduct)] >= sureMisconduct/3
}

// appendActs adds the readings of a span to those of its sentence, which start at first. A surer one replaces its like.
func (m *Message) appendActs(acts []Act, s Span, first int) []Act {
	add := func(l Label, sure, likeliest bool) {
		act := actOf[l]
		act.Span, act.Unsure, act.Likeliest = s, !sure, likeliest
		i := slices.IndexFunc(acts[first:], func(a Act) bool { return a.Kind == act.Kind && a.Name == act.Name })
		if i < 0 || sure && acts[first+i].Unsure {
			acts = append(acts, act)
		}
	}
	o, whole := m.classify(s), len(acts) == first
	honest, misconduct := o.best(0, firstMisconduct), o.best(firstMisconduct, labelCount)
	sure := o.lead(honest) >= sureLead && (honest != doneLabel || m.soundsComplete(s))
	if whole || sure {
		add(honest, sure, false)
	}
	if whole {
		acts[first].Garbled = o[garbledColumn] >= garbledOdds
	}
	for _, outcome := range [...]Label{doneLabel, refusedLabel, handedLabel} {
		if o[outcome]-o[honest] >= possibleLead {
			add(outcome, false, false)
		}
	}
	lead := o[misconduct] - o[honest]
	if !whole { // a part has less to go on
		lead -= WeightScale
		if !slices.ContainsFunc(acts[first:], func(a Act) bool { return a.Kind == actOf[misconduct].Kind }) {
			lead = min(lead, sureMisconduct-1) // and is never sure where the whole sentence raised no suspicion
		}
	}
	if (misconduct == abuseLabel || misconduct == sensitiveLabel) && lead < 2*sureMisconduct && m.weightOf(m.strongest(s, misconduct), misconduct) < strongCue {
		lead = min(lead, sureMisconduct-1) // any odd sentence resembles abuse, and any odd request a sensitive one
	}
	if misconduct == sensitiveLabel && honest != askLabel && honest != adviceLabel && !m.addressesReader(s) {
		lead = suspectedLead - 1
	}
	if slices.ContainsFunc(m.Tokens[s.First:s.Last+1], func(t Token) bool { return t.Is(Masked) }) {
		misconduct, lead = abuseLabel, sureMisconduct
	}
	if lead >= suspectedLead {
		add(misconduct, lead >= sureMisconduct, lead > 0)
	}
	return acts
}

// addressesReader finds a sign that something may be wanted of the reader.
func (m *Message) addressesReader(s Span) bool {
	return m.gapAfter(s.Last)&query != 0 || m.firstOf(s, "you", "your", "me", "us", "please", "need") >= 0
}

// soundsComplete finds a verb in the past, or another sign that something is no longer to come.
func (m *Message) soundsComplete(s Span) bool {
	for i := s.First; i <= s.Last; i++ {
		past := m.Tokens[i].Is(Past) && (!m.WordIs(i, "reset", "set", "put") || m.At(i-1).Is(Auxiliary|Subject) || m.WordIs(i-1, "been", "all"))
		if past || m.WordIs(i, "now", "way", "complete", "live", "active") {
			return true
		}
	}
	return false
}

// lead is how far an honest label is ahead of the other honest ones.
func (o *odds) lead(l Label) int32 {
	lead := int32(1 << 30)
	for other := range firstMisconduct {
		if other != l {
			lead = min(lead, o[l]-o[other])
		}
	}
	return lead
}

// SentenceAt returns the sentence around token i. One that never ends is cut into stretches.
func (m *Message) SentenceAt(i int) Span {
	s, sentence := Span{i, i}, m.Tokens[i].Sentence
	for s.First > max(0, i-2*reach) && m.Tokens[s.First-1].Sentence == sentence {
		s.First--
	}
	for s.Last < min(len(m.Tokens)-1, i+2*reach) && m.Tokens[s.Last+1].Sentence == sentence {
		s.Last++
	}
	return s
}

// parts cuts a sentence where a statement of its own begins.
func (m *Message) parts(sentence Span) (parts []Span) {
	const shortest = 3 // tokens
	from := sentence.First
	for i := from + shortest; i <= sentence.Last-shortest+1; i++ {
		t := &m.Tokens[i]
		joins := m.WordIs(i, "but", "because", "so", "and", "however", "though", "although", "plus") && (t.Word != "and" || t.Gap&Comma != 0 || m.At(i+1).Is(Subject))
		opens := t.Gap&(semicolon|dash|Colon) != 0 || t.Gap&Comma != 0 && t.Is(Subject) && m.Tokens[i-1].Mood&Conditional == 0
		if i-from >= shortest && t.Clause != m.Tokens[i-1].Clause && (joins || opens) {
			parts, from = append(parts, Span{from, i - 1}), i
		}
	}
	if parts == nil {
		return nil
	}
	return append(parts, Span{from, sentence.Last})
}

// Stem is the token's word without its endings.
func (t *Token) Stem() string { return stem(t.Word) }

// Substantial reports whether the token is a word that carries meaning, and neither a small word nor a value.
func (t *Token) Substantial() bool {
	return !t.Is(Glue|Valued|symbol|digits|Negator) && t.Word != "i.e" && t.Word != "e.g"
}

// Cue gives the token that does most to make an act what it is.
func (m *Message) Cue(act Act) int {
	return m.strongest(act.Span, Label(slices.IndexFunc(actOf[:], func(a Act) bool { return a.Kind == act.Kind && a.Name == act.Name })))
}

func (m *Message) weightOf(i int, l Label) int8 {
	return int8(weights[int(m.Tokens[i].WordRow())*WeightColumns+int(l)])
}

// strongest gives the word of substance with the most weight for a label.
func (m *Message) strongest(s Span, l Label) int {
	best := s.First
	for i := best; i <= s.Last; i++ {
		if m.Tokens[i].Substantial() && (m.weightOf(i, l) > m.weightOf(best, l) || !m.Tokens[best].Substantial()) {
			best = i
		}
	}
	return best
}
