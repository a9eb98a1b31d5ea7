package english

import "strings"

// clock reads a time of day: "14:05", "2:05 pm" or "2pm". One with no "am" or "pm" may mean the afternoon.
func (m *Message) clock(i int) (Mention, bool) {
	x, word := Mention{Value: Value{Kind: Time}, Span: Span{i, i}}, m.Tokens[i].Word
	if !isDigit(word[0]) {
		return x, false
	}
	digits := strings.TrimRight(word, "apm")
	half := word[len(digits):]
	if half == "" && m.joined(i+1) && m.WordIs(i+1, "am", "pm", "a.m", "p.m") {
		half, x.Last = m.Tokens[i+1].Word, i+1
	}
	hourText, minuteText, parted := strings.Cut(digits, ":")
	if !parted && half != "" {
		hourText, minuteText, parted = strings.Cut(digits, ".")
	}
	hour, okHour := integer(hourText)
	minute, okMinute := integer(minuteText)
	if !okHour || hour > 23 || minute > 59 || parted && (!okMinute || len(minuteText) != 2) || !parted && len(half) < 2 {
		return x, false
	}
	switch {
	case half != "" && half[0] == 'p':
		hour = hour%12 + 12
	case half != "":
		hour %= 12
	}
	x.N, x.other = 60*hour+minute, 60*hour+minute
	if half == "" && hour < 12 && hourText[0] != '0' {
		x.other += 12 * 60
	}
	return x, true
}

// addMinutes extends "3 hours" over the rest of "3 hours and 20 minutes".
func (m *Message) addMinutes(x *Mention) {
	next := x.Last + 1
	if m.WordIs(next, "and") {
		next++
	}
	minutes, ok := integer(m.At(next).Word)
	if x.S == "hours" && ok && minutes < 60 && m.At(next).Gap&^Comma == 0 && units[m.At(next+1).Word].name == "minutes" {
		x.Value, x.Last = Value{Number, 60*x.N + minutes, "minutes"}, next+1
	}
}
