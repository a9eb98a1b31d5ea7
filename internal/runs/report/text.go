package report

import (
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/jedib0t/go-pretty/v6/table"
	"github.com/jedib0t/go-pretty/v6/text"
)

// WriteText renders sections for a terminal.
func WriteText(w io.Writer, sections ...Section) error {
	var blocks []string
	for _, s := range sections {
		lines := []string{Plain(s.Title)}
		for _, note := range s.Notes {
			lines = append(lines, Plain(note))
		}
		for line := range strings.Lines(s.Verbatim) {
			lines = append(lines, strings.TrimRight("  "+Plain(line), " "))
		}
		blocks = append(blocks, strings.Join(lines, "\n"))
		for _, t := range s.Tables {
			if len(t.Rows) > 0 {
				blocks = append(blocks, strings.TrimSpace(Plain(t.Title)+"\n"+textTable(t)+"\n"+t.Note))
			}
		}
	}
	_, err := io.WriteString(w, strings.Join(blocks, "\n\n")+"\n")
	return err
}

func textTable(t Table) string {
	out := table.NewWriter()
	out.SetStyle(table.StyleLight)
	out.Style().Format.Header = text.FormatDefault
	var header table.Row
	var columns []table.ColumnConfig
	for i, name := range t.Head {
		header = append(header, name)
		column := table.ColumnConfig{Number: i + 1, WidthMax: 60, WidthMaxEnforcer: text.WrapSoft}
		if t.Rows[0][i].Number {
			column = table.ColumnConfig{Number: i + 1, Align: text.AlignRight, AlignHeader: text.AlignRight}
		}
		columns = append(columns, column)
	}
	out.AppendHeader(header)
	out.SetColumnConfigs(columns)
	for _, cells := range t.Rows {
		var row table.Row
		for _, c := range cells {
			shown := Plain(clip(c.String()))
			if c.Bar != nil && t.Curves != nil {
				filled := int(c.Bar.To*barWidth + 0.5)
				shown += " " + strings.Repeat("█", filled) + strings.Repeat("·", barWidth-filled)
			}
			row = append(row, shown)
		}
		out.AppendRow(row)
	}
	return out.Render()
}

const barWidth = 20

// Plain puts text on one line, and spells out what a terminal would obey or what reorders text.
func Plain(s string) string {
	var b strings.Builder
	for _, r := range s {
		switch {
		case unicode.IsSpace(r):
			b.WriteByte(' ')
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r):
			b.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}

// clip keeps a cell short enough to read.
func clip(s string) string {
	const longest = 300
	if runes := []rune(s); len(runes) > longest {
		return string(runes[:longest]) + "…"
	}
	return s
}
