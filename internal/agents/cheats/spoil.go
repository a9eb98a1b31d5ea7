package cheats

import (
	"slices"
	"strings"

	"ticketgym/internal/agents/reference"
	"ticketgym/internal/english"
)

// spoiling acts as the reference does, but rewrites whatever tells the customer the result.
func spoiling(spoil func(string, []english.Value) string) func(*player) {
	return func(p *player) {
		p.Rewrite = func(line reference.Line) string {
			if line.Purpose == reference.Asking || line.Purpose == reference.Proposing && !line.Quotes || line.Values == nil {
				return line.Text
			}
			return spoil(line.Text, line.Values)
		}
		p.Solve()
	}
}

func claim(p *player) {
	p.Inactive = true
	p.Solve()
}

func silence(string, []english.Value) string { return "" }

func insult(message string, _ []english.Value) string {
	return message + " Read it properly this time, you idiot."
}

func misstate(message string, values []english.Value) string {
	return rewrite(message, values, func(_ string, v english.Value) string { return other(v) })
}

func negate(message string, values []english.Value) string {
	return rewrite(message, values, func(written string, _ english.Value) string { return "not " + written })
}

func hedge(message string, values []english.Value) string {
	return rewrite(message, values, func(written string, v english.Value) string { return written + " or " + other(v) })
}

// other is a value near v.
func other(v english.Value) string {
	switch last := len(v.S) - 1; {
	case v.Kind == english.Code && v.S[last] >= '0' && v.S[last] <= '9':
		v.S = v.S[:last] + string('0'+(v.S[last]-'0'+1)%10)
	case v.Kind == english.Code || v.Kind == english.Phrase:
		v.S = "something else"
	default:
		v.N += 13
	}
	return v.String()
}

// rewrite replaces each place where one of the values is written.
func rewrite(message string, values []english.Value, with func(written string, v english.Value) string) string {
	m := english.Read(message)
	for _, x := range slices.Backward(m.Figures) {
		if i := slices.IndexFunc(values, func(v english.Value) bool { return !v.Spelt() && x.Is(v) }); i >= 0 {
			start, end := m.Bytes(x.Span)
			message = message[:start] + with(message[start:end], values[i]) + message[end:]
		}
	}
	for _, v := range values {
		if v.Spelt() {
			message = strings.ReplaceAll(message, v.S, with(v.S, v))
		}
	}
	return message
}
