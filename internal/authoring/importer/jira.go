package importer

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"ticketgym/internal/wire"
)

// Jira writes a description in wiki markup in its CSV and its older API, and as a tree of nodes in its newer API.

// jiraHeaders are folded headers by which an export is known to be Jira's.
var jiraHeaders = []string{"issuekey", "issuetype", "worktype", "workitemkey"}

var (
	// wikiSign shows a text to be wiki markup wherever it comes from. A lone *word* does not.
	wikiSign = regexp.MustCompile(`\{(code|noformat|quote|color|panel)(:[^{}]*)?\}|\[~[^\]\s]+\]|\[\^[^\]]+\]|\|https?://[^\]\s]+\]|![^!\s][^!\n]*\.(?i:png|jpe?g|gif)(\|[^!\n]*)?!|(?m:^h[1-6]\. )`)
	verbatim = regexp.MustCompile(`(?s)\{code(?::[^{}]*)?\}(.*?)\{code\}|\{noformat(?::[^{}]*)?\}(.*?)\{noformat\}|\{\{([^\n]+?)\}\}`)
)

// wikiMarks are rewritten in this order.
var wikiMarks = []struct {
	sign    string // one of these is in any match, which is quicker to look for
	pattern *regexp.Regexp
	plain   string
}{
	{"{", regexp.MustCompile(`\{panel:[^{}]*?title=([^|{}]*)[^{}]*\}`), "$1\n"},
	{"{", regexp.MustCompile(`\{(color|quote|panel|anchor|code|noformat)(:[^{}]*)?\}|\{\}`), ""},
	{"{", regexp.MustCompile(`\{[*_+^~-]\}`), ""},
	{"!", regexp.MustCompile(`!([^!\s|][^!\n|]*\.[A-Za-z]\w{1,3}(?: \([\w-]+\))?|https?://[^!\s|]+)(\|[^!\n]*)?!`), "[attachment: $1]"},
	{"[", regexp.MustCompile(`\[\^([^\]]+)\]`), "[attachment: $1]"},
	{"[", regexp.MustCompile(`\[~accountid:[^\]]*\]`), "@someone"},
	{"[", regexp.MustCompile(`\[~([^\]\s]+)\]`), "@$1"},
	{"[", regexp.MustCompile(`\[(?:[^\[\]|]*\|)?mailto:([^\]|]+)\]`), "$1"},
	{"[", regexp.MustCompile(`\[(?:https?://[^\[\]|]*\|)?(https?://[^\]|\s]+)(\|[^\]]*)?\]`), "$1"},
	{"[", regexp.MustCompile(`\[([^\[\]|]+)\|(https?://[^\]|\s]+)(\|[^\]]*)?\]`), "$1 ($2)"},
	{".-", regexp.MustCompile(`(?m)^ *(h[1-6]\. +|bq\. +|-{4,} *$)`), ""},
	{"*#", regexp.MustCompile(`(?m)^ *[*#]+ +`), "- "},
	{"|", regexp.MustCompile(`\|\|`), "|"},
	{"*", emphasis(`\*`), "$1$2$3"},
	{"_", emphasis(`_`), "$1$2$3"},
	{"+", emphasis(`\+`), "$1$2$3"},
	{`\`, regexp.MustCompile(`(^|\s)\\\\(\s|$)`), "\n"},
	{`\`, regexp.MustCompile(`\\([\[\]{}*_!#|+-])`), "$1"},
}

// emphasis matches words between two of a mark, but not the marks in snake_case or 2*3*4.
func emphasis(mark string) *regexp.Regexp {
	return regexp.MustCompile(`(^|[\s(|*_"])` + mark + `([^\s` + mark + `](?:[^\n` + mark + `]*[^\s` + mark + `])?)` + mark + `($|[\s).,:;!?|*_"])`)
}

// stripWiki gives the words that Jira would show. Code is kept as it was typed.
func stripWiki(s string, fromJira bool) string {
	suspect := strings.ContainsAny(s, "{[") || strings.Count(s, "!") > 1 || strings.HasPrefix(s, "h") || strings.Contains(s, "\nh")
	if !fromJira && (!suspect || !wikiSign.MatchString(s)) {
		return s
	}
	var b strings.Builder
	done := 0
	for _, at := range verbatim.FindAllStringSubmatchIndex(s, -1) {
		b.WriteString(stripMarks(s[done:at[0]]))
		b.WriteString(strings.TrimSuffix(strings.TrimPrefix(string(verbatim.ExpandString(nil, "$1$2$3", s, at)), "{}"), "{"))
		done = at[1]
	}
	return b.String() + stripMarks(s[done:])
}

func stripMarks(s string) string {
	for _, m := range wikiMarks {
		// Twice, since two matches can share the space between them.
		for pass := 0; pass < 2 && strings.ContainsAny(s, m.sign); pass++ {
			s = m.pattern.ReplaceAllString(s, m.plain)
		}
	}
	return s
}

// A richNode is a node of the Atlassian Document Format.
type richNode struct {
	Type    string     `json:"type"`
	Text    string     `json:"text"`
	Content []richNode `json:"content"`
	Marks   []richNode `json:"marks"`
	Attrs   struct {
		Text      string         `json:"text"`
		ShortName string         `json:"shortName"`
		Title     string         `json:"title"`
		URL       string         `json:"url"`
		Href      string         `json:"href"`
		Alt       string         `json:"alt"`
		Timestamp jsontext.Value `json:"timestamp"`
	} `json:"attrs"`
}

// richText reports false for an object that is not such a document.
func richText(object jsontext.Value) (string, bool) {
	var document richNode
	if wire.Unmarshal(object, &document) != nil || document.Type != "doc" {
		return "", false
	}
	var b strings.Builder
	document.write(&b)
	return b.String(), true
}

// lineNodes hold runs of text, and end a line.
var lineNodes = []string{"paragraph", "heading", "codeBlock", "taskItem", "decisionItem", "caption", "blockCard", "embedCard", "media", "hardBreak"}

func (n *richNode) write(b *strings.Builder) {
	b.WriteString(n.own())
	for i := range n.Content {
		n.Content[i].write(b)
	}
	if slices.Contains(lineNodes, n.Type) {
		b.WriteByte('\n')
	}
}

// own is what a node shows, apart from its content.
func (n *richNode) own() string {
	switch n.Type {
	case "mention":
		return "@" + cmp.Or(strings.TrimPrefix(n.Attrs.Text, "@"), "someone")
	case "date":
		return richDate(n.Attrs.Timestamp)
	case "media", "mediaInline":
		return strings.Replace("[attachment: "+n.Attrs.Alt+"]", ": ]", "]", 1)
	case "expand", "nestedExpand":
		return n.Attrs.Title + "\n"
	case "listItem":
		return "- "
	}
	for _, mark := range n.Marks {
		if address := strings.TrimPrefix(mark.Attrs.Href, "mailto:"); mark.Type == "link" && address != n.Text {
			return n.Text + " (" + address + ")"
		}
	}
	return cmp.Or(n.Text, n.Attrs.Text, n.Attrs.ShortName, n.Attrs.URL)
}

// richDate takes milliseconds, which Jira writes, and seconds, which its manual shows.
func richDate(timestamp jsontext.Value) string {
	const latestInSeconds = 1e11
	n, err := strconv.ParseInt(strings.Trim(string(timestamp), `"`), 10, 64)
	if err != nil {
		return ""
	}
	if n > latestInSeconds {
		n /= 1000
	}
	return time.Unix(n, 0).UTC().Format(time.DateOnly)
}
