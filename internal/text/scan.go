package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Gap is the punctuation between two tokens. Markdown's emphasis and quotation marks leave no trace in it.
type Gap uint16

// The kinds of punctuation. A gap may hold several.
const (
	Comma Gap = 1 << iota
	Colon
	Bar // between the cells of a table
	Stop
	Line
	Bullet // the line is an item of a list
	query
	semicolon
	bracket
	dash   // with space around it
	hyphen // with none
	slash
	hashSign
	operator
	equals

	pause = Comma | Bar | semicolon | bracket | dash
)

func isLetter(c byte) bool { return c-'a' < 26 }
func isDigit(c byte) bool  { return c-'0' < 10 }

type scanner struct {
	*Message
	gap Gap
}

// scan splits s into tokens.
func scan(s string) *Message {
	lower, spaces := []byte(s), 0
	for i, c := range lower {
		if c-'A' < 26 {
			lower[i] = c + 'a' - 'A'
		} else if c <= ' ' {
			spaces++
		}
	}
	sc := scanner{Message: &Message{Text: s, Lower: string(lower), Tokens: make([]Token, 0, min(spaces+spaces/8+4, 1024))}, gap: Line}
	for i := 0; i < len(s); {
		switch {
		case s[i] == ' ':
			i++
		case sc.wordRune(i) > 0:
			i = sc.word(i)
		default:
			i = sc.punctuation(i)
		}
	}
	sc.tail = sc.gap
	return sc.Message
}

func (s *scanner) byteAt(i int) byte {
	if i < 0 || i >= len(s.Lower) {
		return ' '
	}
	return s.Lower[i]
}

// wordRune returns the size of the letter or digit at i, or 0.
func (s *scanner) wordRune(i int) int {
	c := s.byteAt(i)
	if isLetter(c) || isDigit(c) {
		return 1
	}
	if c >= utf8.RuneSelf {
		if r, size := utf8.DecodeRuneInString(s.Lower[i:]); unicode.IsLetter(r) || unicode.Is(unicode.Mn, r) && r < 0xfe00 {
			return size
		}
	}
	return 0
}

// run returns the end of the letters and digits from i, and whether there was a digit.
func (s *scanner) run(i int) (end int, hasDigit bool) {
	for i < len(s.Lower) {
		if c := s.Lower[i]; isLetter(c) {
			i++
		} else if size := s.wordRune(i); size > 0 {
			i, hasDigit = i+size, hasDigit || isDigit(c)
		} else {
			break
		}
	}
	return i, hasDigit
}

// hyphenAt returns the size of the hyphen at i, or 0. Models often write the non-breaking one.
func (s *scanner) hyphenAt(i int) int {
	switch c := s.byteAt(i); {
	case c == '-':
		return 1
	case c == 0xe2 && (strings.HasPrefix(s.Lower[i:], "‑") || strings.HasPrefix(s.Lower[i:], "‐") || strings.HasPrefix(s.Lower[i:], "–")):
		return 3
	}
	return 0
}

func (s *scanner) word(start int) int {
	if isDigit(s.Lower[start]) {
		return s.number(start)
	}
	if isDigit(s.byteAt(start+3)) && isCurrency(s.Lower[start:start+3]) {
		s.add(s.Lower[start:start+3], start, start+3, 0)
		return start + 3
	}
	end, hasDigit := s.run(start)
	for s.byteAt(end) != ' ' {
		c, size := s.byteAt(end), s.hyphenAt(end)
		if size > 0 {
			next, digit := s.idPart(start, end, end+size)
			if next == end {
				break
			}
			end, hasDigit = next, hasDigit || digit
		} else if (c == '@' || c == '_' || c == '.') && s.wordRune(end+1) > 0 && (c != '.' || isLetter(s.Text[end+1])) {
			next, digit := s.run(end + 1) // an address or a name such as refund_invoice
			end, hasDigit = next, hasDigit || digit
		} else {
			break
		}
	}
	word := s.Lower[start:end]
	if hasDigit {
		s.add(word, start, end, code)
		return end
	}
	return s.contraction(word, start, end)
}

// idPart returns the end of the part after a hyphen if it continues an id, as in INV-20417 but not in "twenty-one"
// or "top-10"; otherwise end.
func (s *scanner) idPart(start, end, from int) (next int, hasDigit bool) {
	next, hasDigit = s.run(from)
	capitals := s.Text[end-1] != s.Lower[end-1] || isDigit(s.Text[end-1])
	if hasDigit && (capitals || next-from > 2) && lexicon[s.Lower[start:end]].class&month == 0 {
		return next, true
	}
	if size := s.hyphenAt(next); size > 0 && next > from && (capitals || end-start == 1) && isDigit(s.byteAt(next+size)) {
		return next, false // the middle of T-EASY-1001
	}
	return end, false
}

// number takes digits with their inner separators: 1,234.50, 2026-03-03, 03/03/2026, 10:30, 3rd, 20mb.
func (s *scanner) number(start int) int {
	end := start
	if s.byteAt(start-1) == '.' && s.byteAt(start-2) == '$' {
		start, s.gap = start-1, 0
	}
	for isDigit(s.byteAt(end)) {
		end++
		c := s.byteAt(end)
		if size := s.hyphenAt(end); size > 0 && s.isDashedDate(start) && end-start < 10 && isDigit(s.byteAt(end+size)) {
			end += size
		} else if (c == ',' || c == '.' || c == '/' || c == ':') && isDigit(s.byteAt(end+1)) {
			end++
		} else if !isDigit(c) {
			end += s.thousandsSpace(end)
		}
	}
	c := s.byteAt(end)
	if s.gap&Line != 0 && end-start <= 2 && (c == '.' || c == ')') && end+2 < len(s.Lower) && s.Lower[end+1] == ' ' {
		s.gap |= Bullet
		return end + 1
	}
	if end-start == 10 && c == 't' { // the time of day after a date
		s.add(s.Lower[start:end], start, end, digits)
		return end
	}
	suffixEnd, mixed := s.run(end)
	suffix := s.Lower[end:suffixEnd]
	switch _, isUnit := units[suffix]; {
	case suffix == "" || isUnit || isCurrency(suffix) || lexicon[suffix].class&month != 0:
		s.add(s.Lower[start:end], start, end, digits)
		return end
	case suffix == "st" || suffix == "nd" || suffix == "rd" || suffix == "th" || suffix == "k":
		s.add(s.Lower[start:suffixEnd], start, suffixEnd, digits)
	case mixed || suffixEnd-start > 4:
		s.add(s.Lower[start:suffixEnd], start, suffixEnd, code)
	default: // 2fa, 5pm
		s.add(s.Lower[start:suffixEnd], start, suffixEnd, 0)
	}
	return suffixEnd
}

// thousandsSpace returns the size of the space in "1 234" if there is one at i, or 0. A plain space counts only before 000.
func (s *scanner) thousandsSpace(i int) int {
	for _, space := range [...]string{"\u202f", "\u00a0", "\u2009", " 0"} {
		if size := len(strings.TrimSuffix(space, "0")); strings.HasPrefix(s.Lower[i:], space) {
			if end, _ := s.run(i + size); end == i+size+3 && isInteger(s.Lower[i+size:end]) {
				return size
			}
		}
	}
	return 0
}

// isDashedDate tells 2026-03-03 from the range 3-5.
func (s *scanner) isDashedDate(i int) bool {
	for part := range 3 {
		from := i
		for isDigit(s.byteAt(i)) && i-from < 5 {
			i++
		}
		if i == from || part < 2 && s.hyphenAt(i) == 0 {
			return false
		}
		i += s.hyphenAt(i)
	}
	return true
}

// contraction adds a word, as two tokens if it is two words in one.
func (s *scanner) contraction(word string, start, end int) int {
	after := end
	if s.byteAt(end) == '\'' {
		after++
	} else if s.byteAt(end) == 0xe2 && strings.HasPrefix(s.Lower[end:], "’") {
		after += len("’")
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
		case "cannot", "cant", "wont", "dont", "doesnt", "didnt", "isnt", "arent", "wasnt", "hasnt", "havent", "couldnt":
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
	}
	if len(word) == 1 {
		return word
	}
	return strings.TrimSuffix(word, "n")
}

func (s *scanner) add(word string, start, end int, class Class) {
	stem := word
	if class == 0 {
		e := lexicon[word]
		stem, class = stemOf(word, e), e.class
		if class&Glue == 0 && isPast(word) {
			class |= Past
		} else if class&Glue == 0 && isGerund(word) {
			class |= Gerund
		}
	}
	if class&symbol == 0 {
		s.words++
	}
	h := hash(stem)
	s.stems.add(h)
	s.Tokens = append(s.Tokens, Token{Word: word, Start: int32(start), End: int32(end), stem: h, Class: class, Gap: s.gap})
	s.gap = 0
}

func (s *scanner) punctuation(i int) int {
	r, size := utf8.DecodeRuneInString(s.Lower[i:])
	end := i + size
	spaced := s.byteAt(i-1) <= ' ' && s.byteAt(end) <= ' '
	switch r {
	case '$', '€', '£', '%':
		s.add(s.Lower[i:end], i, end, symbol)
	case '&':
		s.add("and", i, end, 0)
	case '\n':
		s.gap |= Line
	case '.':
		if s.gap != 0 || !s.WordIs(len(s.Tokens)-1, "e.g", "i.e", "ref", "approx", "mr", "mrs", "ms", "dr", "vs", "incl", "max", "a.m", "p.m") {
			s.gap |= Stop
		}
	case '!', '…', '。':
		s.gap |= Stop
	case '?', '？':
		s.gap |= Stop | query
	case ',':
		s.gap |= Comma
	case ':':
		s.gap |= Colon
	case ';':
		s.gap |= semicolon
	case '|':
		s.gap |= Bar
	case '(', ')':
		s.gap |= bracket
	case '/':
		s.gap |= slash
	case '#':
		if s.wordRune(end) > 0 {
			s.gap |= hashSign
		} else if s.gap == 0 {
			s.add("number", i, end, 0) // "your order #"
		}
	case '+', '×', '−', '÷':
		s.gap |= operator
	case '=', '→':
		s.gap |= equals
	case '-', '‐', '‑', '–', '—', '•', '*':
		switch {
		case s.gap&Line != 0 && s.byteAt(end) == ' ' && s.byteAt(i-1) != '*':
			s.gap |= Bullet
		case r == '*':
			if isLetter(s.byteAt(i-1)) && s.WordIs(len(s.Tokens)-1, "f", "fu", "sh") {
				s.Tokens[len(s.Tokens)-1].Class |= Masked
			}
		case spaced || r == '—' || s.gap&hyphen != 0:
			s.gap |= dash
		default:
			s.gap |= hyphen
		}
	}
	return end
}
