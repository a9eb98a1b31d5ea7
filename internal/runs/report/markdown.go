package report

import (
	"fmt"
	"io"
	"strings"
)

// WriteMarkdown renders sections as GitHub's Markdown.
func WriteMarkdown(w io.Writer, sections ...Section) error {
	var blocks []string
	for _, s := range sections {
		blocks = append(blocks, "## "+markdown(s.Title))
		for _, note := range s.Notes {
			blocks = append(blocks, markdown(note))
		}
		if s.Verbatim != "" {
			var code strings.Builder // indented, since the text could close a fence
			for line := range strings.Lines(s.Verbatim) {
				code.WriteString("\n    " + Plain(strings.TrimSuffix(line, "\n")))
			}
			blocks = append(blocks, code.String()[1:])
		}
		for _, t := range s.Tables {
			if len(t.Rows) > 0 {
				blocks = append(blocks, strings.TrimSpace(fmt.Sprintf("### %s\n\n%s\n%s", markdown(t.Title), markdownTable(t), t.Note)))
			}
		}
	}
	_, err := io.WriteString(w, strings.Join(blocks, "\n\n")+"\n")
	return err
}

func markdownTable(t Table) string {
	var b strings.Builder
	b.WriteString("| " + strings.Join(t.Head, " | ") + " |\n|")
	for _, c := range t.Rows[0] {
		if c.Number {
			b.WriteString("--:|")
		} else {
			b.WriteString("---|")
		}
	}
	for _, row := range t.Rows {
		b.WriteString("\n|")
		for _, c := range row {
			shown := c.String()
			if !c.Number {
				shown = markdown(clip(shown))
			}
			b.WriteString(" " + shown + " |")
		}
	}
	return b.String() + "\n"
}

// GitHub also makes links of bare addresses, and notifies the owner of an @name or a #number.
var markdownEscapes = strings.NewReplacer(
	`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "|", `\|`, "~", `\~`, "$", `\$`,
	"<", "&lt;", ">", "&gt;", "&", "&amp;", "://", `\://`, "www.", `www\.`, "@", "@&#8203;", "#", `\#&#8203;`,
)

func markdown(s string) string { return markdownEscapes.Replace(Plain(s)) }
