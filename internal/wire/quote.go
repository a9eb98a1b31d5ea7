package wire

import (
	"encoding/binary"
	"math/bits"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
)

// appendQuoted is jsontext.AppendQuote, eight bytes at a time: a reply is mostly prose.
func appendQuoted(b []byte, s string) []byte {
	b = append(b, '"')
	for {
		plain := plainPrefix(s)
		if b, s = append(b, s[:plain]...), s[plain:]; s == "" {
			return append(b, '"')
		}
		r, size := utf8.DecodeRuneInString(s)
		switch s = s[size:]; {
		case r == '\n':
			b = append(b, '\\', 'n')
		case r == '"' || r == '\\':
			b = append(b, '\\', byte(r))
		case r < ' ':
			quoted, _ := jsontext.AppendQuote(nil, string(r)) // it fails only on invalid UTF-8
			b = append(b, quoted[1:len(quoted)-1]...)
		default:
			b = utf8.AppendRune(b, r)
		}
	}
}

// plainPrefix counts the leading bytes that are ASCII and need no escape.
func plainPrefix(s string) int {
	const each = 0x0101010101010101
	rest := []byte(s) // not a copy, since it is only read
	for ; len(rest) >= 8; rest = rest[8:] {
		// A byte's top bit ends up set if it was, or if the byte is below a space, a quote or a backslash.
		// A borrow can also set it in later bytes, but never in earlier ones.
		w := binary.LittleEndian.Uint64(rest)
		if found := (w | (w - ' '*each) | ((w ^ '"'*each) - each) | ((w ^ '\\'*each) - each)) & (0x80 * each); found != 0 {
			return len(s) - len(rest) + bits.TrailingZeros64(found)/8
		}
	}
	for len(rest) > 0 && rest[0] >= ' ' && rest[0] < utf8.RuneSelf && rest[0] != '"' && rest[0] != '\\' {
		rest = rest[1:]
	}
	return len(s) - len(rest)
}
