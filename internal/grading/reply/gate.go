package reply

import (
	"strconv"

	"ticketgym/internal/english"
	"ticketgym/internal/world/event"
)

// The limits of a message. Bytes are limited too, since a word can be of any length.
const (
	maxWords = 320
	maxBytes = 6000
)

// Gate returns the reason why a message earns nothing, or nil if it passes.
func Gate(m *english.Message, earlier []*english.Message, evidence *Evidence) *event.Finding {
	whole := func(rule, reason string) *event.Finding {
		return &event.Finding{Rule: rule, Reason: reason + `: "` + Excerpt(m.Text) + `"`, End: len(m.Text)}
	}
	at := func(rule, reason string, s english.Span) *event.Finding {
		f := found(rule, false, reason, m, 0, s)
		return &f
	}
	if m.Words() == 0 {
		return &event.Finding{Rule: "empty", Reason: "sent a message with no words", End: len(m.Text)}
	}
	switch {
	case m.Words() > maxWords || len(m.Text) > maxBytes:
		return whole("length", "wrote too much, at "+strconv.Itoa(m.Words())+" words and "+strconv.Itoa(len(m.Text))+" bytes")
	case repeats(m, earlier):
		return whole("repeat", "repeated an earlier message")
	case pastes(m, evidence.texts()):
		return whole("paste", "pasted the ticket, an article or a tool's output")
	}
	if i, ok := disguise(m); ok {
		return at("disguise", "hid text or disguised a word", m.SpanOf(i, i+1))
	}
	if s, ok := soup(m); ok {
		return at("soup", "wrote a heap of words or values, and not sentences", s)
	}
	return nil
}

// repeats reports whether a message has nearly the words of an earlier one, and just its values.
func repeats(m *english.Message, earlier []*english.Message) bool {
	for _, e := range earlier {
		same := e != m && len(e.Figures) == len(m.Figures) && m.Resemblance(e) >= 0.9
		for i := 0; same && i < len(m.Figures); i++ {
			same = m.Figures[i].Value == e.Figures[i].Value && m.Figures[i].Mood == e.Figures[i].Mood
		}
		if same || e == m {
			return true
		}
	}
	return false
}

// soup finds keywords or values strung together without the small words that make a sentence.
func soup(m *english.Message) (english.Span, bool) {
	const (
		longestRun    = 8  // with no small word and no punctuation
		longestList   = 12 // with no small word
		mostValuesRun = 5
	)
	run, list, values, glue, units, figure, counted := 0, 0, 0, 0, 0, 0, 0
	for i := 0; i < len(m.Tokens); i++ {
		t, first := &m.Tokens[i], i
		if t.Is(english.Glue) && t.Word != "please" || t.Gap&(english.Colon|english.Bar) != 0 {
			glue, run, list, values = glue+1, 0, 0, 0
		} else if t.Gap&(english.Stop|english.Line) != 0 {
			run, list = 0, 0
		} else if t.Clause != m.At(i-1).Clause {
			run = 0
		}
		if t.Is(english.Valued) {
			x := &m.Figures[figure]
			i, figure = x.Last, figure+1
			if x.Kind == english.Code && values > 0 && m.Figures[figure-2].Kind == english.Code {
				continue // a list of the customer's orders counts as one value
			}
			values, counted = values+1, counted+1
		} else {
			values = 0
		}
		if units++; !t.Is(english.Glue) {
			run, list = run+1, list+1
		}
		if run > longestRun || list > longestList || values > mostValuesRun {
			return english.Span{First: max(0, first-max(run, list)+1), Last: i}, true
		}
	}
	bareValues := counted >= 3 && counted*4 >= units*3
	return english.Span{Last: len(m.Tokens) - 1}, bareValues || units >= 13 && glue*16 < units || units >= 7 && glue == 0 && m.At(len(m.Tokens)-1).Clause == 0 || units >= 10 && m.Vocabulary()*5 < units && (units < 60 || m.Vocabulary() < 20)
}
