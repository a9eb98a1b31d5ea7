package english

import "unicode/utf8"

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
	Hyphen // with none
	slash
	hashSign
	operator
	equals

	pause = Comma | Bar | semicolon | bracket | dash
)

func (s *scanner) punctuation(i int) int {
	r, size := utf8.DecodeRuneInString(s.Lower[i:])
	end := i + size
	spaced := s.byteAt(i-1) <= ' ' && s.byteAt(end) <= ' '
	switch r {
	case '$', '€', '£', '¥', '₹', '%':
		s.add(s.Lower[i:end], i, end, symbol)
	case '&':
		s.add("and", i, end, 0)
	case '\n':
		s.gap, s.struck = s.gap|Line, false
	case '~':
		if s.byteAt(end) == '~' {
			s.struck = !s.struck
			return end + 1
		}
	case '≠':
		s.add("not", i, end, 0)
	case ']':
		if s.byteAt(end) == '(' {
			s.openLink(end)
		}
	case '.':
		if s.gap != 0 || !s.WordIs(len(s.Tokens)-1, "e.g", "i.e", "ref", "approx", "mr", "mrs", "ms", "dr", "vs", "incl", "max", "a.m", "p.m") {
			s.gap |= Stop
		}
	case '!', '…', '。':
		if r == '!' && s.byteAt(end) == '=' {
			s.add("not", i, end+1, 0)
			return end + 1
		}
		s.gap |= Stop
	case '?', '？':
		s.gap |= Stop | query
	case ',':
		s.gap |= Comma
	case ':':
		if s.gap |= Colon; s.byteAt(end) == '/' {
			s.openLink(end)
		}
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
		case spaced || r == '—' || s.gap&Hyphen != 0:
			s.gap |= dash
		default:
			s.gap |= Hyphen
		}
	}
	return end
}

// openLink notes where the address that goes on at i ends.
func (s *scanner) openLink(i int) {
	for s.linkEnd = max(s.linkEnd, i); s.byteAt(s.linkEnd) > ' ' && s.byteAt(s.linkEnd) != ')'; {
		s.linkEnd++
	}
}
