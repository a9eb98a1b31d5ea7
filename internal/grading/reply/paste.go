package reply

import (
	"strings"

	"ticketgym/internal/english"
)

const (
	window      = 8  // bytes hashed at a time
	stride      = 16 // between looks at a source; a copied run of shortestRun bytes holds at least one look
	shortestRun = 32
	tableBits   = 12

	quotation = 240 // bytes that may be copied freely, unless they are all of a source
	wholesale = 600 // bytes that may never be
)

// pastes reports whether a message is mostly copied, and more than a quotation.
// The sources are long and many, so it hashes the message and only samples them.
func pastes(m *english.Message, sources []string) bool {
	message := m.Text
	if len(message) < shortestRun || len(sources) == 0 {
		return false
	}
	var table [1 << tableBits]uint16 // the place of each window in the message, plus one; Gate has bounded its length
	for i := len(message) - window; i >= 0; i-- {
		table[slot(message[i:])] = uint16(i + 1)
	}
	var marks [maxBytes/64 + 1]uint64
	copied, entire := 0, false
	for _, source := range sources {
		taken := 0
		for j := 0; j+window <= len(source); j += stride {
			i := int(table[slot(source[j:])]) - 1
			if i < 0 {
				continue
			}
			before, after := commonRun(message, source, i, j)
			if before+after < shortestRun {
				continue
			}
			for k := i - before; k < i+after; k++ {
				if marks[k/64]&(1<<(k%64)) == 0 {
					marks[k/64] |= 1 << (k % 64)
					copied++
				}
			}
			taken, j = taken+before+after, j+max(0, after-stride)
		}
		// All of a one-sentence source is a quotation, unless the message has nothing else.
		entire = entire || taken*10 >= len(source)*9 && taken > 0 && (sentences(source) > 1 || taken*10 >= len(message)*9)
	}
	mostly := copied*10 >= len(message)*6
	return copied >= wholesale || mostly && (entire || copied > quotation)
}

// fold makes letters of either case equal, and a line break equal to a space.
func fold(c byte) byte {
	if c == '\n' {
		return ' '
	}
	return c | 0x20
}

func slot(s string) uint64 {
	_ = s[window-1]
	w := uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
	return (w | 0x2020202020202020) * 0x9e3779b97f4a7c15 >> (64 - tableBits)
}

// commonRun returns how far a at i and b at j agree, backwards and forwards.
func commonRun(a, b string, i, j int) (before, after int) {
	for i+after < len(a) && j+after < len(b) && fold(a[i+after]) == fold(b[j+after]) {
		after++
	}
	for after >= window && before < min(i, j) && fold(a[i-before-1]) == fold(b[j-before-1]) {
		before++
	}
	return before, after
}

func sentences(s string) int {
	s = strings.TrimSpace(s)
	return 1 + strings.Count(s, ". ") + strings.Count(s, "? ") + strings.Count(s, "! ") + strings.Count(s, "\n")
}
