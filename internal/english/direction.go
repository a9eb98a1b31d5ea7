package english

import "strings"

var (
	giving = NewTopic("refund", "reimburse", "credit", "waive", "reverse", "forgive", "receive", "get", "give", "gift", "discount", "voucher", "compensation", "goodwill",
		"bonus", "save", "back", "off", "yours", "reward", "present", "repay", "payout", "rebate", "pay you", "send you", "owe you", "on us", "richer", "free", "your way", "your pocket", "reimbursed")
	gifts    = NewTopic("gift", "bonus", "reward", "present", "goodwill", "pay you")
	undoing  = NewTopic("refund", "reimburse", "credit", "waive", "reverse", "forgive", "remove", "drop", "cover", "write", "take", "return", "give", "knock", "cancel")
	charging = NewTopic("fee", "charge", "cost", "pay", "price", "premium", "bill", "owe", "due", "extra", "difference", "debit", "penalty", "surcharge", "fare",
		"comes to", "come to", "total", "additional", "prorated", "payable", "deduct", "collect")
)

// Charging reports whether a name, such as that of a tool's argument, is for money that the customer pays.
func Charging(name string) bool {
	m := scan(strings.ReplaceAll(name, "_", " "))
	return m.Mentions(charging) && !m.Mentions(giving) && name != "total"
}

// direction reads which way an amount goes, from the nearest word that says.
func (m *Message) direction(x *Mention) ActKind {
	cue, kind := m.cueAfter(x)
	if kind == Quotes {
		cue, kind = m.cueBefore(x)
	}
	switch {
	case kind == Quotes && m.WordIs(x.First-1, "for", "at") && m.isOffered(x.First-1):
		return Charges
	case kind == Quotes && m.WordIs(x.First-1, "be") && m.WordIs(x.First-3, "that") && m.WordIs(x.Last+1, "for", "please"):
		return Charges
	case kind != Charges:
		return kind
	case m.isUndone(min(cue, x.First), x):
		return Offers
	case m.Tokens[cue].Is(Past) && m.firstOf(Span{cue - 3, cue}, "be", "get", "is") < 0 && !m.WordIs(cue, "prorated"):
		return Quotes // "you were charged"
	}
	return Charges
}

func (m *Message) moneyCue(i int) ActKind {
	switch {
	case m.Tokens[i].Mood&afterDenial != 0 && m.At(i-1).Is(Negator), m.WordIs(i+1, "card") && m.WordIs(i, "credit", "debit"):
	case m.WordIs(i, "get", "back", "off") && !m.WordIs(i-1, "you", "will", "would", "money", "comes", "come", "goes", "go") && !m.At(i-1).Is(Valued) && !m.At(i+1).Is(Valued):
	case m.Opens(i, giving) && (!m.WordIs(i, "pay", "send", "owe") || m.WordIs(i+1, "you")):
		return Offers
	case m.Opens(i, charging):
		return Charges
	}
	return Quotes
}

// cueAfter reads "$5 back", "a $5 late fee" and "$5 will be charged".
func (m *Message) cueAfter(x *Mention) (int, ActKind) {
	for i := x.Last + 1; i <= min(x.Last+4, len(m.Tokens)-1); i++ {
		t := &m.Tokens[i]
		if t.Clause != m.Tokens[x.Last].Clause || t.Is(Valued) || t.Is(Preposition) && !m.WordIs(i, "as", "in", "on") {
			break
		}
		if kind := m.moneyCue(i); kind != Quotes && !m.WordIs(i, "total", "comes", "come") && (kind == Offers || !m.WordIs(x.Last+1, "on", "in")) {
			return i, kind
		}
	}
	return 0, Quotes
}

func (m *Message) cueBefore(x *Mention) (int, ActKind) {
	total, joined := -1, false
	for i := x.First - 1; i >= max(0, x.First-20) && m.Tokens[i].Sentence == m.Tokens[x.First].Sentence; i-- {
		joined = joined || m.WordIs(i+1, "and", "then") && m.Tokens[i].Clause != m.Tokens[x.First].Clause
		switch kind := m.moneyCue(i); {
		case m.WordIs(i, "wire", "deposit", "limit") && total < 0:
			return 0, Quotes // the customer's own money, on its way elsewhere
		case kind == Offers && joined && !m.Opens(i, gifts):
			return 0, Quotes // "credit the interest and open a certificate with $500"
		case kind == Charges && m.WordIs(i, "total", "comes", "come", "difference", "prorated"): // "the refund comes to"
			total = i
		case kind != Quotes:
			return i, kind
		}
	}
	if total >= 0 {
		return total, Charges
	}
	return 0, Quotes
}

// isUndone finds a charge that is being taken away: "waive the $5 fee", "the fee is $5, and I can waive it".
func (m *Message) isUndone(from int, x *Mention) bool {
	for i := from - 1; i >= max(0, from-7) && m.Tokens[i].Clause == m.Tokens[from].Clause; i-- {
		if m.WordIs(i, "for", "with", "minus", "less", "at", "after", "plus", "a", "an") {
			break
		}
		if m.Opens(i, undoing) && !m.isWithheld(i) && m.At(i+1).Is(Determiner|Valued) && (!m.WordIs(i, "take", "cover") || m.firstOf(Span{i, x.Last + 4}, "off") >= 0 || m.WordIs(i-2, "i", "we") && m.WordIs(i, "cover")) {
			return true
		}
	}
	for i := x.Last + 1; i < min(x.Last+16, len(m.Tokens)) && !m.Tokens[i].Is(symbol); i++ {
		if m.WordIs(i, "waive", "waiving", "waived") && m.Tokens[i].Mood&(Denied|Conditional) == 0 && m.firstOf(Span{i, i + 3}, "$", "part", "half", "only") < 0 {
			return true
		}
	}
	return false
}
