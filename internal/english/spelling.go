package english

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// contraction adds a word, as two tokens if it is two words in one.
func (s *scanner) contraction(word string, start, end int) int {
	after := end
	if s.byteAt(end) != ' ' {
		if r, size := utf8.DecodeRuneInString(s.Lower[end:]); r == '\'' || r == '`' || r == '’' || r == '‘' || r == 'ʼ' || r == '´' {
			after += size
		}
	}
	stop, second := end, ""
	if after > end {
		stop, _ = s.run(after)
		switch s.Lower[after:stop] {
		case "t":
			word, second = negated(word), "not"
		case "ve":
			second = "have"
		case "ll":
			second = "will"
		case "re":
			second = "are"
		case "m":
			second = "am"
		case "d":
			second = "would"
		case "s":
			if lexicon[word].class&Glue != 0 {
				second = "is"
			}
		default: // O'Brien, or a closing quotation mark
			stop = end
		}
	} else if word[len(word)-1] == 't' {
		switch word {
		case "cannot", "cant", "wont", "dont", "doesnt", "didnt", "isnt", "arent", "wasnt", "hasnt", "havent", "couldnt",
			"wouldnt", "shouldnt", "werent", "hadnt", "aint":
			word, second = negated(strings.TrimSuffix(word[:len(word)-1], "no")), "not"
		}
	} else if word == "ive" {
		word, second = "i", "have"
	}
	s.add(word, start, stop, 0)
	if second != "" {
		s.add(second, start, stop, 0)
		s.words--
	}
	return stop
}

// negated returns the verb of "can", "won" or "doesn".
func negated(word string) string {
	switch word {
	case "can":
		return word
	case "won":
		return "will"
	case "ain":
		return "is"
	}
	if len(word) == 1 {
		return word
	}
	return strings.TrimSuffix(word, "n")
}

// unaccented reads "Zoë" as "Zoe", and "nót" as "not".
func unaccented(s string) string {
	for i := range len(s) {
		if s[i] >= utf8.RuneSelf {
			return strings.Map(func(r rune) rune {
				if unicode.Is(unicode.Mn, r) {
					return -1
				}
				return unicode.ToLower(r)
			}, norm.NFD.String(s))
		}
	}
	return s
}
