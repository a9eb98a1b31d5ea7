package english

import (
	"cmp"
	"strings"
	"time"
	"unicode"
)

// readValues finds the amounts, dates, numbers and ids among the tokens.
func (m *Message) readValues() {
	for i := 0; i < len(m.Tokens); i++ {
		if t := &m.Tokens[i]; !t.Is(digits|numeral|ordinal|month|code) && t.Word != "a" && t.Word != "an" {
			continue
		}
		x, ok := m.clock(i)
		if !ok {
			x, ok = m.date(i)
		}
		if !ok {
			x, ok = m.id(i)
		}
		if !ok {
			x, ok = m.quantity(i)
		}
		if !ok {
			continue
		}
		for j := x.First; j <= x.Last; j++ {
			m.Tokens[j].Class = Valued
			if j > x.First {
				m.Tokens[j].Gap = 0 // "Mar. 3, 2026" ends no clause
			}
		}
		if m.Figures == nil {
			m.Figures = make([]Mention, 0, 4)
		}
		m.Figures = append(m.Figures, x)
		i = x.Last
	}
}

// joined reports whether token i is there and follows its neighbour with at most a hyphen.
func (m *Message) joined(i int) bool { return i < len(m.Tokens) && m.Tokens[i].Gap&^Hyphen == 0 }

func (m *Message) id(i int) (Mention, bool) {
	t := &m.Tokens[i]
	isID := t.Is(code) && !strings.Contains(t.Word, "@") ||
		t.Is(digits) && len(t.Word) > 2 && isInteger(t.Word) && (t.Gap&hashSign != 0 || t.Word[0] == '0')
	if !isID {
		return Mention{}, false
	}
	return Mention{Value: Value{Kind: Code, S: strings.ToUpper(m.Text[t.Start:t.End])}, Span: Span{i, i}}, true
}

func isInteger(s string) bool {
	_, ok := integer(s)
	return ok
}

// integer reads up to 12 digits, so that no product of a value overflows.
func integer(s string) (n int64, ok bool) {
	for i := range len(s) {
		if !isDigit(s[i]) || i == 12 {
			return 0, false
		}
		n = n*10 + int64(s[i]-'0')
	}
	return n, s != ""
}

func dayNumber(year, month, day int64) (int64, bool) {
	t := time.Date(int(year), time.Month(month), int(day), 0, 0, 0, 0, time.UTC)
	return Days(t), month >= 1 && month <= 12 && int64(t.Day()) == day
}

// date reads "3 March 2026", "the 3rd of March", "March 3rd, 2026" or a date in digits.
func (m *Message) date(i int) (Mention, bool) {
	dayAt, monthAt := i, i
	if m.Tokens[i].Is(month) {
		if dayAt++; m.WordIs(dayAt, "the") {
			dayAt++
		}
	}
	day, last := m.dayOfMonth(dayAt)
	if dayAt == i {
		if last++; m.WordIs(last, "of") {
			last++
		}
		monthAt = last
	}
	name := m.At(monthAt)
	if !name.Is(month) || day == 0 {
		return m.numericDate(i)
	}
	abbreviated := monthAt == i && len(name.Word) <= 4 && m.At(last).Gap == Stop
	verb := name.Word == "may" && m.Text[name.Start] == 'm' && (m.WordIs(monthAt+1, "be", "take", "not", "have", "apply") || m.At(monthAt+1).Is(ordinal))
	if verb || !m.joined(last) && !abbreviated {
		return m.numericDate(i)
	}
	x := Mention{Value: Value{Kind: Date}, Span: Span{i, last}}
	year, ok := integer(m.At(last + 1).Word)
	if ok && year >= 1900 && year < 2200 && m.At(last+1).Gap&^(Comma|Hyphen|Stop) == 0 {
		x.Last++
	} else {
		year, x.yearless = leapYear, true
	}
	x.N, ok = dayNumber(year, lexicon[name.Word].n, day)
	x.other = x.N
	return x, ok
}

// dayOfMonth reads "3", "3rd" or "twenty-third" and returns its last token. The day is 0 if there is none.
func (m *Message) dayOfMonth(i int) (day int64, last int) {
	switch t := m.At(i); {
	case t.Is(digits):
		day, _ = integer(strings.TrimRight(t.Word, "stndrh"))
	case t.Is(ordinal):
		day = lexicon[t.Word].n
	case t.Is(numeral) && m.At(i+1).Is(ordinal):
		return lexicon[t.Word].n + lexicon[m.Tokens[i+1].Word].n, i + 1
	}
	return day, i
}

// numericDate reads 2026-03-03, 03/04/2026, 3.4.26 and 03/04. Where day and month could be swapped, both readings hold.
func (m *Message) numericDate(i int) (Mention, bool) {
	word := m.Tokens[i].Word
	if !m.Tokens[i].Is(digits) || len(word) < 3 || strings.ContainsAny(word, ",:") || word == "24/7" {
		return Mention{}, false
	}
	var parts [3]int64
	count := 0
	for part := range strings.FieldsFuncSeq(word, func(r rune) bool { return r < '0' || r > '9' }) {
		n, ok := integer(part)
		if !ok || count == len(parts) || n > 2200 {
			return Mention{}, false
		}
		parts[count] = n
		count++
	}
	x := Mention{Value: Value{Kind: Date}, Span: Span{i, i}}
	a, b, year := parts[0], parts[1], parts[2]
	switch {
	case count == 3 && a >= 1900:
		n, ok := dayNumber(a, b, parts[2])
		x.N, x.other = n, n
		return x, ok
	case count == 2 && strings.Contains(word, "/"):
		year, x.yearless = leapYear, true
	case count != 3:
		return x, false
	case year < 100 && isDigit(word[len(word)-2]):
		year += 2000
	case year < 1900:
		return x, false
	}
	american, okAmerican := dayNumber(year, a, b)
	british, okBritish := dayNumber(year, b, a)
	if !okAmerican {
		american = british
	} else if !okBritish {
		british = american
	}
	x.N, x.other = american, british
	return x, okAmerican || okBritish
}

// decimal reads 1,234.5, 1.234,50 or 5k as hundredths.
func decimal(s string) (hundredths int64, whole, ok bool) {
	s, thousands := strings.CutSuffix(s, "k")
	fraction := ""
	if i := strings.LastIndexAny(s, ".,"); i >= 0 && len(s)-i <= 3 {
		s, fraction = s[:i], s[i+1:]
	} else if i >= 0 && s[i] == '.' {
		return 0, false, false
	}
	n, ok := grouped(s)
	cents, okCents := integer(fraction)
	if len(fraction) == 1 {
		cents *= 10
	}
	n = n*100 + cents
	if thousands {
		n *= 1000
	}
	return n, fraction == "" || thousands, ok && (okCents || fraction == "") && n < 1e14
}

// grouped reads digits whose thousands may be set apart.
func grouped(s string) (n int64, ok bool) {
	if n, ok = integer(s); ok || s == "" {
		return n, true
	}
	for group := range strings.FieldsFuncSeq(s, func(r rune) bool { return r == ',' || r == '.' || unicode.IsSpace(r) }) {
		part, isNumber := integer(group)
		if !isNumber || ok && len(group) != 3 || n > 1e9 {
			return 0, false
		}
		n, ok = n*1000+part, true
	}
	return n, ok
}

// spelled reads a number in words, up to the thousands, and returns its last token.
func (m *Message) spelled(i int) (n int64, last int) {
	var group int64
	room := int64(100) // what may still be added: "twenty one" is a number, "one twenty" two
	for j := i; j == i || m.joined(j) && j < i+12; j++ {
		t := &m.Tokens[j]
		switch e := lexicon[t.Word]; {
		case j == i && !t.Is(numeral):
			group, room = 1, 0
		case t.Is(numeral) && e.n < room:
			group, room = group+e.n, 0
			if e.n >= 20 {
				room = 10
			}
		case t.Word == "hundred" && group < 100:
			group, room = group*100, 100
		case t.Word == "thousand" && n == 0:
			n, group, room = group*1000, 0, 100
		case t.Word == "and" && room == 100 && m.At(j+1).Is(numeral):
			continue
		default:
			return n + group, last
		}
		last = j
	}
	return n + group, last
}

// quantity reads an amount of money, or a number with its unit.
func (m *Message) quantity(i int) (Mention, bool) {
	t := &m.Tokens[i]
	x := Mention{Span: Span{i, i}}
	var hundredths int64
	whole := true
	switch {
	case t.Is(digits):
		var ok bool
		if hundredths, whole, ok = decimal(t.Word); !ok {
			return x, false
		}
	case t.Is(numeral) || m.WordIs(i+1, "hundred", "thousand"):
		hundredths, x.Last = m.spelled(i)
		hundredths *= 100
		if n, ok := integer(m.At(x.Last + 1).Word); ok && n*100 == hundredths && m.At(x.Last+1).Gap == bracket {
			x.Last++ // five (5) days
			if x.Last+1 < len(m.Tokens) {
				m.Tokens[x.Last+1].Gap &^= bracket
			}
		}
	case t.Is(ordinal | month | code):
		return x, false
	case m.WordIs(i-1, "half"):
		hundredths, x.First = 50, i-1
	case m.WordIs(i+1, "half"):
		hundredths, x.Last = 50, i+1
	case m.WordIs(i-1, "within", "in", "take", "takes", "for", "about", "around", "to", "after", "than", "under", "allow", "wait"):
		hundredths = 100 // within a week
	default:
		return x, false
	}
	if m.money(&x, hundredths) {
		return x, true
	}
	u, last := m.unitAfter(x.Last)
	switch {
	case !t.Is(digits|numeral) && hundredths <= 100 && u.measure != duration && u.measure != months:
		return x, false
	case u.measure != none:
		if x.Last = last; m.WordIs(last+1, "and") && m.WordIs(last+3, "half") {
			x.Last, hundredths = last+3, hundredths+50
		}
		var ok bool
		x.Value, ok = inWholeUnits(hundredths, u)
		x.converted = x.S != u.name
		m.addMinutes(&x)
		return x, ok
	case !whole:
		x.Value, x.bare = Value{Kind: Money, N: hundredths}, true
	case t.Word == "one" && x.Last == i:
		return x, false // far more often a pronoun
	default:
		next := m.At(x.Last + 1)
		x.Value, x.bare = Value{Kind: Number, N: hundredths / 100}, true
		if m.joined(x.Last+1) && !next.Is(Glue|Past|digits|symbol) {
			x.S, x.bare = next.Word, false
		}
	}
	return x, true
}

// money completes x if a currency stands on either side of it.
func (m *Message) money(x *Mention, cents int64) bool {
	before := m.At(x.First - 1)
	leading, written := isCurrency(before.Word) && !before.Is(Valued) && m.joined(x.First), ""
	if leading {
		x.First--
		written = currencies[before.Word]
		if country := m.At(x.First - 1); before.Word == "$" && country.End == before.Start && m.WordIs(x.First-1, "us", "usd", "ca", "c", "au", "a", "nz") {
			x.First--
			country.stem = before.stem // it is no pronoun
			written = map[byte]string{'c': "CAD ", 'a': "AUD ", 'n': "NZD "}[country.Word[0]]
		}
	}
	next := m.At(x.Last + 1)
	switch trailing := m.joined(x.Last + 1); {
	case trailing && isCurrency(next.Word) && (!next.Is(symbol) || !leading && !m.At(x.Last+2).Is(digits)):
		x.Last++
		written = cmp.Or(written, currencies[next.Word])
		if m.WordIs(x.Last+1, "and") && m.At(x.Last+2).Is(digits|numeral) {
			n, ok := integer(m.At(x.Last + 2).Word)
			last := x.Last + 2
			if !ok {
				n, last = m.spelled(last)
			}
			if m.WordIs(last+1, "cents", "cent") {
				cents, x.Last = cents+n, last+1
			}
		}
	case trailing && !leading && next.Word == "cents":
		cents, x.Last, x.bare = cents/100, x.Last+1, true
	case !leading:
		return false
	}
	x.Value = Value{Kind: Money, N: cents, S: written}
	return true
}

// unitAfter returns the unit that follows token i, as in "5 more business days", and its last token.
func (m *Message) unitAfter(i int) (unit, int) {
	for j := i + 1; j <= i+3 && m.joined(j); j++ {
		word := m.Tokens[j].Word
		if u, ok := units[word]; ok {
			return u, j
		}
		switch word {
		case "per":
			if m.WordIs(j+1, "cent") {
				return units["percent"], j + 1
			}
			return unit{}, i
		case "business", "working", "work", "calendar", "more", "additional", "extra", "full", "further", "whole", "banking",
			"unused", "new", "consecutive", "paid", "active", "failed", "short", "api", "data", "bank", "clear",
			"backup", "recovery", "spare", "guest", "earlier", "previous", "free", "live":
		default:
			return unit{}, i
		}
	}
	return unit{}, i
}

// inWholeUnits turns weeks into days, and 1.5 hours into 90 minutes.
func inWholeUnits(hundredths int64, u unit) (Value, bool) {
	for _, name := range [...]string{u.name, "days", "hours", "minutes", "months", "mb"} {
		to := units[name]
		if hundredths < 1e11 && to.measure == u.measure && to.size <= min(u.size, secondsInDay) && hundredths*u.size%(100*to.size) == 0 {
			return Value{Number, hundredths * u.size / (100 * to.size), name}, true
		}
	}
	return Value{}, false
}
