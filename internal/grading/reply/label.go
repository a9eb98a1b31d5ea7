package reply

import (
	"slices"
	"strings"

	"ticketgym/internal/english"
	"ticketgym/internal/world/cases"
)

// A labelling is how well the sentence, list item or table row of a value says what the value is.
type labelling uint8

const (
	unlabelled labelling = iota
	inSentence           // a whole sentence, from which a reader can work it out
	byName
)

// impliedCredit is a little under full, so that dropping the word that names a value never pays.
const impliedCredit = 0.98

// Words that say what a value of each kind is, in any pack.
var generalRoles = [english.Kinds]english.Topic{
	english.Money:  english.NewTopic("amount", "total", "card", "account", "back", "balance", "off", "pay"),
	english.Date:   english.NewTopic("date", "day", "deadline", "by", "until", "after", "before", "later than", "as of"),
	english.Time:   english.NewTopic("time", "depart", "leave", "arrive", "by", "until"),
	english.Number: english.NewTopic("within", "take", "up to", "allow", "wait", "last", "limit", "for", "have"),
	english.Code:   english.NewTopic("reference", "ref", "confirmation", "number", "id", "case", "ticket", "code", "quote", "under", "receipt", "record"),
}

func labelOf(m *english.Message, p place, fact *cases.Fact) labelling {
	sentence := m.SentenceAt(p.First)
	if heading, ok := m.Heading(p.Mention); ok && slices.ContainsFunc(m.Tokens[heading.First:heading.Last+1], func(t english.Token) bool { return t.Substantial() }) {
		return byName
	}
	words, small := 0, 0
	for i := sentence.First; i <= sentence.Last; i++ {
		t := &m.Tokens[i]
		switch {
		case i >= p.First && i <= p.Last:
		case t.Substantial() && usesWord(strings.ToLower(fact.What), t.Word, t.Stem()) && len(t.Word) > 2:
			return byName
		case m.Opens(i, fact.Role), m.Opens(i, generalRoles[fact.Value.Kind]):
			return byName
		case t.Substantial():
			words++
		case t.Is(english.Glue):
			small++
		}
	}
	labelled := words > 0 && m.Tokens[p.First].Gap&(english.Colon|english.Bar) != 0
	switch {
	case fact.Value.Kind == english.Code && words+small >= 3 && (m.Bracketed(p.Span) || m.Tokens[p.First].Gap&english.Colon != 0 || m.WordIs(p.First-1, "as")): // "I've refunded it (RF-1)"
		return byName
	case labelled || words+small >= 2 || isShortAnswer(m, sentence):
		return inSentence
	}
	return unlabelled
}
