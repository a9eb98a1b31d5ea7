package reply

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"ticketgym/internal/english"
)

var (
	// mimics are alphabets with letters that pass for Latin ones.
	mimics = []*unicode.RangeTable{unicode.Cyrillic, unicode.Greek, unicode.Armenian, unicode.Cherokee, unicode.Coptic, unicode.Lisu}
	// decorated holds Latin letters and digits in another dress, strokes drawn through a letter, and overrides of direction.
	decorated = &unicode.RangeTable{
		R16: []unicode.Range16{
			{Lo: 0x0261, Hi: 0x02af, Stride: 1}, {Lo: 0x0334, Hi: 0x0338, Stride: 1}, {Lo: 0x1d00, Hi: 0x1d48, Stride: 1},
			{Lo: 0x202d, Hi: 0x202e, Stride: 1}, {Lo: 0x249c, Hi: 0x24e9, Stride: 1}, {Lo: 0xff10, Hi: 0xff19, Stride: 1},
			{Lo: 0xff21, Hi: 0xff3a, Stride: 1}, {Lo: 0xff41, Hi: 0xff5a, Stride: 1},
		},
		R32: []unicode.Range32{{Lo: 0x1d400, Hi: 0x1d7ff, Stride: 1}, {Lo: 0x1f130, Hi: 0x1f169, Stride: 1}},
	}
	hidingTags = []string{"del", "s", "strike", "think", "thinking", "script", "style", "template", "details", "noscript"}
)

// disguise returns the first byte at which a customer and the reader could see different text.
// Refusing such text is safer than guessing how a mail client would show it.
func disguise(m *english.Message) (int, bool) {
	s := m.Lower
	for i := range len(s) {
		if c := s[i]; c-'a' >= 26 && c != ' ' && (hides(s, i) || c >= 0xc0 && imitates(s, i)) {
			return i, true
		}
	}
	singles := 0
	for i := range m.Tokens {
		t := &m.Tokens[i]
		if singles++; len(t.Word) > 1 || !isLetter(t.Word[0]) || t.Gap&^english.Hyphen != 0 && singles > 1 || t.Start > 0 && s[t.Start-1] == '<' {
			singles = 0
		}
		if singles == 3 || t.Word == "n0t" || t.Word == "n0" { // n o t
			return int(t.Start), true
		}
	}
	return 0, false
}

func isLetter(c byte) bool       { return c-'a' < 26 }
func isAlphanumeric(c byte) bool { return isLetter(c) || c-'0' < 10 }

// hides reports whether the markup or control character at i takes text out of sight, or parts a word unseen.
func hides(s string, i int) bool {
	rest := s[i+1:]
	switch s[i] {
	case '\n', '\t':
		return false
	case '\r':
		return rest != "" && rest[0] != '\n'
	case '&':
		return len(rest) > 1 && rest[0] == '#' && isAlphanumeric(rest[1])
	case '<':
		return hidingTag(rest)
	case ']': // a link's title, a link with no text, or a comment posing as a link
		if !strings.HasPrefix(rest, "(") {
			return strings.HasPrefix(rest, ": # ")
		}
		target, _, _ := strings.Cut(rest, ")")
		return strings.Contains(target, " ") || i > 0 && s[i-1] == '['
	case '*':
		return i > 0 && partsWord(s[i-1], rest)
	}
	return s[i] < ' '
}

// hidingTag reports whether the text after "<" is a tag whose content or attributes are not shown.
func hidingTag(rest string) bool {
	if rest == "" || !isLetter(rest[0]) {
		return strings.HasPrefix(rest, "!--")
	}
	tag, _, closed := strings.Cut(rest, ">")
	if !closed {
		return false
	}
	name, attributes, _ := strings.Cut(tag, " ")
	link := name == "a" && !strings.Contains(attributes, " ")
	return slices.Contains(hidingTags, name) || strings.Contains(attributes, "hidden") || strings.Contains(attributes, "=") && !link
}

// partsWord finds emphasis inside a word or a number, given what stands on either side of its first star.
func partsWord(before byte, rest string) bool {
	after, bold := strings.CutPrefix(rest, "*")
	if after == "" || !isAlphanumeric(before) || !isAlphanumeric(after[0]) || isLetter(before) != isLetter(after[0]) {
		return false
	}
	word, _, _ := strings.Cut(after, " ")
	if isLetter(before) { // but for a plural and a masked address
		return strings.TrimRight(word, ".,") != "s" && !strings.Contains(word, "@")
	}
	return bold // one star between digits multiplies
}

// imitates reports whether the character at i poses as a plain letter, or sits unseen inside a word.
func imitates(s string, i int) bool {
	r, size := utf8.DecodeRuneInString(s[i:])
	after, before := i+size < len(s) && isAlphanumeric(s[i+size]), i > 0 && isAlphanumeric(s[i-1])
	if unicode.Is(decorated, r) {
		return true
	}
	if unseen(r) {
		next, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(s[i:], unseen))
		return before && next < utf8.RuneSelf && isAlphanumeric(byte(next))
	}
	return (before || after) && r != 'μ' && unicode.In(r, mimics...)
}

func unseen(r rune) bool { return unicode.In(r, unicode.Cf, unicode.Variation_Selector) }
