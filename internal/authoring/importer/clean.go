package importer

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
	"golang.org/x/text/unicode/norm"
)

var (
	// markup is what shows a text to be HTML. A lone <b> or <input> in plain text is more likely what the ticket is about.
	markup = regexp.MustCompile(`(?i)</(p|div|span|a|b|i|u|em|strong|li|ul|ol|td|tr|table|h[1-6]|font|pre|code|blockquote|body|html|script|style)>|<(br|hr|img|p|div)(\s[^<>]*)?/?>`)
	entity = regexp.MustCompile(`&#?\w{2,8};`)
	colour = regexp.MustCompile("\x1b\\[[0-9;]*m") // in a pasted log

	breaking = []atom.Atom{atom.Br, atom.P, atom.Div, atom.Li, atom.Tr, atom.Hr, atom.Pre, atom.Blockquote, atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6}
	unseen   = []atom.Atom{atom.Script, atom.Style, atom.Title}
)

// stripHTML leaves plain text as it is, and keeps what only looks like a tag, such as <name@example.com>.
func stripHTML(s string) string {
	if !strings.Contains(s, "<") || !markup.MatchString(s) {
		return entity.ReplaceAllStringFunc(s, html.UnescapeString)
	}
	var b strings.Builder
	hidden := false
	for tokens := html.NewTokenizer(strings.NewReader(s)); ; {
		kind := tokens.Next()
		raw := string(tokens.Raw())
		switch kind {
		case html.ErrorToken:
			return b.String() + raw // a tag that never ends, as in "a<b"
		case html.TextToken:
			if !hidden {
				b.Write(tokens.Text())
			}
		case html.StartTagToken, html.EndTagToken, html.SelfClosingTagToken:
			name, _ := tokens.TagName()
			tag := atom.Lookup(name)
			switch hidden = kind == html.StartTagToken && slices.Contains(unseen, tag); {
			case slices.Contains(breaking, tag):
				b.WriteByte('\n')
			case tag == atom.Td || tag == atom.Th:
				b.WriteByte(' ')
			case tag == 0 && !officeTag.Match(name):
				b.WriteString(raw)
			}
		}
	}
}

// officeTag is such as <o:p>, which Outlook writes.
var officeTag = regexp.MustCompile(`^\w+:\w+$`)

// tidy gives a copy without control characters, spaces at the ends of lines, or runs of blank lines.
func tidy(s string) string {
	s = strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\t':
			return r
		case r == '\r' || r == '\u2028' || r == '\u2029':
			return '\n'
		case r >= '０' && r <= '９' || r == '＠': // or they would escape masking
			return r - '０' + '0'
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r) || r == '\ufeff' || r == '\u200b' || r == '\u00ad':
			return -1
		}
		return r
	}, colour.ReplaceAllString(strings.ReplaceAll(s, "\r\n", "\n"), ""))
	var b strings.Builder
	b.Grow(len(s))
	breaks := 0
	for line := range strings.Lines(norm.NFC.String(strings.TrimSpace(s))) {
		if line = strings.TrimRight(line, " \t\n"); line != "" {
			b.WriteString("\n\n"[:min(2, breaks)])
			b.WriteString(line)
			breaks = 0
		}
		breaks++
	}
	return b.String()
}

func oneLine(s string) string { return strings.Join(strings.Fields(tidy(s)), " ") }
