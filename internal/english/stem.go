package english

import "strings"

// stem returns a prefix of the word, or a constant, so it never allocates. Snowball allocates for each word, and
// keeps apart pairs that a pack needs together, such as "sent" and "send", or "decision" and "decide".
func stem(word string) string {
	if e, listed := lexicon[word]; listed {
		return e.stem
	}
	return trim(word)
}

// trim takes off an inflection, then a derivation, then the letters that those change.
func trim(w string) string {
	if len(w) <= 3 || !isLetter(w[0]) {
		return w
	}
	cut := func(suffix string, keep int) bool {
		ok := len(w)-len(suffix) >= keep && strings.HasSuffix(w, suffix)
		if ok {
			w = w[:len(w)-len(suffix)]
		}
		return ok
	}
	if before := w[len(w)-2]; before != 's' && before != 'u' {
		cut("s", 3)
	}
	switch w[len(w)-1] {
	case 'd':
		if isPast(w) {
			cut("ed", 2)
		}
	case 'g':
		if isGerund(w) {
			cut("ing", 2)
		}
	case 'y':
		cut("ly", 5)
	case 't':
		cut("ment", 4)
	case 'n':
		if strings.HasSuffix(w, "ification") {
			cut("ication", 3)
		} else {
			cut("ion", 5)
		}
	case 'l':
		if strings.HasSuffix(w, "val") || strings.HasSuffix(w, "sal") || strings.HasSuffix(w, "wal") {
			cut("al", 5)
		}
	}
	if len(w) == 2 { // "owed" and "using" have lost their verb's last letter
		return shortVerb(w)
	}
	cut("e", 3)
	_ = cut("y", 3) || cut("i", 3)
	cut("at", 5)
	_ = cut("is", 5) || cut("iz", 5)
	if n := len(w); n > 3 && w[n-1] == w[n-2] && isLetter(w[n-1]) {
		w = w[:n-1]
	}
	return w
}

func shortVerb(w string) string {
	switch w {
	case "ow":
		return "owe"
	case "us":
		return "use"
	}
	return w
}

func inflection(w string) Class {
	switch {
	case isPast(w):
		return Past
	case isGerund(w):
		return Gerund
	}
	return 0
}

func isPast(w string) bool {
	return len(w) > 3 && strings.HasSuffix(w, "ed") && (w[len(w)-3] != 'e' || strings.HasSuffix(w, "teed") || w == "agreed")
}

func isGerund(w string) bool {
	return len(w) > 4 && strings.HasSuffix(w, "ing") && strings.ContainsAny(w[:len(w)-3], "aeiouy")
}

// hash is FNV-1a, mixed once more because stemSet reads the high bits.
func hash(s string) uint32 {
	h := uint32(2166136261)
	for i := range len(s) {
		h = (h ^ uint32(s[i])) * 16777619
	}
	return h * 2654435761
}
