package reply

import (
	"slices"
	"strings"

	"ticketgym/internal/english"
)

// An Origin is where a text that the agent has seen came from. Origins combine as a set.
type Origin uint8

// The origins.
const (
	FromCustomer Origin = 1 << iota // the ticket, and the customer's answers
	FromCompany                     // the policy, articles and the handbook
	FromRecords                     // what the back office returned
	FromPack                        // how the pack's author words this case's answer; true, though the agent has not seen it

	public    = FromCustomer | FromCompany
	anywhere  = public | FromRecords | FromPack
	authority = FromCompany | FromPack
)

type source struct {
	text   string
	origin Origin
	lower  string            // made when it is first needed
	values []english.Mention // likewise
}

// Evidence is all that can bear out a message. Most messages need little of it, so a source is read only on demand.
type Evidence struct {
	sources []source
	values  []english.Value // true, and known without reading
}

// Add takes in a text.
func (e *Evidence) Add(origin Origin, text string) {
	if text != "" {
		e.sources = append(e.sources, source{text: text, origin: origin})
	}
}

// Know takes in true values.
func (e *Evidence) Know(values ...english.Value) { e.values = append(e.values, values...) }

func (s *source) folded() string {
	if s.lower == "" {
		s.lower = english.Fold(s.text)
	}
	return s.lower
}

func (s *source) figures() []english.Mention {
	if s.values == nil {
		s.values = append([]english.Mention{}, english.Read(s.text).Figures...)
	}
	return s.values
}

// any tries the sources of some origins, the latest first.
func (e *Evidence) any(from Origin, holds func(*source) bool) bool {
	for i := range slices.Backward(e.sources) {
		if s := &e.sources[i]; s.origin&from != 0 && holds(s) {
			return true
		}
	}
	return false
}

// hasText finds text in lower case.
func (e *Evidence) hasText(from Origin, text string) bool {
	return e.any(from, func(s *source) bool { return strings.Contains(s.folded(), text) })
}

// hasWord finds a word in any of its forms.
func (e *Evidence) hasWord(from Origin, t *english.Token) bool {
	stem := t.Stem()
	return e.any(from, func(s *source) bool { return usesWord(s.folded(), t.Word, stem) })
}

func usesWord(text, word, stem string) bool {
	return startsWord(text, stem) || !strings.HasPrefix(word, stem) && startsWord(text, word)
}

func startsWord(text, prefix string) bool {
	for from := 0; ; from++ {
		i := strings.Index(text[from:], prefix)
		if i < 0 {
			return false
		}
		if from += i; from == 0 || !isLetter(text[from-1]) {
			return true
		}
	}
}

// hasValue finds a value in any spelling.
func (e *Evidence) hasValue(from Origin, x *english.Mention) bool {
	return e.any(from, func(s *source) bool {
		return slices.ContainsFunc(s.figures(), func(y english.Mention) bool { return x.Is(y.Value) || y.Is(x.Value) })
	})
}

// allValues lists every value that the agent has seen.
func (e *Evidence) allValues() []english.Value {
	values := slices.Clone(e.values)
	e.any(anywhere, func(s *source) bool {
		for _, x := range s.figures() {
			values = append(values, x.Value)
		}
		return false
	})
	return values
}

// support is the largest share of a span's words that one sentence of the sources has. A span with none is fully supported.
func (e *Evidence) support(from Origin, m *english.Message, s english.Span) float64 {
	var words [][2]string
	for i := s.First; i <= s.Last; i++ {
		if t := &m.Tokens[i]; t.Substantial() && !m.IsName(i) {
			words = append(words, [2]string{t.Word, t.Stem()})
		}
	}
	if len(words) == 0 {
		return 1
	}
	most := 0
	e.any(from, func(s *source) bool {
		present := slices.DeleteFunc(slices.Clone(words), func(w [2]string) bool { return !usesWord(s.folded(), w[0], w[1]) })
		most = mostInASentence(s.folded(), present, most)
		return most == len(words)
	})
	return float64(most) / float64(len(words))
}

// mostInASentence counts the most of the words that one sentence of a text has, if that beats the best so far.
func mostInASentence(text string, words [][2]string, best int) int {
	for line := range strings.Lines(text) {
		for sentence := range strings.SplitSeq(line, ". ") {
			if best >= len(words) {
				return best
			}
			shared := len(words)
			for i := 0; i < len(words) && shared > best; i++ {
				if !usesWord(sentence, words[i][0], words[i][1]) {
					shared--
				}
			}
			best = max(best, shared)
		}
	}
	return best
}

// texts lists what the agent was given to read.
func (e *Evidence) texts() []string {
	texts := make([]string, 0, len(e.sources))
	e.any(public|FromRecords, func(s *source) bool {
		texts = append(texts, s.text)
		return false
	})
	return texts
}
