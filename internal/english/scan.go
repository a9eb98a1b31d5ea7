package english

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

func isLetter(c byte) bool { return c-'a' < 26 }
func isDigit(c byte) bool  { return c-'0' < 10 }

type scanner struct {
	*Message
	gap     Gap
	struck  bool // inside ~~...~~
	linkEnd int  // where the address being read ends
}

// Fold puts ASCII letters in lower case, and leaves every offset as it is.
func Fold(s string) string {
	lower := []byte(s)
	for i, c := range lower {
		lower[i] = folded[c]
	}
	return string(lower)
}

var folded = func() (table [256]byte) {
	for c := range table {
		if table[c] = byte(c); c >= 'A' && c <= 'Z' {
			table[c] += 'a' - 'A'
		}
	}
	return table
}()

// scan splits s into tokens.
func scan(s string) *Message {
	breaks := strings.Count(s, " ") + strings.Count(s, "\n")
	sc := scanner{Message: &Message{Text: s, Lower: Fold(s), Tokens: make([]Token, 0, breaks+breaks/8+4)}, gap: Line}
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
		if r, size := utf8.DecodeRuneInString(s.Lower[i:]); unicode.IsLetter(r) && r != 'ʼ' || unicode.Is(unicode.Mn, r) && r < 0xfe00 {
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
	if isDigit(s.byteAt(start-1)) && s.Lower[start] == 'h' && isDigit(s.byteAt(start+1)) { // 3h20m
		s.add("h", start, start+1, 0)
		return start + 1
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
	case suffix == "" || isUnit || isHoursAndMinutes(suffix) || isCurrency(suffix) || lexicon[suffix].class&month != 0:
		s.add(s.Lower[start:end], start, end, digits)
		return end
	case suffix == "st" || suffix == "nd" || suffix == "rd" || suffix == "th" || suffix == "k" || suffix == "am" || suffix == "pm":
		s.add(s.Lower[start:suffixEnd], start, suffixEnd, digits)
	case mixed || suffixEnd-start > 4:
		s.add(s.Lower[start:suffixEnd], start, suffixEnd, code)
	default: // 2fa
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

func (s *scanner) add(word string, start, end int, class Class) {
	var h uint32
	if class != 0 {
		h = hash(word)
	} else if e, listed := lexicon[word]; listed {
		h, class = e.hash, e.class
	} else if plain := unaccented(word); plain != word && plain != "" {
		s.add(plain, start, end, 0)
		return
	} else {
		h, class = hash(trim(word)), inflection(word)
	}
	if class&symbol == 0 {
		s.words++
	}
	s.stems.add(h)
	var mood Mood
	if s.struck {
		mood = refuted
	} else if start < s.linkEnd {
		mood = Hedged // an address tells the customer nothing
	}
	s.Tokens = append(s.Tokens, Token{Word: word, Start: int32(start), End: int32(end), stem: h, Class: class, Gap: s.gap, Mood: mood})
	s.gap = 0
}

// isHoursAndMinutes finds the end of "3h20m".
func isHoursAndMinutes(suffix string) bool {
	return len(suffix) > 2 && suffix[0] == 'h' && isDigit(suffix[1]) && (strings.HasSuffix(suffix, "m") || strings.HasSuffix(suffix, "min"))
}
