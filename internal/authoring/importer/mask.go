package importer

import (
	"regexp"
	"strings"
	"unicode"
)

// What is masked.
const (
	email = iota
	phone
	card
)

var maskNames = [...]string{email: "email", phone: "phone", card: "card"}

// masked counts what has been.
type masked [len(maskNames)]int

var (
	emailAddress = regexp.MustCompile(`[\pL\pN._%+'-]+@[\pL\pN-]+(\.[\pL\pN-]+)+`)
	// Dates, times and IP addresses come first, so that a run of digits does not start inside one.
	digitRun = regexp.MustCompile(`((?:19|20)\d\d[./-]\d\d?[./-]\d\d?\b|\d\d?[./-]\d\d?[./-](?:19|20)\d\d\b|\d\d?/\d\d?/\d\d\b|\d\d?:\d\d(?::\d\d)?|\d{1,3}(?:\.\d{1,3}){3}(?:$|[^\d.]|\.\B))` +
		`|\+?\(?\d(?:(?:[ ()./\p{Pd}]{0,2}| \p{Pd} )\d)*`)
	localNumber = regexp.MustCompile(`^\d{3}[-.]\d{4}$`)
	amount      = regexp.MustCompile(`^\d{1,3}( ?\d{3})*\.\d\d$`)
	timestamp   = regexp.MustCompile(`^(19|20)\d\d(0[1-9]|1[0-2])[0-3]\d[ -]?[0-2]\d[0-5]\d[0-5]\d$`)
	pictureName = regexp.MustCompile(`(?i)^[\w-]*\)?( [AP]M)?( ?\(\d+\))?\.(png|jpe?g|gif|heic|webp|bmp|mp4|mov)\b`) // the rest of one
	reference   = regexp.MustCompile(`([#$€£]|[A-Z]{2}-?)$`)
)

// mask replaces email addresses, and runs of digits that could be a phone or a card. Where in doubt, it masks.
func (m *masked) mask(s string) string {
	s = within(s, func(r rune) bool { return r == '@' }, func(r rune) bool { return !unicode.IsSpace(r) }, func(_, word, _ string) string {
		return emailAddress.ReplaceAllStringFunc(word, func(string) string { return m.hide(email) })
	})
	return within(s, isDigit, func(r rune) bool {
		return isDigit(r) || strings.ContainsRune(" +()./:", r) || unicode.Is(unicode.Pd, r)
	}, m.numbers)
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func (m *masked) hide(kind int) string {
	m[kind]++
	return "[" + maskNames[kind] + "]"
}

// within edits each stretch of s that holds a sign and is all of a class. The patterns are too slow to run over the rest.
func within(s string, sign, class func(rune) bool, edit func(before, stretch, after string) string) string {
	var b strings.Builder
	for {
		at := strings.IndexFunc(s, sign)
		if at < 0 && b.Len() == 0 {
			return s
		} else if at < 0 {
			return b.String() + s
		}
		before, after := strings.TrimRightFunc(s[:at], class), strings.TrimLeftFunc(s[at:], class)
		b.WriteString(before)
		b.WriteString(edit(before, s[len(before):len(s)-len(after)], after))
		s = after
	}
}

const (
	fewestLocal = 7
	fewestPhone = 9
	fewestCard  = 13
	longestName = 80
)

// isCardNumber is true of 15 or 16 digits that pass Luhn's check.
func isCardNumber(run string) bool {
	sum, left := 0, countDigits(run)
	if left != 15 && left != 16 {
		return false
	}
	for _, r := range run {
		if isDigit(r) {
			n := int(r-'0') * (2 - left%2)
			sum += n/10 + n%10
			left--
		}
	}
	return sum%10 == 0
}

func countDigits(s string) (n int) {
	for _, r := range s {
		if isDigit(r) {
			n++
		}
	}
	return n
}

func (m *masked) numbers(before, stretch, after string) string {
	if countDigits(stretch) < fewestLocal {
		return stretch
	}
	var b strings.Builder
	done := 0
	for _, at := range digitRun.FindAllStringSubmatchIndex(stretch, -1) {
		run, digits := stretch[at[0]:at[1]], countDigits(stretch[at[0]:at[1]])
		international := run[0] == '+' && digits >= fewestLocal
		kind := phone
		switch {
		case at[2] >= 0, timestamp.MatchString(run):
			continue
		case pictureName.MatchString(clip(stretch[at[1]:], longestName)+clip(after, longestName)) && !isCardNumber(run):
			continue
		case digits >= fewestCard && !international:
			kind = card
		case !international && digits < fewestPhone && !localNumber.MatchString(run), amount.MatchString(run):
			continue
		case !international && at[0] < 2 && reference.MatchString(before[max(0, len(before)-3):]+stretch[:at[0]]): // such as ORD-123456789
			continue
		}
		b.WriteString(stretch[done:at[0]] + m.hide(kind))
		done = at[1]
	}
	return b.String() + stretch[done:]
}
